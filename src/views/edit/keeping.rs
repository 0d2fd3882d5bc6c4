//! Saying where a story is kept, and how safely.

use leptos::prelude::*;

use crate::app::workspace;

/// Whether the page is inside another, where a browser may give it storage of its own, or none.
pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

/// A line that is always there, so that nothing moves when it changes.
#[component]
pub(super) fn Reminder() -> impl IntoView {
    let workspace = workspace();
    let is_backed_up = Memo::new(move |_| {
        let library = workspace.library.read();
        workspace.id.get().and_then(|id| library.story(&id)).is_some_and(|saved| library.is_backed_up(&saved))
    });
    view! {
        {is_framed().then(|| view! { <p class="warning">{t!("keeping.framed")}</p> })}
        <p class="reminder help fine">
            <span>{move || t!(if is_backed_up.get() { "keeping.backed-up" } else { "keeping.no-backup" })}</span>
            <button class="small" on:click=move |_| workspace.back_up()>{t!("library.back-up")}</button>
        </p>
    }
}
