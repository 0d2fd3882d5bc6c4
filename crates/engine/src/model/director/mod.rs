//! What the directors and the simulated players are given.

mod arc_measure;
mod drama;
mod needs;
mod plot;

pub(crate) use arc_measure::{ArcMeasure, CONFLICT, NEGATIVE, POSITIVE, feeling_name, is_part_of};
pub(crate) use drama::{DramaSettings, EpisodeTarget, Shape};
pub(crate) use needs::{Need, Subjects};
pub(crate) use plot::{Direction, GIVEN, Plot, PlotPoint, Trigger, Wanted};

use serde::{Deserialize, Serialize};
use serde_with::As;
use unscripted_format::DirectorKind;

use super::expr::{Clause, Expr};
use super::ids::{ActionId, CharacterId, PolicyId};
use super::saved::AsId;

/// What chooses a character's actions. They go on feeling the same under any of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Controller {
    Own,
    Person,
    Random,
    /// One of the scenario's `policies`.
    Policy(#[serde(with = "As::<AsId<PolicyId>>")] usize),
    /// The plot director's model of the player, in a world that it is imagining.
    Model,
    /// Makes the move that leads furthest from the director's target.
    Contrary,
}

impl Controller {
    pub const POLICIES: [(&str, Controller); 3] =
        [("own", Controller::Own), ("random", Controller::Random), ("contrary", Controller::Contrary)];
}

/// A scenario's `director`. It has the settings of every kind, so that one file runs under any of them.
#[derive(Debug, Default)]
pub(crate) struct Director {
    pub kind: DirectorKind,
    /// The Virtual User at the start, whom a person plays.
    pub user: Option<CharacterId>,
    pub story: DramaSettings,
}

#[derive(Debug)]
pub(crate) struct Policy {
    pub name: String,
    /// The weight of doing nothing. Its only variable is `self`.
    pub pass: Option<Expr>,
    pub preferences: Vec<Preference>,
    /// An upper bound on the work of weighing one option.
    pub cost: u64,
}

/// Its expressions index a shared binding, as a reaction's do.
#[derive(Debug)]
pub(crate) struct Preference {
    /// `None` is any.
    pub action: Option<ActionId>,
    pub when: Vec<Clause>,
    pub weight: Expr,
}
