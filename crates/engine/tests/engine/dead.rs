//! The checker's warnings of what can never come about.

use expect_test::expect;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{play, problems, scenario};

const STATE: &str = "world: {open: {start: false}, lit: {start: false}}
attributes: {has_key: {start: false}, purse: {range: [0, 100], start: 20}}
";

fn warnings(yaml: &str) -> String {
    problems(&format!("{STATE}{}", yaml.trim_start_matches('\n')))
}

#[test]
fn a_condition_that_nothing_can_make_true_is_warned_of_where_it_is_written() {
    let yaml = "
actions:
  unlock: {roles: [agent], when: [step > 2, agent.has_key], do: world.open = true}
  rob: {roles: [agent, other], when: other.has_key}
  spend: {roles: [agent], do: agent.purse -= 5}
  boast: {roles: [agent], provided: agent.purse >= 50}
  beg: {roles: [agent], when: agent.purse < 5}
endings:
  free: {when: world.open, text: End.}
  robbed: {when: happened(rob), text: End.}
  poor: {when: happened(beg), text: End.}";
    expect![[r#"
        f:4:45: warning: `unlock` can never happen, as nothing in the story can make `agent.has_key` hold; add an effect that does, unless an input is meant to set it
        f:5:38: warning: `rob` can never happen, as nothing in the story can make `other.has_key` hold; add an effect that does, unless an input is meant to set it
        f:7:37: warning: `boast` can never happen, as nothing in the story can make `agent.purse >= 50` hold; add an effect that does, unless an input is meant to set it
        f:10:16: warning: the ending `free` can never come, as nothing in the story can make `world.open` hold; whatever would do so can never happen either, and `unscripted why-not` follows that back
        f:11:18: warning: the ending `robbed` can never come, as nothing in the story can make `happened(rob)` hold; whatever would do so can never happen either, and `unscripted why-not` follows that back
    "#]].assert_eq(&warnings(yaml));
}

#[test]
fn a_condition_is_judged_for_those_who_can_do_the_action() {
    let yaml = "
actions:
  take: {roles: [agent], only: Ada, do: agent.has_key = true}
  unlock: {roles: [agent], only: Bram, when: agent.has_key}
  jingle: {roles: [agent], when: agent.has_key}";
    expect![[r#"
        f:5:46: warning: `unlock` can never happen, as nothing in the story can make `agent.has_key` hold; add an effect that does, unless an input is meant to set it
    "#]].assert_eq(&warnings(yaml));
}

#[test]
fn a_comparison_outside_its_range_is_warned_of_once() {
    let yaml = "
actions:
  earn: {roles: [agent], when: [agent.purse >= 0, agent.purse < 200], do: agent.purse += 1}
  boast: {roles: [agent], when: agent.purse > 200}
  fill: {roles: [agent], when: agent.purse >= 100, urge: 'if(100 < agent.purse, 1, 0)'}
  glow: {roles: [agent], when: agent.Energy == 2}";
    expect![[r#"
        f:4:51: warning: `purse` stays between 0 and 100, so this comparison with 200 is always true; change the number, or the `range`
        f:5:33: warning: `purse` stays between 0 and 100, so this comparison with 200 is never true; change the number, or the `range`
        f:6:58: warning: `purse` stays between 0 and 100, so this comparison with 100 is never true; change the number, or the `range`
        f:7:32: warning: `Energy` stays between 0 and 1, so this comparison with 2 is never true; change the number, or the `range`
    "#]].assert_eq(&warnings(yaml));
}

#[test]
fn a_goal_that_no_action_serves_is_warned_of() {
    let yaml = "
characters:
  Ada:
    mind: affect
    goals:
      leave: {succeed: [self.has_key, world.open], importance: {success: 5}}
      see: {succeed: world.lit, importance: {success: 5}}
      read: {succeed: [self.has_key, world.lit], importance: {success: 5}}
      keep: {protect: self.purse > 10, importance: {failure: 5}}
places: {hall: {}}
actions: {take: {roles: [agent], do: agent.has_key = true}}
episodes: {dawn: {place: hall, cast: [Ada], do: world.lit = true}}
endings: {home: {when: false, text: End.}}";
    expect![[r#"
        f:7:39: warning: the goal `leave` can never be reached, as nothing in the story can make `world.open` hold; add an effect that does, unless an input is meant to set it
        f:8:22: warning: no action serves the goal `see`, so no plan can be made for it; add an action whose effect brings this about
    "#]].assert_eq(&warnings(yaml));
}

#[test]
fn what_is_turned_off_on_purpose_gets_no_warning_and_nor_does_what_depends_on_it() {
    let off = "
actions:
  light: {roles: [agent], when: false, do: world.lit = true}
  read: {roles: [agent], when: world.lit}
endings: {other: {when: false, text: End.}}";
    let switched = "
lesson: {switches: {rough: {tags: [rough], on: false}}}
actions:
  shove: {roles: [agent], tags: [rough], do: world.open = true}
  grab: {roles: [agent], when: lesson.rough and step > 1, do: agent.has_key = true}
  note: {roles: [agent], do: world.lit = lesson.rough}
  leave: {roles: [agent], when: [world.open, agent.has_key, world.lit, happened(shove)]}";
    assert_eq!([warnings(off), warnings(switched)], ["", ""]);
}

#[test]
fn nothing_that_is_warned_of_ever_happens() {
    let conditions = [
        "world.open",
        "not world.lit",
        "world.lit and a.has_key",
        "b.has_key or world.open",
        "a.purse > 30",
        "b.purse <= 10",
        "a.purse == 25",
        "Ada.purse != 20",
        "a.purse > b.purse",
        "happened(a0)",
        "times(a1) > 1",
        "not happened(a2)",
        "a == Bram",
        "trust(a, b) > 1",
        "trust(b, a) < 0",
        "a.Energy > 0.6",
    ];
    let effects = [
        "world.open = true",
        "world.lit = not world.lit",
        "world.open = world.lit",
        "a.has_key = true",
        "Cleo.has_key = true",
        "a.purse += 5",
        "b.purse -= 5",
        "a.purse = 50",
        "a.purse = b.purse + 5",
        "a.purse *= 2",
        "b.purse += -5",
        "trust(a, b) += 1",
        "trust(a, b) = -1",
        "b.Energy += 0.2",
        "{when: world.open, do: b.has_key = true}",
    ];
    let (mut warned, mut done) = (0, 0);
    for seed in 0..300 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut some = |all: &[&str]| {
            let count = rng.random_range(1..3);
            let quoted = |one: &&str| if one.starts_with('{') { one.to_string() } else { format!("'{one}'") };
            all.sample(&mut rng, count).map(quoted).collect::<Vec<_>>().join(", ")
        };
        let action = |at| {
            format!(
                "  a{at}: {{roles: [a, b], when: [{}], do: [{}], urge: 9 - times(a{at}) / 9}}\n",
                some(&conditions),
                some(&effects)
            )
        };
        let actions: String = (0..6).map(action).collect();
        let yaml = format!("{STATE}relations: {{trust: {{range: [-5, 5]}}}}\nactions:\n{actions}");
        let story = scenario(&yaml);
        let events = play(&story, seed, 40, &[]).1;
        for name in (0..6).map(|at| format!("a{at}")) {
            let is_warned =
                story.warnings().iter().any(|own| own.to_string().contains(&format!("`{name}` can never happen")));
            let is_done = events.iter().any(|event| event.action() == name);
            assert!(!(is_warned && is_done), "{name} in\n{yaml}");
            (warned, done) = (warned + u32::from(is_warned), done + u32::from(is_done));
        }
    }
    assert!(warned > 200 && done > 200, "{warned} and {done}");
}
