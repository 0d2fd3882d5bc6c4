//! Every piece of state, with the event that last wrote it, and everyone who is in the story.
//!
//! A written character, a resident and a shop are all entities, in one run of ids that starts with the written cast.
//! Forks share whatever neither has written to, and nothing is kept for a pair who have not met.

mod attributes;
mod kin;
mod links;
mod make;
mod names;
mod saved;
mod squares;
mod ties;
mod whereabouts;

pub(crate) use kin::UNRELATED;
pub(crate) use make::between;
pub(crate) use saved::SavedStore;
pub(crate) use whereabouts::Whereabouts;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{As, DefaultOnError};
use smallvec::SmallVec;
use unscripted_format::FEATURES;

use crate::model::{
    Archetype, ArchetypeId, AsId, AttributeId, CharacterId, EPSILON, EventId, NAME_PARTS, NOBODY, Population,
    PronounsId, Slot, ThingId, Value, kept,
};
use attributes::Attributes;
use squares::{Square, Squares};
use ties::Ties;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub value: Value,
    pub writer: Option<EventId>,
}

/// A person or a place.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Entity {
    /// The steps of their coming and going.
    pub came: u32,
    pub left: Option<u32>,
    pub identity: Arc<Identity>,
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub children: Vec<CharacterId>,
    /// Where a person spends free time.
    #[serde(deserialize_with = "kept::<_, _, SmallVec<[_; 4]>, _>")]
    pub haunts: SmallVec<[CharacterId; 4]>,
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub dwellers: Vec<CharacterId>,
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub staff: Vec<CharacterId>,
    /// By job of its archetype, the posts that are taken.
    pub filled: Vec<u32>,
}

/// What never changes once someone has been named.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub name: Arc<str>,
    /// What a translation calls them, if that is something else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<Arc<str>>,
    pub parts: [String; NAME_PARTS.len()],
    /// An index into the language's sets.
    #[serde(with = "As::<DefaultOnError<AsId<PronounsId>>>")]
    pub pronouns: usize,
    /// By feature of looks, a number that picks among the words on offer.
    pub genes: [u16; FEATURES.len()],
    #[serde(deserialize_with = "kept::<_, _, SmallVec<[_; 2]>, _>")]
    pub parents: SmallVec<[CharacterId; 2]>,
    /// Themselves and their forebears, each with how many generations back.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub ancestry: Vec<(CharacterId, u8)>,
    pub square: Option<Square>,
}

/// Who there is.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roll {
    /// A town's own.
    pub name: Arc<str>,
    /// Keys what is drawn once for good, such as who takes to whom.
    pub salt: u64,
    /// By id, like the next two.
    entities: Vec<Arc<Entity>>,
    kinds: Vec<ArchetypeId>,
    is_present: Vec<bool>,
    /// Those who are present, in order of id, like each list of the next two.
    pub people: Vec<CharacterId>,
    /// By archetype, those that are of it or inherit from it.
    pub of_kind: Vec<Vec<CharacterId>>,
    /// The places that have activities.
    pub venues: Vec<CharacterId>,
    squares: Squares,
    /// Each name, with how many have had it.
    names: Arc<BTreeMap<Arc<str>, u32>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Store {
    pub rules: Arc<Population>,
    /// The step that a town's calendar has reached. In any other story it stays at 0, so nobody ages.
    pub clock: u32,
    pub roll: Arc<Roll>,
    pub whereabouts: Whereabouts,
    /// In place of `age` it has the time of birth, in years since the calendar's start.
    attributes: Attributes,
    /// By id and then by relation, unless there are no relations.
    ties: Vec<Arc<[Ties]>>,
    tie_count: usize,
    globals: Vec<Cell>,
    /// A column for each property.
    properties: Vec<Arc<Vec<Cell>>>,
    known: Arc<BTreeMap<(CharacterId, ThingId), Cell>>,
}

impl Store {
    #[inline]
    pub fn get(&self, slot: Slot) -> Cell {
        match slot {
            Slot::Attribute(who, id) if !matches!(id, AttributeId::AGE | AttributeId::AT) => {
                self.attributes.get(who, id)
            }
            _ => self.get_other(slot),
        }
    }

    /// Apart from the commonest case, so that that one is small enough to be inlined.
    #[inline(never)]
    fn get_other(&self, slot: Slot) -> Cell {
        match slot {
            Slot::Attribute(who, id) if self.rules.has_archetypes => self.derived(who, id),
            Slot::Attribute(who, id) => self.attributes.get(who, id),
            Slot::Relation(id, from, to) => self.tie(id, from, to),
            Slot::Global(id) => self.globals[id.index()],
            Slot::Property(thing, id) => self.properties[id.index()][thing.index()],
            Slot::Knows(who, thing) => self.knowledge(who, thing),
        }
    }

    fn derived(&self, who: CharacterId, id: AttributeId) -> Cell {
        let value =
            if id == AttributeId::AGE { self.age(who) } else { self.place_of(who).map_or(NOBODY, CharacterId::value) };
        Cell { value, writer: None }
    }

    fn knowledge(&self, who: CharacterId, thing: ThingId) -> Cell {
        self.known.get(&(who, thing)).copied().unwrap_or(Cell { value: 0.0, writer: None })
    }

    /// Whoever has gone from a town stays as they were.
    pub fn set(&mut self, slot: Slot, value: Value, writer: Option<EventId>) {
        let cell = Cell { value, writer };
        match slot {
            Slot::Attribute(who, _) | Slot::Relation(_, who, _) if self.rules.is_town && !self.is_present(who) => {}
            Slot::Attribute(who, AttributeId::PRESENT) => self.set_presence(who, value, writer),
            Slot::Attribute(who, id) if id <= AttributeId::OWNER && self.rules.has_archetypes => {
                self.link(who, id, value, writer)
            }
            Slot::Attribute(who, id) => self.keep(who, id, value, writer),
            Slot::Relation(id, from, to) => self.set_tie(id, from, to, cell),
            Slot::Global(id) => self.globals[id.index()] = cell,
            Slot::Property(thing, id) => Arc::make_mut(&mut self.properties[id.index()])[thing.index()] = cell,
            Slot::Knows(who, thing) => _ = Arc::make_mut(&mut self.known).insert((who, thing), cell),
        }
    }

    #[inline]
    pub fn entity(&self, who: CharacterId) -> &Entity {
        &self.roll.entities[who.index()]
    }

    pub fn entity_mut(&mut self, who: CharacterId) -> &mut Entity {
        Arc::make_mut(&mut Arc::make_mut(&mut self.roll).entities[who.index()])
    }

    /// Everyone and every place that there has ever been.
    pub fn all(&self) -> impl ExactSizeIterator<Item = CharacterId> + Clone + use<> {
        (0..self.roll.entities.len()).map(CharacterId::new)
    }

    #[inline]
    pub fn kind_of(&self, who: CharacterId) -> ArchetypeId {
        self.roll.kinds[who.index()]
    }

    #[inline]
    pub fn archetype(&self, who: CharacterId) -> &Archetype {
        self.rules.kind(self.kind_of(who))
    }

    #[inline]
    pub fn is_present(&self, who: CharacterId) -> bool {
        self.roll.is_present[who.index()]
    }

    pub fn name_of(&self, who: CharacterId) -> &Arc<str> {
        &self.entity(who).identity.name
    }

    pub fn year(&self) -> i32 {
        self.rules.calendar.year(self.clock)
    }

    /// An attribute that is kept, and not worked out.
    #[inline]
    pub fn value(&self, who: CharacterId, id: AttributeId) -> Value {
        self.attributes.get(who, id).value
    }

    #[inline]
    pub fn holder(&self, who: CharacterId, id: AttributeId) -> Option<CharacterId> {
        CharacterId::from_value(self.value(who, id))
    }

    /// The event in which they died, left or closed.
    pub fn exit(&self, who: CharacterId) -> Option<EventId> {
        self.attributes.get(who, AttributeId::PRESENT).writer
    }

    /// In whole years, now or when they went.
    #[inline]
    pub fn age(&self, who: CharacterId) -> f64 {
        let step = if self.is_present(who) { self.clock } else { self.entity(who).left.unwrap_or(self.clock) };
        (self.rules.calendar.time(step) - self.value(who, AttributeId::AGE) + EPSILON) as i64 as f64
    }

    pub(super) fn cells(&self) -> usize {
        let properties: usize = self.properties.iter().map(|column| column.len()).sum();
        self.all().len() * self.rules.attributes.len()
            + properties
            + self.globals.len()
            + 2 * (self.tie_count + self.known.len())
    }

    /// Roughly the memory that a copy comes to hold, once those who are present have changed.
    pub(super) fn bytes(&self) -> usize {
        let rows = self.roll.people.iter().filter_map(|who| self.ties.get(who.index()));
        let ties: usize = rows.flat_map(|row| row.iter()).map(|ties| size_of_val(ties) + ties.bytes()).sum();
        let others = self.properties.iter().map(|column| column.len()).sum::<usize>()
            + self.globals.len()
            + 2 * self.known.len();
        self.attributes.bytes(&self.roll.is_present) + ties + others * size_of::<Cell>() + 64 * self.all().len()
    }
}
