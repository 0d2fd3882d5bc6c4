//! Verifying a condition on a number, by simulating every order of the steps that change it.

use std::collections::BTreeSet;

use super::Planner;
use super::plan::{Plan, Write};
use crate::model::{Literal, Value};
use crate::state::View;

/// The states that are simulated before it is quicker to put two steps in order.
const MAX_STATES: usize = 256;

pub(super) enum SumOutcome {
    Always,
    Never,
    /// On the order, perhaps of these two steps.
    Depends([usize; 2]),
}

impl Planner<'_> {
    /// An effect that is left to chance counts only if the plan relies on it.
    pub(super) fn is_foreseen(&self, plan: &Plan, step: usize, write: &Write) -> bool {
        plan.relies_on(step, write) || write.chance >= 1.0 && write.needs.iter().all(|need| need.holds(self))
    }

    pub(super) fn tally(&self, plan: &Plan, to: Option<usize>, literal: Literal) -> SumOutcome {
        let writes = |step: usize| {
            plan.steps[step]
                .writes
                .iter()
                .filter(move |write| write.slot == literal.slot && self.is_foreseen(plan, step, write))
        };
        let could_come_first = |&step: &usize| to.is_none_or(|to| to != step && !plan.precedes(to, step));
        let writers: Vec<usize> =
            (0..plan.steps.len()).filter(could_come_first).filter(|&step| writes(step).next().is_some()).collect();
        let all = writers.iter().fold(0_u16, |bits, step| bits | 1 << step);
        let required = to.map_or(all, |to| plan.before[to] & all);
        let after =
            |value: Value, step: usize| writes(step).fold(value, |value, write| write.applied(value, &self.truth()));
        let start = self.read(literal.slot);

        // Sums that all go one way come to the same in any order, even at the end of the range.
        let all_go = |sign: f64| {
            writers.iter().flat_map(|&step| writes(step)).all(|write| write.is_sum && write.value * sign >= 0.0)
        };
        let unordered = |&[a, b]: &[usize; 2]| a != b && !plan.precedes(a, b) && !plan.precedes(b, a);
        let with_consumer = to.into_iter().flat_map(|to| writers.iter().map(move |&step| [step, to]));
        let among_writers = writers.iter().flat_map(|&a| writers.iter().map(move |&b| [a, b]));
        let pair = with_consumer.chain(among_writers).find(unordered);
        let Some(pair) = pair.filter(|_| required != all || !all_go(1.0) && !all_go(-1.0)) else {
            let mut ordered = writers.clone();
            ordered.sort_by_cached_key(|&step| plan.before[step].count_ones());
            return if literal.accepts(ordered.into_iter().fold(start, after)) {
                SumOutcome::Always
            } else {
                SumOutcome::Never
            };
        };

        let (mut pending, mut seen) = (vec![(0_u16, start)], BTreeSet::new());
        let (mut can_hold, mut can_fail) = (false, false);
        while let Some((done, value)) = pending.pop() {
            self.count(1 + writers.len());
            if required & !done == 0 {
                *if literal.accepts(value) { &mut can_hold } else { &mut can_fail } = true;
            }
            if can_hold && can_fail || seen.len() > MAX_STATES {
                return SumOutcome::Depends(pair);
            }
            for &step in writers.iter().filter(|&&step| done & 1 << step == 0 && plan.before[step] & all & !done == 0) {
                let next = (done | 1 << step, after(value, step));
                if seen.insert((next.0, next.1.to_bits())) {
                    pending.push(next);
                }
            }
        }
        if can_hold { SumOutcome::Always } else { SumOutcome::Never }
    }
}
