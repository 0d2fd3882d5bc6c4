//! Whatever steers a story from outside its minds. Each kind of director has a folder.

mod controllers;
pub(crate) mod ddm;
pub(crate) mod double_appraisal;
mod follow;
mod foresight;
pub(crate) mod plot;
mod policies;
mod triggers;

use serde::{Deserialize, Serialize};

pub(crate) use controllers::pick;
pub(crate) use follow::{follow, observe};
pub(crate) use policies::{Policy, Preference};
pub use triggers::Symptom;
pub(crate) use triggers::Trigger;

use crate::ids::CharacterId;
use crate::world::{Budget, Move, Refusal, Turn, World};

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
    /// The Virtual User at the start, whom a person plays.
    pub user: Option<CharacterId>,
    pub story: ddm::Specification,
}

impl World {
    /// The move's turn, unless an input or a player has it.
    pub(crate) fn open_to_direction<'m>(&self, undirected: &'m Move) -> Option<&'m Turn> {
        match undirected {
            Move::Chosen(turn, _) if !self.is_played(turn.actor) => Some(turn),
            _ => None,
        }
    }
}

/// Lets the director change the move that a step would otherwise have.
pub(crate) fn direct(world: &mut World, undirected: Move, budget: &Budget) -> Result<Move, Refusal> {
    if let Move::Chosen(turn, _) = &undirected
        && let Some(offer) = follow::ordered(world, turn, budget)
    {
        return Ok(Move::Chosen(turn.clone(), Some(offer)));
    }
    let directed = match (world.director, world.open_to_direction(&undirected)) {
        (Kind::DoubleAppraisal, Some(turn)) => double_appraisal::direct(world, turn),
        (Kind::Ddm, Some(turn)) => ddm::direct(world, turn, budget)?,
        _ => None,
    };
    Ok(directed.unwrap_or(undirected))
}
