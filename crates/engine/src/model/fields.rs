//! The types of state, and the address of one value.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ids::{AttributeId, CharacterId, GlobalId, PropertyId, RelationId, ThingId, Value};

/// The values that a piece of state can take.
#[derive(Clone, Debug)]
pub(crate) enum Domain {
    Range(f64, f64),
    Flag,
    /// Someone, or nobody.
    Character,
    /// Indices into the scenario's words.
    Words(Arc<[usize]>),
    /// Its declaration has a problem, so its uses are not worth reporting too.
    Broken,
}

/// An entry of `attributes`, `relations`, `world` or `properties`.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub domain: Domain,
    pub start: Value,
}

impl Field {
    pub fn clamp(&self, value: Value) -> Value {
        match self.domain {
            Domain::Range(low, high) => value.clamp(low, high),
            _ => value,
        }
    }

    /// A value that it once had, or the nearest that it can have now.
    pub fn admit(&self, value: Value) -> Option<Value> {
        match &self.domain {
            Domain::Words(words) => (value == self.start || words.contains(&(value as usize))).then_some(value),
            _ => Some(self.clamp(value)),
        }
    }
}

/// The address of one value in a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Slot {
    Attribute(CharacterId, AttributeId),
    Relation(RelationId, CharacterId, CharacterId),
    Global(GlobalId),
    Property(ThingId, PropertyId),
    /// Whether someone has learned a fact, been to a place or seen an object.
    Knows(CharacterId, ThingId),
}

impl Slot {
    /// Whose it is, in the order of an address's owners.
    pub fn owners(self) -> [Option<Value>; 2] {
        match self {
            Slot::Attribute(who, _) => [Some(who.value()), None],
            Slot::Relation(_, from, to) => [Some(from.value()), Some(to.value())],
            Slot::Global(_) => [None, None],
            Slot::Property(thing, _) => [Some(thing.value()), None],
            Slot::Knows(who, thing) => [Some(who.value()), Some(thing.value())],
        }
    }
}
