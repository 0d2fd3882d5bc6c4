//! When the director steps in.

use std::sync::Arc;

use rand::RngExt;
use unscripted_format::Mode;
use unscripted_format::limits::MAX_FORECAST_WORK;
use unscripted_reports::{Occasion, Refusal};

use super::forecast::Forecast;
use super::trial::{Candidate, DirectionTrial, choose};
use crate::directors::story::{Call, Story};
use crate::model::{EventKind, Plot};
use crate::state::{Budget, Purpose};

/// Turns between forecasts while no window is about to close.
const FORECAST_INTERVAL: u32 = 4;
/// A window is in danger when its chance of being met is below this.
const DANGER: f64 = 0.5;
/// Turns for which a direction is left to work before another is given.
const REST: u32 = 1;

/// The grounds for a direction, kept with its event as they cannot be had again without the forecasts.
#[derive(Debug)]
pub(crate) struct Steering {
    pub point: usize,
    pub occasion: Occasion,
    pub is_impossible: bool,
    pub left: i64,
    pub chosen: Candidate,
    /// In the order in which they were tried.
    pub trials: Vec<DirectionTrial>,
}

/// After the player's turn. It gives at most one direction.
pub(crate) fn steer(world: &mut impl Story, step_budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    let plot = &scenario.0.plot;
    if world.directors().is_imagined || plot.mode == Mode::Watch {
        return Ok(());
    }
    // The forecast leaves at least half of the work for the trials.
    let share = Budget::of(world.step, MAX_FORECAST_WORK / 2);
    if plot.mode == Mode::Predictive && is_forecast_due(world, plot) {
        world.directors_mut().forecast = Some(Arc::new(Forecast::make(world, plot, &share)));
    }
    let budget = Budget::of(world.step, MAX_FORECAST_WORK / 2 + share.left());
    let chosen = worries(world, plot).into_iter().find_map(|(point, occasion)| choose(world, point, occasion, &budget));
    let Some(steering) = chosen else { return Ok(()) };
    let Candidate { direction: index, binding, .. } = &steering.chosen;
    let (direction, turn) = (&plot.directions[*index], world.plot.turns);
    let given = Arc::make_mut(&mut world.directors_mut().given);
    given.obtrusiveness += direction.obtrusiveness;
    given.latest.insert(*index, turn);
    *given.uses.entry((steering.point, *index)).or_default() += 1;
    let waiting =
        plot.points[steering.point].after.iter().filter_map(|&before| Some(world.plot.done(before)?.event)).max();
    let call = Call::new(EventKind::Direction(*index), binding.clone());
    world.stage(Call { causes: waiting.into_iter().collect(), steering: Some(Arc::new(steering)), ..call }, step_budget)
}

fn is_forecast_due(world: &impl Story, plot: &Plot) -> bool {
    let progress = &world.plot;
    let is_closing = |point| progress.left(plot, point).is_some_and(|left| (0..=plot.lead.into()).contains(&left));
    progress.active(plot).any(is_closing)
        || world
            .directors()
            .forecast
            .as_ref()
            .is_none_or(|last| last.done < progress.count_done() || progress.turns - last.turn >= FORECAST_INTERVAL)
}

/// The points that call for a direction, the most pressing first.
fn worries(world: &impl Story, plot: &Plot) -> Vec<(usize, Occasion)> {
    let progress = &world.plot;
    let is_resting = world.directors().given.latest.values().any(|&turn| progress.turns - turn <= REST);
    let lot = || world.dice.stream(Purpose::Whim, world.step, world.definition().director.user).random::<f64>();
    let has_whim = plot.mode == Mode::Blind && lot() < plot.rate;
    let forecast = world.directors().forecast.as_ref().filter(|forecast| forecast.turn == progress.turns);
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
    worries.sort_by_cached_key(|&(rank, ..)| rank);
    worries.into_iter().map(|(_, point, occasion)| (point, occasion)).collect()
}
