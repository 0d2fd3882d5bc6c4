//! The plot director of Magerko and Laird's IDA (2004). `docs/plot.md` has the model.

mod dead;
mod forecast;
mod given;
mod habits;
mod maybe;
mod needs;
mod points;

mod reach;
mod steer;
mod trial;
mod unseen;

pub(crate) use dead::unreachable;
pub(crate) use forecast::Forecast;
pub(crate) use given::{DirectionsGiven, MEASURES, measures};
pub(crate) use habits::{Habits, as_modelled, study};
pub(crate) use points::perform_due;
pub(crate) use reach::Reach;
pub(crate) use steer::{Steering, steer};
pub(crate) use unseen::rehearse;
