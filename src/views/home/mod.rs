//! Home: what this is, and the stories on offer.

mod covers;
mod library;

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

pub use covers::covers;

use crate::app::desk;
use crate::app::route::{self, Route, View};
use crate::library::title;

/// `covers` is the list that the build wrote into the page.
#[component]
pub fn Home(covers: Option<Element>) -> impl IntoView {
    let (desk, offer) = (desk(), NodeRef::<Div>::new());
    offer.on_load(move |offer| covers.iter().for_each(|covers| _ = offer.append_child(covers)));
    let copy = move |event: leptos::ev::MouseEvent| {
        let story = event_target::<Element>(&event).get_attribute("data-copy");
        if let Some(text) = story.and_then(|story| unscripted_stories::text(&story)) {
            desk.begin(text, route::random_seed());
        }
    };
    let examples = unscripted_stories::names().filter(|story| unscripted_stories::is_example(story)).map(|story| {
        let href = Route::Story { view: View::Backstage, story: story.to_owned(), seed: 0 }.href();
        view! { <a href=href>{t!("home.example", title = title(unscripted_stories::text(story).unwrap_or_default()))}</a> }
    });
    let point = |title: String, text: String| view! { <li><h2>{title}</h2><p>{text}</p></li> };
    view! {
        <div class="home">
            <h1>{t!("home.headline")}</h1>
            <p class="lead">{t!("home.lead")}</p>
            <div node_ref=offer on:click=copy />
            <library::Library />
            <section class="card experiments"><h2>{t!("home.lab")}</h2><super::lab::Presets /><p class="help">{examples.collect_view()}</p></section>
            <ul class="points">
                {point(t!("home.watch-title"), t!("home.watch-text"))}
                {point(t!("home.why-title"), t!("home.why-text"))}
                {point(t!("home.what-if-title"), t!("home.what-if-text"))}
            </ul>
            <p class="help">{t!("home.private")}</p>
        </div>
    }
}
