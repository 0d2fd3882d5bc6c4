//! Picking one of a turn's offers. Each kind of director has a folder.

mod none;

use serde::{Deserialize, Serialize};

pub(crate) use none::pick;

use crate::world::{Budget, Move, Refusal, World};

/// A scenario's `director.kind`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub enum Kind {
    #[default]
    None,
    DoubleAppraisal,
    Ddm,
}

impl Kind {
    /// In the order of `NAMES`.
    pub(crate) const ALL: [Kind; Kind::NAMES.len()] = [Kind::None, Kind::DoubleAppraisal, Kind::Ddm];
    pub(crate) const NAMES: [&str; 3] = ["none", "double_appraisal", "ddm"];
}

/// A scenario's `director`. It has the settings of every kind, so that one file runs under any of them.
#[derive(Debug, Default)]
pub(crate) struct Director {
    pub kind: Kind,
}

/// Lets the director change the move that a step would otherwise have.
pub(crate) fn direct(world: &mut World, undirected: Move, _budget: &Budget) -> Result<Move, Refusal> {
    match world.director {
        Kind::None | Kind::DoubleAppraisal | Kind::Ddm => Ok(undirected),
    }
}
