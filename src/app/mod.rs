//! The page's frame: its link to the worker, its state, its address, and the bars round every view.

pub mod download;
mod engine;
mod header;
pub mod pace;
pub mod route;
mod session;
mod transport;

use leptos::prelude::*;

use crate::views;
use route::{Route, View};
pub use session::{Session, session};

/// Mounts the page.
pub fn start() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let session = Session::start();
    provide_context(session);
    route::follow(session);
    pace::keep(session);
    let shown = Memo::new(move |_| session.route.with(Route::view));
    Effect::new(move || {
        let story = session.cast.get().zip(shown.get());
        document().set_title(
            &story.map_or_else(|| t!("name"), |(cast, view)| t!("page.title", story = cast.title, view = view.title())),
        );
    });
    let body = move || match (shown.get(), session.cast.get()) {
        (None, _) => view! { <views::Home /> }.into_any(),
        (Some(_), None) => view! { <p class="waiting">{t!("shell.loading")}</p> }.into_any(),
        (Some(View::Play), Some(cast)) => view! { <views::Play cast /> }.into_any(),
        (Some(View::Simulate), Some(cast)) => view! { <views::Simulate cast /> }.into_any(),
        (Some(View::Relations), Some(cast)) => view! { <views::Relations cast /> }.into_any(),
    };
    view! {
        <div class="shell" class:in-story=move || shown.get().is_some()>
            <header::Header />
            <main>
                <Notice />
                {body}
            </main>
            <Show when=move || shown.get().is_some()>
                <transport::Transport />
            </Show>
        </div>
    }
}

#[component]
fn Notice() -> impl IntoView {
    let notice = session().notice;
    let shown = move |text: String| {
        view! {
            <div class="notice">
                <p>{text}</p>
                <button on:click=move |_| notice.set(None)>{t!("shell.dismiss")}</button>
            </div>
        }
    };
    view! { <div role="alert">{move || notice.get().map(shown)}</div> }
}
