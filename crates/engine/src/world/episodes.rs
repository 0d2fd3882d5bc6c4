//! Choosing, opening and closing episodes, and who is on stage in them.

use std::collections::BTreeMap;

use rand::RngExt;
use smallvec::SmallVec;

use super::first_causes;
use super::{Budget, Known, Purpose, Refusal, World, writers_behind};
use crate::chronicle::{Change, Event, Happening, Part};
use crate::expr::{Clause, EPSILON, Expr, View, all_hold};
use crate::ids::{AdviceId, AttributeId, CharacterId, EndingId, EpisodeId, EventId};
use crate::minds::affect;
use crate::scenario::{Effect, Episode, Slot};
use crate::text::Deck;

/// Steps in a row with nothing in them, after which an episode is over.
const LULL: u32 = 3;

/// Where a story in episodes has got to.
#[derive(Clone, Debug, Default)]
pub(crate) struct Programme {
    pub phase: Phase,
    pub latest: Option<EpisodeId>,
    /// The step of its opening.
    pub opened: u32,
    /// An index into the places: where the audience is looking.
    pub place: Option<usize>,
    played: BTreeMap<EpisodeId, u32>,
    /// By cue, whether it has happened.
    cued: Vec<bool>,
    lull: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Phase {
    #[default]
    Between,
    Playing,
    TalkDue,
    /// The `question` awaits advice.
    Talking {
        question: EventId,
        refused: Vec<AdviceId>,
    },
}

/// A step in which nobody has a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Interlude {
    Episode(EpisodeId),
    /// No episode can be chosen.
    Finale,
    Talk,
    AdviceAwaited,
    /// `None` ends the talk.
    Advice(Option<AdviceId>),
}

impl Programme {
    /// How often one episode has begun, or any has.
    pub fn played(&self, id: Option<EpisodeId>) -> u32 {
        id.map_or_else(|| self.played.values().sum(), |id| self.played.get(&id).copied().unwrap_or(0))
    }
}

impl World {
    /// Those who take turns.
    pub(crate) fn on_stage(&self) -> impl Iterator<Item = CharacterId> + Clone {
        let definition = self.definition();
        let stage = definition.place.zip(self.programme.place.map(|place| definition.places[place].word));
        self.present().filter(move |&who| stage.is_none_or(|(id, word)| self.read(Slot::Attribute(who, id)) == word))
    }

    pub(super) fn choose_episode(&self, budget: &Budget) -> Result<Interlude, Refusal> {
        let mut open = Vec::new();
        for (index, episode) in self.definition().episodes.iter().enumerate() {
            let id = EpisodeId::new(index);
            budget.spend(episode.cost, "episodes")?;
            let value = |expr: &Option<Expr>, usual| expr.as_ref().map_or(usual, |expr| expr.eval(self, &[]));
            let weight = value(&episode.weight, 1.0);
            if !episode.is_off
                && self.programme.played(Some(id)) < episode.times
                && weight > 0.0
                && all_hold(&episode.when, self, &[])
            {
                open.push((id, value(&episode.priority, 0.0), weight));
            }
        }
        let top = open.iter().fold(f64::NEG_INFINITY, |top, &(_, priority, _)| top.max(priority));
        open.retain(|&(_, priority, _)| priority >= top - EPSILON);
        // Keyed by how many have gone before, so that a longer talk does not change what comes next.
        let mut rng = self.dice.stream(Purpose::Episode, self.programme.played(None), None);
        let drawn = super::lottery(&open, |&(.., weight)| weight, 0.0, &mut rng);
        Ok(drawn.or(open.last()).map_or(Interlude::Finale, |&(id, ..)| Interlude::Episode(id)))
    }

    pub(super) fn open_episode(&mut self, id: EpisodeId) -> Event {
        let scenario = self.scenario.clone();
        let episode = &scenario.0.episodes[id.index()];
        let causes = self.causes_behind(&episode.when);
        self.minds.affect.fade(&scenario.0.affect, episode.pause);
        *self.programme.played.entry(id).or_default() += 1;
        let played = std::mem::take(&mut self.programme.played);
        self.programme =
            Programme { phase: Phase::Playing, latest: Some(id), opened: self.step, played, ..Programme::default() };
        let mut changes = self.set_stage(episode.place, &episode.cast);
        self.schedule.start_with(episode.cast[0]);
        let mut event = self.narrated(id, Part::Opening, &episode.set_up, &episode.opening);
        changes.append(&mut event.changes);
        self.take_bearings();
        Event { causes, changes: Change::merged(changes), ..event }
    }

    /// Moves the story to a place, with only the `cast` there. Everyone knows.
    pub(super) fn set_stage(&mut self, place: usize, cast: &[CharacterId]) -> Vec<Change> {
        let scenario = self.scenario.clone();
        let (definition, mut changes) = (&scenario.0, Vec::new());
        self.programme.place = Some(place);
        for who in definition.cast() {
            let there = definition.place.map(|id| (id, definition.places[place].word));
            for (id, after) in there.into_iter().chain([(AttributeId::PRESENT, f64::from(cast.contains(&who)))]) {
                let slot = Slot::Attribute(who, id);
                changes.push(Change { slot, before: self.read(slot), after });
                // Being there is no cause of anything, so no event is said to have written it.
                self.state.set(slot, after, None);
            }
        }
        let shown: Vec<Slot> = changes.iter().map(|change| change.slot).collect();
        crate::minds::beliefs::note_changes(self, &[], &shown, |_| true);
        Change::merged(changes)
    }

    /// After an episode's turn: its cues, and then perhaps its close.
    pub(super) fn carry_on(&mut self, events: &mut Vec<Event>, was_idle: bool, budget: &Budget) -> Result<(), Refusal> {
        let scenario = self.scenario.clone();
        let Some(id) = self.programme.latest else { return Ok(()) };
        let (episode, before) = (&scenario.0.episodes[id.index()], events.len());
        budget.spend(episode.cost, "episodes")?;
        self.programme.cued.resize(episode.cues.len(), false);
        for (index, cue) in episode.cues.iter().enumerate() {
            events.extend(self.cue(id, index, cue));
        }
        self.programme.lull = if was_idle && events.len() == before { self.programme.lull + 1 } else { 0 };
        let is_done = !episode.until.is_empty() && all_hold(&episode.until, self, &[]);
        let is_over = is_done || self.programme.lull >= LULL || self.step - self.programme.opened >= episode.steps;
        // A question gets its answer first, and a chain of them is short.
        if is_over && self.open_reply(budget)?.is_none() {
            self.close_episode(id, episode, is_done, events, budget)?;
        }
        Ok(())
    }

    fn cue(&mut self, id: EpisodeId, index: usize, cue: &Effect) -> Option<Event> {
        let Effect::Block { when, chance, effects, text, .. } = cue else { return None };
        let roll = || self.dice.stream(Purpose::Cue(index), self.step, None).random::<f64>();
        let comes_up = |chance: &Expr| roll() < chance.eval(self, &[]);
        if self.programme.cued[index] || !all_hold(when, self, &[]) || !chance.as_ref().is_none_or(comes_up) {
            return None;
        }
        self.programme.cued[index] = true;
        let causes = self.causes_behind(when);
        Some(Event { causes, ..self.narrated(id, Part::Cue(index), effects, &text.clone().unwrap_or_default()) })
    }

    fn close_episode(
        &mut self,
        id: EpisodeId,
        episode: &Episode,
        is_done: bool,
        events: &mut Vec<Event>,
        budget: &Budget,
    ) -> Result<(), Refusal> {
        let causes = if is_done { self.causes_behind(&episode.until) } else { SmallVec::new() };
        events.push(Event { causes, ..self.narrated(id, Part::Closing, &episode.then, &episode.closing) });
        self.schedule.question = None;
        let talk = self.definition().talk.as_ref();
        budget.spend(talk.map_or(0, |talk| talk.cost), "talk")?;
        affect::close_episode(self);
        let talk = self.definition().talk.as_ref();
        let has_talk = episode.has_talk && talk.is_some_and(|talk| all_hold(&talk.when, self, &[talk.with.value()]));
        self.programme.phase = if has_talk { Phase::TalkDue } else { Phase::Between };
        if let Some(ending) = self.ending_due(budget)? {
            events.push(self.close(ending));
        }
        Ok(())
    }

    pub(super) fn finale(&mut self, budget: &Budget) -> Result<Event, Refusal> {
        // The checker has seen to it that a story in episodes has an ending.
        let last = EndingId::new(self.definition().endings.len() - 1);
        Ok(self.close(self.ending_due(budget)?.unwrap_or(last)))
    }

    /// A cue is known to those on stage, and the rest of an episode's frame to everyone.
    fn narrated(&mut self, episode: EpisodeId, part: Part, effects: &[Effect], text: &Deck) -> Event {
        let known = if matches!(part, Part::Cue(_)) { Known::OnStage } else { Known::ToAll };
        self.actorless(Happening::Episode(episode, part), (effects, text), Purpose::Staging(part), known)
    }

    pub(crate) fn causes_behind(&self, clauses: &[Clause]) -> SmallVec<[EventId; crate::chronicle::MAX_CAUSES]> {
        first_causes(writers_behind(clauses.iter().map(|clause| &clause.expr), self, &[]).lasting.into_iter())
    }
}
