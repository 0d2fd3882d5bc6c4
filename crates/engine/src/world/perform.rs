//! Making things happen: an action, the opening or an ending becomes changes and an event.

use smallvec::SmallVec;

use super::effects::Done;
use super::memory::Latest;
use super::schedule::Question;
use super::{Budget, Purpose, Refusal, Turn, World, first_causes, writers_behind};
use crate::arrange::Arrange;
use crate::chronicle::{Change, Event, Happening, MAX_CAUSES};
use crate::expr::{Expr, View, all_hold};
use crate::ids::{CharacterId, EndingId, EventId, Value};
use crate::minds::affect::{self, Percept};
use crate::minds::{self, MindKind, Offer, forces};
use crate::scenario::Slot;
use crate::text::{Deck, Line};

impl World {
    pub(crate) fn perform(&mut self, turn: &Turn, offer: Offer, budget: &Budget) -> Result<Event, Refusal> {
        let scenario = self.scenario.clone();
        let (definition, actor) = (&scenario.0, turn.actor);
        let action = definition.action(offer.action);
        budget.spend(action.cost * definition.characters.len() as u64, &action.name)?;
        let target = offer.holders(definition).nth(1);

        let causes = self.causes_of(turn, &offer);
        let question =
            turn.answering.as_ref().map(|question| (question.action, CharacterId(question.binding[0] as u32)));
        // A plan rests on beliefs, which may be out of date.
        let failed = offer.motive.is_some() && !all_hold(&action.when, self, &offer.binding);
        let percept = Percept {
            event: self.next_event,
            offer: &offer,
            failed,
            question,
            expected: affect::expectations(self, &offer),
        };
        if failed {
            return Ok(Event { causes, ..self.attempt(&percept, budget)? });
        }
        let audience = self.audience(actor);
        let place = self.place_of(actor);
        let sensed = self.shown_of(place);
        let lessons = self.lessons(action.teaches.iter().map(|fact| fact.eval(self, &offer.binding)), place);
        let mut rng = self.wording_rng(Some(actor));
        let mut line =
            self.write(&mut rng, Some((action, &offer.binding)), |writer| writer.narration_and_speech(&action.lines));
        let witnessed = forces::witness(self, &offer);

        let id = self.take_event_id();
        let mut done = self.apply(&action.effects, &offer.binding, id, (Purpose::Outcome, Some(actor)));
        self.teach(lessons, &mut done, id);
        for (slot, shift) in witnessed {
            done.changes.extend(self.change(slot, (self.read(slot) + shift).clamp(0.0, 1.0), id));
        }
        let Done { changes, written, outcomes } = done;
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
        let told = slots_in(action.tells.iter(), self, &offer.binding);
        self.show(&percept, audience, &changes, &[written, told].concat(), budget)?;
        let feeling = line.as_ref().map(|_| minds::feeling(self, actor, target));
        let event = self.event(id, Happening::Action(offer.action), line, causes);
        let sensed = sensed.max(self.shown_of(self.place_of(actor)));
        Ok(Event { binding: offer.binding, changes, feeling, place, sensed, ..event })
    }

    /// An action that turns out to be impossible. It changes nothing, but shows how things really are.
    fn attempt(&mut self, percept: &Percept, budget: &Budget) -> Result<Event, Refusal> {
        let (scenario, offer) = (self.scenario.clone(), percept.offer);
        let (action, actor) = (scenario.0.action(offer.action), offer.actor());
        let usual = scenario.0.language.attempt.replace("{actor}", scenario.0.names.character(actor));
        let line = self.write(&mut self.wording_rng(Some(actor)), Some((action, &offer.binding)), |writer| {
            Line::narrated(action.fails.as_ref().map_or(usual, |fails| writer.sentence(fails)))
        });
        let id = self.take_event_id();
        let unmet = action.when.iter().map(|clause| &clause.expr).filter(|expr| !expr.holds(self, &offer.binding));
        let shown = slots_in(unmet, self, &offer.binding);
        self.show(percept, self.audience(actor), &[], &shown, budget)?;
        let feeling = line.as_ref().map(|_| minds::feeling(self, actor, None));
        Ok(Event {
            binding: offer.binding.clone(),
            feeling,
            place: self.place_of(actor),
            sensed: self.shown_of(self.place_of(actor)),
            ..self.event(id, Happening::Attempt(offer.action), line, SmallVec::new())
        })
    }

    /// The believers who would see what someone did now, the actor too.
    fn audience(&self, actor: CharacterId) -> Vec<CharacterId> {
        self.definition().believers.iter().copied().filter(|&who| who == actor || self.is_with(actor, who)).collect()
    }

    /// An event is witnessed by the `audience` that it began with, and by anyone whom it has brought in.
    fn show(
        &mut self,
        percept: &Percept,
        mut audience: Vec<CharacterId>,
        changes: &[Change],
        shown: &[Slot],
        budget: &Budget,
    ) -> Result<(), Refusal> {
        audience.extend(self.audience(percept.offer.actor()));
        audience.arrange();
        audience.dedup();
        minds::beliefs::note_changes(self, changes, shown, |who| audience.binary_search(&who).is_ok());
        self.look_after(Some(percept.offer.actor()));
        affect::perceive(self, percept, &audience, budget)
    }

    /// The question that was answered, what made the action possible or urgent, and what the mind held against it.
    fn causes_of(&self, turn: &Turn, offer: &Offer) -> SmallVec<[EventId; MAX_CAUSES]> {
        let action = self.definition().action(offer.action);
        let writers =
            writers_behind(action.when.iter().chain(&action.urge).map(|clause| &clause.expr), self, &offer.binding);
        let answered = turn.answering.iter().map(|question| question.event);
        let (lasting, motives) = (writers.lasting, minds::motives(self, offer));
        // A feeling or a piece of advice says more than what merely made the action possible.
        let has_affect = self.definition().characters[turn.actor.index()].mind == MindKind::Affect;
        let (first, second) = if has_affect { (motives, lasting) } else { (lasting, motives) };
        first_causes(answered.chain(first).chain(second).chain(writers.passing))
    }

    pub(super) fn open(&mut self) -> Option<Event> {
        let scenario = self.scenario.clone();
        let line = self.narrate(scenario.0.opening.as_ref()?);
        let id = self.take_event_id();
        Some(self.event(id, Happening::Opening, line, SmallVec::new()))
    }

    /// Before the first step, the opening that its events will start with, to show to a player who moves first.
    pub fn opening(&self) -> Option<Event> {
        (self.step == 0).then(|| World { step: 1, ..self.clone() }.open()).flatten()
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
}

/// The state that some expressions name.
fn slots_in<'e>(exprs: impl Iterator<Item = &'e Expr>, world: &World, binding: &[Value]) -> Vec<Slot> {
    let mut slots = Vec::new();
    for expr in exprs {
        expr.visit(&mut |part| {
            if let Expr::Read(place) = part {
                slots.extend(place.slot(world, binding));
            }
        });
    }
    slots
}
