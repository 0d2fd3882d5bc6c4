//! Events that nobody does.

use smallvec::SmallVec;

use super::{Budget, Purpose, Refusal, World};
use crate::chronicle::{Change, Event, Happening};
use crate::ids::{CharacterId, IncidentId};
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
    /// One of the scenario's `happenings`, which those on stage appraise.
    pub(crate) fn befall(&mut self, id: IncidentId, budget: &Budget) -> Result<Event, Refusal> {
        let scenario = self.scenario.clone();
        let incident = &scenario.0.incidents[id.index()];
        budget.spend(incident.cost, &incident.name)?;
        let causes = self.causes_behind(&incident.when);
        let told = (&incident.effects[..], &incident.text);
        let event = self.actorless(Happening::Incident(id), told, Purpose::Incident, Known::OnStage);
        self.memory.record_actorless(&scenario.0, &incident.deeds, event.id, self.step);
        affect::undergo(self, id, event.id, budget)?;
        Ok(Event { causes, ..event })
    }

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
        crate::minds::beliefs::note_changes(self, &done.changes, &done.written, |who| {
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
