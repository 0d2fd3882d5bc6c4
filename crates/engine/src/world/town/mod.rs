//! A town's state: its people and places, the ties between them, and where everyone is.
//!
//! Each person or place is one shared row, so a copy of a town costs a pointer for each, and the rows of those who are
//! gone are never copied again. Nothing is kept for a pair who have not met.

mod asks;
mod casting;
mod effects;
mod ledger;
mod links;
mod live;
mod make;
mod naming;
mod paths;
mod perform;
mod plots;
mod ties;

use std::collections::BTreeMap;
use std::sync::Arc;

use smallvec::SmallVec;

use plots::Plot;

use super::World;
use super::state::Cell;
use crate::expr::EPSILON;
use crate::ids::{AttributeId, CharacterId, EventId, KindId, NOBODY, Value};
use crate::minds::resident::Whereabouts;
use crate::scenario::{Archetype, Charter, FEATURES, NAME_PARTS, Slot};
use crate::text::Wording;

/// A person or a place.
#[derive(Clone, Debug)]
pub(crate) struct Entity {
    /// The steps of their coming and going.
    pub came: u32,
    pub left: Option<u32>,
    /// By relation.
    ties: Vec<ties::Ties>,
    pub identity: Arc<Identity>,
    pub children: Vec<CharacterId>,
    /// Where a person spends free time.
    pub haunts: SmallVec<[CharacterId; 4]>,
    pub dwellers: Vec<CharacterId>,
    pub staff: Vec<CharacterId>,
    /// By job of its archetype, the posts that are taken.
    filled: Vec<u32>,
}

/// What never changes once someone has been named.
#[derive(Clone, Debug, Default)]
pub(crate) struct Identity {
    pub name: Arc<str>,
    pub parts: [String; NAME_PARTS.len()],
    /// An index into the language's sets.
    pub pronouns: usize,
    /// By feature of looks, a number that picks among the words on offer.
    pub genes: [u16; FEATURES.len()],
    pub parents: SmallVec<[CharacterId; 2]>,
    /// Themselves and their forebears, each with how many generations back.
    ancestry: Vec<(CharacterId, u8)>,
    pub plot: Option<Plot>,
}

#[derive(Clone, Debug)]
pub(crate) struct Town {
    pub charter: Arc<Charter>,
    pub name: Arc<str>,
    pub step: u32,
    /// Keys what is drawn once for good, such as who takes to whom.
    pub salt: u64,
    entities: Vec<Arc<Entity>>,
    /// In place of `age` it has the time of birth, in years since the calendar's start.
    ledger: ledger::Ledger,
    /// By id, like the next.
    kinds: Vec<KindId>,
    is_present: Vec<bool>,
    /// In order of id, like each list of the next.
    pub residents: Vec<CharacterId>,
    /// By archetype, those present that are of it or inherit from it.
    pub of_kind: Vec<Vec<CharacterId>>,
    /// The open places that have activities.
    pub venues: Vec<CharacterId>,
    pub whereabouts: Whereabouts,
    plots: plots::Plots,
    /// What has been set in motion, by the step at which it is due.
    pending: BTreeMap<u32, Vec<perform::Sequel>>,
    waiting: usize,
    /// Each name, with how many have had it.
    names: Arc<BTreeMap<Arc<str>, u32>>,
    /// Apart from the story's, as names are needed even when text is not.
    naming: Wording,
}

impl World {
    #[inline]
    pub(crate) fn town(&self) -> Option<&Town> {
        self.state.town.as_deref()
    }

    /// For code that only runs in a town.
    #[inline]
    pub(crate) fn the_town(&self) -> &Town {
        self.town().expect("this is a town")
    }

    #[inline]
    pub(crate) fn the_town_mut(&mut self) -> &mut Town {
        self.state.town.as_deref_mut().expect("this is a town")
    }
}

impl Town {
    #[inline]
    pub fn entity(&self, who: CharacterId) -> &Entity {
        &self.entities[who.index()]
    }

    #[inline]
    pub fn entity_mut(&mut self, who: CharacterId) -> &mut Entity {
        Arc::make_mut(&mut self.entities[who.index()])
    }

    /// Everyone and every place that there has ever been.
    pub fn all(&self) -> impl ExactSizeIterator<Item = CharacterId> + use<> {
        (0..self.entities.len()).map(CharacterId::new)
    }

    #[inline]
    pub fn kind_of(&self, who: CharacterId) -> KindId {
        self.kinds[who.index()]
    }

    #[inline]
    pub fn archetype(&self, who: CharacterId) -> &Archetype {
        self.charter.kind(self.kind_of(who))
    }

    #[inline]
    pub fn is_present(&self, who: CharacterId) -> bool {
        self.is_present[who.index()]
    }

    pub fn name_of(&self, who: CharacterId) -> &Arc<str> {
        &self.entity(who).identity.name
    }

    pub fn year(&self) -> i32 {
        self.charter.calendar.year(self.step)
    }

    /// An attribute that is kept, and not worked out.
    #[inline]
    pub fn value(&self, who: CharacterId, id: AttributeId) -> Value {
        self.ledger.get(who, id).value
    }

    #[inline]
    pub fn holder(&self, who: CharacterId, id: AttributeId) -> Option<CharacterId> {
        CharacterId::from_value(self.value(who, id))
    }

    /// The event in which they died, left or closed.
    pub fn exit(&self, who: CharacterId) -> Option<EventId> {
        self.ledger.get(who, AttributeId::PRESENT).writer
    }

    /// In whole years, now or when they went.
    #[inline]
    pub fn age(&self, who: CharacterId) -> f64 {
        let step = if self.is_present(who) { self.step } else { self.entity(who).left.unwrap_or(self.step) };
        (self.charter.calendar.time(step) - self.value(who, AttributeId::AGE) + EPSILON) as i64 as f64
    }

    /// `None` for state that is not a town's to keep. Inlined, it would slow every read in other stories.
    #[inline(never)]
    pub(super) fn get(&self, slot: Slot) -> Option<Cell> {
        let derived = |value| Cell { value, writer: None };
        Some(match slot {
            Slot::Attribute(who, AttributeId::AGE) => derived(self.age(who)),
            Slot::Attribute(who, AttributeId::AT) => derived(self.place_of(who).map_or(NOBODY, CharacterId::value)),
            Slot::Attribute(who, id) => self.ledger.get(who, id),
            Slot::Relation(id, from, to) => self.tie(id, from, to),
            _ => return None,
        })
    }

    /// Roughly the memory that a copy comes to hold, once the living have changed.
    pub(super) fn bytes(&self) -> usize {
        let rows = self.residents.iter().map(|&who| self.entity(who)).map(|entity| {
            let ties: usize = entity.ties.iter().map(|ties| size_of_val(ties) + ties.bytes()).sum();
            size_of::<Entity>() + ties
        });
        let pages = self.is_present.chunks(ledger::PAGE).filter(|page| page.contains(&true)).count();
        pages * ledger::PAGE * self.charter.attributes.len() * size_of::<Cell>()
            + rows.sum::<usize>()
            + 64 * self.entities.len()
            + self.waiting * size_of::<perform::Sequel>()
            + self.naming.bytes()
    }
}
