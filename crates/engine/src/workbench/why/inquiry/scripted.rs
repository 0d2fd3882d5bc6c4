//! Watching something that is nobody's doing: an ending, an episode, a happening, advice, or a part of the plot.

use unscripted_reports::{Cause, Topic};

use super::chain::{BRANCHES, Chain, Subject};
use super::tally::Tally;
use super::{Count, Watch};
use crate::event::Event;
use crate::model::{
    AdviceId, Binding, Clause, Definition, EpisodeId, EpisodePart, EventKind, Expr, HappeningId, Script,
};
use crate::sim::Simulation;

/// Each that could change something.
pub(super) fn all(definition: &Definition) -> Vec<(EventKind, &Script)> {
    let mut kinds = Vec::new();
    for (index, episode) in definition.episodes.iter().enumerate() {
        let cues = (0..episode.cues.len() as u32).map(EpisodePart::Cue);
        let parts = [EpisodePart::Opening, EpisodePart::Closing].into_iter().chain(cues);
        kinds.extend(parts.map(|part| EventKind::Episode(EpisodeId::new(index), part)));
    }
    kinds.extend((0..definition.happenings.len()).map(|index| EventKind::Happening(HappeningId::new(index))));
    kinds.extend((0..definition.plot.points.len()).map(EventKind::Point));
    kinds.extend((0..definition.plot.directions.len()).map(EventKind::Direction));
    kinds.extend((0..definition.triggers.len()).map(EventKind::Trigger));
    let advice = definition.advice.iter().enumerate();
    let advice =
        advice.map(|(id, own)| (EventKind::Advice { advice: AdviceId::new(id), is_accepted: true }, &own.script));
    kinds.into_iter().filter_map(|what| Some((what, definition.script(what)?))).chain(advice).collect()
}

pub(super) fn name(definition: &Definition, what: EventKind) -> (Topic, &String) {
    match what {
        EventKind::Ending(id) => (Topic::Ending, &definition.endings[id.index()].name),
        EventKind::Episode(id, EpisodePart::Cue(_)) => (Topic::Cue, &definition.names.episodes[id.index()]),
        EventKind::Episode(id, _) => (Topic::Episode, &definition.names.episodes[id.index()]),
        EventKind::Happening(id) => (Topic::Happening, &definition.happenings[id.index()].name),
        EventKind::Advice { advice, .. } => (Topic::Advice, &definition.names.advice[advice.index()]),
        EventKind::Point(index) => (Topic::Point, &definition.names.points[index]),
        EventKind::Direction(index) => (Topic::Direction, &definition.plot.directions[index].name),
        EventKind::Trigger(index) => (Topic::Trigger, &definition.triggers[index].name),
        _ => (Topic::Happening, &definition.title),
    }
}

pub(super) fn conditions(definition: &Definition, what: EventKind) -> Vec<&Clause> {
    match what {
        EventKind::Ending(id) => definition.endings[id.index()].when.iter().collect(),
        EventKind::Episode(id, EpisodePart::Cue(cue)) => {
            definition.episodes[id.index()].cues[cue as usize].when.iter().collect()
        }
        EventKind::Episode(id, _) => definition.episodes[id.index()].when.iter().collect(),
        EventKind::Happening(id) => definition.happenings[id.index()].when.iter().collect(),
        EventKind::Advice { advice, .. } => definition.advice[advice.index()].when.iter().collect(),
        EventKind::Point(index) => definition.plot.points[index].wanted.clauses().collect(),
        EventKind::Direction(index) => definition.plot.directions[index].wanted.clauses().collect(),
        EventKind::Trigger(index) => definition.triggers[index].wanted.clauses().collect(),
        _ => Vec::new(),
    }
}

/// The plot points that one waits for, however far back, which were never reached although they waited for nothing.
fn first_unreached(world: &Simulation, point: usize) -> impl Iterator<Item = usize> {
    let waits_for = |point: usize| {
        world.definition().plot.points[point].after.iter().copied().filter(|&before| world.plot.done(before).is_none())
    };
    let (mut found, mut at) = (vec![point], 0);
    while let Some(&next) = found.get(at) {
        for before in waits_for(next) {
            found.extend((!found.contains(&before)).then_some(before));
        }
        at += 1;
    }
    found.into_iter().skip(1).filter(move |&point| waits_for(point).next().is_none())
}

pub(super) struct ScriptedWatch {
    what: EventKind,
    count: Count,
    tally: Tally,
    /// Whether the effect that matters has one.
    has_chance: bool,
}

impl ScriptedWatch {
    pub fn new(definition: &Definition, what: EventKind, has_chance: bool) -> Self {
        let tally = Tally::new(&mut conditions(definition, what).into_iter(), 0);
        ScriptedWatch { what, count: Count::default(), tally, has_chance }
    }
}

impl Watch for ScriptedWatch {
    fn step(&mut self, world: &Simulation, events: &[Event]) {
        events.iter().filter(|event| event.what == self.what).for_each(|event| self.count.note(event.step));
        // Advice is about the one who asks. A condition of the plot's that has variables is not tested.
        let asker = world.definition().talk.iter().filter(|_| matches!(self.what, EventKind::Advice { .. }));
        let binding: Binding = asker.map(|talk| talk.with.value()).collect();
        self.tally.observe(world, &binding, binding.len() as u128);
    }

    fn conclude(&self, world: &Simulation, chain: &mut Chain, at: usize) {
        if self.count.times > 0 {
            chain.happened(at, if self.has_chance { Cause::Chancy } else { Cause::NotEnough }, "", self.count);
            return;
        }
        let (definition, at) = (world.definition(), chain.never(at, world));
        let earlier: Vec<EventKind> = match self.what {
            EventKind::Point(index) => first_unreached(world, index).map(EventKind::Point).collect(),
            EventKind::Episode(id, EpisodePart::Closing) if world.episodes.played(Some(id)) > 0 => {
                chain.say(at, Cause::Unclosed, "");
                return;
            }
            EventKind::Episode(id, EpisodePart::Cue(_)) if world.episodes.played(Some(id)) == 0 => {
                vec![EventKind::Episode(id, EpisodePart::Opening)]
            }
            _ => Vec::new(),
        };
        if !earlier.is_empty() {
            let link = chain.say(at, Cause::Waiting, "").0;
            return earlier
                .into_iter()
                .take(BRANCHES)
                .for_each(|what| chain.follow(link, Subject::Scripted(what).into()));
        }
        let EventKind::Ending(id) = self.what else {
            if !self.tally.explain(chain, at) {
                chain.say(at, Cause::Uncalled, "");
            }
            return;
        };
        let is_last = id.index() + 1 == definition.endings.len() && !definition.episodes.is_empty();
        if is_last
            && definition.endings[id.index()].when.iter().any(|clause| matches!(clause.expr, Expr::Constant(0.0)))
        {
            chain.say(at, Cause::Fallback, "");
        } else if let Some(step) = self.tally.held_at() {
            let mut holds = definition.endings[id.index()].when.iter().map(|clause| clause.expr.holds(world, &[]));
            match world.ending.filter(|&other| other < id && holds.all(|holds| holds)) {
                Some(other) => {
                    chain.say(at, Cause::Forestalled, &definition.endings[other.index()].name).1.step = world.step
                }
                None => chain.say(at, Cause::Untimely, "").1.step = step,
            }
        } else {
            self.tally.explain(chain, at);
        }
    }
}
