//! What `find`, `test` and `turning-points` share: the outcome, and doing a plan's tasks on all cores.

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Condvar, Mutex};
use std::thread;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use unscripted_engine::workbench::Asker;
use unscripted_engine::workbench::asking::{Aim, Done, Plan, Target};

use crate::failure::Failure;

#[derive(Args)]
#[group(multiple = false)]
pub struct Outcome {
    /// The story ends in this way
    #[arg(long, value_name = "NAME")]
    ending: Option<String>,
    /// The sifter finds this pattern
    #[arg(long, value_name = "NAME")]
    pattern: Option<String>,
    /// This condition holds after some step
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    until: Option<String>,
}

impl Outcome {
    /// Checks that the story has such a thing.
    pub fn aim(&self, asker: &mut Asker, steps: Option<u32>) -> Result<Aim, Failure> {
        let Outcome { ending, pattern, until } = self;
        let named = ending.clone().map(Target::Ending).or(pattern.clone().map(Target::Pattern));
        let aim = Aim { target: named.or(until.clone().map(Target::Until)), steps, settings: Vec::new() };
        match asker.fault(&aim) {
            Some(fault) => Err(asker.check(&aim).map_or_else(Failure::Problems, |_| Failure::Usage(fault))),
            None => Ok(aim),
        }
    }
}

#[derive(Args)]
pub struct Threads {
    /// The answer is the same on any number [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    pub fn carry_out<P: Plan + Send>(&self, plan: P, asker: &Asker) -> P {
        const UNHELD: &str = "nothing panics while it is held";
        let style = ProgressStyle::with_template("{wide_bar} {percent}%").expect("a sound template");
        // With the plan is how many of its tasks are out.
        let (shared, changed, bar) = (Mutex::new((plan, 0)), Condvar::new(), ProgressBar::new(1000).with_style(style));
        let work = |mut asker: Asker| {
            let mut held = shared.lock().expect(UNHELD);
            loop {
                let Some(task) = held.0.next_task() else {
                    if held.1 == 0 {
                        return changed.notify_all();
                    }
                    held = changed.wait(held).expect(UNHELD);
                    continue;
                };
                held.1 += 1;
                drop(held);
                let done = panic::catch_unwind(AssertUnwindSafe(|| asker.answer(&task)));
                held = shared.lock().expect(UNHELD);
                held.1 -= 1;
                held.0.hear(task, done.unwrap_or_else(|_| Done::Failed("the engine panicked".into())));
                bar.set_position((1000.0 * held.0.progress()) as u64);
                changed.notify_all();
            }
        };
        thread::scope(|scope| (0..self.count()).for_each(|_| _ = scope.spawn(|| work(asker.clone()))));
        bar.finish_and_clear();
        shared.into_inner().expect(UNHELD).0
    }
}
