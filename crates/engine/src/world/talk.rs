//! The talk between episodes: a character reports, asks, and takes advice or refuses it.

use rand::seq::IndexedRandom;

use super::episodes::{Interlude, Phase};
use super::first_causes;
use super::order::Ordered;
use super::{Binding, Budget, Purpose, Refusal, World, writers_behind};
use crate::chronicle::{Change, Event, Happening};
use crate::expr::all_hold;
use crate::ids::{AdviceId, CharacterId, EventId};
use crate::minds::{self, affect};
use crate::scenario::{Adviser, Talk};
use crate::text::{Deck, Line};

impl World {
    /// The advice that could be given now. There is none unless a talk awaits it.
    pub(crate) fn advice_on_offer(&self) -> Vec<AdviceId> {
        match (&self.programme.phase, &self.definition().talk) {
            (Phase::Talking { refused, .. }, Some(talk)) => self.open_advice(talk.with, refused),
            _ => Vec::new(),
        }
    }

    fn open_advice(&self, who: CharacterId, refused: &[AdviceId]) -> Vec<AdviceId> {
        let kinds = self.definition().advice.iter().enumerate().map(|(index, advice)| (AdviceId::new(index), advice));
        let open = kinds.filter(|(id, advice)| {
            !advice.is_off && !refused.contains(id) && all_hold(&advice.when, self, &[who.value()])
        });
        open.map(|(id, _)| id).collect()
    }

    /// Whether the next step is a person's answer in a talk.
    pub(crate) fn awaits_advice(&self) -> bool {
        matches!(self.programme.phase, Phase::Talking { .. }) && self.definition().adviser.is_none()
    }

    /// What a step does outside an episode, or `None` inside one.
    pub(super) fn interlude(&self, ordered: Option<&Ordered>, budget: &Budget) -> Result<Option<Interlude>, Refusal> {
        let (definition, phase) = (self.definition(), &self.programme.phase);
        let refuse = |reason: String| Err(Refusal::new(self.step, reason));
        let is_talking = matches!(phase, Phase::Talking { .. });
        match ordered {
            Some(Ordered::Advice(_)) if !is_talking => {
                return refuse("nobody is asking for advice at this step".into());
            }
            _ if definition.episodes.is_empty() || *phase == Phase::Playing => return Ok(None),
            Some(Ordered::Action(..)) => return refuse("nobody can act between episodes".into()),
            _ if *phase == Phase::Between => return self.choose_episode(budget).map(Some),
            _ => budget.spend(definition.talk.as_ref().map_or(0, |talk| 3 * talk.cost), "talk")?,
        }
        let open = self.advice_on_offer();
        Ok(Some(match (ordered, definition.adviser) {
            _ if !is_talking => Interlude::Talk,
            (Some(Ordered::Advice(id)), _) if !open.contains(id) => {
                return refuse(format!(
                    "the advice `{}` is not on offer in this talk",
                    definition.names.advice[id.index()]
                ));
            }
            (Some(&Ordered::Advice(id)), _) => Interlude::Advice(Some(id)),
            (Some(_), _) | (None, Some(Adviser::Silent)) => Interlude::Advice(None),
            (None, Some(Adviser::Always(id))) => Interlude::Advice(open.contains(&id).then_some(id)),
            (None, Some(Adviser::Random)) => {
                Interlude::Advice(open.choose(&mut self.dice.stream(Purpose::Policy, self.step, None)).copied())
            }
            (None, None) => Interlude::AdviceAwaited,
        }))
    }

    pub(super) fn play_interlude(&mut self, interlude: Interlude, budget: &Budget) -> Result<Vec<Event>, Refusal> {
        let scenario = self.scenario.clone();
        Ok(match (interlude, &scenario.0.talk) {
            (Interlude::Episode(id), _) => vec![self.open_episode(id)],
            (Interlude::Finale, _) | (_, None) => vec![self.finale(budget)?],
            (Interlude::Talk, Some(talk)) => self.open_talk(talk),
            (Interlude::Advice(Some(id)), Some(talk)) => self.answer(talk, id),
            (Interlude::Advice(None) | Interlude::AdviceAwaited, Some(talk)) => self.leave(talk).into_iter().collect(),
        })
    }

    fn open_talk(&mut self, talk: &Talk) -> Vec<Event> {
        let scenario = self.scenario.clone();
        let changes = self.set_stage(talk.place.or(self.programme.place).unwrap_or(0), &[talk.with]);
        let mut events = Vec::from_iter(self.remark(talk, &talk.greet, None));
        if let Some((heeded, outcome)) = self.take_news(talk.with) {
            let report = &scenario.0.advice[heeded.advice.index()].reports[outcome as usize];
            events.extend(self.remark(talk, report, Some(heeded.event)));
        }
        events.extend(self.ask(talk, &talk.ask, Vec::new()));
        events.iter_mut().skip(1).for_each(|event| event.line.run_on(&scenario.0.language));
        events.iter_mut().take(1).for_each(|first| first.changes.clone_from(&changes));
        events
    }

    fn ask(&mut self, talk: &Talk, question: &Deck, refused: Vec<AdviceId>) -> Option<Event> {
        if self.open_advice(talk.with, &refused).is_empty() {
            return self.leave(talk);
        }
        let event = self.remark(talk, if question.0.is_empty() { &talk.ask } else { question }, None)?;
        self.programme.phase = Phase::Talking { question: event.id, refused };
        Some(event)
    }

    fn leave(&mut self, talk: &Talk) -> Option<Event> {
        self.programme.phase = Phase::Between;
        self.remark(talk, &talk.leave, None)
    }

    fn answer(&mut self, talk: &Talk, id: AdviceId) -> Vec<Event> {
        let scenario = self.scenario.clone();
        let (advice, me) = (&scenario.0.advice[id.index()], [talk.with.value()]);
        let Phase::Talking { question, mut refused } = std::mem::take(&mut self.programme.phase) else {
            return Vec::new();
        };
        let refusal = advice.refusal(self, talk.with);
        let reasons = writers_behind(refusal.iter().flat_map(|(when, _)| when).map(|clause| &clause.expr), self, &me);
        let what = Happening::Advice { advice: id, is_accepted: refusal.is_none() };
        let mut event = self.speak(talk, what, &advice.text, refusal.map_or(&advice.accept, |(_, say)| say));
        event.causes = first_causes([question].into_iter().chain(reasons.lasting));
        if refusal.is_some() {
            affect::refuse(self, talk.with, id);
            refused.push(id);
            return [event].into_iter().chain(self.ask(talk, &talk.ask_again, refused)).collect();
        }
        affect::heed(self, talk.with, id, event.id);
        let done = self.apply(&advice.effects, &me, event.id, (Purpose::Outcome, Some(talk.with)));
        minds::beliefs::note_changes(self, &done.changes, &done.written, |who| who == talk.with);
        self.write(&mut self.wording_rng(Some(talk.with)), None, |writer| {
            writer.speak_as(talk.with);
            done.outcomes.iter().for_each(|outcome| event.line.add(&writer.sentence(outcome)));
        });
        vec![Event { changes: Change::merged(done.changes), ..event }]
    }

    /// An event, if the author has given them something to say.
    fn remark(&mut self, talk: &Talk, speech: &Deck, cause: Option<EventId>) -> Option<Event> {
        let event = (!speech.0.is_empty()).then(|| self.speak(talk, Happening::Talk, &Deck::default(), speech))?;
        Some(Event { causes: cause.into_iter().collect(), ..event })
    }

    fn speak(&mut self, talk: &Talk, what: Happening, narration: &Deck, speech: &Deck) -> Event {
        let scenario = self.scenario.clone();
        let line = self.write(&mut self.wording_rng(Some(talk.with)), None, |writer| {
            writer.speak_as(talk.with);
            let (narration, speech) = (writer.sentence(narration), writer.sentence(speech));
            // The narration is about the adviser, so it cannot stand in for saying who speaks.
            let said = Line::compose(
                String::new(),
                &speech,
                &[scenario.0.names.character(talk.with)],
                false,
                &scenario.0.language,
            );
            Line { prose: [&*narration, &said.prose].join(" ").trim().to_owned(), narration, ..said }
        });
        let feeling = line.as_ref().map(|_| minds::feeling(self, talk.with, None));
        let id = self.take_event_id();
        Event {
            binding: Binding::from_slice(&[talk.with.value()]),
            feeling,
            ..self.event(id, what, line, Default::default())
        }
    }
}
