//! Numbers over time, thinned to what a chart can show.

use serde::{Deserialize, Serialize};

use crate::story::Told;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curves {
    /// The first and the last step.
    pub steps: [u32; 2],
    /// The steps that each point is the mean of. The last may have fewer.
    pub stride: u32,
    /// Whose each curve is, and its points.
    pub series: Vec<(usize, Vec<f32>)>,
}

/// One `affect` mind over time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EmotionCurves {
    /// As in [`Curves`].
    pub steps: [u32; 2],
    pub stride: u32,
    /// From -10 to 10.
    pub mood: Vec<f32>,
    /// The level, from 0 to 10, of each emotion that was felt in these steps, in the order of `vocabulary("emotion")`.
    pub emotions: Vec<(String, Vec<f32>)>,
}

/// What two characters have done to each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairHistory {
    /// Each one's hostility to the other.
    pub curves: Curves,
    /// The latest first.
    pub turnings: Vec<Turning>,
    /// How many there are in all.
    pub total: usize,
}

/// An action by one of a pair that changed the other's hostility.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turning {
    pub line: Told,
    pub whose: usize,
    pub change: f32,
}
