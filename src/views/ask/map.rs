//! The story's map: bands of runs that flow from early moves to endings.

use leptos::prelude::*;
use unscripted_reports::asking::{Aim, Band, Example, Flow, Mapping, Stop};

use super::asking::{Asking, fault, story};
use crate::app::route::View;
use crate::app::{runs, session};
use crate::chart::colour;

/// In pixels: the height of all the runs together, the least that a label needs, and the gap between two stops.
const HEIGHT: f64 = 330.0;
const LEAST: f64 = 44.0;
const GAP: f64 = 8.0;

fn share(runs: usize, flow: &Flow) -> f64 {
    runs as f64 / flow.runs as f64
}

fn title(flow: &Flow, column: usize, stop: &Stop) -> String {
    stop.label.clone().unwrap_or_else(|| match flow.columns[column].len() {
        _ if column + 1 == flow.columns.len() => t!("map.no-ending"),
        1 => t!("map.all"),
        2 => t!("map.not-that"),
        _ => t!("map.none-of-these"),
    })
}

fn height(stop: &Stop, flow: &Flow) -> f64 {
    LEAST.max(HEIGHT * share(stop.runs, flow))
}

/// Where each stop's bands begin, which is so that they are in its middle.
fn tops(stops: &[Stop], flow: &Flow) -> Vec<f64> {
    let top = |above: &mut f64, stop: &Stop| {
        let own = std::mem::replace(above, *above + height(stop, flow) + GAP);
        Some(own + (height(stop, flow) - HEIGHT * share(stop.runs, flow)) / 2.0)
    };
    stops.iter().scan(0.0, top).collect()
}

#[component]
pub(super) fn Map() -> impl IntoView {
    let (session, runs, asking) = (session(), runs(), Asking::<Mapping>::new());
    let start = move || asking.start_once(story(session.recipe.get_untracked()), Aim::default(), Mapping::default());
    start();
    let open = move |seed: u64, step: u32| {
        let mut preparation = session.recipe.read_untracked().preparation.clone();
        preparation.settings.extend(untrack(|| asking.read(|map| Some(map.aim.settings.clone()))).unwrap_or_default());
        runs.show(Example { seed, step, inputs: Vec::new() }, preparation, View::Simulate);
    };
    let diagram = move |flow: Flow| {
        let tall = |stops: &Vec<Stop>| stops.iter().map(|stop| height(stop, &flow) + GAP).sum::<f64>();
        let tall = flow.columns.iter().map(tall).fold(0.0, f64::max);
        let gutter = |at: usize, bands: &[Band]| {
            let [mut lefts, mut rights] = [at, at + 1].map(|column| tops(&flow.columns[column], &flow));
            let band = |&Band { from, to, runs, seed, steps }: &Band| {
                let wide = HEIGHT * share(runs, &flow);
                let [left, right] = [&mut lefts[from], &mut rights[to]].map(|top| std::mem::replace(top, *top + wide));
                let (low_left, low_right) = (left + wide, right + wide);
                let path = format!(
                    "M0 {left}C50 {left} 50 {right} 100 {right}V{low_right}C50 {low_right} 50 {low_left} 0 {low_left}Z"
                );
                let [from, next] = [(at, from), (at + 1, to)].map(|(at, own)| title(&flow, at, &flow.columns[at][own]));
                let label = t!("map.band", from = from, to = next, runs = runs, all = flow.runs, seed = seed);
                let fill = if at + 2 == flow.columns.len() { colour(to) } else { "currentColor" };
                view! {
                    <path d=path fill=fill role="button" tabindex="0" aria-label=label.clone() on:click=move |_| open(seed, steps) on:keydown=move |event| if ["Enter", " "].contains(&&*event.key()) { open(seed, steps) }>
                        <title>{label.clone()}</title>
                    </path>
                }
            };
            let bands = bands.iter().map(band).collect_view();
            view! { <svg viewBox=format!("0 0 100 {tall}") height=tall preserveAspectRatio="none">{bands}</svg> }
        };
        let column = |(at, stops): (usize, &Vec<Stop>)| {
            let is_last = at + 1 == flow.columns.len();
            let stop = |(own, stop): (usize, &Stop)| {
                let (title, percent) = (title(&flow, at, stop), (100.0 * share(stop.runs, &flow)).round());
                let figure =
                    if stop.runs == 0 { t!("map.unseen") } else { t!("map.share", percent = percent.max(1.0)) };
                view! {
                    <li style:height=format!("{}px", height(stop, &flow)) style:border-color=if is_last { colour(own) } else { "" } title=title.clone()>
                        <span dir="auto">{title.clone()}</span> <span class="help">{figure}</span>
                    </li>
                }
            };
            let heading = t!(if is_last {
                "ask.endings"
            } else if at == 0 {
                "map.early"
            } else {
                "map.later"
            });
            let stops = stops.iter().enumerate().map(stop).collect_view();
            view! { <section><h3>{heading}</h3><ul>{stops}</ul></section> {flow.bands.get(at).map(|bands| gutter(at, bands))} }
        };
        let is_simulated = asking.read(|map| map.aim.settings.first().cloned()).map(|_| t!("map.simulated"));
        let is_forked = flow.columns.len() > 2 || flow.columns[0].len() > 1;
        view! {
            <p class="help">{t!(if is_forked { "map.help" } else { "map.unforked" }, runs = flow.runs)} " " {is_simulated}</p>
            <div class="wide"><div class="flow">{flow.columns.iter().enumerate().map(column).collect_view()}</div></div>
        }
    };
    view! {
        {asking.controls(t!("map.draw"), true, start)}
        {move || asking.read(|map| map.fault.clone()).map(|cause| fault(&cause))}
        {move || asking.read(Mapping::flow).map(diagram)}
    }
}
