//! What is kept of a run as it goes, and what can be worked out from the `forces` minds' curves.

use unscripted_reports::lab::statistics::{correlation, deviation, mean};

use crate::minds;
use crate::minds::forces;
use crate::model::CharacterId;
use crate::sim::Simulation;

/// Conflicts this close count as the same in a cycle.
const SAME: f64 = 1e-6;

/// Each `forces` mind's conflict after every step.
pub(super) struct Conflicts {
    pub who: Vec<CharacterId>,
    pub curves: Vec<Vec<f64>>,
    /// Each pair's summed hostility, if that is wanted.
    pairs: Vec<([usize; 2], f64)>,
}

impl Conflicts {
    pub fn new(world: &Simulation, wants_pairs: bool) -> Conflicts {
        let definition = world.definition();
        let who: Vec<CharacterId> = definition.cast().filter(|&who| definition.forces.mind(who).is_some()).collect();
        let pairs = (0..if wants_pairs { who.len() } else { 0 }).flat_map(|b| (0..b).map(move |a| ([a, b], 0.0)));
        Conflicts { pairs: pairs.collect(), curves: vec![Vec::new(); who.len()], who }
    }

    /// `is_late` is whether the step is in the run's second half.
    pub fn note(&mut self, world: &Simulation, is_late: bool) {
        self.who.iter().zip(&mut self.curves).for_each(|(&who, curve)| curve.push(forces::conflict(world, who)));
        for (pair, sum) in self.pairs.iter_mut().filter(|_| is_late) {
            let [a, b] = pair.map(|at| self.who[at]);
            *sum += minds::hostility(world, a, b) + minds::hostility(world, b, a);
        }
    }

    fn late(&self, at: usize) -> &[f64] {
        &self.curves[at][self.curves[at].len() / 2..]
    }

    fn over_cast(&self, of: fn(&[f64]) -> Option<f64>) -> Option<f64> {
        mean(&(0..self.who.len()).map(|at| of(self.late(at))).collect::<Option<Vec<_>>>()?)
    }

    pub fn level(&self) -> Option<f64> {
        self.over_cast(mean)
    }

    pub fn swing(&self) -> Option<f64> {
        self.over_cast(deviation)
    }

    /// The cast's mean at each step.
    pub fn mean(&self) -> Vec<f64> {
        let steps = 0..self.curves.first().map_or(0, Vec::len);
        steps.map(|step| self.curves.iter().map(|curve| curve[step]).sum::<f64>() / self.curves.len() as f64).collect()
    }

    /// The biggest rivals for a `sign` of 1, and the closest friends for -1.
    pub fn pair(&self, sign: f64) -> Option<[usize; 2]> {
        self.pairs.iter().max_by(|a, b| (sign * a.1).total_cmp(&(sign * b.1))).map(|&(pair, _)| pair)
    }

    /// Of that pair's step-to-step changes.
    pub fn mirroring(&self, sign: f64) -> Option<f64> {
        let [a, b] = self.pair(sign)?.map(|at| self.late(at).windows(2).map(|two| two[1] - two[0]).collect::<Vec<_>>());
        correlation(&a, &b)
    }

    /// The shortest period at which every curve repeats all through the last quarter of the run. Standing still is 1.
    pub fn period(&self) -> Option<usize> {
        let steps = self.curves.first()?.len();
        let repeats = |period: usize| {
            let same = |step: usize| self.curves.iter().all(|curve| (curve[step] - curve[step - period]).abs() <= SAME);
            (steps - steps / 4..steps).rev().all(same)
        };
        (1..=steps / 4).find(|&period| repeats(period))
    }
}
