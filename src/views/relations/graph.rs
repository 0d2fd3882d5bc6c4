//! The cast in a ring, joined by their rivalries and friendships.

use leptos::prelude::*;
use unscripted_protocol::rivals;

use super::{is_pair, select};
use crate::app::session;
use crate::views::{Company, percent, ring};
use crate::words::numbers::count;

fn place(who: usize, size: usize) -> ring::Spot {
    ring::spot(who as f64 + if size == 2 { 0.5 } else { 0.0 }, size)
}

#[component]
pub(super) fn Graph(company: Company, size: usize, pair: Memo<Option<[usize; 2]>>) -> impl IntoView {
    let session = session();
    let threshold = company.get().bond.max(0.1);
    let drawn = Memo::new(move |_| {
        let now = session.frame.now.read();
        let pairs = (0..size).flat_map(|a| (a + 1..size).map(move |b| [a, b]));
        let strengths = pairs.map(|pair| (pair, rivals::mutual(&now, pair) / threshold));
        strengths.filter(|(_, strength)| strength.abs() >= 1.0).collect::<Vec<_>>()
    });
    let edge = move |(ends, strength): ([usize; 2], f64)| {
        let path = ring::line(ends.map(|who| place(who, size)));
        let is_aside = session.selected.get().is_some_and(|who| !ends.contains(&who));
        view! {
            <g class="bond" class:hostile={strength > 0.0} class:aside=is_aside class:chosen=is_pair(pair.get(), ends)
                style=("--width", format!("{:.1}", (1.5 * strength.abs()).min(8.0))) on:click=move |_| select(session, ends)>
                <title>{company.pair(ends)}</title>
                <path class="halo" d=path.clone() />
                <path class="stroke" d=path />
            </g>
        }
    };
    let node = move |who: usize| {
        let (x, y) = place(who, size);
        let is_selected = move || session.selected.get() == Some(who);
        let on_click = move |_| match rivals::biggest_rival_of(&session.frame.now.read_untracked(), who) {
            _ if is_selected() => session.selected.set(None),
            Some(rival) => select(session, [who, rival]),
            None => session.selected.set(Some(who)),
        };
        view! {
            <button class="node" style=("--x", percent(x)) style=("--y", percent(y)) aria-pressed=move || is_selected().to_string() on:click=on_click>
                {company.live_portrait(who)}
                <span class="name" dir="auto">{company.name(who)}</span>
            </button>
        }
    };
    view! {
        <section class="card graph">
            <h2>{move || t!("relations.graph", step = count(session.frame.cursor.read().step))}</h2>
            <div class="rivalry">
                <div class="ring" style=("--count", size.to_string())>
                    <svg viewBox="0 0 400 400" preserveAspectRatio="none" role="img" aria-label=t!("relations.graph-label")>
                        {move || drawn.get().into_iter().map(edge).collect_view()}
                    </svg>
                    {(0..size).map(node).collect_view()}
                    <Show when=move || drawn.read().is_empty()><p class="help none">{t!("relations.none")}</p></Show>
                </div>
            </div>
            {ring::legend(t!("relations.thickness"))}
            {(size < company.size()).then(|| view! { <p class="help">{t!("relations.shown", shown = size, count = company.size())}</p> })}
        </section>
    }
}
