//! A run's events, as the sifter sees them and as a reader does.

use serde::{Deserialize, Serialize};

use super::Run;
use crate::arrange::Arrange;
use crate::chronicle::Event;
use crate::expr::all_hold;
use crate::ids::{CharacterId, EventId, NOBODY, Value};
use crate::sift::{Filter, Sighting};
use crate::world::World;

/// A person or a place. In a town `id` is for [`Run::life`] or [`Run::premises`], and elsewhere it is a member's position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: usize,
    pub name: String,
    pub is_place: bool,
}

/// An event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u32,
    pub step: u32,
    pub year: Option<i32>,
    pub action: String,
    pub text: String,
    /// The holders of its roles, and then any others whom it concerns.
    pub about: Vec<Named>,
    /// Ids, for [`Run::entry`].
    pub causes: Vec<u32>,
}

/// An event, and a pattern and one of its stages whose conditions held at the end of that event's step.
pub(super) type Pass = (EventId, usize, usize);

pub(super) struct Seen<'e> {
    pub event: &'e Event,
    /// In order.
    pub passed: &'e [Pass],
}

impl Sighting for Seen<'_> {
    fn action(&self) -> &str {
        self.event.action()
    }

    fn has_tag(&self, tag: &str) -> bool {
        self.event.tags().any(|own| own == tag)
    }

    fn holder(&self, role: &str) -> Option<&str> {
        self.event.roles().find(|(own, _)| *own == role).map(|(_, holder)| holder)
    }

    fn time(&self) -> f64 {
        self.event.year().map_or(f64::from(self.event.step), f64::from)
    }

    fn is_caused_by(&self, position: u32) -> bool {
        self.event.causes.contains(&EventId(position))
    }

    fn passed(&self, pattern: usize, stage: usize) -> bool {
        self.passed.binary_search(&(self.event.id, pattern, stage)).is_ok()
    }
}

/// Fills in the variables of a filter that an event fits, where characters hold them.
pub(super) fn bind(filter: &Filter, event: &Event, binding: &mut [Value]) {
    for ((role, _), who) in event.roles().zip(event.holders()) {
        filter.variables().filter(|(own, _)| *own == role).for_each(|(_, variable)| binding[variable] = who.value());
    }
}

/// Tests the patterns' conditions on a step's events, while its world is at hand.
pub(super) fn passes(world: &World, events: &[Event]) -> Vec<Pass> {
    let mut passes = Vec::new();
    for (index, pattern) in world.definition().patterns.0.iter().enumerate() {
        for (at, stage) in pattern.stages.iter().enumerate().filter(|(_, stage)| !stage.when.is_empty()) {
            for event in events.iter().filter(|&event| stage.filter.fits(&Seen { event, passed: &[] })) {
                let mut binding = vec![NOBODY; pattern.variables.len()];
                bind(&stage.filter, event, &mut binding);
                passes.extend(all_hold(&stage.when, world, &binding).then_some((event.id, index, at)));
            }
        }
    }
    passes.arrange();
    passes
}

impl Run {
    /// An event that has happened by the cursor.
    pub fn entry(&self, id: u32) -> Option<Entry> {
        (EventId(id) < self.world.next_event).then(|| self.entry_of(self.history.event(EventId(id))))
    }

    /// The latest `count` events up to the cursor, the earliest first.
    pub fn latest(&self, count: usize) -> Vec<Entry> {
        let events = self.history.during(0..=self.step());
        events[events.len().saturating_sub(count)..].iter().map(|event| self.entry_of(event)).collect()
    }

    pub(super) fn entry_of(&self, event: &Event) -> Entry {
        let mut about: Vec<Named> = Vec::new();
        for who in event.holders().chain(event.mentioned()) {
            if about.iter().all(|known| known.id != who.index()) {
                about.push(self.named(who, event.name_of(who)));
            }
        }
        Entry {
            id: event.id(),
            step: event.step,
            year: event.year(),
            action: event.action().to_owned(),
            text: event.text().to_owned(),
            about,
            causes: event.causes().collect(),
        }
    }

    pub(super) fn named(&self, who: CharacterId, name: &str) -> Named {
        let is_place = self.world.town().is_some_and(|town| !town.archetype(who).is_resident);
        Named { id: who.index(), name: name.to_owned(), is_place }
    }
}
