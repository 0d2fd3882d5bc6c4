//! Making things happen: an action, the opening or an ending becomes changes and an event.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::memory::Latest;
use super::schedule::Question;
use super::{Binding, Budget, Purpose, Refusal, Turn, World, writers_behind};
use crate::chronicle::{Change, Event, Happening, MAX_CAUSES};
use crate::expr::View;
use crate::ids::{CharacterId, EndingId, EventId, Value};
use crate::minds::{self, Offer, forces};
use crate::scenario::{Action, Slot, Writable, apply};
use crate::text::{Deck, Line, Writer};

/// The world while one event's effects are applied to it.
struct Doing<'w, 'e> {
    world: &'w mut World,
    event: EventId,
    actor: CharacterId,
    rng: Option<ChaCha8Rng>,
    /// Every write, in order.
    changes: Vec<Change>,
    outcomes: Vec<&'e Deck>,
}

impl View for Doing<'_, '_> {
    fn world(&self) -> &World {
        self.world
    }

    fn read(&self, slot: Slot) -> Value {
        self.world.read(slot)
    }
}

impl<'e> Writable<'e> for Doing<'_, 'e> {
    fn write(&mut self, slot: Slot, after: Value) {
        let before = self.read(slot);
        if before != after {
            self.world.state.set(slot, after, Some(self.event));
            self.changes.push(Change { slot, before, after });
        }
    }

    fn roll(&mut self, chance: f64) -> bool {
        let (world, actor) = (&*self.world, Some(self.actor));
        let rng = self.rng.get_or_insert_with(|| world.dice.stream(Purpose::Outcome, world.step, actor));
        rng.random::<f64>() < chance
    }

    fn tell(&mut self, text: &'e Deck) {
        self.outcomes.push(text);
    }
}

impl World {
    pub(super) fn perform(&mut self, turn: &Turn, offer: Offer, budget: &Budget) -> Result<Event, Refusal> {
        let scenario = self.scenario.clone();
        let (definition, actor) = (&scenario.0, turn.actor);
        let action = definition.action(offer.action);
        budget.spend(action.cost * definition.characters.len() as u64, &action.name)?;
        let target = offer.holders(definition).nth(1);

        let causes = self.causes_of(turn, &offer);
        let mut rng = self.wording_rng(Some(actor));
        let mut line =
            self.write(&mut rng, Some((action, &offer.binding)), |writer| writer.narration_and_speech(&action.lines));
        let witnessed = forces::witness(self, &offer);

        let id = self.take_event_id();
        let mut doing = Doing { world: self, event: id, actor, rng: None, changes: Vec::new(), outcomes: Vec::new() };
        apply(&action.effects, &offer.binding, &mut doing);
        for (slot, shift) in witnessed {
            doing.write(slot, (doing.read(slot) + shift).clamp(0.0, 1.0));
        }
        let Doing { changes, outcomes, .. } = doing;
        let changes = Change::merged(changes);
        self.minds.perceive(definition, id, &offer, &changes);

        let line = line.take().map(|(narration, speech)| {
            let holders: Vec<&str> = offer.holders(definition).map(|who| definition.names.character(who)).collect();
            let mut line = Line::compose(narration, &speech, &holders, turn.answering.is_some(), &definition.language);
            let told = self.write(&mut rng, Some((action, &offer.binding)), |writer| {
                outcomes.iter().for_each(|outcome| line.add(&writer.sentence(outcome)));
            });
            if told.is_some() && line.prose.is_empty() {
                line = Line::narrated(format!("{}: {}", holders[0], self.label(offer.action, &offer.binding)));
            }
            line
        });

        let latest = Latest { event: id, action: offer.action, actor, target };
        self.memory.record(definition, latest, &offer.binding, self.step);
        if !action.expects.is_empty() {
            let chain = turn.answering.as_ref().map_or(0, |question| question.chain + 1);
            self.schedule.question =
                Some(Question { event: id, action: offer.action, binding: offer.binding.clone(), chain });
        }
        let feeling = line.as_ref().map(|_| minds::feeling(self, actor, target));
        let event = self.event(id, Happening::Action(offer.action), line, causes);
        Ok(Event { binding: offer.binding, changes, feeling, ..event })
    }

    /// The question that was answered, what made the action possible or urgent, and what the mind held against it.
    fn causes_of(&self, turn: &Turn, offer: &Offer) -> SmallVec<[EventId; MAX_CAUSES]> {
        let action = self.definition().action(offer.action);
        let writers =
            writers_behind(action.when.iter().chain(&action.urge).map(|clause| &clause.expr), self, &offer.binding);
        let answered = turn.answering.iter().map(|question| question.event);
        first_causes(answered.chain(writers.lasting).chain(minds::motives(self, offer)).chain(writers.passing))
    }

    pub(super) fn open(&mut self) -> Option<Event> {
        let scenario = self.scenario.clone();
        let line = self.narrate(scenario.0.opening.as_ref()?);
        let id = self.take_event_id();
        Some(self.event(id, Happening::Opening, line, SmallVec::new()))
    }

    /// The opening's text, from the world before the first step.
    pub(crate) fn preview_opening(&self) -> Option<String> {
        World { step: 1, ..self.clone() }.open().map(|event| event.line.prose)
    }

    pub(super) fn close(&mut self, id: EndingId) -> Event {
        let scenario = self.scenario.clone();
        let ending = &scenario.0.endings[id.index()];
        let writers = writers_behind(ending.when.iter().map(|clause| &clause.expr), self, &[]);
        let line = self.narrate(&ending.text);
        self.ending = Some(id);
        let event = self.take_event_id();
        self.event(event, Happening::Ending(id), line, first_causes(writers.lasting.into_iter().chain(writers.passing)))
    }

    fn narrate(&mut self, text: &Deck) -> Option<Line> {
        self.write(&mut self.wording_rng(None), None, |writer| Line::narrated(writer.sentence(text)))
    }

    fn wording_rng(&self, actor: Option<CharacterId>) -> Option<ChaCha8Rng> {
        self.wording.as_ref().map(|_| self.dice.stream(Purpose::Wording, self.step, actor))
    }

    /// Writes text that counts as told, unless this world has none.
    fn write<T>(
        &mut self,
        rng: &mut Option<ChaCha8Rng>,
        cast: Option<(&Action, &[Value])>,
        write: impl FnOnce(&mut Writer) -> T,
    ) -> Option<T> {
        let (rng, mut wording) = (rng.as_mut()?, self.wording.take()?);
        let written = write(&mut Writer::new(self, &mut wording, rng, cast));
        self.wording = Some(wording);
        Some(written)
    }

    fn take_event_id(&mut self) -> EventId {
        let id = self.next_event;
        self.next_event = EventId::new(id.index() + 1);
        id
    }

    fn event(
        &self,
        id: EventId,
        what: Happening,
        line: Option<Line>,
        causes: SmallVec<[EventId; MAX_CAUSES]>,
    ) -> Event {
        let (scenario, step, line) = (self.scenario.clone(), self.step, line.unwrap_or_default());
        Event { scenario, id, step, what, binding: Binding::new(), line, causes, changes: Vec::new(), feeling: None }
    }
}

fn first_causes(candidates: impl Iterator<Item = EventId>) -> SmallVec<[EventId; MAX_CAUSES]> {
    let mut causes = SmallVec::new();
    for event in candidates {
        if causes.len() < MAX_CAUSES && !causes.contains(&event) {
            causes.push(event);
        }
    }
    causes
}
