//! What an experiment has found: a sentence, a figure and a table.

use leptos::html::Div;
use leptos::prelude::*;
use unscripted_engine::workbench::lab::{Factor, Level};
use unscripted_link::Link;

use super::figures::Kind;
use super::results::Results;
use crate::app::route::View;
use crate::app::{download, session, share};
use crate::controls::switch;
use crate::library::files;
use crate::views::drawn;
use crate::words::numbers::{count, figure};

/// The width of a figure in a file, which suits a page's width at about 8 points.
const PRINTED: f64 = 760.0;

/// `shown` is notified when there is more to draw.
#[component]
pub(super) fn Report(results: StoredValue<Results>, shown: Trigger) -> impl IntoView {
    let (session, node) = (session(), NodeRef::<Div>::new());
    // The story as it was run, which another tab may change.
    let recipe = StoredValue::new(session.recipe.get_untracked());
    let (kinds, measures) = results.with_value(|results| (Kind::all(results), results.experiment.measures.clone()));
    let (kind, measure, width) = (RwSignal::new(kinds[0]), RwSignal::new(0), drawn::width_of(node));
    let read = move || {
        shown.track();
        results.read_value()
    };
    let drawing = move |width: f64| kind.get().draw(&read(), measure.get(), width).svg(&kind.get().caption(&read()));
    // A new tab, so that the results stay.
    let open = move |run: u64| {
        let (recipe, experiment) = (recipe.get_value(), &results.read_value().experiment);
        let (seed, condition) = experiment.run(run);
        let mut link = Link::new(&recipe.text, seed);
        (link.view, link.preparation) = (View::Simulate.slug().to_owned(), recipe.preparation);
        link.preparation.settings.extend(experiment.settings_of(condition));
        (link.preparation.experiment, link.step) = (None, experiment.steps.unwrap_or_default());
        _ = window().open_with_url_and_target(&share::url(&link), "_blank");
    };
    let row = move |condition: usize| {
        let cells = move || {
            let results = read();
            let own = &results.conditions[condition];
            let cell = |(measure, sample): (usize, &unscripted_engine::workbench::lab::statistics::Sample)| {
                let interval = results
                    .interval(condition, measure)
                    .map(|[low, high]| t!("character.range", low = figure(low), high = figure(high)));
                view! { <td>{if sample.count == 0 { t!("speed.unknown") } else { figure(sample.mean) }} <span class="help fine">{interval}</span></td> }
            };
            let failure = own.error.clone().map(|error| view! { <span class="fault">{t!("lab.failed", count = count(own.failed), error = error)}</span> });
            view! { <td>{count(own.finished)} {failure}</td> {own.samples.iter().enumerate().map(cell).collect_view()} }
        };
        let label = results.read_value().label(condition);
        let named = |(_, level): (&Factor, &Level)| match level {
            Level::Named { settings, .. } => settings.clone(),
            Level::Value(_) => Vec::new(),
        };
        let settings = results.read_value().experiment.levels(condition).flat_map(named).collect::<Vec<_>>().join(", ");
        let button = view! { <button class="small" title=t!("lab.open-seed", seed = results.read_value().experiment.seeds[0]) on:click=move |_| open(condition as u64)>{label}</button> };
        view! { <tr><th scope="row">{button}<span class="help fine">{settings}</span></th>{cells}</tr> }
    };
    let title = session.cast.get_untracked().map(|cast| cast.title.clone()).unwrap_or_default();
    let stem = StoredValue::new(files::stem(&title));
    let save_rows = move |_| {
        let rows = results.read_value().csv(&recipe.read_value().text);
        download::save(&format!("{}-lab.csv", stem.get_value()), "text/csv", &rows);
    };
    let save_figure = move |_| {
        let [first, last] = results.read_value().experiment.seeds;
        let source = t!(
            "lab.source",
            title = title,
            first = first,
            last = last,
            runs = results.read_value().outcomes.len(),
            version = env!("CARGO_PKG_VERSION")
        );
        let svg = kind.get().draw(&read(), measure.get(), PRINTED).footed(&source).svg(&kind.get().caption(&read()));
        download::save(
            &format!("{}-{}.svg", stem.get_value(), files::stem(&kind.get().title())),
            "image/svg+xml",
            &svg,
        );
    };
    let options =
        measures.iter().enumerate().map(|(at, name)| view! { <option value=at>{name.clone()}</option> }).collect_view();
    let claim = Some(results.read_value().experiment.claim.clone()).filter(|claim| !claim.is_empty());
    view! {
        {claim.map(|claim| view! {
            <div class="verdict">
                <div><h2>{t!("lab.claim")}</h2><p class="prose">{claim}</p></div>
                <div><h2>{move || t!(if read().is_complete() { "lab.finding" } else { "lab.finding-so-far" })}</h2><p class="prose">{move || read().finding()}</p></div>
            </div>
        })}
        <div class="buttons tools">
            {(kinds.len() > 1).then(|| switch(kind, kinds.iter().map(|kind| (*kind, kind.title())).collect()))}
            <select aria-label=t!("lab.measure") hidden=move || kind.get() == Kind::Curves on:change=move |event| measure.set(event_target_value(&event).parse().unwrap_or(0))>{options}</select>
            <Show when=move || kind.get() == Kind::Curves><crate::chart::AsTable series=move || results.read_value().series() /></Show>
            <button on:click=save_rows>{t!("lab.save-rows")}</button>
            <button on:click=save_figure>{t!("lab.save-figure")}</button>
        </div>
        <div class="drawn" node_ref=node inner_html=move || drawing(width.get()) on:click=move |event| drawn::picked(&event).into_iter().for_each(open) />
        <p class="help">{move || kind.get().caption(&results.read_value())}</p>
        <div class="wide" tabindex="0" role="group" aria-label=t!("lab.table")>
            <table class="numbers">
                <caption class="help">{t!("lab.table")}</caption>
                <thead><tr><th>{t!("lab.condition")}</th><th>{t!("lab.runs")}</th>{measures.iter().map(|name| view! { <th>{name.clone()}</th> }).collect_view()}</tr></thead>
                <tbody>{(0..results.read_value().conditions.len()).map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
