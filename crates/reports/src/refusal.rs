//! Why a step could not be taken.

use serde::{Deserialize, Serialize};

/// A step that could not be taken: an input was impossible, or the step needed too much work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Refusal {
    /// The step that was being taken.
    pub step: u32,
    /// The cause, in plain words.
    pub reason: String,
}

impl Refusal {
    #[doc(hidden)]
    pub fn new(step: u32, reason: impl Into<String>) -> Refusal {
        Refusal { step, reason: reason.into() }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "step {}: {}", self.step, self.reason)
    }
}

impl std::error::Error for Refusal {}
