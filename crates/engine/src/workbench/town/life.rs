//! One person, and one place.

use unscripted_format::spaced;
use unscripted_reports::{Entry, Life, Pastime, Premises, Shown, Spell};

use super::word;
use crate::minds::resident;
use crate::minds::resident::Doing;
use crate::model::{AttributeId, CharacterId, Domain, Slot};
use crate::state::{View, has_trait};
use crate::workbench::now::shown_of;
use crate::workbench::run::Run;

/// The most lines in a story, of which half are its first and half its latest.
const LINES: usize = 200;
/// The most staff, and the most dwellers.
const PEOPLE: usize = 60;

impl Run {
    pub fn life(&self, id: usize) -> Option<Life> {
        let who = self.inhabitant(id, true)?;
        let (definition, town) = (self.world.definition(), &self.world.store);
        let values = town
            .rules
            .values
            .iter()
            .map(|&id| (definition.names.attributes.keys()[id.index()].clone(), town.value(who, id)));
        let place = |id| town.holder(who, id).map(|place| self.name_in_town(place));
        // The one that everyone has says nothing of them.
        let is_telling = |at: usize| definition.visits.traits[at].when.as_ref().is_none_or(|when| !when.is_empty());
        let traits = definition.names.traits.keys().enumerate();
        let traits = traits.filter(|&(at, _)| is_telling(at) && has_trait(&self.world, who, at));
        Some(Life {
            listing: self.listing(who),
            pronouns: definition.language.pronouns.keys()[town.entity(who).identity.pronouns].clone(),
            values: values.collect(),
            state: self.own_state(who),
            home: place(AttributeId::HOME),
            work: place(AttributeId::WORK),
            at: town.place_of(who).map(|place| self.name_in_town(place)),
            story: self.story_of(who),
            family: self.family_tree(who),
            week: (0..7).filter(|_| town.is_present(who)).map(|day| self.day_of(who, day)).collect(),
            friends: self.acquaintances(who, 1.0),
            rivals: self.acquaintances(who, -1.0),
            traits: traits.map(|(_, name)| spaced(name)).collect(),
            repute: self.repute_of(who),
            invitations: self.invitations(who),
        })
    }

    pub fn premises(&self, id: usize) -> Option<Premises> {
        let (place, town) = (self.inhabitant(id, false)?, self.world.town()?);
        let listed = |people: &[CharacterId]| people.iter().take(PEOPLE).map(|&who| self.listing(who)).collect();
        Some(Premises {
            listing: self.listing(place),
            owner: town.holder(place, AttributeId::OWNER).map(|owner| self.listing(owner)),
            staff: listed(&town.entity(place).staff),
            dwellers: listed(&town.entity(place).dwellers),
            activities: town.archetype(place).activities.iter().map(|(name, _)| spaced(name)).collect(),
            invitations: self.invitations(place),
            state: self.own_state(place),
            story: self.story_of(place),
        })
    }

    pub(super) fn shown_in_town(&self, slot: Slot) -> Shown {
        let (names, value) = (&self.world.definition().names, self.world.read(slot));
        match names.field(slot).domain {
            Domain::Character => {
                Shown::Word(CharacterId::from_value(value).map(|who| self.name_in_town(who).name).unwrap_or_default())
            }
            Domain::Words(_) => Shown::Word(word(&self.world, value)),
            _ => shown_of(&self.world, slot, value),
        }
    }

    fn own_state(&self, who: CharacterId) -> Vec<(String, Shown)> {
        let slots = self.world.store.archetype(who).own.iter().map(|&id| Slot::Attribute(who, id));
        slots.map(|slot| (spaced(self.world.definition().names.field_name(slot)), self.shown_in_town(slot))).collect()
    }

    /// After its first line, a person's story calls them by their given name.
    fn story_of(&self, who: CharacterId) -> Vec<Entry> {
        let town = &self.world.store;
        let lived = self.events(town.entity(who).came..=self.step());
        let lived = lived.filter(|event| self.is_in_annals(event) && !event.is_only_talk());
        let mut events: Vec<_> = lived.filter(|event| event.mentioned().any(|other| other == who)).collect();
        events.drain(
            (LINES / 2).min(events.len())..events.len().saturating_sub(LINES / 2).max(LINES / 2).min(events.len()),
        );
        let mut story: Vec<Entry> = events.into_iter().map(|event| self.entry_of(event)).collect();
        let (name, given) = (&**town.name_of(who), &town.entity(who).identity.parts[0]);
        for entry in story.iter_mut().skip(1).filter(|_| !given.is_empty()) {
            if entry.about.iter().all(|other| other.id == who.index() || !other.name.contains(given.as_str())) {
                entry.text = entry.text.replace(name, given);
            }
        }
        story
    }

    fn day_of(&self, who: CharacterId, day: u32) -> Vec<Spell> {
        let town = &self.world.store;
        let hours: Vec<(u32, Doing)> = (0..24).map(|hour| (hour, resident::plan(town, who, 24 * day + hour))).collect();
        let spells = hours.chunk_by(|a, b| a.1 == b.1).map(|spell| {
            let (from, home) = (spell[0].0, town.holder(who, AttributeId::HOME));
            let (pastime, place) = match spell[0].1 {
                Doing::Sleep => (Pastime::Sleep, home),
                Doing::Home => (Pastime::Home, home),
                Doing::Work(place) => (Pastime::Work, Some(place)),
                Doing::Visit(place) => (Pastime::Visit, Some(place)),
            };
            Spell { from, to: from + spell.len() as u32, pastime, place: place.map(|place| self.name_in_town(place)) }
        });
        spells.collect()
    }
}
