//! Running through a whole plan in the mind: to see that it works, and to find what its steps owe to each other.

use std::sync::Arc;

use super::Planner;
use super::imagine::{ImaginedStep, Imagining, Trace};
use super::plan::{Condition, Link, Plan, PlanStep, Write};
use crate::minds::affect::coping::UNDENIABLE;

/// What a plan is worth if someone else has to walk for it. Going to them is surer than waiting for them to come.
pub(super) const AWAITED_WALK: f64 = 0.5;

impl Planner<'_> {
    /// A trace for each move and then one for the goal, unless a move cannot be made or the goal is not met.
    fn traces(&self, moves: &[ImaginedStep]) -> Option<Vec<Trace>> {
        let (mut imagining, mut traces) = (Imagining::new(self), Vec::new());
        for (at, next) in moves.iter().enumerate() {
            if next.step.is_reply() && !self.asks_for(&moves[at.checked_sub(1)?].step, &next.step) {
                return None;
            }
            imagining.make(next).then(|| traces.push(std::mem::take(&mut imagining.trace)))?;
        }
        imagining.meets_goal().then(|| traces.push(imagining.trace))?;
        self.count(traces.len() * traces.iter().map(|trace| trace.reads.len()).sum::<usize>());
        Some(traces)
    }

    /// A plan with no flaw, with any orderings that it takes to work in every order. `None` if it does not work.
    pub(super) fn confirm(&self, plan: &Plan) -> Option<Plan> {
        let mut plan = plan.clone();
        if plan.is_found_forwards {
            return Some(plan);
        }
        // As they would be done: a reply at once, one's own steps before waiting for another's, and a question last.
        let is_question =
            |step| plan.links.iter().any(|link| link.from == Some(step) && link.condition == Condition::Asked);
        let mut order: Vec<usize> = Vec::new();
        let mut done = 0;
        while let Some(next) = (0..plan.steps.len())
            .filter(|&step| done & 1 << step == 0 && plan.before[step] & !done == 0)
            .min_by_key(|&step| (!plan.steps[step].is_reply(), is_question(step), plan.steps[step].reliance.is_some()))
        {
            order.push(next);
            done |= 1 << next;
        }
        let relied = |step: usize| ImaginedStep::of(plan.steps[step].clone(), |write| plan.relies_on(step, write));
        let traces = self.traces(&order.iter().map(|&step| relied(step)).collect::<Vec<_>>())?;
        keep_apart(&mut plan, &order, &traces);
        Some(plan)
    }

    /// The plan that a sequence of moves amounts to, with only the orderings that matter.
    pub(super) fn loosen(&self, moves: &[ImaginedStep]) -> Option<Plan> {
        let traces = self.traces(moves)?;
        let steps = moves.iter().map(|each| each.step.clone()).collect();
        let mut plan = Plan { steps, before: vec![0; moves.len()], is_found_forwards: true, ..Plan::default() };
        for (at, trace) in traces.iter().enumerate() {
            let to = (at < moves.len()).then_some(at);
            for (literal, reads) in &trace.needs {
                let mut sources = Vec::new();
                for &slot in &trace.reads[reads.clone()] {
                    // A number owes something to each sum since it was last set.
                    let earlier = (0..at).flat_map(|from| traces[from].writes.iter().map(move |write| (from, write)));
                    for (from, write) in earlier.rev().filter(|(_, write)| write.slot == slot) {
                        sources.push((Some(from), Some(write.outcome)));
                        if !write.is_sum {
                            break;
                        }
                    }
                }
                sources.extend(sources.is_empty().then_some((None, None)));
                for (from, outcome) in sources {
                    let link = Link { from, outcome, to, condition: Condition::State(*literal) };
                    if !plan.links.contains(&link) {
                        plan.link(link);
                    }
                }
            }
            if moves.get(at).is_some_and(|each| each.step.is_reply()) {
                plan.link(Link { from: Some(at - 1), outcome: None, to, condition: Condition::Asked });
            }
        }
        keep_apart(&mut plan, &(0..moves.len()).collect::<Vec<_>>(), &traces);
        let worth = traces.iter().filter(|trace| trace.has_walked).fold(1.0, |worth, _| worth * AWAITED_WALK);
        plan.probability = plan.gambles().fold(1.0, |product, (_, _, chance)| product * chance);
        plan.cost = (1 + moves.len()) as f64 / (plan.probability * worth);
        (plan.probability > 0.0).then_some(plan)
    }

    /// Mends a plan that was found forwards, by running through it again without each step in turn.
    pub(super) fn retrace(&self, plan: &Plan) -> Option<Plan> {
        let settled = plan.steps.iter().enumerate().filter_map(|(index, step)| {
            let is_lucky = |write: &Write| write.chance >= UNDENIABLE || plan.relies_on(index, write);
            Some(ImaginedStep::of(Arc::new(self.settle((**step).clone())?), is_lucky))
        });
        let mut moves: Vec<ImaginedStep> = settled.collect();
        let mut best = self.loosen(&moves);
        for index in (0..moves.len()).rev() {
            let left_out = moves.remove(index);
            match self.loosen(&moves).filter(|shorter| best.as_ref().is_none_or(|best| shorter.cost < best.cost)) {
                Some(shorter) => best = Some(shorter),
                None => moves.insert(index, left_out),
            }
        }
        best
    }

    pub(super) fn asks_for(&self, question: &PlanStep, reply: &PlanStep) -> bool {
        question.reliance.is_none()
            && self.definition.action(question.action).expects.contains(&reply.action)
            && question.binding[1] == reply.binding[0]
    }
}

impl ImaginedStep {
    fn of(step: Arc<PlanStep>, is_lucky: impl Fn(&Write) -> bool) -> ImaginedStep {
        ImaginedStep {
            lucky: step.writes.iter().filter(|write| is_lucky(write)).map(|write| write.outcome).collect(),
            step,
        }
    }
}

/// Fixes the order in which steps were rehearsed, wherever another could come out differently.
fn keep_apart(plan: &mut Plan, order: &[usize], traces: &[Trace]) {
    for later in 0..order.len() {
        for earlier in (0..later).filter(|&earlier| traces[earlier].clashes_with(&traces[later])) {
            plan.order(order[earlier], order[later]);
        }
        // Nothing can come between a question and its reply.
        if later > 0 && plan.steps[order[later]].is_reply() {
            for earlier in 0..later - 1 {
                if plan.precedes(order[earlier], order[later]) {
                    plan.order(order[earlier], order[later - 1]);
                }
            }
        }
    }
}
