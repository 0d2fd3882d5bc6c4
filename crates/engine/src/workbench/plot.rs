//! The plot as the director sees it at one step. A point is its position in [`PlotReport::points`].

use serde::{Deserialize, Serialize};

use super::decks::titled;
use super::strings::shown;
use super::{PlayerModel, Run};
use crate::arrange::Arrange;
use crate::directors::plot::{Mode, Plot, Reach};
use crate::expr::View;
use crate::limits::MAX_FORECAST_WORK;
use crate::scenario::Slot;
use crate::world::Budget;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlotReport {
    pub mode: Mode,
    /// How many the player has had.
    pub turns: u32,
    pub points: Vec<PlotNode>,
    /// Each with the name or label of its holder, once it is bound.
    pub variables: Vec<(String, Option<String>)>,
    /// The turn in which the latest forecast was made. Only the `predictive` mode makes any.
    pub forecast_turn: Option<u32>,
    /// The measures `plot.done`, `plot.missed`, `plot.late` and `plot.obtrusiveness`.
    pub done: f64,
    pub missed: u32,
    pub late: u32,
    pub obtrusiveness: f64,
    pub player: PlayerModel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlotNode {
    pub name: String,
    pub label: String,
    pub after: Vec<usize>,
    /// The longest chain of points before it.
    pub depth: usize,
    /// Its place among the points of that depth, from 0, in an order that keeps links from crossing.
    pub lane: usize,
    pub standing: Standing,
    /// As written, in the player's turns since its last predecessor.
    pub window: Option<[u32; 2]>,
    /// The last turn in which it is on time, once it is active.
    pub deadline: Option<u32>,
    /// The turns by which it was late, or is so far.
    pub lateness: u32,
    /// The latest forecast's chance that it is on time, while that is still open.
    pub chance: Option<f64>,
    pub conditions: Vec<PlotCondition>,
    /// How many directions it has had.
    pub directions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Waiting,
    Active,
    /// Active, with its window missed.
    Late,
    Done {
        step: u32,
        turn: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlotCondition {
    /// As its author wrote it.
    pub text: String,
    pub class: Option<String>,
    /// For an active point, with the casting that comes nearest to meeting it.
    pub holds: Option<bool>,
    /// For an active point, whether the search finds that only a direction could make it hold.
    pub is_impossible: bool,
}

impl Run {
    /// At the cursor. `None` unless the plot director is in charge of a plot.
    pub fn plot(&self) -> Option<PlotReport> {
        let (world, definition) = (&self.world, self.world.definition());
        let (plot, progress) = (&definition.plot, &world.plot);
        let player = definition
            .director
            .user
            .filter(|_| world.director == crate::directors::Kind::Plot && !plot.points.is_empty())?;
        let budget = Budget::of(world.steps(), MAX_FORECAST_WORK);
        let (reach, [done, missed, late, obtrusiveness, _]) =
            (Reach::of(world, false, &budget), progress.measures(plot));
        let points = layout(plot).into_iter().enumerate().map(|(index, at)| self.node(index, at, &reach, &budget));
        let variables = plot.variables.iter().map(|&(id, kind)| {
            (
                titled(definition.names.field_name(Slot::Global(id))),
                shown(definition, kind, world.read(Slot::Global(id))),
            )
        });
        Some(PlotReport {
            mode: plot.mode,
            turns: progress.turns,
            points: points.collect(),
            variables: variables.collect(),
            forecast_turn: progress.forecast.as_ref().map(|forecast| forecast.turn),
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
            chance: progress
                .forecast
                .as_ref()
                .filter(|_| standing == Standing::Active)
                .and_then(|forecast| forecast.chance(index)),
            conditions: conditions.collect(),
            directions: progress.ledger.uses.range((index, 0)..(index + 1, 0)).map(|(_, uses)| uses).sum(),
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
        ready.arrange_by(|a, b| a.0.total_cmp(&b.0));
        ready.into_iter().enumerate().for_each(|(lane, (_, index))| placed[index] = Some([depth, lane]));
    }
    placed.into_iter().flatten().collect()
}
