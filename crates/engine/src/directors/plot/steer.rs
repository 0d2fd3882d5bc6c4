//! When the director steps in.

use std::sync::Arc;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::forecast::Forecast;
use super::trial::{Candidate, Trial, choose};
use super::{Mode, Plot};
use crate::arrange::Arrange;
use crate::chronicle::{Event, Happening};
use crate::limits::MAX_FORECAST_WORK;
use crate::world::{Budget, Purpose, World};

/// Turns between forecasts while no window is about to close.
const FORECAST_INTERVAL: u32 = 4;
/// A window is in danger when its chance of being met is below this.
const DANGER: f64 = 0.5;
/// Turns for which a direction is left to work before another is given.
const REST: u32 = 1;

/// Why the director stepped in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub enum Occasion {
    /// A window had been missed.
    Missed,
    /// A forecast gave this chance of meeting it.
    Foreseen(f64),
    /// The `blind` director's lot came up.
    Whim,
}

/// The grounds for a direction, kept with its event as they cannot be had again without the forecasts.
#[derive(Debug)]
pub(crate) struct Steering {
    pub point: usize,
    pub occasion: Occasion,
    pub is_impossible: bool,
    pub left: i64,
    pub chosen: Candidate,
    /// In the order in which they were tried.
    pub trials: Vec<Trial>,
}

/// After the player's turn. It gives at most one direction.
pub(crate) fn steer(world: &mut World) -> Vec<Event> {
    let scenario = world.scenario().clone();
    let plot = &scenario.0.plot;
    if world.plot.is_imagined || plot.mode == Mode::Watch {
        return Vec::new();
    }
    // The forecast leaves at least half of the work for the trials.
    let share = Budget::of(world.steps(), MAX_FORECAST_WORK / 2);
    if plot.mode == Mode::Predictive && is_forecast_due(world, plot) {
        world.plot.forecast = Some(Arc::new(Forecast::make(world, plot, &share)));
    }
    let budget = Budget::of(world.steps(), MAX_FORECAST_WORK / 2 + share.left());
    let chosen = worries(world, plot).into_iter().find_map(|(point, occasion)| choose(world, point, occasion, &budget));
    let Some(steering) = chosen else { return Vec::new() };
    let Candidate { direction: index, binding, .. } = &steering.chosen;
    let (direction, turn) = (&plot.directions[*index], world.plot.turns);
    let ledger = Arc::make_mut(&mut world.plot.ledger);
    ledger.obtrusiveness += direction.obtrusiveness;
    ledger.latest.insert(*index, turn);
    *ledger.uses.entry((steering.point, *index)).or_default() += 1;
    let waiting =
        plot.points[steering.point].after.iter().filter_map(|&before| Some(world.plot.done(before)?.event)).max();
    let mut events =
        world.respond(Happening::Direction(*index), (&direction.response, binding), &[], waiting.into_iter().collect());
    events[0].steering = Some(Arc::new(steering));
    events
}

fn is_forecast_due(world: &World, plot: &Plot) -> bool {
    let progress = &world.plot;
    let is_closing = |point| progress.left(plot, point).is_some_and(|left| (0..=plot.lead.into()).contains(&left));
    progress.active(plot).any(is_closing)
        || progress
            .forecast
            .as_ref()
            .is_none_or(|last| last.done < progress.count_done() || progress.turns - last.turn >= FORECAST_INTERVAL)
}

/// The points that call for a direction, the most pressing first.
fn worries(world: &World, plot: &Plot) -> Vec<(usize, Occasion)> {
    let progress = &world.plot;
    let is_resting = progress.ledger.latest.values().any(|&turn| progress.turns - turn <= REST);
    let lot = || world.dice.stream(Purpose::Whim, world.steps(), world.definition().director.user).random::<f64>();
    let has_whim = plot.mode == Mode::Blind && lot() < plot.rate;
    let forecast = progress.forecast.as_ref().filter(|forecast| forecast.turn == progress.turns);
    let worry = |point| {
        let left = progress.left(plot, point)?;
        let occasion = match forecast.and_then(|forecast| forecast.chance(point)) {
            // The last chance to meet a window cannot wait.
            Some(chance) if chance < DANGER && (left == 0 || !is_resting) => Occasion::Foreseen(chance),
            _ if is_resting => return None,
            _ if left < 0 => Occasion::Missed,
            _ if has_whim => Occasion::Whim,
            _ => return None,
        };
        // A window that closes now comes first, and then the one that closed longest ago.
        Some(((occasion == Occasion::Whim, left != 0, left), point, occasion))
    };
    let mut worries: Vec<_> = progress.active(plot).filter_map(worry).collect();
    worries.arrange_by_key(|&(rank, ..)| rank);
    worries.into_iter().map(|(_, point, occasion)| (point, occasion)).collect()
}
