//! The Unscripted engine: characters decide what happens, and can say why.
//!
//! It has no I/O, clock or thread. A [`Scenario`], a seed and a list of [`Input`]s determine a story bit for bit.
//!
//! ```
//! use unscripted_engine::{Scenario, Source, World};
//!
//! let file = "
//! format: 1
//! title: Hello
//! forces: {propositions: [Warmth], themes: [Personal]}
//! characters:
//!   Ada: {mind: forces, ideals: {Personal: {Warmth: 1}}}
//! actions:
//!   smile: {roles: [agent], do: [agent.Warmth += 0.1], text: <agent> smiles.}
//! ";
//! let scenario = Scenario::check(&Source::new("hello.yaml", file), &[]).expect("a sound scenario");
//! let mut world = World::new(&scenario, 42);
//! let events = world.step_or_pass(&[]).expect("no input to refuse");
//! assert_eq!(events[0].text(), "Ada smiles.");
//! ```
//!
//! A [`World`] is one moment of a story. To rewind, keep a clone of it.

#![warn(missing_docs)]

mod check;
mod chronicle;
mod directors;
mod expr;
mod ids;
pub mod limits;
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
pub use world::{Input, Refusal, Step, World};
