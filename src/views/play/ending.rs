//! The end of a story: what it is called, and where to go next.

use leptos::prelude::*;

use crate::app::handout::Handout;
use crate::app::route::View;
use crate::app::{runs, session, share};
use crate::controls::{Dialog, Modal};
use crate::views;

#[component]
pub fn Ending() -> impl IntoView {
    let (session, dialog, link) = (session(), Dialog::default(), RwSignal::new(None));
    let label = session.frame.now.read_untracked().ending.clone().unwrap_or_default();
    let is_played = session.frame.turn.read_untracked().player.is_some_and(|player| player.is_person);
    let runs = runs();
    let another = move |_| {
        runs.tell_another();
        views::focus("#run");
    };
    let share = move |_| {
        link.set(Some(share::url(&share::link(session, View::Play))));
        dialog.open();
    };
    view! {
        <h2>{t!("play.end", label = label)}</h2>
        <div class="buttons">
            <button class="primary" on:click=another>{t!(if is_played { "play.replay" } else { "play.again" })}</button>
            <button hidden=move || !is_played || session.is_pupils() on:click=share>{t!("play.share")}</button>
            <a class="button" hidden=move || session.route.read().view() != Some(View::Play) href=session.route.read_untracked().with_view(View::Simulate).href()>{t!("play.why")}</a>
        </div>
        <Modal dialog title=t!("play.share")>
            <p>{t!("play.share-help")}</p>
            {move || link.get().map(|url| view! { <Handout url /> })}
        </Modal>
    }
}
