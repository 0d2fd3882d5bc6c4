//! A shortcut for the usual action, whose effects only move its holders' propositions by fixed amounts.
//!
//! Many actions share each such nudge, so one table of every nudge on every holder bounds all their scores. Only the few
//! that could be the best are then cast in full.

use wide::f64x4;

use super::judge::similarity;
use super::{ForcesView, distance, perceived};
use crate::model::{CharacterId, EPSILON, ForcesModel, Ideal, Nudge};

/// Holders are scored this many at a time, with vector instructions.
const LANES: usize = 4;
type Lanes = f64x4;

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
            let mut best = Lanes::splat(f64::NEG_INFINITY);
            for group in self.others.chunks_exact(self.nudges) {
                best = best.fast_max(nudges.iter().fold(Lanes::ZERO, |sum, &nudge| sum + group[nudge]));
            }
            let [a, b, c, d] = best.to_array();
            sum += a.max(b).max(c.max(d));
        }
        sum
    }
}

fn read(world: &ForcesView, row: usize, group: &[CharacterId], cells: &mut [Cells], values: &mut [Lanes]) {
    let model = &world.definition().forces;
    for lane in 0..LANES {
        let who = group[lane.min(group.len() - 1)];
        let force = world.own.force(row, who);
        let ideals = model.mind(who).map(|mind| &mind.ideals);
        for (proposition, value) in values.iter_mut().enumerate() {
            let before = perceived(world, who, proposition);
            value.as_mut_array()[lane] = before;
            for cell in proposition * model.themes.len()..(proposition + 1) * model.themes.len() {
                let (ideal, own) = (ideals.and_then(|ideals| ideals[cell]), &mut cells[cell]);
                Ideal { low: own.low.as_mut_array()[lane], high: own.high.as_mut_array()[lane] } =
                    ideal.unwrap_or(NO_IDEAL);
                own.position.as_mut_array()[lane] = distance(ideal, before);
                own.desired.as_mut_array()[lane] = force(cell);
            }
        }
    }
}

#[inline]
fn scores(model: &ForcesModel, nudge: Nudge, cells: &[Cells], before: Lanes) -> Lanes {
    let after = (before + nudge.amount).fast_max(Lanes::ZERO).fast_min(Lanes::ONE);
    let mut sums = Lanes::ZERO;
    for cell in &cells[nudge.proposition * model.themes.len()..][..model.themes.len()] {
        let position = (cell.low - after).fast_max(after - cell.high).fast_max(Lanes::ZERO);
        sums += similarities(cell.desired, position - cell.position);
    }
    sums
}

/// `similarity`, in each lane.
#[inline]
fn similarities(desired: Lanes, actual: Lanes) -> Lanes {
    let size = |value: Lanes| value.abs() & value.abs().simd_ge(EPSILON);
    let (wanted, moved) = (size(desired), size(actual));
    let along = moved.simd_gt(wanted + EPSILON).bitselect(wanted - moved, moved);
    ((wanted * moved).simd_gt(0.0) & (desired * actual).simd_lt(0.0)).bitselect(-(wanted + moved), along)
}

#[test]
fn a_lane_scores_as_one_cell_does() {
    let values = [-0.7, -0.2, -EPSILON, -EPSILON / 2.0, 0.0, EPSILON / 2.0, EPSILON, 0.2, 0.2 + EPSILON / 2.0, 0.7];
    for (desired, actual) in values.into_iter().flat_map(|desired| values.map(|actual| (desired, actual))) {
        assert_eq!(similarities(desired.into(), actual.into()).to_array(), [similarity(desired, actual); LANES]);
    }
}
