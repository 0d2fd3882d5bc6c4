//! One pair's history: their hostility over time, and what moved it.

use leptos::prelude::*;
use unscripted_protocol::rivals;
use unscripted_reports::Turning;

use super::select;
use crate::app::session;
use crate::chart::{self, Axis, Chart, Key, Plot, Stroke, Trace};
use crate::views::{self, Company};
use crate::words::numbers::{self, count, signed};
use crate::words::spaced;

#[component]
pub(super) fn History(company: Company, pair: Memo<Option<[usize; 2]>>) -> impl IntoView {
    let session = session();
    let plot = Memo::new(move |_| {
        let (relations, cursor) = (session.frame.relations.read(), session.frame.cursor.read());
        let curves = relations
            .pair
            .iter()
            .flat_map(|(_, history)| history.curves.series.iter().map(move |series| (&history.curves, series)));
        let traces = curves.zip([Stroke::Strong, Stroke::Dashed]).map(|((curves, (who, values)), stroke)| Trace {
            who: Some(*who),
            label: company.name(*who),
            colour: chart::colour(*who),
            stroke,
            points: chart::points(curves.steps, curves.stride, values.iter().copied()),
        });
        let traces: Vec<Trace> = traces.collect();
        let key = Key::Beside(traces.iter().map(|trace| trace.label.chars().count()).max().unwrap_or(0));
        let steps = Axis::Steps(session.frame.charts.read().window);
        Plot::of_run(steps, traces, cursor.step, views::simulate::changes(&cursor), key)
    });
    let turnings = Memo::new(move |_| {
        session.frame.relations.read().pair.as_ref().map(|(_, history)| history.turnings.clone()).unwrap_or_default()
    });
    let unlisted = Memo::new(move |_| {
        session.frame.relations.read().pair.as_ref().map_or(0, |(_, history)| history.total - history.turnings.len())
    });
    let cursor = Memo::new(move |_| session.frame.cursor.read().step);
    // The story's own relations between the two.
    let ties = Memo::new(move |_| {
        let (relations, [a, b]) = (session.frame.relations.read(), pair.get()?);
        let said = relations.tables.iter().filter_map(|(name, table)| {
            let [there, back] = [table.get(a)?.get(b)?, table.get(b)?.get(a)?].map(numbers::value);
            let key = if there == back { "relations.tie" } else { "relations.ties" };
            Some(t!(key, name = spaced(name), there = there, back = back, a = company.name(a), b = company.name(b)))
        });
        Some(said.collect::<Vec<_>>().join(" · ")).filter(|said| !said.is_empty())
    });
    // Going to a step keeps the pair, even if they were shown only for being the biggest rivals.
    let visit = move |step| {
        session.focus.write().pair = pair.get_untracked();
        session.seek(step);
    };
    let shortcut = move |sign: f64, title: String| {
        let found = Memo::new(move |_| rivals::extreme(&session.frame.now.read(), sign));
        let on_click = move |_| found.get().into_iter().for_each(|pair| select(session, pair));
        view! { <button class="small" aria-disabled=move || found.get().is_none().to_string() on:click=on_click>{title}</button> }
    };
    let turning = move |Turning { line, whose, change }| {
        let (key, step) = (if change > 0.0 { "relations.worse" } else { "relations.better" }, line.step);
        view! {
            <li>
                <button class:ahead=move || { step > cursor.get() } aria-current=move || (step == cursor.get()).then_some("step") on:click=move |_| visit(step)>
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
            <p class="help ties" dir="auto" hidden=move || ties.read().is_none()>{move || ties.get()}</p>
            <h3>{t!("relations.over-time")}</h3>
            <Chart plot label=Signal::derive(description) on_pick=move |(step, _)| visit(step) />
            <h3>{t!("relations.turnings")}</h3>
            <div class="scroll" tabindex="0" role="group" aria-label=t!("relations.turnings")>
                <Show when=move || turnings.read().is_empty()><p class="help">{t!("relations.no-turnings")}</p></Show>
                <ol><For each=move || turnings.get() key=|one| (one.line.step, one.line.prose.clone(), one.whose, one.change.to_bits()) children=turning /></ol>
                <button class="more" hidden=move || unlisted.get() == 0 on:click=move |_| session.focus.write().more_turnings += 1>{move || t!("relations.earlier", count = count(unlisted.get() as u32))}</button>
            </div>
        </section>
    }
}
