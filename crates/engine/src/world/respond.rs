//! Carrying out a plot point, a direction or a trigger.

use smallvec::SmallVec;

use super::effects::Done;
use super::{Binding, Purpose, Sensed, World};
use crate::chronicle::{Change, Event, Happening, MAX_CAUSES};
use crate::expr::all_hold;
use crate::ids::{CharacterId, EventId, Value};
use crate::minds::{self, affect};
use crate::scenario::{Response, SceneLine, Slot};
use crate::text::{Line, Writer};

impl World {
    /// Gives its own event, and then any sound and the lines of its scene. `kept` is state that it sets first.
    pub(crate) fn respond(
        &mut self,
        what: Happening,
        (response, binding): (&Response, &[Value]),
        kept: &[(Slot, Value)],
        causes: SmallVec<[EventId; MAX_CAUSES]>,
    ) -> Vec<Event> {
        let player = self.definition().director.user;
        let usual = player.map_or(0.0, |player| self.place_of(player));
        let place = response.at.as_ref().map_or(usual, |at| at.eval(self, binding));
        let (id, sensed) = (self.take_event_id(), self.shown_of(place));
        let kept: Vec<Change> = kept.iter().filter_map(|&(slot, value)| self.change(slot, value, id)).collect();
        let mut line = self.tell(id, binding, |writer| Line::narrated(writer.sentence(&response.text)));
        let lessons = self.lessons(response.teaches.iter().map(|fact| fact.eval(self, binding)), place);
        let mut done = self.apply(&response.effects, binding, id, (purpose(what, binding), None));
        done.changes.extend(kept);
        self.teach(lessons, &mut done, id);
        if let Some(line) = &mut line {
            self.tell(id, binding, |writer| done.outcomes.iter().for_each(|told| line.add(&writer.sentence(told))));
        }
        let changes = self.conceal(done);
        self.instruct(response, binding, id);
        let mut events = vec![Event { changes, place, sensed, ..self.event(id, what, line, causes) }];
        if let Some(sound) = &response.sound {
            events.push(self.sound(sound, place, &events[0], binding));
        }
        for line in &response.scene {
            events.extend(self.scene_line(line, binding, place, id));
        }
        events
    }

    fn tell<T>(&mut self, id: EventId, binding: &[Value], write: impl FnOnce(&mut Writer) -> T) -> Option<T> {
        self.write(&mut self.telling_rng(id), None, |writer| {
            writer.bind(binding);
            write(writer)
        })
    }

    /// Nobody sees the director's hand. The cast are told of changes to `world`, and the rest has to be found.
    fn conceal(&mut self, done: Done) -> Vec<Change> {
        let (changes, player) = (Change::merged(done.changes), self.definition().director.user);
        let (shared, hidden): (Vec<Change>, Vec<Change>) =
            changes.iter().partition(|change| matches!(change.slot, Slot::Global(_)));
        let told: Vec<Slot> = shared.iter().map(|change| change.slot).collect();
        minds::beliefs::note_changes(self, &shared, &told, |who| Some(who) != player);
        minds::beliefs::note_changes(self, &hidden, &[], |_| false);
        self.look_after(None);
        changes
    }

    fn instruct(&mut self, response: &Response, binding: &[Value], event: EventId) {
        for (who, goal) in &response.goals {
            if let Some(who) = who.character(self, binding) {
                affect::give_goal(self, who, *goal, event);
            }
        }
        if let Some((action, holders)) = &response.act {
            let holders: Binding = holders.iter().map(|holder| holder.eval(self, binding)).collect();
            if let Some(actor) = CharacterId::from_value(holders[0]) {
                self.plot.orders.insert(actor, (*action, holders, event));
            }
        }
        if response.hastens {
            let scenario = self.scenario.clone();
            self.plot.hasten(&scenario.0.plot);
        }
    }

    fn scene_line(&mut self, line: &SceneLine, binding: &[Value], place: Value, cause: EventId) -> Option<Event> {
        let speaker = match &line.speaker {
            Some(speaker) => Some(speaker.character(self, binding)?),
            None => None,
        };
        all_hold(&line.when, self, binding).then_some(())?;
        let (scenario, id) = (self.scenario.clone(), self.take_event_id());
        let told = self.tell(id, binding, |writer| {
            let (narration, speech) = writer.narration_and_speech(&line.lines);
            let name = speaker.map(|who| scenario.0.names.character(who));
            Line::compose(narration, &speech, name.as_slice(), false, &scenario.0.language)
        });
        let mut done = Done::default();
        self.teach(self.lessons(line.teaches.iter().map(|fact| fact.eval(self, binding)), place), &mut done, id);
        let is_silent = speaker.is_none() && self.shown_of(place) == Sensed::Heard;
        Some(Event {
            binding: speaker.map(CharacterId::value).into_iter().collect(),
            changes: self.conceal(done),
            feeling: speaker.filter(|_| told.is_some()).map(|who| minds::feeling(self, who, None)),
            place,
            sensed: if is_silent { Sensed::Nothing } else { self.shown_of(place) },
            ..self.event(id, Happening::Line(line.gesture), told, [cause].into_iter().collect())
        })
    }
}

/// It does not depend on how many events came before, so one more of those leaves this luck as it was.
fn purpose(what: Happening, binding: &[Value]) -> Purpose {
    let casting = binding.iter().fold(0u32, |digest, &holder| digest.wrapping_mul(65_599).wrapping_add(holder as u32));
    match what {
        Happening::Point(index) => Purpose::Point(index, casting),
        Happening::Direction(index) => Purpose::Direction(index, casting),
        Happening::Trigger(index) => Purpose::Trigger(index, casting),
        _ => unreachable!("nothing else has a response"),
    }
}
