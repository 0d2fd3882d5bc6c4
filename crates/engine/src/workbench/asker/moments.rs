//! The run in question, kept as it was before and after each move that is worth weighing.

use std::collections::VecDeque;
use std::sync::Arc;

use unscripted_format::Input;
use unscripted_reports::asking::{Moment, Moments, Target};

use super::Quest;
use super::nearness::conditions;
use super::survey::is_costly;
use super::telling::{Goal, Telling, due};
use crate::event::Event;
use crate::model::{Binding, Controller, EventKind, NOBODY};
use crate::sim::Simulation;
use crate::state::{Bar, RetakenTurn, writers_behind};

/// The most moves that are weighed, in any story and in one whose runs take long.
const WEIGHED: [usize; 2] = [300, 30];

pub(super) struct Fork {
    pub before: Telling,
    pub after: Telling,
    pub bar: Arc<Bar>,
    /// Whether it is a life event, which shares its step with others.
    pub is_by_life: bool,
}

pub(super) struct RealRun {
    pub moments: Moments,
    /// By moment.
    pub forks: Vec<Fork>,
    pub events: Vec<Event>,
    /// What a person did at each of their turns, in order. It may be a pass that was never written down.
    pub moves: Vec<Input>,
    /// Every other input, in order of step.
    pub others: Vec<Input>,
    pub last: Telling,
}

fn with_text(quest: &Quest, seed: u64) -> Telling {
    let mut telling = quest.begin(seed);
    telling.world = Simulation::new(&quest.scenario, seed);
    telling
}

fn is_move(event: &Event) -> bool {
    event.tried().is_some() || matches!(event.what, EventKind::Advice { .. })
}

/// By event, how many `causes` lie between it and some that brought the outcome about.
fn removes(events: &[Event], roots: Vec<u32>) -> Vec<usize> {
    let mut removes = vec![usize::MAX; events.len()];
    let mut open: VecDeque<(u32, usize)> = roots.into_iter().map(|id| (id, 0)).collect();
    while let Some((id, remove)) = open.pop_front() {
        if let Some(known) = removes.get_mut(id as usize).filter(|known| **known == usize::MAX) {
            *known = remove;
            open.extend(events[id as usize].causes().map(|cause| (cause, remove + 1)));
        }
    }
    removes
}

/// The events that most directly made the outcome hold, or that last touched its conditions.
fn roots(telling: &Telling) -> Vec<u32> {
    let own = conditions(telling.world.definition(), telling.goal).iter().map(|clause| &clause.expr);
    let writers = writers_behind(own, &telling.world, &[]);
    writers.lasting.into_iter().chain(writers.passing).map(|id| id.0).chain(telling.matched.clone()).collect()
}

fn fork_at(event: &Event, before: &Telling, after: &Telling) -> Option<Fork> {
    let is_by_life = event.tried().is_some_and(|action| action.is_life_event());
    let bar = match event.what {
        EventKind::Advice { advice, .. } => Bar::Advice(advice),
        EventKind::Action(action) | EventKind::Attempt(action) => {
            let mut holders = Binding::from_slice(&event.binding[..event.tried()?.parts()]);
            event
                .tried()?
                .newcomers()
                .for_each(|(role, _)| holders.get_mut(role).into_iter().for_each(|own| *own = NOBODY));
            let (step, actor, next) = (event.step, event.holders().next()?, after.world.schedule.next);
            Bar::Action { action, holders, turn: (!is_by_life).then_some(RetakenTurn { step, actor, next }) }
        }
        _ => return None,
    };
    Some(Fork { before: before.clone(), after: after.clone(), bar: bar.into(), is_by_life })
}

impl RealRun {
    pub fn tell(quest: &Quest, seed: u64, inputs: &[Input]) -> Result<RealRun, String> {
        let (definition, mut last) = (&quest.scenario.0, with_text(quest, seed));
        let (mut events, mut moves, mut others, mut own, mut held) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new(), None);
        while !(last.is_over() || last.held_at.is_some() && definition.is_town()) {
            let (given, step) = (due(inputs, &last.world), last.world.step + 1);
            if last.prompt(given, false).is_some() {
                let made = given.iter().find(|input| input.takes_turn()).cloned().unwrap_or(Input::pass(step));
                moves.push(Input { set: Default::default(), control: Default::default(), ..made });
                others.extend(given.iter().filter_map(Input::without_turn));
            } else {
                others.extend_from_slice(given);
            }
            for event in last.step(given)? {
                let is_played = event.holders().next().is_some_and(|who| last.world.holder_of(who) != Controller::Own);
                own.push(given.iter().any(Input::takes_turn) && (is_played || event.advice().is_some()));
                events.push(event);
            }
            held = held.or_else(|| last.held_at.map(|_| roots(&last)));
        }
        let no_ending = || {
            format!("this run has no ending by step {}, so there has to be an outcome to ask about", last.world.step)
        };
        let goal = last.goal.or(last.world.ending.map(Goal::Ending)).ok_or_else(no_ending)?;
        if last.goal.replace(goal).is_none() {
            last.held_at = Some(last.world.step);
        }

        let removes = removes(&events, held.unwrap_or_else(|| roots(&last)));
        let mut chosen: Vec<&Event> = events.iter().filter(|event| is_move(event)).collect();
        let (count, is_costly) = (chosen.len(), is_costly(definition));
        let is_late = |event: &Event| last.held_at.is_some_and(|step| event.step > step);
        let is_own = |event: &Event| own[event.id.index()];
        // A long run keeps a person's moves, and those that led to the outcome.
        chosen.sort_by_cached_key(|event| {
            (is_late(event), removes[event.id.index()].min(if is_own(event) { 3 } else { usize::MAX }), !event.id.0)
        });
        chosen.truncate(WEIGHED[usize::from(is_costly)]);
        let mut chosen: Vec<(usize, &Event)> = chosen.into_iter().enumerate().collect();
        chosen.sort_by_cached_key(|(_, event)| event.id);

        let (mut telling, mut forks) = (with_text(&Quest { goal: Some(goal), ..quest.clone() }, seed), Vec::new());
        for same_step in chosen.chunk_by(|one, other| one.1.step == other.1.step) {
            while telling.world.step + 1 < same_step[0].1.step {
                telling.step(due(inputs, &telling.world))?;
            }
            let before = telling.clone();
            telling.step(due(inputs, &telling.world))?;
            forks.extend(same_step.iter().filter_map(|(_, event)| fork_at(event, &before, &telling)));
        }
        let moment = |&(rank, event): &(usize, &Event)| Moment {
            step: event.step,
            event: event.id(),
            action: event.action().to_owned(),
            text: event.text().to_owned(),
            who: event.holders().take(1).map(|who| event.name_of(who)).collect(),
            advice: if let EventKind::Advice { advice, .. } = event.what {
                Some(definition.advice[advice.index()].label.clone())
            } else {
                None
            },
            is_own: is_own(event),
            is_last: last.held_at == Some(event.step),
            rank,
        };
        let (target, label) = match goal {
            Goal::Ending(id) => {
                (Target::Ending(definition.endings[id.index()].name.clone()), &definition.endings[id.index()].label)
            }
            Goal::Pattern(at) => {
                (Target::Pattern(definition.patterns.0[at].name.clone()), &definition.patterns.0[at].label)
            }
            Goal::Until => {
                let text = &definition.until.as_ref().ok_or_else(no_ending)?.text;
                (Target::Until(text.clone()), text)
            }
        };
        let moments = Moments {
            target,
            label: label.clone(),
            held_at: last.held_at,
            steps: last.world.step,
            endings: definition.endings.iter().map(|ending| ending.label.clone()).collect(),
            is_costly,
            moves: count,
            list: chosen.iter().map(moment).collect(),
        };
        Ok(RealRun { moments, forks, events, moves, others, last })
    }
}
