//! Emotion-focused coping: changing how things look, when they cannot be changed.

use serde::{Deserialize, Serialize};
use serde_with::As;
use unscripted_format::limits::MAX_MEMORIES;
use unscripted_reports::PlanLimit;

use super::emotion::About;
use super::planner::{Plan, PlanStep, Write};
use super::state::Intention;
use super::think::Thinker;
use crate::model::{ActionId, AsId, Binding, EmotionKind, OwnGoalId};

/// A threat at least this likely cannot be denied.
pub(super) const UNDENIABLE: f64 = 0.7;
/// How far a fear may be above the hope, for its cause to be denied.
const DENIAL_MARGIN: f64 = 2.0;
/// The importance that a goal loses when it is given up.
const DISENGAGEMENT: f64 = 0.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Coping {
    pub step: u32,
    /// The goal that was being pursued or, for disengagement, the one that matters less. Goals are places in the profile.
    #[serde(with = "As::<AsId<OwnGoalId>>")]
    pub goal: usize,
    pub strategy: Strategy,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Strategy {
    /// A plan was dropped. This was its weakest step, which had failed so many times.
    Unlikely {
        deed: (ActionId, Binding),
        failures: u32,
    },
    /// No plan was found, perhaps because of a limit.
    NoWay(Option<PlanLimit>),
    /// The harm to an interest goal was accepted.
    Braved {
        deed: (ActionId, Binding),
        #[serde(with = "As::<AsId<OwnGoalId>>")]
        interest: usize,
    },
    /// A plan was dropped, for the sake of an interest goal.
    TooRisky {
        deed: (ActionId, Binding),
        #[serde(with = "As::<AsId<OwnGoalId>>")]
        interest: usize,
    },
    /// A threat was ignored, to an interest goal or else to the plan itself.
    Denial {
        deed: (ActionId, Binding),
        #[serde(with = "As::<Option<AsId<OwnGoalId>>>")]
        interest: Option<usize>,
    },
    Disengagement,
}

impl Strategy {
    pub const NAMES: [&str; 3] = ["acceptance", "denial", "disengagement"];

    fn family(&self) -> usize {
        match self {
            Strategy::Denial { .. } => 1,
            Strategy::Disengagement => 2,
            _ => 0,
        }
    }
}

impl Thinker<'_> {
    fn copes(&self) -> bool {
        self.view.truth.definition().affect.copes
    }

    fn note(&mut self, goal: usize, strategy: Strategy) {
        self.mind.coped[strategy.family()] += 1;
        if self.mind.copings.len() == MAX_MEMORIES {
            self.mind.copings.pop_front();
        }
        self.mind.copings.push_back(Coping { step: self.view.truth.step, goal, strategy });
    }

    /// Acceptance, and the disengagement that follows it.
    pub(super) fn accept(&mut self, goal: usize, strategy: Strategy, given_up: usize) {
        if self.copes() {
            self.note(goal, strategy);
            // A goal cannot come to matter less than not at all, or advice could never revive it.
            let [success, failure] = self.importance(given_up);
            self.mind.standings[given_up].lost += DISENGAGEMENT.min(success.max(failure));
            self.note(given_up, Strategy::Disengagement);
        }
    }

    pub(super) fn accept_unlikely(&mut self, goal: usize, plan: &Plan) {
        let weakest = plan.weakest().map(|(step, odds)| (step.deed(), self.mind.learned.failures(odds)));
        self.accept(
            goal,
            weakest.map_or(Strategy::NoWay(None), |(deed, failures)| Strategy::Unlikely { deed, failures }),
            goal,
        );
    }

    /// Copes with what a finished plan puts at risk. False if that makes them drop it.
    pub(super) fn face_threats(&mut self, intention: &mut Intention, plan: &Plan) -> bool {
        if !self.copes() {
            return true;
        }
        for (step, write) in plan.wished_away() {
            if intention.settled.contains(&(step.action, write.outcome)) {
                continue;
            }
            if intention.fear > intention.hope + DENIAL_MARGIN {
                intention.search.bar(step.action);
                self.accept(intention.goal, Strategy::Unlikely { deed: step.deed(), failures: 0 }, intention.goal);
                return false;
            }
            self.deny(intention, step, write, None);
        }
        let profile = self.profile;
        for (interest, goal) in profile.goals.iter().enumerate().filter(|(_, goal)| goal.is_interest) {
            for (step, write) in
                goal.literals.iter().flat_map(|literal| plan.threats_to(literal, self.view)).collect::<Vec<_>>()
            {
                if !intention.settled.contains(&(step.action, write.outcome))
                    && !self.face(intention, step, write, interest)
                {
                    return false;
                }
            }
        }
        true
    }

    fn face(&mut self, intention: &mut Intention, step: &PlanStep, write: &Write, interest: usize) -> bool {
        let base = write.chance * self.importance(interest)[1];
        let fear = self.emotion(EmotionKind::Fear, base, About::Goal(interest), intention.cause);
        if fear.intensity == 0.0 {
            return true;
        }
        if write.chance < UNDENIABLE && fear.intensity <= intention.hope + DENIAL_MARGIN {
            self.deny(intention, step, write, Some(interest));
            return true;
        }
        self.mind.feelings.hold(fear);
        let is_braved = intention.strength() > fear.intensity;
        if is_braved {
            intention.settled.push((step.action, write.outcome));
            self.accept(intention.goal, Strategy::Braved { deed: step.deed(), interest }, interest);
        } else {
            intention.search.bar(step.action);
            self.accept(intention.goal, Strategy::TooRisky { deed: step.deed(), interest }, intention.goal);
        }
        is_braved
    }

    fn deny(&mut self, intention: &mut Intention, step: &PlanStep, write: &Write, interest: Option<usize>) {
        self.mind.learned.play_down(step.odds(write), write.chance);
        intention.settled.push((step.action, write.outcome));
        intention.search.doubt();
        self.note(intention.goal, Strategy::Denial { deed: step.deed(), interest });
    }
}
