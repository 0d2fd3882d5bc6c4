use std::collections::BTreeSet;

use expect_test::expect;

use crate::{deed, play, problems, prose, scenario};

fn told(action: &str, steps: u32) -> Vec<String> {
    prose(&format!("actions:\n  act:\n    roles: [agent, recipient]\n    {}", action.replace('\n', "\n    ")), steps)
}

#[test]
fn pronouns_agree_with_their_verbs() {
    assert_eq!(
        told("text: <agent.They> <agent.is/are> proud of <agent.themself>. <recipient.their> turn.", 3),
        [
            "She is proud of herself. His turn.",
            "He is proud of himself. Her turn.",
            "They are proud of themself. Her turn."
        ]
    );
}

#[test]
fn articles_suit_the_next_word() {
    let line = told("text: <a> egg, <a> hen, <a> hour, <a> unicorn, <a> [old|old] hat and <a> 8.", 1);
    assert_eq!(line, ["An egg, a hen, an hour, a unicorn, an old hat and an 8."]);
}

#[test]
fn speech_gets_its_marks_and_its_speaker() {
    let cases = [
        ("say: Enough. We are eating.", "“Enough,” Ada tells Bram. “We are eating.”"),
        ("say: Enough, Bram.", "“Enough, Bram,” says Ada."),
        ("say: Who told you?", "“Who told you?” Ada asks Bram."),
        ("say: Ask Dr. Lee, Bram.", "“Ask Dr. Lee, Bram,” says Ada."),
        ("say: '\"Hello, Bram.\"'", "“Hello, Bram,” says Ada."),
        ("say: Don't say \"no\", Bram!", "“Don’t say ‘no’, Bram!” says Ada."),
        ("text: <agent> sighs.\nsay: Enough.", "Ada sighs. “Enough.”"),
        ("text: <recipient> sighs.\nsay: Enough.", "Bram sighs. “Enough,” says Ada."),
        ("label: Hush <recipient>", "Ada: Hush Bram"),
    ];
    cases.into_iter().for_each(|(action, expected)| assert_eq!(told(action, 1), [expected]));
}

#[test]
fn no_variant_comes_twice_running_and_all_get_their_turn() {
    for variants in ["[A., B., C., D.]", "[{text: A., weight: 50}, B., C., D.]"] {
        let lines = told(&format!("text: {variants}"), 200);
        assert!(lines.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(lines.iter().collect::<BTreeSet<_>>().len(), 4);
    }
    assert_eq!(told("text: [A., B., C., D.]", 4).into_iter().collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn weights_set_how_often_a_variant_comes() {
    let lines = told("text: [{text: A., weight: 20}, {text: B., weight: 20}, C.]", 600);
    assert!((10..60).contains(&lines.iter().filter(|line| *line == "C.").count()));
}

#[test]
fn variants_can_depend_on_the_speaker_and_the_state() {
    let lines =
        told("text: [{by: Ada, text: Mine.}, {when: step == 2, text: Second.}, {otherwise: true, text: Else.}]", 3);
    assert_eq!(lines, ["Mine.", "Second.", "Else."]);
}

#[test]
fn a_character_has_their_own_version_of_a_rule() {
    let yaml = "
characters: {Ada: {mind: forces, grammar: {title: Queen <self>}}, Bram: {mind: forces}}
grammar: {title: good <self>}
actions: {hail: {roles: [agent, recipient], text: '[title] hails [recipient.title].'}}
";
    assert_eq!(prose(yaml, 2), ["Queen Ada hails good Bram.", "Good Bram hails Queen Ada."]);
}

#[test]
fn a_rule_that_loves_to_recurse_still_finishes() {
    let yaml = "grammar: {very: [{text: 'very [very]', weight: 10000}, {text: 'so [very]', weight: 10000}, good]}\nactions: {a: {roles: agent, text: '[very].'}}";
    assert!(prose(yaml, 20).iter().all(|line| line.ends_with("good.") && line.split(' ').count() <= 32));
}

#[test]
fn rewording_never_changes_what_happens() {
    let run = |text: &str| {
        let yaml = format!(
            "turns: random
world: {{luck: {{range: [0, 99]}}}}
forces: {{propositions: [Energy], themes: [Personal], ties: random}}
actions: {{a: {{roles: [agent, recipient], text: {text}, do: {{chance: 0.5, do: world.luck += 1}}}}, b: {{roles: agent}}}}"
        );
        let (world, events) = play(&scenario(&yaml), 7, 60, &[]);
        (events.iter().map(deed).collect::<Vec<_>>(), world.measure("world.luck"))
    };
    assert_eq!(run("Hello."), run("['[a|b|c] [d|e]', {text: Again., when: happened(b)}]"));
}

#[test]
fn another_language_brings_its_own_words() {
    let action = "actions: {a: {roles: agent, say: Assez.}}";
    assert_eq!(prose(&format!("language: fr\n{action}"), 1), ["Ada: “Assez.”"]);
    let french = "language: {code: fr, quotes: ['« ', ' »'], speech: {says: 'dit {speaker}'}}";
    assert_eq!(prose(&format!("{french}\n{action}"), 1), ["« Assez, » dit Ada."]);
}

#[test]
fn mistakes_in_text() {
    let yaml = "
grammar:
  loop: 'again [loop]'
  pity: poor <recipient>
characters: {Ada: {mind: forces, grammar: {oath: Drat}}, Bram: {mind: forces}}
opening: '[oath]!'
actions:
  console: {roles: [agent, recipient], text: '[pity]'}
  act:
    roles: [agent]
    text:
      - Oh, [pitty].
      - Oh, [pity].
      - <agent.thier> hat
      - <agent smiles
      - <pity>
";
    expect![[r#"
        f:2:3: error: the rule `loop` can never finish: every variant leads round in a circle, or deeper than the limit of 32 rules (MAX_GRAMMAR_DEPTH); add a variant that uses no other rule
        f:4:44: error: Bram has no version of the rule `oath`; give them one, or add a shared one under the scenario's `grammar`
        f:5:12: error: the rule `oath` belongs to a character, so say whose, as in `[Name.oath]`
        f:11:14: error: no grammar rule `pitty`; did you mean `pity`?
        f:12:14: error: the rule `pity` uses `recipient`, which is not a role or pick here
        f:13:16: error: no attribute or pronoun `thier`; did you mean `their`?
        f:14:9: error: this `<` has no partner; pair it up, or write `\<` for the mark itself
        f:15:10: error: `pity` is a rule; write `[pity]`
    "#]].assert_eq(&problems(yaml));
}
