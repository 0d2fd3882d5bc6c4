//! Questions that take many tellings to answer.
//!
//! A [`Plan`] hands out [`Task`]s, which any number of threads or workers can do. What comes of a task depends only on the story
//! and the task, and a plan's answer does not depend on the order in which it hears of them.

mod map;
mod search;
mod testing;
mod trimming;
mod weighing;

pub use map::{Band, Flow, Mapping, Route, Stop};
pub use search::{Attempt, Miss, Search, Sought};
pub use testing::{Demand, Test, Testing, Verdict};
pub use weighing::{Moment, Moments, Pair, Weighed, Weighing};

use serde::{Deserialize, Serialize};
use unscripted_format::Input;

use crate::Finding;
use crate::lab::Outcome;

/// What is looked for in a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    Ending(String),
    Pattern(String),
    /// An expression, which holds after some step.
    Until(String),
}

/// What is looked for, and in which story.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aim {
    /// With none, it is the ending of the run in question.
    pub target: Option<Target>,
    /// Where a run stops, if not where it usually would.
    pub steps: Option<u32>,
    /// Each as `--set` takes it.
    pub settings: Vec<String>,
}

/// A run, as far as a step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub seed: u64,
    pub step: u32,
    pub inputs: Vec<Input>,
}

/// What a telling does about its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Manner {
    /// It fails if one is refused.
    Strict,
    /// It leaves out any that is refused.
    Lenient,
    /// The same, and it writes down a pass wherever a person has no move, as the page would otherwise wait there.
    Attended,
}

/// How a run went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ran {
    pub has_held: bool,
    /// Whether it was stopped for its length, in a story that could have ended.
    pub is_cut_short: bool,
    /// As far as the step at which the outcome held, or else its last, with the inputs that were taken.
    pub example: Example,
}

/// What a story can be asked about. Endings and patterns have a name and a label.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub endings: Vec<(String, String)>,
    pub patterns: Vec<(String, String)>,
    pub actions: Vec<String>,
    pub tests: Vec<Test>,
    /// The setting by which someone would move for a person, if the story has one and says nothing of that.
    pub stand_in: Option<String>,
    /// Whether its runs take far more work than most.
    pub is_costly: bool,
}

/// What follows from some moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Future {
    pub lines: Vec<String>,
    /// Its label.
    pub ending: Option<String>,
    pub has_held: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// One run of the experiment that is being studied.
    Run(u64),
    Outline,
    Tell {
        aim: Aim,
        seed: u64,
        inputs: Vec<Input>,
        manner: Manner,
    },
    /// Something that is true of the run in question at a step, for a test to say.
    Describe(u32),
    /// Later attempts work harder. None takes more than `budget` steps.
    Search {
        aim: Aim,
        seed: u64,
        attempt: u64,
        budget: u64,
    },
    /// Why the outcome did not come in a run.
    Explain(Aim, Example),
    /// The moves of the run in question that are worth weighing.
    Moments(Aim),
    /// Two futures that share their dice, one with a move and one without.
    Pair {
        aim: Aim,
        moment: usize,
        dice: u32,
    },
    /// What really followed a move, and a telling without it.
    Without(Aim, usize),
    Route(Aim, u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Done {
    Run(Outcome),
    Outline(Outline),
    Told(Ran),
    Described(Option<Aim>),
    Searched(Attempt),
    /// With how many of a pattern's events came, and of how many.
    Explained(Vec<Finding>, Option<[usize; 2]>),
    Moments(Moments),
    Pair(Pair),
    Futures([Future; 2]),
    Route(Route),
    /// The cause.
    Failed(String),
}

pub trait Plan {
    /// A task, or `None` if there is none until more has been heard. With nothing left to hear, that is the end.
    fn next_task(&mut self) -> Option<Task>;

    fn hear(&mut self, task: Task, done: Done);

    /// From 0 to 1.
    fn progress(&self) -> f64;
}

/// A plan of one task.
pub struct Errand {
    task: Option<Task>,
    pub done: Option<Done>,
}

impl Errand {
    pub fn new(task: Task) -> Errand {
        Errand { task: Some(task), done: None }
    }
}

impl Plan for Errand {
    fn next_task(&mut self) -> Option<Task> {
        self.task.take()
    }

    fn hear(&mut self, _: Task, done: Done) {
        self.done = Some(done);
    }

    fn progress(&self) -> f64 {
        f64::from(self.done.is_some())
    }
}

impl Done {
    /// Why it is not the answer that was wanted.
    pub fn into_fault(self) -> String {
        if let Done::Failed(cause) = self { cause } else { "the answer was to another question".to_owned() }
    }
}
