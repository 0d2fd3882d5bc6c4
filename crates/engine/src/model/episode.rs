//! Episodes, and the happenings and cues that nobody does. Their expressions have no variables.

use super::expr::{Clause, Expr};
use super::ids::CharacterId;
use super::script::Script;

#[derive(Debug)]
pub(crate) struct Episode {
    pub title: String,
    /// An index into the places.
    pub place: usize,
    pub cast: Vec<CharacterId>,
    /// Whether a switch of the lesson has taken it away.
    pub is_off: bool,
    pub when: Vec<Clause>,
    pub times: u32,
    pub priority: Option<Expr>,
    pub weight: Option<Expr>,
    pub pause: u32,
    pub opening: Script,
    pub cues: Vec<Cue>,
    pub until: Vec<Clause>,
    pub steps: u32,
    pub closing: Script,
    pub has_talk: bool,
    /// An upper bound on the work of all its expressions.
    pub cost: u64,
}

#[derive(Debug)]
pub(crate) struct Cue {
    pub when: Vec<Clause>,
    pub chance: Option<Expr>,
    pub script: Script,
}

/// One of a scenario's `happenings`, which a drama manager may call for.
#[derive(Debug)]
pub(crate) struct Happening {
    pub name: String,
    pub label: String,
    /// With `once`, `cooldown` and any switch that is off written out as conditions.
    pub when: Vec<Clause>,
    pub script: Script,
    /// An upper bound on the work of testing and applying it.
    pub cost: u64,
}

impl Episode {
    /// Its opening, its cues and its closing.
    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        [&self.opening].into_iter().chain(self.cues.iter().map(|cue| &cue.script)).chain([&self.closing])
    }
}
