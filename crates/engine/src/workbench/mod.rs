//! What the page needs beyond a world: a run with its history, and reports on it as plain data.
//!
//! This module changes with the page, and is no part of the crate's stable interface. In its reports a character is their
//! position in [`Cast::members`].

#![allow(missing_docs)]

mod cast;
mod curves;
mod history;
mod run;
mod snapshot;
mod why;

pub use cast::{Cast, Member, Quality};
pub use curves::{Curves, PairHistory, Turning};
pub use history::{Beat, Told};
pub use run::Run;
pub use snapshot::{Person, Prop, Shown, Snapshot};
pub use why::{Alternative, Changed, EndingReason, Manner, Moved, Pull, Recollection, Tie, Why};

pub use crate::minds::Feeling;
