//! The store as it is written in a save: who there is, and each value that is not as the story declares it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{As, DefaultOnError, DisplayFromStr, Same};

use super::squares::Squares;
use super::whereabouts::Whereabouts;
use super::{Cell, Entity, Identity, Roll, Store};
use crate::model::{
    ArchetypeId, AttributeId, CharacterId, Definition, EventId, GlobalId, Names, Pairs, PropertyId, RelationId, Slot,
    ThingId, Value, kept, or_default,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedStore {
    clock: u32,
    name: Arc<str>,
    #[serde(with = "As::<DisplayFromStr>")]
    salt: u64,
    /// Each with their kind, and whether they are present.
    #[serde(with = "As::<Pairs<Same, (Same, DefaultOnError, Same)>>")]
    entities: BTreeMap<CharacterId, (Arc<Entity>, Option<ArchetypeId>, bool)>,
    squares: Squares,
    names: Vec<(Arc<str>, u32)>,
    #[serde(deserialize_with = "or_default")]
    whereabouts: Whereabouts,
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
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
        let entity =
            |who: CharacterId| (self.roll.entities[who.index()].clone(), Some(self.kind_of(who)), self.is_present(who));
        SavedStore {
            clock: self.clock,
            name: self.roll.name.clone(),
            salt: self.roll.salt,
            entities: self.all().map(|who| (who, entity(who))).collect(),
            squares: self.roll.squares.clone(),
            names: self.roll.names.iter().map(|(name, &count)| (name.clone(), count)).collect(),
            whereabouts: self.whereabouts.clone(),
            cells,
        }
    }

    /// The values go back as they were, past the rules that a write is held to. Whatever `is_new` is as it is in this store,
    /// which is the story's first. With the store come the values that it can no longer hold.
    pub fn restored(
        &self,
        definition: &Definition,
        mut saved: SavedStore,
        is_recast: bool,
        is_new: &dyn Fn(Slot) -> bool,
    ) -> (Store, Vec<Slot>) {
        let whereabouts = if is_recast { Whereabouts::default() } else { saved.whereabouts };
        let mut store = Store { clock: saved.clock, whereabouts, ..Store::empty(definition, saved.salt) };
        let mut names = BTreeMap::clone(&self.roll.names);
        names.extend(saved.names);
        store.roll = Arc::new(Roll {
            name: saved.name,
            squares: saved.squares,
            names: names.into(),
            ..Roll::clone(&store.roll)
        });
        let (starts, count) = (store.starting_cells(), saved.entities.keys().last().map_or(0, |who| who.index() + 1));
        for who in (0..count.max(self.all().len())).map(CharacterId::new) {
            let written =
                (who.index() < self.all().len()).then(|| (self.entity(who), self.kind_of(who), self.is_present(who)));
            let (mut entity, kind, is_present) = match (saved.entities.remove(&who), written) {
                (Some((entity, _, is_present)), Some((own, kind, _))) => {
                    let Identity { name, shown, parts, pronouns, .. } = Identity::clone(&own.identity);
                    let identity =
                        Arc::new(Identity { name, shown, parts, pronouns, ..Identity::clone(&entity.identity) });
                    (Entity { identity, ..Entity::clone(&entity) }, kind, is_present)
                }
                (None, Some((own, kind, is_present))) => {
                    (Entity { came: saved.clock, ..own.clone() }, kind, is_present)
                }
                (Some((entity, Some(kind), is_present)), None) => (Entity::clone(&entity), kind, is_present),
                // Those of a kind that the story no longer has are gone.
                (gone, None) => (gone.map(|own| Entity::clone(&own.0)).unwrap_or_default(), ArchetypeId(0), false),
            };
            entity.filled.resize(store.rules.kind(kind).jobs.len(), 0);
            let roll = Arc::make_mut(&mut store.roll);
            roll.entities.push(entity.into());
            roll.kinds.push(kind);
            roll.is_present.push(false);
            store.add_row(who, &starts);
            if is_present {
                store.list(who, true);
            }
        }
        let (first, mut unfit) =
            (self.save(&definition.names).cells.into_iter().filter(|own| is_new(own.0)), Vec::new());
        for (slot, value, writer) in first.chain(saved.cells) {
            // An age is kept as a time of birth, and a year of birth is not held to a range.
            let is_derived =
                matches!(slot, Slot::Attribute(_, id) if store.rules.has_archetypes && id <= AttributeId::OWNER);
            let admitted = if is_derived { Some(value) } else { definition.names.field(slot).admit(value) };
            unfit.extend((admitted != Some(value)).then_some(slot));
            let Some(value) = admitted else { continue };
            let cell = Cell { value, writer };
            match slot {
                Slot::Attribute(who, id) => *store.attributes.get_mut(who, id) = cell,
                Slot::Relation(id, from, to) => store.keep_tie(id, from, to, cell),
                _ => store.set(slot, value, writer),
            }
        }
        for who in store.all() {
            store.attributes.get_mut(who, AttributeId::PRESENT).value = store.is_present(who).into();
        }
        (store, unfit)
    }
}
