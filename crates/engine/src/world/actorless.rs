//! Events that nobody does.

use smallvec::SmallVec;

use super::{Purpose, World};
use crate::chronicle::{Change, Event, Happening};
use crate::ids::CharacterId;
use crate::minds::affect;
use crate::scenario::Effect;
use crate::text::{Deck, Line};

/// Who learns what an event with no actor has changed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Known {
    /// Those on stage before it or after it.
    OnStage,
    ToAll,
}

impl World {
    /// Applies the effects, with chances keyed by `luck`, and then tells the text. The event has no causes yet.
    pub(crate) fn actorless(
        &mut self,
        what: Happening,
        (effects, text): (&[Effect], &Deck),
        luck: Purpose,
        known: Known,
    ) -> Event {
        let id = self.take_event_id();
        let mut audience: Vec<CharacterId> = self.on_stage().collect();
        let done = self.apply(effects, &[], id, (luck, None));
        audience.extend(self.on_stage());
        affect::note_changes(self, &done.changes, &done.written, |who| {
            known == Known::ToAll || audience.contains(&who)
        });
        let line = self.write(&mut self.wording_rng(None), None, |writer| {
            let mut line = Line::narrated(writer.sentence(text));
            done.outcomes.iter().for_each(|outcome| line.add(&writer.sentence(outcome)));
            line
        });
        Event { changes: Change::merged(done.changes), ..self.event(id, what, line, SmallVec::new()) }
    }
}
