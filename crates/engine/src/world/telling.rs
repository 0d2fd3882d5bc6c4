//! What every kind of event needs: an id, its words and its causes.

use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::{Binding, Purpose, Sensed, World};
use crate::chronicle::{Event, Happening, MAX_CAUSES};
use crate::ids::{CharacterId, EventId, NOBODY, Value};
use crate::scenario::Action;
use crate::text::{Line, Writer};

impl World {
    pub(super) fn wording_rng(&self, actor: Option<CharacterId>) -> Option<ChaCha8Rng> {
        self.wording.as_ref().map(|_| self.dice.stream(Purpose::Wording, self.step, actor))
    }

    /// Writes text that counts as told, unless this world has none.
    pub(super) fn write<T>(
        &mut self,
        rng: &mut Option<ChaCha8Rng>,
        cast: Option<(&Action, &[Value])>,
        write: impl FnOnce(&mut Writer) -> T,
    ) -> Option<T> {
        let (rng, mut wording) = (rng.as_mut()?, self.wording.take()?);
        let written = write(&mut Writer::new(self, &mut wording, rng, cast));
        self.wording = Some(wording);
        Some(written)
    }

    pub(super) fn take_event_id(&mut self) -> EventId {
        let id = self.next_event;
        self.next_event = EventId::new(id.index() + 1);
        id
    }

    pub(super) fn event(
        &self,
        id: EventId,
        what: Happening,
        line: Option<Line>,
        causes: SmallVec<[EventId; MAX_CAUSES]>,
    ) -> Event {
        let (scenario, step, line) = (self.scenario.clone(), self.step, line.unwrap_or_default());
        Event {
            scenario,
            id,
            step,
            what,
            binding: Binding::new(),
            line,
            causes,
            changes: Vec::new(),
            feeling: None,
            place: NOBODY,
            sensed: Sensed::Seen,
            steering: None,
            dating: None,
        }
    }
}

pub(crate) fn first_causes(candidates: impl Iterator<Item = EventId>) -> SmallVec<[EventId; MAX_CAUSES]> {
    let mut causes = SmallVec::new();
    for event in candidates {
        if causes.len() < MAX_CAUSES && !causes.contains(&event) {
            causes.push(event);
        }
    }
    causes
}
