//! "Does it still hold?": running a story's tests.

use serde::{Deserialize, Serialize};
use unscripted_format::Input;

use super::{Aim, Done, Example, Manner, Plan, Ran, Task};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub name: String,
    /// The first and the last.
    pub seeds: [u64; 2],
    pub demand: Demand,
    pub aim: Aim,
    /// In order of step.
    pub inputs: Vec<Input>,
}

/// How many of a test's runs should have its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Demand {
    Always,
    Never,
    Sometimes,
    /// At least, and at most.
    Share(Option<f64>, Option<f64>),
}

/// How a test stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub test: Test,
    /// The runs that have been asked for, and heard of.
    asked: u64,
    heard: u64,
    /// Of those, the ones that had the outcome, and the ones that were stopped before they had it or an ending.
    pub held: u64,
    pub cut_short: u64,
    /// The first seed that has the outcome.
    pub first_held: Option<u64>,
    /// The first seed that cannot be told, and why.
    fault: Option<(u64, String)>,
    /// The step and seed of the shortest run that lacks the outcome, and of the shortest that has it.
    shortest: [Option<(u32, u64)>; 2],
    /// The counter-example as the page can open it.
    pub example: Option<Example>,
    is_example_asked: bool,
}

impl Verdict {
    fn new(test: Test) -> Verdict {
        let (first_held, fault, shortest, example) = Default::default();
        let [asked, heard, held, cut_short] = [0; 4];
        Verdict { test, asked, heard, held, cut_short, first_held, fault, shortest, example, is_example_asked: false }
    }

    pub fn runs(&self) -> u64 {
        self.test.seeds[1] - self.test.seeds[0] + 1
    }

    fn needs_more(&self) -> bool {
        self.asked < self.runs() && self.fault.is_none() && (self.test.demand != Demand::Sometimes || self.held == 0)
    }

    pub fn is_settled(&self) -> bool {
        !self.needs_more() && self.heard == self.asked
    }

    /// A run that could not be told, unless an earlier one had already settled the test.
    pub fn fault(&self) -> Option<&(u64, String)> {
        let met = self.first_held.filter(|_| self.test.demand == Demand::Sometimes);
        self.fault.as_ref().filter(|(seed, _)| met.is_none_or(|met| *seed < met))
    }

    /// If it fails by its count, whether that is for too many runs with the outcome.
    pub fn excess(&self) -> Option<bool> {
        let share = self.held as f64 / self.runs() as f64;
        match self.test.demand {
            Demand::Always if self.held < self.runs() => Some(false),
            Demand::Never if self.held > 0 => Some(true),
            Demand::Sometimes if self.held == 0 => Some(false),
            Demand::Share(Some(least), _) if share < least => Some(false),
            Demand::Share(_, Some(most)) if share > most => Some(true),
            _ => None,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.is_settled() && self.fault().is_none() && self.excess().is_none()
    }

    /// The step and the seed of the shortest run that counts against it.
    pub fn counter_example(&self) -> Option<(u32, u64)> {
        self.shortest[usize::from(self.excess().filter(|_| self.is_settled() && self.fault().is_none())?)]
    }

    fn task(&self, seed: u64, manner: Manner) -> Task {
        Task::Tell { aim: self.test.aim.clone(), seed, inputs: self.test.inputs.clone(), manner }
    }

    fn note(&mut self, seed: u64, done: Done) {
        self.heard += 1;
        let Done::Told(Ran { has_held, is_cut_short, example }) = done else {
            return self.fault = self.fault.take().into_iter().chain([(seed, done.into_fault())]).min();
        };
        (self.held, self.cut_short) = (self.held + u64::from(has_held), self.cut_short + u64::from(is_cut_short));
        self.first_held = self.first_held.into_iter().chain(has_held.then_some(seed)).min();
        let shortest = &mut self.shortest[usize::from(has_held)];
        *shortest = shortest.iter().copied().chain([(example.step, seed)]).min();
    }
}

#[derive(Default)]
pub struct Testing {
    is_begun: bool,
    /// Once the story has been read.
    pub verdicts: Option<Vec<Verdict>>,
    /// Why it could not be.
    pub fault: Option<String>,
    /// The tasks that are out, each with its test.
    out: Vec<(usize, Task)>,
}

impl Plan for Testing {
    fn next_task(&mut self) -> Option<Task> {
        if !std::mem::replace(&mut self.is_begun, true) {
            return Some(Task::Outline);
        }
        let next = self.verdicts.iter_mut().flatten().enumerate().find_map(|(at, verdict)| {
            if verdict.needs_more() {
                verdict.asked += 1;
                return Some((at, verdict.task(verdict.test.seeds[0] + (verdict.asked - 1), Manner::Strict)));
            }
            let (_, seed) = verdict.counter_example().filter(|_| !verdict.is_example_asked)?;
            verdict.is_example_asked = true;
            Some((at, verdict.task(seed, Manner::Attended)))
        })?;
        self.out.push(next.clone());
        Some(next.1)
    }

    fn hear(&mut self, task: Task, done: Done) {
        let test = self.out.iter().position(|(_, own)| *own == task).map(|at| self.out.remove(at).0);
        match (test.and_then(|at| self.verdicts.as_mut()?.get_mut(at)), task, done) {
            (Some(verdict), Task::Tell { seed, manner: Manner::Strict, .. }, done) => verdict.note(seed, done),
            (Some(verdict), _, Done::Told(ran)) => verdict.example = Some(ran.example),
            (Some(_), ..) => {}
            (None, _, Done::Outline(outline)) => {
                self.verdicts = Some(outline.tests.into_iter().map(Verdict::new).collect())
            }
            (None, _, done) => self.fault = Some(done.into_fault()),
        }
    }

    fn progress(&self) -> f64 {
        let verdicts = self.verdicts.as_deref().unwrap_or_default();
        let share = |own: &Verdict| if own.is_settled() { 1.0 } else { own.heard as f64 / own.runs() as f64 };
        verdicts.iter().map(share).sum::<f64>() / verdicts.len().max(1) as f64
    }
}
