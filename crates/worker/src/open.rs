//! The run that is open, and where its cursor is going.

use std::collections::VecDeque;

use unscripted_engine::workbench::{Run, Told};
use unscripted_engine::{Input, Refusal, World};
use unscripted_protocol::{Answer, REPLAY, Speed};

use crate::jobs::at_step;

/// The steps after a "what if" that both futures are told for, at the least.
const FUTURE: u32 = 30;

pub struct Open {
    pub run: Run,
    /// The run before a "what if", and the step at which they part.
    pub original: Option<(Run, u32)>,
    /// How far the original has yet to be told, so that there are two futures to compare.
    original_goal: Option<u32>,
    /// The steps that the cursor has yet to visit.
    goals: VecDeque<u32>,
    /// The story as it was before the latest edit.
    pub baseline: Option<Vec<Told>>,
    pub halted: Option<Refusal>,
    pub speed: Speed,
}

impl Open {
    pub fn new(run: Run, goals: [u32; 2]) -> Open {
        Open {
            run,
            original: None,
            original_goal: None,
            goals: goals.into(),
            baseline: None,
            halted: None,
            speed: Speed::default(),
        }
    }

    /// A run of an edited text, at the same step as the one before it.
    pub fn revised(run: Run, before: Option<Open>) -> Open {
        let Some(before) = before else { return Open::new(run, [0, 0]) };
        let goals = [before.run.frontier().min(REPLAY), before.cursor().min(REPLAY)];
        let baseline = match before.is_moving() {
            true => before.baseline,
            false => Some(before.run.lines(0..=REPLAY)),
        };
        Open { baseline, ..Open::new(run, goals) }
    }

    /// `None` if the save cannot be loaded.
    pub fn resume(&mut self, save: &str, step: u32) -> Option<Answer> {
        let (world, losses) = World::load(self.run.scenario(), save).ok()?;
        let state = |world: World| world.without_text().save();
        let replayed = (self.run.frontier() >= world.steps()).then(|| at_step(&self.run, world.steps())).flatten();
        if replayed.is_some_and(|run| state(run.now()) == state(world.clone())) {
            return Some(Answer::Resumed(None));
        }
        *self = Open::new(Run::from_world(world, self.run.inputs().to_vec()), [step; 2]);
        Some(Answer::Resumed(Some(losses)))
    }

    pub fn is_moving(&self) -> bool {
        !self.goals.is_empty()
    }

    /// Where the cursor is, or is going.
    pub fn cursor(&self) -> u32 {
        self.goals.back().copied().unwrap_or(self.run.step())
    }

    /// True if it took a step of the story.
    pub fn work(&mut self) -> bool {
        if let (Some((original, _)), Some(horizon)) = (&mut self.original, self.original_goal) {
            self.original_goal.take_if(|_| original.approach(horizon).unwrap_or(true));
            return false;
        }
        let (Some(&goal), before) = (self.goals.front(), self.run.step()) else { return false };
        match self.run.approach(goal) {
            Ok(true) => _ = self.goals.pop_front(),
            Ok(false) => {}
            Err(refusal) => {
                self.goals.iter_mut().for_each(|goal| *goal = (refusal.step - 1).min(*goal));
                self.halted = Some(refusal);
            }
        }
        self.run.step() == before + 1
    }

    /// Any telling ahead that was asked for first is still done first.
    pub fn seek(&mut self, step: u32) {
        self.goals.pop_back();
        self.goals.push_back(step);
    }

    /// Tells the story that far, and comes back. The cursor needs a step to explain, so it does not stay at 0.
    pub fn tell_ahead(&mut self, steps: u32) {
        self.goals = [steps.min(REPLAY), self.cursor().max(1)].into();
    }

    /// One more step is taken, so that there is one to explain.
    pub fn stop(&mut self) {
        self.goals = [self.cursor().min(self.run.step() + 1)].into();
    }

    fn give(&mut self, input: Input, keep_settings: bool) {
        let step = input.step();
        self.run.give(input, keep_settings);
        self.original.iter_mut().for_each(|(_, parting)| *parting = step.min(*parting));
        (self.halted, self.baseline) = (None, None);
    }

    pub fn set(&mut self, path: &str, value: f64) {
        let cursor = self.cursor();
        self.give(Input::set(cursor.min(self.run.step()) + 1, path, value), false);
        self.goals = [cursor].into();
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.run.undo() {
            (self.goals, self.original, self.halted, self.baseline) = ([step].into(), None, None, None);
        }
    }

    /// `control` is the input that changes who is played, if anything does.
    pub fn hand_over(&mut self, control: Option<Input>) {
        let step = self.run.step();
        control.into_iter().for_each(|input| self.give(input, false));
        self.goals = [step].into();
    }

    pub fn respond(&mut self, input: Input, until: u32) {
        self.goals = [until].into();
        self.give(input, false);
    }

    pub fn fork(&mut self, input: Input) {
        let step = input.step();
        let (original, _) = self.original.get_or_insert_with(|| (self.run.clone(), step));
        let horizon = original.frontier().max(step + FUTURE);
        self.original_goal = Some(horizon).filter(|&horizon| horizon > original.frontier());
        self.give(input, true);
        self.goals = [horizon, step].into();
    }

    pub fn resolve(&mut self, keep_new: bool) {
        if let Some((original, step)) = self.original.take().filter(|_| !keep_new) {
            (self.run, self.goals, self.halted) = (original, [step].into(), None);
        }
    }
}
