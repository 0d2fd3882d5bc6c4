//! The lines that a story could tell, and those that it never does.

use serde::{Deserialize, Serialize};
use unscripted_format::document::Path;

/// The lines of one action, episode or the like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub source: Origin,
    /// An episode's title, an ending's or advice's label, or a name made readable. Empty for `Story` and `Talk`.
    pub title: String,
    /// One for each variant. Speech is in quotation marks, a role is shown as `‹recipient›`, a choice of words as
    /// `[this / that]`, and one of the `Words` passages by its title, as `[Bad name]`.
    pub lines: Vec<String>,
}

/// Where in the scenario a passage is from. Passages come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    /// The title, the opening, and what is said of the cast and the places.
    Story,
    Episode,
    Action,
    Talk,
    Advice,
    /// A plot point, a direction or a trigger.
    Plot,
    Ending,
    /// A rule of the grammar.
    Words,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coverage {
    pub seeds: u64,
    /// Each action, with the number of runs in which it was taken.
    pub actions: Vec<(String, u32)>,
    /// Each ending, with the number of runs that reached it.
    pub endings: Vec<(String, u32)>,
    /// For each ending that was reached, the first seed that reaches it.
    pub first_seeds: Vec<(String, u64)>,
    pub lines: usize,
    /// Each line that was never shown, as it is written.
    pub unshown: Vec<(Path, String)>,
}
