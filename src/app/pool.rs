//! Workers that do a plan's tasks, up to one for each core. Dropping the pool stops them at once.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use leptos::prelude::{set_timeout, window};
use unscripted_protocol::{Answer, Command, Question, Recipe, Reply, decode, encode};
use unscripted_reports::asking::{Done, Task};
use unscripted_reports::lab::Experiment;

use super::worker::Worker;

/// A worker's batches grow until they take about this long, so that messages cost little and results keep coming.
const BATCH_MS: f64 = 60.0;

pub struct Pool(#[expect(dead_code, reason = "it keeps the workers alive")] Rc<RefCell<Shared>>);

/// What a pool is to do.
pub struct Work {
    pub recipe: Recipe,
    pub experiment: Experiment,
    /// How many cores to leave to the page, as long as one is left over.
    pub spared: usize,
    /// As [`unscripted_reports::asking::Plan`] has them.
    pub next_task: Box<dyn FnMut() -> Option<Task>>,
    pub hear: Box<dyn FnMut(Task, Done)>,
    pub finish: Box<dyn FnMut()>,
}

struct Shared {
    work: Work,
    runners: Vec<Runner>,
    /// Those of a batch in which a worker died. Each is tried alone, to find the one to blame.
    suspects: Vec<Task>,
}

#[derive(Default)]
struct Runner {
    /// It is started when there is first something for it to do.
    worker: Option<Worker>,
    batch: Vec<Task>,
    size: usize,
    sent_at: f64,
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.worker.iter_mut().for_each(Worker::end);
    }
}

impl Pool {
    pub fn start(work: Work) -> Pool {
        let cores = (window().navigator().hardware_concurrency() as usize).saturating_sub(work.spared).max(1);
        let runners = (0..cores).map(|_| Runner::default()).collect();
        let shared = Rc::new(RefCell::new(Shared { work, runners, suspects: Vec::new() }));
        deal(&shared);
        Pool(shared)
    }
}

/// Gives a batch to each runner that has none.
fn deal(shared: &Rc<RefCell<Shared>>) {
    let Shared { work, runners, suspects } = &mut *shared.borrow_mut();
    for (at, runner) in runners.iter_mut().enumerate().filter(|(_, runner)| runner.batch.is_empty()) {
        let fresh = std::iter::from_fn(&mut work.next_task).take(runner.size.max(1));
        runner.batch = suspects.pop().map_or_else(|| fresh.collect(), |suspect| vec![suspect]);
        if runner.batch.is_empty() {
            break;
        }
        let worker = runner.worker.get_or_insert_with(|| {
            let weak = Rc::downgrade(shared);
            let mut worker = Worker::start(move |reply| on_reply(&weak, at, reply));
            worker.send(Command::Study(Box::new(work.recipe.clone()), Box::new(work.experiment.clone())));
            worker
        });
        worker.send(Command::Ask(Question::Tasks(encode(&runner.batch))));
        runner.sent_at = js_sys::Date::now();
    }
    if runners.iter().all(|runner| runner.batch.is_empty()) {
        runners.iter_mut().flat_map(|runner| &mut runner.worker).for_each(Worker::end);
        (work.finish)();
    }
}

fn on_reply(weak: &Weak<RefCell<Shared>>, at: usize, reply: Reply) {
    let Some(shared) = weak.upgrade() else { return };
    let mut pool = shared.borrow_mut();
    let Shared { work, runners, suspects } = &mut *pool;
    let runner = &mut runners[at];
    match reply {
        Reply::Answer(_, Answer::Done(done)) => {
            let (size, is_quick) = (runner.batch.len(), js_sys::Date::now() - runner.sent_at < BATCH_MS);
            runner.size = if is_quick { 2 * size } else { size.div_ceil(2) };
            let done: Vec<Done> = decode(&done).expect("the worker is of this build");
            runner.batch.drain(..).zip(done).for_each(|(task, done)| (work.hear)(task, done));
        }
        Reply::Panicked(cause) => {
            let (mut dead, batch) = (runner.worker.take(), std::mem::take(&mut runner.batch));
            dead.iter_mut().for_each(Worker::end);
            // The handler that is running now belongs to that worker, so it is dropped later.
            set_timeout(move || drop(dead), Duration::ZERO);
            let mut failed = batch;
            if cause == t!("notice.unloaded") {
                // Another worker would fare no better.
                failed.append(suspects);
                while let Some(task) = failed.pop().or_else(&mut work.next_task) {
                    (work.hear)(task, Done::Failed(cause.clone()));
                }
            } else if failed.len() == 1 {
                (work.hear)(failed.remove(0), Done::Failed(cause));
            } else {
                suspects.append(&mut failed);
            }
        }
        _ => return,
    }
    drop(pool);
    deal(&shared);
}
