//! Numbers over time, thinned to what a chart can show.

use std::ops::RangeInclusive;

use unscripted_format::EMOTION_NAMES;
use unscripted_reports::{Curves, EmotionCurves, PairHistory, Shown, Turning};

use super::snapshot::shown_of;
use crate::minds::forces;
use crate::model::{CharacterId, EMOTIONS, RelationId, Slot};
use crate::state::View;
use crate::workbench::run::{EmotionSample, Run, told_of};

/// A change in hostility below this is not worth listing.
const NOTICEABLE: f32 = 0.005;
/// The same for an `affect` mind. It is above what an emotion usually loses in a step by fading.
const NOTICEABLE_FEELING: f32 = 0.04;

fn thinned(
    steps: RangeInclusive<u32>,
    points: u32,
    owners: impl Iterator<Item = usize>,
    at: impl Fn(usize, usize) -> f32,
) -> Curves {
    let (from, end) = (*steps.start() as usize, *steps.end() as usize + 1);
    let stride = end.saturating_sub(from).div_ceil(points.max(1) as usize).max(1);
    let series = owners.enumerate().map(|(row, who)| {
        let buckets = (from..end).step_by(stride).map(|first| first..end.min(first + stride));
        let means = buckets.map(|bucket| bucket.clone().map(|step| at(step, row)).sum::<f32>() / bucket.len() as f32);
        (who, means.collect())
    });
    Curves { steps: [*steps.start(), *steps.end()], stride: stride as u32, series: series.collect() }
}

impl Run {
    fn told(&self, steps: RangeInclusive<u32>) -> RangeInclusive<u32> {
        *steps.start()..=self.frontier().min(*steps.end())
    }

    /// Each `forces` character's conflict, in at most `points` points.
    pub fn conflicts(&self, steps: RangeInclusive<u32>, points: u32) -> Curves {
        let history = &self.history;
        thinned(self.told(steps), points, history.minds.iter().map(|who| who.index()), |step, row| {
            history.conflicts[step * history.minds.len() + row]
        })
    }

    /// In at most `points` points. `None` for someone who has no `affect` mind.
    pub fn emotions(&self, who: usize, steps: RangeInclusive<u32>, points: u32) -> Option<EmotionCurves> {
        let definition = self.world.definition();
        let row = definition.affect.profile(definition.cast().nth(who)?)?.row;
        let Curves { steps, stride, mut series } =
            thinned(self.told(steps), points, 0..=EMOTIONS.len(), |step, curve| {
                let sample = &self.history.samples[step][row];
                sample.levels.get(curve).copied().unwrap_or(sample.mood)
            });
        let (_, mood) = series.pop()?;
        let felt = series.into_iter().filter(|(_, levels)| levels.iter().any(|&level| level > 0.0));
        Some(EmotionCurves {
            steps,
            stride,
            mood,
            emotions: felt.map(|(kind, levels)| (EMOTION_NAMES[kind].to_owned(), levels)).collect(),
        })
    }

    /// The curves cover `steps`. The turnings are the latest `count` that have been told, wherever the cursor is.
    pub fn pair_history(
        &self,
        pair: [usize; 2],
        steps: RangeInclusive<u32>,
        points: u32,
        count: usize,
    ) -> Option<PairHistory> {
        let [a, b] = pair.map(CharacterId::new);
        if a == b || self.world.town().is_some() || a.max(b).index() >= self.world.store.all().len() {
            return None;
        }
        let both = [self.hostility_by_step(a, b), self.hostility_by_step(b, a)];
        let turnings = (1..=self.frontier() as usize).rev().filter_map(|step| {
            let tick = self.history.ticks[step];
            let (event, actor) = tick.action?;
            let side = [b, a].iter().position(|&who| who == actor)?;
            let has_affect = self.world.definition().affect.profile([a, b][side]).is_some();
            let (friction, noticeable) =
                if has_affect { (0.0, NOTICEABLE_FEELING) } else { (tick.friction, NOTICEABLE) };
            let change = both[side][step] - both[side][step - 1] * (1.0 - friction);
            (change.abs() >= noticeable).then_some((event, pair[side], change))
        });
        let total = turnings.clone().count();
        let told = |(event, whose, change)| Turning { line: told_of(self.history.event(event)), whose, change };
        let turnings = turnings.take(count).map(told).collect();
        Some(PairHistory {
            curves: thinned(self.told(steps), points, pair.into_iter(), |step, row| both[row][step]),
            turnings,
            total,
        })
    }

    /// Each of the scenario's own relations at the cursor, from and to each of the first `size` characters.
    pub fn relations(&self, size: usize) -> Vec<(String, Vec<Vec<Shown>>)> {
        let (world, names) = (&self.world, &self.world.definition().names);
        let cast = || world.definition().cast().take(size).filter(|_| world.town().is_none());
        let shown = |slot| shown_of(world, slot, world.read(slot));
        let table = |id| cast().map(|from| cast().map(|to| shown(Slot::Relation(id, from, to))).collect()).collect();
        names.relations.keys().enumerate().map(|(at, name)| (name.clone(), table(RelationId::new(at)))).collect()
    }

    /// What the inputs change on the way: the step from which each holds, its path and its value.
    pub fn settings(&self) -> Vec<(u32, String, String)> {
        let settings = self.inputs().iter().flat_map(|input| input.set.0.iter().map(|pair| (input.step(), pair)));
        settings.map(|(step, (path, value))| (step, path.clone(), value.to_string())).collect()
    }

    fn hostility_by_step(&self, from: CharacterId, to: CharacterId) -> Vec<f32> {
        let history = &self.history;
        if let Some(profile) = self.world.definition().affect.profile(from) {
            let towards = |sample: &EmotionSample| {
                sample.hostilities.iter().find(|(other, _)| *other == to).map_or(0.0, |&(_, felt)| felt)
            };
            return history.samples.iter().map(|samples| towards(&samples[profile.row])).collect();
        }
        let row = history.minds.iter().position(|&who| who == from);
        let mut hostility = forces::hostility(&self.start().forces(), from, to) as f32;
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
