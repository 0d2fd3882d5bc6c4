//! The partial-order planner, on the classic problems and on random ones.

mod brute;
mod worlds;

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::limits::MAX_REPAIRS;
use unscripted_engine::workbench::{PlanGraph, PlanLimit, PlanNode};
use unscripted_engine::{Input, Scenario, World};

use crate::{after, at, deed, deeds, play, scenario};

/// `on` lists the blocks that are on others. The rest are on the table.
fn blocks(names: &[&str], on: &[(&str, &str)], goal: &str) -> String {
    let block = |name: &&str| {
        let below = on.iter().find(|(top, _)| top == name).map(|(_, below)| format!(", relations: {{on: {below}}}"));
        let start = format!("clear: {}, down: {}", on.iter().all(|(_, below)| below != name), below.is_none());
        format!("  {name}: {{mind: player, start: {{{start}}}{}}}\n", below.unwrap_or_default())
    };
    format!(
        "
affect: {{effort: 1000}}
attributes: {{clear: {{start: false}}, down: {{start: false}}}}
relations: {{on: {{start: false}}}}
characters:
  Arm: {{mind: affect, goals: {{tower: {{succeed: \"{goal}\", importance: {{success: 5}}}}}}}}
{}actions:
  stack:
    roles: [agent, block, onto]
    when: [block.clear, block.down, onto.clear]
    do: ['on(block, onto) = true', block.down = false, onto.clear = false]
  unstack:
    roles: [agent, block, from]
    when: [block.clear, 'on(block, from)']
    do: ['on(block, from) = false', block.down = true, from.clear = true]
  move:
    roles: [agent, block, from, onto]
    when: [block.clear, 'on(block, from)', onto.clear]
    do: ['on(block, from) = false', 'on(block, onto) = true', from.clear = true, onto.clear = false]
",
        names.iter().map(block).collect::<String>()
    )
}

/// The first character's plan after one turn of thought, on which they do nothing.
fn first_plan(scenario: &Scenario, seed: u64) -> Option<PlanGraph> {
    at(scenario, seed, 1, &[Input::pass(1)]).mind(0).unwrap().intentions.pop()?.plan
}

#[test]
fn the_sussman_anomaly_is_solved_by_interleaving_its_two_goals() {
    let yaml = blocks(&["A", "B", "C"], &[("C", "A")], "on(A, B) and on(B, C)");
    assert_eq!(deeds(&yaml, 40), ["unstack Arm C A", "stack Arm B C", "stack Arm A B"]);
    let plan = first_plan(&scenario(&yaml), 0).unwrap();
    // No link joins these steps: they are in order only because each would undo what the one before needs.
    assert_eq!(plan.orderings, [[0, 1], [1, 2]]);
    let threats: Vec<_> =
        plan.threats.iter().map(|threat| (threat.step, &*threat.condition, threat.is_resolved)).collect();
    assert!(threats.contains(&(1, "C.clear", true)) && threats.contains(&(2, "B.clear", true)), "{threats:?}");
    assert!(plan.links.iter().any(|link| (link.from, link.to, &*link.condition) == (Some(0), Some(2), "A.clear")));
}

#[test]
fn a_tower_of_four_is_turned_upside_down() {
    let yaml =
        blocks(&["A", "B", "C", "D"], &[("D", "C"), ("C", "B"), ("B", "A")], "on(A, B) and on(B, C) and on(C, D)");
    assert_eq!(deeds(&yaml, 100), ["unstack Arm D C", "move Arm C B D", "move Arm B A C", "stack Arm A B"]);
}

#[test]
fn a_tower_of_four_is_built_from_two_piles() {
    let yaml = blocks(&["A", "B", "C", "D"], &[("C", "A"), ("D", "B")], "on(A, B) and on(B, C) and on(C, D)");
    assert_eq!(deeds(&yaml, 100), ["unstack Arm D B", "move Arm C A D", "stack Arm B C", "stack Arm A B"]);
}

const TEA: &str = "
world: {water: {start: false}, cup: {start: false}, tea: {start: false}}
characters:
  Jo: {mind: affect, goals: {drink: {succeed: world.tea, importance: {success: 5}}}}
  Max: {mind: player}
actions:
  boil: {roles: agent, do: world.water = true}
  fetch: {roles: agent, do: world.cup = true}
  pour: {roles: agent, when: [world.water, world.cup], do: world.tea = true}
  spill: {roles: agent, do: [world.water = false, world.cup = false]}
  lay: {roles: agent, only: Max, do: [world.water = true, world.cup = true]}
";

#[test]
fn steps_that_do_not_bear_on_each_other_are_left_unordered() {
    let plan = first_plan(&scenario(TEA), 0).unwrap();
    assert_eq!(plan.steps.iter().map(|step| step.depth).collect::<Vec<_>>(), [0, 0, 1]);
    assert!(plan.is_finished && plan.orderings.is_empty());
}

#[test]
fn a_plan_that_someone_spoils_is_mended() {
    let inputs = [Input::action(4, "spill", [("agent", "Max")])];
    let spoiled = at(&scenario(TEA), 0, 4, &inputs).mind(0).unwrap().intentions.remove(0).plan.unwrap();
    assert_eq!((spoiled.steps.len(), &*spoiled.steps[0].action, spoiled.open.len()), (1, "pour", 2));
    let (world, events) = play(&scenario(TEA), 0, 20, &inputs);
    assert_eq!((events.len(), events[5].action(), world.measure("world.tea")), (6, "pour", Ok(1.0)));
}

#[test]
fn steps_that_someone_else_has_made_needless_are_dropped() {
    let events = play(&scenario(TEA), 0, 20, &[Input::action(2, "lay", [("agent", "Max")])]).1;
    assert_eq!(events[1..].iter().map(deed).collect::<Vec<_>>(), ["lay Max", "pour Jo"]);
}

#[test]
fn a_number_is_reached_in_several_steps_and_spent_last() {
    let yaml = "
attributes: {coins: {range: [0, 4]}, hat: {start: false}}
characters: {Jo: {mind: affect, goals: {dress: {succeed: [self.hat, self.coins >= 2], importance: {success: 5}}}}}
actions:
  work: {roles: agent, do: agent.coins += 2}
  buy: {roles: agent, when: agent.coins >= 3, do: [agent.coins -= 3, agent.hat = true]}
";
    // A third `work` before the purchase would be lost at the top of the range.
    assert_eq!(deeds(yaml, 20), ["work Jo", "work Jo", "buy Jo", "work Jo"]);
}

#[test]
fn an_impossible_goal_is_given_up_within_the_budget() {
    let yaml = blocks(&["A", "B", "C"], &[], "on(A, B) and on(B, C) and on(C, A)");
    // Each of the four has a turn in a round.
    let steps = 4 * MAX_REPAIRS.div_ceil(1000);
    let run = at(&scenario(&yaml), 0, steps, &[]);
    let mind = run.mind(0).unwrap();
    assert_eq!((mind.intentions.len(), mind.goals[0].given_up, run.events(0..=steps).count()), (0, 1, 0));
    assert!(after(&yaml, steps).measure("disappointment.Arm").unwrap() > 0.0);
    assert_eq!(at(&scenario(&yaml), 0, 1, &[]).mind(0).unwrap().intentions.len(), 1);
}

#[test]
fn the_likelier_plan_is_preferred_to_the_shorter() {
    let yaml = |chance: f64| {
        format!(
            "
world: {{key: {{start: false}}, open: {{start: false}}}}
characters: {{Jo: {{mind: affect, goals: {{enter: {{succeed: world.open, importance: {{success: 5}}}}}}}}}}
actions:
  shove: {{roles: agent, do: {{chance: {chance}, do: world.open = true}}}}
  find: {{roles: agent, do: world.key = true}}
  unlock: {{roles: agent, when: world.key, do: world.open = true}}"
        )
    };
    assert_eq!((deeds(&yaml(0.9), 1), deeds(&yaml(0.5), 1)), (vec!["shove Jo".to_owned()], vec!["find Jo".to_owned()]));
}

#[test]
fn a_plan_that_fails_a_test_gives_way_to_another() {
    let yaml = "
world: {key: {start: false}, open: {start: false}}
characters: {Jo: {mind: affect, goals: {enter: {succeed: world.open, importance: {success: 5}}}}}
actions:
  shove: {roles: agent, provided: mood(agent) > 9, do: world.open = true}
  find: {roles: agent, do: world.key = true}
  unlock: {roles: agent, when: world.key, do: world.open = true}
";
    assert_eq!(deeds(yaml, 5), ["find Jo", "unlock Jo"]);
}

#[test]
fn nobody_goes_round_in_circles_to_a_step_that_has_to_wait() {
    let yaml = "
world: {open: {start: true}, out: {start: false}}
characters: {Jo: {mind: affect, goals: {leave: {succeed: world.out, importance: {success: 5}, rest: 0}}}}
actions:
  shut: {roles: agent, when: world.open, do: world.open = false}
  open: {roles: agent, when: not world.open, do: world.open = true}
  go: {roles: agent, when: world.open, provided: step > 10, do: world.out = true}
";
    assert_eq!((deeds(yaml, 20), after(yaml, 20).measure("acceptance.Jo")), (vec!["go Jo".to_owned()], Ok(1.0)));
}

fn earning(coins: u32, ways: usize) -> String {
    let jobs: String = (0..ways).map(|job| format!("  job{job}: {{roles: agent, do: agent.purse += 1}}\n")).collect();
    format!(
        "
attributes: {{purse: {{range: [0, 100]}}}}
characters: {{Jo: {{mind: affect, goals: {{save: {{succeed: self.purse >= {coins}, importance: {{success: 5}}}}}}}}}}
actions:
{jobs}"
    )
}

#[test]
fn having_several_ways_to_earn_makes_saving_no_harder() {
    for (coins, ways) in [(9, 1), (9, 3), (12, 30)] {
        assert_eq!(deeds(&earning(coins, ways), coins).len(), coins as usize, "{coins} coins in {ways} ways");
        assert_eq!(after(&earning(coins, ways), 40).measure("Jo.purse"), Ok(coins.into()));
    }
}

#[test]
fn an_effect_that_another_hides_is_not_taken_to_have_failed() {
    let yaml =
        earning(4, 1).replace(">= 4", "== 4").replace("agent.purse += 1", "[agent.purse += 3, agent.purse -= 2]");
    assert_eq!(after(&yaml, 4).measure("Jo.purse"), Ok(4.0));
}

const ROOMS: &str = "
places: {hall: {ways: [lobby, yard]}, lobby: {ways: [room]}, yard: {ways: [shed]}, shed: {ways: [room]}, room: {}}
properties: {locked: {start: false}}
attributes: {alive: {start: true}, angry: {start: false}, puff: {range: [0, 9]}}
";
const GO: &str = "go: {roles: agent, with: {to: way}, when: not to.locked, do: agent.place = to}";

/// What is done when Jo, in the hall, has a goal, and Max is in the room two ways off.
fn errand(objects: &str, goal: &str, actions: &[&str], settings: &[Input]) -> Vec<String> {
    let yaml = format!(
        "{ROOMS}objects: {objects}
characters:
  Jo: {{mind: affect, goals: {{goal: {{succeed: [{goal}], importance: {{success: 8}}}}}}}}
  Max: {{mind: affect, start: {{place: room}}}}
actions:
  {}",
        actions.join("\n  ")
    );
    play(&scenario(&yaml), 0, 40, settings).1.iter().map(deed).collect()
}

#[test]
fn an_object_goes_with_whoever_holds_it() {
    let give = "give: {roles: [agent, recipient], with: {thing: object}, when: thing.holder == agent, do: thing.holder = recipient}";
    let take = "take: {roles: agent, with: {thing: object}, when: thing.holder == nobody, do: thing.holder = agent}";
    let drop = "drop: {roles: agent, with: {thing: object}, when: thing.holder == agent, do: thing.holder = nobody}";
    let done =
        |start: &str, goal| errand(&format!("{{ball: {{start: {{{start}}}}}}}"), goal, &[GO, give, take, drop], &[]);
    assert_eq!(done("holder: Jo", "ball.holder == Max"), ["go Jo lobby", "go Jo room", "give Jo Max ball"]);
    assert_eq!(
        done("place: shed", "ball.holder == Max"),
        ["go Jo yard", "go Jo shed", "take Jo ball", "go Jo room", "give Jo Max ball"]
    );
    assert_eq!(
        done("place: hall", "ball.place == yard, self.place == hall"),
        ["take Jo ball", "go Jo yard", "drop Jo ball", "go Jo hall"]
    );
}

#[test]
fn a_walk_is_planned_for_every_way_along_it() {
    let goal = "self.place == room";
    let lock = |place: &&str| format!(r#"{{"step": 1, "set": {{"{place}.locked": true}}}}"#);
    let locked = |places: &[&str]| {
        places.iter().map(|place| serde_json::from_str(&lock(place)).unwrap()).collect::<Vec<Input>>()
    };
    assert_eq!(errand("{}", goal, &[GO], &locked(&["lobby"])), ["go Jo yard", "go Jo shed", "go Jo room"]);
    let unlock = "unlock: {roles: agent, with: {door: way}, do: door.locked = false}";
    assert_eq!(errand("{}", goal, &[GO, unlock], &locked(&["room"])), ["go Jo lobby", "unlock Jo room", "go Jo room"]);
    let trudge = "go: {roles: agent, with: {to: way}, when: agent.puff >= 1, do: [agent.place = to, agent.puff -= 1]}";
    let rest = "rest: {roles: agent, when: agent.place == hall, do: agent.puff += 1}";
    assert_eq!(errand("{}", goal, &[trudge, rest], &[]), ["rest Jo", "rest Jo", "go Jo lobby", "go Jo room"]);
}

#[test]
fn someone_who_is_counted_on_is_trusted_to_walk_there() {
    let yaml = format!(
        "{ROOMS}characters:
  Iago:
    mind: affect
    goals: {{ruin: {{succeed: not Des.alive, importance: {{success: 8}}}}}}
    counts_on: [{{action: kill, by: Oth, chance: 0.8}}]
  Oth: {{mind: affect, goals: {{kill: {{when: self.angry, succeed: not Des.alive, importance: {{success: 8}}}}}}}}
  Des: {{mind: affect, start: {{place: lobby}}}}
actions:
  {GO}
  lie: {{roles: [agent, recipient], only: Iago, do: recipient.angry = true}}
  kill: {{roles: [agent, recipient], only: Oth, when: agent.angry, do: recipient.alive = false}}"
    );
    assert_eq!(deeds(&yaml, 30), ["lie Iago Oth", "go Oth lobby", "kill Oth Des"]);
}

#[test]
fn a_plan_found_forwards_counts_its_chances_and_keeps_only_the_orderings_that_matter() {
    let yaml = earning(9, 3)
        .replace("succeed: self.purse >= 9", "succeed: self.hat")
        .replace("attributes: {", "attributes: {hat: {start: false}, ")
        + "  haggle: {roles: agent, when: agent.purse >= 9, do: {chance: 0.5, do: agent.hat = true}}";
    let plan = first_plan(&scenario(&yaml), 0).unwrap();
    assert_eq!(plan.steps.iter().map(|step| step.depth).collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    assert_eq!((plan.is_finished, plan.probability, plan.links.len()), (true, 0.5, 10));
}

#[test]
fn a_goal_that_is_given_up_at_a_limit_says_which() {
    let limit = |yaml: &str| {
        let goal = at(&scenario(yaml), 0, MAX_REPAIRS / 200, &[]).mind(0).unwrap().goals.remove(0);
        assert!(goal.given_up > 0);
        goal.limit
    };
    assert_eq!(limit(&earning(13, 3)), Some(PlanLimit::Steps));
    assert_eq!(limit(&(earning(13, 1) + "affect: {coping: false}")), Some(PlanLimit::Steps));
    assert_eq!(limit(&earning(13, 1).replace("[0, 100]", "[0, 5]")), None);
    // Every switch bears on the goal, and nothing shows early that all of them are too many.
    let each = |text: &str| (0..30).map(|at| text.replace('#', &at.to_string())).collect::<Vec<_>>().join(", ");
    let yaml = format!(
        "
world: {{{}}}
characters: {{Jo: {{mind: affect, goals: {{all: {{succeed: [{}], importance: {{success: 5}}}}}}}}}}
actions: {{{}}}",
        each("s#: {start: false}"),
        each("world.s#"),
        each("flip#: {roles: agent, do: world.s# = true}")
    );
    assert_eq!(limit(&yaml), Some(PlanLimit::Work));
}

const STATE: [&str; 7] = ["world.p", "world.q", "world.r", "world.n", "world.m", "Max.x", "Kim.x"];

/// A condition or an effect, perhaps about the second role.
fn random_term(rng: &mut ChaCha8Rng, is_effect: bool, has_other: bool) -> String {
    let state = if has_other && rng.random_bool(0.4) { "other.x" } else { STATE.choose(rng).unwrap() };
    match (state, is_effect) {
        ("world.n", true) => format!("{state} {}", ["+= 1", "+= 2", "-= 1", "= 0", "= 2"].choose(rng).unwrap()),
        ("world.m", true) => format!("{state} = {}", rng.random_range(0..3)),
        ("world.n" | "world.m", false) => {
            format!("{state} {} {}", ["==", "!=", ">=", "<"].choose(rng).unwrap(), rng.random_range(1..3))
        }
        _ => format!("{state} {} {}", if is_effect { "=" } else { "==" }, rng.random_bool(0.65)),
    }
}

/// A world in which Jo has a goal, and the same with no mind in it.
fn random_world(rng: &mut ChaCha8Rng) -> (String, String) {
    let mut terms = |counts: std::ops::RangeInclusive<u32>, is_effect, has_other| {
        (0..rng.random_range(counts)).map(|_| random_term(rng, is_effect, has_other)).collect::<Vec<_>>()
    };
    let mut actions = String::new();
    for (number, roles) in
        ["agent", "agent", "agent", "agent", "agent", "agent, other", "agent, other"].iter().enumerate()
    {
        let [when, effects] =
            [(0..=2, false), (1..=3, true)].map(|(counts, is_effect)| terms(counts, is_effect, number > 4).join(", "));
        actions += &format!("  a{number}: {{roles: [{roles}], when: [{when}], do: [{effects}]}}\n");
    }
    let goal = terms(2..=4, false, false).join(" and ");
    let file = |jo: &str| {
        format!(
            "
affect: {{coping: false, effort: {MAX_REPAIRS}}}
attributes: {{x: {{start: false}}}}
world: {{p: {{start: false}}, q: {{start: false}}, r: {{start: true}}, n: {{range: [0, 3]}}, m: {{range: [0, 2]}}}}
measures: {{goal: {goal}}}
characters: {{Jo: {jo}, Max: {{mind: player}}, Kim: {{mind: player}}}}
actions:
{actions}"
        )
    };
    (
        file(&format!("{{mind: affect, goals: {{goal: {{succeed: {goal}, importance: {{success: 5}}}}}}}}")),
        file("{mind: player}"),
    )
}

fn done(world: &World, action: &str, other: Option<&str>) -> Option<World> {
    let mut world = world.clone();
    let roles = [("agent", "Jo")].into_iter().chain(other.map(|other| ("other", other)));
    world.step_or_pass(&[Input::action(world.steps() + 1, action, roles)]).ok().map(|_| world)
}

/// The length of the shortest plan, if there is one of up to four steps.
fn brute_force(start: &World) -> Option<usize> {
    let (mut worlds, mut seen) = (vec![start.clone()], BTreeSet::new());
    for length in 0..=4 {
        if worlds.iter().any(|world| world.measure("goal") == Ok(1.0)) {
            return Some(length);
        }
        let moves =
            (0..7).flat_map(|number| [None, Some("Max"), Some("Kim")].map(|other| (format!("a{number}"), other)));
        worlds = moves
            .flat_map(|(action, other)| worlds.iter().filter_map(move |world| done(world, &action, other)))
            .collect();
        worlds.retain(|world| seen.insert(STATE.map(|path| world.measure(path).unwrap() as i32)));
    }
    None
}

/// Does the rest of a plan in every order that it allows, and gives how many there are.
fn orders(plan: &PlanGraph, world: &World, taken: &[usize]) -> Option<usize> {
    if taken.len() == plan.steps.len() {
        return (world.measure("goal") == Ok(1.0)).then_some(1);
    }
    let links = plan.links.iter().filter_map(|link| Some([link.from?, link.to?]));
    let edges: Vec<[usize; 2]> = links.chain(plan.orderings.iter().copied()).collect();
    let is_due = |step: &usize| {
        !taken.contains(step) && edges.iter().all(|[before, after]| after != step || taken.contains(before))
    };
    let each = (0..plan.steps.len()).filter(is_due).map(|step| {
        let PlanNode { action, holders, .. } = &plan.steps[step];
        let other = holders.get(1).map(|holder| ["Jo", "Max", "Kim"][holder.unwrap()]);
        orders(plan, &done(world, action, other)?, &[taken, &[step]].concat())
    });
    each.sum()
}

#[test]
fn plans_are_sound_in_every_order_and_found_whenever_brute_force_finds_one() {
    let (mut long, mut partial) = (0, 0);
    for seed in 0..1500 {
        let (yaml, mindless) = random_world(&mut ChaCha8Rng::seed_from_u64(seed));
        let (planning, start) = (scenario(&yaml), World::new(&scenario(&mindless), 0).without_text());
        let shortest = brute_force(&start);
        // Searching in vain is slow, so only some of the worlds with no short plan are tried.
        if shortest == Some(0) || shortest.is_none() && seed % 10 > 0 {
            continue;
        }
        let Some(plan) = first_plan(&planning, seed).filter(|plan| plan.is_finished) else {
            assert_eq!(shortest, None, "no plan for seed {seed}:{yaml}");
            continue;
        };
        let count = orders(&plan, &start, &[]).unwrap_or_else(|| panic!("unsound for seed {seed}:{yaml}{plan:#?}"));
        assert!(count > 0);
        assert_eq!(
            play(&planning, seed, 3 * plan.steps.len() as u32, &[]).0.measure("goal"),
            Ok(1.0),
            "seed {seed}:{yaml}"
        );
        long += usize::from(shortest >= Some(3));
        partial += usize::from(count > 1);
    }
    assert!(long >= 50 && partial >= 50, "only {long} long plans and {partial} with a choice of order");
}
