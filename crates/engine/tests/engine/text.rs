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

/// The list is model-labelled, and was written before the rules were.
#[test]
fn articles_suit_hard_words() {
    let is_wrong = |phrase: &&str| {
        let (_, words) = phrase.split_once(' ').unwrap();
        told(&format!("text: >-\n  See <a> {words}"), 1) != [format!("See {}", phrase.replace('\'', "’"))]
    };
    let wrong: Vec<&str> = include_str!("../articles.txt").lines().filter(is_wrong).collect();
    expect!["an hors d'oeuvre, an unironed shirt, a MAN"].assert_eq(&wrong.join(", "));
}

#[test]
fn a_scenarios_articles_and_abbreviations_add_to_the_built_in_ones() {
    let yaml = "
language: {article: {before: [herb], except: [man]}, abbreviations: [Ofc.]}
actions: {a: {roles: agent, say: 'Ask Ofc. Day or Dr. Lee for <a> herb, <a> MAN and <a> egg. Go.'}}";
    assert_eq!(prose(yaml, 1), ["“Ask Ofc. Day or Dr. Lee for an herb, a MAN and an egg,” says Ada. “Go.”"]);
}

#[test]
fn a_verb_agrees_with_the_word_for_its_subject() {
    let cases = [
        ("<agent> <agent.walks/walk> in.", "Cleo walks in."),
        ("<agent> <agent.stops/stop>, and <agent.they> <agent.sits/sit>.", "Cleo stops, and they sit."),
        ("<agent> finds <agent.their> hat and <agent.goes/go>.", "Cleo finds their hat and goes."),
        ("<agent.They> <agent.sees/see> <agent>'s face and <agent.grins/grin>.", "They see Cleo’s face and grin."),
        ("<agent> is late. <agent.Is/Are> <agent.they> ill?", "Cleo is late. Are they ill?"),
        ("In <agent.comes/come> <agent>.", "In comes Cleo."),
    ];
    cases.into_iter().for_each(|(line, expected)| assert_eq!(told(&format!("text: {line}"), 3)[2], expected));
    let yaml = "
language: {pronouns: {many: {they: they, them: them, their: their, theirs: theirs, themself: themselves, plural: true}}}
characters: {You: {mind: forces}, The Twins: {mind: forces, pronouns: many}}
actions: {a: {roles: agent, text: <agent> <agent.waves/wave>.}}";
    assert_eq!(prose(yaml, 2), ["You wave.", "The Twins wave."]);
}

#[test]
fn marks_and_capitals_around_an_insertion() {
    let cases = [
        ("([x] came.) Birds, e.g. [x].", "(Owls came.) Birds, e.g. owls."),
        (
            "(It was dark.) [x] came. E.g. [x]. So did I. [x] left.",
            "(It was dark.) Owls came. E.g. owls. So did I. Owls left.",
        ),
        ("She stops—\"Why?\"", "She stops—“Why?”"),
        ("\"I was just—\" she says.", "“I was just—” she says."),
        ("Get 'em, 'tis time.", "Get ’em, ’tis time."),
        ("She packs tea, [none], and jam.", "She packs tea, and jam."),
        ("She packs tea, [none].", "She packs tea."),
        ("[none], she says. [none], he nods [none]!", "She says. He nods!"),
        ("Tea ([none]) and jam ([none]). [none].", "Tea and jam."),
        ("Du thé [none] ? Oui [!|!]", "Du thé ? Oui !"),
        ("(<a> [none])", "(A)"),
    ];
    for (line, expected) in cases {
        let grammar = "grammar: {x: owls, none: {text: ham, when: step > 5}}";
        assert_eq!(
            prose(&format!("{grammar}\nactions:\n  a:\n    roles: agent\n    text: >-\n      {line}"), 1),
            [expected]
        );
    }
}

#[test]
fn a_name_is_curled_wherever_it_is_told() {
    let cast = "characters: {\"D'Arcy\": {mind: forces}, \"O'Neil\": {mind: forces}}";
    let told =
        |more: &str, keys: &str| prose(&format!("{cast}\n{more}\nactions: {{nod: {{roles: [a, b], {keys}}}}}"), 1);
    assert_eq!(told("", "say: Hello."), ["“Hello,” D’Arcy tells O’Neil."]);
    assert_eq!(told("language: fr", "say: Salut."), ["D’Arcy: “Salut.”"]);
    assert_eq!(told("", ""), ["D’Arcy: Nod (O’Neil)"]);
}

#[test]
fn speech_gets_its_marks_and_its_speaker() {
    let cases = [
        ("say: Enough. We are eating.", "“Enough,” Ada tells Bram. “We are eating.”"),
        ("say: Enough, Bram.", "“Enough, Bram,” says Ada."),
        ("say: Who told you?", "“Who told you?” Ada asks Bram."),
        ("say: Ask Dr. Lee, Bram.", "“Ask Dr. Lee, Bram,” says Ada."),
        ("say: Ask Sgt. Moss.", "“Ask Sgt. Moss,” Ada tells Bram."),
        ("say: Join the U.S. Navy (Capt. Lee did). Go.", "“Join the U.S. Navy (Capt. Lee did),” Ada tells Bram. “Go.”"),
        ("say: Come at 9 a.m.", "“Come at 9 a.m.,” Ada tells Bram."),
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
        f:4:58: error: Bram has no version of the rule `oath`; give them one, or add a shared one under the scenario's `grammar`
        f:5:12: error: the rule `oath` belongs to a character, so say whose, as in `[Name.oath]`
        f:11:14: error: no grammar rule `pitty`; did you mean `pity`?
        f:12:14: error: the rule `pity` uses `recipient`, which is not a role or pick here
        f:13:16: error: no attribute or pronoun `thier`; did you mean `their`?
        f:14:9: error: this `<` has no partner; pair it up, or write `\<` for the mark itself
        f:15:10: error: `pity` is a rule; write `[pity]`
    "#]].assert_eq(&problems(yaml));
}
