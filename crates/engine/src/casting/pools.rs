//! The groups that a role can be cast from.

use std::borrow::Cow;

use unscripted_format::limits::MAX_CANDIDATES;

use crate::model::{AttributeId, CharacterId, EventId, Filling, Part, Pool, PoolSearch, Slot, Value};
use crate::state::{State, Truth, View, writers_behind};

/// It may hold some who are gone.
pub(crate) fn pool<'s>(state: &'s State, pool: &Pool, of: Option<CharacterId>) -> Cow<'s, [CharacterId]> {
    let (store, is_town) = (&state.store, state.store.rules.is_town);
    let merged = |mut people: Vec<CharacterId>| {
        people.sort_unstable();
        people.dedup();
        people.retain(|&other| Some(other) != of);
        Cow::Owned(people)
    };
    Cow::Borrowed(match (pool, of) {
        (Pool::Residents, _) => &store.roll.people,
        (Pool::Kind(kind), _) => &store.roll.of_kind[kind.index()],
        (_, None) => &[],
        (Pool::Ties(ids), Some(of)) if is_town && ids.len() == 1 => store.tied(ids[0], of),
        (Pool::Ties(ids), Some(of)) => return merged(ids.iter().flat_map(|&id| store.related(id, of)).collect()),
        (Pool::Here, Some(of)) if is_town => store.company(of),
        (Pool::Here, Some(of)) => return state.company(of).collect(),
        (Pool::Parents, Some(of)) => &store.entity(of).identity.parents,
        (Pool::Children, Some(of)) => &store.entity(of).children,
        (Pool::Siblings, Some(of)) => {
            let youngest = |&parent| store.entity(parent).children.iter().rev().take(MAX_CANDIDATES);
            return merged(store.entity(of).identity.parents.iter().flat_map(youngest).copied().collect());
        }
        (Pool::Dwellers, Some(of)) => &store.entity(of).dwellers,
        (Pool::Staff, Some(of)) => &store.entity(of).staff,
        (Pool::Neighbours, Some(of)) => return store.neighbours(of).take(4 * MAX_CANDIDATES).collect(),
    })
}

pub(super) fn is_in_pool(world: &Truth, search: &PoolSearch, binding: &[Value], who: CharacterId) -> bool {
    match &search.pool {
        Pool::Residents => world.store.archetype(who).is_person,
        Pool::Kind(kind) => world.store.archetype(who).lineage.contains(kind),
        other => pool(world, other, search.of.character(world, binding)).contains(&who),
    }
}

/// The events that put a part's holder among those who were searched, and made them fit.
pub(crate) fn causes_of_casting(view: &impl View, part: &Part, binding: &[Value]) -> Vec<EventId> {
    let (Filling::From(search), Some(who)) = (&part.filling, CharacterId::from_value(binding[part.place])) else {
        return Vec::new();
    };
    let (store, of) = (&view.truth().state.store, search.of.character(view, binding));
    let moved = |id| Vec::from_iter(store.get(Slot::Attribute(who, id)).writer);
    let mut causes = match (&search.pool, of) {
        (Pool::Ties(ids), Some(of)) => ids.iter().filter_map(|&id| store.tie_writer(id, of, who)).collect(),
        (Pool::Dwellers, _) => moved(AttributeId::HOME),
        (Pool::Staff, _) => moved(AttributeId::WORK),
        _ => Vec::new(),
    };
    let read = search.when.iter().map(|clause| &clause.expr).chain([&search.of]);
    causes.extend(writers_behind(read, view, binding).lasting);
    causes
}
