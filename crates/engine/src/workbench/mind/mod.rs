//! Inside one `affect` mind, at the cursor.

mod graph;

use unscripted_format::descending;
use unscripted_reports::{Felt, GoalReport, Intent, MindReport};

use super::run::Run;
use super::why::coped_of;
use crate::minds::affect;
use crate::minds::affect::{Emotion, Intention};
use crate::model::{CharacterId, Literal};
use crate::sim::Simulation;
use crate::state::Believed;
use graph::plan_graph_of;

impl Run {
    /// `None` for someone who has no `affect` mind.
    pub fn mind(&self, who: usize) -> Option<MindReport> {
        let (world, definition) = (&self.world, self.world.definition());
        let who = definition.cast().nth(who)?;
        let (profile, mind) = affect::mind(&world.affect(), who)?;
        let mut emotions: Vec<Felt> = mind.feelings.emotions.iter().map(|emotion| self.felt(who, emotion)).collect();
        emotions.sort_by_cached_key(|each| descending(each.intensity));
        let mut intentions: Vec<Intent> =
            mind.intentions.iter().filter_map(|intention| intent_of(world, who, intention)).collect();
        intentions.sort_by_cached_key(|each| (i64::from(!each.is_in_focus), descending(each.hope.max(each.fear))));
        let mistaken = world
            .beliefs
            .stale(who)
            .map(|(slot, value)| Literal::equal(slot, value).written(&definition.names, |who| world.name(who)));
        Some(MindReport {
            mood: mind.feelings.mood,
            emotions,
            intentions,
            goals: (0..profile.goals.len()).filter_map(|goal| goal_report_of(world, who, goal)).collect(),
            advice: mind.advice.heeded.map(|heeded| definition.advice[heeded.advice.index()].label.clone()),
            memories: mind.memories.iter().rev().filter_map(|memory| Some(self.felt(who, memory.as_ref()?))).collect(),
            copings: mind.copings.iter().rev().map(|coping| coped_of(world, who, profile, coping)).collect(),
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

fn goal_report_of(world: &Simulation, who: CharacterId, index: usize) -> Option<GoalReport> {
    let (profile, mind) = affect::mind(&world.affect(), who)?;
    let (goal, standing) = (&profile.goals[index], mind.standings[index]);
    Some(GoalReport {
        label: goal.label.clone(),
        importance: affect::importance(Believed::by(who, world), mind, goal, index),
        lost: standing.lost,
        given_up: standing.given_up,
        limit: standing.limit,
    })
}

pub(super) fn intent_of(world: &Simulation, who: CharacterId, intention: &Intention) -> Option<Intent> {
    let (profile, mind) = affect::mind(&world.affect(), who)?;
    // Deeds may have been crossed off since they last thought, so it is shown as they would next find it.
    let plan =
        intention.search.best_now(Believed::by(who, world), profile, &mind.learned, &profile.goals[intention.goal]);
    Some(Intent {
        goal: goal_report_of(world, who, intention.goal)?,
        is_in_focus: mind.focus == Some(intention.goal),
        hope: intention.hope,
        fear: intention.fear,
        plans: intention.search.len(),
        plan: plan.map(|plan| plan_graph_of(world, &plan)),
    })
}
