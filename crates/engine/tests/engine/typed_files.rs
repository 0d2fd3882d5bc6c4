//! What people type is read as they meant it, or refused with its cause and place.

use expect_test::expect;
use unscripted_engine::{Scenario, Source};

use crate::{after, check, deeds, file, listed, play, problems, prose};

fn act(keys: &str) -> String {
    format!(
        "actions:\n  act:\n    roles: [agent, recipient]\n    {}\ngrammar: {{greeting: Hello.}}",
        keys.replace('\n', "\n    ")
    )
}

#[test]
fn any_encoding_and_line_ending_from_a_text_editor() {
    let text = file("actions:\n  act:\n    roles: agent\n    text: >-\n      Zoë\n      waves.");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let files = [
        windows.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
    ];
    for bytes in files {
        let scenario = Scenario::check(&Source::from_bytes("f", &bytes).unwrap(), &[]).unwrap();
        assert_eq!(play(&scenario, 0, 1, &[]).1[0].text(), "Zoë waves.");
    }
    for text in [&*text, "format: 1\n"] {
        let unmarked = Source::from_bytes("f", &utf16(text, u16::to_le_bytes)).map_err(|problem| vec![problem]);
        let problems = unmarked.and_then(|source| Scenario::check(&source, &[])).unwrap_err();
        assert!(problems[0].to_string().contains("save the file as UTF-8"), "{}", problems[0]);
    }
    let latin1 = Source::from_bytes("f", b"format: 1\ntitle: Zo\xeb").unwrap_err();
    expect![
        "f:2:10: error: the next character is not UTF-8, so the file is in some other encoding; save the file as UTF-8"
    ]
    .assert_eq(&latin1.to_string());
}

#[test]
fn names_in_any_script_with_spaces_or_that_look_like_something_else() {
    for name in ["No", "Null", "Aunt May", "Dr. O'Neil-Ray", "小明", "ليلى", "Zoe\u{308}", "Ann and Bob"] {
        let yaml = format!(
            "characters:\n  {name}: {{mind: forces}}\n  Ann: {{mind: forces}}\nactions:\n  act:\n    roles: agent\n    only: {name}\n    when: {name}.present and agent == {name}"
        );
        assert_eq!(deeds(&yaml, 2), [format!("act {}", name.replace("e\u{308}", "ë"))]);
    }
}

#[test]
fn one_item_for_a_list_a_number_in_quotes_and_a_bare_fraction() {
    let yaml = "
forces: {propositions: Energy, themes: Personal, friction: '0.1'}
characters: {Ada: {mind: forces, pronouns: she/her, ideals: {Personal: {Energy: \"1\"}}, start: {Energy: .25}}}
actions: {act: {roles: agent, tags: kind, once: yes, when: agent.Energy < .5, do: agent.Energy += .5}}
";
    assert_eq!(after(yaml, 3).measure("conflict.Ada"), Ok(0.25));
}

#[test]
fn a_call_that_yaml_splits_at_its_comma() {
    let yaml = "
relations: {trust: {range: [0, 9]}}
actions:
  act:
    roles: [a, b]
    when: [trust(a, b) < 2, min(1,2) == 1]
    do: [trust(a, b) += max(1, 2), {when: trust(a, b) > 1, do: trust(b, a) = 5}]
";
    assert_eq!(after(yaml, 1).measure("trust.Bram.Ada"), Ok(5.0));
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    let forces = |setting: &str| format!("forces:\n  propositions: [Energy]\n  themes: [Personal]\n  {setting}");
    let cases = [
        "characters:\n\tAda: {mind: forces}".to_owned(),
        "characters:\n\u{a0}\u{a0}Ada: {mind: forces}".to_owned(),
        forces("friction: “0.5”"),
        forces("friction: 0,5"),
        "forces: {propositions: [Energy], themes: [Personal], friction: 0,5}".to_owned(),
        act("do: [agent.Energy += 0,5]"),
        act("do: agent.Energy += 0,5"),
        "attributes: {purse: {range: [0, 1,5]}}".to_owned(),
        forces("friction: 0.1\n  friction: 0.2"),
        forces("frction: 0.1"),
        forces("friction: 5"),
        forces("friction: .nan"),
        forces("friction: 5%"),
        "charactrs: {Ada: {mind: forces}}\ncharacters:".to_owned(),
        "characters: {Ada: {mind: forces, ideals: {Energy: 1}, start: {Energy:0.2}}}".to_owned(),
        "characters: {Ada: {mind: force, pronouns: xe, looks: {hair: blonde}}}".to_owned(),
        "actions:\n  act:\n    roles: agent, recipient".to_owned(),
        "actions: {act: {roles: [Ada]}}".to_owned(),
        "format: 2\nepisodes: []".to_owned(),
    ];
    expect![[r#"
        f:2:1: error: this line is indented with a tab, which YAML does not allow; indent with ordinary spaces

        f:2:1: error: this line is indented with a non-breaking or wide space; indent with ordinary spaces

        f:4:13: error: `“0.5”` is in curly quotes, which YAML reads as part of the text; write `0.5`

        f:4:13: error: `0,5` has a comma in it; write `0.5`, with a decimal point

        f:1:64: error: `0,5` has a comma in it; write `0.5`, with a decimal point

        f:4:26: error: `0,5` has a comma in it; write `0.5`, with a decimal point

        f:4:25: error: `0,5` has a comma in it; write `0.5`, with a decimal point

        f:1:33: error: `1,5` has a comma in it; write `1.5`, with a decimal point

        f:5:3: error: duplicate key `friction`; rename or remove one of the two

        f:4:3: error: no key in `forces` called `frction`; did you mean `friction`?

        f:4:13: error: `friction` has to be from 0 to 1, but this is 5

        f:4:13: error: expected a number, but this is `.nan`

        f:4:13: error: expected a number, but this is `5%`; write a share as a number from 0 to 1

        f:1:1: error: no key in a scenario called `charactrs`; did you mean `characters`?
        f:2:1: error: there has to be at least one character

        f:1:43: error: ideals are grouped by theme, and this is a proposition; write `{Personal: {Energy: …}}`
        f:1:63: error: no attribute `Energy:0.2`; put a space after the colon

        f:1:26: error: `mind` cannot be `force`; did you mean `forces`?
        f:1:43: error: no set of pronouns `xe`; did you mean `he`?
        f:1:61: error: `hair` cannot be `blonde`; did you mean `blond`?

        f:3:12: error: `agent, recipient` is read as one role; for a list, write `[agent, recipient]`

        f:1:25: error: `Ada` is a character, so it cannot also name a role or pick; call the role `agent`, and add `only: Ada` or a condition to say who can hold it

        f:1:9: error: this file is in format 2, which is newer than the 1 that is read here; open it with a newer version of Unscripted
    "#]].assert_eq(&cases.map(|yaml| problems(&yaml)).join("\n"));
}

#[test]
fn an_empty_file_and_one_that_is_no_scenario() {
    assert!(listed(&check("```yaml\nformat: 1\n```").unwrap_err()).contains("Markdown"));
    let found =
        ["", "# nothing yet\n", "Once upon a time", "title: Alone"].map(|text| listed(&check(text).unwrap_err()));
    expect![[r#"
        f:1:1: error: the file is empty; a story starts with the lines `format: 1` and `title: My Story`

        f:1:1: error: the file is empty; a story starts with the lines `format: 1` and `title: My Story`

        f:1:1: error: a scenario is a map of keys, but this file holds `Once upon a time`; a story starts with the lines `format: 1` and `title: My Story`

        f:1:1: error: a scenario needs `format`
        f:1:1: error: a scenario needs `actions`
        f:1:1: error: a scenario needs `characters`
    "#]].assert_eq(&found.join("\n"));
}

#[test]
fn dialogue_that_yaml_would_change_is_caught_with_its_cure() {
    let cases = [
        "text: [greeting]",
        "text:\n  - [greeting]",
        "text: [greeting] to you",
        "say: You are my #1 problem",
        "say: #1 fan",
        "say:\n  - Listen: I sold it",
        "say: Listen: I sold it",
        "say: {text: Fine, thanks}",
        "say: [Fine, thanks.]",
        "say: \"Fine,\" she says.",
        "say: *sighs* Fine",
        "say: !Hola",
        "say:\n  - One.\n    - Two.",
    ];
    expect![[r#"
        f:4:11: error: YAML takes `[greeting]` for a list, so the story would say “greeting”; write `"[greeting]"` to use the grammar, or drop the brackets for those very words

        f:5:9: error: YAML takes text in square brackets for a list; put the whole line in single quotes, or after `>-` on a line of its own

        f:4:22: error: YAML takes text that starts with `[` for a list, but more follows it; put the whole line in single quotes, or after `>-` on a line of its own

        f:4:21: error: YAML takes `#` for the start of a comment, and drops the rest of the line; put the whole line in quotes, or a space after the `#` if it is a comment

        f:4:10: error: YAML takes `#` for the start of a comment, and drops the rest of the line; put the whole line in quotes, or a space after the `#` if it is a comment

        f:5:9: error: YAML takes the colon in this line for the start of a map; put the whole line in single quotes, or after `>-` on a line of its own

        f:4:16: error: YAML takes this colon for the start of a map; put the whole line in single quotes, or after `>-` on a line of its own

        f:4:23: error: YAML ends `text` at the comma, and takes `thanks` for another key; put text that has a comma in quotes, and a list in square brackets

        f:4:17: warning: YAML splits this at the comma, so “thanks.” is a variant of its own; put each variant in quotes

        f:4:18: error: YAML takes the quotation marks for the ends of the text, but more follows them; put the whole line after `>-` on a line of its own

        f:4:10: error: YAML takes a word that starts with `*` for an alias; put the whole line in single quotes, or after `>-` on a line of its own

        f:4:5: error: there is no text here; for none, write `""`
        f:4:15: error: YAML takes a word that starts with `!` for a tag, and drops it from the text; use `not` in a condition, and put a line of text in quotes

        f:6:9: error: this item is indented further than the one above, so YAML joins the two; line up their dashes
    "#]].assert_eq(&cases.map(|keys| problems(&act(keys))).join("\n"));
}

#[test]
fn the_cures_work() {
    let cases = [
        ("text: \"[greeting]\"", "Hello."),
        ("text: 'You are my #1 problem'", "You are my #1 problem"),
        ("text: Fine. # a real comment", "Fine."),
        ("text:\n  - 'Listen: I sold it'", "Listen: I sold it"),
        ("text: {text: 'Fine, thanks'}", "Fine, thanks"),
        ("text: No", "No"),
        ("text: 1.50", "1.50"),
    ];
    cases.into_iter().for_each(|(keys, expected)| assert_eq!(prose(&act(keys), 1), [expected]));
}

#[test]
fn an_escape_cannot_make_a_control_character() {
    let places = [
        r#"opening: "Hi \ec""#,
        r#"title: "\x9b31m""#,
        r#"characters: {Jo: {mind: affect, passions: "\u001b[2J"}}"#,
        r#"lesson: {adult: "\a"}"#,
        r#"patterns: {p: {title: "T\ec", events: {}}}"#,
        r#"grammar: {"\0": x}"#,
    ];
    for yaml in places {
        assert!(listed(&check(&file(yaml)).unwrap_err()).contains("makes a control character"), "{yaml}");
    }
    assert!(Scenario::check(&Source::new("f", &file("")), &[r#"opening="\ec""#.parse().unwrap()]).is_err());
    assert_eq!(prose(r#"opening: "One.\r\nTwo.\tThree.""#, 1)[0], "One. Two. Three.");
}

#[test]
fn a_non_breaking_space_is_named_where_it_is() {
    let cases = [
        "say:~Hello\ntext: Hi",
        "tags:~\n  - kind\ntext: Hi",
        "tags: [kind]~",
        "~\ntext: Hi",
        "text: >-~\n  Hi",
        "text: {text:~Hi}",
        "tags:\n  -~kind",
    ];
    expect![[r#"
        f:4:9: error: this is a non-breaking or wide space, where YAML needs an ordinary one; delete it, and type the space again
        f:4:10: error: this is a non-breaking or wide space, where YAML needs an ordinary one; delete it, and type the space again
        f:4:17: error: this is a non-breaking or wide space, where YAML needs an ordinary one; delete it, and type the space again
        f:4:5: error: this is a non-breaking or wide space, where YAML needs an ordinary one; delete it, and type the space again
        f:4:13: error: this is a non-breaking or wide space, where YAML needs an ordinary one; delete it, and type the space again
        f:4:11: error: YAML takes text in curly brackets for a map; put the whole line in single quotes, or after `>-` on a line of its own
        f:4:17: warning: this is a non-breaking or wide space, where YAML needs an ordinary one; delete it, and type the space again
        f:5:8: warning: this is a non-breaking or wide space, where YAML needs an ordinary one; delete it, and type the space again
    "#]].assert_eq(&cases.map(|keys| problems(&act(&keys.replace('~', "\u{a0}")))).concat());
    let first_key = problems("characters:\n  Ada:\n    mind:\u{a0}forces\n    pronouns: she");
    assert!(first_key.starts_with("f:3:10: error: this is a non-breaking"), "{first_key}");
    assert_eq!(prose(&act("text: >-\n  Quoi\n  \u{a0}?"), 1), ["Quoi \u{a0}?"]);
}

#[test]
fn a_mark_that_is_left_open_is_blamed_on_its_own_line() {
    let cases = [
        "tags: [kind\ntext: Hi",
        "tags: [kind,\n  warm\n\n# A note\ntext: Hi",
        "text: {text: Hi\nsay: Hi",
        "text: {by: [Ada, text: Hi}",
        "text: {by: Ada], text: Hi}",
        "text: \"Hi\nsay: \"Ho\"",
        "text: 'Hi\nsay: Ho",
        "text: [\"Hi, Ho]\nsay: \"Ho\"",
        "text: [\"Hi, \"Ho\"]",
        "text: [\"Hi\",\n  \"Ho\" \"Hum\"]",
    ];
    expect![[r#"
        f:4:11: error: this `[` is never closed; add the missing `]`
        f:4:11: error: this `[` is never closed; add the missing `]`
        f:4:11: error: this `{` is never closed; add the missing `}`
        f:4:16: error: this `[` is never closed; add the missing `]`
        f:4:11: error: this `{` meets a `]` before its own `}`; pair up the brackets inside it
        f:4:11: error: this quotation mark is not closed on its line; add the missing `"`, or put the text after `>-` on a line of its own
        f:4:11: error: this quotation mark is not closed on its line; add the missing `'`, or put the text after `>-` on a line of its own
        f:4:12: error: this quotation mark is not closed on its line; add the missing `"`, or put the text after `>-` on a line of its own
        f:4:18: error: a quotation mark on this line has no partner; add the missing `"`
        f:5:12: error: YAML takes the quotation marks for the ends of the text, but more follows them; put the whole line after `>-` on a line of its own
    "#]].assert_eq(&cases.map(|keys| problems(&act(keys))).concat());
}
