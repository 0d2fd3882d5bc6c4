//! How far a run has come through the plot, and what the director has done about it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Plot;
use super::forecast::Forecast;
use super::habits::Habits;
use crate::directors::triggers::Streak;
use crate::ids::{ActionId, CharacterId, EventId};
use crate::scenario::Definition;
use crate::world::Binding;

/// What follows `plot.` in the name of a measure.
pub(crate) const MEASURES: [&str; 5] = ["done", "missed", "late", "obtrusiveness", "directions"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// How many the player has had.
    pub turns: u32,
    /// By point.
    standings: Vec<Standing>,
    pub habits: Arc<Habits>,
    pub forecast: Option<Arc<Forecast>>,
    pub ledger: Arc<Ledger>,
    /// By trigger.
    pub streaks: Vec<Streak>,
    /// For a character's next turn: an action, its holders, and what told them to.
    pub orders: BTreeMap<CharacterId, (ActionId, Binding, EventId)>,
    /// Whether this is a world that the director is only imagining, in which it keeps its hands off.
    pub is_imagined: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Standing {
    done: Option<Performed>,
    is_hastened: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Performed {
    pub turn: u32,
    pub event: EventId,
}

/// The directions that have been given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    pub obtrusiveness: f64,
    /// By direction, the turn of its latest use.
    pub latest: BTreeMap<usize, u32>,
    /// By point and direction.
    pub uses: BTreeMap<(usize, usize), u32>,
}

impl Progress {
    pub fn new(definition: &Definition) -> Progress {
        let standings = vec![Standing::default(); definition.plot.points.len()];
        Progress { standings, streaks: vec![Streak::default(); definition.triggers.len()], ..Progress::default() }
    }

    pub fn done(&self, point: usize) -> Option<Performed> {
        self.standings[point].done
    }

    pub fn count_done(&self) -> usize {
        self.standings.iter().filter(|standing| standing.done.is_some()).count()
    }

    pub(super) fn mark_done(&mut self, point: usize, event: EventId) {
        self.standings[point].done = Some(Performed { turn: self.turns, event });
    }

    /// The turn of its last predecessor, once they are all done.
    pub fn since(&self, plot: &Plot, point: usize) -> Option<u32> {
        plot.points[point].after.iter().try_fold(0, |turn, &before| Some(turn.max(self.done(before)?.turn)))
    }

    pub fn active(&self, plot: &Plot) -> impl Iterator<Item = usize> {
        (0..plot.points.len()).filter(move |&point| self.done(point).is_none() && self.since(plot, point).is_some())
    }

    pub(super) fn is_open(&self, plot: &Plot, point: usize) -> bool {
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

    /// In the order of [`MEASURES`].
    pub fn measures(&self, plot: &Plot) -> [f64; MEASURES.len()] {
        let delays = (0..plot.points.len()).map(|point| self.lateness(plot, point));
        [
            self.count_done() as f64 / plot.points.len().max(1) as f64,
            delays.clone().filter(|&delay| delay > 0).count() as f64,
            delays.fold(0.0, |sum, delay| sum + f64::from(delay)),
            self.ledger.obtrusiveness,
            f64::from(self.ledger.uses.values().sum::<u32>()),
        ]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.standings[..]) + self.habits.bytes() + self.ledger.uses.len() * 32
    }
}
