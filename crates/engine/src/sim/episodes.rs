//! The scheduler of episodes: choosing, opening and closing them, and their cues.

use rand::RngExt;
use unscripted_reports::Refusal;

use super::Simulation;
use super::commit::{Occurrence, commit};
use super::step::{end_if_due, narrate};
use super::talk::{answer_advice, leave_talk, open_talk};
use crate::directors::ddm;
use crate::minds;
use crate::minds::Moment;
use crate::model::{
    AdviceId, AttributeId, CharacterId, EPSILON, EpisodeId, EpisodePart, EventKind, Expr, Kind, Slot, Value,
};
use crate::state::{Budget, Change, Episodes, Phase, Purpose, State, all_hold, causes_behind, lottery};

/// Steps in a row with nothing in them, after which an episode is over.
const LULL: u32 = 3;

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

pub(super) fn play_interlude(world: &mut Simulation, interlude: Interlude, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    match (interlude, &scenario.0.talk) {
        (Interlude::Episode(id), _) => open_episode(world, id, budget),
        // The checker has seen to it that a story in episodes has an ending.
        (Interlude::Finale, _) | (_, None) => end_if_due(world, Some(scenario.0.endings.len() - 1), budget),
        (Interlude::Talk, Some(talk)) => open_talk(world, talk, budget),
        (Interlude::Advice(Some(id)), Some(talk)) => answer_advice(world, talk, id, budget),
        (Interlude::Advice(None) | Interlude::AdviceAwaited, Some(talk)) => leave_talk(world, talk, budget),
    }
}

pub(super) fn choose_episode(world: &Moment, budget: &Budget) -> Result<Interlude, Refusal> {
    let mut open = Vec::new();
    for (index, episode) in world.definition().episodes.iter().enumerate() {
        let id = EpisodeId::new(index);
        budget.spend(episode.cost, "episodes")?;
        let value = |expr: &Option<Expr>, usual| expr.as_ref().map_or(usual, |expr| expr.eval(world, &[]));
        let weight = value(&episode.weight, 1.0);
        if !episode.is_off
            && world.episodes.played(Some(id)) < episode.times
            && weight > 0.0
            && all_hold(&episode.when, world, &[])
        {
            open.push((id, value(&episode.priority, 0.0), weight));
        }
    }
    let top = open.iter().fold(f64::NEG_INFINITY, |top, &(_, priority, _)| top.max(priority));
    open.retain(|&(_, priority, _)| priority >= top - EPSILON);
    // Keyed by how many have gone before, so that a longer talk does not change what comes next.
    let mut rng = world.dice.stream(Purpose::Episode, world.episodes.played(None), None);
    let drawn = lottery(&open, |&(.., weight)| weight, 0.0, &mut rng);
    Ok(drawn.or(open.last()).map_or(Interlude::Finale, |&(id, ..)| Interlude::Episode(id)))
}

fn open_episode(world: &mut Simulation, id: EpisodeId, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    let episode = &scenario.0.episodes[id.index()];
    let causes = causes_behind([], &episode.when, world, &[]);
    world.now.minds.affect.fade(world.now.state.profiles(), episode.pause);
    let mut played = std::mem::take(&mut world.episodes.played);
    *played.entry(id).or_default() += 1;
    world.episodes =
        Episodes { phase: Phase::Playing, latest: Some(id), opened: world.step, played, ..Episodes::default() };
    let mut opening = Occurrence::new(EventKind::Episode(id, EpisodePart::Opening), &episode.opening, &[], causes);
    opening.writes.changes = set_stage(world, episode.place, &episode.cast);
    world.schedule.next = episode.cast[0].index();
    commit(world, opening, budget)?;
    ddm::take_bearings(world);
    Ok(())
}

/// Moves the story to a place, with only the `cast` there. Everyone knows.
pub(super) fn set_stage(state: &mut State, place: usize, cast: &[CharacterId]) -> Vec<Change> {
    let (there, mut changes) = (state.definition().place.map(|id| (id, place as Value)), Vec::new());
    state.episodes.place = Some(place);
    for who in state.every(Kind::Character).filter_map(CharacterId::from_value).collect::<Vec<_>>() {
        for (id, after) in there.into_iter().chain([(AttributeId::PRESENT, f64::from(cast.contains(&who)))]) {
            let slot = Slot::Attribute(who, id);
            changes.push(Change { slot, before: state.read(slot), after });
            // Being there is no cause of anything, so no event is said to have written it.
            state.store.set(slot, after, None);
        }
    }
    let shown: Vec<Slot> = changes.iter().map(|change| change.slot).collect();
    state.note_changes(&[], &shown, |_| true);
    Change::merged(changes)
}

/// After an episode's turn: its cues, and then perhaps its close.
pub(super) fn carry_on(world: &mut Simulation, was_idle: bool, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    let Some(id) = world.episodes.latest else { return Ok(()) };
    let (episode, before) = (&scenario.0.episodes[id.index()], world.events.len());
    budget.spend(episode.cost, "episodes")?;
    world.episodes.cued.resize(episode.cues.len(), false);
    for (index, cue) in episode.cues.iter().enumerate() {
        let comes_up = |chance: &Expr| {
            world.dice.stream(Purpose::Cue(index), world.step, None).random::<f64>() < chance.eval(world, &[])
        };
        if !world.episodes.cued[index] && all_hold(&cue.when, world, &[]) && cue.chance.as_ref().is_none_or(comes_up) {
            world.episodes.cued[index] = true;
            narrate(
                world,
                EventKind::Episode(id, EpisodePart::Cue(index as u32)),
                causes_behind([], &cue.when, world, &[]),
                budget,
            )?;
        }
    }
    world.episodes.lull = if was_idle && world.events.len() == before { world.episodes.lull + 1 } else { 0 };
    let is_done = !episode.until.is_empty() && all_hold(&episode.until, world, &[]);
    let is_over = is_done || world.episodes.lull >= LULL || world.step - world.episodes.opened >= episode.steps;
    // A question gets its answer first, and a chain of them is short.
    if !is_over || minds::open_reply(world, budget)?.is_some() {
        return Ok(());
    }
    let causes = causes_behind([], episode.until.iter().filter(|_| is_done), world, &[]);
    narrate(world, EventKind::Episode(id, EpisodePart::Closing), causes, budget)?;
    world.schedule.question = None;
    let talk = scenario.0.talk.as_ref();
    budget.spend(talk.map_or(0, |talk| talk.cost), "talk")?;
    minds::close_episode(world);
    let has_talk = episode.has_talk && talk.is_some_and(|talk| all_hold(&talk.when, world, &[talk.with.value()]));
    world.episodes.phase = if has_talk { Phase::TalkDue } else { Phase::Between };
    end_if_due(world, None, budget)
}
