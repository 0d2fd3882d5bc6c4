//! A shortcut for the usual action, whose effects only move its holders' propositions by fixed amounts.
//!
//! Many actions share each such nudge, so one table of every nudge on every holder bounds all their scores. Only the few
//! that could be the best are then cast in full.

use super::judge::similarity;
use super::{ForcesView, distance, perceived};
use crate::model::{CharacterId, ForcesModel, Ideal, Nudge};

/// Holders are scored this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 4;
type Lanes = [f64; LANES];

/// One cell of some holders' positions.
#[derive(Clone, Copy, Default)]
struct Cells {
    low: Lanes,
    high: Lanes,
    position: Lanes,
    desired: Lanes,
}

/// What each of the model's nudges would score on the actor, and on each of the others.
pub(super) struct NudgeTable {
    own: Vec<f64>,
    /// By group of holders, and then by nudge. The last group is filled up with its last holder.
    others: Vec<Lanes>,
    nudges: usize,
}

const NO_IDEAL: Ideal = Ideal { low: 0.0, high: 1.0 };

impl NudgeTable {
    pub fn new(world: &ForcesView, actor: CharacterId, row: usize, others: &[CharacterId]) -> NudgeTable {
        let model = &world.definition().forces;
        let own = model.nudges.iter().map(|nudge| {
            let before = perceived(world, actor, nudge.proposition);
            let terms = model.ideals(actor, nudge.proposition).map(|(_, ideal)| {
                let position = distance(ideal, before);
                let movement = distance(ideal, nudge.applied(before)) - position;
                if model.greedy { -movement } else { similarity(-position, movement) }
            });
            terms.sum()
        });
        let mut table = NudgeTable { own: own.collect(), others: Vec::new(), nudges: model.nudges.len() };
        if !model.greedy {
            table.others.reserve(table.nudges * others.len().div_ceil(LANES));
            let mut cells = vec![Cells::default(); model.cells()];
            let mut values = vec![Lanes::default(); model.propositions.len()];
            for group in others.chunks(LANES) {
                read(world, row, group, &mut cells, &mut values);
                table
                    .others
                    .extend(model.nudges.iter().map(|&nudge| scores(model, nudge, &cells, values[nudge.proposition])));
            }
        }
        table
    }

    /// The sum over cells that some roles' nudges could reach at the most, if anyone could hold any role but the first.
    pub fn most(&self, roles: &[Vec<usize>]) -> f64 {
        let mut sum: f64 = roles[0].iter().map(|&nudge| self.own[nudge]).sum();
        for nudges in roles[1..].iter().filter(|nudges| !nudges.is_empty() && !self.others.is_empty()) {
            let mut best = [f64::NEG_INFINITY; LANES];
            for group in self.others.chunks_exact(self.nudges) {
                let shares = nudges
                    .iter()
                    .fold(Lanes::default(), |sum, &nudge| std::array::from_fn(|lane| sum[lane] + group[nudge][lane]));
                best = std::array::from_fn(|lane| larger(best[lane], shares[lane]));
            }
            sum += best.into_iter().fold(f64::NEG_INFINITY, larger);
        }
        sum
    }
}

/// Unlike `f64::max`, it has no care for NaN, and so is one instruction.
#[inline]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

fn read(world: &ForcesView, row: usize, group: &[CharacterId], cells: &mut [Cells], values: &mut [Lanes]) {
    let model = &world.definition().forces;
    for lane in 0..LANES {
        let who = group[lane.min(group.len() - 1)];
        let force = world.own.force(row, who);
        let ideals = model.mind(who).map(|mind| &mind.ideals);
        for (proposition, value) in values.iter_mut().enumerate() {
            value[lane] = perceived(world, who, proposition);
            for cell in proposition * model.themes.len()..(proposition + 1) * model.themes.len() {
                let (ideal, own) = (ideals.and_then(|ideals| ideals[cell]), &mut cells[cell]);
                Ideal { low: own.low[lane], high: own.high[lane] } = ideal.unwrap_or(NO_IDEAL);
                (own.position[lane], own.desired[lane]) = (distance(ideal, value[lane]), force(cell));
            }
        }
    }
}

#[inline]
fn scores(model: &ForcesModel, nudge: Nudge, cells: &[Cells], before: Lanes) -> Lanes {
    let after = before.map(|value| nudge.applied(value));
    let mut sums = Lanes::default();
    for cell in &cells[nudge.proposition * model.themes.len()..][..model.themes.len()] {
        for lane in 0..LANES {
            let position = larger(larger(cell.low[lane] - after[lane], after[lane] - cell.high[lane]), 0.0);
            sums[lane] += similarity(cell.desired[lane], position - cell.position[lane]);
        }
    }
    sums
}
