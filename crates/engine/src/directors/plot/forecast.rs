//! Imagining what a model of the player would do, to see whether the windows will be met.

use serde::{Deserialize, Serialize};
use serde_with::As;
use unscripted_format::limits::MAX_FORECAST_TURNS;
use unscripted_reports::Refusal;

use crate::directors::story::Story;
use crate::model::{AsId, Controller, Plot, PointId};
use crate::state::Budget;

/// How many futures a forecast imagines.
const RUNS: u32 = 8;
/// The work of a step beyond that of its expressions.
const STEP_COST: u64 = 400;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Forecast {
    /// When it was made, and how many points were done then.
    pub turn: u32,
    pub done: usize,
    pub prospects: Vec<Prospect>,
}

/// For an active point whose window is still open, and closes within sight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Prospect {
    #[serde(with = "As::<AsId<PointId>>")]
    pub point: usize,
    /// The share of the futures in which it was performed in time.
    pub chance: f64,
}

/// One future, up to the end of turn `last` or until the `points` are done.
pub(super) fn imagine<S: Story>(
    world: &S,
    branch: u32,
    last: u32,
    points: &[usize],
    budget: &Budget,
) -> Result<S, Refusal> {
    let mut future = world.imagine(branch);
    future.directors_mut().is_imagined = true;
    future.schedule.control.extend(world.definition().director.user.map(|player| (player, Controller::Model)));
    while future.plot.turns <= last
        && future.ending.is_none()
        && points.iter().any(|&point| future.plot.done(point).is_none())
    {
        budget.spend(STEP_COST + world.definition().characters.len() as u64, "a forecast")?;
        future.play_on(budget)?;
    }
    Ok(future)
}

impl Forecast {
    /// If the work runs out, it rests on the futures that were finished.
    pub(super) fn make<S: Story>(world: &S, plot: &Plot, budget: &Budget) -> Forecast {
        let progress = &world.plot;
        let is_near = |&point: &usize| {
            progress.left(plot, point).is_some_and(|left| (0..=MAX_FORECAST_TURNS.into()).contains(&left))
        };
        let points: Vec<usize> = progress.active(plot).filter(is_near).collect();
        let last = points.iter().filter_map(|&point| progress.deadline(plot, point)).max();
        let futures: Vec<S> =
            (0..RUNS).map_while(|branch| imagine(world, branch, last?, &points, budget).ok()).collect();
        let prospects = points.into_iter().filter(|_| !futures.is_empty()).map(|point| {
            let is_met = |future: &&S| future.plot.done(point).is_some() && future.plot.lateness(plot, point) == 0;
            Prospect { point, chance: futures.iter().filter(is_met).count() as f64 / futures.len() as f64 }
        });
        Forecast { turn: progress.turns, done: progress.count_done(), prospects: prospects.collect() }
    }

    pub fn chance(&self, point: usize) -> Option<f64> {
        self.prospects.iter().find(|prospect| prospect.point == point).map(|prospect| prospect.chance)
    }
}
