//! The story specification: what the author wants the Virtual User to feel, and when.

use unscripted_format::ArcPoint;

use super::arc_measure::ArcMeasure;

#[derive(Debug, Default)]
pub(crate) struct DramaSettings {
    /// For every target that has none of its own.
    pub measure: ArcMeasure,
    /// For the whole story, apart from episodes that have their own.
    pub shape: Option<Shape>,
    /// By episode.
    pub episodes: Vec<Option<EpisodeTarget>>,
    /// How many offers each actor proposes.
    pub shortlist: usize,
    /// The most characters whose offers are followed up in a step.
    pub proposers: Option<usize>,
    /// The most turns running that one character is given.
    pub in_a_row: Option<u32>,
    /// The most steps over which a gap from the arc is closed.
    pub horizon: u32,
    /// The distance beyond which an offer does not suit.
    pub tolerance: f64,
    pub use_happenings: bool,
}

impl DramaSettings {
    pub fn has_target(&self) -> bool {
        self.shape.is_some() || self.episodes.iter().any(Option::is_some)
    }

    pub fn arc(&self) -> &[ArcPoint] {
        match &self.shape {
            Some(Shape::Arc(points)) => points,
            _ => &[],
        }
    }
}

#[derive(Debug)]
pub(crate) struct EpisodeTarget {
    pub measure: Option<ArcMeasure>,
    pub shape: Shape,
}

#[derive(Debug)]
pub(crate) enum Shape {
    /// At least one point, in order of step.
    Arc(Vec<ArcPoint>),
    /// To be reached by an episode's last step.
    Level(f64),
    /// A change for each step.
    Slope(f64),
}
