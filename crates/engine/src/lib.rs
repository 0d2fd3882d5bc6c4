#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

#[macro_use(say)]
extern crate unscripted_format;

mod casting;
mod check;
mod directors;
mod event;
mod measure;
mod minds;
mod model;
mod scenario;
mod sift;
mod sim;
mod state;
mod table;
mod text;
#[doc(hidden)]
pub mod workbench;
mod world;

pub use event::{Event, Stirred};
pub use model::{Patterns, Scenario};
pub use scenario::lines;
pub use sift::{Match, Sifter};
pub use sim::Step;
pub use table::Table;
pub use unscripted_format::{Input, Line, Problem, Setting, Severity, Source};
pub use unscripted_reports::Refusal;
pub use world::{Choice, World};
