//! Each character's hostility to each other, or one of the story's own relations, as a table that the arrow keys move through.

use leptos::prelude::*;
use unscripted_reports::Shown;

use super::{is_pair, select};
use crate::app::session;
use crate::views::{self, Company, percent};
use crate::words::numbers::{self, signed};
use crate::words::spaced;

#[component]
pub(super) fn Matrix(company: Company, size: usize, pair: Memo<Option<[usize; 2]>>) -> impl IntoView {
    let session = session();
    let full = company.get().bond.max(0.1) * 2.5;
    let names = Memo::new(move |_| {
        session.frame.relations.read().tables.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>()
    });
    let own = Memo::new(move |_| names.read().iter().position(|name| *name == session.focus.read().relation));
    // The one cell that Tab stops at.
    let stop = RwSignal::new([0, 1]);
    let on_key = move |event: leptos::ev::KeyboardEvent| {
        let (down, across) = match event.key().as_str() {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            _ => return,
        };
        event.prevent_default();
        let onward = |&[a, b]: &[usize; 2]| Some([a.checked_add_signed(down)?, b.checked_add_signed(across)?]);
        let next = std::iter::successors(onward(&stop.get_untracked()), onward).find(|[a, b]| a != b);
        if let Some([a, b]) = next.filter(|&[a, b]| a.max(b) < size) {
            views::focus(&format!("#cell-{a}-{b}"));
        }
    };
    let cell = move |a: usize, b: usize| {
        // Its words, and how deep its tint is. Only a grudge is below 0.
        let shown = Memo::new(move |_| {
            let (frame, relations) = (session.frame, session.frame.relations.read());
            match own.get().and_then(|at| relations.tables.get(at)?.1.get(a)?.get(b)) {
                Some(value) => (numbers::value(value), if *value == Shown::Flag(true) { 0.6 } else { 0.0 }),
                None => (signed(frame.hostility(a, b)), -frame.hostility(a, b) / full),
            }
        });
        let button = view! {
            <button
                id=format!("cell-{a}-{b}")
                class:hostile=move || { shown.read().1 < 0.0 }
                style=("--depth", move || percent(0.55 * shown.read().1.abs().min(1.0)))
                tabindex=move || if stop.get() == [a, b] { "0" } else { "-1" }
                aria-label=move || t!("relations.cell", a = company.name(a), b = company.name(b), hostility = shown.get().0)
                aria-pressed=move || is_pair(pair.get(), [a, b]).to_string()
                on:focus=move |_| stop.set([a, b])
                on:click=move |_| select(session, [a, b])
            >
                {move || shown.get().0}
            </button>
        };
        view! { <td>{(a != b).then_some(button)}</td> }
    };
    let head = move |who| view! { <th scope="col"><span dir="auto">{company.name(who)}</span></th> };
    let row = move |a| {
        view! {
            <tr class:selected=move || session.selected.get() == Some(a)>
                <th scope="row" dir="auto">{company.name(a)}</th>
                {(0..size).map(|b| cell(a, b)).collect_view()}
            </tr>
        }
    };
    let option = move |(at, name): (usize, String)| {
        view! { <option value=name.clone() prop:selected=move || own.get() == Some(at)>{spaced(&name)}</option> }
    };
    let title = move || {
        own.get().and_then(|at| names.read().get(at).map(|name| spaced(name))).unwrap_or_else(|| t!("relations.felt"))
    };
    view! {
        <section class="card matrix">
            <div class="heading">
                <h2>{move || t!("relations.matrix", relation = title())}</h2>
                <select class="small" aria-label=t!("relations.which") hidden=move || names.read().is_empty() on:change=move |event| session.focus.write().relation = event_target_value(&event)>
                    <option value="">{t!("relations.felt")}</option>
                    {move || names.get().into_iter().enumerate().map(option).collect_view()}
                </select>
            </div>
            <div class="scroll">
                <table on:keydown=on_key>
                    <thead><tr><th scope="col"><span class="unseen">{t!("relations.from")}</span></th>{(0..size).map(head).collect_view()}</tr></thead>
                    <tbody>{(0..size).map(row).collect_view()}</tbody>
                </table>
            </div>
            <p class="help">{move || own.get().is_none().then(|| t!("relations.signs"))} " " {t!("relations.matrix-help")}</p>
        </section>
    }
}
