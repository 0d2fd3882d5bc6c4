//! Relations for a town: one resident, with their friends and rivals round them.

use leptos::prelude::*;
use unscripted_reports::{self as reports, Listing};

use super::{life, parts};
use crate::app::route::View;
use crate::app::session;
use crate::views::percent;
use crate::views::ring::{self, MIDDLE, Spot};

fn place(at: usize, size: usize) -> Spot {
    ring::spot(at as f64 + 0.5, size)
}

fn edge(ends: [Spot; 2], liking: f64, is_aside: bool) -> impl IntoView {
    view! {
        <g class="bond" class:hostile={liking < 0.0} class:aside=is_aside style=("--width", format!("{:.1}", 1.0 + 6.0 * liking.abs()))>
            <path class="stroke" d=ring::line(ends) />
        </g>
    }
}

fn node(listing: &Listing, (x, y): Spot) -> impl IntoView + use<> {
    let (session, id) = (session(), listing.id);
    view! {
        <button class="node" style=("--x", percent(x)) style=("--y", percent(y)) aria-pressed=((x, y) == MIDDLE).to_string() on:click=move |_| parts::visit(session, id)>
            {parts::portrait(listing)}
            <span class="name" dir="auto">{listing.name.clone()}</span>
        </button>
    }
}

fn drawn(reports::Circle { centre, people, links }: reports::Circle) -> impl IntoView {
    let (session, size, id) = (session(), people.len(), centre.id);
    let between = links.iter().map(|&(ends, liking)| edge(ends.map(|at| place(at, size)), liking, true)).collect_view();
    let spokes =
        people.iter().enumerate().map(|(at, one)| edge([MIDDLE, place(at, size)], one.liking, false)).collect_view();
    let (friends, rivals) = people.split_at(people.partition_point(|one| one.liking > 0.0));
    view! {
        <section class="card graph">
            <h2>{t!("circle.title", name = centre.name)}</h2>
            <div class="rivalry">
                <div class="ring" style=("--count", size.max(1).to_string())>
                    <svg viewBox="0 0 400 400" preserveAspectRatio="none" role="img" aria-label=t!("relations.graph-label")>{between}{spokes}</svg>
                    {node(&centre, MIDDLE)}
                    {people.iter().enumerate().map(|(at, one)| node(&one.listing, place(at, size))).collect_view()}
                </div>
            </div>
            {ring::legend(t!("circle.help"))}
        </section>
        <section class="card">
            <div class="heading life-head">
                {parts::portrait(&centre)}
                <div><h2 class="large" dir="auto">{centre.name.clone()}</h2><p class="help">{parts::summary(&centre)}</p></div>
                <a class="button small" href=session.route.read_untracked().with_view(View::Town).href() on:click=move |_| session.focus.write().visited = Some(id)>{t!("town.life")}</a>
            </div>
            <div class="scroll life" tabindex="0" role="group" aria-label=t!("view.relations")>
                {people.is_empty().then(|| view! { <p class="help">{t!("circle.nobody")}</p> })}
                {life::cards(t!("relations.friends"), life::circle(friends))}
                {life::cards(t!("relations.rivals"), life::circle(rivals))}
            </div>
        </section>
    }
}

#[component]
pub fn Circle() -> impl IntoView {
    let circle = session().settled(|frame| frame.town.read().circle.clone());
    move || match circle.get() {
        Some(circle) => view! { <div class="relations round-one">{drawn(circle)}</div> }.into_any(),
        None => view! { <p class="waiting">{t!("circle.empty")}</p> }.into_any(),
    }
}
