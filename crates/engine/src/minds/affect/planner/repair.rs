//! Repairing one flaw, in every way that it can be.

use std::sync::Arc;

use unscripted_format::limits::MAX_PLAN_STEPS;
use unscripted_reports::Refusal;

use super::Planner;
use super::plan::{Condition, Flaw, Link, Plan, PlanStep};
use crate::minds::affect::coping::UNDENIABLE;
use crate::model::{ActionId, Literal};

impl Planner<'_> {
    /// Every flaw has to be repaired sooner or later, so it takes the one that leaves the fewest choices.
    pub(super) fn repair(&self, plan: &Plan, barred: &[ActionId]) -> Result<Vec<Plan>, Refusal> {
        // Until its roles are bound, what a step needs and threatens is not known.
        let unbound = plan.flaws.iter().find(|flaw| matches!(flaw, Flaw::Unbound { .. }));
        let mut fewest: Option<Vec<Plan>> = None;
        for &flaw in unbound.map_or(&plan.flaws[..], std::slice::from_ref) {
            let repairs = self.repairs(plan, flaw, barred);
            self.count(repairs.len() * (1 + plan.links.len()));
            self.charge()?;
            if fewest.as_ref().is_none_or(|fewest| repairs.len() < fewest.len()) && fewest.insert(repairs).len() <= 1 {
                break;
            }
        }
        let mut reviewed = Vec::new();
        for repaired in fewest.unwrap_or_default() {
            reviewed.extend(self.review(repaired));
            self.charge()?;
        }
        Ok(reviewed)
    }

    fn repairs(&self, plan: &Plan, flaw: Flaw, barred: &[ActionId]) -> Vec<Plan> {
        let ordered = |(earlier, later)| changed(plan, |plan| plan.order(earlier, later));
        match flaw {
            Flaw::Unbound { step, role } => {
                let kind = self.definition.action(plan.steps[step].action).kind(role);
                let bound = self.definition.every(kind).filter_map(|holder| {
                    let mut bound = (*plan.steps[step]).clone();
                    bound.binding[role] = holder;
                    let bound = Arc::new(self.settle(bound)?);
                    let mut plan = plan.clone();
                    plan.steps[step] = bound;
                    Some(plan)
                });
                bound.collect()
            }
            Flaw::Race { steps: [a, b], .. } => [(a, b), (b, a)].into_iter().filter_map(ordered).collect(),
            Flaw::Threat { step, outcome, link } => {
                let (demotion, promotion) = (link.from.map(|from| (step, from)), link.to.map(|to| (to, step)));
                let mut repairs: Vec<Plan> = demotion.into_iter().chain(promotion).filter_map(ordered).collect();
                let is_deniable = plan.steps[step].write(outcome).is_some_and(|write| write.chance < UNDENIABLE);
                if repairs.is_empty() && is_deniable && self.definition.affect.copes {
                    let mut plan = plan.clone();
                    plan.denied.push((step, outcome));
                    repairs.push(plan);
                }
                repairs
            }
            Flaw::Open { to, condition } => {
                let (mut repairs, new) = match condition {
                    Condition::State(literal) => {
                        let new = self.producers(literal).map(|(step, outcome)| (step, Some(outcome)));
                        (self.reuses(plan, to, literal), new.collect())
                    }
                    Condition::Asked => (Vec::new(), to.map_or_else(Vec::new, |to| self.questions(&plan.steps[to]))),
                };
                let allowed = new
                    .into_iter()
                    .filter(|(step, _)| plan.steps.len() < MAX_PLAN_STEPS && !barred.contains(&step.action));
                repairs.extend(allowed.filter_map(|(step, outcome)| {
                    changed(plan, |plan| {
                        plan.steps.push(Arc::new(step));
                        plan.before.push(0);
                        plan.link(Link { from: Some(plan.steps.len() - 1), outcome, to, condition })
                    })
                }));
                repairs
            }
        }
    }

    /// The ways to support a literal with no new step.
    fn reuses(&self, plan: &Plan, to: Option<usize>, literal: Literal) -> Vec<Plan> {
        let is_counted = self.is_counted(literal.slot);
        let mut sources = Vec::new();
        if !is_counted && literal.holds(self) {
            sources.push((None, None));
        }
        for (index, step) in plan.steps.iter().enumerate() {
            for write in step.writes.iter().filter(|write| write.slot == literal.slot) {
                // What is foreseen of a number has been counted already.
                if if is_counted { !self.is_foreseen(plan, index, write) } else { literal.accepts(write.value) } {
                    sources.push((Some(index), Some(write.outcome)));
                }
            }
        }
        let condition = Condition::State(literal);
        sources
            .into_iter()
            .filter_map(|(from, outcome)| changed(plan, |plan| plan.link(Link { from, outcome, to, condition })))
            .collect()
    }

    /// The questions that could be put, to get a reply.
    pub(super) fn questions(&self, reply: &PlanStep) -> Vec<(PlanStep, Option<usize>)> {
        self.count(self.definition.actions.len());
        let actions = self.definition.actions.iter().enumerate();
        let asking = actions.filter(|(_, action)| !action.is_reply && action.expects.contains(&reply.action));
        let steps = asking.filter_map(|(id, _)| {
            let mut question = self.blank(ActionId::new(id), None);
            question.binding[1] = reply.binding[0];
            Some((self.settle(question)?, None))
        });
        steps.collect()
    }
}

fn changed(plan: &Plan, change: impl FnOnce(&mut Plan) -> bool) -> Option<Plan> {
    let mut plan = plan.clone();
    change(&mut plan).then_some(plan)
}
