//! The story format: text to a tree in which everything knows where it came from, problems, inputs, and edits that keep
//! comments. It knows nothing of a run.
//!
//! This crate is a part of `unscripted-engine`, which has the stable interface. It may change in any release.

#[macro_use]
mod message;

mod catalogue;
mod commas;
mod director;
pub mod document;
mod fields;
mod input;
mod invisible;
pub mod keys;
mod layers;
mod lesson;
pub mod limits;
mod lines;
mod lists;
mod mention;

mod packs;
mod po;
mod problem;
mod prose;
mod read;
mod setting;
mod sort_keys;
mod source;
pub mod syntax;
mod tree;
mod unclosed;
mod value;
mod words;
mod yaml;

pub use catalogue::{Catalogue, Part};
pub use director::{ArcPoint, DirectorKind, Mode, Symptom};
pub use fields::Fields;
pub use input::{Input, NamedClaim, Pairs, Scalar, TakesInputs};
pub use lesson::{Lesson, Switch};
pub use lines::{Line, Lines, Spot};
pub use mention::{Mention, Sort, Spelling, Symbol};
pub use message::{Argument, Message, Phrase, Sayable};
pub use packs::Includer;
pub use po::{Translation, write_po};
pub use problem::{Problem, Reader, Severity, did_you_mean, unknown};
pub use read::{UNIT, as_flag, too_large_a_number};
pub use setting::{Setting, apply_setting};
pub use sort_keys::{ascending, descending};
pub use source::{Source, as_utf8, composed, sources, too_large};
pub use tree::{Entry, Node, NodeKind, Span};
pub use words::*;
pub use yaml::parse;
