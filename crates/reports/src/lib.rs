//! What the engine reports of a run, as plain data that the page can draw without the engine. A character is their position
//! in [`Cast::members`].
//!
//! This crate is a part of `unscripted-engine`, which has the stable interface. It may change in any release.

pub mod asking;
mod cells;
mod curves;
mod drama;
pub mod inputs;
mod inquiry;
pub mod lab;
mod living;
mod mind;
mod news;
mod now;
mod play;
mod plot;
mod refusal;
mod script;
mod story;
mod town;
mod typed;
mod why;
pub mod words;

pub use cells::*;
pub use curves::*;
pub use drama::*;
pub use inquiry::*;
pub use living::*;
pub use mind::*;
pub use news::*;
pub use now::*;
pub use play::*;
pub use plot::*;
pub use refusal::*;
pub use script::*;
pub use story::*;
pub use town::*;
pub use typed::*;
pub use why::*;
