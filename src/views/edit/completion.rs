//! What could be typed next in the text editor, and what a word there means.

use serde::Serialize;
use unscripted_format::document::{Key, Value};
use unscripted_format::keys::{Expected, KeyInfo, Shape, Type};

use super::caret::{Caret, scan};
use super::names::{Names, distinct, keys};
use super::table::{self, Help, table};

pub const PRONOUNS: [&str; 5] = ["they", "them", "their", "theirs", "themself"];

#[derive(Serialize)]
pub struct Offer {
    label: String,
    /// What is typed after it.
    suffix: &'static str,
    detail: String,
    help: Option<Help>,
}

fn plain(words: Vec<String>, suffix: &'static str) -> Vec<Offer> {
    distinct(words).into_iter().map(|label| Offer { label, suffix, detail: String::new(), help: None }).collect()
}

/// What belongs at the end of a path, where there are these keys.
fn expected(path: &[Key], keys: &Value) -> Option<Expected<'static>> {
    let outline = path.iter().rfold(keys.clone(), |value, step| match step {
        Key::Name(name) => Value::Map(vec![(name.clone(), value)]),
        Key::Index(at) => Value::List([vec![Value::Nothing; *at], vec![value]].concat()),
    });
    let found = table::is_here().then(|| table().along(&outline, path))?;
    found.last().copied().filter(|_| found.len() == path.len())
}

/// Whether a value of one type, or an item of it, can be of the type with this name.
fn can_be(kind: &Type, name: &str) -> bool {
    match kind {
        Type::List(item) => can_be(item, name),
        Type::Map(_) => false,
        Type::Either(both) => both.iter().any(|kind| can_be(kind, name)),
        Type::Named(own) => {
            let alias = table().types.iter().find(|known| known.name == *own).and_then(|known| known.is.as_ref());
            own == name || alias.is_some_and(|is| can_be(is, name))
        }
    }
}

/// The keys that are not yet among `there`. Where several kinds of map are allowed, those keys say which is meant.
fn new_keys(names: &Names, caret: &Caret, there: &Value) -> Vec<Offer> {
    let place = expected(&caret.path, there);
    let shapes = match place {
        Some(place) => table().shapes(place.kind),
        None => table().maps.first().filter(|_| caret.path.is_empty()).map(Shape::Keyed).into_iter().collect(),
    };
    let meant = place.filter(|_| !there.entries().is_empty()).and_then(|place| table().map_for(place.kind, there));
    let mut offers: Vec<Offer> = Vec::new();
    let offer = |key: &KeyInfo| Offer {
        label: key.name.clone(),
        suffix: ": ",
        detail: key.label().to_owned(),
        help: Some(Help::of_key(key)),
    };
    for shape in shapes {
        let mut more = match (shape, place) {
            (Shape::Keyed(map), _) if meant.is_none_or(|meant| meant.name == map.name) => {
                map.keys.iter().map(offer).collect()
            }
            (Shape::MapOf(_), Some(place)) if place.is_whole => plain(names.for_key(place.key, "named"), ": "),
            _ => Vec::new(),
        };
        more.retain(|new| {
            there.entries().iter().all(|(key, _)| *key != new.label) && offers.iter().all(|old| old.label != new.label)
        });
        offers.extend(more);
    }
    offers
}

fn in_formula(names: &Names, typed: &str) -> Vec<Offer> {
    if typed.ends_with("world.") {
        return plain([&keys(&names.world), names.list("variables")].concat(), "");
    } else if typed.ends_with('.') {
        return plain([keys(&names.personal()), keys(&names.properties)].concat(), "");
    }
    let lists = "roles picks characters relations curves variables themes words actions tags places objects facts";
    let own = lists.split(' ').flat_map(|list| names.list(list)).cloned();
    let mut offers =
        plain(own.chain(keys(&names.personal())).chain(["world", "self", "step"].map(str::to_owned)).collect(), "");
    let has_archetypes = !names.list("archetypes").is_empty();
    offers.extend(table().functions.iter().filter(|function| has_archetypes || !function.needs_archetypes()).map(
        |function| {
            let help = Help::of_function(function);
            Offer {
                label: function.name.clone(),
                suffix: "(",
                detail: help.title[function.name.len()..].to_owned(),
                help: Some(help),
            }
        },
    ));
    offers
}

/// In a sentence, a list that opens at every word would be a nuisance.
fn in_line(names: &Names, typed: &str) -> Vec<Offer> {
    let is_inserting = typed.rfind('<').is_some_and(|at| !typed[at..].contains('>') && !typed[at..].starts_with("< "));
    let words = match typed.chars().last() {
        Some('[') => names.list("rules").to_vec(),
        _ if !is_inserting => Vec::new(),
        _ if typed.ends_with("world.") => keys(&names.world),
        Some('.') => [PRONOUNS.map(str::to_owned).to_vec(), keys(&names.personal())].concat(),
        _ => ["roles", "picks", "characters"].map(|list| names.list(list)).concat(),
    };
    plain(words, "")
}

/// `before` and `after` are the text on each side of the word that is being typed. `is_asked` is whether Ctrl+Space was pressed.
pub fn complete(names: &Names, before: &str, after: &str, is_asked: bool) -> Vec<Offer> {
    let caret = scan(before, &mut |_, _| {});
    let mut there = Vec::new();
    if caret.takes_key {
        scan(&[before, after].concat(), &mut |path, key| {
            there.extend((path == caret.path).then(|| (key.to_owned(), Value::Nothing)))
        });
    }
    let (is_in_map, there) = (caret.is_in_map || !there.is_empty(), Value::Map(there));
    let place = expected(&caret.path, &there);
    let is = |name: &str| place.is_some_and(|place| can_be(place.kind, name));
    let mut offers = Vec::new();
    if caret.takes_key && (is_in_map || is_asked || !is("line")) {
        offers = new_keys(names, &caret, &there);
        // A key that is being typed over has its colon already.
        offers.iter_mut().filter(|_| after.starts_with(':')).for_each(|offer| offer.suffix = "");
    }
    let words = place.map(|place| names.for_key(place.key, "words")).unwrap_or_default();
    offers.extend(match caret.typed {
        typed if is_in_map || typed.starts_with('#') || typed.contains(" #") => Vec::new(),
        "" if is("flag") => plain(vec!["true".into(), "false".into()], ""),
        "" if !words.is_empty() && (is("word") || is("expression")) => plain(words, ""),
        "" if is("value") => plain(["words", "characters", "places"].map(|list| names.list(list)).concat(), ""),
        typed if is("expression") || !table::is_here() && !typed.contains(['<', '[']) && is_asked => {
            in_formula(names, typed)
        }
        typed => in_line(names, typed),
    });
    offers
}

/// The help for a word that is a key or a function.
pub fn explain(before: &str, word: &str, after: &str) -> Option<Help> {
    let Caret { mut path, takes_key, .. } = scan(before, &mut |_, _| {});
    if takes_key && after.starts_with(':') {
        path.push(word.into());
        return expected(&path, &Value::Nothing).filter(|place| place.is_whole).map(|place| Help::of_key(place.key));
    }
    let is_call = after.starts_with('(');
    table().functions.iter().find(|function| is_call && function.name == word).map(Help::of_function)
}

#[cfg(test)]
mod tests {
    use unscripted_format::Source;
    use unscripted_format::document::Document;

    use super::*;

    /// The caret is at `|`, or else at the end.
    fn offered(text: &str) -> Vec<String> {
        let names = Names::of(Document::parse(unscripted_stories::STARTER).unwrap().value());
        let (before, after) = text.split_once('|').unwrap_or((text, ""));
        complete(&names, before, after, false).into_iter().map(|offer| offer.label + offer.suffix).collect()
    }

    fn in_action(text: &str) -> Vec<String> {
        offered(&format!("actions:\n  sing:\n    {text}"))
    }

    fn has(offers: &[String], wanted: &str) -> bool {
        offers.iter().any(|offer| offer == wanted)
    }

    #[test]
    fn names_depend_on_what_comes_before() {
        assert_eq!(in_action("do: [agent."), ["Noise", "Warmth", "present"]);
        assert_eq!(in_action("say: Tell me about ["), ["subject"]);
        assert_eq!(in_action("text: <"), ["agent", "recipient", "Mabel", "Otto"]);
        assert_eq!(in_action("expects: [sing, "), ["sing", "hush"]);
        assert_eq!(in_action("once: "), ["true", "false"]);
        assert!(has(&in_action("text:\n      - >-\n        Oh: <agent."), "their"));
        assert!(has(&in_action("when: [min(1, 2) < 1 and "), "rivals(") && !has(&in_action("when: "), "kinship("));
        assert!(has(&in_action("gesture: "), "nod"));
        for quiet in ["say: Hello, ", "text:\n      - ", "text:\n      - <agent> sings ", "when: true # ", "text: ["] {
            assert_eq!(in_action(quiet), [""; 0], "{quiet}");
        }
    }

    #[test]
    fn the_keys_on_offer_are_those_that_the_map_lacks() {
        let offers = in_action("roles: [agent\n    |\n    say: Hi\n  hush:\n    urge: 1");
        assert!(has(&offers, "urge: ") && !has(&offers, "roles: ") && !has(&offers, "say: ") && !has(&offers, "agent"));
        assert!(has(&offered("title: T\n"), "endings: ") && !has(&offered("title: T\n"), "title: "));
        assert_eq!(in_action("cast: {child: {new: person, age: 3, like: a, owner: a, "), ["parents: ", "set_up: "]);
        assert_eq!(in_action("do:\n    - when: true\n      text: Ow\n      "), ["chance: ", "do: "]);
        assert_eq!(offered("characters:\n  Otto:\n    hostility: {Otto: 1, "), ["Mabel: "]);
        assert_eq!(offered("stage: {table: true, props: [], sitting: true, |: room}"), ["backdrop"]);
        assert!(has(&offered("scenes:\n  tea:\n    story:\n      forces:\n        "), "friction: "));
        assert_eq!(offered("nonsense:\n  "), [""; 0]);
    }

    #[test]
    fn a_key_or_a_function_is_explained() {
        let link = |before, word, after| explain(before, word, after).map(|help| help.link);
        let rest = explain("characters:\n  Jo:\n    tendencies:\n      - {", "rest", ": 3").unwrap();
        assert_eq!(rest.text, "The steps before it can be set off again. Left out, it is `6`. It is at least 0.");
        assert_eq!(rest.link, "manual/reference.html#tendency-rest");
        assert_eq!(link("endings: {e: {when: ", "times", "(a) > 1").unwrap(), "manual/reference.html#function-times");
        assert_eq!([link("actions:\n  ", "title", ":"), link("about: three ", "times", " a day")], [None, None]);
    }

    #[test]
    fn a_packs_names_are_offered_unless_they_are_removed() {
        let pack = |name: &str| Some(Source::new(name, unscripted_stories::STARTER));
        let source = Source::new("", "include: pack\ncharacters: {Otto: ~, Ada: {mind: forces}}").with_packs(pack);
        let names = Names::with_packs(&source).unwrap();
        assert_eq!([names.list("characters"), names.list("qualities")], [["Mabel", "Ada"], ["Noise", "Warmth"]]);
    }
}
