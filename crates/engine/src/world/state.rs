//! The values of attributes, relations and the world, each with the event that last wrote it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Town;
use crate::ids::{CharacterId, EventId, ThingId, Value};
use crate::scenario::{Definition, Field, Slot};

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub value: Value,
    pub writer: Option<EventId>,
}

#[derive(Clone, Debug)]
struct Relation {
    /// The value of every pair that is not in `pairs`.
    start: Cell,
    pairs: BTreeMap<(CharacterId, CharacterId), Cell>,
}

#[derive(Clone, Debug)]
pub(super) struct State {
    /// A column for each attribute. Forks share a column until one of them writes to it.
    attributes: Vec<Arc<Vec<Cell>>>,
    relations: Vec<Relation>,
    globals: Vec<Cell>,
    /// A column for each property.
    properties: Vec<Arc<Vec<Cell>>>,
    known: Arc<BTreeMap<(CharacterId, ThingId), Cell>>,
    /// It keeps the attributes and relations in place of the columns.
    pub town: Option<Box<Town>>,
}

impl State {
    pub fn new(definition: &Definition) -> State {
        let names = &definition.names;
        let start = |field: &Field| Cell { value: field.start, writer: None };
        let column = |field| Arc::new(vec![start(field); definition.characters.len()]);
        let relation = |field| Relation { start: start(field), pairs: BTreeMap::new() };
        let subjects = names.atlas.subjects();
        let mut state = State {
            attributes: names.attributes.values().map(column).collect(),
            relations: names.relations.values().map(relation).collect(),
            globals: names.globals.values().map(start).collect(),
            properties: names.properties.values().map(|field| Arc::new(vec![start(field); subjects])).collect(),
            known: Arc::default(),
            town: None,
        };
        for &(slot, value) in
            definition.characters.iter().flat_map(|character| &character.start).chain(&names.atlas.start)
        {
            state.set(slot, value, None);
        }
        state
    }

    #[inline]
    pub fn get(&self, slot: Slot) -> Cell {
        if let Some(cell) = self.town.as_ref().and_then(|town| town.get(slot)) {
            return cell;
        }
        match slot {
            Slot::Attribute(who, id) => self.attributes[id.index()][who.index()],
            Slot::Relation(id, from, to) => {
                let relation = &self.relations[id.index()];
                relation.pairs.get(&(from, to)).copied().unwrap_or(relation.start)
            }
            Slot::Global(id) => self.globals[id.index()],
            Slot::Property(thing, id) => self.properties[id.index()][thing.index()],
            Slot::Knows(who, thing) => {
                self.known.get(&(who, thing)).copied().unwrap_or(Cell { value: 0.0, writer: None })
            }
        }
    }

    pub fn set(&mut self, slot: Slot, value: Value, writer: Option<EventId>) {
        let cell = Cell { value, writer };
        if self.town.as_mut().is_some_and(|town| town.set(slot, cell)) {
            return;
        }
        match slot {
            Slot::Attribute(who, id) => Arc::make_mut(&mut self.attributes[id.index()])[who.index()] = cell,
            Slot::Relation(id, from, to) => _ = self.relations[id.index()].pairs.insert((from, to), cell),
            Slot::Global(id) => self.globals[id.index()] = cell,
            Slot::Property(thing, id) => Arc::make_mut(&mut self.properties[id.index()])[thing.index()] = cell,
            Slot::Knows(who, thing) => _ = Arc::make_mut(&mut self.known).insert((who, thing), cell),
        }
    }

    /// Outside a town.
    pub fn cells(&self) -> usize {
        let pairs: usize = self.relations.iter().map(|relation| 2 * relation.pairs.len()).sum();
        let attributes: usize = self.attributes.iter().chain(&self.properties).map(|column| column.len()).sum();
        attributes + pairs + self.globals.len() + 2 * self.known.len()
    }

    pub fn bytes(&self) -> usize {
        self.cells() * size_of::<Cell>() + self.town.as_ref().map_or(0, |town| town.bytes())
    }
}
