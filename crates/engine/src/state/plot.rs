//! How far a run has come through the plot.

use serde::{Deserialize, Serialize};
use serde_with::As;

use crate::model::{ById, Definition, EventId, Plot, PointId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PlotProgress {
    /// How many the player has had.
    pub turns: u32,
    /// By point.
    #[serde(with = "As::<ById<PointId>>")]
    standings: Vec<PointStanding>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct PointStanding {
    done: Option<Performed>,
    is_hastened: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Performed {
    pub turn: u32,
    pub event: EventId,
}

impl PlotProgress {
    pub fn new(definition: &Definition) -> PlotProgress {
        let standings = vec![PointStanding::default(); definition.plot.points.len()];
        PlotProgress { turns: 0, standings }
    }

    /// After the story has been edited.
    pub fn refit(&mut self, plot: &Plot) {
        self.standings.resize(plot.points.len(), PointStanding::default());
    }

    pub fn done(&self, point: usize) -> Option<Performed> {
        self.standings[point].done
    }

    pub fn count_done(&self) -> usize {
        self.standings.iter().filter(|standing| standing.done.is_some()).count()
    }

    pub fn mark_done(&mut self, point: usize, event: EventId) {
        self.standings[point].done = Some(Performed { turn: self.turns, event });
    }

    /// The turn of its last predecessor, once they are all done.
    pub fn since(&self, plot: &Plot, point: usize) -> Option<u32> {
        plot.points[point].after.iter().try_fold(0, |turn, &before| Some(turn.max(self.done(before)?.turn)))
    }

    pub fn active(&self, plot: &Plot) -> impl Iterator<Item = usize> {
        (0..plot.points.len()).filter(move |&point| self.done(point).is_none() && self.since(plot, point).is_some())
    }

    pub fn is_open(&self, plot: &Plot, point: usize) -> bool {
        let waited = self.since(plot, point).map(|since| self.turns - since);
        self.standings[point].is_hastened || waited >= Some(plot.points[point].opens)
    }

    pub fn hasten(&mut self, plot: &Plot) {
        self.active(plot).collect::<Vec<_>>().into_iter().for_each(|point| self.standings[point].is_hastened = true);
    }

    /// The last turn in which it is on time.
    pub fn deadline(&self, plot: &Plot, point: usize) -> Option<u32> {
        Some(self.since(plot, point)? + plot.points[point].closes?)
    }

    /// The turns that the player still has for it. Below 0 its window has been missed.
    pub fn left(&self, plot: &Plot, point: usize) -> Option<i64> {
        Some(i64::from(self.deadline(plot, point)?) - i64::from(self.turns))
    }

    pub fn lateness(&self, plot: &Plot, point: usize) -> u32 {
        let until = self.done(point).map_or(self.turns, |done| done.turn);
        self.deadline(plot, point).map_or(0, |deadline| until.saturating_sub(deadline))
    }
}
