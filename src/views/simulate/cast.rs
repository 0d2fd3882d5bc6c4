//! The cast, each with their face and their conflict.

use leptos::prelude::*;

use super::Detail;
use crate::app::session;
use crate::chart;
use crate::views::{Company, percent};
use crate::words::numbers;

const LISTED: usize = 200;

#[component]
pub(super) fn CastList(company: Company, detail: RwSignal<Detail>) -> impl IntoView {
    let has_forces = (0..company.size()).any(|who| company.has_forces(who));
    let unlisted = company.size().saturating_sub(LISTED);
    view! {
        <section class="cast">
            <h2>{if has_forces { t!("cast.title") } else { t!("cast.title-plain") }}</h2>
            <ul class="scroll">
                {(0..company.size().min(LISTED)).map(|who| view! { <Row company who detail /> }).collect_view()}
                {(unlisted > 0).then(|| view! { <li class="help">{t!("cast.more", count = unlisted)}</li> })}
            </ul>
        </section>
    }
}

#[component]
fn Row(company: Company, who: usize, detail: RwSignal<Detail>) -> impl IntoView {
    let session = session();
    let state = Memo::new(move |_| {
        session.frame.now.read().people.get(who).map_or((0.0, true), |one| (one.conflict, one.present))
    });
    let is_selected = move || session.selected.get() == Some(who);
    let on_click = move |_| {
        let is_shown = is_selected() && detail.get() == Detail::Character;
        session.selected.set((!is_shown).then_some(who));
        detail.set(if is_shown { Detail::Why } else { Detail::Character });
    };
    let figure = move || match state.get() {
        (_, false) if company.get().episodes == 0 => t!("cast.absent"),
        (conflict, true) if company.has_forces(who) => numbers::plain(conflict),
        _ => String::new(),
    };
    view! {
        <li>
            <button class="row" class:absent=move || !state.get().1 aria-pressed=move || is_selected().to_string() on:click=on_click>
                {company.live_portrait(who)}
                <span class="name" dir="auto">{company.name(who)}</span>
                <span class="number">{figure}</span>
                <span class="meter" hidden=!company.has_forces(who) style=("--colour", chart::colour(who)) style=("--filled", move || percent(state.get().0)) />
            </button>
        </li>
    }
}
