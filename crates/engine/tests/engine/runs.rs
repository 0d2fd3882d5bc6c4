//! Rewinding, "why?" and "what if?".

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unscripted_engine::workbench::{Manner, Run};
use unscripted_engine::{Input, Scenario};

use crate::{check, play, scenario};

fn table() -> Scenario {
    check(&include_str!("../conformance/forces/table.yaml").replace("round_robin", "random")).unwrap()
}

fn seek(run: &mut Run, step: u32) {
    while !run.approach(step).unwrap() {}
}

fn story(run: &Run) -> Vec<String> {
    run.lines(0..=run.frontier()).into_iter().map(|line| line.prose).collect()
}

#[test]
fn wherever_the_cursor_goes_the_state_is_that_of_a_straight_run() {
    let (scenario, mut rng) = (table(), ChaCha8Rng::seed_from_u64(1));
    let mut run = Run::new(&scenario, 5, Vec::new());
    for _ in 0..60 {
        let step = rng.random_range(0..200);
        if rng.random_bool(0.3) {
            run.give(Input::set(step + 1, "forces.witness", rng.random()), rng.random());
        }
        seek(&mut run, step);
        let (world, _) = play(&scenario, 5, step, run.inputs());
        assert_eq!(run.snapshot().people[0].conflict, world.measure("conflict.Ada").unwrap());
        assert_eq!(run.why().map(|why| why.step), (step > 0).then_some(step));
    }
    let straight = play(&scenario, 5, run.frontier(), run.inputs()).1;
    assert_eq!(story(&run), straight.iter().map(|event| event.text()).collect::<Vec<_>>());
}

#[test]
fn the_option_that_was_taken_is_the_best_and_its_parts_add_up() {
    let mut run = Run::new(&table(), 2, Vec::new());
    let mut memories = 0;
    for step in 1..=120 {
        seek(&mut run, step);
        let why = run.why().unwrap();
        let totals: Vec<f64> = why.alternatives.iter().map(|option| option.scores.iter().sum()).collect();
        assert!(totals.windows(2).all(|pair| pair[0] >= pair[1] - 1e-8));
        if why.manner != Manner::Chosen {
            assert!(why.manner == Manner::Declined && totals[0] < 0.0);
            continue;
        }
        assert!(why.alternatives[0].is_taken);
        let parts = why.pulls.iter().map(|pull| pull.score).chain(why.ties.iter().map(|tie| tie.score));
        assert!((parts.sum::<f64>() - totals[0]).abs() < 1e-9);
        for tie in &why.ties {
            assert!(tie.memories.iter().all(|memory| memory.actor == tie.holder && memory.step < step));
            memories += tie.memories.len();
        }
    }
    assert!(memories > 50);
}

#[test]
fn any_alternative_can_be_taken_and_leaves_the_past_alone() {
    let mut run = Run::new(&table(), 2, Vec::new());
    seek(&mut run, 60);
    seek(&mut run, 30);
    let before = story(&run);
    for alternative in &run.why().unwrap().alternatives[1..] {
        let mut fork = run.clone();
        fork.give(alternative.input.clone(), true);
        seek(&mut fork, 30);
        let why = fork.why().unwrap();
        assert_eq!(why.manner, Manner::Imposed);
        assert_eq!(why.alternatives.iter().find(|option| option.is_taken).unwrap().label, alternative.label);
        assert_eq!(fork.lines(0..=29), run.lines(0..=29));
    }
    assert_eq!(story(&run), before);
}

#[test]
fn a_pairs_history_matches_their_hostility_at_each_step() {
    let (scenario, inputs) = (table(), vec![Input::set(20, "forces.friction", 0.3)]);
    let mut run = Run::new(&scenario, 9, inputs.clone());
    seek(&mut run, 50);
    let history = run.pair_history([0, 1], 0..=50, 600, 30).unwrap();
    for step in 0..=50 {
        let world = play(&scenario, 9, step, &inputs).0;
        for ((_, curve), measure) in history.curves.series.iter().zip(["hostility.Ada.Bram", "hostility.Bram.Ada"]) {
            assert!((f64::from(curve[step as usize]) - world.measure(measure).unwrap()).abs() < 1e-4);
        }
    }
    assert!(!history.turnings.is_empty());
    assert!(history.turnings.iter().all(|turning| turning.line.holders[0] == 1 - turning.whose));
}

#[test]
fn a_long_run_is_thinned_for_a_chart() {
    let mut run =
        Run::new(&scenario("characters: {Ada: {mind: forces, ideals: {Personal: {Energy: 1}}}}"), 0, Vec::new());
    seek(&mut run, 999);
    let curves = run.conflicts(0..=5000, 100);
    assert_eq!((curves.stride, &curves.series[0].1), (10, &vec![0.5; 100]));
}

#[test]
fn a_memory_about_someone_uses_their_pronoun() {
    let yaml = "
characters:
  Ada: {mind: forces, pronouns: she, ideals: {Personal: {Energy: 0}}}
  Bram: {mind: forces, pronouns: he, ideals: {Personal: {Energy: 0}}}
actions:
  sit: {roles: [agent, recipient], only: Ada, urge: 1, do: recipient.Energy += 0.3, recalled: took <recipient>'s seat and hushed <recipient>}
  prod: {roles: [agent, recipient], do: recipient.Energy += 0.1}
";
    let mut run = Run::new(&scenario(yaml), 0, Vec::new());
    seek(&mut run, 2);
    assert_eq!(run.why().unwrap().ties[0].memories[0].phrase.as_deref(), Some("took his seat and hushed him"));
}
