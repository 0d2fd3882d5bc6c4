//! What began in towns works in any story, and a town takes what other stories have.

use expect_test::expect;
use unscripted_engine::{Input, Step, World};

use crate::{after, deed, deeds, play, problems, prose, scenario};

const TOWN: &str = "
turns: calendar
archetypes:
  person: {mind: resident, given: [Al, Bea, Cy], family: Moss}
  hut: {dwelling: true, capacity: 3}
";

/// Jo shares a home with Bram, unless she is `apart`. He dies in the third step.
fn bereavement(apart: bool) -> String {
    let home = if apart { "other" } else { "hut" };
    format!(
        "{TOWN}characters:
  Jo: {{mind: affect, reactions: [{{action: die, desirability: -8}}], tendencies: [{{action: weep, emotion: distress}}]}}
  Bram: {{mind: resident}}
actions:
  build: {{roles: [hut, other], founding: 1, cast: {{hut: {{new: hut}}, other: {{new: hut}}}}, do: [Bram.home = hut, Jo.home = {home}]}}
  die: {{roles: agent, rate: always, when: [agent == Bram, step == 3], do: agent.present = false}}
  weep: {{roles: agent, text: <agent> weeps.}}"
    )
}

#[test]
fn an_affect_character_in_a_town_sees_a_life_event_and_feels_it() {
    assert_eq!(after(&bereavement(false), 3).measure("distress.Jo"), Ok(8.0));
    let (_, events) = play(&scenario(&bereavement(false)), 0, 4, &[]);
    let [.., death, weeping] = &events[..] else { panic!("{events:?}") };
    assert_eq!((deed(death), weeping.text()), ("die Bram".to_owned(), "Jo weeps."));
    assert_eq!((weeping.causes().collect(), weeping.year()), (vec![death.id()], Some(1)));
}

#[test]
fn she_feels_nothing_if_she_is_somewhere_else() {
    assert_eq!(after(&bereavement(true), 4).measure("distress.Jo"), Ok(0.0));
}

#[test]
fn a_forces_character_in_a_town_holds_a_grudge_against_a_newcomer() {
    let yaml = format!(
        "{TOWN}characters: {{Ada: {{mind: forces, ideals: {{Personal: {{Energy: 0}}}}}}}}
measures: {{grudge: \"hostility(Ada, world.noisy)\"}}
world: {{noisy: {{kind: character}}}}
actions:
  arrive: {{roles: agent, founding: 1, cast: {{agent: {{new: person}}}}, do: world.noisy = agent}}
  drum: {{roles: agent, after: arrive, do: agent.Energy += 0.4}}"
    );
    assert!(after(&yaml, 1).measure("grudge").unwrap() > 0.2);
}

#[test]
fn a_planner_in_a_town_fetches_an_object_and_a_fact_is_taught() {
    let yaml = format!(
        "{TOWN}objects: {{key: {{}}}}
facts: {{secret: {{}}}}
world: {{open: {{start: false}}}}
characters:
  Jo: {{mind: affect, goals: {{enter: {{succeed: world.open, importance: {{success: 5}}}}}}}}
  Bram: {{mind: resident}}
actions:
  take: {{roles: agent, with: {{thing: object}}, do: thing.holder = agent}}
  unlock: {{roles: agent, when: key.holder == agent, do: world.open = true, teaches: secret}}"
    );
    assert_eq!(deeds(&yaml, 2), ["take Jo key", "unlock Jo"]);
    assert_eq!(after(&yaml, 2).measure("knows.Bram.secret"), Ok(1.0));
}

const NEIGHBOURS: &str = "
characters: {Ada: {mind: resident}}
actions:
  arrive: {roles: agent, founding: 1, cast: {agent: {new: person}}}
  wed: {roles: [agent, other], rate: 0, cast: {other: {from: residents}}, refuses: {other: step < 3}, fails: No luck.}
  greet: {roles: [agent, other], expects: nod}
  nod: {roles: [agent, other]}
";

fn newcomer(world: &mut World) -> String {
    world.step_or_pass(&[]).unwrap()[0].roles().next().unwrap().1.to_owned()
}

#[test]
fn an_input_has_any_resident_act_and_the_other_can_refuse_or_answer() {
    let mut world = World::new(&scenario(&format!("{TOWN}{NEIGHBOURS}")), 0);
    let name = newcomer(&mut world);
    let mut act = |step, action| {
        let events = world.step_or_pass(&[Input::action(step, action, [("agent", &*name), ("other", "Ada")])]);
        deed(&events.unwrap()[0])
    };
    assert_eq!(
        [act(2, "wed"), act(3, "wed"), act(4, "greet")],
        ["attempt", "wed", "greet"].map(|what| format!("{what} {name} Ada"))
    );
    assert_eq!(deed(&world.step_or_pass(&[]).unwrap()[0]), format!("nod Ada {name}"));
}

#[test]
fn a_resident_who_was_made_can_be_taken_over_and_given_back() {
    let mut world = World::new(&scenario(&format!("{TOWN}{NEIGHBOURS}")), 0);
    let name = newcomer(&mut world);
    let control = Input::control(2, [(&*name, "person")]);
    assert!(matches!(world.step(std::slice::from_ref(&control)), Ok(Step::Awaiting(who)) if who == name));
    let choices = world.choices(std::slice::from_ref(&control)).unwrap();
    assert_eq!(choices.iter().map(|choice| &*choice.label).collect::<Vec<_>>(), ["Wed (Ada)", "Greet (Ada)"]);
    assert!(
        matches!(world.step(&[control, choices[0].input.clone()]), Ok(Step::Taken(events)) if events[0].text() == "No luck.")
    );
    assert!(
        matches!(world.step(&[Input::control(3, [(&*name, "own")])]), Ok(Step::Taken(events)) if events.is_empty())
    );
}

#[test]
fn an_input_cannot_start_what_only_happens_by_itself() {
    let mut world = World::new(&scenario(&format!("{TOWN}{NEIGHBOURS}")), 0);
    let refusal = world.step(&[Input::action(1, "arrive", [("agent", "Ada")])]).unwrap_err();
    assert_eq!(refusal.reason, "Ada cannot `arrive`: it only ever happens by itself, or after another action");
}

#[test]
fn a_trigger_answers_a_player_in_a_town() {
    let yaml = format!(
        "{TOWN}characters: {{Pat: {{mind: player}}}}\ntriggers: {{bell: {{on: idle, after: 2, text: A bell rings.}}}}"
    );
    assert_eq!(prose(&yaml, 2), ["A bell rings."]);
}

#[test]
fn a_rate_and_a_delay_count_steps_outside_a_town() {
    let yaml = "actions:
  sneeze: {roles: agent, rate: always, when: [agent == Bram, step == 1]}
  bless: {roles: [agent, other], after: sneeze, delay: 2, cast: {other: {was: agent}, agent: {from: here, of: other, best: \"if(agent == Cleo, 1, 0)\"}}}";
    let events = play(&scenario(yaml), 0, 4, &[]).1;
    assert_eq!(
        events.iter().map(|event| (event.step(), deed(event))).collect::<Vec<_>>(),
        [(1, "sneeze Bram".into()), (3, "bless Cleo Bram".into())]
    );
}

#[test]
fn a_move_can_be_cast_from_a_relation_and_set_another_off() {
    let yaml = "relations: {pal: {start: false, mutual: true}}
characters: {Ada: {mind: forces, relations: {pal: Cleo}}, Bram: {mind: forces}, Cleo: {mind: forces}}
actions:
  wink: {roles: [agent, other], urge: 1, cast: {other: {from: pal}}}
  blush: {roles: other, after: wink}";
    assert_eq!(deeds(yaml, 3), ["wink Ada Cleo", "blush Cleo", "wink Cleo Ada", "blush Ada"]);
}

#[test]
fn a_move_can_make_someone_who_is_then_there_to_be_met() {
    let yaml = "archetypes: {waiter: {mind: resident, name: Gus}}
characters: {Ada: {mind: forces}}
actions:
  ring: {roles: [agent, help], urge: 2, once: true, cast: {help: {new: waiter}}, text: <agent> rings for <help>.}
  tip: {roles: [agent, other], urge: 1, when: \"is_a(other, waiter)\", text: <agent> tips <other>.}";
    assert_eq!(prose(yaml, 2), ["Ada rings for Gus.", "Ada tips Gus."]);
}

#[test]
fn behaviours_first_of_and_curves_work_in_any_story() {
    let yaml = "world: {n: {range: [0, 99]}}
curves: {double: {0: 0, 10: 20}}
behaviours: {grow: {first_of: [{when: world.n == 0, do: world.n = 3}, world.n = double(world.n)]}}
actions: {wait: {roles: agent, do: {use: grow}}}";
    assert_eq!(after(yaml, 3).measure("world.n"), Ok(12.0));
}

#[test]
fn what_cannot_be_combined_is_refused_with_the_reason() {
    let town = |more: &str| format!("{TOWN}{more}");
    let cases = [
        town("places: {yard: {}}"),
        town("stage: {table: true}"),
        town("episodes: {}"),
        "calendar: {years: 2}\ntown: {}\nactivities: {}\nscenes: {}\noccupations: {}".to_owned(),
        "archetypes: {guest: {mind: affect}}".to_owned(),
        "happenings: {rain: {text: Rain.}}\nactions: {dry: {roles: agent, after: rain}}".to_owned(),
        "actions: {ask: {roles: [a, b], rate: 1, expects: nod}, nod: {roles: a}}".to_owned(),
        "actions: {wave: {roles: [a, b], quiet: true, cast: {b: {from: here, every: true}}}}".to_owned(),
        "actions: {wave: {roles: [a, b], cast: {a: {from: here}}}}".to_owned(),
    ];
    expect![[r#"
        f:5:1: error: a town has no `places`, as its places are made from `archetypes`, and routines say who is in them
        f:5:1: error: a town has no `stage`, as it is drawn as a map
        f:5:1: error: a town has no `episodes`, as an episode sends everyone else off stage, and whoever leaves a town has left for good
        f:1:1: error: only a town has `calendar`, as other stories count in steps; add `turns: calendar`
        f:2:1: error: only a town has `town`, as its settings are for the town's map, families and routines; add `turns: calendar`
        f:3:1: error: only a town has `activities`, as they decide where a routine takes someone; add `turns: calendar`
        f:4:1: error: only a town has `scenes`, as they are cast from a town's residents; add `turns: calendar`
        f:5:1: error: `occupations` need `archetypes`, whose places offer the jobs
        f:1:28: error: an archetype's mind can only be `resident`, as the others are too costly to give to everyone who is made; give another mind to someone under `characters`
        f:2:38: error: `rain` is no action, and only an action has holders to hand on; give this a `rate`, and `when: happened(rain)`
        f:1:38: error: a question or a reply takes a turn, so it cannot also happen by itself; have the answer follow with `after` and `instead_of`
        f:1:40: error: only an action with a `rate` or an `after` can be `quiet`, as a move has to be told
        f:1:56: error: a turn has one action, so only one with a `rate` or an `after` can take `every`
        f:1:43: error: the first role is for whoever has the turn, so it can only be `from` the residents or an archetype
    "#]].assert_eq(&cases.map(|yaml| problems(&yaml)).concat());
}
