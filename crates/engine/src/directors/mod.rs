//! Picking one of a turn's offers. Each kind of director has a folder.

mod follow;
mod none;
pub(crate) mod plot;
mod policies;
mod triggers;

use serde::{Deserialize, Serialize};

pub(crate) use follow::{follow, observe};
pub(crate) use none::pick;
pub(crate) use policies::{Policy, Preference};
pub use triggers::Symptom;
pub(crate) use triggers::Trigger;

use crate::world::{Budget, Move, Refusal, World};

/// A scenario's `director.kind`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub enum Kind {
    #[default]
    None,
    DoubleAppraisal,
    Ddm,
    Plot,
}

impl Kind {
    /// In the order of `NAMES`.
    pub(crate) const ALL: [Kind; Kind::NAMES.len()] = [Kind::None, Kind::DoubleAppraisal, Kind::Ddm, Kind::Plot];
    pub(crate) const NAMES: [&str; 4] = ["none", "double_appraisal", "ddm", "plot"];
}

/// A scenario's `director`. It has the settings of every kind, so that one file runs under any of them.
#[derive(Debug, Default)]
pub(crate) struct Director {
    pub kind: Kind,
}

/// Lets the director change the move that a step would otherwise have.
pub(crate) fn direct(world: &mut World, undirected: Move, budget: &Budget) -> Result<Move, Refusal> {
    if let Move::Chosen(turn, _) = &undirected
        && let Some(offer) = follow::ordered(world, turn, budget)
    {
        return Ok(Move::Chosen(turn.clone(), Some(offer)));
    }
    match world.director {
        Kind::None | Kind::DoubleAppraisal | Kind::Ddm | Kind::Plot => Ok(undirected),
    }
}
