//! The force model's further options.

use std::collections::BTreeSet;

use crate::{after, assert_near, deed, deeds, events, play, scenario};

const PROD: &str = "
characters:
  Ada: {mind: forces}
  Bram: {mind: forces, ideals: {Personal: {Energy: 0}}}
  Cleo: {mind: forces, ideals: {Personal: {Energy: 0}}, hostility: {Bram: 0.6}}
actions:
  prod: {roles: [agent, recipient], only: Cleo, do: [recipient.Energy += 0.2]}
";

#[test]
fn an_open_ideal_is_satisfied_anywhere_beyond_its_end() {
    let conflict = |ideal: &str, start: f64| {
        let yaml = format!(
            "characters: {{Ada: {{mind: forces, start: {{Energy: {start}}}, ideals: {{Personal: {{Energy: {ideal}}}}}}}}}"
        );
        after(&yaml, 0).measure("conflict.Ada").unwrap()
    };
    assert_near(conflict("{at_least: 0.6}", 0.9), 0.0);
    assert_near(conflict("{at_least: 0.6}", 0.2), 0.4);
    assert_near(conflict("{at_most: 0.3}", 0.1), 0.0);
    assert_near(conflict("{at_least: 0.2, at_most: 0.3}", 1.0), 0.7);
}

#[test]
fn a_starting_grudge_fades_and_picks_its_target() {
    assert_near(after(PROD, 2).measure("hostility.Cleo.Bram").unwrap(), 0.6 * 0.95 * 0.95);
    assert_eq!(deeds(PROD, 3), ["prod Cleo Bram"]);
}

#[test]
fn revenge_has_the_wrong_among_its_causes() {
    let yaml = "
characters:
  Ada: {mind: forces, ideals: {Personal: {Energy: 0}}}
  Bram: {mind: forces, ideals: {Personal: {Energy: 0}}}
actions:
  start: {roles: [agent, recipient], only: Ada, urge: 1, do: [recipient.Energy += 0.3]}
  prod: {roles: [agent, recipient], do: [recipient.Energy += 0.1]}
";
    let events = events(yaml, 2);
    assert_eq!((deed(&events[1]), events[1].causes().collect()), ("prod Bram Ada".to_owned(), vec![0]));
}

#[test]
fn ties_go_to_the_first_option_unless_they_are_random() {
    let seen = |ties: &str| {
        let yaml = format!(
            "forces: {{propositions: [Energy], themes: [Personal], ties: {ties}}}
actions: {{nod: {{roles: [agent, recipient]}}, wink: {{roles: [agent, recipient]}}}}"
        );
        (0..40).map(|seed| deed(&play(&scenario(&yaml), seed, 1, &[]).1[0])).collect::<BTreeSet<_>>()
    };
    assert_eq!(seen("first"), ["nod Ada Bram".to_owned()].into());
    assert_eq!(seen("random").len(), 4);
}

#[test]
fn a_repeat_penalty_moves_someone_on_to_their_second_choice() {
    let yaml = "
forces: {propositions: [Energy], themes: [Personal], repeat_penalty: 0.3}
characters: {Ada: {mind: forces}}
actions: {hum: {roles: [agent], urge: 1}, tap: {roles: [agent], urge: 0.5}}
";
    assert_eq!(deeds(yaml, 4), ["hum Ada", "hum Ada", "tap Ada", "hum Ada"]);
}

#[test]
fn an_effect_under_a_chance_is_neither_scored_nor_witnessed() {
    let yaml = "
characters: {Ada: {mind: forces, ideals: {Personal: {Energy: 0}}}, Bram: {mind: forces}}
actions: {risk: {roles: [agent], do: [{chance: 1, do: agent.Energy += 0.3}]}}
";
    let world = after(yaml, 1);
    assert_near(world.measure("Ada.Energy").unwrap(), 0.8);
    assert_near(world.measure("Bram.Energy").unwrap(), 0.5);
}

#[test]
fn a_grudge_fades_correctly_over_a_very_long_run() {
    let yaml = PROD.replace("only: Cleo", "when: step == 9000");
    let world = after(&yaml, 9001);
    assert_near(world.measure("hostility.Cleo.Bram").unwrap(), 0.0);
    let yaml = PROD.replace("only: Cleo", "when: step == 9000, urge: recipient.Energy * if(recipient == Bram, 9, 0)");
    assert_near(after(&yaml, 9001).measure("hostility.Bram.Cleo").unwrap(), 0.2 * 0.95);
}
