//! Each story's experiments, which go on and are kept while the page shows something else.

use std::cell::RefCell;
use std::time::Duration;

use leptos::prelude::*;
use unscripted_reports::asking::{Done, Task};
use unscripted_reports::lab::Outcome;

use super::results::Results;
use crate::app::pool::{Pool, Work};

/// The experiments that are kept of one story. Any other gives the same results if it is run again.
const MOST_KEPT: u32 = 10;
/// Between two drawings of partial results.
const REDRAW: Duration = Duration::from_millis(400);

struct Kept {
    story: String,
    /// From 1, among the story's.
    number: u32,
    results: ArcRwSignal<Results>,
    pool: Option<Pool>,
}

thread_local! {
    /// The latest first.
    static EXPERIMENTS: RefCell<Vec<Kept>> = const { RefCell::new(Vec::new()) };
}

/// A story's experiments by number, the latest first.
pub(super) fn of(story: &str) -> Vec<(u32, ArcRwSignal<Results>)> {
    EXPERIMENTS.with_borrow(|all| {
        all.iter().filter(|kept| kept.story == story).map(|kept| (kept.number, kept.results.clone())).collect()
    })
}

/// Stops any that is running, and keeps what it has found.
pub(super) fn stop(story: &str) {
    EXPERIMENTS.with_borrow_mut(|all| {
        for kept in all.iter_mut().filter(|kept| kept.story == story) {
            if kept.pool.take().is_some() {
                kept.results.write().stop();
            }
        }
    });
}

pub(super) fn start(story: &str, results: Results) {
    stop(story);
    let number = of(story).first().map_or(1, |(latest, _)| latest + 1);
    let (recipe, experiment, runs) = (results.recipe.clone(), results.experiment.clone(), results.runs);
    let (results, began, is_due) = (ArcRwSignal::new(results), js_sys::Date::now(), ArcStoredValue::new(false));
    let filled = results.clone();
    let hear = move |task, done| {
        let Task::Run(run) = task else { return };
        let outcome = if let Done::Run(outcome) = done { outcome } else { Outcome::failed(Done::into_fault(done)) };
        let mut results = filled.write_untracked();
        results.add(run, outcome);
        results.seconds = (js_sys::Date::now() - began) / 1000.0;
        let is_over = !results.is_running;
        if !std::mem::replace(&mut *is_due.write_value(), true) || is_over {
            let (filled, is_due) = (filled.clone(), is_due.clone());
            let redraw = move || {
                is_due.set_value(false);
                filled.notify();
            };
            set_timeout(redraw, if is_over { Duration::ZERO } else { REDRAW });
        }
    };
    let mut tasks = (0..runs).map(Task::Run);
    let (next_task, hear, finish) = (Box::new(move || tasks.next()), Box::new(hear), Box::new(|| {}));
    let pool = Some(Pool::start(Work { recipe, experiment, spared: 0, next_task, hear, finish }));
    EXPERIMENTS.with_borrow_mut(|all| {
        all.retain(|kept| kept.story != story || number - kept.number < MOST_KEPT);
        all.insert(0, Kept { story: story.to_owned(), number, results, pool });
    });
}
