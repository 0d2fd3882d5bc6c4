//! Home: what this is, and the stories on offer.

mod covers;
mod library;
mod troupe;

use leptos::html::Div;
use leptos::prelude::*;
use unscripted_stories::{EXAMPLE, Edition};
use web_sys::Element;

pub use covers::covers;

use crate::app::route::{self, Route, View};
use crate::app::{session, workspace};
use crate::bundled;
use crate::controls::Dialog;

/// `built` has the first steps and the covers, as the build wrote them into the page.
#[component]
pub fn Home(built: [Option<Element>; 2]) -> impl IntoView {
    let (session, workspace, dialog) = (session(), workspace(), Dialog::default());
    let [doors, covers] = built.map(|part| {
        let place = NodeRef::<Div>::new();
        place.on_load(move |place| {
            part.iter().for_each(|part| _ = place.append_child(part));
            place
                .query_selector("[data-write]")
                .into_iter()
                .flatten()
                .for_each(|own| _ = own.remove_attribute("disabled"));
        });
        place
    });
    let write = move |event: leptos::ev::MouseEvent| {
        if event_target::<Element>(&event).has_attribute("data-write") {
            dialog.open();
        }
    };
    // Someone who has written a story most likely wants that.
    let has_written = !workspace.library.read_untracked().stories().is_empty();
    let library = move |is_first: bool| (is_first == has_written).then(|| view! { <library::Library /> });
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
    view! {
        <div class="home">
            <h1>{t!("home.headline")}</h1>
            <p class="lead">{t!("home.lead")}</p>
            <div node_ref=doors on:click=write />
            <troupe::WriteYourOwn dialog />
            {library(true)}
            <div node_ref=covers on:click=copy />
            {library(false)}
            <section class="card experiments"><h2>{t!("home.lab")}</h2><super::lab::Presets /><p class="help"><a href=example>{t!("home.example", title = EXAMPLE.1)}</a></p></section>
            <p class="help">{t!("home.private")} " " {crate::words::caveat()}</p>
        </div>
    }
}
