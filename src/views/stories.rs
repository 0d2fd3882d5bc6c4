//! Stories: what the sifter has found so far, retold.

use leptos::prelude::*;
use serde_json::Value;
use unscripted_reports::{Entry, Find, Finds, Named, Sought};

use super::Company;
use super::backstage::Awaited;
use super::town::{self, Casting};
use crate::app::route::View;
use crate::app::{Session, session};
use crate::views;
use crate::words::numbers::count;

/// The step that an event has been followed away from, and the find at which the reader is.
const STEP: &str = "run.stories-step";
const FIND: &str = "run.find";

/// The latest finds, which stay while the story moves.
pub(super) fn finds(session: Session) -> Memo<Option<Finds>> {
    Memo::new(move |last: Option<&Option<Finds>>| session.frame.finds.get().or(last.cloned().flatten()))
}

#[component]
pub fn Stories() -> impl IntoView {
    let session = session();
    // There is nothing to sift until the story has been told.
    let seed = Memo::new(move |_| session.recipe.read().seed);
    Effect::new(move || {
        _ = seed.get();
        if let Some(step) = session.noted(STEP) {
            session.note(STEP, Value::Null);
            session.seek(step);
        } else if session.target.get_untracked() == 0 {
            session.seek(untrack(|| session.length()));
        }
    });
    let (only, more) = (session.remember::<Option<String>>("kind"), session.remember::<usize>("more-finds"));
    Effect::new(move || session.focus.update(|focus| (focus.pattern, focus.more_finds) = (only.get(), more.get())));
    let finds = finds(session);
    let place = StoredValue::new(session.noted::<usize>(FIND));
    Effect::new(move || {
        let is_there = !session.is_busy.get() && finds.read().is_some();
        if let Some(at) = place.write_value().take_if(|_| is_there) {
            request_animation_frame(move || {
                views::element(&format!(".finds > li:nth-child({})", at + 1)).inspect(|find| find.scroll_into_view());
            });
        }
    });
    let patterns = Memo::new(move |_| finds.get().map(|finds| finds.patterns).unwrap_or_default());
    let unshown = move || {
        let is_shown = |sought: &&Sought| only.read().as_ref().is_none_or(|only| *only == sought.name);
        let total: usize = patterns.read().iter().filter(is_shown).map(|sought| sought.finds).sum();
        total.saturating_sub(finds.read().as_ref().map_or(0, |finds| finds.finds.len()))
    };
    let choose = move |name: Option<String>| {
        only.set(name);
        more.set(0);
        session.note(FIND, Value::Null);
    };
    let choice = move |name: Option<String>, label: String, found: Option<usize>| {
        let name = StoredValue::new(name);
        view! {
            <li><button aria-current=move || (only.get() == name.get_value()).then_some("true") on:click=move |_| choose(name.get_value())>
                <span class="name">{label}</span><span class="help">{found.map(|found| count(found as u32))}</span>
            </button></li>
        }
    };
    let list = move || {
        match finds.get() {
        None => view! { <p class="waiting">{t!("stories.sifting")}</p> }.into_any(),
        Some(finds) => view! {
            {finds.stopped.into_iter().map(|reason| view! { <p class="warning">{reason}</p> }).collect_view()}
            {finds.finds.is_empty().then(|| view! { <p class="waiting">{t!("stories.none")}</p> })}
            <ol class="finds">{finds.finds.into_iter().enumerate().map(|(at, find)| view! { <Told at find /> }).collect_view()}</ol>
        }
        .into_any(),
    }
    };
    view! {
        <div class="stories">
            <nav class="card" aria-label=t!("section.patterns")>
                <h2>{t!("stories.kinds")}</h2>
                <ul class="scroll">
                    {choice(None, t!("stories.best"), None)}
                    {move || patterns.get().into_iter().map(|sought| choice(Some(sought.name), sought.label, Some(sought.finds))).collect_view()}
                </ul>
            </nav>
            <div class="scroll" tabindex="0" role="group" aria-label=t!("view.stories")>
                {move || session.cast.get().map(|cast| view! { <Awaited company=Company::new(cast) /> })}
                {list}
                <button class="more" hidden=move || unshown() == 0 on:click=move |_| *more.write() += 1>{move || t!("stories.more", count = count(unshown() as u32))}</button>
            </div>
        </div>
    }
}

#[component]
fn Told(at: usize, find: Find) -> impl IntoView {
    let session = session();
    let is_town = untrack(|| session.year(0)).is_some();
    let names: Vec<Named> = find.cast.iter().filter(|_| is_town).map(|(_, named)| named.clone()).collect();
    let event = move |Entry { step, year, text, .. }| {
        let go = move |_| {
            session.note(STEP, session.target.get().into());
            session.seek(step);
            session.focus.write().visited = None;
        };
        let href = session.route.read_untracked().with_view(if is_town { View::Town } else { View::Simulate }).href();
        let when = year.map_or_else(|| t!("relations.step", step = count(step)), |year| year.to_string());
        view! { <li><a class="help" href=href on:click=go>{when}</a><span dir="auto">{text}</span></li> }
    };
    view! {
        <li class="card" on:click=move |_| session.note(FIND, at.into())>
            <p class="help fine">{find.label}</p>
            <h2 class="large" dir="auto">{find.title}</h2>
            <p class="prose" dir="auto">{town::linked(&find.prose, &names)}</p>
            <div class="sources">
                <details><summary class="help">{t!("stories.events")}</summary><ol class="annals">{find.events.into_iter().map(event).collect_view()}</ol></details>
                {find.together.filter(|(_, people)| people.len() > 1).map(|company| view! { <Casting company=Signal::stored(company) /> })}
            </div>
        </li>
    }
}
