//! Numbers over time, thinned to what a chart can show.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Run, Told};
use crate::ids::CharacterId;
use crate::minds::forces;

/// A change in hostility below this is not worth listing.
const NOTICEABLE: f32 = 0.005;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    /// The step of the first point.
    pub from: u32,
    /// The steps that each point is the mean of.
    pub stride: u32,
    /// Whose each curve is, and its points.
    pub series: Vec<(usize, Vec<f32>)>,
}

/// What two characters have done to each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairHistory {
    /// Each one's hostility to the other.
    pub curves: Curves,
    /// The latest first.
    pub turnings: Vec<Turning>,
}

/// An action by one of a pair that changed the other's hostility.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turning {
    pub line: Told,
    pub whose: usize,
    pub change: f32,
}

impl Curves {
    fn thinned(
        steps: RangeInclusive<u32>,
        points: u32,
        owners: &[CharacterId],
        at: impl Fn(usize, usize) -> f32,
    ) -> Curves {
        let (from, end) = (*steps.start() as usize, *steps.end() as usize + 1);
        let stride = end.saturating_sub(from).div_ceil(points.max(1) as usize).max(1);
        let series = owners.iter().enumerate().map(|(row, who)| {
            let buckets = (from..end).step_by(stride).map(|first| first..end.min(first + stride));
            let means =
                buckets.map(|bucket| bucket.clone().map(|step| at(step, row)).sum::<f32>() / bucket.len() as f32);
            (who.index(), means.collect())
        });
        Curves { from: from as u32, stride: stride as u32, series: series.collect() }
    }
}

impl Run {
    fn told(&self, steps: RangeInclusive<u32>) -> RangeInclusive<u32> {
        *steps.start()..=self.frontier().min(*steps.end())
    }

    /// Each `forces` character's conflict, in at most `points` points.
    pub fn conflicts(&self, steps: RangeInclusive<u32>, points: u32) -> Curves {
        let history = &self.history;
        Curves::thinned(self.told(steps), points, &history.minds, |step, row| {
            history.conflicts[step * history.minds.len() + row]
        })
    }

    /// The curves cover `steps`. Up to `count` turnings lead up to the cursor.
    pub fn pair_history(
        &self,
        pair: [usize; 2],
        steps: RangeInclusive<u32>,
        points: u32,
        count: usize,
    ) -> Option<PairHistory> {
        let [a, b] = pair.map(CharacterId::new);
        if a == b || a.max(b).index() >= self.world.definition().characters.len() {
            return None;
        }
        let both = [self.hostility_by_step(a, b), self.hostility_by_step(b, a)];
        let turnings = (1..=self.step() as usize).rev().filter_map(|step| {
            let tick = self.history.ticks[step];
            let (event, actor) = tick.action?;
            let side = [b, a].iter().position(|&who| who == actor)?;
            let change = both[side][step] - both[side][step - 1] * (1.0 - tick.friction);
            (change.abs() >= NOTICEABLE).then(|| Turning {
                line: Told::of(self.history.event(event)),
                whose: pair[side],
                change,
            })
        });
        let turnings = turnings.take(count).collect();
        Some(PairHistory {
            curves: Curves::thinned(self.told(steps), points, &[a, b], |step, row| both[row][step]),
            turnings,
        })
    }

    fn hostility_by_step(&self, from: CharacterId, to: CharacterId) -> Vec<f32> {
        let history = &self.history;
        let row = history.minds.iter().position(|&who| who == from);
        let mut hostility = forces::hostility(self.origin(), from, to) as f32;
        let later = history.ticks.iter().enumerate().map(|(step, tick)| {
            hostility = match (tick.action, row) {
                (Some((_, actor)), Some(row)) if actor == to => history.hostilities[step * history.minds.len() + row],
                _ if step == 0 => hostility,
                _ => hostility * (1.0 - tick.friction),
            };
            hostility
        });
        later.collect()
    }
}
