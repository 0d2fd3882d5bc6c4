//! Deliberation, which comes at the start of a character's turn, whoever controls them.

use std::sync::Arc;

use unscripted_reports::Refusal;

use super::coping::Strategy;
use super::planner::{PlanProgress, PlanSearch, Planner};
use super::state::{AffectMind, Intention, Rethought};
use super::{AffectView, mind};
use crate::model::{CharacterId, Profile};
use crate::state::{Believed, Budget, Purpose};

/// Turns spent waiting for someone, after which they seem less likely to act.
const PATIENCE_WITH_OTHERS: u32 = 3;
/// Turns spent with every plan held up by a condition that can only be tested, after which the goal is given up.
const PATIENCE: u32 = 6;

/// A copy of one mind while it changes. Expressions read the world, and so the mind as it was.
pub(super) struct Thinker<'w> {
    pub view: Believed<'w>,
    pub world: &'w AffectView<'w>,
    pub profile: &'w Profile,
    pub mind: AffectMind,
}

pub(super) fn think(
    world: &AffectView,
    who: CharacterId,
    budget: &Budget,
    thought: impl FnOnce(&mut Thinker) -> Result<(), Refusal>,
) -> Result<Rethought, Refusal> {
    let Some((profile, mind)) = mind(world, who) else { return Ok(None) };
    budget.spend(profile.cost, world.name(who))?;
    let mut thinker = Thinker { view: Believed::by(who, world), world, profile, mind: mind.clone() };
    thought(&mut thinker)?;
    Ok(Some((profile.row, Arc::new(thinker.mind))))
}

pub(crate) fn deliberate(world: &AffectView, who: CharacterId, budget: &Budget) -> Result<Rethought, Refusal> {
    think(world, who, budget, |thinker| {
        thinker.review_goals(None);
        thinker.take_up_goals();
        for mut intention in std::mem::take(&mut thinker.mind.intentions) {
            let pursue =
                if thinker.profile.goals[intention.goal].is_schemed { Thinker::scheme } else { Thinker::pursue };
            if pursue(thinker, &mut intention, budget)? {
                thinker.mind.intentions.push(intention);
            } else {
                thinker.end(&intention, false, None);
                thinker.mind.standings[intention.goal].given_up += 1;
            }
        }
        thinker.choose_focus();
        Ok(())
    })
}

impl Thinker<'_> {
    /// Looks for the next step of a scheme. False if they have gone so long without one that it is given up.
    fn scheme(&mut self, intention: &mut Intention, budget: &Budget) -> Result<bool, Refusal> {
        let (world, goal) = (self.view.truth, &self.profile.goals[intention.goal]);
        let mut rng = world.dice.stream(Purpose::Plan(intention.goal), world.step, Some(self.view.who));
        let [success, failure] = self.importance(intention.goal);
        let planner = Planner::new(self.view, self.profile, &self.mind.learned, goal, budget);
        let scheme = planner.scheme(success.max(failure), intention.search.best(), &mut rng)?;
        intention.next = scheme.as_ref().map(|scheme| scheme.plan.steps[0].deed());
        intention.waits = if scheme.is_some() { 0 } else { intention.waits + 1 };
        intention.drive = scheme.as_ref().map_or(0.0, |scheme| scheme.drive);
        scheme.iter().for_each(|scheme| self.weigh_prospects(intention, scheme.plan.probability));
        intention.search = PlanSearch::following(scheme.map(|scheme| scheme.plan));
        if intention.waits > PATIENCE {
            self.accept(intention.goal, Strategy::NoWay(None), intention.goal);
        }
        Ok(intention.waits <= PATIENCE)
    }

    /// Plans for one intention and copes with what that shows. False if it is given up.
    fn pursue(&mut self, intention: &mut Intention, budget: &Budget) -> Result<bool, Refusal> {
        let (world, goal) = (self.view.truth, &self.profile.goals[intention.goal]);
        let mut effort = world.definition().affect.effort;
        let mut rng = world.dice.stream(Purpose::Plan(intention.goal), world.step, Some(self.view.who));
        let (mut has_accepted, mut has_replanned) = (false, false);
        intention.next = None;
        loop {
            let planner = Planner::new(self.view, self.profile, &self.mind.learned, goal, budget);
            let progress = intention.search.advance(&planner, intention.waits < PATIENCE, &mut effort, &mut rng)?;
            if let Some(plan) = intention.search.dropped.take().filter(|_| !has_accepted) {
                self.accept_unlikely(intention.goal, &plan);
                has_accepted = true;
            }
            if let Some(probability) = intention.search.best().map(|plan| plan.probability) {
                self.weigh_prospects(intention, probability);
            }
            match progress {
                PlanProgress::Unfinished => return Ok(true),
                PlanProgress::Ready(_, Some((action, binding))) if world.is_barred(action, &binding) => {
                    intention.search = PlanSearch::default();
                    if std::mem::replace(&mut has_replanned, true) {
                        return Ok(true);
                    }
                }
                PlanProgress::Ready(plan, next) => {
                    if !self.face_threats(intention, &plan) {
                        has_accepted = true;
                        continue;
                    }
                    intention.waits = if next.is_some() { 0 } else { intention.waits + 1 };
                    intention.next = next;
                    self.mind.standings[intention.goal].limit = None;
                    if intention.waits >= PATIENCE_WITH_OTHERS {
                        plan.awaited().for_each(|step| self.mind.learned.learn(step.doing(), step.chance, false));
                        intention.search.doubt();
                        intention.waits = 0;
                    }
                    return Ok(true);
                }
                PlanProgress::HeldUp if intention.waits < PATIENCE => {
                    intention.waits += 1;
                    return Ok(true);
                }
                PlanProgress::HeldUp | PlanProgress::Hopeless(_) => {
                    let limit = if let PlanProgress::Hopeless(limit) = progress { limit } else { None };
                    self.mind.standings[intention.goal].limit = limit;
                    if !has_accepted {
                        self.accept(intention.goal, Strategy::NoWay(limit), intention.goal);
                    }
                    return Ok(false);
                }
            }
        }
    }
}
