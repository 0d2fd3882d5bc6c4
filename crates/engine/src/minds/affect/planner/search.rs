//! The plans that one intention keeps, and a turn's work on them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use unscripted_format::limits::{MAX_PLANS, MAX_REPAIRS};
use unscripted_reports::{PlanLimit, Refusal};

use super::Planner;
use super::learned::Learned;
use super::plan::{Link, Plan, PlanStep};
use crate::casting::draw_picks;
use crate::model::{ActionId, AsPairs, Binding, Goal, Profile, Slot, Value};
use crate::state::{Believed, Budget, View, all_hold};

/// The flaws that are repaired in vain before a plan is looked for forwards.
const REPAIRED_FIRST: u32 = 200;
/// How many of the best plans are mended when the world changes. The rest are forgotten.
const MENDED: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct PlanSearch {
    /// The cheapest last.
    plans: Vec<Arc<Plan>>,
    /// The finished plan that is being followed.
    followed: Option<Arc<Plan>>,
    /// The beliefs that the plans rest on.
    #[serde(with = "AsPairs")]
    seen: BTreeMap<Slot, Value>,
    is_in_doubt: bool,
    /// How many plans it has ever had.
    kept: u64,
    /// Whether `plans` has grown from the empty plan under today's beliefs, so that when it runs out there is no other.
    is_thorough: bool,
    /// Since there was last a plan to follow.
    repairs: u32,
    /// Whether a plan has been looked for forwards in that time, and none found.
    has_looked_forwards: bool,
    barred: Vec<ActionId>,
    /// A plan that has just been dropped as too unlikely.
    pub dropped: Option<Arc<Plan>>,
}

pub(crate) enum PlanProgress {
    /// A finished plan, with the step to take now unless it is someone else's move.
    Ready(Arc<Plan>, Option<(ActionId, Binding)>),
    /// The turn's effort is spent.
    Unfinished,
    /// There are finished plans, but each waits on a condition that can only be tested.
    HeldUp,
    /// There is no plan, or none within this limit.
    Hopeless(Option<PlanLimit>),
}

impl PlanSearch {
    /// One that has a scheme, and nothing else.
    pub fn following(plan: Option<Plan>) -> PlanSearch {
        PlanSearch { followed: plan.map(Arc::new), ..PlanSearch::default() }
    }

    pub fn best(&self) -> Option<&Plan> {
        self.followed.as_deref().or(self.plans.last().map(|plan| &**plan))
    }

    /// The best plan, mended to suit today's beliefs.
    pub fn best_now(&self, beliefs: Believed, profile: &Profile, learned: &Learned, goal: &Goal) -> Option<Plan> {
        if goal.is_schemed {
            return self.best().cloned();
        }
        let budget = Budget::new(beliefs.truth.step);
        Planner::new(beliefs, profile, learned, goal, &budget).mend(self.best()?)
    }

    pub fn len(&self) -> usize {
        self.plans.len()
    }

    /// Has the plans looked over again, as the odds have changed.
    pub fn doubt(&mut self) {
        self.is_in_doubt = true;
    }

    pub fn bar(&mut self, action: ActionId) {
        self.barred.push(action);
        self.plans.retain(|plan| plan.steps.iter().all(|step| step.action != action));
        self.followed = None;
    }

    /// Takes a deed that has been done out of each plan in which it was due. What it was for is then looked for in the world.
    pub fn cross_off(&mut self, action: ActionId, binding: &[Value]) {
        let skipped = self.plans.len().saturating_sub(MENDED);
        for plan in self.plans[skipped..].iter_mut().chain(&mut self.followed) {
            let is_due = |&index: &usize| plan.before[index] == 0 && plan.steps[index].is(action, binding);
            let Some(done) = (0..plan.steps.len()).find(is_due) else { continue };
            let plan = Arc::make_mut(plan);
            for link in plan.links.iter_mut().filter(|link| link.from == Some(done) && link.outcome.is_some()) {
                *link = Link { from: None, outcome: None, ..*link };
            }
            plan.remove(done);
            plan.flaws.clear();
            self.is_in_doubt = true;
        }
    }

    /// `is_patient` is whether they would still wait for a plan that is held up.
    pub fn advance(
        &mut self,
        planner: &Planner,
        is_patient: bool,
        effort: &mut u32,
        rng: &mut ChaCha8Rng,
    ) -> Result<PlanProgress, Refusal> {
        planner.count(self.seen.len());
        let followed = self.followed.take();
        if std::mem::take(&mut self.is_in_doubt)
            || self.seen.iter().any(|(&slot, &value)| planner.beliefs.read(slot) != value)
        {
            let mut kept = std::mem::take(&mut self.plans);
            kept.drain(..kept.len().saturating_sub(MENDED));
            // The plan in hand goes last, so that it wins a tie.
            kept.retain(|plan| followed.as_ref().is_none_or(|followed| !is_same(plan, followed)));
            kept.iter().chain(&followed).filter_map(|plan| planner.mend(plan)).for_each(|plan| self.keep(plan));
            self.seen.clear();
            self.is_thorough = false;
        }
        let progress = self.work(planner, is_patient, effort, rng)?;
        if let PlanProgress::Ready(plan, _) = &progress {
            (self.followed, self.repairs, self.has_looked_forwards) = (Some(plan.clone()), 0, false);
            // A world keeps only what mending would.
            let spare = self.plans.len().saturating_sub(MENDED);
            self.is_thorough &= spare == 0;
            self.plans.drain(..spare);
        }
        self.seen.append(&mut planner.seen.borrow_mut());
        planner.charge()?;
        Ok(progress)
    }

    fn work(
        &mut self,
        planner: &Planner,
        is_patient: bool,
        effort: &mut u32,
        rng: &mut ChaCha8Rng,
    ) -> Result<PlanProgress, Refusal> {
        let is_unlikely = |plan: &Plan| planner.is_unlikely(plan.probability);
        let mut has_just_found = false;
        loop {
            let is_spent = *effort == 0 || self.repairs >= MAX_REPAIRS;
            let (mut next, mut is_unfinished) = (None, false);
            let mut held_up: Vec<(ActionId, Binding)> = Vec::new();
            for (index, plan) in self.plans.iter().enumerate().rev() {
                planner.count(1 + held_up.len() * plan.steps.len());
                // A longer way round to a step that has to wait is no way forward.
                if plan.steps.iter().any(|step| held_up.iter().any(|(action, binding)| step.is(*action, binding))) {
                    continue;
                }
                if is_unlikely(plan) || !plan.flaws.is_empty() && !is_spent {
                    next = Some(index);
                    break;
                }
                if !plan.flaws.is_empty() {
                    is_unfinished = true;
                    continue;
                }
                let Some(plan) = planner.aside(|planner| planner.confirm(plan)) else {
                    planner.charge()?;
                    next = Some(index);
                    break;
                };
                match planner.next_step(&plan) {
                    Some(step) => return Ok(PlanProgress::Ready(Arc::new(plan), step)),
                    None => held_up.extend(plan.first_steps().map(PlanStep::deed)),
                }
            }
            let is_held_up = !held_up.is_empty();
            match next.map(|index| self.plans.remove(index)) {
                Some(plan) if is_unlikely(&plan) => self.dropped = Some(plan),
                // It has failed its rehearsal.
                Some(plan) if plan.flaws.is_empty() => {}
                Some(plan) => {
                    (*effort, self.repairs) = (*effort - 1, self.repairs + 1);
                    let mut repaired = planner.repair(&plan, &self.barred)?;
                    repaired.shuffle(rng);
                    // A step that was added early on may have been made needless by a later one.
                    let trimmed = repaired
                        .into_iter()
                        .filter_map(|plan| if plan.flaws.is_empty() { planner.mend(&plan) } else { Some(plan) });
                    trimmed.for_each(|plan| self.keep(plan));
                }
                None if !self.is_thorough && !is_spent => {
                    self.plans.retain(|plan| plan.is_found_forwards);
                    planner.review(Plan::default()).into_iter().for_each(|plan| self.keep(plan));
                    self.is_thorough = true;
                }
                None => {
                    let is_over = self.repairs >= MAX_REPAIRS || !is_unfinished && self.is_thorough;
                    let is_stuck = match is_over {
                        true => !is_held_up || !is_patient,
                        false => self.repairs >= REPAIRED_FIRST && !self.has_looked_forwards,
                    };
                    let found = match is_stuck && !has_just_found {
                        true => planner.aside(|planner| planner.look_forwards(&self.barred, !is_held_up)),
                        false => Err(None),
                    };
                    self.has_looked_forwards |= is_stuck && found.is_err();
                    match found {
                        Ok(plan) => {
                            // What was left of the others would only keep this one waiting.
                            self.plans.retain(|plan| plan.flaws.is_empty());
                            self.is_thorough &= !is_unfinished;
                            self.keep(plan);
                            (has_just_found, self.is_in_doubt) = (true, true);
                        }
                        Err(_) if !is_over => return Ok(PlanProgress::Unfinished),
                        Err(_) if is_held_up => return Ok(PlanProgress::HeldUp),
                        Err(limit) => return Ok(PlanProgress::Hopeless(limit)),
                    }
                }
            }
        }
    }

    /// Among equals the newest is worked on first, which finishes one plan before starting on the next.
    fn keep(&mut self, mut plan: Plan) {
        self.kept += 1;
        plan.number = self.kept;
        self.plans.insert(self.plans.partition_point(|other| other.cost >= plan.cost), Arc::new(plan));
        if self.plans.len() > MAX_PLANS {
            self.plans.remove(0);
        }
    }

    pub fn bytes(&self) -> usize {
        self.plans.iter().map(|plan| size_of::<Plan>() + plan.links.len() * size_of::<Link>()).sum()
    }
}

/// Two that were found apart are kept apart, however alike they have become.
fn is_same(a: &Plan, b: &Plan) -> bool {
    a.links == b.links && a.before == b.before && (a.number == b.number || a.steps.is_empty())
}

impl Planner<'_> {
    /// A first step of their own that passes its tests, or `Some(None)` if there is only someone else's to wait for.
    fn next_step(&self, plan: &Plan) -> Option<Option<(ActionId, Binding)>> {
        let own = plan.first_steps().filter(|step| step.reliance.is_none()).find_map(|step| self.due(step));
        (own.is_some() || plan.awaited().next().is_some()).then_some(own)
    }

    /// What they would do now to take a step, if that passes its tests.
    pub(super) fn due(&self, step: &PlanStep) -> Option<(ActionId, Binding)> {
        let (action, mut binding) = (self.definition.action(step.action), step.binding.clone());
        self.count(action.cost as usize);
        // A plan names where a walk ends, and the walker takes one way at a time.
        if let Some(role) = self.walk_role(step.action) {
            binding[role] = self.definition.things().towards(self.truth().place_of(self.beliefs.who), binding[role]);
        }
        let passes = self.truth().out_of_reach(action, &binding).is_none()
            && draw_picks(self, step.action, &mut binding, u8::MAX)
            && all_hold(&action.when, &self.beliefs, &binding);
        passes.then_some((step.action, binding))
    }
}
