//! The world as one character takes it to be. The planner and the plot director read the same store.

use std::collections::BTreeMap;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::chronicle::Change;
use crate::expr::View;
use crate::ids::{CharacterId, EventId, NOBODY, PropertyId, ThingId, Value};
use crate::scenario::{Definition, Kind, Slot};
use crate::world::{Sensed, World};

/// By character. Forks share an outlook until it changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Beliefs(BTreeMap<CharacterId, Arc<Outlook>>);

#[derive(Clone, Debug, Default)]
struct Outlook {
    /// What they take to be so, where it has changed unseen. They are right about everything else.
    stale: BTreeMap<Slot, Value>,
    heard: Option<Heard>,
}

/// A sound from another place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heard {
    pub place: Value,
    pub step: u32,
    pub event: EventId,
}

impl Beliefs {
    /// A player with places to explore starts with no idea where anyone or anything is.
    pub fn new(definition: &Definition) -> Beliefs {
        let (mut beliefs, atlas) = (Beliefs::default(), definition.atlas());
        if let Some((player, place)) = definition.explorer().zip(definition.place) {
            let others = definition.cast().filter(|&who| who != player).map(|who| Slot::Attribute(who, place));
            let objects = atlas.all(Kind::Object);
            let lost = others.chain(objects.clone().map(|object| Slot::Property(object, PropertyId::PLACE)));
            let unheld = objects.map(|object| (Slot::Property(object, PropertyId::HOLDER), NOBODY));
            beliefs.of(player).stale = lost.map(|slot| (slot, atlas.nowhere())).chain(unheld).collect();
        }
        beliefs
    }

    fn of(&mut self, who: CharacterId) -> &mut Outlook {
        Arc::make_mut(self.0.entry(who).or_default())
    }

    pub fn stale(&self, who: CharacterId) -> impl Iterator<Item = (Slot, Value)> {
        self.0.get(&who).into_iter().flat_map(|outlook| &outlook.stale).map(|(&slot, &value)| (slot, value))
    }

    pub fn heard(&self, who: CharacterId) -> Option<Heard> {
        self.0.get(&who)?.heard
    }

    pub fn hear(&mut self, who: CharacterId, heard: Heard) {
        self.of(who).heard = Some(heard);
    }

    pub fn bytes(&self) -> usize {
        self.0.values().map(|outlook| size_of::<Outlook>() + outlook.stale.len() * size_of::<(Slot, Value)>()).sum()
    }
}

/// Someone who is not among the scenario's `believers` is taken to know everything.
#[derive(Clone, Copy)]
pub(crate) struct Believed<'w> {
    pub world: &'w World,
    pub who: CharacterId,
}

impl View for Believed<'_> {
    fn world(&self) -> &World {
        self.world
    }

    fn read(&self, slot: Slot) -> Value {
        let stale = self.world.minds.beliefs.0.get(&self.who).and_then(|outlook| outlook.stale.get(&slot));
        stale.copied().unwrap_or_else(|| self.world.read(slot))
    }
}

fn is_own(slot: Slot, who: CharacterId) -> bool {
    matches!(slot, Slot::Attribute(owner, _) | Slot::Relation(_, owner, _) | Slot::Knows(owner, _) if owner == who)
}

/// Those who saw it happen learn the `shown` slots. The others go on believing what was so before the `changes`.
pub(crate) fn note_changes(world: &mut World, changes: &[Change], shown: &[Slot], saw: impl Fn(CharacterId) -> bool) {
    let scenario = world.scenario().clone();
    for &who in &scenario.0.believers {
        let stale = &mut world.minds.beliefs.of(who).stale;
        if saw(who) {
            shown.iter().for_each(|slot| _ = stale.remove(slot));
            continue;
        }
        for change in changes.iter().filter(|change| !is_own(change.slot, who)) {
            if *stale.entry(change.slot).or_insert(change.before) == change.after {
                stale.remove(&change.slot);
            }
        }
    }
}

/// Anyone can see who and what is with them, and that what they thought was there is not. Those who live in the story
/// then find out where it is; the player only knows that it has gone.
pub(crate) fn look_around(world: &mut World, who: CharacterId) {
    let (definition, believed) = (world.definition(), Believed { world, who });
    let (atlas, here) = (definition.atlas(), world.place_of(who));
    let is_stranger = definition.explorer() == Some(who);
    let is_lit = !world.is_dark(here);
    let lies_here = |object: ThingId| is_lit && world.read(Slot::Property(object, PropertyId::PLACE)) == here;
    let gone = is_stranger.then_some(atlas.nowhere());
    let correction = |(slot, value): (Slot, Value)| match slot {
        Slot::Attribute(other, _) if definition.is_whereabouts(slot) => {
            let is_heard = world.sense(who, world.place_of(other)) == Sensed::Heard;
            let is_missed = believed.is_with(who, other) || world.sense(who, value) == Sensed::Heard;
            match world.is_with(who, other) || is_heard {
                true => Some((slot, None)),
                false => is_missed.then_some((
                    slot,
                    gone.filter(|_| Some(slot) == definition.place.map(|id| Slot::Attribute(other, id))),
                )),
            }
        }
        Slot::Attribute(other, id) if atlas.visible.contains(&id) && world.is_with(who, other) => Some((slot, None)),
        Slot::Property(thing, _) if thing.value() == here || lies_here(thing) => Some((slot, None)),
        Slot::Property(_, PropertyId::PLACE) if is_lit && value == here => Some((slot, gone)),
        Slot::Property(place, PropertyId::LIGHT) if atlas.ways_from(here).contains(&place) => Some((slot, None)),
        _ => None,
    };
    let corrections: SmallVec<[_; 8]> = world.minds.beliefs.stale(who).filter_map(correction).collect();
    for (slot, belief) in corrections {
        let stale = &mut world.minds.beliefs.of(who).stale;
        match belief {
            Some(value) => stale.insert(slot, value),
            None => stale.remove(&slot),
        };
    }
    if world.minds.beliefs.heard(who).is_some_and(|heard| heard.place == here) {
        world.minds.beliefs.of(who).heard = None;
    }
}
