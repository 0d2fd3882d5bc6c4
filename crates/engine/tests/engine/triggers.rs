//! The game master's five triggers, and the rule that hides any director's hand.

use unscripted_engine::workbench::{Grounds, Run, Standing, Symptom};

use crate::plot::{after_turns, haunt};

/// With no director but for this trigger.
fn run(trigger: &str, made: &[&str]) -> Run {
    after_turns(&haunt(&["director.kind=none", &format!("triggers={{it: {{{trigger}}}}}")]), made.len() as u32, made)
}

/// The turns in which it fired.
fn fired(trigger: &str, made: &[&str]) -> Vec<u32> {
    run(trigger, made).interventions().iter().map(|string| string.turn).collect()
}

#[test]
fn an_idle_player_is_spoken_to() {
    let trigger = "on: idle, after: 2, with: {caller: character}, when: caller.guest, \
                   do: caller.place = self.place, scene: {speaker: caller, say: Hello?}";
    assert_eq!(fired(trigger, &["pass", "read book", "pass", "pass", "pass", "pass"]), [4, 6]);
    let run = run(trigger, &["pass", "pass"]);
    assert_eq!(run.perceived_lines(0..=6)[0].prose, "“Hello?” asks Sally.");
    assert_eq!(run.sight().unwrap().people[0].who, 2);
    assert_eq!(run.interventions()[0].grounds, Grounds::Trigger { symptom: Symptom::Idle, turns: 2 });
}

#[test]
fn a_player_who_can_do_nothing_is_not_idle() {
    let barred = ["go", "listen", "read", "burn"].map(|action| format!("actions.{action}.when=false"));
    let settings: Vec<&str> =
        barred.iter().map(String::as_str).chain(["director.kind=none", "triggers.warning={on: idle}"]).collect();
    assert_eq!(after_turns(&haunt(&settings), 9, &[]).interventions(), []);
}

#[test]
fn a_reckless_player_is_reminded_of_the_consequences() {
    let made = ["burn book", "go lounge", "pass", "burn pen"];
    assert_eq!(fired("on: reckless, actions: harm, text: Careful.", &made), [1, 4]);
    assert_eq!(fired("on: reckless, actions: harm, after: 2", &made), [4]);
    assert_eq!(fired("on: reckless, actions: harm, times: 1", &made), [1]);
}

#[test]
fn a_stuck_player_gets_a_hint_until_they_have_the_fact() {
    let trigger = "on: stuck, fact: secret, after: 2, text: Try the book.";
    assert_eq!(fired(trigger, &["go porch", "go lobby", "pass", "pass", "read book", "pass", "pass"]), [2, 4]);
}

#[test]
fn a_player_out_of_role_brings_the_next_encounter_early() {
    let talk = |hasten: bool| {
        let trigger =
            format!("triggers.warning={{on: out_of_role, actions: burn, hasten: {hasten}, text: You are a sleuth.}}");
        let run = after_turns(&haunt(&["plot.small_talk.window=[6, 9]", &trigger]), 7, &["go lounge", "burn pen"]);
        assert_eq!(run.interventions()[0].lines, [("You are a sleuth.".to_owned(), true)]);
        let Standing::Done { turn, .. } = run.plot().unwrap().points[0].standing else { panic!() };
        turn
    };
    assert_eq!((talk(false), talk(true)), (6, 2));
}

#[test]
fn a_player_after_the_wrong_goal_finds_nothing_there() {
    let trigger = "on: wrong_goal, after: 2, when: 'distance(self, study) > 2', text: Only cobwebs.";
    assert_eq!(fired(trigger, &["go porch", "go lobby", "go porch", "go attic"]), [4]);
}

#[test]
fn nothing_appears_or_vanishes_where_the_player_has_looked() {
    let is_allowed =
        |effect: &str| !fired(&format!("on: idle, after: 1, do: {effect}"), &["go porch", "pass"]).is_empty();
    for caught in [
        "copy.place = porch",
        "copy.place = lobby",
        "book.place = nowhere",
        "book.holder = Sally",
        "copy.holder = self",
        "pen.place = lobby",
        "Sally.place = porch",
        "self.place = lobby",
    ] {
        assert!(!is_allowed(caught), "{caught}");
    }
    for unseen in ["copy.place = study", "copy.holder = Sally", "pen.place = nowhere", "Sally.place = attic"] {
        assert!(is_allowed(unseen), "{unseen}");
    }
}
