//! Writing an event's line.

use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::Simulation;
use super::commit::Occurrence;
use crate::minds::Motive;
use crate::model::{EventId, EventKind, Variants};
use crate::state::{Purpose, State};
use crate::text::{Line, Wording, Writer, action_label};

/// A line that is being written. What someone does is told as things were, and what is narrated as they have become.
pub(super) struct Telling {
    id: EventId,
    rng: Option<ChaCha8Rng>,
    line: Option<Line>,
}

fn is_told_afterwards(what: EventKind) -> bool {
    matches!(
        what,
        EventKind::Opening
            | EventKind::Ending(_)
            | EventKind::Episode(..)
            | EventKind::Happening(_)
            | EventKind::Arrival(_)
            | EventKind::Parting(_)
    )
}

impl Telling {
    /// Before the effects.
    pub fn start(world: &mut Simulation, event: &mut Occurrence, id: EventId) -> Telling {
        let mut telling = Telling { id, rng: None, line: None };
        world.wording.iter_mut().for_each(|wording| wording.start_line(event.question.is_some()));
        if !is_told_afterwards(event.what) {
            telling.line = telling.write(world, event, first_words);
        }
        telling
    }

    /// After them, with the text of the blocks that were applied. `None` if no text is wanted.
    pub fn finish(mut self, world: &mut Simulation, event: &mut Occurrence, outcomes: &[&Variants]) -> Option<Line> {
        let mut line =
            if is_told_afterwards(event.what) { self.write(world, event, first_words) } else { self.line.take() }?;
        // These draws are part of every story ever shared.
        self.rng.take_if(|_| event.offer.is_none() && !is_told_afterwards(event.what));
        if !outcomes.is_empty() {
            self.write(world, event, |writer, state, event| {
                let holders = event.offer.into_iter().flat_map(|offer| offer.holders(state.definition()));
                writer.named.extend(holders.filter(|_| !line.prose.is_empty()));
                outcomes.iter().for_each(|outcome| line.add(&writer.sentence(outcome)));
            });
        }
        let before_aside = world.wording.as_ref().map_or(0, |wording| wording.said.len());
        let aside = self.aside(world, event);
        if event.action.is_some_and(|action| !action.expects.is_empty()) {
            world.wording.iter_mut().for_each(Wording::ask);
        }
        let mut line = match (event.what, event.offer.filter(|_| line.prose.is_empty() && aside.is_empty())) {
            (EventKind::Action(id), Some(offer)) if event.batch.is_none() => Line::narrated(format!(
                "{}: {}",
                world.store.shown(offer.actor()),
                action_label(world, id, &offer.binding)
            )),
            (EventKind::Action(id), Some(_)) if outcomes.is_empty() => Line::narrated(format!(
                "{}: {}",
                speakers(world, event).join(", "),
                world.definition().names.action_in_words(&world.definition().action(id).name)
            )),
            _ => line,
        };
        line.add_aside(aside);
        line.said = world.wording.as_mut().map(|wording| std::mem::take(&mut wording.said)).unwrap_or_default();
        line.said_aside = (line.said.len() - before_aside) as u32;
        Some(line)
    }

    /// What only the audience is told: an action's `aside` or, with the opening, the past.
    fn aside(&mut self, world: &mut Simulation, event: &mut Occurrence) -> String {
        let scenario = world.scenario.clone();
        let (definition, mut told) = (&*scenario.0, Line::default());
        match (event.what, &definition.news) {
            (EventKind::Action(id), _) if let Some(aside) = &definition.action(id).news.aside => {
                self.write(world, event, |writer, _, _| told.add(&writer.sentence(aside)));
            }
            (EventKind::Opening, Some(news)) => {
                self.write(world, event, |writer, _, _| news.past.iter().for_each(|deed| told.add(&writer.past(deed))));
            }
            _ => {}
        }
        told.prose
    }

    /// Writes text that counts as told, unless the world has none or a step's life events have taken too much work.
    fn write<T>(
        &mut self,
        world: &mut Simulation,
        event: &mut Occurrence,
        write: impl FnOnce(&mut Writer, &State, &Occurrence) -> T,
    ) -> Option<T> {
        let (now, wording) = (&world.now, world.wording.as_mut()?);
        let mut batch = event.batch.take_if(|batch| batch.line_work > 0);
        let rng = match (&mut batch, event.what) {
            (Some(batch), _) => batch.wording.get_or_insert_with(|| now.dice.stream(Purpose::Wording, now.step, None)),
            _ if event.batch.is_some() => return None,
            (
                _,
                EventKind::Sound
                | EventKind::Line(_)
                | EventKind::Point(_)
                | EventKind::Direction(_)
                | EventKind::Trigger(_),
            ) => self.rng.get_or_insert_with(|| now.dice.stream(Purpose::Telling(self.id), now.step, None)),
            _ => self.rng.get_or_insert_with(|| now.dice.stream(Purpose::Wording, now.step, event.actor)),
        };
        let mut writer = Writer::new(now, wording, rng, event.action.map(|action| (action, event.binding)));
        match event.speech.and(event.actor) {
            Some(who) => writer.speak_as(who),
            None => writer.bind(event.binding),
        }
        if let EventKind::Arrival(_) = event.what {
            writer.named.clear();
        }
        if let Some((offer, Some(Motive::Goal(goal)))) = event.offer.map(|offer| (offer, offer.motive)) {
            writer.motive = now.profile(offer.actor()).map(|profile| &profile.goals[goal]);
        }
        let written = write(&mut writer, now, event);
        let spent = writer.spent();
        batch.iter_mut().for_each(|batch| batch.line_work = batch.line_work.saturating_sub(spent));
        event.batch = batch;
        Some(written)
    }
}

/// The holders of its roles, or else its speaker.
fn speakers<'s>(state: &'s State, event: &Occurrence) -> SmallVec<[&'s str; 4]> {
    match event.offer {
        Some(offer) => offer.holders(state.definition()).map(|who| state.called(who)).collect(),
        None => event.actor.map(|who| state.store.shown(who)).into_iter().collect(),
    }
}

fn first_words(writer: &mut Writer, state: &State, event: &Occurrence) -> Line {
    let (language, text, speakers) = (&state.definition().language, &event.script.text, speakers(state, event));
    match (event.what, event.speech) {
        (EventKind::Action(_) | EventKind::Line(_), _) => {
            let (narration, speech) = writer.narration_and_speech(text);
            Line::compose(narration, &speech, &speakers, event.question.is_some(), language)
        }
        (EventKind::Attempt(_), _) if text.0.is_empty() => {
            Line::narrated(language.attempt.replace("{actor}", speakers[0]))
        }
        (_, Some(speech)) => {
            let (narration, speech) = (writer.sentence(text), writer.sentence(speech));
            // The narration is about the adviser, so it cannot stand in for saying who speaks.
            let said = Line::compose(String::new(), &speech, &speakers, false, language);
            Line { prose: [&*narration, &said.prose].join(" ").trim().to_owned(), narration, ..said }
        }
        _ => Line::narrated(writer.sentence(text)),
    }
}
