//! The worker's state, and what each command does to it. Nothing here touches the browser.

use std::collections::VecDeque;

use unscripted_engine::workbench::Run;
use unscripted_engine::{Input, Problem, Scenario, Source};

use super::export::Exporting;
use super::frame::frame;
use crate::protocol::{Command, Focus, Order, Recipe, Reply, Speed};

/// The steps after a "what if" that both futures are told for, at the least.
const FUTURE: u32 = 30;

#[derive(Default)]
pub struct Host {
    open: Option<Open>,
    focus: Focus,
    order: u32,
    exports: VecDeque<Exporting>,
    outbox: Vec<Reply>,
}

pub(super) struct Open {
    pub run: Run,
    /// The run before a "what if", and the step at which they part.
    pub original: Option<(Run, u32)>,
    /// The steps that the cursor has yet to visit.
    pub goals: VecDeque<u32>,
    /// How far the original has yet to be told, so that there are two futures to compare.
    original_goal: Option<u32>,
    pub speed: Speed,
}

fn check(story: &str) -> Result<Scenario, Vec<Problem>> {
    Scenario::check(&Source::new(story, unscripted_stories::text(story).unwrap_or_default()), &[])
}

impl Host {
    pub fn obey(&mut self, (order, command): Order) {
        self.order = order;
        match (command, &mut self.open) {
            (Command::Shelve, _) => {
                let cover = |name: &str| Some((name.to_owned(), Run::new(&check(name).ok()?, 0, Vec::new()).cast()));
                self.outbox.push(Reply::Shelf(unscripted_stories::names().filter_map(cover).collect()));
            }
            (Command::Open { recipe, frontier, step }, _) => self.open(recipe, [frontier, step]),
            (Command::Look(focus), _) => self.focus = focus,
            (_, None) => {}
            (Command::Seek(step), Some(open)) => open.seek(step),
            (Command::Stop, Some(open)) => open.stop(),
            (Command::Set { path, value }, Some(open)) => open.set(&path, value),
            (Command::WhatIf(input), Some(open)) => open.fork(input),
            (Command::Resolve { keep_new }, Some(open)) => open.resolve(keep_new),
            (Command::Export(kind), Some(open)) => self.exports.push_back(Exporting::new(kind, &open.run)),
        }
    }

    fn open(&mut self, recipe: Recipe, goals: [u32; 2]) {
        self.open = None;
        match check(&recipe.story) {
            Ok(scenario) => {
                let run = Run::new(&scenario, recipe.seed, recipe.inputs);
                self.outbox.push(Reply::Opened(run.cast()));
                self.open = Some(Open {
                    run,
                    original: None,
                    original_goal: None,
                    goals: goals.into(),
                    speed: Speed::default(),
                });
            }
            Err(problems) => self.outbox.push(Reply::Unreadable(problems)),
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.exports.is_empty() || self.open.as_ref().is_some_and(|open| !open.goals.is_empty())
    }

    /// Does about one step's work. True if that was a step of the story.
    pub fn work(&mut self) -> bool {
        let Some((open, goal)) =
            self.open.as_mut().and_then(|open| open.goals.front().copied().map(|goal| (open, goal)))
        else {
            if let Some(done) = self.exports.front_mut().and_then(Exporting::work) {
                self.exports.pop_front();
                self.outbox.push(done);
            }
            return false;
        };
        if let (Some((original, _)), Some(horizon)) = (&mut open.original, open.original_goal) {
            open.original_goal.take_if(|_| original.approach(horizon).unwrap_or(true));
            return false;
        }
        let before = open.run.step();
        match open.run.approach(goal) {
            Ok(true) => _ = open.goals.pop_front(),
            Ok(false) => {}
            Err(refusal) => {
                open.goals.iter_mut().for_each(|goal| *goal = (refusal.step - 1).min(*goal));
                self.outbox.push(Reply::Refused(refusal));
            }
        }
        open.run.step() == before + 1
    }

    pub fn count_step(&mut self, milliseconds: f64) {
        if let Some(Open { speed, .. }) = &mut self.open {
            speed.steps += 1;
            speed.milliseconds += milliseconds;
        }
    }

    /// All that the page has yet to hear.
    pub fn report(&mut self) -> Vec<Reply> {
        let mut replies = std::mem::take(&mut self.outbox);
        replies.extend(self.open.as_ref().map(|open| Reply::Frame(Box::new(frame(open, self.focus)))));
        replies.push(Reply::Heard { order: self.order, is_done: !self.is_busy() });
        replies
    }
}

impl Open {
    /// Where the cursor is, or is going.
    fn cursor(&self) -> u32 {
        self.goals.back().copied().unwrap_or(self.run.step())
    }

    /// Any telling ahead that was asked for first is still done first.
    fn seek(&mut self, step: u32) {
        self.goals.pop_back();
        self.goals.push_back(step);
    }

    /// One more step is taken, so that there is one to explain.
    fn stop(&mut self) {
        self.goals = [self.cursor().min(self.run.step() + 1)].into();
    }

    fn set(&mut self, path: &str, value: f64) {
        let cursor = self.cursor();
        let step = cursor.min(self.run.step()) + 1;
        self.run.give(Input::set(step, path, value), false);
        self.goals = [cursor].into();
        self.original.iter_mut().for_each(|(_, parting)| *parting = step.min(*parting));
    }

    fn fork(&mut self, input: Input) {
        let step = input.step();
        let (original, parting) = self.original.get_or_insert_with(|| (self.run.clone(), step));
        *parting = step.min(*parting);
        let horizon = original.frontier().max(step + FUTURE);
        self.original_goal = Some(horizon).filter(|&horizon| horizon > original.frontier());
        self.run.give(input, true);
        self.goals = [horizon, step].into();
    }

    fn resolve(&mut self, keep_new: bool) {
        if let Some((original, step)) = self.original.take().filter(|_| !keep_new) {
            self.run = original;
            self.goals = [step].into();
        }
    }
}
