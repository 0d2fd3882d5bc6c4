//! Places, and the episodes that are played in them.

use super::Effect;
use crate::expr::{Clause, Expr};
use crate::ids::{CharacterId, Value};
use crate::text::Deck;

pub(crate) const BACKDROPS: [&str; 21] = [
    "plain",
    "room",
    "hall",
    "garden",
    "playground",
    "classroom",
    "corridor",
    "canteen",
    "gate",
    "office",
    "bedroom",
    "landing",
    "parlour",
    "lobby",
    "taproom",
    "library",
    "kitchen",
    "yard",
    "cellar",
    "street",
    "lift",
];

#[derive(Debug)]
pub(crate) struct Location {
    pub name: String,
    pub label: String,
    pub backdrop: &'static str,
    /// Its name as a value of the attribute `place`.
    pub word: Value,
}

/// Its expressions have no variables.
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
    pub set_up: Vec<Effect>,
    pub opening: Deck,
    /// Each is a block.
    pub cues: Vec<Effect>,
    pub until: Vec<Clause>,
    pub steps: u32,
    pub then: Vec<Effect>,
    pub closing: Deck,
    pub has_talk: bool,
    /// An upper bound on the work of all its expressions.
    pub cost: u64,
}
