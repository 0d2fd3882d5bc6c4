//! "Can this happen?": attempts at one seed after another, until one gets there or the budget is spent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::trimming::Trimming;
use super::{Aim, Done, Example, Manner, Plan, Task};
use crate::Finding;

/// What came of searching one seed for a while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// In steps.
    pub spent: u64,
    /// Whether the seed has only one telling, as nobody is played, and that was told to its end.
    pub is_exhausted: bool,
    /// The run that came nearest, and how far that was from the outcome. At 0 it got there.
    pub nearest: Example,
    pub distance: f64,
    /// The outcome's own conditions that held at no step.
    pub unmet: Vec<String>,
}

/// What is known when nothing has been found.
#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    /// All the attempts, as one.
    pub tried: Attempt,
    pub seeds: u64,
    /// Why the outcome did not come in the nearest run.
    pub findings: Vec<Finding>,
    /// How many of a pattern's events came there, and of how many.
    pub stages: Option<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sought {
    Found(Example),
    Missed(Miss),
    Failed(String),
}

pub struct Search {
    aim: Aim,
    seed: Option<u64>,
    budget: u64,
    manner: Manner,
    /// Attempts are counted in order, so those that come back early wait here.
    early: BTreeMap<u64, Done>,
    asked: u64,
    counted: u64,
    tried: Option<Attempt>,
    stage: Stage,
    pub answer: Option<Sought>,
}

enum Stage {
    Searching,
    /// The attempt that would have passed the budget is made again with what is left, once it has been asked for.
    LastAttempt(bool),
    Trimming(Trimming),
    Explaining(bool),
}

impl Search {
    /// In steps.
    pub const USUAL_BUDGET: u64 = 200_000;

    /// With no `seed` it tries one after another. The inputs that it finds are to be replayed in this `manner`.
    pub fn new(aim: Aim, seed: Option<u64>, budget: u64, manner: Manner) -> Search {
        let (early, stage) = (BTreeMap::new(), Stage::Searching);
        Search { aim, seed, budget, manner, early, asked: 0, counted: 0, tried: None, stage, answer: None }
    }

    pub fn spent(&self) -> u64 {
        self.tried.as_ref().map_or(0, |tried| tried.spent)
    }

    fn task(&self, attempt: u64, budget: u64) -> Task {
        Task::Search { aim: self.aim.clone(), seed: self.seed.unwrap_or(attempt), attempt, budget }
    }

    fn count(&mut self, done: Done) {
        let Done::Searched(mut new) = done else { return self.answer = Some(Sought::Failed(done.into_fault())) };
        if self.spent() + new.spent > self.budget {
            return self.stage = Stage::LastAttempt(false);
        }
        if new.distance == 0.0 {
            return self.stage = Stage::Trimming(Trimming::new(self.aim.clone(), new.nearest, self.manner));
        }
        if let Some(old) = self.tried.take() {
            new.unmet.retain(|condition| old.unmet.contains(condition));
            (new.spent, new.is_exhausted) = (old.spent + new.spent, false);
            if old.distance <= new.distance {
                (new.nearest, new.distance) = (old.nearest, old.distance);
            }
        }
        new.is_exhausted &= self.seed.is_some();
        if new.spent == self.budget || new.is_exhausted || matches!(self.stage, Stage::LastAttempt(_)) {
            self.stage = Stage::Explaining(false);
        }
        (self.tried, self.counted) = (Some(new), self.counted + 1);
    }
}

impl Plan for Search {
    fn next_task(&mut self) -> Option<Task> {
        let is_found = |done: &Done| !matches!(done, Done::Searched(attempt) if attempt.distance > 0.0);
        match &mut self.stage {
            _ if self.answer.is_some() => None,
            Stage::Searching if self.early.values().any(is_found) => None,
            Stage::Searching => {
                self.asked += 1;
                Some(self.task(self.asked - 1, self.budget))
            }
            Stage::LastAttempt(true) | Stage::Explaining(true) => None,
            Stage::LastAttempt(is_asked) => {
                *is_asked = true;
                Some(self.task(self.counted, self.budget - self.spent()))
            }
            Stage::Trimming(trimming) => trimming.next_task(),
            Stage::Explaining(is_asked) => {
                *is_asked = true;
                Some(Task::Explain(self.aim.clone(), self.tried.as_ref()?.nearest.clone()))
            }
        }
    }

    fn hear(&mut self, task: Task, done: Done) {
        match (&mut self.stage, task) {
            _ if self.answer.is_some() => {}
            (Stage::Searching, Task::Search { attempt, .. }) => {
                self.early.insert(attempt, done);
                while let (Stage::Searching, None, Some(done)) =
                    (&self.stage, &self.answer, self.early.remove(&self.counted))
                {
                    self.count(done);
                }
            }
            (Stage::LastAttempt(_), Task::Search { attempt, .. }) if attempt == self.counted => self.count(done),
            (Stage::Trimming(trimming), task @ Task::Tell { .. }) => {
                self.answer = trimming.hear(&task, done).map(Sought::Found)
            }
            (Stage::Explaining(_), Task::Explain(..)) => {
                let seeds = if self.seed.is_some() { 1 } else { self.counted };
                self.answer = Some(match (done, self.tried.clone()) {
                    (Done::Explained(findings, stages), Some(tried)) => {
                        Sought::Missed(Miss { tried, seeds, findings, stages })
                    }
                    (done, _) => Sought::Failed(done.into_fault()),
                })
            }
            _ => {}
        }
    }

    fn progress(&self) -> f64 {
        if matches!(self.stage, Stage::Searching) { self.spent() as f64 / self.budget as f64 } else { 1.0 }
    }
}
