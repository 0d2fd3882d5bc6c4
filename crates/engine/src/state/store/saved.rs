//! The store as it is written in a save: who there is, and each value that is not as the story declares it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::whereabouts::Whereabouts;
use super::{Cell, Roll, Store};
use crate::model::{AttributeId, Definition, EventId, GlobalId, Names, PropertyId, RelationId, Slot, ThingId, Value};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedStore {
    clock: u32,
    roll: Arc<Roll>,
    whereabouts: Whereabouts,
    cells: Vec<(Slot, Value, Option<EventId>)>,
}

impl Store {
    pub fn save(&self, names: &Names) -> SavedStore {
        let attributes = self.all().flat_map(|who| {
            (0..names.attributes.len())
                .map(AttributeId::new)
                .map(move |id| (Slot::Attribute(who, id), self.attributes.get(who, id)))
        });
        let globals = self.globals.iter().enumerate().map(|(id, &cell)| (Slot::Global(GlobalId::new(id)), cell));
        let properties = self.properties.iter().enumerate().flat_map(|(id, column)| {
            column
                .iter()
                .enumerate()
                .map(move |(thing, &cell)| (Slot::Property(ThingId::new(thing), PropertyId::new(id)), cell))
        });
        let changed = attributes
            .chain(globals)
            .chain(properties)
            .filter(|&(slot, cell)| cell.writer.is_some() || cell.value != names.field(slot).start);
        let rows = self.all().flat_map(|from| (0..names.relations.len()).map(move |id| (RelationId::new(id), from)));
        let ties = rows.flat_map(|(id, from)| {
            self.tied(id, from).iter().map(move |&to| (Slot::Relation(id, from, to), self.tie(id, from, to)))
        });
        let known = self.known.iter().map(|(&(who, thing), &cell)| (Slot::Knows(who, thing), cell));
        let cells = changed.chain(ties).chain(known).map(|(slot, cell)| (slot, cell.value, cell.writer)).collect();
        SavedStore { clock: self.clock, roll: self.roll.clone(), whereabouts: self.whereabouts.clone(), cells }
    }

    /// The values go back as they were, past the rules that a write is held to.
    pub fn restore(definition: &Definition, saved: SavedStore) -> Store {
        let mut store = Store {
            clock: saved.clock,
            roll: saved.roll,
            whereabouts: saved.whereabouts,
            ..Store::empty(definition, 0)
        };
        let starts = store.starting_cells();
        store.all().for_each(|who| store.add_row(who, &starts));
        for (slot, value, writer) in saved.cells {
            let cell = Cell { value, writer };
            match slot {
                Slot::Attribute(who, id) => *store.attributes.get_mut(who, id) = cell,
                Slot::Relation(id, from, to) => store.keep_tie(id, from, to, cell),
                _ => store.set(slot, value, writer),
            }
        }
        store
    }
}
