//! Experiments: many runs of one scenario, over seeds and settings. A host shares the runs out, and each is independent of
//! the rest, so how it does so changes nothing.

mod experiment;
mod record;
mod rows;
pub mod statistics;
mod summary;
mod trial;

pub use experiment::{Experiment, Factor, Level};
pub use rows::{Rows, overlaid, with_cell};
pub use trial::{Outcome, Trial};
