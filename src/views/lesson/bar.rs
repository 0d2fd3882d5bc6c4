//! The bar above the pupil's view, which leads to no other.

use leptos::prelude::*;

use super::NeedHelp;
use super::compare::Compare;
use super::voice::ReadAloud;
use crate::app::{runs, session};
use crate::views;

#[component]
pub fn PupilsBar() -> impl IntoView {
    let (session, runs) = (session(), runs());
    let is_projected = session.remember::<bool>("projector");
    let afresh = move |_| {
        runs.start_afresh();
        views::focus("#run");
    };
    let lesson = Memo::new(move |_| session.cast.get().and_then(|cast| cast.lesson.clone()));
    view! {
        <header class="top pupils" class:projected=is_projected>
            <button class="skip" on:click=|_| views::focus("#run")>{t!("shell.skip")}</button>
            <h1 class="brand" dir="auto">{move || session.cast.get().map_or_else(|| t!("name"), |cast| cast.title.clone())}</h1>
            <div class="buttons">
                <Show when=move || is_projected.get()><Compare /></Show>
                <ReadAloud />
                <button aria-pressed=move || is_projected.get().to_string() on:click=move |_| is_projected.update(|on| *on = !*on)>{t!("pupil.projector")}</button>
                <button on:click=afresh>{t!("pupil.afresh")}</button>
            </div>
            {move || lesson.get().map(|lesson| view! { <NeedHelp lesson /> })}
        </header>
    }
}
