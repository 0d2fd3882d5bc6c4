//! The conditions of an experiment that are ready to run. Each holds a whole scenario, so only a few are kept.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock};

use unscripted_engine::workbench::lab::{Outcome, Trial};
use unscripted_engine::workbench::limits::MAX_READY_CONDITIONS;

/// The runs that a condition has in one spell of being ready.
const SPELL: u64 = 100;

type Slot = Arc<OnceLock<Result<Trial, String>>>;

/// Threads share it. [`scheduled`] orders runs so that it seldom misses.
#[derive(Default)]
pub struct Trials(Mutex<VecDeque<(usize, Slot)>>);

impl Trials {
    /// Keeps a trial that is at hand, if it is among the first that will be run.
    pub fn offer(&self, condition: usize, trial: Trial) {
        if condition < MAX_READY_CONDITIONS {
            self.slot(condition).get_or_init(|| Ok(trial));
        }
    }

    /// `make` is called if the condition's trial is not at hand.
    pub fn run(&self, condition: usize, seed: u64, make: impl FnOnce() -> Result<Trial, String>) -> Outcome {
        match self.slot(condition).get_or_init(make) {
            Ok(trial) => trial.run(seed),
            Err(problem) => Outcome::failed(problem.clone()),
        }
    }

    fn slot(&self, condition: usize) -> Slot {
        let mut ready = self.0.lock().expect("nothing panics while it is held");
        if let Some((_, slot)) = ready.iter().find(|(own, _)| *own == condition) {
            return slot.clone();
        }
        let slot = Slot::default();
        ready.truncate(MAX_READY_CONDITIONS - 1);
        ready.push_front((condition, slot.clone()));
        slot
    }
}

/// Which of `count` runs to make at a turn. With more conditions than can be ready at once, each group of them has a spell
/// of runs before the next group has any. That also holds for a shard, whose conditions come round as often.
pub fn scheduled(turn: u64, count: u64, conditions: u64) -> u64 {
    let (group, into) = (MAX_READY_CONDITIONS as u64, turn % (SPELL * conditions));
    let start = turn - into;
    let rounds = SPELL.min((count - start) / conditions);
    if into >= rounds * conditions {
        return turn;
    }
    let first = into / (rounds * group) * group;
    let (width, into) = (group.min(conditions - first), into - first * rounds);
    start + into / width * conditions + first + into % width
}
