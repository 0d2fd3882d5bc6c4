//! What is wanted from one step, and how near something comes to it.

use unscripted_format::ArcPoint;
use unscripted_reports::Fit;

use super::actors::troupe;
use crate::directors::foresight::{FeelingLevels, rounded};
use crate::directors::story::Story;
use crate::minds;
use crate::minds::Moment;
use crate::model::{
    ArcMeasure, CONFLICT, CharacterId, EMOTIONS, NEGATIVE, POSITIVE, Shape, feeling_name, is_part_of, saturate,
};
use crate::state::State;

#[derive(Clone, Copy)]
pub(crate) struct Aim<'d> {
    pub who: CharacterId,
    pub measure: &'d ArcMeasure,
    pub fit: Fit,
    levels: FeelingLevels,
    /// The measure as it is.
    pub level: f64,
    /// Where it should be at the end of this step.
    pub target: f64,
    /// The change that is wanted from this step's action.
    pub wanted: f64,
    /// Whether an offer can be tried on the Virtual User alone.
    pub is_tried_alone: bool,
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
    /// The one of the [`FeelingLevels`] that moves most, and by how much.
    pub strongest: Option<(&'static str, f64)>,
}

impl Impact {
    /// The nearest comes first, and then the one that stirs least.
    pub(super) fn rank(&self) -> (i128, i128) {
        (rounded(self.distance), rounded(self.stirring))
    }
}

/// The current episode's gauge and shape, or else the story's.
fn in_force(world: &State) -> (&ArcMeasure, Option<&Shape>) {
    let story = &world.definition().director.story;
    match world.episodes.latest.and_then(|id| story.episodes.get(id.index())?.as_ref()) {
        Some(target) => (target.measure.as_ref().unwrap_or(&story.measure), Some(&target.shape)),
        None => (&story.measure, story.shape.as_ref()),
    }
}

/// The Virtual User's measure, or 0 if there is nobody.
pub(crate) fn level(world: &impl Story) -> f64 {
    let (measure, _) = in_force(world);
    world.directors().user.who.map_or(0.0, |who| measure.read(world, who, FeelingLevels::of(world, who)))
}

impl<'d> Aim<'d> {
    /// For the step that a world is in, if it has a Virtual User and a target.
    pub fn of(world: &'d impl Story) -> Option<Aim<'d>> {
        let (definition, (measure, shape)) = (world.definition(), in_force(world));
        let (who, shape, step, start) = (world.directors().user.who?, shape?, world.step, world.directors().user.start);
        // A visit's arc is counted from its opening.
        let began = world.visit().map_or(0, |(visit, _)| visit.began);
        let (step, start) = (step - began, ArcPoint { step: start.step.saturating_sub(began), ..start });
        let levels = FeelingLevels::of(world, who);
        let level = measure.read(world, who, levels);
        let towards = |point: ArcPoint| (point.level - level) / f64::from(point.step.saturating_sub(step) + 1);
        let (fit, target, wanted) = match *shape {
            Shape::Slope(slope) => {
                (Fit::Slope, start.level + slope * f64::from(step.saturating_sub(start.step)), slope)
            }
            Shape::Level(level) => {
                let episodes = &world.episodes;
                let end = episodes.opened + definition.episodes[episodes.latest?.index()].steps;
                let end = ArcPoint { step: end.max(start.step), level };
                (Fit::Level, ArcPoint::between(&[start, end], step), towards(end))
            }
            Shape::Arc(ref points) => {
                let next = points.iter().map(|point| point.step).find(|&next| next >= step);
                let due = next.unwrap_or(u32::MAX).min(step + definition.director.story.horizon - 1);
                let due = ArcPoint { step: due, level: ArcPoint::between(points, due) };
                (Fit::Level, ArcPoint::between(points, step), towards(due))
            }
        };
        let is_capped = definition.director.story.proposers.is_some_and(|most| troupe(world).nth(most).is_some());
        Some(Aim { who, measure, fit, levels, level, target, wanted, is_tried_alone: is_capped && measure.is_own })
    }

    /// Of whatever has led from the world that it was taken in to this one.
    pub(super) fn impact(&self, after: &impl Story) -> Impact {
        let levels = FeelingLevels::of(after, self.who);
        let change = self.measure.read(after, self.who, levels) - self.level;
        let changes = levels.since(self.levels);
        let moved = changes.0.into_iter().enumerate().filter(|&(_, by)| rounded(by) != 0);
        let strongest = moved.min_by_key(|&(_, by)| -rounded(by.abs()));
        Impact {
            change,
            distance: distance(self.fit, change, self.wanted),
            stirring: self.measure.stirring(changes),
            strongest: strongest.map(|(index, by)| (feeling_name(index), by)),
        }
    }
}

pub(super) fn distance(fit: Fit, impact: f64, wanted: f64) -> f64 {
    match fit {
        Fit::Level => (impact - wanted).abs(),
        Fit::Slope => (libm::atan(impact) - libm::atan(wanted)).abs(),
    }
}

impl ArcMeasure {
    pub fn read(&self, world: &Moment, who: CharacterId, levels: FeelingLevels) -> f64 {
        let class = |class| (0..EMOTIONS.len()).filter(move |&index| is_part_of(index, class));
        let [negative, positive] =
            [NEGATIVE, POSITIVE].map(|name| class(name).fold(0.0, |sum, index| sum + levels.0[index]));
        if self.terms.is_empty() {
            return negative - positive + levels.0[CONFLICT];
        }

        let binding = [&levels.0[..], &[negative, positive, minds::mood(world, who), who.value()]].concat();
        saturate(self.terms.iter().fold(0.0, |sum, term| sum + term.expr.eval(world, &binding)))
    }

    /// How much has changed in the feelings that it does not measure.
    pub fn stirring(&self, changes: FeelingLevels) -> f64 {
        let others = changes.0.into_iter().zip(self.covers).filter(|&(_, is_measured)| !is_measured);
        others.fold(0.0, |sum, (change, _)| sum + change.abs())
    }
}
