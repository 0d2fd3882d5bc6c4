//! Inside one `affect` mind, at the cursor.

use serde::{Deserialize, Serialize};

use super::{Coped, PlanGraph, PlanLimit, Recollection, Run};
use crate::arrange::Arrange;
use crate::ids::CharacterId;
use crate::minds::affect::{self, Emotion, Intention};
use crate::minds::beliefs::Believed;
use crate::world::World;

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

impl Run {
    /// `None` for someone who has no `affect` mind.
    pub fn mind(&self, who: usize) -> Option<MindReport> {
        let (world, definition) = (&self.world, self.world.definition());
        let who = definition.cast().nth(who)?;
        let (profile, mind) = affect::mind(world, who)?;
        let mut emotions: Vec<Felt> = mind.feelings.emotions.iter().map(|emotion| self.felt(who, emotion)).collect();
        emotions.greatest_first(|each| each.intensity);
        let mut intentions: Vec<Intent> =
            mind.intentions.iter().filter_map(|intention| Intent::of(world, who, intention)).collect();
        intentions.arrange_by(|a, b| {
            b.is_in_focus.cmp(&a.is_in_focus).then(b.hope.max(b.fear).total_cmp(&a.hope.max(a.fear)))
        });
        let mistaken = world
            .minds
            .beliefs
            .stale(who)
            .map(|(slot, value)| affect::planner::Literal::equal(slot, value).written(&definition.names));
        Some(MindReport {
            mood: mind.feelings.mood,
            emotions,
            intentions,
            goals: (0..profile.goals.len()).filter_map(|goal| GoalReport::of(world, who, goal)).collect(),
            advice: mind.counsel.heeded.map(|heeded| definition.advice[heeded.advice.index()].label.clone()),
            memories: mind.memories.iter().rev().filter_map(|memory| Some(self.felt(who, memory.as_ref()?))).collect(),
            copings: mind.copings.iter().rev().map(|coping| Coped::of(world, who, profile, coping)).collect(),
            mistaken: mistaken.collect(),
        })
    }

    pub(super) fn felt(&self, who: CharacterId, emotion: &Emotion) -> Felt {
        let profile = self.world.definition().affect.profile(who);
        Felt {
            who: who.index(),
            emotion: emotion.kind.name().to_owned(),
            intensity: emotion.intensity,
            target: emotion.target.map(CharacterId::index),
            since: emotion.since,
            goal: profile.zip(emotion.goal()).map(|(profile, goal)| profile.goals[goal].label.clone()),
            cause: emotion.cause.and_then(|cause| self.recollect(cause, Some(who))),
        }
    }
}

impl GoalReport {
    fn of(world: &World, who: CharacterId, index: usize) -> Option<GoalReport> {
        let (profile, mind) = affect::mind(world, who)?;
        let (goal, standing) = (&profile.goals[index], mind.standings[index]);
        Some(GoalReport {
            label: goal.label.clone(),
            importance: affect::importance(Believed { world, who }, mind, goal, index),
            lost: standing.lost,
            given_up: standing.given_up,
            limit: standing.limit,
        })
    }
}

impl Intent {
    pub(super) fn of(world: &World, who: CharacterId, intention: &Intention) -> Option<Intent> {
        let (profile, mind) = affect::mind(world, who)?;
        // Deeds may have been crossed off since they last thought, so it is shown as they would next find it.
        let plan =
            intention.search.best_now(Believed { world, who }, profile, &mind.learned, &profile.goals[intention.goal]);
        Some(Intent {
            goal: GoalReport::of(world, who, intention.goal)?,
            is_in_focus: mind.focus == Some(intention.goal),
            hope: intention.hope,
            fear: intention.fear,
            plans: intention.search.len(),
            plan: plan.map(|plan| PlanGraph::of(world, &plan)),
        })
    }
}
