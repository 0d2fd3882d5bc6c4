//! What the plot director and the triggers are given.

use unscripted_format::{Mode, Symptom};

use super::needs::Need;
use crate::model::expr::{Clause, Expr};
use crate::model::ids::{DeedId, GlobalId, ThingId};
use crate::model::script::Script;
use crate::model::things::Kind;

/// Conditions, with variables that have to be found so that they hold.
#[derive(Debug, Default)]
pub(crate) struct Wanted {
    /// Each one's place in the binding.
    pub variables: Vec<(usize, Kind)>,
    /// Each with the places in the binding, as bits, that it reads.
    pub when: Vec<(Clause, u32)>,
    /// An upper bound on the work of testing one casting.
    pub cost: u64,
}

impl Wanted {
    pub fn clauses(&self) -> impl Iterator<Item = &Clause> {
        self.when.iter().map(|(clause, _)| clause)
    }
}

/// What a direction is told of the condition that it serves: the first places in its binding.
pub(crate) const GIVEN: [&str; 5] = ["who", "where", "fact", "thing", "left"];

#[derive(Debug, Default)]
pub(crate) struct Plot {
    /// Each is kept as an entry of `world`. A point's binding has them all, in this order.
    pub variables: Vec<(GlobalId, Kind)>,
    pub points: Vec<PlotPoint>,
    pub directions: Vec<Direction>,
    pub mode: Mode,
    /// How many turns before a window closes a forecast may bring a hint.
    pub lead: u32,
    /// The chance in each turn that the `blind` director steps in.
    pub rate: f64,
}

#[derive(Debug)]
pub(crate) struct PlotPoint {
    pub label: String,
    pub after: Vec<usize>,
    /// The ends of its window, in the player's turns since its last predecessor.
    pub opens: u32,
    pub closes: Option<u32>,
    pub wanted: Wanted,
    /// By condition.
    pub needs: Vec<Need>,
    pub script: Script,
}

#[derive(Debug)]
pub(crate) struct Direction {
    pub name: String,
    pub label: String,
    pub class: String,
    pub obtrusiveness: f64,
    /// Whether it answers what has become impossible, and not what is unlikely.
    pub is_repair: bool,
    /// In the player's turns.
    pub cooldown: u32,
    /// The names of its own.
    pub variables: Vec<String>,
    pub wanted: Wanted,
    /// The castings for which this is highest are tried.
    pub prefer: Option<Expr>,
    pub script: Script,
}

/// Its variables are `self`, who is the player, and then its own.
#[derive(Debug)]
pub(crate) struct Trigger {
    pub name: String,
    pub label: String,
    pub symptom: Symptom,
    /// The actions and tags that count. With none, any turn does.
    pub deeds: Vec<DeedId>,
    pub fact: Option<ThingId>,
    pub after: u32,
    pub times: u32,
    pub wanted: Wanted,
    pub script: Script,
}
