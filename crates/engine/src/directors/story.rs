//! All that a director can do with a story, which is also how it looks ahead.

use std::ops::DerefMut;
use std::sync::Arc;

use unscripted_reports::Refusal;

use super::Directors;
use super::plot::Steering;
use crate::minds::{Moment, Offer};
use crate::model::{Binding, CharacterId, Controller, EventKind, HappeningId};
use crate::state::{Budget, Causes, Turn, View, causes_behind};

pub(crate) trait Story: View + Clone + DerefMut<Target = Moment> {
    fn directors(&self) -> &Directors;

    fn directors_mut(&mut self) -> &mut Directors;

    /// A copy with the same luck, which writes no text.
    fn fork(&self) -> Self;

    fn perform(&mut self, turn: &Turn, offer: Offer, budget: &Budget) -> Result<(), Refusal>;

    fn stage(&mut self, call: Call, budget: &Budget) -> Result<(), Refusal>;

    /// Takes a whole step, in which any person passes.
    fn play_on(&mut self, budget: &Budget) -> Result<(), Refusal>;

    /// A fork with luck of its own, so that it cannot tell how the real dice will fall. Those made at one step with the same
    /// `branch` share their luck.
    fn imagine(&self, branch: u32) -> Self {
        let mut fork = self.fork();
        fork.dice = self.dice.imagined(self.step, branch);
        fork
    }

    /// Whether their moves are a player's, real or simulated, and so no director's.
    fn is_played(&self, who: CharacterId) -> bool {
        self.holder_of(who) != Controller::Own || self.directors().user.who == Some(who)
    }
}

/// A director's call for a happening, a plot point, a direction or a trigger.
pub(crate) struct Call {
    pub what: EventKind,
    pub binding: Binding,
    pub causes: Causes,
    /// The grounds for a direction.
    pub steering: Option<Arc<Steering>>,
}

impl Call {
    pub fn new(what: EventKind, binding: Binding) -> Call {
        Call { what, binding, causes: Causes::new(), steering: None }
    }

    pub fn for_happening(id: HappeningId, now: &Moment) -> Call {
        let causes = causes_behind([], &now.definition().happenings[id.index()].when, now, &[]);
        Call { causes, ..Call::new(EventKind::Happening(id), Binding::new()) }
    }
}
