//! Experiments: many runs of one scenario, over seeds and settings. A host shares the runs out, and each is independent of
//! the rest, so how it does so changes nothing.

mod experiment;
mod outcome;
mod rows;
pub mod statistics;

pub use experiment::{Experiment, Factor, Level};
pub use outcome::Outcome;
pub use rows::{Rows, overlaid, with_cell};
