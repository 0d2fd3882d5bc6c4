//! The Inn: that it can be solved, that the director keeps it on time, and that its hand stays hidden.

mod hidden;
mod sleuth;
mod study;

use std::collections::BTreeSet;

use study::{MODES, PLAYERS, inn, mean, outcomes, trial};
use unscripted_engine::Scenario;
use unscripted_engine::workbench::{Run, Standing};

/// The labels of the ghost's moves in a win on seed 0. `Wait` stands for a pass.
const WINNING_LINE: &str = include_str!("solution.txt");

fn played_by(player: &str, mode: &str) -> Scenario {
    inn(&trial(player, mode))
}

/// Goes on to the ghost's next turn, or to the ending.
fn settle(run: &mut Run) {
    while !run.approach(Scenario::PATIENCE).unwrap() {}
}

fn choose(run: &mut Run, label: &str) {
    let moves = run.sight().unwrap().moves;
    let input = match moves.iter().find(|deed| deed.label == label) {
        Some(deed) => deed.input.clone(),
        None if label == "Wait" => unscripted_engine::Input::pass(run.step() + 1),
        None => panic!("no `{label}` among {:?}", moves.iter().map(|deed| &deed.label).collect::<Vec<_>>()),
    };
    run.give(input, false);
    settle(run);
}

#[test]
fn it_has_the_size_of_a_whole_mystery_and_no_warnings() {
    let scenario = inn(&[]);
    assert_eq!(scenario.warnings(), []);
    let run = Run::new(&scenario, 0, Vec::new());
    let (sight, points) = (run.sight().unwrap(), run.plot().unwrap().points);
    assert!(sight.rooms.len() >= 8 && run.cast().members.len() >= 6 && points.len() >= 12);
    assert!(points.iter().any(|point| point.lane > 0), "some points are in parallel");
    let moves: Vec<_> = sight.moves.iter().map(|deed| (&*deed.label, deed.place, deed.thing, deed.goes)).collect();
    let expected = [
        ("Go to the upstairs passage", Some(1), None, true),
        ("Examine the brandy glass", None, Some(0), false),
        ("Listen to the upstairs passage", Some(1), None, false),
        ("Chill the room", None, None, false),
        ("Carry the brandy glass", None, Some(0), false),
        ("Destroy the brandy glass", None, Some(0), false),
    ];
    assert_eq!(moves, expected);
}

#[test]
fn a_winning_line_solves_the_mystery() {
    let mut run = Run::new(&inn(&[]), 0, Vec::new());
    WINNING_LINE.lines().for_each(|label| choose(&mut run, label));
    assert_eq!(run.snapshot().ending.as_deref(), Some("At rest"));
    assert!(run.sight().unwrap().notebook.iter().any(|note| note.text.starts_with("Dr Crane killed you")));
    assert!(run.plot().unwrap().points.iter().all(|point| matches!(point.standing, Standing::Done { .. })));
}

#[test]
fn a_player_who_keeps_pace_is_left_alone() {
    let scenario = inn(&[]);
    for seed in 0..10 {
        let (run, line) = sleuth::solve(&scenario, seed);
        println!("seed {seed}: {}", line.join(", "));
        assert_eq!((run.interventions(), run.plot().unwrap().done), (vec![], 1.0), "seed {seed}");
    }
}

#[test]
fn only_a_player_who_finds_most_of_the_clues_is_at_rest() {
    // The winning line as far as its first, second and third clue, and then nothing but waiting.
    for (moves, seed, ending) in
        [(0, 7, "Solved without you"), (1, 0, "Solved without you"), (4, 0, "Solved without you"), (7, 0, "At rest")]
    {
        let mut run = Run::new(&inn(&[]), seed, Vec::new());
        let mut line = WINNING_LINE.lines().take(moves);
        while !run.is_complete() {
            choose(&mut run, line.next().unwrap_or("Wait"));
        }
        assert_eq!(run.snapshot().ending.as_deref(), Some(ending), "after {moves} moves");
    }
}

#[test]
fn who_finds_the_body_and_where_the_scenes_happen_depend_on_play() {
    let mut seen = BTreeSet::new();
    for (seed, player) in (0..12).zip(PLAYERS.iter().cycle()) {
        let mut run = Run::new(&played_by(player, "reactive"), seed, Vec::new());
        settle(&mut run);
        seen.extend(run.plot().unwrap().variables);
    }
    for (variable, least) in [("Finder", 3), ("Room", 3), ("Corner", 3), ("Lair", 3)] {
        assert!(seen.iter().filter(|(name, _)| name == variable).count() >= least, "{variable} in {seen:?}");
    }
}

/// A sample of the study that the `plot_study` example runs in full.
#[test]
fn directed_runs_finish_and_prediction_halves_the_misses() {
    let [watch, reactive, predictive] = [MODES[0], MODES[1], MODES[2]]
        .map(|mode| PLAYERS.iter().flat_map(|player| outcomes(&played_by(player, mode), 0..5)).collect::<Vec<_>>());
    let finished = |runs: &[study::Outcome]| mean(runs, |run| f64::from(run.is_finished));
    assert!(finished(&reactive) >= 0.95 && finished(&predictive) >= 0.95 && finished(&watch) < 0.5);
    assert!(mean(&predictive, |run| run.missed) <= mean(&reactive, |run| run.missed) / 2.0);
    assert!(mean(&predictive, |run| run.late) < mean(&reactive, |run| run.late));
    assert!(watch.iter().all(|run| run.obtrusiveness == 0.0 && run.directions == 0.0 && run.turn_times.len() <= 200));
}
