//! The arc that a run has lived, beside the one that was wanted.

use serde::{Deserialize, Serialize};

use crate::directors::ddm::Aim;
use crate::workbench::{Director, Run};
use crate::world::World;

/// The Virtual User's measure after one step.
#[derive(Clone, Copy, Debug)]
pub(in crate::workbench) struct Reading {
    pub(super) level: f32,
    pub(super) target: f32,
    /// See [`World::shortfall`].
    pub(super) shortfall: Option<f32>,
}

impl Reading {
    pub fn of(world: &World) -> Option<Reading> {
        let shortfall = world.shortfall().map(|by| by as f32);
        Aim::of(world).map(|aim| Reading { level: aim.level as f32, target: aim.target as f32, shortfall })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub director: Director,
    /// The steps that each point is the mean of. The first point is of step 0.
    pub stride: u32,
    /// The last step.
    pub steps: u32,
    /// `None` where there was no Virtual User or no target.
    pub lived: Vec<Option<f32>>,
    pub wanted: Vec<Option<f32>>,
    /// The root of the mean squared gap between the two, over every step from 1 that has both.
    pub distance: Option<f64>,
    /// The label of the ending that was reached.
    pub ending: Option<String>,
}

impl Course {
    /// `readings` are by step, from 0, and lead up to `world`.
    pub(super) fn of(world: &World, readings: &[Option<Reading>], points: u32) -> Course {
        let stride = readings.len().div_ceil(points.max(1) as usize).max(1);
        let thinned = |part: fn(&Reading) -> f32| {
            let means = readings.chunks(stride).map(|chunk| mean(chunk.iter().flatten().map(|one| part(one).into())));
            means.map(|mean| mean.map(|mean| mean as f32)).collect()
        };
        Course {
            director: world.director,
            stride: stride as u32,
            steps: (readings.len() as u32).saturating_sub(1),
            lived: thinned(|reading| reading.level),
            wanted: thinned(|reading| reading.target),
            distance: distance(readings),
            ending: world.ending.map(|id| world.definition().endings[id.index()].label.clone()),
        }
    }
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

pub(in crate::workbench) fn distance(readings: &[Option<Reading>]) -> Option<f64> {
    let gaps = readings.iter().skip(1).flatten().map(|reading| f64::from(reading.level - reading.target));
    mean(gaps.map(|gap| gap * gap)).map(f64::sqrt)
}

impl Run {
    /// Up to the cursor, in at most `points` points. `None` if the story has no target.
    pub fn course(&self, points: u32) -> Option<Course> {
        self.world.definition().director.story.has_target().then(|| {
            let readings: Vec<_> = self.history.ticks[..=self.step() as usize].iter().map(|tick| tick.drama).collect();
            Course::of(&self.world, &readings, points)
        })
    }
}
