//! The arc that a run has lived, beside the one that was wanted.

use unscripted_reports::Course;

use crate::directors::ddm;
use crate::directors::ddm::Aim;
use crate::sim::Simulation;
use crate::workbench::run::Run;

/// The Virtual User's measure after one step.
#[derive(Clone, Copy, Debug)]
pub(in crate::workbench) struct ArcReading {
    pub(super) level: f32,
    pub(super) target: f32,
    /// See [`ddm::shortfall`].
    pub(super) shortfall: Option<f32>,
}

impl ArcReading {
    pub fn of(world: &Simulation) -> Option<ArcReading> {
        let shortfall = ddm::shortfall(world).map(|by| by as f32);
        Aim::of(world).map(|aim| ArcReading { level: aim.level as f32, target: aim.target as f32, shortfall })
    }
}

/// `readings` are by step, from 0, and lead up to `world`.
pub(super) fn course_of(world: &Simulation, readings: &[Option<ArcReading>], points: u32) -> Course {
    let stride = readings.len().div_ceil(points.max(1) as usize).max(1);
    let thinned = |part: fn(&ArcReading) -> f32| {
        let means = readings.chunks(stride).map(|chunk| mean(chunk.iter().flatten().map(|one| part(one).into())));
        means.map(|mean| mean.map(|mean| mean as f32)).collect()
    };
    Course {
        director: world.directors.kind,
        stride: stride as u32,
        steps: (readings.len() as u32).saturating_sub(1),
        lived: thinned(|reading| reading.level),
        wanted: thinned(|reading| reading.target),
        distance: distance(readings),
        ending: world.ending.map(|id| world.definition().endings[id.index()].label.clone()),
    }
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

pub(in crate::workbench) fn distance(readings: &[Option<ArcReading>]) -> Option<f64> {
    let gaps = readings.iter().skip(1).flatten().map(|reading| f64::from(reading.level - reading.target));
    mean(gaps.map(|gap| gap * gap)).map(f64::sqrt)
}

impl Run {
    /// Up to the cursor, in at most `points` points. `None` if the story has no target.
    pub fn course(&self, points: u32) -> Option<Course> {
        self.world.definition().director.story.has_target().then(|| {
            let readings: Vec<_> = self.history.ticks[..=self.step() as usize].iter().map(|tick| tick.drama).collect();
            course_of(&self.world, &readings, points)
        })
    }
}
