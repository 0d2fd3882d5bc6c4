//! What the page needs beyond a world: a run with its history, and reports on it as plain data.
//!
//! This module changes with the page, and is no part of the crate's stable interface. In its reports a character is their
//! position in [`Cast::members`].

#![allow(missing_docs)]

mod asker;
pub mod document;
mod drama;
mod finds;
pub mod game;
pub mod lab;
mod mind;
mod news;
mod now;
mod play;
mod plot;
mod run;
mod script;
mod town;
mod typed;
mod why;

pub use asker::{Asker, first_error, tests_of};
pub use drama::Study;

pub use run::{Run, renamed};
pub use script::{Survey, script};
pub use typed::{score_typed, understand};
pub use unscripted_format::{
    ArcPoint, DirectorKind, Lesson, Mode, Sort, Switch, Symbol, Symptom, as_utf8, keys, limits, unknown, vocabulary,
    write_po,
};
pub use unscripted_reports::*;
pub use why::{Inquiry, askable, unaskable};
