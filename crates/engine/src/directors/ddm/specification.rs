//! The story specification: what the author wants the Virtual User to feel, and when.

use serde::{Deserialize, Serialize};

use super::Gauge;

#[derive(Debug, Default)]
pub(crate) struct Specification {
    /// For every target that has none of its own.
    pub gauge: Gauge,
    /// For the whole story, apart from episodes that have their own.
    pub shape: Option<Shape>,
    /// By episode.
    pub episodes: Vec<Option<Target>>,
    /// How many offers each actor proposes.
    pub shortlist: usize,
    /// The most steps over which a gap from the arc is closed.
    pub horizon: u32,
    /// The distance beyond which an offer does not suit.
    pub tolerance: f64,
    pub use_happenings: bool,
}

impl Specification {
    pub fn has_target(&self) -> bool {
        self.shape.is_some() || self.episodes.iter().any(Option::is_some)
    }

    pub fn arc(&self) -> &[Point] {
        match &self.shape {
            Some(Shape::Arc(points)) => points,
            _ => &[],
        }
    }
}

#[derive(Debug)]
pub(crate) struct Target {
    pub gauge: Option<Gauge>,
    pub shape: Shape,
}

#[derive(Debug)]
pub(crate) enum Shape {
    /// At least one point, in order of step.
    Arc(Vec<Point>),
    /// To be reached by an episode's last step.
    Level(f64),
    /// A change for each step.
    Slope(f64),
}

/// One point of an arc.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub struct Point {
    pub step: u32,
    pub level: f64,
}

impl Point {
    /// The level on the line through some points, which is flat before the first and after the last.
    pub(super) fn between(points: &[Point], step: u32) -> f64 {
        let next = points.partition_point(|point| point.step < step);
        let (from, to) = (points[next.saturating_sub(1)], points[next.min(points.len() - 1)]);
        match to.step - from.step {
            0 => to.level,
            span => from.level + (to.level - from.level) * f64::from(step - from.step) / f64::from(span),
        }
    }
}

/// How an action's impact is compared with what is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub enum Fit {
    Level,
    Slope,
}

impl Fit {
    pub(super) fn distance(self, impact: f64, wanted: f64) -> f64 {
        match self {
            Fit::Level => (impact - wanted).abs(),
            Fit::Slope => (libm::atan(impact) - libm::atan(wanted)).abs(),
        }
    }
}
