//! Why a step could not be taken.

use serde::{Deserialize, Serialize};

use crate::limits::MAX_STEP_WORK;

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
    pub(crate) fn new(step: u32, reason: impl Into<String>) -> Refusal {
        Refusal { step, reason: reason.into() }
    }

    pub(crate) fn over_budget(step: u32, on: &str) -> Refusal {
        let reason = format!(
            "`{on}` took the step past its limit of {MAX_STEP_WORK} units of work (MAX_STEP_WORK); \
             use fewer characters or roles, or fewer conditions that link two roles"
        );
        Refusal { step, reason }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "step {}: {}", self.step, self.reason)
    }
}

impl std::error::Error for Refusal {}
