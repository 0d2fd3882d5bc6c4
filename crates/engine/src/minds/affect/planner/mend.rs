//! Bringing a plan up to date when the world has changed under it.

use std::sync::Arc;

use super::Planner;
use super::plan::{Condition, Link, Plan};
use super::review::is_backed;
use super::tally::SumOutcome;

impl Planner<'_> {
    /// `None` if it is past mending.
    pub(super) fn mend(&self, plan: &Plan) -> Option<Plan> {
        if plan.is_found_forwards {
            return self.retrace(plan);
        }
        let mut plan = plan.clone();
        for index in (0..plan.steps.len()).rev() {
            match self.settle((*plan.steps[index]).clone()) {
                Some(step) => plan.steps[index] = Arc::new(step),
                None => plan.remove(index),
            }
        }
        // A link that has lost its support leaves an open condition, which is repaired like any other.
        let is_sound = |link: &Link| match (link.from, link.condition) {
            (None, Condition::State(literal)) => literal.holds(self),
            _ => is_backed(&plan, link),
        };
        plan.links = plan.links.iter().copied().filter(is_sound).collect();
        loop {
            self.count((1 + plan.links.len()) * (1 + plan.steps.len()));
            let needed = self.conditions(&plan);
            plan.links.retain(|link| needed.contains(&(link.to, link.condition)));
            let idle = (0..plan.steps.len()).find(|&step| plan.links.iter().all(|link| link.from != Some(step)));
            if let Some(step) = idle {
                plan.remove(step);
            } else if let Some(shorter) = (0..plan.links.len()).find_map(|link| self.without_supporter(&plan, link)) {
                plan = shorter;
            } else {
                return self.review(plan);
            }
        }
    }

    /// The plan with a link taken from its step, if what that step was to bring about has come about anyway.
    fn without_supporter(&self, plan: &Plan, index: usize) -> Option<Plan> {
        let link = plan.links[index];
        let (Some(from), Condition::State(literal)) = (link.from, link.condition) else { return None };
        if self.is_counted(literal.slot) {
            let mut shorter = plan.clone();
            shorter.remove(from);
            let is_sole_use = plan.links.iter().filter(|other| other.from == link.from).count() == 1;
            let to = link.to.map(|to| to - usize::from(to > from));
            return (is_sole_use && matches!(self.tally(&shorter, to, literal), SumOutcome::Always)).then_some(shorter);
        }
        let extended = Link { from: None, outcome: None, ..link };
        (literal.holds(self) && self.threats(plan, extended).is_empty()).then(|| {
            let mut shorter = plan.clone();
            shorter.links[index] = extended;
            shorter
        })
    }
}
