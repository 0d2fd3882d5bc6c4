//! A continuous partial-order planner, with uncertain effects.
//!
//! A [`Plan`] holds only its commitments: steps, bindings, causal links and orderings. Its flaws are worked out from
//! those by `review`, so repairing a plan is adding a commitment, and mending one is taking some away.
//!
//! A plan with no flaw is rehearsed before it is followed, and when repair gets nowhere a plan is looked for `forwards`. A
//! goal that turns on what people believe gets a `scheme` instead.

mod forwards;
mod imagine;
mod learned;
mod mend;
mod needs;
mod plan;
mod rehearse;
mod repair;
mod review;
mod scheme;
mod search;
mod steps;
mod tally;

pub(crate) use learned::{Learned, Odds};
pub(crate) use needs::Need;
pub(crate) use plan::{Condition, Flaw, Plan, PlanStep, Write};
pub(crate) use scheme::Supposing;
pub(crate) use search::{PlanProgress, PlanSearch};
pub(crate) use steps::foresee;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use unscripted_reports::Refusal;

use crate::model::{CharacterId, Definition, Goal, Profile, Slot, Value};
use crate::state::{Believed, Budget, Truth, View};

/// A plan that is less likely than this is dropped, by a mind that copes.
const UNLIKELY: f64 = 0.1;
/// The work of rehearsing and looking forwards that is not charged, in each turn. A plot director decides on what it has
/// foreseen when its budget runs out, so a charge for a thought that changes nothing would still change the story.
const SPARE_WORK: u64 = 100_000;

/// One character planning for one goal. It reads their beliefs, and notes which.
pub(crate) struct Planner<'p> {
    beliefs: Believed<'p>,
    definition: &'p Definition,
    profile: &'p Profile,
    learned: &'p Learned,
    goal: &'p Goal,
    budget: &'p Budget,
    /// Work that has not been charged to the budget yet.
    work: Cell<u64>,
    /// What is left of `SPARE_WORK`.
    spare: Cell<u64>,
    seen: RefCell<BTreeMap<Slot, Value>>,
}

impl<'p> Planner<'p> {
    pub fn new(
        beliefs: Believed<'p>,
        profile: &'p Profile,
        learned: &'p Learned,
        goal: &'p Goal,
        budget: &'p Budget,
    ) -> Self {
        let definition = beliefs.truth.definition();
        Planner {
            beliefs,
            definition,
            profile,
            learned,
            goal,
            budget,
            work: Cell::new(0),
            spare: Cell::new(SPARE_WORK),
            seen: RefCell::default(),
        }
    }

    /// A thought that is had afresh each time, so that the beliefs which it reads need not be noted.
    fn aside<T>(&self, thought: impl FnOnce(&Planner) -> T) -> T {
        let aside = Planner::new(self.beliefs, self.profile, self.learned, self.goal, self.budget);
        let result = thought(&aside);
        let spared = aside.work.get().min(self.spare.get());
        self.spare.set(self.spare.get() - spared);
        self.count((aside.work.get() - spared) as usize);
        result
    }

    fn is_unlikely(&self, probability: f64) -> bool {
        probability == 0.0 || self.definition.affect.copes && probability < UNLIKELY
    }

    fn count(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    fn charge(&self) -> Result<(), Refusal> {
        self.budget.spend(self.work.take(), &self.definition.names.goals[self.goal.id.index()])
    }
}

impl View for Planner<'_> {
    fn truth(&self) -> Truth<'_> {
        self.beliefs.truth
    }

    fn read(&self, slot: Slot) -> Value {
        let value = self.beliefs.read(slot);
        self.seen.borrow_mut().insert(slot, value);
        value
    }

    fn knower(&self) -> Option<CharacterId> {
        self.beliefs.knower()
    }
}
