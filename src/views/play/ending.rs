//! The end of a story: what it is called, and where to go next.

use leptos::prelude::*;
use unscripted_reports::{Lie, Recap};

use crate::app::handout::Handout;
use crate::app::route::View;
use crate::app::{Afterwards, runs, session, share};
use crate::controls::{Dialog, Modal};
use crate::views;

#[component]
pub fn Ending() -> impl IntoView {
    let (session, dialog, link) = (session(), Dialog::default(), RwSignal::new(None));
    let label = session.frame.now.read_untracked().ending.clone().unwrap_or_default();
    let is_played = session.frame.turn.read_untracked().player.is_some_and(|player| player.is_person);
    let runs = runs();
    let is_partial = Memo::new(move |_| session.frame.story.read().is_partial);
    let recap = Memo::new(move |_| session.frame.story.read().recap.clone());
    let another = move |_| {
        runs.tell_another();
        views::focus("#run");
    };
    let share = move |_| {
        link.set(Some(share::url(&share::link(session, View::Play))));
        dialog.open();
    };
    let is_lesson = session.cast.read_untracked().as_ref().is_some_and(|cast| cast.lesson.is_some());
    let weigh = move |_| {
        if session.is_pupils() {
            return session.afterwards.set(Some(Afterwards::Helped));
        }
        session.note(views::ask::QUESTION, views::ask::MATTERED.into());
        session.route.get_untracked().with_view(View::Ask).visit();
    };
    let has_news = session.cast.read_untracked().as_ref().is_some_and(|cast| cast.has_news);
    let look_back = move |what: Afterwards, key: &'static str| {
        session
            .is_pupils()
            .then(|| view! { <button on:click=move |_| session.afterwards.set(Some(what))>{t!(key)}</button> })
    };
    view! {
        {move || recap.get().filter(|_| !is_lesson).map(|recap| view! { <Retold recap is_played=is_partial.get() /> })}
        <h2>{t!("play.end", label = label)}</h2>
        <div class="buttons">
            <button class="primary" on:click=another>{t!(if is_played { "play.replay" } else { "play.again" })}</button>
            <button class="on-site" hidden=move || !is_played || session.is_pupils() on:click=share>{t!("play.share")}</button>
            <a class="button" hidden=move || session.route.read().view() != Some(View::Play) href=session.route.read_untracked().with_view(View::Simulate).href()>{t!("play.why")}</a>
            {move || look_back(Afterwards::Trace, "play.trace").filter(|_| has_news)}
            {move || look_back(Afterwards::Comic, "play.comic")}
            <button hidden=move || session.route.read().view() == Some(View::Embed) on:click=weigh>{t!(if is_lesson { "play.what-helped" } else { "play.turning-points" })}</button>
            <a class="button" hidden=move || recap.read().is_none() || session.route.read().view() != Some(View::Play) href=session.route.read_untracked().with_view(View::Knowledge).href()>{t!("view.knowledge")}</a>
        </div>
        <Modal dialog title=t!("play.share")>
            <p>{t!("play.share-help")}</p>
            {move || link.get().map(|url| view! { <Handout url /> })}
        </Modal>
    }
}

/// The main events, and who lied to the player.
#[component]
fn Retold(recap: Recap, is_played: bool) -> impl IntoView {
    let cast = session().cast.get_untracked().unwrap_or_default();
    let lie = |Lie { liar, claim, is_denial, .. }: &Lie| {
        let name = cast.members.get(*liar).map_or("", |member| &member.shown);
        view! { <li dir="auto">{t!(if *is_denial { "play.denied" } else { "play.lied" }, name = name, claim = claim)}</li> }
    };
    view! {
        <div class="recap">
            <section hidden=recap.prose.is_empty()><h2>{t!("play.recap")}</h2><p dir="auto">{recap.prose.clone()}</p></section>
            <section hidden=!is_played>
                <h2>{t!("play.lies")}</h2>
                <p hidden=!recap.lies.is_empty()>{t!("play.no-lies")}</p>
                <ul>{recap.lies.iter().map(lie).collect_view()}</ul>
            </section>
        </div>
    }
}
