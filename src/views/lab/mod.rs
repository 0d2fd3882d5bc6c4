//! Lab: many runs of a story, over seeds and settings.

mod command;
mod experiments;
mod figures;
mod report;
mod results;
mod setup;

use leptos::prelude::*;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::lab::Experiment;

use crate::app::{session, workspace};
use crate::words::numbers::count;
use results::Results;
pub(super) use setup::Presets;

/// The page keeps every row, so more than this is work for `unscripted sweep`.
const MOST_RUNS: u64 = 200_000;

#[component]
pub fn Lab() -> impl IntoView {
    let (session, problem) = (session(), RwSignal::new(None));
    let read = move |json: Option<&str>| {
        let read = json.map(Experiment::read).transpose();
        read.inspect_err(|cause| problem.set(Some(t!("lab.unreadable", cause = cause))))
            .ok()
            .flatten()
            .unwrap_or_default()
    };
    let experiment = RwSignal::new(read(session.recipe.read_untracked().preparation.experiment.as_deref()));
    let keep = move |json: &Option<String>| session.recipe.write().preparation.experiment.clone_from(json);
    let json = move || serde_json::to_string(&*experiment.read()).ok();
    Effect::watch(json, move |json, _, _| keep(json), false);
    let usual = RwSignal::new(Vec::new());
    session.ask(Question::Plan(Box::default()), move |answer| {
        if let Answer::Planned(Ok(measures)) = answer {
            usual.try_set(measures);
        }
    });

    let title = session.cast.get_untracked().map(|cast| cast.title.clone()).unwrap_or_default();
    let story = StoredValue::new(workspace().id.get_untracked().unwrap_or_else(|| title.clone()));
    let (title, kept) = (StoredValue::new(title), RwSignal::new(experiments::of(&story.read_value())));
    // A paper's experiment does not open on the results of another.
    let name = experiment.get_untracked().title;
    let latest = kept
        .get_untracked()
        .into_iter()
        .find(|(_, results)| name.is_empty() || results.read_untracked().experiment.title == name);
    let number = RwSignal::new(latest.map_or(0, |(number, _)| number));
    let shown = move || kept.get().into_iter().find(|kept| kept.0 == number.get()).map(|(_, results)| results);
    let running = move || kept.get().into_iter().map(|(_, results)| results).find(|results| results.read().is_running);
    let is_running = Memo::new(move |_| running().is_some());
    let start = move || {
        let (mut planned, mut recipe) = (experiment.get_untracked(), session.recipe.get_untracked());
        recipe.preparation.experiment = untrack(json);
        let (story, title) = (story.get_value(), title.get_value());
        session.ask(Question::Plan(Box::new(planned.clone())), move |answer| {
            let Answer::Planned(plan) = answer else { return };
            let too_many = || t!("lab.too-many", most = count(MOST_RUNS as u32));
            let plan = plan.and_then(|measures| {
                Ok((measures, Some(planned.runs()?).filter(|&runs| runs <= MOST_RUNS).ok_or_else(too_many)?))
            });
            problem.try_set(plan.as_ref().err().map(|cause| t!("lab.cannot", cause = cause)));
            let Ok((measures, runs)) = plan else { return };
            planned.measures = measures;
            experiments::start(&story, Results::new(recipe, title, planned, runs));
            let all = experiments::of(&story);
            number.try_set(all[0].0);
            kept.try_set(all);
        });
    };
    if std::mem::take(&mut *session.is_lab_asked.write_value()) {
        start();
    }
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if is_running.get() { experiments::stop(&story.read_value()) } else { start() }
    };
    let done = move || {
        running().map_or([0; 2], |results| results.with(|results| [results.outcomes.len() as u64, results.runs]))
    };
    let status = move || running().or_else(shown).map(|results| results.read().status());

    // The form is built again when an earlier experiment is put back in it.
    let refilled = Trigger::new();
    let form = move || {
        refilled.track();
        view! { <setup::Setup experiment usual=usual.read_only() problem /> }
    };
    let refill = move |_| {
        problem.set(None);
        experiment
            .set(read(shown().and_then(|results| results.read().recipe.preparation.experiment.clone()).as_deref()));
        refilled.notify();
    };
    let option = move |(own, results): (u32, ArcRwSignal<Results>)| {
        let results = results.read_untracked();
        let Experiment { title, factors, seeds: [first, last], .. } = &results.experiment;
        let varied = factors.iter().map(|factor| &*factor.name).collect::<Vec<_>>().join(", ");
        let name =
            [title.clone(), varied].into_iter().find(|name| !name.is_empty()).unwrap_or_else(|| results.label(0));
        view! { <option value=own prop:selected=move || number.get() == own>{t!("lab.kept", number = own, name = name, first = first, last = last)}</option> }
    };
    let report = move || {
        match (shown(), experiment.get_untracked()) {
        (Some(results), _) => view! { <report::Report results=results.into() /> }.into_any(),
        (None, blank) if blank == Experiment::default() => view! { <p class="waiting prose">{t!("lab.waiting")}</p> }.into_any(),
        (None, ready) => view! { <div class="waiting"><p class="prose">{ready.claim}</p><p class="prose">{t!("lab.ready")}</p></div> }.into_any(),
    }
    };
    view! {
        <div class="lab">
            <section class="card" aria-label=t!("lab.setup")>
                <div class="scroll">
                    <form class="setup" on:submit=submit>
                        <h2>{t!("lab.setup")}</h2>
                        {form}
                        <button class="primary" formnovalidate=move || is_running.get()>{move || t!(if is_running.get() { "transport.stop" } else { "lab.run" })}</button>
                        <progress hidden=move || !is_running.get() aria-label=t!("lab.runs") max=move || done()[1] value=move || done()[0] />
                        <p class="help" id="progress" role="status" aria-busy=move || is_running.get().to_string()>{status}</p>
                        <div role="alert">{move || problem.get().map(|problem| view! { <p class="warning">{problem}</p> })}</div>
                        <p class="help" hidden=move || session.recipe.read().inputs.is_empty()>{t!("lab.no-inputs")}</p>
                    </form>
                    <h2>{t!("home.lab")}</h2>
                    <Presets />
                </div>
            </section>
            <section class="card" aria-label=t!("lab.results")>
                <div class="buttons kept" hidden=move || kept.read().iter().all(|kept| kept.0 == number.get())>
                    <select aria-label=t!("lab.which") on:change=move |event| number.set(event_target_value(&event).parse().unwrap_or(0))>
                        <option hidden prop:selected=move || number.get() == 0>{t!("lab.earlier")}</option>
                        {move || kept.get().into_iter().map(option).collect_view()}
                    </select>
                    <button hidden=move || number.get() == 0 on:click=refill>{t!("lab.refill")}</button>
                </div>
                <div class="scroll report" tabindex="0" role="group" aria-label=t!("lab.results")>{report}</div>
            </section>
        </div>
    }
}
