//! The things that a story names besides its characters: places and the ways between them, objects and facts.

use std::collections::VecDeque;
use std::ops::Range;

use unscripted_format::LIGHTS;

use super::fields::Slot;
use super::ids::{AttributeId, ThingId, Value};
use super::news::Stance;
use super::types::Type;

/// The distance between places that no ways join.
pub(crate) const FAR: u16 = 1000;

/// What can hold a role, or be the value of a variable.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Character,
    Place,
    /// A place next to the actor's.
    Way,
    Object,
    Fact,
    Tale(Stance),
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Character => "character",
            Kind::Place => "place",
            Kind::Way => "way",
            Kind::Object => "object",
            Kind::Fact => "fact",
            Kind::Tale(Stance::Believes) => "news",
            Kind::Tale(Stance::Doubts) => "doubted",
            Kind::Tale(Stance::Lies) => "lie",
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Thing {
    /// On a map or in a list: `Kitchen`.
    pub label: String,
    /// In a line of the story: `the kitchen`.
    pub name: String,
    /// A fact as a notebook has it.
    pub text: String,
    /// For a place, one of `BACKDROPS`.
    pub backdrop: &'static str,
}

#[derive(Debug, Default)]
pub(crate) struct Things {
    /// The places, then the objects, then the facts. The words `nowhere` and `nothing` follow them.
    pub list: Vec<Thing>,
    pub places: usize,
    pub objects: usize,
    /// By place.
    pub ways: Vec<Vec<ThingId>>,
    /// By place, its column and row on the map.
    pub grid: Vec<[u32; 2]>,
    /// By pair of places. Empty if there are no ways.
    distances: Vec<u16>,
    pub start: Vec<(Slot, Value)>,
    /// The attributes that anyone in the same place can see.
    pub visible: Vec<AttributeId>,
    /// The attribute `listening`, if there are any ways.
    pub listening: Option<AttributeId>,
    /// The words of `LIGHTS`.
    pub lights: [usize; LIGHTS.len()],
}

impl Things {
    /// Whether characters can be apart from what there is to find, so that it matters what each has seen.
    pub fn is_explored(&self) -> bool {
        self.listening.is_some() || self.objects > 0 && self.places > 0
    }

    pub fn nowhere(&self) -> Value {
        self.list.len() as Value
    }

    pub fn nothing(&self) -> Value {
        self.nowhere() + 1.0
    }

    /// How many words can have properties, or be known.
    pub fn subjects(&self) -> usize {
        self.list.len() + 2
    }

    /// The words of a kind. Characters and claims are not words.
    pub fn range(&self, kind: Kind) -> Range<usize> {
        match kind {
            Kind::Character | Kind::Tale(_) => 0..0,
            Kind::Place | Kind::Way => 0..self.places,
            Kind::Object => self.places..self.places + self.objects,
            Kind::Fact => self.places + self.objects..self.list.len(),
        }
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = ThingId> + Clone + use<> {
        self.range(kind).map(ThingId::new)
    }

    pub fn is(&self, kind: Kind, value: Value) -> bool {
        value >= 0.0 && self.range(kind).contains(&(value as usize))
    }

    pub fn type_of(&self, kind: Kind) -> Type {
        match kind {
            Kind::Character => Type::Character,
            Kind::Tale(_) => Type::Tale,
            _ => Type::words(self.range(kind)),
        }
    }

    /// The words of a kind, after the one that stands for none of them.
    pub fn or_none(&self, kind: Kind) -> impl Iterator<Item = usize> + use<> {
        let none = if matches!(kind, Kind::Place | Kind::Way) { self.nowhere() } else { self.nothing() };
        std::iter::once(none as usize).chain(self.range(kind))
    }

    /// A value of `light` as a position in `LIGHTS`.
    pub fn brightness(&self, light: Value) -> usize {
        self.lights.iter().position(|&word| word as Value == light).unwrap_or(0)
    }

    pub fn ways_from(&self, place: Value) -> &[ThingId] {
        ThingId::from_value(place).and_then(|place| self.ways.get(place.index())).map_or(&[], Vec::as_slice)
    }

    /// Works out the distances, once the ways are known.
    pub fn survey(&mut self) {
        let count = self.ways.len();
        self.distances = vec![FAR; count * count];
        for (start, row) in self.distances.chunks_mut(count.max(1)).enumerate() {
            row[start] = 0;
            let mut pending = VecDeque::from([start]);
            while let Some(place) = pending.pop_front() {
                for next in self.ways[place].iter().map(|next| next.index()) {
                    if row[next] == FAR {
                        row[next] = row[place] + 1;
                        pending.push_back(next);
                    }
                }
            }
        }
    }

    /// How many ways lie between two places.
    pub fn distance(&self, from: Value, to: Value) -> u16 {
        if !self.is(Kind::Place, from) || !self.is(Kind::Place, to) {
            return FAR;
        }
        let apart = if from == to { 0 } else { FAR };
        self.distances.get(from as usize * self.places + to as usize).copied().unwrap_or(apart)
    }

    /// The next place on a shortest path, or `nowhere` if there is no step to take.
    pub fn towards(&self, from: Value, to: Value) -> Value {
        let now = self.distance(from, to);
        let mut ways = self.ways_from(from).iter().map(|next| next.value());
        ways.find(|&next| self.distance(next, to) < now).unwrap_or(self.nowhere())
    }
}
