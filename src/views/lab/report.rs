//! What an experiment has found: a sentence, a figure and a table.

use leptos::prelude::*;
use unscripted_link::Link;
use unscripted_reports::lab::{Factor, Level, overlaid};

use super::figures::Kind;
use super::results::Results;
use crate::app::route::View;
use crate::app::{download, session, share};
use crate::chart::{self, Chart};
use crate::controls::switch;
use crate::library::files;
use crate::words::numbers::{count, figure};

/// The width of a figure in a file, which suits a page's width at about 8 points.
const PRINTED: f64 = 760.0;

#[component]
pub(super) fn Report(results: RwSignal<Results>) -> impl IntoView {
    let session = session();
    let (read, peek) = (move || results.read(), move || results.read_untracked());
    let (kinds, measures) = (Kind::all(&peek()), peek().experiment.measures.clone());
    let (kind, measure) = (RwSignal::new(kinds[0]), RwSignal::new(0));
    let plot = Memo::new(move |_| kind.get().plot(&read(), measure.get()));
    let caption = Signal::derive(move || kind.get().caption(&peek()));
    // A new tab, so that the story that is open here keeps its settings and its place.
    let open = move |run: u64| {
        let Results { recipe, experiment, outcomes, .. } = &*peek();
        let (seed, condition) = experiment.run(run);
        let mut link = Link::new(&recipe.text, seed);
        (link.view, link.preparation) = (View::Simulate.slug().to_owned(), recipe.preparation.clone());
        link.preparation.settings = overlaid(&recipe.preparation.settings, &experiment.settings_of(condition));
        link.preparation.experiment = None;
        let taken = outcomes.get(run as usize).filter(|outcome| outcome.error.is_none()).map(|outcome| outcome.steps);
        link.step = taken.or(experiment.steps).unwrap_or(unscripted_protocol::DEFAULT_STEPS);
        _ = window().open_with_url_and_target(&share::url(&link), "_blank");
    };
    let row = move |condition: usize| {
        let cells = move || {
            let results = read();
            let own = &results.conditions[condition];
            let cell = |(measure, sample): (usize, &unscripted_reports::lab::statistics::Sample)| {
                let interval = results
                    .interval(condition, measure)
                    .map(|[low, high]| t!("character.range", low = figure(low), high = figure(high)));
                view! { <td>{if sample.count == 0 { t!("speed.unknown") } else { figure(sample.mean) }} <span class="help fine">{interval}</span></td> }
            };
            let failure = own.error.clone().map(|error| view! { <span class="fault">{t!("lab.failed", count = count(own.failed), error = error)}</span> });
            view! { <td>{count(own.finished)} {failure}</td> {own.samples.iter().enumerate().map(cell).collect_view()} }
        };
        let label = peek().label(condition);
        let named = |(_, level): (&Factor, &Level)| match level {
            Level::Named { settings, .. } => settings.clone(),
            Level::Value(_) => Vec::new(),
        };
        let settings = peek().experiment.levels(condition).flat_map(named).collect::<Vec<_>>().join(", ");
        let button = view! { <button class="small" title=t!("lab.open-seed", seed = peek().experiment.seeds[0]) on:click=move |_| open(condition as u64)>{label}</button> };
        view! { <tr><th scope="row">{button}<span class="help fine">{settings}</span></th>{cells}</tr> }
    };
    let stem = move || files::stem(&peek().title);
    let save_rows = move |_| download::save(&format!("{}-lab.csv", stem()), "text/csv", &peek().csv());
    let save_figure = move |_| {
        let source = t!("lab.credit", source = peek().source(), version = env!("CARGO_PKG_VERSION"));
        let svg = chart::file(&plot.read(), [PRINTED, 0.0], &caption.get(), &source);
        download::save(&format!("{}-{}.svg", stem(), files::stem(&kind.get().title())), "image/svg+xml", &svg);
    };
    let options =
        measures.iter().enumerate().map(|(at, name)| view! { <option value=at>{name.clone()}</option> }).collect_view();
    let claim = Some(peek().experiment.claim.clone()).filter(|claim| !claim.is_empty());
    let is_outdated = move || {
        let (old, new) = (&peek().recipe, session.recipe.read());
        old.text != new.text || old.preparation.settings != new.preparation.settings
    };
    view! {
        <p class="warning" hidden=move || !is_outdated()>{t!("lab.outdated")}</p>
        {claim.map(|claim| view! {
            <div class="verdict">
                <div><h2>{t!("lab.claim")}</h2><p class="prose">{claim}</p></div>
                <div><h2>{move || t!(if read().is_complete() { "lab.finding" } else { "lab.finding-so-far" })}</h2><p class="prose">{move || read().finding()}</p></div>
            </div>
        })}
        <div class="buttons tools">
            {(kinds.len() > 1).then(|| switch(kind, kinds.iter().map(|kind| (*kind, kind.title())).collect()))}
            <select aria-label=t!("lab.measure") hidden=move || kind.get() == Kind::Curves on:change=move |event| measure.set(event_target_value(&event).parse().unwrap_or(0))>{options}</select>
            <button on:click=save_rows>{t!("lab.save-rows")}</button>
            <button on:click=save_figure>{t!("lab.save-figure")}</button>
        </div>
        <div on:click=move |event| chart::picked(&event).into_iter().for_each(open)><Chart plot label=caption /></div>
        <p class="help">{caption}</p>
        <p class="help" id="source" dir="auto">{move || read().source()}</p>
        <div class="wide" tabindex="0" role="group" aria-label=t!("lab.table")>
            <table class="numbers">
                <caption class="help">{t!("lab.table")}</caption>
                <thead><tr><th>{t!("lab.condition")}</th><th>{t!("lab.runs")}</th>{measures.iter().map(|name| view! { <th>{name.clone()}</th> }).collect_view()}</tr></thead>
                <tbody>{(0..peek().conditions.len()).map(row).collect_view()}</tbody>
            </table>
        </div>
        <super::command::Command results />
    }
}
