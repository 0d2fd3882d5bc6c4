//! Workers for an experiment, one for each core. Dropping the pool stops them at once.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::{Rc, Weak};
use std::time::Duration;

use leptos::prelude::{set_timeout, window};
use unscripted_protocol::{Answer, Command, Question, Recipe, Reply};
use unscripted_reports::lab::{Experiment, Outcome};

use super::worker::Worker;

/// A worker's batches grow until they take about this long, so that messages cost little and results keep coming.
const BATCH_MS: f64 = 60.0;

pub struct Pool(#[expect(dead_code, reason = "it keeps the workers alive")] Rc<RefCell<Shared>>);

struct Shared {
    study: (Recipe, Experiment),
    runners: Vec<Runner>,
    unsent: Range<u64>,
    /// Those of a batch in which a worker died. Each is tried alone, to find the one to blame.
    suspects: Vec<u64>,
    hear: Box<dyn Fn(u64, Outcome)>,
}

struct Runner {
    worker: Worker,
    batch: Range<u64>,
    sent_at: f64,
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.worker.end();
    }
}

impl Pool {
    /// `hear` is given each run's number and outcome, in no particular order.
    pub fn start(recipe: Recipe, experiment: Experiment, runs: u64, hear: impl Fn(u64, Outcome) + 'static) -> Pool {
        let shared = Shared {
            study: (recipe, experiment),
            runners: Vec::new(),
            unsent: 0..runs,
            suspects: Vec::new(),
            hear: Box::new(hear),
        };
        let shared = Rc::new(RefCell::new(shared));
        for at in 0..(window().navigator().hardware_concurrency() as u64).clamp(1, runs.max(1)) {
            start_runner(&shared, at as usize);
        }
        Pool(shared)
    }
}

fn start_runner(shared: &Rc<RefCell<Shared>>, at: usize) {
    let weak = Rc::downgrade(shared);
    let mut worker = Worker::start(move |reply| on_reply(&weak, at, reply));
    let mut shared = shared.borrow_mut();
    let (recipe, experiment) = shared.study.clone();
    worker.send(Command::Study(Box::new(recipe), Box::new(experiment)));
    let runner = Runner { worker, batch: 0..0, sent_at: 0.0 };
    match shared.runners.get_mut(at) {
        Some(dead) => *dead = runner,
        None => shared.runners.push(runner),
    }
    shared.send_batch(at, 1);
}

impl Shared {
    fn send_batch(&mut self, at: usize, size: u64) {
        let batch = self.suspects.pop().map(|run| run..run + 1).unwrap_or_else(|| {
            let start = self.unsent.start;
            self.unsent.start = self.unsent.end.min(start + size);
            start..self.unsent.start
        });
        let runner = &mut self.runners[at];
        (runner.batch, runner.sent_at) = (batch.clone(), js_sys::Date::now());
        if batch.is_empty() {
            runner.worker.end();
        } else {
            runner.worker.send(Command::Ask(Question::Runs(batch)));
        }
    }
}

fn on_reply(weak: &Weak<RefCell<Shared>>, at: usize, reply: Reply) {
    let Some(shared) = weak.upgrade() else { return };
    let mut pool = shared.borrow_mut();
    pool.runners[at].worker.note(&reply);
    let (batch, taken) = (pool.runners[at].batch.clone(), js_sys::Date::now() - pool.runners[at].sent_at);
    let size = batch.end - batch.start;
    match reply {
        Reply::Answer(_, Answer::Outcomes(outcomes)) => {
            pool.send_batch(at, if taken < BATCH_MS { 2 * size } else { size.div_ceil(2) });
            batch.zip(outcomes).for_each(|(run, outcome)| (pool.hear)(run, outcome));
        }
        // Another worker would fare no better.
        Reply::Panicked(cause) if cause == t!("notice.unloaded") => {
            pool.runners[at].worker.end();
            let left = std::mem::take(&mut pool.suspects).into_iter().chain(std::mem::take(&mut pool.unsent));
            batch.chain(left).for_each(|run| (pool.hear)(run, Outcome::failed(cause.clone())));
        }
        Reply::Panicked(cause) => {
            pool.runners[at].worker.end();
            match size {
                1 => (pool.hear)(batch.start, Outcome::failed(cause)),
                _ => pool.suspects.extend(batch),
            }
            // The handler that is running now belongs to the old worker, so that is dropped later.
            let weak = weak.clone();
            set_timeout(move || _ = weak.upgrade().inspect(|shared| start_runner(shared, at)), Duration::ZERO);
        }
        _ => {}
    }
}
