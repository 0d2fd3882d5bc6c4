//! The searchable list of people and places.

use leptos::prelude::*;
use unscripted_reports::{Listing, Lookup};

use super::parts;
use crate::app::session;
use crate::controls::switch;
use crate::words::numbers::count;

const PAGE: usize = 40;

#[component]
pub(super) fn Directory() -> impl IntoView {
    let session = session();
    let open = session.focus.read_untracked().lookup.clone().unwrap_or_default();
    let lookup = RwSignal::new(Lookup { count: open.count.max(PAGE), ..open });
    // A list of portraits is too much to draw for each year that goes by.
    Effect::new(move || {
        let count = if session.is_running.get() { 0 } else { lookup.read().count };
        session.focus.write().lookup = Some(Lookup { count, ..lookup.get() });
    });
    let found = Memo::new(move |last: Option<&Option<_>>| {
        session.frame.town.read().directory.clone().or(last.cloned().flatten())
    });
    let change = move |edit: &dyn Fn(&mut Lookup)| {
        session.hold();
        lookup.update(|lookup| {
            lookup.count = PAGE;
            edit(lookup);
        });
    };
    let places = RwSignal::new(lookup.read_untracked().places);
    Effect::watch(move || places.get(), move |&places, _, _| change(&|lookup| lookup.places = places), false);
    let total = move || found.read().as_ref().map_or(0, |found| found.total);
    let row = |listing: Listing| parts::card(&listing, parts::summary(&listing));
    view! {
        <section class="card directory" aria-label=t!("town.directory")>
            {switch(places, vec![(false, t!("town.people")), (true, t!("town.places"))])}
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
