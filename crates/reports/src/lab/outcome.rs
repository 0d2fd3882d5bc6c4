//! What one run of an experiment gave.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// For each measure, unless the run gives it no value.
    pub values: Vec<Option<f64>>,
    /// How many it took.
    pub steps: u32,
    /// The steps between two points of a curve, whose first is at that step.
    pub stride: u32,
    pub curves: Vec<Vec<f32>>,
    /// Each with a name, for the first seed only.
    pub example: Vec<(String, Vec<f32>)>,
    /// Why the run failed. Then there is nothing else.
    pub error: Option<String>,
}

impl Outcome {
    pub fn failed(error: String) -> Outcome {
        Outcome { error: Some(error), ..Outcome::default() }
    }
}
