//! One person, and one place.

use unscripted_format::{descending, spaced};
use unscripted_reports::{Acquaintance, Entry, Life, Pastime, Premises, Shown, Spell};

use super::word;
use crate::minds::resident;
use crate::minds::resident::Doing;
use crate::model::{AttributeId, CharacterId, Domain, RelationId, Slot};
use crate::state::View;
use crate::workbench::now::shown_of;
use crate::workbench::run::Run;

/// The most lines in a story, of which half are its first and half its latest.
const LINES: usize = 200;
/// The most friends, and the most rivals.
const CIRCLE: usize = 8;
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
            friends: self.circle(who, 1.0),
            rivals: self.circle(who, -1.0),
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

    /// Friends if `sign` is positive, and rivals if it is negative.
    fn circle(&self, who: CharacterId, sign: f64) -> Vec<Acquaintance> {
        let (world, town) = (&self.world, &self.world.store);
        let relations = &world.definition().names.relations;
        let Some((id, &Domain::Range(low, high))) = town.rules.liking.map(|id| (id, &relations[id.index()].domain))
        else {
            return Vec::new();
        };
        let full = high.max(-low).max(f64::MIN_POSITIVE);
        let share = |from, to| world.read(Slot::Relation(id, from, to)) / full;
        let parting = self.history.partings.iter().find(|parting| parting.who == who && !town.is_present(who));
        let returned = |other| match parting {
            Some(parting) => parting.liked_by.iter().find(|known| known.0 == other).map(|known| known.1 / full),
            None => Some(share(other, who)),
        };
        let when = town.entity(who).left.unwrap_or(town.clock + 1);
        let was_there = |other: CharacterId| town.entity(other).left.is_none_or(|left| left >= when);
        let known =
            town.tied(id, who).iter().copied().filter(|&other| was_there(other) && town.archetype(other).is_person);
        let mut known: Vec<CharacterId> = known.filter(|&other| sign * share(who, other) > 0.0).collect();
        known.sort_by_cached_key(|&other| descending(sign * share(who, other)));
        let described = known.into_iter().take(CIRCLE).map(|other| {
            let holds = |index| world.read(Slot::Relation(RelationId::new(index), who, other)) != 0.0;
            let flags = relations
                .iter()
                .enumerate()
                .filter(|&(index, (_, field))| matches!(field.domain, Domain::Flag) && holds(index));
            Acquaintance {
                listing: self.listing(other),
                liking: share(who, other),
                returned: returned(other),
                ties: flags.map(|(_, (name, _))| spaced(name)).collect(),
            }
        });
        described.collect()
    }
}
