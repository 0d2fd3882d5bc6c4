//! The small things that a town's panels share.

use leptos::prelude::*;
use unscripted_art as art;
use unscripted_reports::{Entry, Listing, Named};

use crate::app::route::View;
use crate::app::{Session, session};
use crate::words::spaced;
use crate::{chart, views};

/// Shows a person or a place in Town.
pub fn visit(session: Session, id: usize) {
    session.hold();
    session.focus.write().visited = Some(id);
    if session.route.read_untracked().view() == Some(View::Stories) {
        session.route.get_untracked().with_view(View::Town).visit();
    }
    views::element("#detail").inspect(|detail| detail.set_scroll_top(0));
    views::focus("#detail");
}

pub(super) fn link(id: usize, name: String) -> impl IntoView {
    let session = session();
    let follow = move |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        visit(session, id);
    };
    view! { <a href=session.route.read_untracked().with_view(View::Town).href() on:click=follow>{name}</a> }
}

/// A text in which the first mention of each of these names leads to its holder.
pub fn linked(text: &str, names: &[Named]) -> impl IntoView + use<> {
    let mut found: Vec<(usize, &Named)> = names
        .iter()
        .filter(|named| !named.name.is_empty())
        .filter_map(|named| Some((text.find(&named.name)?, named)))
        .collect();
    found.sort_by_cached_key(|&(at, named)| (at, std::cmp::Reverse(named.name.len())));
    let (mut parts, mut from) = (Vec::new(), 0);
    for (at, named) in found {
        if let Some(before) = text.get(from..at) {
            parts.extend([before.to_owned().into_any(), link(named.id, named.name.clone()).into_any()]);
            from = at + named.name.len();
        }
    }
    parts.push(text[from..].to_owned().into_any());
    parts
}

/// Events, each beside its year unless that is the same as the last one's.
pub(super) fn annals(entries: &[Entry]) -> impl IntoView + use<> {
    let row = |(at, entry): (usize, &Entry)| {
        let year = entry.year.filter(|_| at == 0 || entries[at - 1].year != entry.year);
        view! { <li><span class="help number">{year}</span><span class="prose" dir="auto">{linked(&entry.text, &entry.about)}</span></li> }
    };
    view! { <ol class="annals">{entries.iter().enumerate().filter(|(_, entry)| !entry.text.is_empty()).map(row).collect_view()}</ol> }
}

pub(super) fn portrait(listing: &Listing) -> impl IntoView + use<> {
    let picture =
        art::portrait(&listing.looks, chart::colour(listing.id), art::Face { pleasure: 0.2, ..art::Face::default() });
    (!listing.looks.is_empty()).then(|| view! { <span class="portrait" aria-hidden="true" inner_html=picture /> })
}

/// How and when someone went. Only the story knows whether that was a death, so the word is the name of its action.
pub(super) fn exit(listing: &Listing) -> Option<String> {
    let (year, how) = listing.gone.as_ref()?;
    Some(t!(if how.is_empty() { "town.gone" } else { "town.exit" }, how = spaced(how), year = year))
}

/// "aged 34 · baker", or "born 1850 · death 1921 · baker".
pub(super) fn summary(listing: &Listing) -> String {
    let is_place = listing.looks.is_empty();
    let dates = match (&listing.gone, exit(listing)) {
        (_, Some(exit)) if !is_place => t!("town.went", born = listing.born, exit = exit),
        (Some((year, _)), _) => t!("town.dates", from = listing.born, to = year),
        (None, _) if is_place => t!("town.since", year = listing.born),
        (None, _) => t!("town.aged", age = listing.age),
    };
    let calling = if is_place { Some(&listing.kind) } else { listing.job.as_ref() };
    calling.map_or(dates.clone(), |calling| format!("{dates} · {}", spaced(calling)))
}

/// A portrait, a name and a few words, which lead to their holder.
pub(super) fn card(listing: &Listing, words: String) -> impl IntoView + use<> {
    let (session, id) = (session(), listing.id);
    view! {
        <li>
            <button class="listing" aria-current=move || (session.focus.read().visited == Some(id)).then_some("true") on:click=move |_| visit(session, id)>
                {portrait(listing)}
                <span><span class="name" dir="auto">{listing.name.clone()}</span><span class="help fine name">{words}</span></span>
            </button>
        </li>
    }
}
