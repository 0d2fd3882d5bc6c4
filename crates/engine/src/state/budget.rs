//! Work is counted, so that no step can hang, and every platform gives up at the same point.

use std::cell::Cell;

use unscripted_format::limits::MAX_STEP_WORK;
use unscripted_reports::Refusal;

/// The work left in a step.
pub(crate) struct Budget {
    step: u32,
    left: Cell<u64>,
}

impl Budget {
    pub fn new(step: u32) -> Budget {
        Budget::of(step, MAX_STEP_WORK)
    }

    pub fn of(step: u32, work: u64) -> Budget {
        Budget { step, left: Cell::new(work) }
    }

    pub fn left(&self) -> u64 {
        self.left.get()
    }

    /// `on` names what the work is for.
    pub fn spend(&self, work: u64, on: &str) -> Result<(), Refusal> {
        let left = self.left.get().checked_sub(work).ok_or_else(|| over_budget(self.step, on))?;
        self.left.set(left);
        Ok(())
    }
}

#[cold]
fn over_budget(step: u32, on: &str) -> Refusal {
    let reason = format!(
        "`{on}` took the step past its limit of {MAX_STEP_WORK} units of work (MAX_STEP_WORK); \
             use fewer characters or roles, or fewer conditions that link two roles"
    );
    Refusal::new(step, reason)
}
