//! What is wanted from one step, and how near something comes to it.

use super::{Fit, Gauge, Point, Shape};
use crate::directors::foresight::{Passions, rounded};
use crate::ids::CharacterId;
use crate::world::World;

#[derive(Clone, Copy)]
pub(crate) struct Aim<'d> {
    pub who: CharacterId,
    pub gauge: &'d Gauge,
    pub fit: Fit,
    passions: Passions,
    /// The measure as it is.
    pub level: f64,
    /// Where it should be at the end of this step.
    pub target: f64,
    /// The change that is wanted from this step's action.
    pub wanted: f64,
}

/// What something would do to the Virtual User.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Impact {
    /// In the measure.
    pub change: f64,
    /// From what was wanted.
    pub distance: f64,
    /// In the feelings that are not measured.
    pub stirring: f64,
    /// The one of the [`Passions`] that moves most, and by how much.
    pub strongest: Option<(&'static str, f64)>,
}

impl Impact {
    /// The nearest comes first, and then the one that stirs least.
    pub(super) fn rank(&self) -> (i128, i128) {
        (rounded(self.distance), rounded(self.stirring))
    }
}

/// The current episode's gauge and shape, or else the story's.
fn in_force(world: &World) -> (&Gauge, Option<&Shape>) {
    let story = &world.definition().director.story;
    match world.programme.latest.and_then(|id| story.episodes.get(id.index())?.as_ref()) {
        Some(target) => (target.gauge.as_ref().unwrap_or(&story.gauge), Some(&target.shape)),
        None => (&story.gauge, story.shape.as_ref()),
    }
}

impl World {
    /// The Virtual User's measure, or 0 if there is nobody.
    pub(crate) fn drama_level(&self) -> f64 {
        let (gauge, _) = in_force(self);
        self.user.who.map_or(0.0, |who| gauge.read(self, who, Passions::of(self, who)))
    }
}

impl<'d> Aim<'d> {
    /// For the step that a world is in, if it has a Virtual User and a target.
    pub fn of(world: &'d World) -> Option<Aim<'d>> {
        let (definition, (gauge, shape)) = (world.definition(), in_force(world));
        let (who, shape, step, start) = (world.user.who?, shape?, world.steps(), world.user.start);
        let passions = Passions::of(world, who);
        let level = gauge.read(world, who, passions);
        let towards = |point: Point| (point.level - level) / f64::from(point.step.saturating_sub(step) + 1);
        let (fit, target, wanted) = match *shape {
            Shape::Slope(slope) => {
                (Fit::Slope, start.level + slope * f64::from(step.saturating_sub(start.step)), slope)
            }
            Shape::Level(level) => {
                let programme = &world.programme;
                let end = programme.opened + definition.episodes[programme.latest?.index()].steps;
                let end = Point { step: end.max(start.step), level };
                (Fit::Level, Point::between(&[start, end], step), towards(end))
            }
            Shape::Arc(ref points) => {
                let next = points.iter().map(|point| point.step).find(|&next| next >= step);
                let due = next.unwrap_or(u32::MAX).min(step + definition.director.story.horizon - 1);
                let due = Point { step: due, level: Point::between(points, due) };
                (Fit::Level, Point::between(points, step), towards(due))
            }
        };
        Some(Aim { who, gauge, fit, passions, level, target, wanted })
    }

    /// Of whatever has led from the world that it was taken in to this one.
    pub(super) fn impact(&self, after: &World) -> Impact {
        let passions = Passions::of(after, self.who);
        let change = self.gauge.read(after, self.who, passions) - self.level;
        let changes = passions.since(self.passions);
        let moved = changes.0.into_iter().enumerate().filter(|&(_, by)| rounded(by) != 0);
        let strongest = moved.min_by_key(|&(_, by)| -rounded(by.abs()));
        Impact {
            change,
            distance: self.fit.distance(change, self.wanted),
            stirring: self.gauge.stirring(changes),
            strongest: strongest.map(|(index, by)| (Passions::name(index), by)),
        }
    }
}
