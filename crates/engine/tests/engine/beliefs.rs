//! What an `affect` mind believes of the world, and of what others will do.

use unscripted_engine::Input;

use crate::affect::thought;
use crate::{after, at, deed, deeds, play, scenario};

const CAKE: &str = "
places: {kitchen: {}, garden: {}}
world: {cake: {start: true}, fed: {start: false}}
characters:
  Max: {mind: affect, reactions: [{action: eat, failed: true, desirability: 3}]}
  Jo:
    mind: affect
    start: {place: garden}
    reactions: [{action: steal, praiseworthiness: -5}]
    goals: {lunch: {succeed: world.fed, importance: {success: 5}}}
actions:
  steal: {roles: agent, only: Max, once: true, urge: 1, do: world.cake = false}
  own_up: {roles: [agent, recipient], tells: world.cake}
  go_in: {roles: agent, do: agent.place = kitchen}
  eat: {roles: agent, when: [agent.place == kitchen, world.cake], do: world.fed = true, fails: The tin is empty.}
  bake: {roles: agent, when: agent.place == kitchen, do: world.cake = true}
";

#[test]
fn a_plan_made_from_a_stale_belief_ends_in_an_attempt_that_others_see() {
    let (world, events) = play(&scenario(CAKE), 0, 10, &[]);
    assert_eq!(
        events.iter().map(deed).collect::<Vec<_>>(),
        ["steal Max", "go_in Jo", "attempt Jo", "bake Jo", "eat Jo"]
    );
    assert_eq!((events[2].text(), world.measure("reproach.Jo")), ("The tin is empty.", Ok(0.0)));
    assert!(world.measure("joy.Max").unwrap() > 0.0);
    assert_eq!(at(&scenario(CAKE), 0, 2, &[]).mind(1).unwrap().mistaken, ["world.cake"]);
    assert_eq!(at(&scenario(CAKE), 0, 4, &[]).why().unwrap().unmet, ["world.cake"]);
}

#[test]
fn telling_puts_a_belief_right_but_only_face_to_face() {
    let own_up = |step| Input::action(step, "own_up", [("agent", "Max"), ("recipient", "Jo")]);
    let events = play(&scenario(CAKE), 0, 10, &[own_up(3)]).1;
    assert_eq!(events[2..].iter().map(deed).collect::<Vec<_>>(), ["own_up Max Jo", "bake Jo", "eat Jo"]);
    assert_eq!(
        after(CAKE, 0).step_or_pass(&[own_up(1)]).unwrap_err().reason,
        "Max cannot `own_up`: Jo is in another place"
    );
}

#[test]
fn a_plan_can_count_on_a_reply_and_learns_whom_to_ask() {
    let yaml = "
world: {helped: {start: false}}
characters:
  Jo:
    mind: affect
    goals: {help: {succeed: world.helped, importance: {success: 5}}}
    counts_on: [{action: agree, by: Max, chance: 0.8}, {action: agree, by: Kim, chance: 0.6}]
  Max: {mind: affect}
  Kim: {mind: affect}
actions:
  ask: {roles: [agent, recipient], expects: [agree, refuse]}
  agree: {roles: [agent, recipient], urge: 'if(agent == Kim, 1, -1)', do: world.helped = true}
  refuse: {roles: [agent, recipient]}
";
    assert_eq!(deeds(yaml, 20), ["ask Jo Max", "refuse Max Jo", "ask Jo Kim", "agree Kim Jo"]);
}

#[test]
fn waiting_for_someone_who_never_acts_ends_in_giving_up() {
    let yaml = "
world: {called: {start: false}, helped: {start: false}}
characters:
  Jo:
    mind: affect
    goals: {help: {succeed: world.helped, importance: {success: 5}, rest: 100}}
    counts_on: [{action: step_in, chance: 0.5}]
  Max: {mind: affect}
actions:
  call: {roles: agent, do: world.called = true}
  step_in: {roles: agent, only: Max, when: world.called, do: world.helped = true}
";
    let plan = thought(yaml).intentions.remove(0).plan.unwrap();
    assert_eq!(plan.steps.iter().map(|step| step.counted_on).collect::<Vec<_>>(), [None, Some(0.5)]);
    assert_eq!((deeds(yaml, 40), after(yaml, 40).measure("acceptance.Jo")), (vec!["call Jo".to_owned()], Ok(1.0)));
}
