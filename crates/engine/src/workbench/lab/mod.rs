//! Running an experiment.

mod record;
mod summary;
mod trial;

pub use trial::Trial;
pub use unscripted_reports::lab::*;
