//! "Did it matter?", on stories whose chances can be worked out exactly.

use unscripted_engine::Input;
use unscripted_engine::workbench::asking::{Aim, Done, Weighed, Weighing};

use super::{asker, ending, out_of_order, until};
use crate::{LESSON, play, scenario};

/// With a ticket Ada wins 8 times in 10, and without one twice.
const RAFFLE: &str = "characters: {Ada: {mind: affect}}
world: {ticket: {start: false}, won: {start: false}}
actions:
  hum: {roles: [agent], urge: 1, text: Ada hums.}
  buy: {roles: [agent], when: step == 2, urge: 5, do: world.ticket = true, text: Ada buys a ticket.}
  draw: {roles: [agent], when: step == 5, urge: 9, do: {chance: 'if(world.ticket, 0.8, 0.2)', do: world.won = true}}
endings: {won: {text: End., when: world.won}, lost: {text: End., when: step >= 5}}";

fn weigh(yaml: &str, seed: u64, inputs: &[Input], aim: Aim, tries: u32, top: usize) -> Vec<Weighed> {
    let weighing = asker(yaml, seed, inputs).carry_out(Weighing::new(aim, Some(tries), top));
    assert_eq!((&weighing.fault, weighing.is_finished()), (&None, true));
    weighing.weighed()
}

#[track_caller]
fn assert_chances(all: &[Weighed], step: u32, [with, without]: [f64; 2]) {
    let own = all.iter().find(|own| own.moment.step == step).unwrap();
    assert!((own.with - with).abs() < 0.035 && (own.without - without).abs() < 0.035, "{own:?}");
}

#[test]
fn intervals_cover_the_truth_about_95_times_in_100_and_idle_steps_are_never_named() {
    // With three of five moves kept, the interval has to hold after screening too.
    let covers = (0..400).filter(|&seed| {
        let all = weigh(RAFFLE, seed, &[], ending("won"), 50, 3);
        assert!(all.iter().all(|own| own.moment.action != "hum" || own.with == own.without && !own.is_turning_point));
        // A move that the screening has dropped counts as not covered.
        all.iter().any(|own| own.moment.action == "buy" && (own.interval[0]..=own.interval[1]).contains(&0.6))
    });
    let covers = covers.count();
    println!("covered in {covers} of 400");
    assert!((368..=392).contains(&covers), "{covers}");
}

#[test]
fn the_chances_are_the_true_ones_and_the_largest_difference_comes_first() {
    let seed = (0..).find(|&seed| play(&scenario(RAFFLE), seed, 5, &[]).0.ending() == Some("won")).unwrap();
    let all = weigh(RAFFLE, seed, &[], Aim::default(), 2000, 10);
    assert_eq!(
        Vec::from_iter(all.iter().map(|own| (own.moment.step, own.is_turning_point))),
        [(5, true), (2, true), (1, false), (3, false), (4, false)]
    );
    assert_chances(&all, 2, [0.8, 0.2]);
    assert_chances(&all, 5, [1.0, 0.0]);
    assert_chances(&all, 3, [0.8, 0.8]);
    assert!(all[0].moment.is_last && all[1].instead.as_ref().unwrap().0 == "Lost");
}

#[test]
fn only_those_holders_are_barred_and_the_same_actor_has_the_turn() {
    // Ada would rather ask Bram, who helps 9 times in 10, than Cleo, who helps 3. Nobody else may ask.
    let yaml = "turns: random
attributes: {kind: {range: [0, 1]}}
world: {helped: {start: false}, helper: {kind: character}}
characters: {Ada: {mind: affect}, Bram: {mind: affect, start: {kind: 0.9}}, Cleo: {mind: affect, start: {kind: 0.3}}}
actions:
  ask: {roles: [agent, other], only: Ada, when: step == 1, urge: other.kind, do: world.helper = other}
  help: {roles: [agent], when: step == 2, urge: 1, do: {chance: world.helper.kind, do: world.helped = true}}";
    let seed = (0..).find(|&seed| play(&scenario(yaml), seed, 1, &[]).1.len() == 1).unwrap();
    assert_chances(&weigh(yaml, seed, &[], until("world.helped", 2), 2000, 10), 1, [0.9, 0.3]);
}

#[test]
fn a_planner_finds_another_way_round_a_barred_step() {
    let yaml = "world: {inside: {start: false}, ladder: {start: false}, key: {start: false}}
characters: {Ada: {mind: affect, goals: {enter: {succeed: world.inside, importance: {success: 5}}}}}
actions:
  find_key: {roles: [agent], do: world.key = true}
  unlock: {roles: [agent], when: world.key, do: world.inside = true}
  fetch: {roles: [agent], do: world.ladder = true}
  climb: {roles: [agent], when: world.ladder, do: {chance: 0.9, do: world.inside = true}}";
    let all = weigh(yaml, 0, &[], until("world.inside", 3), 2000, 10);
    assert_eq!(Vec::from_iter(all.iter().map(|own| &*own.moment.action)), ["unlock", "find_key"]);
    // There is time for one climb after the key is found, and for two if it is not looked for.
    assert_chances(&all, 2, [1.0, 0.9]);
    assert_chances(&all, 1, [1.0, 0.99]);
    assert!(weigh(yaml, 0, &[], until("world.inside", 9), 200, 10).iter().all(|own| own.without > 0.95));
}

#[test]
fn a_persons_later_moves_are_replayed_while_they_are_legal_and_otherwise_drawn_by_lot() {
    let yaml = "characters: {Kit: {mind: player}}
world: {armed: {start: false}, fired: {start: false}}
actions:
  arm: {roles: [agent], when: step == 1, do: world.armed = true}
  fire: {roles: [agent], when: [step == 3, world.armed], do: world.fired = true}
  throw: {roles: [agent], when: step == 3, do: world.fired = true}
  wave: {roles: [agent]}";
    let inputs =
        [(1, "arm"), (2, "wave"), (3, "fire")].map(|(step, action)| Input::action(step, action, [("agent", "Kit")]));
    let all = weigh(yaml, 0, &inputs, until("world.fired", 3), 2000, 10);
    assert_chances(&all, 1, [1.0, 0.5]);
    assert_chances(&all, 2, [1.0, 1.0]);
    assert_chances(&all, 3, [1.0, 0.5]);
    assert!(all.iter().all(|own| own.moment.is_own));
}

#[test]
fn a_life_event_is_weighed_apart_from_the_others_of_its_step() {
    let yaml = "title: Pair
turns: calendar
archetypes: {person: {mind: resident}}
world: {well: {start: false}, flag: {start: false}, drunk: {start: false}}
characters: {Ada: {mind: resident}}
actions:
  dig: {roles: [agent], rate: 9999, when: [step == 1, not world.well], do: world.well = true}
  hoist: {roles: [agent], rate: 9999, when: [step == 1, not world.flag], do: world.flag = true}
  drink: {roles: [agent], rate: 9999, when: [step == 2, world.well, not world.drunk], do: world.drunk = true}";
    let all = weigh(yaml, 0, &[], until("world.drunk", 3), 50, 10);
    let named = all.iter().map(|own| (&*own.moment.action, own.is_turning_point));
    assert_eq!(named.collect::<Vec<_>>(), [("dig", true), ("drink", true), ("hoist", false)]);
}

#[test]
fn advice_is_a_move_and_a_reader_of_a_lesson_is_told_only_of_that() {
    let yaml = format!("{LESSON}\nplayer: {{policy: random}}");
    let weighing = asker(&yaml, 1, &[]).carry_out(Weighing::for_reader(Aim::default(), true));
    let all = weighing.weighed();
    assert!(
        !all.is_empty() && all.iter().all(|own| own.moment.advice.is_some() && own.moment.action == "advice"),
        "{:?}",
        weighing.fault
    );
}

#[test]
fn the_answer_does_not_depend_on_the_order_in_which_tasks_come_back() {
    let plan = || Weighing::new(ending("won"), Some(40), 2);
    let alone = asker(RAFFLE, 1, &[]).carry_out(plan());
    let mixed = out_of_order(&mut asker(RAFFLE, 1, &[]), plan(), 7);
    assert_eq!((mixed.weighed(), mixed.curve()), (alone.weighed(), alone.curve()));
}

#[test]
fn a_telling_without_a_move_goes_otherwise_and_a_run_with_no_ending_needs_an_outcome() {
    let seed = (0..).find(|&seed| play(&scenario(RAFFLE), seed, 5, &[]).0.ending() == Some("won")).unwrap();
    let task = Weighing::new(Aim::default(), None, 1).task_without(1);
    let Done::Futures([real, other]) = asker(RAFFLE, seed, &[]).answer(&task) else { panic!() };
    assert_eq!([&*real.lines[0], &*other.lines[0]], ["Ada buys a ticket.", "Ada hums."]);
    assert_eq!([real.ending.unwrap(), other.ending.unwrap()], ["Won", "Lost"]);
    let endless = asker("", 0, &[]).carry_out(Weighing::new(Aim::default(), None, 1));
    assert_eq!(
        endless.fault.unwrap(),
        "this run has no ending by step 150, so there has to be an outcome to ask about"
    );
}
