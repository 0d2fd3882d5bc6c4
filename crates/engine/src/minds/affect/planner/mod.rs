//! A continuous partial-order planner, with uncertain effects.
//!
//! A [`Plan`] holds only its commitments: steps, bindings, causal links and orderings. Its flaws are worked out from
//! those by `review`, so repairing a plan is adding a commitment, and mending one is taking some away.

mod learned;
mod literal;
mod mend;
mod operator;
mod plan;
mod repair;
mod review;
mod search;
mod steps;
mod tally;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub(crate) use learned::{Learned, Odds};
pub(crate) use literal::Literal;
pub(crate) use operator::{Operator, Reading, StateField};
pub(crate) use plan::{Condition, Flaw, Plan, PlanStep, Write};
pub(crate) use search::{Progress, Search};
pub(crate) use steps::foresee;

use super::{Believed, Goal, Profile};
use crate::expr::View;
use crate::ids::Value;
use crate::scenario::{Definition, Slot};
use crate::world::{Budget, Refusal, World};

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
        let definition = beliefs.world.definition();
        Planner { beliefs, definition, profile, learned, goal, budget, work: Cell::new(0), seen: RefCell::default() }
    }

    fn count(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    fn charge(&self) -> Result<(), Refusal> {
        self.budget.spend(self.work.take(), &self.definition.names.goals[self.goal.id.index()])
    }
}

impl View for Planner<'_> {
    fn world(&self) -> &World {
        self.beliefs.world
    }

    fn read(&self, slot: Slot) -> Value {
        let value = self.beliefs.read(slot);
        self.seen.borrow_mut().insert(slot, value);
        value
    }
}
