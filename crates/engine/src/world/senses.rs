//! Where things are, and who can see and hear them.

use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::effects::Done;
use super::{Purpose, World};
use crate::chronicle::{Event, Happening};
use crate::expr::View;
use crate::ids::{CharacterId, EventId, NOBODY, PropertyId, ThingId, Value};
use crate::minds::beliefs::{self, Heard};
use crate::scenario::{Action, Kind, Slot, Sound};
use crate::text::Line;

/// The rounds of turns for which a sound stays in mind.
const SOUND_ROUNDS: u32 = 5;

/// How much of an event reached someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sensed {
    Nothing,
    Heard,
    Seen,
}

impl World {
    /// In a story without places, everyone is in the same one.
    pub(crate) fn place_of(&self, who: CharacterId) -> Value {
        self.definition().place.map_or(0.0, |id| self.read(Slot::Attribute(who, id)))
    }

    pub(crate) fn sense(&self, who: CharacterId, place: Value) -> Sensed {
        let listening = self.definition().atlas().listening.map(|id| self.read(Slot::Attribute(who, id)));
        match self.is_present(who) {
            true if self.place_of(who) == place => Sensed::Seen,
            true if listening == Some(place) && self.definition().atlas().is(Kind::Place, place) => Sensed::Heard,
            _ => Sensed::Nothing,
        }
    }

    /// How much of what happens in a place is told to the player. With nothing to explore, it all is.
    pub(crate) fn shown_of(&self, place: Value) -> Sensed {
        self.definition().explorer().map_or(Sensed::Seen, |player| self.sense(player, place))
    }

    pub(crate) fn is_dark(&self, place: Value) -> bool {
        let light = ThingId::from_value(place).map(|place| self.read(Slot::Property(place, PropertyId::LIGHT)));
        light.is_some_and(|light| self.definition().atlas().brightness(light) == 0)
    }

    /// The objects that can be seen in a place, with those that someone there is holding.
    pub(crate) fn objects_in(&self, place: Value) -> impl Iterator<Item = ThingId> {
        let is_lit = !self.is_dark(place);
        let objects = self.definition().atlas().all(Kind::Object);
        objects.filter(move |&object| is_lit && self.read(Slot::Property(object, PropertyId::PLACE)) == place)
    }

    /// What could hold a role of this kind in something that `actor` does.
    pub(crate) fn at_hand(&self, kind: Kind, actor: CharacterId) -> SmallVec<[Value; 8]> {
        let (definition, here) = (self.definition(), self.place_of(actor));
        match kind {
            Kind::Character => self.company(actor).map(CharacterId::value).collect(),
            Kind::Way => definition.atlas().ways_from(here).iter().map(|way| way.value()).collect(),
            Kind::Object => self.objects_in(here).map(ThingId::value).collect(),
            Kind::Place | Kind::Fact => definition.every(kind).collect(),
        }
    }

    /// The first of an action's things that is out of its actor's reach, as a role.
    pub(crate) fn out_of_reach(&self, action: &Action, binding: &[Value]) -> Option<usize> {
        let actor = CharacterId(binding[0] as u32);
        (action.roles.len()..action.parts())
            .find(|&role| !self.at_hand(action.kind(role), actor).contains(&binding[role]))
    }

    /// Where the latest sound came from, if they still have it in mind and have not been there since.
    pub(crate) fn heard(&self, who: CharacterId) -> Option<Heard> {
        let lasts = SOUND_ROUNDS * self.definition().characters.len() as u32;
        self.minds.beliefs.heard(who).filter(|heard| self.step - heard.step <= lasts)
    }

    /// An object goes with its holder unless it has been put somewhere, and someone who moves stops listening.
    pub(super) fn keep_together(&mut self, done: &mut Done, event: EventId) {
        let scenario = self.scenario.clone();
        let (atlas, mut due) = (scenario.0.atlas(), Vec::new());
        for object in atlas.all(Kind::Object) {
            let [place, holder] = [PropertyId::PLACE, PropertyId::HOLDER].map(|id| Slot::Property(object, id));
            match CharacterId::from_value(self.read(holder)) {
                Some(_) if done.written.contains(&place) && !done.written.contains(&holder) => {
                    due.push((holder, NOBODY))
                }
                Some(who) if atlas.places > 0 => due.push((place, self.place_of(who))),
                _ => {}
            }
        }
        for change in &done.changes {
            if let (Slot::Attribute(who, id), Some(listening)) = (change.slot, atlas.listening)
                && Some(id) == scenario.0.place
                && !done.written.contains(&Slot::Attribute(who, listening))
            {
                due.push((Slot::Attribute(who, listening), atlas.nowhere()));
            }
        }
        for change in due.into_iter().filter_map(|(slot, value)| self.change(slot, value, event)) {
            done.written.push(change.slot);
            done.changes.push(change);
        }
    }

    /// Each of the `facts` for everyone in earshot of a place.
    pub(crate) fn lessons(&self, facts: impl Iterator<Item = Value>, place: Value) -> Vec<Slot> {
        let facts =
            facts.filter(|&fact| self.definition().atlas().is(Kind::Fact, fact)).filter_map(ThingId::from_value);
        let hearers = || self.definition().cast().filter(|&who| self.sense(who, place) != Sensed::Nothing);
        facts.flat_map(|fact| hearers().map(move |who| Slot::Knows(who, fact))).collect()
    }

    pub(super) fn teach(&mut self, lessons: Vec<Slot>, done: &mut Done, event: EventId) {
        done.changes.extend(lessons.iter().filter_map(|&slot| self.change(slot, 1.0, event)));
        done.written.extend(lessons);
    }

    /// Someone sees the place that they are in, and what is in it. Being there is no cause of anything.
    pub(crate) fn look(&mut self, who: CharacterId) {
        beliefs::look_around(self, who);
        let (atlas, here) = (self.definition().atlas(), self.place_of(who));
        if !atlas.is_explored() || !self.is_present(who) {
            return;
        }
        let seen = ThingId::from_value(here).into_iter().chain(self.objects_in(here));
        let new: SmallVec<[Slot; 8]> =
            seen.map(|thing| Slot::Knows(who, thing)).filter(|&slot| self.read(slot) == 0.0).collect();
        new.into_iter().for_each(|slot| self.state.set(slot, 1.0, None));
    }

    /// After an event, for its actor and the player.
    pub(super) fn look_after(&mut self, actor: Option<CharacterId>) {
        let definition = self.definition();
        if definition.atlas().is_explored() {
            let player = definition.director.user.filter(|&player| Some(player) != actor);
            actor.into_iter().chain(player).for_each(|who| self.look(who));
        }
    }

    pub(super) fn telling_rng(&self, id: EventId) -> Option<ChaCha8Rng> {
        self.wording.as_ref().map(|_| self.dice.stream(Purpose::Telling(id), self.step, None))
    }

    /// A sound is an event of its own, whose text is its caption.
    pub(super) fn sound(&mut self, sound: &Sound, place: Value, cause: &Event, binding: &[Value]) -> Event {
        let (scenario, id) = (self.scenario.clone(), self.take_event_id());
        let reaches = |world: &World, who| scenario.0.atlas().distance(world.place_of(who), place) <= sound.carries;
        for &who in &scenario.0.believers {
            if reaches(self, who) && self.place_of(who) != place {
                self.minds.beliefs.hear(who, Heard { place, step: self.step, event: id });
            }
        }
        let line = self.write(&mut self.telling_rng(id), cause.done().map(|action| (action, binding)), |writer| {
            writer.bind(binding);
            Line::narrated(writer.sentence(&sound.caption))
        });
        let is_heard =
            self.shown_of(place) != Sensed::Nothing || scenario.0.director.user.is_some_and(|who| reaches(self, who));
        let event = self.event(id, Happening::Sound, line, [cause.id].into_iter().collect());
        Event { sensed: if is_heard { Sensed::Heard } else { Sensed::Nothing }, place, ..event }
    }

    /// The sound of an action that has just been done, if it makes one.
    pub(super) fn sound_of(&mut self, event: &Event) -> Option<Event> {
        Some(self.sound(event.done()?.sound.as_ref()?, event.place, event, &event.binding))
    }
}
