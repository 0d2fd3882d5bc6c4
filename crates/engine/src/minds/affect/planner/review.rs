//! Finding a plan's flaws, and what it is worth.

use super::Planner;
use super::plan::{Condition, Flaw, Link, Plan};
use super::tally::SumOutcome;

impl Planner<'_> {
    /// Each condition that a plan has to bring about, with the step that needs it.
    pub(super) fn conditions(&self, plan: &Plan) -> Vec<(Option<usize>, Condition)> {
        let mut conditions: Vec<_> =
            self.goal.literals.iter().map(|&literal| (None, Condition::State(literal))).collect();
        for (index, step) in plan.steps.iter().enumerate() {
            let relied = step.writes.iter().filter(|write| plan.relies_on(index, write)).flat_map(|write| &write.needs);
            for condition in step.needs.iter().copied().chain(relied.map(|&need| Condition::State(need))) {
                if !conditions.contains(&(Some(index), condition)) {
                    conditions.push((Some(index), condition));
                }
            }
        }
        conditions
    }

    /// `None` if nothing could repair it.
    pub(super) fn review(&self, mut plan: Plan) -> Option<Plan> {
        let conditions = self.conditions(&plan);
        self.count((1 + conditions.len() + plan.links.len()) * (1 + plan.steps.len()));
        plan.flaws.clear();
        for (step, role) in plan.steps.iter().enumerate().filter_map(|(index, step)| Some((index, step.unbound()?))) {
            plan.flaws.push(Flaw::Unbound { step, role });
        }
        if !plan.links.iter().all(|link| is_backed(&plan, link)) {
            return None;
        }
        for (to, condition) in conditions {
            let is_linked = plan.links.iter().any(|link| (link.to, link.condition) == (to, condition));
            match condition {
                Condition::State(literal) if self.is_counted(literal.slot) => match self.tally(&plan, to, literal) {
                    SumOutcome::Always => {}
                    SumOutcome::Depends(steps) => plan.flaws.push(Flaw::Race { steps, to, literal }),
                    SumOutcome::Never => plan.flaws.push(Flaw::Open { to, condition }),
                },
                _ if is_linked => {}
                // With no way to bring it about there is nothing to choose, so it need not wait for a repair.
                Condition::State(literal) if self.producers(literal).next().is_none() => {
                    literal.holds(self).then(|| plan.links.push(Link { from: None, outcome: None, to, condition }))?;
                }
                _ => plan.flaws.push(Flaw::Open { to, condition }),
            }
        }
        let threats: Vec<Flaw> = plan.links.iter().flat_map(|&link| self.threats(&plan, link)).collect();
        plan.flaws.extend(threats);
        let weight = |flaw: &Flaw| match flaw {
            Flaw::Threat { .. } | Flaw::Race { .. } => 2,
            Flaw::Open { .. } | Flaw::Unbound { .. } => 1,
        };
        plan.probability = plan.gambles().fold(1.0, |product, (_, _, chance)| product * chance);
        plan.cost = (1 + plan.steps.len() + plan.flaws.iter().map(weight).sum::<usize>()) as f64 / plan.probability;
        (plan.probability > 0.0).then_some(plan)
    }

    /// The effects that could come between the two ends of a link, and undo it.
    pub(super) fn threats(&self, plan: &Plan, link: Link) -> Vec<Flaw> {
        let literal = match link.condition {
            Condition::State(literal) if !self.is_counted(literal.slot) => literal,
            _ => return Vec::new(),
        };
        let mut threats = Vec::new();
        for (step, doing) in plan.steps.iter().enumerate() {
            let is_outside = plan.is_outside(step, &link);
            for write in doing.writes.iter().filter(|write| !is_outside && write.slot == literal.slot) {
                if !literal.accepts(write.value)
                    && !plan.denied.contains(&(step, write.outcome))
                    && plan.may_happen(write, self)
                {
                    threats.push(Flaw::Threat { step, outcome: write.outcome, link });
                }
            }
        }
        threats
    }
}

/// Whether the effect that a link relies on is still foreseen, as far as its step's roles are bound.
pub(super) fn is_backed(plan: &Plan, link: &Link) -> bool {
    let Some((from, outcome)) = link.from.zip(link.outcome) else { return true };
    plan.steps[from].unbound().is_some() || plan.steps[from].write(outcome).is_some()
}
