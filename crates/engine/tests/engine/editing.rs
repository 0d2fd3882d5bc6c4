//! Form edits keep a file's meaning, comments and order.

use expect_test::expect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::document::{Document, Edit, Key, Obstacle, Path, Renaming, Value, rename, uses};
use unscripted_engine::workbench::{Sort, Symbol};

use crate::{check, play};

const EVERYTHING: &str = include_str!("../everything.yaml");
const AWKWARD: &str = "# top
format: 1 # trailing
title: 'It''s #1'
about: >- # on a header
  Folded text
  # that is no comment.

characters: # the cast
  # about Ada
  Ada: {mind: forces, start: {}} # she
  Bram:
    mind: forces
    looks:
actions:
    greet:
        roles:
        - agent # unindented
        # between
        - recipient
        when: [trust(agent, recipient) < 2, # in brackets
               step > 1]
        lines:
          - text: One
            # inside an item
            say: |
              Two
              lines
          -   {say: \"Three\"}
          - - nested
            - list
# bottom
";
const TEXTS: [&str; 24] = [
    "",
    "plain",
    "0.5",
    "-1",
    "No",
    "null",
    "~",
    "a, b",
    "a: b",
    "a #b",
    "#",
    "[rule]",
    "{x}",
    "<agent> waves.",
    "\"Hi,\" she said",
    "it's",
    "- dash",
    "f(a, b) < 2",
    "sad :(",
    "two\nlines",
    "é 小明 😀",
    "back\\slash",
    "*&!|>%@`",
    "A very long line that goes on and on: well past the point at which anyone would fold it, # and has marks in it - like these.",
];

fn path(text: &str) -> Path {
    text.split('/').map(|part| part.parse().map_or(part.into(), Key::Index)).collect()
}

fn paths(value: &Value, here: Path, found: &mut Vec<Path>) {
    let children: Vec<(Key, &Value)> = match value {
        Value::List(items) => items.iter().enumerate().map(|(index, item)| (index.into(), item)).collect(),
        _ => value.entries().iter().map(|(key, value)| (key.as_str().into(), value)).collect(),
    };
    for (key, child) in children {
        found.push([&here[..], &[key]].concat());
        paths(child, found[found.len() - 1].clone(), found);
    }
}

fn random_value(rng: &mut ChaCha8Rng, depth: u32) -> Value {
    let count = rng.random_range(0..3);
    match rng.random_range(0..if depth < 2 { 5 } else { 3 }) {
        3 => Value::List((0..count).map(|_| random_value(rng, depth + 1)).collect()),
        4 => Value::Map((0..count).map(|index| (format!("k{index}"), random_value(rng, depth + 1))).collect()),
        _ => (*TEXTS.choose(rng).unwrap()).into(),
    }
}

/// The edit, done to the plain value.
fn model(value: &mut Value, path: &[Key], edit: &Edit) {
    fn change<T: Clone>(
        children: &mut Vec<T>,
        at: Option<usize>,
        edit: &Edit,
        new: impl Fn(Value) -> T,
        copy: impl Fn(T) -> T,
    ) {
        match (edit, at) {
            (Edit::Set(_, value), None) => children.push(new(value.clone())),
            (Edit::Set(_, value), Some(at)) => children[at] = new(value.clone()),
            (Edit::Remove(_), Some(at)) => _ = children.remove(at),
            (Edit::Copy(..), Some(at)) => children.insert(at + 1, copy(children[at].clone())),
            (Edit::MoveDown(_), Some(at)) if at + 1 < children.len() => children.swap(at, at + 1),
            _ => {}
        }
    }
    match (value, path) {
        (Value::List(items), [Key::Index(at)]) => {
            change(items, Some(*at).filter(|&at| at < 1000), edit, |value| value, |item| item)
        }
        (Value::Map(entries), [Key::Name(key)]) => {
            let at = entries.iter().position(|(other, _)| other == key);
            let name = if let Edit::Copy(_, Some(name)) = edit { name } else { key };
            change(entries, at, edit, |value| (key.clone(), value), |(_, value)| (name.clone(), value));
        }
        (Value::List(items), [Key::Index(at), rest @ ..]) => model(&mut items[*at], rest, edit),
        (Value::Map(entries), [Key::Name(key), rest @ ..]) => {
            model(&mut entries.iter_mut().find(|(other, _)| other == key).unwrap().1, rest, edit)
        }
        _ => unreachable!(),
    }
}

#[test]
fn random_edits_give_what_the_form_shows_and_keep_the_comments() {
    for seed in 0..300 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut document = Document::parse([AWKWARD, EVERYTHING][seed as usize % 2]).unwrap();
        for round in 0..12 {
            let mut all = Vec::new();
            paths(document.value(), Vec::new(), &mut all);
            let mut target = all.choose(&mut rng).unwrap().clone();
            let name = format!("{} {round}", TEXTS[..19].choose(&mut rng).unwrap()).trim().to_owned();
            let edit = match rng.random_range(0..6) {
                0 if document.value().entries().len() > 1 => Edit::Remove(target.clone()),
                1 => Edit::Copy(target.clone(), matches!(target.last(), Some(Key::Name(_))).then_some(name)),
                2 => Edit::MoveDown(target.clone()),
                kind => {
                    match document.value().at(&target) {
                        Value::List(_) if kind == 3 => target.push(1000.into()),
                        Value::Map(_) if kind == 3 => target.push(name.as_str().into()),
                        _ => {}
                    }
                    Edit::Set(target.clone(), random_value(&mut rng, 0))
                }
            };
            let context = format!("seed {seed}: {edit:?} on\n{}", document.text());
            let edited = document.edited(&edit).unwrap_or_else(|obstacle| panic!("{obstacle:?}, {context}"));
            let mut expected = document.value().clone();
            model(&mut expected, &target, &edit);
            assert_eq!(Document::parse(edited.text()).unwrap().value(), &expected, "{context}");

            // Only the comments on a removed thing's own lines may go.
            let removed = document.text().lines().skip(document.line_of(&target) as usize - 1);
            let removed: Vec<&str> = removed
                .take(document.text().lines().count().saturating_sub(edited.text().lines().count()) + 1)
                .collect();
            for comment in document.comments().into_iter().filter(|comment| !edited.comments().contains(comment)) {
                assert!(
                    matches!(edit, Edit::Remove(_)) && removed.iter().any(|line| line.contains(comment)),
                    "{comment} lost, {context}"
                );
            }
            document = edited;
        }
    }
}

#[test]
fn edits_touch_only_their_own_lines() {
    let edits = [
        Edit::Set(path("format"), "2".into()),
        Edit::Set(path("characters/Ada/start/Energy"), "0.2".into()),
        Edit::MoveDown(path("characters/Ada")),
        Edit::Copy(path("characters/Bram"), Some("Aunt May".into())),
        Edit::Set(path("actions/greet/when/0"), "trust(agent, recipient) < 3".into()),
        Edit::Remove(path("actions/greet/lines/0/text")),
        Edit::Set(path("actions/greet/lines/1/say/1"), "Four, five.".into()),
        Edit::Set(
            path("actions/wave"),
            Value::map([("roles", Value::list(["agent"])), ("text", "[hello] there".into())]),
        ),
    ];
    let edited = edits.iter().fold(Document::parse(AWKWARD).unwrap(), |document, edit| document.edited(edit).unwrap());
    expect![[r##"
        # top
        format: 2 # trailing
        title: 'It''s #1'
        about: >- # on a header
          Folded text
          # that is no comment.

        characters: # the cast
          Bram:
            mind: forces
            looks:
          Aunt May:
            mind: forces
            looks:
          # about Ada
          Ada: {mind: forces, start: {Energy: 0.2}} # she
        actions:
            greet:
                roles:
                - agent # unindented
                # between
                - recipient
                when: ["trust(agent, recipient) < 3", # in brackets
                       step > 1]
                lines:
                  - # inside an item
                    say: |
                      Two
                      lines
                  -   {say: [Three, "Four, five."]}
                  - - nested
                    - list
            wave:
              roles: [agent]
              text: "[hello] there"
        # bottom
    "##]]
    .assert_eq(edited.text());
}

#[test]
fn aliases_are_written_out_on_their_own_lines() {
    for (text, written) in [
        ("a: &x [1]\nb: *x # same", "a: [1]\nb: [1] # same"),
        ("a: &x\n  c: 1\nb: *x", "a:\n  c: 1\nb: {c: 1}"),
        ("a: &x\n  - 1\nb: *x", "a:\n  - 1\nb: [1]"),
        ("a: [&x 1, &xy 2]\nb: &z [*x, *xy]\nc: *z", "a: [1, 2]\nb: [1, 2]\nc: [1, 2]"),
    ] {
        assert_eq!(Document::parse(text).unwrap().text(), written);
    }
}

fn renamed(sort: Sort, old: &str, new: &str) -> Result<Document, Obstacle> {
    let renaming = Renaming { symbol: Symbol { sort, name: old.into() }, name: new.into(), in_prose: true };
    rename(&Document::parse(EVERYTHING).unwrap(), &renaming, &|_| None)
}

#[test]
fn a_rename_reaches_every_use_and_changes_nothing_else() {
    let story = |text: &str| {
        play(&check(text).unwrap(), 1, 40, &[]).1.iter().map(|event| event.text().to_owned()).collect::<Vec<_>>()
    };
    let cases = [
        (Sort::Character, "Ada"),
        (Sort::Character, "Aunt May"),
        (Sort::Attribute, "purse"),
        (Sort::Attribute, "Energy"),
        (Sort::Relation, "trust"),
        (Sort::Global, "servings"),
        (Sort::Action, "ask"),
        (Sort::Action, "confess"),
        (Sort::Word, "standing"),
        (Sort::Theme, "Elite"),
        (Sort::Rule, "oath"),
        (Sort::Ending, "gone"),
    ];
    for (sort, old) in cases {
        for new in ["Zed", "Two words", "Dr. Who, 7: #1 (a-b)", "B<i>[x|y]"] {
            let Ok(document) = renamed(sort, old, new) else {
                assert!(
                    sort == Sort::Rule && new.contains(['.', '[']),
                    "{old} to {new}: {:?}",
                    renamed(sort, old, new).err()
                );
                continue;
            };
            let words = |text: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| word == old);
            assert!(!words(document.text()), "{old} to {new}:\n{}", document.text());
            let expected: Vec<String> = story(EVERYTHING)
                .iter()
                .map(|line| if sort == Sort::Character { line.replace(old, new) } else { line.clone() })
                .collect();
            assert!(new.contains('.') || story(document.text()) == expected, "{old} to {new}:\n{}", document.text());
            check(document.text()).unwrap();
        }
    }
}

#[test]
fn a_name_that_is_taken_or_not_allowed_is_refused() {
    assert_eq!(renamed(Sort::Character, "Ada", "You"), Err(Obstacle::NameTaken));
    for (sort, old, new) in
        [(Sort::Character, "Ada", "agent"), (Sort::Attribute, "purse", "Energy"), (Sort::Action, "ask", "")]
    {
        assert!(renamed(sort, old, new).is_err(), "{old} to {new}");
    }
}

#[test]
fn the_uses_of_a_name_are_listed() {
    let found =
        uses(&Document::parse(EVERYTHING).unwrap(), &Symbol { sort: Sort::Global, name: "secret_out".into() }, &|_| {
            None
        });
    assert_eq!(found, ["world/secret_out", "actions/confess/do/0", "actions/leave/when/0"].map(path));
    let named = Document::parse(&crate::file("opening: Cleo is late.")).unwrap();
    assert!(uses(&named, &Symbol { sort: Sort::Character, name: "Cleo".into() }, &|_| None).contains(&path("opening")));
}

#[test]
fn a_rename_reaches_into_minds_episodes_and_advice() {
    let lesson = format!("{}player: {{policy: random}}\n", crate::LESSON);
    let story = |text: &str| {
        play(&check(text).unwrap(), 3, 100, &[]).1.iter().map(|event| event.text().to_owned()).collect::<Vec<_>>()
    };
    let cast = ["Jo", "Max", "Ms Hill"].map(|name| (Sort::Character, name));
    let others = [
        (Sort::Action, "agree"),
        (Sort::Action, "cry"),
        (Sort::Word, "office"),
        (Sort::Attribute, "nerve"),
        (Sort::Global, "told"),
    ];
    for (sort, old) in cast.into_iter().chain(others) {
        let renaming = Renaming { symbol: Symbol { sort, name: old.into() }, name: "Zed Two".into(), in_prose: true };
        let document = rename(&Document::parse(&lesson).unwrap(), &renaming, &|_| None).unwrap();
        let is_cast = sort == Sort::Character;
        let expected: Vec<String> = story(&lesson)
            .iter()
            .map(|line| if is_cast { line.replace(old, "Zed Two") } else { line.clone() })
            .collect();
        assert_eq!(story(document.text()), expected, "{old}");
        assert!(!is_cast || !document.text().contains(old), "{old}:\n{}", document.text());
    }
}

#[test]
fn a_problem_is_about_a_whole_map_or_one_of_its_keys() {
    let text = "format: 1
title: T
characters:
  Ada:
    mind: affect
    hostility:
      Ada: 1
    start:
      luck: 1
    grammar: {oath: Drat}
  Bram: {mind: affect}
actions: {wait: {roles: agent}}
";
    let document = Document::parse(text).unwrap();
    let subjects: Vec<Path> = check(text).err().unwrap().iter().map(|problem| document.subject_of(problem)).collect();
    // It is Bram who has no oath.
    assert_eq!(subjects, ["characters/Ada/hostility", "characters/Ada/start/luck", "characters/Bram"].map(path));
}
