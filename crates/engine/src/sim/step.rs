//! One step: the move, life events, what the directors make of it, and perhaps the end.

use unscripted_format::Input;
use unscripted_reports::Refusal;

use super::Simulation;
use super::commit::{Occurrence, commit};
use super::episodes::{Interlude, carry_on, play_interlude};
use super::inputs::obey;
use super::life::live;
use super::playing::{answer, welcome};
use super::turns::{Move, Onlooker, begin, begin_watched, has_people};
use super::visits::go_out;
use crate::directors::{Call, Story};
use crate::event::Event;
use crate::model::{EndingId, EventKind};
use crate::state::{Budget, Causes, Phase, all_hold, first_causes, writers_behind};
use crate::{directors, minds};

/// What came of asking for a step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Step {
    /// The step was taken, and these happened. There may be none.
    Taken(Vec<Event>),
    /// It is the turn of this character, whom a person controls, or they are asking for advice. Ask again with one
    /// of [`World::choices`], or with [`Input::pass`].
    Awaiting(String),
    /// The story had already ended.
    Ended,
}

/// A step that has been taken.
pub(crate) struct Decided {
    /// As it was once the move had been chosen, and before it was made.
    pub world: Simulation,
    pub taken: Move,
    /// With their changes.
    pub events: Vec<Event>,
}

impl Simulation {
    /// Takes the next step. With `pass`, a person who has no input passes. After a refusal it is as it was.
    pub fn advance(&mut self, inputs: &[Input], pass: bool) -> Result<Step, Refusal> {
        if self.ending.is_some() {
            return Ok(Step::Ended);
        }
        if let Some(refusal) = &self.stuck {
            return Err(refusal.clone());
        }
        let before = (!inputs.is_empty() || !pass && has_people(self)).then(|| self.clone());
        let outcome = play(self, inputs, pass, &Budget::new(self.step + 1), &mut |_, _| {});
        match before {
            _ if matches!(outcome, Ok(Step::Taken(_))) => {}
            Some(before) => *self = before,
            None => {
                self.step -= 1;
                (self.stuck, self.events) = (outcome.clone().err(), Vec::new());
            }
        }
        outcome
    }

    pub fn step_or_pass(&mut self, inputs: &[Input]) -> Result<Vec<Event>, Refusal> {
        Ok(if let Step::Taken(events) = self.advance(inputs, true)? { events } else { Vec::new() })
    }

    /// The same, for a story that has not ended and that is of no more use after a refusal.
    pub(crate) fn step_watched(&mut self, inputs: &[Input], onlooker: Onlooker) -> Result<Vec<Event>, Refusal> {
        let step = play(self, inputs, true, &Budget::new(self.step + 1), onlooker)?;
        Ok(if let Step::Taken(events) = step { events } else { Vec::new() })
    }

    /// The same again, with what "why?" needs kept.
    pub(crate) fn step_kept(&mut self, inputs: &[Input]) -> Result<Decided, Refusal> {
        let budget = Budget::new(self.step + 1);
        let taken = begin(self, inputs, &budget)?;
        let world = self.clone();
        let events =
            if let Step::Taken(events) = finish(self, taken.clone(), true, &budget)? { events } else { Vec::new() };
        Ok(Decided { world, taken, events })
    }

    /// The world as some settings and happenings for its next step leave it, with the events that that step will start with.
    pub fn prelude(&self, inputs: &[Input]) -> Result<(Simulation, Vec<Event>), Refusal> {
        let mut next = self.clone();
        obey(&mut next, inputs)?;
        open(&mut next, &Budget::new(self.step + 1))?;
        let events = std::mem::take(&mut next.events);
        next.step = self.step;
        Ok((next, events))
    }

    /// Before the first step, the opening that its events will start with.
    pub fn opening(&self) -> Option<Event> {
        let mut next = (self.step == 0).then(|| self.clone())?;
        next.step = 1;
        open(&mut next, &Budget::new(1)).ok()?;
        next.events.pop()
    }
}

/// A refusal leaves the world half-way through the step.
pub(super) fn play(
    world: &mut Simulation,
    inputs: &[Input],
    pass: bool,
    budget: &Budget,
    onlooker: Onlooker,
) -> Result<Step, Refusal> {
    let taken = begin_watched(world, inputs, budget, onlooker)?;
    finish(world, taken, pass, budget)
}

/// Makes the move that has been decided on, and all that follows it.
fn finish(world: &mut Simulation, taken: Move, pass: bool, budget: &Budget) -> Result<Step, Refusal> {
    open(world, budget)?;
    let opened = world.events.len();
    let conduct = taken.turn().map_or(Ok(None), |(turn, offer)| directors::observe(world, turn, offer, budget))?;
    match taken {
        Move::Interlude(Interlude::AdviceAwaited) if !pass => {
            return Ok(Step::Awaiting(world.definition().talk.iter().map(|talk| world.name(talk.with)).collect()));
        }
        Move::Awaited(turn) if !pass => return Ok(Step::Awaiting(world.name(turn.actor).to_owned())),
        Move::Summoned(summons, None) if !pass => return Ok(Step::Awaiting(world.name(summons.who()).to_owned())),
        Move::Summoned(summons, agrees) => answer(world, summons, agrees == Some(true), budget)?,
        Move::Outing(outing) => {
            go_out(world, outing, budget)?;
            return Ok(Step::Taken(std::mem::take(&mut world.events)));
        }
        Move::Interlude(interlude) => {
            play_interlude(world, interlude, budget)?;
            return Ok(Step::Taken(std::mem::take(&mut world.events)));
        }
        Move::Chosen(turn, Some(offer)) | Move::Imposed(turn, offer) | Move::Directed(turn, offer) => {
            world.perform(&turn, offer, budget)?
        }
        Move::Happening(id) => world.stage(Call::for_happening(id, world), budget)?,
        Move::Nobody | Move::Awaited(_) | Move::Passed(_) | Move::Chosen(_, None) => {}
    }
    welcome(world, budget)?;
    live(world, budget)?;
    directors::follow(world, conduct, budget)?;
    if world.episodes.phase == Phase::Playing {
        carry_on(world, world.events.len() == opened, budget)?;
    } else {
        end_if_due(world, None, budget)?;
    }
    Ok(Step::Taken(std::mem::take(&mut world.events)))
}

/// Commits an event that has no actor and no variables.
pub(super) fn narrate(world: &mut Simulation, what: EventKind, causes: Causes, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    scenario
        .0
        .script(what)
        .map_or(Ok(()), |script| commit(world, Occurrence::new(what, script, &[], causes), budget).map(drop))
}

/// Tells the opening, if nothing has been told yet.
pub(super) fn open(world: &mut Simulation, budget: &Budget) -> Result<(), Refusal> {
    if world.step == 1 && world.events.is_empty() {
        narrate(world, EventKind::Opening, Causes::new(), budget)
    } else {
        Ok(())
    }
}

/// Ends the story with the first ending whose conditions hold, or else with any `fallback`.
pub(super) fn end_if_due(world: &mut Simulation, fallback: Option<usize>, budget: &Budget) -> Result<(), Refusal> {
    let definition = world.definition();
    budget.spend(definition.endings_cost, "endings")?;
    let due = definition.endings.iter().position(|ending| all_hold(&ending.when, world, &[]));
    // A question gets its answer first.
    let is_asking = due.is_some() && minds::open_reply(world, budget)?.is_some();
    let Some(index) = due.filter(|_| !is_asking).or(fallback) else { return Ok(()) };
    let writers = writers_behind(definition.endings[index].when.iter().map(|clause| &clause.expr), world, &[]);
    let id = *world.ending.insert(EndingId::new(index));
    narrate(world, EventKind::Ending(id), first_causes(writers.lasting.into_iter().chain(writers.passing)), budget)
}
