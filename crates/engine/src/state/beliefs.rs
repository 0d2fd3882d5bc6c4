//! The world as one character takes it to be, and to have been. Every mind and the plot director read the same store.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::effects::Change;
use super::eval::{Truth, View};
use super::memory::Memory;
use super::news::Belief;
use super::senses::Sensed;
use super::{State, Store};
use crate::model::{
    AsPairs, AttributeId, CharacterId, Claim, Definition, EventId, Kind, NOBODY, PropertyId, Slot, ThingId, Value,
    kept, or_default,
};

/// By character. Forks share an outlook until it changes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "SavedBeliefs", into = "SavedBeliefs")]
pub(crate) struct Beliefs(Vec<Option<Arc<Outlook>>>);

#[derive(Serialize, Deserialize)]
struct SavedBeliefs(#[serde(with = "AsPairs")] BTreeMap<CharacterId, Arc<Outlook>>);

impl From<Beliefs> for SavedBeliefs {
    fn from(beliefs: Beliefs) -> SavedBeliefs {
        let mut saved = BTreeMap::new();
        saved.extend((0..).map(CharacterId).zip(beliefs.0).filter_map(|(who, outlook)| Some((who, outlook?))));
        SavedBeliefs(saved)
    }
}

impl From<SavedBeliefs> for Beliefs {
    fn from(saved: SavedBeliefs) -> Beliefs {
        let mut beliefs = Beliefs::default();
        saved.0.into_iter().for_each(|(who, outlook)| *beliefs.place(who) = Some(outlook));
        beliefs
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Outlook {
    /// What they take to be so, where it has changed unseen. They are right about everything else.
    #[serde(with = "AsPairs")]
    stale: BTreeMap<Slot, Value>,
    #[serde(deserialize_with = "or_default")]
    heard: Option<Heard>,
    /// The rest is kept only in a story with news. These are in the order in which they came by them.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub claims: Vec<(Claim, Arc<Belief>)>,
    /// Where they had each fact and piece of state from, that an event `teaches` or `tells`.
    #[serde(with = "AsPairs")]
    taught: BTreeMap<Slot, Taught>,
    /// The events that they noticed, apart from those that leave a claim.
    noticed: Option<Arc<Memory>>,
    /// The latest event that they noticed unseen.
    overheard: Option<EventId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Taught {
    pub event: EventId,
    /// Whoever did or said it, if that was someone else.
    #[serde(deserialize_with = "or_default")]
    pub by: Option<CharacterId>,
}

/// A sound from another place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Heard {
    pub place: ThingId,
    pub step: u32,
    pub event: EventId,
}

impl Beliefs {
    /// A player with places to explore starts with no idea where anyone or anything is.
    pub fn new(definition: &Definition) -> Beliefs {
        let (mut beliefs, things) = (Beliefs::default(), definition.things());
        if let Some((player, place)) = definition.explorer().zip(definition.place) {
            let others = definition.cast().filter(|&who| who != player).map(|who| Slot::Attribute(who, place));
            let objects = things.all(Kind::Object);
            let lost = others.chain(objects.clone().map(|object| Slot::Property(object, PropertyId::PLACE)));
            let unheld = objects.map(|object| (Slot::Property(object, PropertyId::HOLDER), NOBODY));
            beliefs.of(player).stale = lost.map(|slot| (slot, things.nowhere())).chain(unheld).collect();
        }
        beliefs
    }

    /// After the story has been edited. Anyone who `is_new` believes what they do at its `first` step.
    pub fn refit(&mut self, first: Beliefs, definition: &Definition, is_new: &dyn Fn(CharacterId) -> bool) {
        for (who, outlook) in (0..).map(CharacterId).zip(first.0).filter(|(who, own)| own.is_some() && is_new(*who)) {
            *self.place(who) = outlook;
        }
        for outlook in self.0.iter_mut().flatten().map(Arc::make_mut) {
            outlook
                .stale
                .retain(|&slot, value| definition.names.field(slot).admit(*value).map(|own| *value = own).is_some());
        }
    }

    pub(super) fn of(&mut self, who: CharacterId) -> &mut Outlook {
        Arc::make_mut(self.place(who).get_or_insert_default())
    }

    fn place(&mut self, who: CharacterId) -> &mut Option<Arc<Outlook>> {
        self.0.resize(self.0.len().max(who.index() + 1), None);
        &mut self.0[who.index()]
    }

    #[inline]
    fn get(&self, who: CharacterId) -> Option<&Outlook> {
        self.0.get(who.index())?.as_deref()
    }

    pub fn stale(&self, who: CharacterId) -> impl Iterator<Item = (Slot, Value)> {
        self.get(who).into_iter().flat_map(|outlook| &outlook.stale).map(|(&slot, &value)| (slot, value))
    }

    pub fn heard(&self, who: CharacterId) -> Option<Heard> {
        self.get(who)?.heard
    }

    pub fn hear(&mut self, who: CharacterId, heard: Heard) {
        self.of(who).heard = Some(heard);
    }

    pub fn claims(&self, who: CharacterId) -> &[(Claim, Arc<Belief>)] {
        self.get(who).map_or(&[], |outlook| &outlook.claims)
    }

    pub fn of_claim(&self, who: CharacterId, claim: Claim) -> Option<&Belief> {
        self.claims(who).iter().find(|held| held.0 == claim).map(|held| &*held.1)
    }

    pub fn of_claim_mut(&mut self, who: CharacterId, claim: Claim) -> Option<&mut Belief> {
        self.of(who).claims.iter_mut().find(|held| held.0 == claim).map(|held| Arc::make_mut(&mut held.1))
    }

    pub fn taught(&self, who: CharacterId) -> impl Iterator<Item = (Slot, Taught)> {
        self.get(who).into_iter().flat_map(|outlook| &outlook.taught).map(|(&slot, &taught)| (slot, taught))
    }

    /// A fact keeps its first source, and a piece of state its latest.
    pub fn note_source(&mut self, who: CharacterId, slot: Slot, taught: Taught) {
        let known = self.of(who).taught.entry(slot).or_insert(taught);
        if !matches!(slot, Slot::Knows(..)) {
            *known = taught;
        }
    }

    pub(super) fn noticed(&self, who: CharacterId) -> Option<&Memory> {
        self.get(who)?.noticed.as_deref()
    }

    pub fn noticed_mut(&mut self, who: CharacterId) -> &mut Memory {
        Arc::make_mut(self.of(who).noticed.get_or_insert_default())
    }

    pub(super) fn overheard(&self, who: CharacterId) -> Option<EventId> {
        self.get(who)?.overheard
    }

    pub fn overhear(&mut self, who: CharacterId, event: EventId) {
        self.of(who).overheard = Some(event);
    }

    /// Leaves someone only their claims, as they come to a visit or go from it.
    pub fn start_afresh(&mut self, who: CharacterId) {
        let outlook = self.of(who);
        *outlook = Outlook { claims: std::mem::take(&mut outlook.claims), ..Outlook::default() };
    }

    /// Those who have gone from a town take their beliefs with them.
    pub fn bury(&mut self, store: &Store) {
        store.all().zip(&mut self.0).for_each(|(who, outlook)| drop(outlook.take_if(|_| !store.is_present(who))));
    }

    pub fn bytes(&self) -> usize {
        let of = |outlook: &Arc<Outlook>| {
            size_of::<Outlook>()
                + (outlook.stale.len() + outlook.taught.len()) * size_of::<(Slot, Value)>()
                + outlook.claims.len() * size_of::<Belief>()
                + outlook.noticed.as_ref().map_or(0, |noticed| noticed.bytes())
        };
        size_of_val(&self.0[..]) + self.0.iter().flatten().map(of).sum::<usize>()
    }
}

/// Someone who is not among the scenario's `believers` is taken to know everything.
#[derive(Clone, Copy)]
pub(crate) struct Believed<'w> {
    pub truth: Truth<'w>,
    pub who: CharacterId,
}

impl<'w> Believed<'w> {
    pub fn by(who: CharacterId, view: &'w impl View) -> Self {
        Believed { truth: view.truth(), who }
    }
}

impl View for Believed<'_> {
    fn truth(&self) -> Truth<'_> {
        self.truth
    }

    fn read(&self, slot: Slot) -> Value {
        self.truth.belief(self.who, slot)
    }

    fn knower(&self) -> Option<CharacterId> {
        Some(self.who)
    }
}

fn is_own(slot: Slot, who: CharacterId) -> bool {
    matches!(slot, Slot::Attribute(owner, _) | Slot::Relation(_, owner, _) | Slot::Knows(owner, _) if owner == who)
}

impl State {
    fn belief(&self, who: CharacterId, slot: Slot) -> Value {
        let stale = self.beliefs.get(who).and_then(|outlook| outlook.stale.get(&slot));
        stale.copied().unwrap_or_else(|| self.read(slot))
    }

    /// Those who saw it happen learn the `shown` slots. The others go on believing what was so before the `changes`.
    pub fn note_changes(&mut self, changes: &[Change], shown: &[Slot], saw: impl Fn(CharacterId) -> bool) {
        if changes.is_empty() && shown.is_empty() {
            return;
        }
        for at in 0..self.believers().len() {
            let who = self.believers()[at];
            // An outlook that is left alone stays shared with any fork.
            if saw(who) {
                if self.beliefs.stale(who).next().is_some() {
                    let stale = &mut self.beliefs.of(who).stale;
                    shown.iter().for_each(|slot| _ = stale.remove(slot));
                }
                continue;
            }
            for change in changes.iter().filter(|change| !is_own(change.slot, who)) {
                let stale = &mut self.beliefs.of(who).stale;
                if *stale.entry(change.slot).or_insert(change.before) == change.after {
                    stale.remove(&change.slot);
                }
            }
        }
    }

    /// Anyone can see who and what is with them, and that what they thought was there is not. Those who live in the story
    /// then find out where it is; the player only knows that it has gone.
    pub(super) fn look_around(&mut self, who: CharacterId) {
        let (definition, believed) = (self.definition(), |other, id| self.belief(who, Slot::Attribute(other, id)));
        let seems_here = |other| {
            believed(other, AttributeId::PRESENT) != 0.0
                && definition.place.is_none_or(|id| believed(other, id) == believed(who, id))
        };
        let (things, here) = (definition.things(), self.place_of(who));
        let is_stranger = definition.explorer() == Some(who);
        let is_lit = !self.is_dark(here);
        let lies_here = |object: ThingId| {
            definition.is_town() || is_lit && self.read(Slot::Property(object, PropertyId::PLACE)) == here
        };
        let gone = is_stranger.then_some(things.nowhere());
        let correction = |(slot, value): (Slot, Value)| match slot {
            Slot::Attribute(other, _) if definition.is_whereabouts(slot) => {
                let is_heard = self.sense(who, self.place_of(other)) == Sensed::Heard;
                let is_missed = seems_here(other) || self.sense(who, value) == Sensed::Heard;
                match self.is_with(who, other) || is_heard {
                    true => Some((slot, None)),
                    false => is_missed.then_some((
                        slot,
                        gone.filter(|_| Some(slot) == definition.place.map(|id| Slot::Attribute(other, id))),
                    )),
                }
            }
            Slot::Attribute(other, id) if things.visible.contains(&id) && self.is_with(who, other) => {
                Some((slot, None))
            }
            Slot::Property(thing, _) if thing.value() == here || lies_here(thing) => Some((slot, None)),
            Slot::Property(_, PropertyId::PLACE) if is_lit && value == here => Some((slot, gone)),
            Slot::Property(place, PropertyId::LIGHT) if things.ways_from(here).contains(&place) => Some((slot, None)),
            _ => None,
        };
        let corrections: SmallVec<[_; 8]> = self.beliefs.stale(who).filter_map(correction).collect();
        for (slot, belief) in corrections {
            let stale = &mut self.beliefs.of(who).stale;
            match belief {
                Some(value) => stale.insert(slot, value),
                None => stale.remove(&slot),
            };
        }
        if self.beliefs.heard(who).is_some_and(|heard| heard.place.value() == here) {
            self.beliefs.of(who).heard = None;
        }
    }
}
