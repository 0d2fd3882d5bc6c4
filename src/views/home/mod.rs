//! Home: what this is, and the stories on offer.

mod library;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_engine::workbench::Cast;

use super::Company;
use crate::app::route::{self, Route, View};
use crate::app::{desk, session};
use crate::{art, chart};

/// The most figures on a cover.
const ON_COVER: usize = 9;

#[component]
pub fn Home() -> impl IntoView {
    let (session, shelf) = (session(), session().shelf);
    Effect::new(move || {
        shelf.track();
        session.notice.track();
        session.stock_shelf();
    });
    let stories = move || shelf.get().into_iter().filter(|(story, _)| !unscripted_stories::is_example(story));
    let examples = move || {
        let link = |(story, cast): (&str, Arc<Cast>)| {
            view! { <a href={Route::Story { view: View::Backstage, story: story.to_owned(), seed: 0 }.href()}>{t!("home.example", title = cast.title)}</a> }
        };
        shelf.get().into_iter().filter(|(story, _)| unscripted_stories::is_example(story)).map(link).collect_view()
    };
    let point = |title: String, text: String| view! { <li><h2>{title}</h2><p>{text}</p></li> };
    view! {
        <div class="home">
            <h1>{t!("home.headline")}</h1>
            <p class="lead">{t!("home.lead")}</p>
            <ul class="shelf" aria-label=t!("home.stories")>
                <For each=stories key=|(story, _)| *story children=|(story, cast)| view! { <Cover story cast /> } />
                <Show when=move || shelf.read().is_empty()><li class="waiting">{t!("home.loading")}</li></Show>
            </ul>
            <library::Library />
            <section class="card experiments"><h2>{t!("home.lab")}</h2><super::lab::Presets /><p class="help">{examples}</p></section>
            <ul class="points">
                {point(t!("home.watch-title"), t!("home.watch-text"))}
                {point(t!("home.why-title"), t!("home.why-text"))}
                {point(t!("home.what-if-title"), t!("home.what-if-text"))}
            </ul>
            <p class="help">{t!("home.private")}</p>
        </div>
    }
}

#[component]
fn Cover(story: &'static str, cast: Arc<Cast>) -> impl IntoView {
    let seed = route::random_seed();
    let href = |view| Route::Story { view, story: story.to_owned(), seed }.href();
    // A story that ends is a play. One that does not is better read beside its curves.
    let (first, second, second_label) = match cast.has_ending {
        _ if cast.town.is_some() => (View::Town, View::Stories, t!("home.to-stories")),
        true if cast.lesson.is_some() => (View::Play, View::Guide, t!("home.to-guide")),
        true if cast.is_game => (View::Play, View::Backstage, t!("home.to-backstage")),
        true => (View::Play, View::Simulate, t!("home.to-curves")),
        false => (View::Simulate, View::Play, t!("home.to-stage")),
    };
    let desk = desk();
    let copy = move |_| desk.begin(unscripted_stories::text(story).unwrap_or_default(), seed);
    let company = Company::new(Arc::clone(&cast));
    let shown = cast.members.len().min(ON_COVER);
    let figures = cast.members.iter().take(shown).enumerate().map(|(who, member)| {
        let facing = if 2 * who < shown { 0.5 } else { -0.5 };
        let face = art::Face { pleasure: [0.6, -0.3, 0.2, 0.8][who % 4], anger: [0.0, 0.6, 0.0, 0.0][who % 4], ..art::Face::default() };
        view! { <span class:ghostly=company.is_ghost(who) inner_html=art::figure(&member.looks, chart::colour(who), face, art::Pose { facing, ..art::Pose::default() }) /> }
    });
    let (size, backdrop) = match &cast.town {
        Some(town) => (t!("home.town-size", years = town.years, events = cast.actions), "street"),
        None => (
            t!("home.size", characters = cast.members.len(), actions = cast.actions),
            &**cast.places.first().map_or(&cast.backdrop, |place| &place.backdrop),
        ),
    };
    view! {
        <li class="cover card">
            <div class="picture" aria-hidden="true" style=("--count", shown.to_string())>
                <div class="backdrop" inner_html=art::backdrop(backdrop) />
                <div class="troupe">{figures.collect_view()}</div>
            </div>
            <h2 lang=company.language()>{cast.title.clone()}</h2>
            <p class="prose" lang=company.language() dir=company.direction()>{cast.about.clone()}</p>
            <p class="help">{size}</p>
            <div class="buttons">
                <a class="button primary" href=href(first)>{t!(if cast.is_game { "home.play" } else if cast.town.is_some() { "home.grow" } else { "home.watch" }, title = cast.title)}</a>
                <a class="button" href=href(second)>{second_label}</a>
                <button on:click=copy>{t!("edit.copy")}</button>
            </div>
        </li>
    }
}
