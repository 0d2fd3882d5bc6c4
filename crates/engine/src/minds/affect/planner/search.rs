//! The plans that one intention keeps, and a turn's work on them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::plan::Link;
use super::{Learned, Plan, PlanStep, Planner};
use crate::expr::{View, all_hold};
use crate::ids::{ActionId, Value};
use crate::limits::{MAX_PLANS, MAX_REPAIRS};
use crate::minds::affect::{Believed, Goal, Profile};
use crate::scenario::{Kind, Slot};
use crate::world::{Binding, Budget, Refusal};

/// A plan that is less likely than this is dropped, by a mind that copes.
const UNLIKELY: f64 = 0.1;
/// How many of the best plans are mended when the world changes. The rest are forgotten.
const MENDED: usize = 16;

#[derive(Clone, Debug, Default)]
pub(crate) struct Search {
    /// The cheapest last.
    plans: Vec<Arc<Plan>>,
    /// The finished plan that is being followed.
    followed: Option<Arc<Plan>>,
    /// The beliefs that the plans rest on.
    seen: BTreeMap<Slot, Value>,
    is_in_doubt: bool,
    /// Whether `plans` has grown from the empty plan under today's beliefs, so that when it runs out there is no other.
    is_thorough: bool,
    /// Since there was last a plan to follow.
    repairs: u32,
    barred: Vec<ActionId>,
    /// A plan that has just been dropped as too unlikely.
    pub dropped: Option<Arc<Plan>>,
}

pub(crate) enum Progress {
    /// A finished plan, with the step to take now unless it is someone else's move.
    Ready(Arc<Plan>, Option<(ActionId, Binding)>),
    /// The turn's effort is spent.
    Unfinished,
    /// There are finished plans, but each waits on a condition that can only be tested.
    HeldUp,
    Hopeless,
}

impl Search {
    pub fn best(&self) -> Option<&Plan> {
        self.followed.as_deref().or(self.plans.last().map(|plan| &**plan))
    }

    /// The best plan, mended to suit today's beliefs.
    pub fn best_now(&self, beliefs: Believed, profile: &Profile, learned: &Learned, goal: &Goal) -> Option<Plan> {
        let budget = Budget::new(beliefs.world.steps());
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

    pub fn advance(&mut self, planner: &Planner, effort: &mut u32, rng: &mut ChaCha8Rng) -> Result<Progress, Refusal> {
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
        let progress = self.work(planner, effort, rng)?;
        if let Progress::Ready(plan, _) = &progress {
            (self.followed, self.repairs) = (Some(plan.clone()), 0);
            // A world keeps only what mending would.
            let spare = self.plans.len().saturating_sub(MENDED);
            self.is_thorough &= spare == 0;
            self.plans.drain(..spare);
        }
        self.seen.append(&mut planner.seen.borrow_mut());
        planner.charge()?;
        Ok(progress)
    }

    fn work(&mut self, planner: &Planner, effort: &mut u32, rng: &mut ChaCha8Rng) -> Result<Progress, Refusal> {
        let is_unlikely = |plan: &Plan| planner.definition.affect.copes && plan.probability < UNLIKELY;
        loop {
            let is_spent = *effort == 0 || self.repairs >= MAX_REPAIRS;
            let (mut next, mut is_unfinished) = (None, false);
            let mut held_up: Vec<&PlanStep> = Vec::new();
            for (index, plan) in self.plans.iter().enumerate().rev() {
                planner.count(1 + held_up.len() * plan.steps.len());
                // A longer way round to a step that has to wait is no way forward.
                if plan.steps.iter().any(|step| held_up.iter().any(|held| held.is(step.action, &step.binding))) {
                    continue;
                }
                if is_unlikely(plan) || !plan.flaws.is_empty() && !is_spent {
                    next = Some(index);
                    break;
                }
                match plan.flaws.is_empty().then(|| planner.next_step(plan)) {
                    Some(Some(step)) => return Ok(Progress::Ready(plan.clone(), step)),
                    Some(None) => held_up.extend(plan.first_steps()),
                    None => is_unfinished = true,
                }
            }
            let is_held_up = !held_up.is_empty();
            match next.map(|index| self.plans.remove(index)) {
                Some(plan) if is_unlikely(&plan) => self.dropped = Some(plan),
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
                    self.plans.clear();
                    self.plans.extend(planner.review(Plan::default()).map(Arc::new));
                    self.is_thorough = true;
                }
                None => {
                    return Ok(match self.repairs < MAX_REPAIRS && (is_unfinished || !self.is_thorough) {
                        true => Progress::Unfinished,
                        false if is_held_up => Progress::HeldUp,
                        false => Progress::Hopeless,
                    });
                }
            }
        }
    }

    /// Among equals the newest is worked on first, which finishes one plan before starting on the next.
    fn keep(&mut self, plan: Plan) {
        self.plans.insert(self.plans.partition_point(|other| other.cost >= plan.cost), Arc::new(plan));
        if self.plans.len() > MAX_PLANS {
            self.plans.remove(0);
        }
    }

    pub fn bytes(&self) -> usize {
        self.plans.iter().map(|plan| size_of::<Plan>() + plan.links.len() * size_of::<Link>()).sum()
    }
}

fn is_same(a: &Plan, b: &Plan) -> bool {
    a.links == b.links && a.before == b.before && a.steps.iter().zip(&b.steps).all(|(a, b)| Arc::ptr_eq(a, b))
}

impl Planner<'_> {
    /// A first step of their own that passes its tests, or `Some(None)` if there is only someone else's to wait for.
    fn next_step(&self, plan: &Plan) -> Option<Option<(ActionId, Binding)>> {
        let own = plan.first_steps().filter(|step| step.reliance.is_none()).find_map(|step| {
            let (action, mut binding) = (self.definition.action(step.action), step.binding.clone());
            self.count(action.cost as usize);
            // A plan names where a walk ends, and the walker takes one way at a time.
            for role in (step.people..step.roles).filter(|&role| action.kind(role) == Kind::Way) {
                binding[role] = self.definition.atlas().towards(self.world().place_of(self.beliefs.who), binding[role]);
            }
            let passes = self.world().out_of_reach(action, &binding).is_none()
                && self.world().draw_picks(step.action, &mut binding, u8::MAX)
                && all_hold(&action.when, &self.beliefs, &binding);
            passes.then_some((step.action, binding))
        });
        (own.is_some() || plan.awaited().next().is_some()).then_some(own)
    }
}
