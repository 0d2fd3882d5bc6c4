//! The selected character: their world against their ideals, their relations and their state.

use leptos::prelude::*;
use unscripted_reports::Shown;

use crate::app::session;
use crate::chart;
use crate::views::{Company, percent};
use crate::words::numbers::{self, plain, signed};
use crate::words::spaced;

/// The mark of each theme's ideal, so that themes are not told apart by colour.
const MARKS: [&str; 6] = ["▲", "■", "◆", "▼", "★", "✚"];
const OTHERS: usize = 30;

#[component]
pub(super) fn CharacterPanel(company: Company) -> impl IntoView {
    let session = session();
    let selected = Memo::new(move |_| session.selected.get().filter(|&who| who < company.size()));
    move || {
        match selected.get() {
        None => view! { <p class="help">{t!("character.waiting")}</p> }.into_any(),
        Some(who) => view! {
            <div class="introduction">
                {company.live_portrait(who)}
                <h2 dir="auto">{company.name(who)}</h2>
                <p class="prose" lang=company.language() dir=company.direction()>{company.get().members[who].about.clone()}</p>
            </div>
            <Ideals company who />
            {company.has_affect(who).then(|| view! { <super::mind::Mind company who /> })}
            {((company.has_forces(who) || company.has_affect(who)) && company.size() > 1).then(|| view! { <Feelings company who /> })}
            {move || facts(t!("character.state"), session.frame.person(who).state)}
            {move || facts(t!("character.world"), session.frame.now.read().state.clone())}
        }
        .into_any(),
    }
    }
}

fn facts(title: String, state: Vec<(String, Shown)>) -> Option<impl IntoView> {
    let rows = state.iter().map(|(name, value)| {
        view! { <li><span class="state">{spaced(name)}</span><strong class="number">{numbers::value(value)}</strong></li> }
    });
    (!state.is_empty()).then(|| view! { <h2>{title}</h2> <ul class="facts">{rows.collect_view()}</ul> })
}

#[component]
fn Ideals(company: Company, who: usize) -> impl IntoView {
    let (frame, cast) = (session().frame, company.get());
    let ideals = cast.members[who].ideals.clone().unwrap_or_default();
    let scales = cast.qualities.iter().enumerate().map(|(index, quality)| {
        let perceived = Memo::new(move |_| frame.person(who).perceived.get(index).copied().unwrap_or(0.0));
        let by_theme = ideals.get(index).into_iter().flatten().zip(&cast.themes).zip(MARKS.iter().cycle());
        let marks = by_theme.filter_map(|((ideal, theme), &mark)| {
            let [low, high] = (*ideal)?;
            let ideal = if low == high { plain(low) } else { t!("character.range", low = plain(low), high = plain(high)) };
            let label = t!("character.ideal", theme = theme, ideal = ideal);
            Some(view! {
                <span class="ideal" role="img" aria-label=label.clone() title=label
                    style=("--low", percent(low)) style=("--high", percent(high))>{mark}</span>
            })
        });
        let [more, less] = quality.directions.clone().unwrap_or_default();
        view! {
            <li>
                <span dir="auto">{spaced(&quality.name)}</span>
                <strong class="number">{move || plain(perceived.get())}</strong>
                <div class="scale">{marks.collect_view()}<span class="perceived" style=("--at", move || percent(perceived.get())) /></div>
                <span class="help fine">{less}</span>
                <span class="help fine number">{more}</span>
            </li>
        }
    });
    let themes = cast.themes.iter().zip(MARKS.iter().cycle()).filter(|_| !ideals.is_empty());
    let legend =
        themes.map(|(theme, mark)| view! { <span>{format!("{mark} {}", spaced(theme))}</span> }).collect_view();
    (!cast.qualities.is_empty()).then(|| {
        view! {
            <h2>{t!("character.ideals", name = company.name(who))}</h2>
            <ul class="ideals" style=("--colour", chart::colour(who))>{scales.collect_view()}</ul>
            <p class="legend help fine" style=("--colour", chart::colour(who))>
                <span class="now">{t!("character.legend-perceived")}</span>
                {legend}
            </p>
        }
    })
}

#[component]
fn Feelings(company: Company, who: usize) -> impl IntoView {
    let frame = session().frame;
    let others = move || (0..company.size()).filter(move |&other| other != who).take(OTHERS);
    let widest = Memo::new(move |_| others().map(|other| frame.hostility(who, other).abs()).fold(1.0, f64::max));
    let rows = others().map(|other| {
        let hostility = Memo::new(move |_| frame.hostility(who, other));
        view! {
            <li>
                <span class="name" dir="auto">{company.name(other)}</span>
                <span class="lean" class:hostile=move || { hostility.get() > 0.0 } style=("--size", move || percent(hostility.get().abs() / widest.get())) />
                <span class="number">{move || signed(hostility.get())}</span>
            </li>
        }
    });
    view! {
        <h2>{t!("character.relations", name = company.name(who))}</h2>
        <p class="poles help fine" aria-hidden="true"><span>{t!("character.goodwill")}</span><span>{t!("character.grudge")}</span></p>
        <ul class="feelings">{rows.collect_view()}</ul>
    }
}
