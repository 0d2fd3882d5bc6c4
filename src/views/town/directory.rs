//! The searchable list of people and places.

use leptos::prelude::*;
use unscripted_engine::workbench::{Listing, Lookup};

use super::parts;
use crate::app::session;
use crate::words::numbers::count;

const PAGE: usize = 40;

#[component]
pub(super) fn Directory() -> impl IntoView {
    let session = session();
    let lookup = RwSignal::new(
        session.focus.read_untracked().lookup.clone().unwrap_or(Lookup { count: PAGE, ..Lookup::default() }),
    );
    // A list of portraits is too much to draw for each year that goes by.
    Effect::new(move || session.focus.write().lookup = Some(lookup.get()).filter(|_| !session.is_running.get()));
    let found =
        Memo::new(move |last: Option<&Option<_>>| session.frame.read().directory.clone().or(last.cloned().flatten()));
    let change = move |edit: &dyn Fn(&mut Lookup)| {
        session.hold();
        lookup.update(|lookup| {
            lookup.count = PAGE;
            edit(lookup);
        });
    };
    let tab = move |places: bool, title: String| {
        view! { <button aria-pressed=move || (lookup.read().places == places).to_string() on:click=move |_| change(&|lookup| lookup.places = places)>{title}</button> }
    };
    let total = move || found.read().as_ref().map_or(0, |found| found.total);
    let row = |listing: Listing| parts::card(&listing, parts::summary(&listing));
    view! {
        <section class="card directory" aria-label=t!("town.directory")>
            <div class="switch">{tab(false, t!("town.people"))} {tab(true, t!("town.places"))}</div>
            <input type="search" aria-label=t!("town.search") placeholder=t!("town.search") value=lookup.get_untracked().text
                on:input=move |event| change(&|lookup| lookup.text = event_target_value(&event)) />
            <p class="help" role="status">{move || if session.is_running.get() { t!("town.growing") } else { t!("town.found", count = count(total() as u32)) }}</p>
            <div class="scroll" hidden=move || session.is_running.get()>
                <ul><For each=move || found.get().map(|found| found.listings).unwrap_or_default() key=|listing| (listing.id, listing.age, listing.gone.clone(), listing.job.clone()) children=row /></ul>
                <button class="more" hidden=move || { total() <= lookup.read().count } on:click=move |_| lookup.write().count += PAGE>{t!("town.more")}</button>
            </div>
        </section>
    }
}
