//! What is said in a town: of one person, of everyone, and the way that one tale has gone.

use leptos::prelude::*;
use unscripted_reports::{Named, Repute, Rumour};

use super::parts;
use crate::app::session;
use crate::views::{self, tales::truth};

fn reach(repute: &Repute) -> String {
    match (repute.believers, repute.ever) {
        (0, 0) if repute.is_true => t!("said.secret", year = repute.since),
        (0, 0) => t!("said.unknown", year = repute.since),
        (0, ever) => t!("said.forgotten", year = repute.since, count = ever),
        (now, _) => t!("said.believed", year = repute.since, count = now),
    }
}

/// Each can be followed.
pub(super) fn tales(title: String, tales: Vec<Repute>) -> Option<AnyView> {
    let session = session();
    let row = move |repute: Repute| {
        let follow = move |_| {
            session
                .focus
                .update(|focus| (focus.tale, focus.knower, focus.visited) = (Some(repute.tale.id), None, None));
            views::focus("#detail");
        };
        view! {
            <li>
                <button class="listing" on:click=follow>
                    {truth(repute.is_true)}
                    <span><span class="prose" dir="auto">{repute.tale.text.clone()}</span><span class="help fine">{reach(&repute)}</span></span>
                </button>
            </li>
        }
    };
    (!tales.is_empty())
        .then(|| view! { <h3>{title}</h3><ul class="said">{tales.into_iter().map(row).collect_view()}</ul> }.into_any())
}

/// What is said of someone, and what is so but is not said.
pub(super) fn repute(all: Vec<Repute>) -> AnyView {
    let (said, hidden) = all.into_iter().partition(|own: &Repute| own.believers > 1 || own.ever > 1 || !own.is_true);
    view! { {tales(t!("said.said"), said)} {tales(t!("said.hidden"), hidden)} }.into_any()
}

/// It keeps up with the years, as the map does.
#[component]
pub(super) fn Followed() -> impl IntoView {
    let session = session();
    let rumour = Memo::new(move |_| session.frame.town.read().rumour.clone());
    let close = move |_| {
        session.focus.write().tale = None;
        views::focus("#detail");
    };
    let since = Memo::new(move |_| rumour.read().as_ref().map(|rumour| rumour.repute.since));
    let replay = move |_| {
        let town = session.cast.read_untracked().as_ref().and_then(|cast| cast.town.clone());
        let Some((town, since)) = town.zip(since.get()) else { return };
        session.seek(session.frame.outings.read_untracked().step((since + 1 - town.start) as u32 * town.steps_a_year));
        session.pace.set(2.0.into());
        session.is_running.set(true);
    };
    let believer = move |traced: Option<usize>, Named { id, name, .. }: Named| {
        view! { <button class="small" aria-pressed=(traced == Some(id)).to_string() on:click=move |_| session.focus.write().knower = Some(id)>{name}</button> }
    };
    let body = move |Rumour { repute, believers, way, .. }| {
        let traced = way.as_ref().map(|(who, _)| who.id);
        view! {
            <h2 class="large" dir="auto">{repute.tale.text.clone()}</h2>
            <p>{truth(repute.is_true)} " · " {reach(&repute)}</p>
            {way.map(|(who, way)| view! {
                <h3>{t!("said.way", name = who.name)}</h3>
                <div class="way">{parts::annals(&way)}</div>
                <h3>{t!("said.believers")}</h3>
                <div class="buttons believers">{believers.into_iter().map(|one| believer(traced, one)).collect_view()}</div>
            })}
        }
    };
    view! {
        <div class="buttons">
            <button class="small" on:click=replay>{t!("said.replay")}</button>
            <button class="small" on:click=close>{t!("town.to-news")}</button>
        </div>
        {move || rumour.get().map(body)}
    }
}
