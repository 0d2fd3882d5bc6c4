//! Where things are, and who can see and hear them.

use smallvec::SmallVec;

use super::State;
use super::beliefs::Heard;
use crate::model::{Action, AttributeId, CharacterId, Claim, Kind, PropertyId, Slot, ThingId, Value};

/// The rounds of turns for which a sound stays in mind.
const SOUND_ROUNDS: u32 = 5;

/// How much of an event reached someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sensed {
    Nothing,
    Heard,
    Seen,
}

impl State {
    /// In a story without places, everyone is in the same one. So are those in a town who have nowhere to be.
    #[inline]
    pub fn place_of(&self, who: CharacterId) -> Value {
        match self.definition().place {
            Some(id) => self.read(Slot::Attribute(who, id)),
            None if self.definition().is_town() => self.read(Slot::Attribute(who, AttributeId::AT)),
            None => 0.0,
        }
    }

    #[inline]
    pub fn sense(&self, who: CharacterId, place: Value) -> Sensed {
        let things = self.definition().things();
        let listens = |id| self.read(Slot::Attribute(who, id)) == place && things.is(Kind::Place, place);
        match self.store.is_present(who) {
            true if self.place_of(who) == place => Sensed::Seen,
            true if things.listening.is_some_and(listens) => Sensed::Heard,
            _ => Sensed::Nothing,
        }
    }

    /// Whether `other` is present, and in the place where `who` is.
    pub fn is_with(&self, who: CharacterId, other: CharacterId) -> bool {
        self.store.is_present(other) && self.place_of(who) == self.place_of(other)
    }

    /// The others who could hold a role in what someone does.
    pub fn company(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> + Clone {
        let here = self.place_of(who);
        let near = if self.schedule.visit.is_some() { self.guests() } else { &self.store.roll.people };
        near.iter().copied().filter(move |&other| other != who && self.place_of(other) == here)
    }

    /// Whether they are present and, in an episode or a visit, where the audience is looking.
    pub fn is_on_stage(&self, who: CharacterId) -> bool {
        self.store.is_present(who)
            && self.episodes.place.is_none_or(|place| self.place_of(who) == place as Value)
            && self.schedule.visit.as_ref().is_none_or(|visit| visit.guests.contains(&who))
    }

    /// How much of what happens in a place is told to the player. With nothing to explore, it all is.
    pub fn shown_of(&self, place: Value) -> Sensed {
        self.definition().explorer().map_or(Sensed::Seen, |player| self.sense(player, place))
    }

    pub fn is_dark(&self, place: Value) -> bool {
        let (things, light) = (self.definition().things(), Slot::Property(ThingId(place as u32), PropertyId::LIGHT));
        things.is(Kind::Place, place) && things.brightness(self.read(light)) == 0
    }

    /// The objects that can be seen in a place, with those that someone there is holding. A town's step is long enough to
    /// fetch any.
    pub fn objects_in(&self, place: Value) -> impl Iterator<Item = ThingId> {
        let (is_town, is_lit) = (self.definition().is_town(), !self.is_dark(place));
        let objects = self.definition().things().all(Kind::Object);
        objects
            .filter(move |&object| is_town || is_lit && self.read(Slot::Property(object, PropertyId::PLACE)) == place)
    }

    /// What could hold a role of this kind in something that `actor` does.
    pub fn at_hand(&self, kind: Kind, actor: CharacterId) -> SmallVec<[Value; 8]> {
        let (definition, here) = (self.definition(), self.place_of(actor));
        match kind {
            Kind::Character => self.company(actor).map(CharacterId::value).collect(),
            Kind::Way => definition.things().ways_from(here).iter().map(|way| way.value()).collect(),
            Kind::Object => self.objects_in(here).map(ThingId::value).collect(),
            Kind::Place | Kind::Fact => definition.every(kind).collect(),
            Kind::Tale(stance) => self.tales(actor, stance),
        }
    }

    /// The first of an action's things that is out of its actor's reach, as a role.
    pub fn out_of_reach(&self, action: &Action, binding: &[Value]) -> Option<usize> {
        let actor = CharacterId(binding[0] as u32);
        (action.roles.len()..action.parts()).find(|&role| !self.is_at_hand(action.kind(role), actor, binding[role]))
    }

    /// Any claim will do that the actor stands towards as they have to, whether or not it would have come to mind.
    pub fn is_at_hand(&self, kind: Kind, actor: CharacterId, holder: Value) -> bool {
        match kind {
            Kind::Tale(stance) => Claim::from_value(holder).is_some_and(|claim| self.has_stance(actor, stance, claim)),
            _ => self.at_hand(kind, actor).contains(&holder),
        }
    }

    /// Whether someone could make out a piece of state from where they are.
    pub fn is_in_sight(&self, who: CharacterId, slot: Slot) -> bool {
        match slot {
            Slot::Attribute(other, _) | Slot::Relation(_, other, _) | Slot::Knows(other, _) => self.is_with(who, other),
            Slot::Property(thing, _) => {
                thing.value() == self.place_of(who) || self.objects_in(self.place_of(who)).any(|here| here == thing)
            }
            Slot::Global(_) => true,
        }
    }

    /// Where the latest sound came from, if they still have it in mind and have not been there since.
    pub fn heard(&self, who: CharacterId) -> Option<Heard> {
        let lasts = SOUND_ROUNDS * self.definition().characters.len() as u32;
        self.beliefs.heard(who).filter(|heard| self.step - heard.step <= lasts)
    }

    /// Someone sees the place that they are in, and what is in it. Being there is no cause of anything.
    pub fn look(&mut self, who: CharacterId) {
        self.look_around(who);
        let (things, here) = (self.definition().things(), self.place_of(who));
        if !things.is_explored() || !self.store.is_present(who) {
            return;
        }
        let seen = ThingId::from_value(here).into_iter().chain(self.objects_in(here));
        let new: SmallVec<[Slot; 8]> =
            seen.map(|thing| Slot::Knows(who, thing)).filter(|&slot| self.read(slot) == 0.0).collect();
        new.into_iter().for_each(|slot| self.store.set(slot, 1.0, None));
    }

    /// After an event, for its actor and the player.
    pub fn look_after(&mut self, actor: Option<CharacterId>) {
        let definition = self.definition();
        if definition.things().is_explored() {
            let player = definition.director.user.filter(|&player| Some(player) != actor);
            actor.into_iter().chain(player).for_each(|who| self.look(who));
        }
    }
}
