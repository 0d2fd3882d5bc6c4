//! Making people and places.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;
use unscripted_format::limits::{MAX_CHARACTERS, MAX_TOWN_CELLS};

use super::attributes::{Attributes, PAGE};
use super::ties::Ties;
use super::whereabouts::Whereabouts;
use super::{Cell, Entity, Identity, Roll, Store};
use crate::model::{ArchetypeId, AttributeId, CharacterId, Definition, Draw, Field, Slot};

/// The generations back to which kinship is traced.
const GENERATIONS: u8 = 3;

/// What a row takes beside its attributes and relations, in cells.
const ROW_CELLS: usize = 40;

pub(crate) fn between([least, most]: [f64; 2], rng: &mut ChaCha8Rng) -> f64 {
    least + (most - least) * rng.random::<f64>()
}

impl Store {
    pub(super) fn empty(definition: &Definition, salt: u64) -> Store {
        let (names, rules) = (&definition.names, &definition.population);
        let start = |field: &Field| Cell { value: field.start, writer: None };
        Store {
            rules: rules.clone(),
            clock: 0,
            roll: Arc::new(Roll { salt, of_kind: vec![Vec::new(); rules.kinds.len()], ..Roll::default() }),
            whereabouts: Whereabouts::default(),
            attributes: Attributes::new(if rules.has_archetypes { PAGE } else { definition.characters.len() }),
            ties: Vec::new(),
            tie_count: 0,
            globals: names.globals.values().map(start).collect(),
            properties: names
                .properties
                .values()
                .map(|field| Arc::new(vec![start(field); names.things.subjects()]))
                .collect(),
            known: Arc::default(),
        }
    }

    /// With the written characters in it.
    pub fn new(definition: &Definition, rng: &mut ChaCha8Rng) -> Store {
        let (names, rules, mut store) =
            (&definition.names, &definition.population, Store::empty(definition, rng.random()));
        for (character, name) in definition.characters.iter().zip(&names.characters) {
            let given = |id| {
                let is_given = |slot| rules.has_archetypes && matches!(slot, Slot::Attribute(_, own) if own == id);
                character.start.iter().find(|&&(slot, _)| is_given(slot)).map(|&(_, value)| value)
            };
            let kind = rules.kind_of_written(given(AttributeId::KIND));
            let who = store.add(kind, given(AttributeId::AGE).unwrap_or(0.0), SmallVec::new(), rng);
            let (first, last) = name.rsplit_once(' ').filter(|_| rules.is_town).unwrap_or((name, ""));
            store.christen(who, name, [first.to_owned(), last.to_owned()], character.pronouns);
            names.shown.get(who.index()).into_iter().for_each(|shown| store.show_as(who, shown));
        }
        for &(slot, value) in
            definition.characters.iter().flat_map(|character| &character.start).chain(&names.things.start)
        {
            store.set(slot, value, None);
        }
        store
    }

    pub fn limit_reached(&self) -> Option<String> {
        let row = ROW_CELLS + self.rules.attributes.len() + 3 * self.rules.relations.len();
        if self.roll.people.len().max(self.map().size_hint().0) >= MAX_CHARACTERS {
            return Some(format!("the limit of {MAX_CHARACTERS} residents, or as many places (MAX_CHARACTERS)"));
        }
        (self.all().len() * row >= MAX_TOWN_CELLS)
            .then(|| format!("the limit of {MAX_TOWN_CELLS} pieces of state, with those who are gone (MAX_TOWN_CELLS)"))
    }

    /// Whether it is the era for one more of a kind, and there are the people for it.
    pub fn has_call_for(&self, id: ArchetypeId) -> bool {
        let kind = self.rules.kind(id);
        let needed = kind.population + kind.serves * self.roll.of_kind[id.index()].len() as f64;
        f64::from(self.year()) >= kind.era[0] && !self.is_outdated(id) && self.roll.people.len() as f64 >= needed
    }

    pub fn add(
        &mut self,
        id: ArchetypeId,
        age: f64,
        parents: SmallVec<[CharacterId; 2]>,
        rng: &mut ChaCha8Rng,
    ) -> CharacterId {
        let (rules, who) = (self.rules.clone(), CharacterId::new(self.all().len()));
        let (kind, born) = (rules.kind(id), rules.calendar.time(self.clock) - age);
        let mut cells = self.starting_cells();
        if rules.has_archetypes {
            cells[AttributeId::KIND.index()].value = kind.word;
            cells[AttributeId::AGE.index()].value = born;
            cells[AttributeId::BORN.index()].value = f64::from(rules.calendar.start) + born.floor();
        }
        for &value in rules.values.iter().filter(|_| kind.is_person) {
            // Each value comes whole from one parent or is their own, so that a town does not grow bland.
            let parent = parents.choose(rng).filter(|_| rng.random::<f64>() < rules.heredity);
            let own = between([-1.0, 1.0], rng);
            cells[value.index()].value =
                parent.map_or(own, |&parent| (self.value(parent, value) + own / 4.0).clamp(-1.0, 1.0));
        }
        for (attribute, draw) in &kind.start {
            let cell = &mut cells[attribute.index()];
            cell.value = match draw {
                Draw::Between(least, most) => between([*least, *most], rng),
                Draw::Among(values) => values.choose(rng).copied().unwrap_or(cell.value),
            };
        }
        let genes = std::array::from_fn(|feature| {
            let parent = parents.choose(rng).filter(|_| rules.inherited[feature]);
            parent.map_or_else(|| rng.random(), |&parent| self.entity(parent).identity.genes[feature])
        });
        let forebears = parents.iter().flat_map(|&parent| &self.entity(parent).identity.ancestry);
        let forebears = forebears.filter(|&&(_, up)| up < GENERATIONS).map(|&(forebear, up)| (forebear, up + 1));
        let ancestry = [(who, 0)].into_iter().chain(forebears).collect();
        parents.iter().for_each(|&parent| self.entity_mut(parent).children.push(who));
        let roll = Arc::make_mut(&mut self.roll);
        let square = (!kind.is_person).then(|| roll.squares.build(who, rng));
        let identity = Arc::new(Identity { genes, parents, ancestry, square, ..Identity::default() });
        roll.entities.push(Arc::new(Entity {
            came: self.clock,
            identity,
            filled: vec![0; kind.jobs.len()],
            ..Entity::default()
        }));
        roll.kinds.push(id);
        roll.is_present.push(false);
        self.add_row(who, &cells);
        self.list(who, true);
        who
    }

    pub(super) fn starting_cells(&self) -> Vec<Cell> {
        self.rules.attributes.iter().map(|field| Cell { value: field.start, writer: None }).collect()
    }

    pub(super) fn add_row(&mut self, who: CharacterId, cells: &[Cell]) {
        self.attributes.add(who, cells);
        if !self.rules.relations.is_empty() {
            // Until they have ties of their own, they share a row that has none.
            let blank = self.ties.last().filter(|_| self.tie_count == 0).cloned();
            self.ties.push(blank.unwrap_or_else(|| vec![Ties::default(); self.rules.relations.len()].into()));
        }
    }
}
