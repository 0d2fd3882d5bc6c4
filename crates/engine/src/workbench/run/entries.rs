//! A run's events, as the sifter sees them and as a reader does.

use unscripted_reports::{Entry, Named};

use std::cell::OnceCell;

use super::Run;
use crate::event::Event;
use crate::model::{CharacterId, EventId, EventKind, Filter, NOBODY, Value, WHOLE_TALE};
use crate::sift::Sighting;
use crate::sim::Simulation;
use crate::state::all_hold;

/// An event, and a pattern and one of its stages whose conditions held at the end of that event's step.
pub(crate) type Pass = (EventId, usize, usize);

pub(crate) struct SiftedEvent<'e> {
    event: &'e Event,
    /// In order.
    passed: &'e [Pass],
    /// A name for its tale, which is made if a pattern asks.
    tale: OnceCell<String>,
}

impl<'e> SiftedEvent<'e> {
    pub fn new(event: &'e Event, passed: &'e [Pass]) -> Self {
        SiftedEvent { event, passed, tale: OnceCell::new() }
    }
}

impl Sighting for SiftedEvent<'_> {
    fn action(&self) -> &str {
        self.event.action()
    }

    fn has_tag(&self, tag: &str) -> bool {
        self.event.tags().any(|own| own == tag) || self.event.has_tale_tag(tag)
    }

    fn holder(&self, role: &str) -> Option<&str> {
        if role == WHOLE_TALE {
            return self.event.passed().map(|passed| self.tale.get_or_init(|| format!("#{}", passed.claim.0)).as_str());
        }
        let own = self.event.roles().find(|(own, _)| *own == role).map(|(_, holder)| holder);
        own.or_else(|| self.event.tale_holder(role).map(|who| self.event.name_of(who)))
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
pub(crate) fn bind(filter: &Filter, event: &Event, binding: &mut [Value]) {
    for ((role, _), who) in event.roles().zip(event.holders()) {
        filter.variables().filter(|(own, _)| *own == role).for_each(|(_, variable)| binding[variable] = who.value());
    }
    for (role, variable) in filter.variables() {
        event.tale_holder(role).into_iter().for_each(|who| binding[variable] = who.value());
    }
}

/// Tests the patterns' conditions on a step's events, while its world is at hand.
pub(crate) fn passes(world: &Simulation, events: &[Event]) -> Vec<Pass> {
    let mut passes = Vec::new();
    for (index, pattern) in world.definition().patterns.0.iter().enumerate() {
        for (at, stage) in pattern.stages.iter().enumerate().filter(|(_, stage)| !stage.when.is_empty()) {
            for event in events.iter().filter(|&event| stage.filter.fits(&SiftedEvent::new(event, &[]))) {
                let mut binding = vec![NOBODY; pattern.variables.len()];
                bind(&stage.filter, event, &mut binding);
                passes.extend(all_hold(&stage.when, world, &binding).then_some((event.id, index, at)));
            }
        }
    }
    passes.sort_unstable();
    passes
}

impl Run {
    /// An event that has happened by the cursor.
    pub fn entry(&self, id: u32) -> Option<Entry> {
        (EventId(id) < self.world.next_event).then(|| self.entry_of(self.history.event(EventId(id))))
    }

    /// The latest `count` events up to the cursor, the earliest first. Mere gossip is left out.
    pub fn latest(&self, count: usize) -> Vec<Entry> {
        self.latest_of(count, 0, &|event| !event.is_only_talk()).map(|event| self.entry_of(event)).collect()
    }

    /// The same, of those since a step that are wanted. A visit is told only by its opening.
    pub(crate) fn latest_of(
        &self,
        count: usize,
        since: u32,
        is_wanted: &dyn Fn(&Event) -> bool,
    ) -> impl Iterator<Item = &Event> {
        let events = self.history.during(since..=self.step()).iter().rev().map(|event| &**event);
        let latest: Vec<&Event> =
            events.filter(|event| self.is_in_annals(event) && is_wanted(event)).take(count).collect();
        latest.into_iter().rev()
    }

    pub(crate) fn is_in_annals(&self, event: &Event) -> bool {
        !self.history.is_paused(event.step) || matches!(event.what, EventKind::Arrival(_))
    }

    pub(crate) fn entry_of(&self, event: &Event) -> Entry {
        let mut about: Vec<Named> = Vec::new();
        let told_of = event.passed().into_iter().flat_map(|passed| event.scenario.0.named_in(passed.claim));
        for who in event.holders().chain(event.mentioned()).chain(told_of) {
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

    pub(crate) fn named(&self, who: CharacterId, name: &str) -> Named {
        let is_place = self.world.town().is_some_and(|town| !town.archetype(who).is_person);
        Named { id: who.index(), name: name.to_owned(), is_place }
    }
}
