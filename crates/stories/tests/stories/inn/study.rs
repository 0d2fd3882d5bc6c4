//! Runs of The Inn with a simulated player, for the tests and for the `plot_study` example.

use std::ops::Range;
use std::time::{Duration, Instant};

use unscripted_engine::{Scenario, Setting, Source, World};

pub const PLAYERS: [&str; 4] = ["explorer", "dawdler", "random", "vandal"];
pub const MODES: [&str; 4] = ["watch", "reactive", "predictive", "blind"];
/// The steps from one of the ghost's turns to the next.
pub const ROUND: u32 = 6;

pub struct Outcome {
    pub is_finished: bool,
    pub missed: f64,
    pub late: f64,
    pub obtrusiveness: f64,
    pub directions: f64,
    pub turn_times: Vec<Duration>,
}

pub fn inn(settings: &[String]) -> Scenario {
    let settings: Vec<Setting> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Scenario::check(&Source::new("inn", unscripted_stories::text("inn").unwrap()), &settings).unwrap()
}

/// The settings for a simulated player under a mode.
pub fn trial(player: &str, mode: &str) -> Vec<String> {
    vec![format!("player.policy={player}"), format!("director.mode={mode}")]
}

pub fn outcomes(scenario: &Scenario, seeds: Range<u64>) -> Vec<Outcome> {
    let outcome = |seed| {
        let (mut world, mut turn_times) = (World::new(scenario, seed), Vec::new());
        while world.ending().is_none() {
            let start = Instant::now();
            (0..ROUND).for_each(|_| _ = world.step_or_pass(&[]).unwrap());
            turn_times.push(start.elapsed());
        }
        let [done, missed, late, obtrusiveness, directions] = ["done", "missed", "late", "obtrusiveness", "directions"]
            .map(|name| world.measure(&format!("plot.{name}")).unwrap());
        Outcome { is_finished: done == 1.0, missed, late, obtrusiveness, directions, turn_times }
    };
    seeds.map(outcome).collect()
}

pub fn mean(runs: &[Outcome], read: impl Fn(&Outcome) -> f64) -> f64 {
    runs.iter().map(read).sum::<f64>() / runs.len() as f64
}
