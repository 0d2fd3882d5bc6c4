//! Taking up goals, hoping and fearing for them, and what is felt when they end.

use super::advice::sway;
use super::emotion::{About, Emotion, FULL};
use super::planner::PlanSearch;
use super::state::{AffectMind, AffectMinds, Intention};
use super::think::Thinker;
use crate::model::{EmotionKind, EventId, Goal, GoalId, Profile};
use crate::state::{Believed, all_hold, writers_behind};

/// How many times as strong an intention has to be to take the focus. FAtiMA's users found a plain maximum erratic.
const FOCUS_MARGIN: f64 = 1.2;

/// Of success and of failure, with advice and disengagement counted. `index` is the goal's place in its profile.
pub(crate) fn importance(view: Believed, mind: &AffectMind, goal: &Goal, index: usize) -> [f64; 2] {
    let shift = sway(mind.advice.for_goal(view.truth.definition(), goal.id)) - mind.standings[index].lost;
    goal.importance
        .each_ref()
        .map(|own| (own.as_ref().map_or(0.0, |own| own.eval(&view, &goal.binding)) + shift).clamp(0.0, FULL))
}

/// The goals that keep something as it is.
pub(super) fn protected(profile: &Profile) -> impl Iterator<Item = &Goal> {
    profile.goals.iter().filter(|goal| goal.is_interest)
}

impl Goal {
    pub fn is_met(&self, view: &Believed) -> bool {
        all_hold(&self.conditions, view, &self.binding)
    }

    /// Whether they work towards it. A secret is worked for once it has got out.
    fn is_pursued(&self) -> bool {
        !self.is_interest || self.is_schemed
    }
}

impl AffectMinds {
    /// They take it up on their next turn, whatever its `when` and `rest`. Someone who has no such goal ignores it.
    pub fn give_goal(&mut self, profile: &Profile, id: GoalId, event: EventId) {
        if let Some(goal) = profile.goal(id).filter(|&goal| !profile.goals[goal].is_interest) {
            self.mind_mut(profile).given = Some((goal, event));
        }
    }
}

impl Thinker<'_> {
    pub(super) fn importance(&self, goal: usize) -> [f64; 2] {
        importance(self.view, &self.mind, &self.profile.goals[goal], goal)
    }

    pub(super) fn emotion(&self, kind: EmotionKind, base: f64, about: About, cause: Option<EventId>) -> Emotion {
        self.mind.feelings.emotion(kind, base, (about, cause), self.profile, self.view.truth.state)
    }

    /// Whether it has succeeded or failed, if it has done either.
    fn verdict(&self, goal: &Goal) -> Option<bool> {
        let is_lost = || !goal.fail.is_empty() && all_hold(&goal.fail, &self.view, &goal.binding);
        if goal.is_met(&self.view) { Some(true) } else { is_lost().then_some(false) }
    }

    /// Ends the intentions that have succeeded or failed, and gives what that makes them feel.
    pub(super) fn review_goals(&mut self, cause: Option<EventId>) -> Vec<Emotion> {
        let mut felt = Vec::new();
        for intention in std::mem::take(&mut self.mind.intentions) {
            match self.verdict(&self.profile.goals[intention.goal]) {
                Some(succeeded) => felt.push(self.end(&intention, succeeded, cause)),
                None => self.mind.intentions.push(intention),
            }
        }
        felt
    }

    pub(super) fn end(&mut self, intention: &Intention, succeeded: bool, cause: Option<EventId>) -> Emotion {
        let (goal, world) = (intention.goal, self.view.truth);
        let kind = match (intention.hope >= intention.fear, succeeded) {
            (true, true) => EmotionKind::Satisfaction,
            (true, false) => EmotionKind::Disappointment,
            (false, true) => EmotionKind::Relief,
            (false, false) => EmotionKind::FearsConfirmed,
        };
        let base = (intention.strength() + 2.0 * self.importance(goal)[usize::from(!succeeded)]) / 3.0;
        let emotion = self.emotion(kind, base, About::Goal(goal), cause.or(intention.cause));
        let mind = &mut self.mind;
        let is_prospect =
            |live: &Emotion| matches!(live.kind, EmotionKind::Hope | EmotionKind::Fear) && live.goal() == Some(goal);
        mind.feelings.emotions.retain(|live| !is_prospect(live));
        mind.feelings.feel(&[emotion]);
        mind.standings[goal].ended = Some(world.step);
        mind.given = mind.given.filter(|&(given, _)| given != goal);
        mind.focus = mind.focus.filter(|&focus| focus != goal);
        let is_advised = mind.advice.for_goal(world.definition(), self.profile.goals[goal].id).is_some();
        mind.advice.has_succeeded |= succeeded && is_advised;
        emotion
    }

    pub(super) fn take_up_goals(&mut self) {
        let world = self.view.truth;
        for (index, goal) in self.profile.goals.iter().enumerate().filter(|(_, goal)| goal.is_pursued()) {
            let is_resting = self.mind.standings[index].ended.is_some_and(|ended| world.step - ended <= goal.rest);
            let given = self.mind.given.filter(|&(given, _)| given == index).map(|(_, event)| event);
            if self.mind.intentions.iter().any(|intention| intention.goal == index)
                || given.is_none() && (is_resting || !all_hold(&goal.when, &self.view, &goal.binding))
                || self.importance(index) == [0.0; 2]
                || self.verdict(goal).is_some()
            {
                continue;
            }
            let broken = goal.conditions.iter().filter(|_| goal.is_interest);
            let writers =
                writers_behind(goal.when.iter().chain(broken).map(|clause| &clause.expr), &world, &goal.binding);
            let mut intention = Intention {
                goal: index,
                cause: given.or(writers.lasting.into_iter().max()),
                search: PlanSearch::default(),
                hope: 0.0,
                fear: 0.0,
                next: None,
                drive: 0.0,
                waits: 0,
                settled: Vec::new(),
            };
            // Until there is a plan, nothing is known against it.
            self.weigh_prospects(&mut intention, 1.0);
            self.mind.intentions.push(intention);
        }
    }

    pub(super) fn weigh_prospects(&mut self, intention: &mut Intention, probability: f64) {
        let [success, failure] = self.importance(intention.goal);
        let prospects =
            [(EmotionKind::Hope, probability * success), (EmotionKind::Fear, (1.0 - probability) * failure)];
        let [hope, fear] =
            prospects.map(|(kind, base)| self.emotion(kind, base, About::Goal(intention.goal), intention.cause));
        (intention.hope, intention.fear) = (hope.intensity, fear.intensity);
        self.mind.feelings.hold(hope);
        self.mind.feelings.hold(fear);
    }

    pub(super) fn choose_focus(&mut self) {
        let mind = &mut self.mind;
        let claim = |intention: &Intention| {
            intention.strength() * if mind.focus == Some(intention.goal) { FOCUS_MARGIN } else { 1.0 }
        };
        let strongest = mind.intentions.iter().reduce(|best, next| if claim(next) > claim(best) { next } else { best });
        mind.given = mind.given.filter(|&(goal, _)| mind.intentions.iter().any(|intention| intention.goal == goal));
        mind.focus = mind.given.map(|(goal, _)| goal).or(strongest.map(|intention| intention.goal));
    }
}
