//! One of a scenario's `happenings`: an event with no actor, which a drama manager may call for.

use super::Effect;
use crate::expr::Clause;
use crate::ids::DeedId;
use crate::text::Deck;

/// Its expressions have no variables.
#[derive(Debug)]
pub(crate) struct Incident {
    pub name: String,
    pub label: String,
    pub tags: Vec<String>,
    /// Its own name and its tags.
    pub deeds: Vec<DeedId>,
    /// With `once`, `cooldown` and any switch that is off written out as conditions.
    pub when: Vec<Clause>,
    pub effects: Vec<Effect>,
    pub text: Deck,
    /// An upper bound on the work of testing and applying it.
    pub cost: u64,
}
