//! Inside one `affect` mind. A step of a plan is its position in [`PlanGraph::steps`].

use serde::{Deserialize, Serialize};

use crate::why::{Coped, Recollection};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MindReport {
    /// From -10 to 10.
    pub mood: f64,
    /// Each live emotion, the strongest first.
    pub emotions: Vec<Felt>,
    /// As of their latest turn: the one in focus, and then the strongest first.
    pub intentions: Vec<Intent>,
    /// Every goal that they have, in declared order.
    pub goals: Vec<GoalReport>,
    /// The label of the advice that is in force.
    pub advice: Option<String>,
    /// What they remember that made them feel something, the latest first, each with its strongest emotion.
    pub memories: Vec<Felt>,
    /// The latest first.
    pub copings: Vec<Coped>,
    /// What they take to be so, and is not: `world.told`, `not Max.has_ball`.
    pub mistaken: Vec<String>,
}

/// One emotion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Felt {
    pub who: usize,
    /// One of `vocabulary("emotion")`.
    pub emotion: String,
    /// From 0 to 10.
    pub intensity: f64,
    pub target: Option<usize>,
    /// The step in which it began.
    pub since: u32,
    /// The label of the goal that it is about, if it comes of one.
    pub goal: Option<String>,
    /// The latest action to feed it.
    pub cause: Option<Recollection>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GoalReport {
    /// Words that can follow "gave up on".
    pub label: String,
    /// Of success and of failure, from 0 to 10, with advice and disengagement counted.
    pub importance: [f64; 2],
    /// The importance that disengagement has taken from it.
    pub lost: f64,
    pub given_up: u32,
    /// The limit at which the planner gave it up, unless it has had a plan since.
    pub limit: Option<PlanLimit>,
}

/// A goal that is being pursued.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    pub goal: GoalReport,
    pub is_in_focus: bool,
    /// From 0 to 10.
    pub hope: f64,
    pub fear: f64,
    /// How many plans it keeps.
    pub plans: usize,
    /// The plan that is being followed, or else the most promising. It has the probability.
    pub plan: Option<PlanGraph>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanGraph {
    /// The believed chance that it works, from 0 to 1.
    pub probability: f64,
    /// Whether it has no flaw left.
    pub is_finished: bool,
    /// In order of depth, which is one order in which they could be done.
    pub steps: Vec<PlanNode>,
    /// Leaves out that the holders are present and in one place, where that is already so.
    pub links: Vec<PlanLink>,
    /// Pairs of an earlier and a later step that no link joins, and that follow from no other pairs or links.
    pub orderings: Vec<[usize; 2]>,
    pub threats: Vec<PlanThreat>,
    /// Conditions that nothing supports yet, or that can only be tested and fail now, each with the step that needs it, or `None` for the goal.
    pub open: Vec<(Option<usize>, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanNode {
    pub label: String,
    /// The action's name.
    pub action: String,
    /// By role. `None` for one that is not bound yet.
    pub holders: Vec<Option<usize>>,
    /// The longest chain of steps that have to come before it.
    pub depth: usize,
    /// If it is someone else's, the believed chance that they will do it.
    pub counted_on: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanLink {
    /// `None` is how things are now.
    pub from: Option<usize>,
    /// `None` is the goal.
    pub to: Option<usize>,
    /// As an author would write it. Empty for the link from a question to its reply.
    pub condition: String,
    /// The believed chance of the effect.
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlanThreat {
    /// The step that could undo the condition.
    pub step: usize,
    /// The step that needs it, or `None` for the goal.
    pub to: Option<usize>,
    pub condition: String,
    /// Whether an ordering has dealt with it. One that is not resolved is a flaw, unless it has been denied.
    pub is_resolved: bool,
}

/// What stopped a search for a plan before it had tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlanLimit {
    /// Any plan would have more than `MAX_PLAN_STEPS` steps.
    Steps,
    /// There was more to try than `MAX_PLAN_WORK` allows.
    Work,
}
