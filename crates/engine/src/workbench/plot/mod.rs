//! The plot as the director sees it at one step. A point is its position in [`PlotReport::points`].

mod interventions;
mod player_model;

pub(crate) use interventions::prompt_of;

use unscripted_format::limits::MAX_FORECAST_WORK;
use unscripted_format::{DirectorKind, ascending};
use unscripted_reports::{PlotCondition, PlotNode, PlotReport, Standing};

use super::run::Run;
use super::script::titled;
use crate::directors::plot;
use crate::directors::plot::Reach;
use crate::model::{Plot, Slot};
use crate::state::{Budget, View};
use interventions::shown;

impl Run {
    /// At the cursor. `None` unless the plot director is in charge of a plot.
    pub fn plot(&self) -> Option<PlotReport> {
        let (world, definition) = (&self.world, self.world.definition());
        let (plot, progress) = (&definition.plot, &world.plot);
        let player = definition
            .director
            .user
            .filter(|_| world.directors.kind == DirectorKind::Plot && !plot.points.is_empty())?;
        let budget = Budget::of(world.step, MAX_FORECAST_WORK);
        let (reach, [done, missed, late, obtrusiveness, _]) = (Reach::of(world, false, &budget), plot::measures(world));
        let points = layout(plot).into_iter().enumerate().map(|(index, at)| self.node(index, at, &reach, &budget));
        let variables = plot.variables.iter().map(|&(id, kind)| {
            (
                titled(definition.names.field_name(Slot::Global(id))),
                shown(&self.world, kind, world.read(Slot::Global(id))),
            )
        });
        Some(PlotReport {
            mode: plot.mode,
            turns: progress.turns,
            points: points.collect(),
            variables: variables.collect(),
            forecast_turn: world.directors.forecast.as_ref().map(|forecast| forecast.turn),
            done,
            missed: missed as u32,
            late: late as u32,
            obtrusiveness,
            player: self.player_model(player),
        })
    }

    fn node(&self, index: usize, [depth, lane]: [usize; 2], reach: &Reach, budget: &Budget) -> PlotNode {
        let (world, plot, progress) = (&self.world, &self.world.definition().plot, &self.world.plot);
        let (point, lateness) = (&plot.points[index], progress.lateness(plot, index));
        let standing = match (progress.done(index), progress.since(plot, index)) {
            (Some(done), _) => Standing::Done { step: self.history.event(done.event).step, turn: done.turn },
            (None, None) => Standing::Waiting,
            _ if lateness > 0 => Standing::Late,
            _ => Standing::Active,
        };
        let is_active = matches!(standing, Standing::Active | Standing::Late);
        let nearest = is_active.then(|| point.nearest(world, budget).ok().flatten()).flatten();
        let blocked = if is_active { reach.blocked(index) } else { Vec::new() };
        let conditions =
            point.wanted.clauses().zip(&point.needs).enumerate().map(|(at, (clause, need))| PlotCondition {
                text: clause.text.clone(),
                class: need.class.clone(),
                holds: nearest.as_ref().map(|(binding, _)| clause.expr.holds(world, binding)),
                is_impossible: blocked.contains(&at),
            });
        PlotNode {
            name: world.definition().names.points[index].clone(),
            label: point.label.clone(),
            after: point.after.clone(),
            depth,
            lane,
            standing,
            window: point.closes.map(|closes| [point.opens, closes]),
            deadline: progress.deadline(plot, index),
            lateness,
            chance: world
                .directors
                .forecast
                .as_ref()
                .filter(|_| standing == Standing::Active)
                .and_then(|forecast| forecast.chance(index)),
            conditions: conditions.collect(),
            directions: world.directors.given.uses.range((index, 0)..(index + 1, 0)).map(|(_, uses)| uses).sum(),
        }
    }
}

/// Each point's depth and lane. A depth is sorted by the mean lane of its points' predecessors.
fn layout(plot: &Plot) -> Vec<[usize; 2]> {
    let mut placed: Vec<Option<[usize; 2]>> = vec![None; plot.points.len()];
    for depth in 0..plot.points.len() {
        let pull = |index: usize| {
            let lanes: Vec<usize> =
                plot.points[index].after.iter().map(|&before| Some(placed[before]?[1])).collect::<Option<_>>()?;
            Some((lanes.iter().sum::<usize>() as f64 / lanes.len().max(1) as f64, index))
        };
        let mut ready: Vec<(f64, usize)> =
            (0..placed.len()).filter(|&index| placed[index].is_none()).filter_map(pull).collect();
        ready.sort_by_cached_key(|each| ascending(each.0));
        ready.into_iter().enumerate().for_each(|(lane, (_, index))| placed[index] = Some([depth, lane]));
    }
    placed.into_iter().flatten().collect()
}
