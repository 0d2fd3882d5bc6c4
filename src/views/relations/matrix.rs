//! Each character's hostility to each other, as a table that the arrow keys move through.

use leptos::prelude::*;

use super::{is_pair, select};
use crate::app::session;
use crate::views::{self, Company, percent};
use crate::words::numbers::signed;

#[component]
pub(super) fn Matrix(company: Company, size: usize, pair: Memo<Option<[usize; 2]>>) -> impl IntoView {
    let session = session();
    let full = company.get().bond.max(0.1) * 2.5;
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
        let hostility = Memo::new(move |_| session.frame.read().hostility(a, b));
        let button = view! {
            <button
                id=format!("cell-{a}-{b}")
                class:hostile=move || { hostility.get() > 0.0 }
                style=("--depth", move || percent(0.55 * (hostility.get().abs() / full).min(1.0)))
                tabindex=move || if stop.get() == [a, b] { "0" } else { "-1" }
                aria-label=move || t!("relations.cell", a = company.name(a), b = company.name(b), hostility = signed(hostility.get()))
                aria-pressed=move || is_pair(pair.get(), [a, b]).to_string()
                on:focus=move |_| stop.set([a, b])
                on:click=move |_| select(session, [a, b])
            >
                {move || signed(hostility.get())}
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
    view! {
        <section class="card matrix">
            <h2>{t!("relations.matrix")}</h2>
            <div class="scroll">
                <table on:keydown=on_key>
                    <thead><tr><th scope="col"><span class="unseen">{t!("relations.from")}</span></th>{(0..size).map(head).collect_view()}</tr></thead>
                    <tbody>{(0..size).map(row).collect_view()}</tbody>
                </table>
            </div>
            <p class="help">{t!("relations.matrix-help")}</p>
        </section>
    }
}
