//! Home: what this is, and the stories on offer.

mod covers;
mod library;
mod troupe;

use leptos::html::Div;
use leptos::prelude::*;
use unscripted_stories::{EXAMPLE, Edition};
use web_sys::Element;

pub use covers::covers;
pub use troupe::WriteYourOwn;

use crate::app::route::{self, Route, View};
use crate::app::{session, workspace};
use crate::bundled;

/// `covers` is the list that the build wrote into the page.
#[component]
pub fn Home(covers: Option<Element>) -> impl IntoView {
    let (session, workspace, offer) = (session(), workspace(), NodeRef::<Div>::new());
    offer.on_load(move |offer| covers.iter().for_each(|covers| _ = offer.append_child(covers)));
    let copy = move |event: leptos::ev::MouseEvent| {
        let story = event_target::<Element>(&event).get_attribute("data-copy");
        let Some(edition) = story.and_then(|story| Edition::to_run(&story)) else { return };
        let clicked_at = window().location().hash();
        leptos::task::spawn_local(async move {
            match bundled::fetch(edition).await {
                // Someone who tires of waiting may have clicked again, or gone elsewhere.
                Ok(_) if window().location().hash() != clicked_at => {}
                Ok(text) => workspace.begin(text, route::random_seed()),
                Err(problem) => session.notice.set(Some(problem)),
            }
        });
    };
    let example = Route::Story { view: View::Backstage, story: EXAMPLE.0.to_owned(), seed: 0 }.href();
    let point = |title: String, text: String| view! { <li><h2>{title}</h2><p>{text}</p></li> };
    view! {
        <div class="home">
            <h1>{t!("home.headline")}</h1>
            <p class="lead">{t!("home.lead")}</p>
            <div node_ref=offer on:click=copy />
            <p><a href="manual/tutorial.html">{t!("home.tutorial")}</a></p>
            <library::Library />
            <section class="card experiments"><h2>{t!("home.lab")}</h2><super::lab::Presets /><p class="help"><a href=example>{t!("home.example", title = EXAMPLE.1)}</a></p></section>
            <ul class="points">
                {point(t!("home.watch-title"), t!("home.watch-text"))}
                {point(t!("home.why-title"), t!("home.why-text"))}
                {point(t!("home.what-if-title"), t!("home.what-if-text"))}
            </ul>
            <p class="help">{t!("home.private")} " " {crate::words::caveat()}</p>
        </div>
    }
}
