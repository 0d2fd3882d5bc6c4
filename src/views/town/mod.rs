//! Town: its map and population, its people and places, and the life of any of them.

mod casting;
mod circle;
mod directory;
mod family;
mod life;
mod living;
mod map;
mod parts;
mod talk;
mod visits;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_reports::{Cast, Named};

use crate::app::session;
use crate::chart::{self, Axis, Chart, Key, Plot, Stroke, Trace};
use crate::words::numbers::count;
pub(super) use casting::Casting;
pub use circle::Circle;
pub(super) use parts::linked;
use parts::visit;
pub(super) use visits::Leave;

#[component]
pub fn Town(cast: Arc<Cast>) -> impl IntoView {
    let (session, almanac) = (session(), cast.town.clone());
    let (name, start, stride) =
        almanac.map_or((String::new(), 0, 1), |town| (town.name, town.start, town.steps_a_year));
    let report = Memo::new(move |_| session.frame.town.read().report.clone());
    let title = move || {
        report.get().map(|report| {
            t!(
                "town.title",
                name = name,
                year = session.year(session.frame.cursor.read().step).unwrap_or(report.year),
                people = count(report.population as u32)
            )
        })
    };
    // The chart's axis has no room for years before 0, so an early calendar is counted from its start.
    let origin = start.max(0) as u32;
    let time = move |step| session.frame.outings.read().time(step);
    let plot = Memo::new(move |_| {
        let year = |step: u32| [origin + step / stride; 2];
        let points = report.get().map(|report| {
            (0..).zip(report.curve).map(|(at, people)| (year(at * report.stride), f64::from(people))).collect()
        });
        let trace = Trace {
            who: None,
            label: t!("town.population"),
            colour: chart::colour(0),
            stroke: Stroke::Strong,
            points: points.unwrap_or_default(),
        };
        let years = Axis::Years([origin, origin + time(session.length()) / stride]);
        Plot::of_run(
            years,
            vec![trace],
            origin + time(session.frame.cursor.read().step) / stride,
            Vec::new(),
            Key::None,
        )
    });
    let chosen = Memo::new(move |_| session.frame.town.read().chosen.clone());
    let chip = move |one: Named| {
        view! { <button class="small" aria-label=t!("town.drop", name = one.name) on:click=move |_| session.focus.write().chosen.retain(|&id| id != one.id)>{one.name.clone()} " ✕"</button> }
    };
    let company =
        Signal::derive(move || (session.frame.cursor.read().step, chosen.read().iter().map(|one| one.id).collect()));
    let is_lived = Memo::new(move |_| session.frame.town.read().living.is_some());
    view! {
        <div class="town" class:inhabited=is_lived>
            <Show when=move || is_lived.get()><living::Living /></Show>
            <section class="card survey" aria-label=t!("town.map")>
                <h2 class="large">{title}</h2>
                <map::Map report />
                <h3>{t!("town.population")}</h3>
                <Chart plot label=t!("town.population") on_pick=move |(year, _): (u32, _)| session.seek(session.frame.outings.read_untracked().step(year.saturating_sub(origin) * stride)) />
            </section>
            <directory::Directory />
            <section class="card" aria-label=t!("inspect.label")>
                <div class="scroll life" id="detail" tabindex="0" role="group" aria-label=t!("inspect.label")><life::Detail /></div>
                <div class="buttons troupe-bar" hidden=move || chosen.read().is_empty()>
                    <For each=move || chosen.get() key=|one| one.id children=chip />
                    <Casting company />
                </div>
            </section>
        </div>
    }
}
