//! What one kind of mind can see.

use std::ops::Deref;

use super::offer::Offer;
use crate::model::{CharacterId, EventId, EventKind, Script};
use crate::state::{Question, State, Truth, View};

/// The state, and the insides of the minds of its own kind.
pub(crate) struct MindView<'w, M> {
    pub truth: Truth<'w>,
    pub own: &'w M,
}

impl<M> Deref for MindView<'_, M> {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        self.truth.state
    }
}

impl<M> View for MindView<'_, M> {
    #[inline]
    fn truth(&self) -> Truth<'_> {
        self.truth
    }
}

/// An event, as its witnesses meet it.
pub(crate) struct Percept<'p> {
    pub event: EventId,
    pub what: EventKind,
    pub script: &'p Script,
    /// Whoever does it or says it.
    pub actor: Option<CharacterId>,
    /// If it is an action, or an attempt at one.
    pub offer: Option<&'p Offer>,
    /// The question that it answers.
    pub question: Option<&'p Question>,
}

impl Percept<'_> {
    pub fn has_failed(&self) -> bool {
        matches!(self.what, EventKind::Attempt(_))
    }
}
