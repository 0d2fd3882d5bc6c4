//! One pair's history: their hostility over time, and what moved it.

use leptos::prelude::*;
use unscripted_engine::workbench::Turning;

use super::select;
use crate::app::session;
use crate::bonds;
use crate::chart::{self, Chart, Plot, Stroke, Trace};
use crate::views::{self, Company};
use crate::words::numbers::{count, signed};

#[component]
pub(super) fn History(company: Company, pair: Memo<Option<[usize; 2]>>) -> impl IntoView {
    let session = session();
    let plot = Memo::new(move |_| {
        let frame = session.frame.read();
        let curves = frame
            .pair
            .iter()
            .flat_map(|(_, history)| history.curves.series.iter().map(move |series| (&history.curves, series)));
        let traces = curves.zip([Stroke::Strong, Stroke::Dashed]).map(|((curves, (who, values)), stroke)| Trace {
            who: Some(*who),
            label: company.name(*who),
            colour: chart::colour(*who),
            stroke,
            points: chart::points(curves, values.iter().copied()),
        });
        let traces: Vec<Trace> = traces.collect();
        let label_width = traces.iter().map(|trace| trace.label.chars().count()).max().unwrap_or(0);
        Plot { steps: frame.window, traces, cursor: Some(frame.step), label_width, is_dated: false }
    });
    let turnings = Memo::new(move |_| {
        session.frame.read().pair.as_ref().map(|(_, history)| history.turnings.clone()).unwrap_or_default()
    });
    // Going to a step keeps the pair, even if they were shown only for being the biggest rivals.
    let visit = move |step| {
        session.focus.write().pair = pair.get_untracked();
        session.seek(step);
    };
    let shortcut = move |sign: f64, title: String| {
        let found = Memo::new(move |_| bonds::extreme(&session.frame.read().now, sign));
        let on_click = move |_| found.get().into_iter().for_each(|pair| select(session, pair));
        view! { <button class="small" aria-disabled=move || found.get().is_none().to_string() on:click=on_click>{title}</button> }
    };
    let turning = move |Turning { line, whose, change }| {
        let (key, step) = (if change > 0.0 { "relations.worse" } else { "relations.better" }, line.step);
        let on_click = move |_| {
            visit(step);
            views::focus(".history .scroll");
        };
        view! {
            <li>
                <button on:click=on_click>
                    <span class="help">{t!("relations.step", step = count(step))}</span>
                    <strong class:hostile={change > 0.0}>{t!(key, name = company.name(whose), change = signed(f64::from(change.abs())))}</strong>
                    <span class="prose" lang=company.language() dir=company.direction()>{line.prose}</span>
                </button>
            </li>
        }
    };
    let description = move || {
        pair.get().map(|[a, b]| t!("relations.curves", a = company.name(a), b = company.name(b))).unwrap_or_default()
    };
    view! {
        <section class="card history">
            <div class="buttons">{shortcut(1.0, t!("relations.biggest"))} {shortcut(-1.0, t!("relations.closest"))}</div>
            {move || pair.get().map(|[a, b]| view! {
                <div class="couple">{company.live_portrait(a)} {company.live_portrait(b)} <h2 dir="auto">{company.pair([a, b])}</h2></div>
            })}
            <h3>{t!("relations.over-time")}</h3>
            <Chart plot label=Signal::derive(description) on_pick=move |step, _| visit(step) />
            <h3>{t!("relations.turnings")}</h3>
            <div class="scroll" tabindex="0" role="group" aria-label=t!("relations.turnings")>
                <Show when=move || turnings.read().is_empty()><p class="help">{t!("relations.no-turnings")}</p></Show>
                <ol>{move || turnings.get().into_iter().map(turning).collect_view()}</ol>
            </div>
        </section>
    }
}
