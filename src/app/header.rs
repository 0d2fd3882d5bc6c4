//! The bar at the top: the story's name, its views, and its exports.

use leptos::html::Details;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::route::{Route, View};
use super::{download, session};
use crate::protocol::Export;
use crate::views;

#[component]
pub fn Header() -> impl IntoView {
    let session = session();
    let tab = move |view: View| {
        let is_current = move || (session.route.read().view() == Some(view)).then_some("page");
        view! { <a href=move || session.route.read().with_view(view).href() aria-current=is_current>{view.title()}</a> }
    };
    let skip = |_| views::focus("#run");
    let is_in_story = Memo::new(move |_| session.route.read().view().is_some());
    view! {
        <header class="top">
            <Show when=move || is_in_story.get()>
                <button class="skip" on:click=skip>{t!("shell.skip")}</button>
            </Show>
            <a class="brand" href=Route::Home.href()>{t!("name")}</a>
            <Show when=move || is_in_story.get()>
                <h1 dir="auto">{move || session.cast.get().map_or_else(|| t!("shell.loading"), |cast| cast.title.clone())}</h1>
                <nav aria-label=t!("shell.views")>{View::ALL.map(tab)}</nav>
                <Exports />
            </Show>
        </header>
    }
}

#[component]
fn Exports() -> impl IntoView {
    let session = session();
    let menu = NodeRef::<Details>::new();
    let close = move || menu.get().inspect(|menu| menu.set_open(false));
    let close_and_return = move || {
        close();
        views::focus(".menu summary");
    };
    let on_leave = move |event: leptos::ev::FocusEvent| {
        let next = event.related_target().and_then(|target| target.dyn_into::<web_sys::Node>().ok());
        if menu.get().is_some_and(|menu| next.is_some() && !menu.contains(next.as_ref())) {
            close();
        }
    };
    let outside = window_event_listener(leptos::ev::click, move |event| {
        if menu
            .get()
            .is_some_and(|menu| !menu.contains(event.target().and_then(|target| target.dyn_into().ok()).as_ref()))
        {
            close();
        }
    });
    on_cleanup(move || outside.remove());
    let save_chart = move |_| download::save(&session.file_name("svg"), "image/svg+xml", &views::conflict_svg(session));
    let has_curves = move || !session.frame.read().curves.series.is_empty();
    view! {
        <details class="menu" node_ref=menu on:focusout=on_leave on:keydown=move |event| if event.key() == "Escape" { close_and_return() }>
            <summary class="button">{t!("export")}</summary>
            <div on:click=move |_| close_and_return()>
                <button on:click=move |_| session.export(Export::Story)>{t!("export.story")}</button>
                <Show when=has_curves>
                    <button on:click=move |_| session.export(Export::Measures)>{t!("export.measures")}</button>
                    <button on:click=save_chart>{t!("export.chart")}</button>
                </Show>
            </div>
        </details>
    }
}
