use expect_test::expect;
use unscripted_engine::workbench::limits::MAX_REPLY_CHAIN;
use unscripted_engine::{Step, World};

use crate::{after, assert_near, deed, deeds, events, problems, prose, scenario};

const ASK: &str = "
actions:
  answer: {roles: [agent, recipient], urge: -2, text: <topic> is fine.}
  deflect: {roles: [agent, recipient], urge: -1, text: Never mind <topic>.}
  ask: {roles: [agent, recipient], when: recipient == Cleo, pick: {topic: [work, money]}, expects: [answer, deflect]}
";

#[test]
fn the_one_asked_replies_next_even_if_they_like_no_reply_and_then_the_order_goes_on() {
    assert_eq!(deeds(ASK, 4), ["ask Ada Cleo", "deflect Cleo Ada", "ask Bram Cleo", "deflect Cleo Bram"]);
}

#[test]
fn a_reply_inherits_its_subject_and_has_the_question_as_a_cause() {
    let events = events(ASK, 4);
    for pair in events.chunks(2) {
        assert_eq!(pair[0].picks().collect::<Vec<_>>(), pair[1].picks().collect::<Vec<_>>());
        assert_eq!(pair[1].causes().next(), Some(pair[0].id()));
    }
    assert_ne!(events[0].picks().next(), events[2].picks().next(), "the subject that has come up least goes first");
}

#[test]
fn a_chain_of_replies_is_bounded() {
    let yaml = "
actions:
  dare: {roles: [agent, recipient], once: true, expects: [retort, shrug]}
  retort: {roles: [agent, recipient], urge: 1, expects: [retort, shrug]}
  shrug: {roles: [agent]}
";
    let deeds = deeds(yaml, 20);
    assert_eq!(deeds.len() as u32, 1 + MAX_REPLY_CHAIN);
    assert!(deeds.last().unwrap().starts_with("shrug"));
}

#[test]
fn only_once_and_cooldown() {
    let yaml = "
actions:
  boast: {roles: agent, only: [Bram, Cleo], once: true}
  cough: {roles: agent, cooldown: 2}
  wait: {roles: agent}
";
    assert_eq!(deeds(yaml, 5), ["cough Ada", "boast Bram", "wait Cleo", "cough Ada", "wait Bram"]);
}

#[test]
fn someone_absent_takes_no_turn_holds_no_role_and_witnesses_nothing() {
    let yaml = "
characters: {Ada: {mind: forces}, Bram: {mind: forces, start: {present: false}}, Cleo: {mind: forces}, Dov: {mind: forces}}
actions: {cheer: {roles: [agent, recipient], do: agent.Energy += 0.1}}
";
    assert_eq!(deeds(yaml, 2), ["cheer Ada Cleo", "cheer Cleo Ada"]);
    assert_near(after(yaml, 1).measure("Bram.Energy").unwrap(), 0.5);
    assert_near(after(yaml, 1).measure("Dov.Energy").unwrap(), 0.57);
}

#[test]
fn an_ending_waits_for_the_reply_and_then_stops_the_story() {
    let scenario = scenario(&format!("opening: Sunday.\nendings: {{done: {{when: happened(ask), text: Fin.}}}}{ASK}"));
    let mut world = World::new(&scenario, 0);
    let mut step = || match world.step(&[]).unwrap() {
        Step::Taken(events) => events.iter().map(deed).collect::<Vec<_>>().join(", "),
        other => format!("{other:?}"),
    };
    assert_eq!([step(), step(), step()], ["opening, ask Ada Cleo", "deflect Cleo Ada, ending", "Ended"]);
    assert_eq!((world.ending(), world.steps()), (Some("done"), 2));
}

#[test]
fn a_cause_is_the_last_event_to_write_what_the_conditions_read() {
    let yaml = "
world: {lit: {start: false}}
actions:
  read: {roles: agent, only: Cleo, when: world.lit}
  light: {roles: agent, do: world.lit = true}
";
    let events = events(yaml, 3);
    assert_eq!((deed(&events[2]), events[2].causes().collect()), ("read Cleo".to_owned(), vec![0]));
}

#[test]
fn pairs_have_starting_values() {
    let yaml = "
relations: {mother: {start: false}, trust: {range: [0, 9]}}
characters: {Ada: {mind: forces, relations: {mother: Cleo, trust: {Bram: 3}}}, Bram: {mind: forces}, Cleo: {mind: forces}}
actions: {hug: {roles: [agent, recipient], when: 'mother(agent, recipient)', text: '<agent> hugs <recipient> <trust(agent, Bram)> times.'}}
";
    assert_eq!(prose(yaml, 3), ["Ada hugs Cleo 3 times."]);
}

#[test]
fn questions_that_could_hang_are_pointed_out() {
    let yaml = "
actions:
  ask: {roles: [agent, recipient], expects: answer}
  answer: {roles: agent, when: step > 5}
  echo: {roles: [agent, recipient], expects: echo}
";
    expect![[r#"
        f:2:45: warning: every one of these replies has a condition, so the question may go unanswered; add a reply that is always possible
        f:4:3: warning: `echo` can never happen: it is a reply, and nothing leads to it
    "#]].assert_eq(&problems(yaml));
    let yaml = "
actions:
  muse: {roles: agent, expects: [anser]}
  ask: {roles: [agent, recipient], pick: {topic: [work]}, expects: answer}
  prod: {roles: [agent, recipient], expects: answer}
  answer: {roles: agent, say: About <topic>.}
";
    expect![[r#"
        f:2:33: error: an action that expects a reply needs a second role, for the one who is asked
        f:2:34: error: no action `anser`; did you mean `answer`?
        f:5:38: error: no role, character or word `topic`; it is a role or pick elsewhere, but not here
    "#]]
    .assert_eq(&problems(yaml));
}
