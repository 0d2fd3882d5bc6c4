//! Does prediction help? The Inn under each mode of the plot director, against each simulated player.
//!
//! `cargo run -p unscripted-stories --example plot_study -- 100` prints the table in `docs/plot.md`. Any further
//! arguments are settings, as for `--set`.

#[path = "../tests/stories/inn/study.rs"]
mod study;

use study::{MODES, Outcome, PLAYERS, inn, mean, outcomes, trial};

fn main() {
    let seeds = std::env::args().nth(1).map_or(100, |seeds| seeds.parse().expect("a number of seeds"));
    let settings: Vec<String> = std::env::args().skip(2).collect();
    println!("| Player | Mode | Finished | Missed | Late | Obtrusiveness | Directions | Turns |");
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    let mut pooled: [Vec<Outcome>; MODES.len()] = Default::default();
    for player in PLAYERS {
        for (mode, all) in MODES.into_iter().zip(&mut pooled) {
            let runs = outcomes(&inn(&[trial(player, mode), settings.clone()].concat()), 0..seeds);
            row(player, mode, &runs);
            all.extend(runs);
        }
    }
    MODES.into_iter().zip(&pooled).for_each(|(mode, runs)| row("all", mode, runs));
    let mut turns: Vec<_> = pooled[2].iter().flat_map(|run| &run.turn_times).collect();
    turns.sort();
    let at = |percent: usize| turns[(turns.len() - 1) * percent / 100];
    println!("\nA `predictive` turn: median {:.1?}, 95th percentile {:.1?}, longest {:.1?}", at(50), at(95), at(100));
}

fn row(player: &str, mode: &str, runs: &[Outcome]) {
    // Each with the half-width of its 95% interval.
    let cell = |read: fn(&Outcome) -> f64| {
        let centre = mean(runs, read);
        let variance = mean(runs, |run| (read(run) - centre).powi(2));
        format!("{centre:.1} ± {:.1}", 1.96 * (variance / (runs.len() - 1).max(1) as f64).sqrt())
    };
    println!(
        "| {player} | `{mode}` | {:.1}% | {} | {} | {} | {:.1} | {:.0} |",
        100.0 * mean(runs, |run| f64::from(run.is_finished)),
        cell(|run| run.missed),
        cell(|run| run.late),
        cell(|run| run.obtrusiveness),
        mean(runs, |run| run.directions),
        mean(runs, |run| run.turn_times.len() as f64),
    );
}
