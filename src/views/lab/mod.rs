//! Lab: many runs of a story, over seeds and settings.

mod figures;
mod report;
mod results;
mod setup;

use std::time::Duration;

use leptos::prelude::*;
use unscripted_engine::workbench::lab::Experiment;
use wasm_bindgen::JsValue;

use crate::app::pool::Pool;
use crate::app::route::View;
use crate::app::{desk, session, share};
use crate::protocol::{Answer, Question};
use crate::words::numbers::count;
use results::Results;
pub(super) use setup::Presets;

/// The page keeps every row, so more than this is work for `unscripted sweep`.
const MOST_RUNS: u64 = 200_000;
/// Between two drawings of partial results.
const REDRAW: Duration = Duration::from_millis(400);

#[component]
pub fn Lab() -> impl IntoView {
    let (session, problem) = (session(), RwSignal::new(None));
    let stored = session.recipe.read_untracked().preparation.experiment.as_deref().map(Experiment::read).transpose();
    let stored = stored.inspect_err(|cause| problem.set(Some(t!("lab.unreadable", cause = cause))));
    let experiment = RwSignal::new(stored.ok().flatten().unwrap_or_default());
    let (desk, opened) = (desk(), StoredValue::new(experiment.get_untracked()));
    Effect::new(move || {
        session.recipe.write().preparation.experiment = serde_json::to_string(&*experiment.read()).ok()
    });
    let usual = RwSignal::new(Vec::new());
    session.ask(Question::Plan(Box::default()), move |answer| {
        if let Answer::Planned(Ok(measures)) = answer {
            usual.try_set(measures);
        }
    });

    let (results, shown, round) = (StoredValue::new(Results::default()), Trigger::new(), RwSignal::new(0));
    let (pool, is_running) = (StoredValue::new_local(None::<Pool>), RwSignal::new(false));
    // When it began, and how many milliseconds it has taken.
    let (clock, is_stale) = (StoredValue::new([0.0; 2]), StoredValue::new(false));
    let redraw = move || {
        if is_stale.try_set_value(false).is_none() {
            clock.update_value(|[began, taken]| *taken = js_sys::Date::now() - *began);
            shown.notify();
        }
    };
    let hear = move |run, outcome| {
        results.write_value().add(run, outcome);
        if results.read_value().is_complete() {
            is_running.set(false);
            redraw();
        } else if !std::mem::replace(&mut *is_stale.write_value(), true) {
            set_timeout(move || _ = is_running.try_get_untracked().filter(|&is_on| is_on).map(|_| redraw()), REDRAW);
        }
    };
    let start = move || {
        let mut planned = experiment.get_untracked();
        session.ask(Question::Plan(Box::new(planned.clone())), move |answer| {
            let (Answer::Planned(plan), false) = (answer, problem.is_disposed()) else { return };
            let too_many = || t!("lab.too-many", most = count(MOST_RUNS as u32));
            let plan = plan.and_then(|measures| {
                Ok((measures, Some(planned.runs()?).filter(|&runs| runs <= MOST_RUNS).ok_or_else(too_many)?))
            });
            let Ok((measures, runs)) = plan.inspect_err(|cause| problem.set(Some(t!("lab.cannot", cause = cause))))
            else {
                return;
            };
            // A reload has to find the experiment as it was changed.
            if let (true, Ok(history)) =
                (desk.id.read_untracked().is_none() && planned != *opened.read_value(), window().history())
            {
                _ = history.replace_state_with_url(
                    &JsValue::NULL,
                    "",
                    Some(&share::url(&share::link(session, View::Lab))),
                );
            }
            planned.measures = measures;
            problem.set(None);
            results.set_value(Results::new(planned.clone(), runs));
            (*clock.write_value(), *is_stale.write_value()) = ([js_sys::Date::now(), 0.0], false);
            pool.set_value(Some(Pool::start(session.recipe.get_untracked(), planned, runs, hear)));
            is_running.set(true);
            round.update(|round| *round += 1);
        });
    };
    if std::mem::take(&mut *session.is_lab_asked.write_value()) {
        start();
    }
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if is_running.get() {
            pool.set_value(None);
            is_running.set(false);
            redraw();
        } else {
            start();
        }
    };
    let done = move || {
        shown.track();
        round.track();
        results.with_value(|results| (results.outcomes.len() as u32, results.runs as u32))
    };
    let status = move || {
        let ((done, runs), seconds) = (done(), clock.get_value()[1] / 1000.0);
        match is_running.get() {
            _ if runs == 0 => String::new(),
            true if done == 0 => t!("lab.starting"),
            true => t!(
                "lab.progress",
                done = count(done),
                runs = count(runs),
                left = (seconds * f64::from(runs - done) / f64::from(done)).ceil()
            ),
            false if done < runs => t!("lab.stopped", done = count(done), runs = count(runs)),
            false => t!("lab.done", runs = count(runs), seconds = format!("{seconds:.1}")),
        }
    };
    let report = move || {
        match round.get() {
        0 => view! { <p class="waiting prose">{Some(experiment.read_untracked().claim.clone()).filter(|claim| !claim.is_empty()).unwrap_or_else(|| t!(if opened.read_value().factors.is_empty() { "lab.waiting" } else { "lab.ready" }))}</p> }.into_any(),
        _ => view! { <report::Report results shown /> }.into_any(),
    }
    };
    view! {
        <div class="lab">
            <section class="card" aria-label=t!("lab.setup")>
                <div class="scroll">
                    <form class="setup" on:submit=submit>
                        <h2>{t!("lab.setup")}</h2>
                        <setup::Setup experiment usual=usual.read_only() problem />
                        <button class="primary" formnovalidate=move || is_running.get()>{move || t!(if is_running.get() { "transport.stop" } else { "lab.run" })}</button>
                        <progress hidden=move || !is_running.get() aria-label=t!("lab.runs") max=move || done().1 value=move || done().0 />
                        <p class="help" id="progress" role="status" aria-busy=move || is_running.get().to_string()>{status}</p>
                        <div role="alert">{move || problem.get().map(|problem| view! { <p class="warning">{problem}</p> })}</div>
                    </form>
                    <h2>{t!("home.lab")}</h2>
                    <Presets />
                </div>
            </section>
            <section class="card" aria-label=t!("lab.results")><div class="scroll report" tabindex="0" role="group" aria-label=t!("lab.results")>{report}</div></section>
        </div>
    }
}
