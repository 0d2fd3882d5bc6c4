#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod arrange;
mod check;
mod chronicle;
mod directors;
mod expr;
mod ids;
mod limits;
mod measure;
mod minds;
mod scenario;
mod sift;
mod source;
mod text;
#[doc(hidden)]
pub mod workbench;
mod world;

pub use chronicle::{Event, Table};
pub use scenario::Scenario;
pub use sift::{Match, Patterns, Sifter};
pub use source::{Problem, Setting, Severity, Source};
pub use world::{Choice, Input, Refusal, Step, World};
