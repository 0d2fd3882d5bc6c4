//! A story with a cursor that can go anywhere in it.

mod entries;
mod history;
mod renamed;

pub use renamed::renamed;

pub(crate) use entries::{SiftedEvent, bind, passes};
pub(crate) use history::{EmotionSample, MAX_NEWCOMERS, told_among, told_of};

use std::ops::RangeInclusive;
use std::sync::Arc;

use unscripted_format::Input;
use unscripted_format::limits::{MAX_CHECKPOINT_BYTES, MAX_HISTORY_BYTES};
use unscripted_reports::{Cast, Member, Refusal, Snapshot, Told};

use super::now::{cast_of, newcomer_of, snapshot_of};
use crate::event::Event;
use crate::model::Scenario;
use crate::sim::{Decided, Simulation, obey};
use crate::world::World;
use history::History;

/// Steps between checkpoints, until they are first thinned out.
const FIRST_INTERVAL: u32 = 16;

/// Going back forgets nothing. Only a new input cuts off the steps that were told after it.
#[derive(Clone)]
pub struct Run {
    pub(super) world: Simulation,
    /// The world one step before, from which that step is explained.
    pub(super) before: Option<Simulation>,
    /// How that step was decided, outside a town. It is stale while there is no `before`.
    pub(super) decided: Option<Arc<Decided>>,
    /// In order of step.
    inputs: Vec<Input>,
    pub(super) history: History,
    /// The worlds at step 0 and at each multiple of `interval`.
    checkpoints: Vec<Simulation>,
    checkpoint_bytes: usize,
    interval: u32,
    /// Whether the step after the frontier has been found to need a person's move.
    awaits_move: bool,
    /// Whether anyone is there to be waited for.
    is_attended: bool,
}

impl Run {
    pub fn new(scenario: &Scenario, seed: u64, inputs: Vec<Input>) -> Run {
        Run::from_world(World::new(scenario, seed), inputs)
    }

    /// One that goes on from a save cannot go back past it, and has no lines from before it.
    pub fn from_world(World(world): World, mut inputs: Vec<Input>) -> Run {
        inputs.sort_by_cached_key(Input::step);
        let (history, checkpoints) =
            (History::new(&world), vec![world.clone(); 1 + (world.step / FIRST_INTERVAL) as usize]);
        Run {
            world,
            before: None,
            decided: None,
            inputs,
            history,
            checkpoints,
            checkpoint_bytes: 0,
            interval: FIRST_INTERVAL,
            awaits_move: false,
            is_attended: true,
        }
    }

    /// Runs on to `steps` or the ending, as [`World::step_or_pass`] would: a person with no input passes. A visit's steps are extra.
    pub fn unattended(mut self, steps: u32) -> Result<Run, Refusal> {
        self.is_attended = false;
        while !self.approach(steps.saturating_add(self.world.schedule.paused))? {}
        Ok(self)
    }

    /// The cursor.
    pub fn step(&self) -> u32 {
        self.world.step
    }

    /// The furthest step that has been told.
    pub fn frontier(&self) -> u32 {
        self.history.steps()
    }

    /// Whether the story ends at its frontier.
    pub fn is_complete(&self) -> bool {
        self.history.has_ended()
    }

    /// Whether the story can go no further than the cursor until advice, a move or a pass is given for the next step.
    pub fn is_awaiting(&self) -> bool {
        self.awaits_at(self.step()) || self.lacks_move()
    }

    /// A person to whom nothing is open passes without being asked.
    fn lacks_move(&self) -> bool {
        self.lacks_input(self.step() + 1) && self.due().is_some()
    }

    fn awaits_at(&self, step: u32) -> bool {
        self.history.ticks[step as usize].awaits_advice && self.lacks_input(step + 1)
    }

    fn lacks_input(&self, step: u32) -> bool {
        self.is_attended && !self.inputs_at(step).iter().any(Input::takes_turn)
    }

    /// Roughly the memory that it holds.
    pub fn bytes(&self) -> usize {
        self.history.bytes() + self.checkpoint_bytes
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub fn inputs_at(&self, step: u32) -> &[Input] {
        let from = self.inputs.partition_point(|input| input.step() < step);
        &self.inputs[from..self.inputs.partition_point(|input| input.step() <= step)]
    }

    /// The world before the first step.
    pub fn origin(&self) -> World {
        World(self.start().clone())
    }

    /// The world at the cursor.
    pub fn now(&self) -> World {
        World(self.world.clone())
    }

    pub(super) fn start(&self) -> &Simulation {
        &self.checkpoints[0]
    }

    pub fn scenario(&self) -> &Scenario {
        &self.world.scenario
    }

    pub fn cast(&self) -> Cast {
        cast_of(self.start())
    }

    /// Those who follow the written cast among its members, as far as the story has been told. In a town they are the guests.
    pub fn newcomers(&self) -> Vec<Member> {
        let guests =
            self.visiting().into_iter().flat_map(|_| self.world.guests()).map(|&who| newcomer_of(&self.world, who));
        self.history.newcomers.iter().map(|(_, member)| member.clone()).chain(guests).collect()
    }

    /// The state at the cursor, with any settings that are due at the next step already in force.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = snapshot_of(&self.world);
        let next = self.upcoming();
        (snapshot.friction, snapshot.witness) = (next.minds.forces.friction, next.minds.forces.witness);
        snapshot
    }

    /// The world at the cursor, with the next step's settings and changes of control in force.
    pub(super) fn upcoming(&self) -> Simulation {
        let mut next = self.world.clone();
        if obey(&mut next, self.inputs_at(self.step() + 1)).is_ok() { next } else { self.world.clone() }
    }

    /// Those that have been told, without their changes.
    pub fn events(&self, steps: RangeInclusive<u32>) -> impl Iterator<Item = &Event> {
        self.history.during(steps).iter().map(|event| &**event)
    }

    pub fn lines(&self, steps: RangeInclusive<u32>) -> Vec<Told> {
        self.events(steps).map(|event| told_among(event, self.world.guests())).collect()
    }

    /// Does at most one step's work towards `target`. True once the cursor is there, at the story's end, or at a talk
    /// or a person's turn that has no input.
    pub fn approach(&mut self, target: u32) -> Result<bool, Refusal> {
        if target > self.step() && self.step() == self.frontier() && !self.awaits_move {
            self.awaits_move = self.lacks_move();
        }
        let is_held = self.is_complete() || self.awaits_at(self.frontier()) || self.awaits_move;
        let target = if is_held { target.min(self.frontier()) } else { target };
        let (first, target) = (self.start().step, target.max(self.start().step));
        if target == self.step() && (target == first || self.before.is_some()) {
            return Ok(true);
        }
        let nearest = ((target.saturating_sub(1) / self.interval) as usize).min(self.checkpoints.len() - 1);
        if target <= self.step() || self.checkpoints[nearest].step > self.step() {
            self.world = self.checkpoints[nearest].clone();
            self.before = None;
            return Ok(target == first);
        }
        self.advance(target == self.step() + 1)?;
        Ok(false)
    }

    fn advance(&mut self, keep_before: bool) -> Result<(), Refusal> {
        let step = self.step() + 1;
        let is_new = step > self.frontier();
        if is_new && self.history.bytes() > MAX_HISTORY_BYTES {
            let limit = MAX_HISTORY_BYTES / 1_000_000;
            return Err(Refusal::new(
                step,
                format!("the story has reached the limit of {limit} MB (MAX_HISTORY_BYTES)"),
            ));
        }
        let before = keep_before.then(|| self.world.clone());
        let inputs = self.inputs_at(step).to_vec();
        self.decided = None;
        let events = match keep_before && !self.world.definition().is_town() {
            true => self.world.step_kept(&inputs).map(|decided| self.decided.insert(decided.into()).events.clone()),
            false => self.world.step_or_pass(&inputs),
        };
        match events {
            Ok(events) if is_new => self.history.record(&self.world, events),
            Ok(_) => {}
            Err(refusal) => {
                // A step that ran out of work leaves its world half-way through.
                self.world = self.checkpoints[(self.step() / self.interval) as usize].clone();
                self.before = None;
                return Err(refusal);
            }
        }
        self.before = before;
        if step == self.checkpoints.len() as u32 * self.interval {
            self.checkpoint();
        }
        Ok(())
    }

    fn checkpoint(&mut self) {
        self.checkpoint_bytes += self.world.bytes();
        self.checkpoints.push(self.world.clone());
        if self.checkpoint_bytes > MAX_CHECKPOINT_BYTES {
            self.checkpoints = std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.interval *= 2;
            self.count_checkpoints();
        }
    }

    fn count_checkpoints(&mut self) {
        self.checkpoint_bytes = self.checkpoints[1..].iter().map(Simulation::bytes).sum();
    }

    /// Adds an input, and forgets what was told from its step on. Later moves go too, as they were made in a story
    /// that is no longer this one; later settings stay if `keep_settings`.
    pub fn give(&mut self, input: Input, keep_settings: bool) {
        let step = input.step().max(1);
        self.inputs.retain(|other| match other.step() {
            later if later > step => keep_settings && !other.takes_turn(),
            _ => !input.replaces(other),
        });
        self.inputs.insert(self.inputs.partition_point(|other| other.step() <= step), input);
        self.forget_from(step);
    }

    /// Takes back the latest move, pass or advice up to the cursor, with every input after it. Gives the step to
    /// approach, at which it is awaited again.
    pub fn undo(&mut self) -> Option<u32> {
        let step = self.last_move()?;
        self.inputs.retain(|input| input.step() < step || input.step() == step && !input.takes_turn());
        self.forget_from(step);
        Some(step - 1)
    }

    /// The step that [`Run::undo`] would take back.
    pub fn last_move(&self) -> Option<u32> {
        self.inputs
            .iter()
            .rfind(|input| input.takes_turn() && (self.start().step + 1..=self.step()).contains(&input.step()))
            .map(Input::step)
    }

    fn forget_from(&mut self, step: u32) {
        self.awaits_move = false;
        self.history.truncate(step - 1);
        self.checkpoints.truncate(((step - 1) / self.interval) as usize + 1);
        self.count_checkpoints();
        if self.step() >= step {
            self.world = self.checkpoints[self.checkpoints.len() - 1].clone();
            self.before = None;
        }
    }
}
