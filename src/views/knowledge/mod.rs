//! Who knows what: follow a tale from face to face, or see things as one person does.

mod outlook;
mod spread;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_reports::{Cast, Talk};

use super::Company;
use super::backstage::Awaited;
use super::tales::truth;
use crate::app::session;
use crate::controls::switch;

#[component]
pub fn WhoKnows(cast: Arc<Cast>) -> impl IntoView {
    let (session, company) = (session(), Company::new(cast));
    // There are no tales until the story has been told.
    let seed = Memo::new(move |_| session.recipe.read().seed);
    Effect::new(move || {
        _ = seed.get();
        if session.target.get_untracked() == 0 {
            session.seek(untrack(|| session.length()));
        }
    });
    let (is_on_people, tale, who) = (
        session.remember::<bool>("on-people"),
        session.remember::<Option<u64>>("tale"),
        session.remember::<usize>("knower"),
    );
    Effect::new(move || {
        session.focus.update(|focus| (focus.tale, focus.knower) = (tale.get(), is_on_people.get().then(|| who.get())))
    });
    let knowledge = session.frame.knowledge;
    let tales = Memo::new(move |_| knowledge.read().as_ref().map(|own| own.tales.clone()).unwrap_or_default());
    let spread = Memo::new(move |_| knowledge.read().as_ref().and_then(|own| own.spread.clone()));
    let outlook = Memo::new(move |_| knowledge.read().as_ref().and_then(|own| own.outlook.clone()));
    let tale_row = move |talk: Talk| {
        let id = talk.tale.id;
        let is_shown = move || spread.read().as_ref().is_some_and(|spread| spread.talk.tale.id == id).then_some("true");
        view! {
            <li><button aria-current=is_shown on:click=move |_| tale.set(Some(id))>
                <span dir="auto">{talk.tale.text}</span>
                <span class="help">{truth(talk.is_true)} " · " {t!("knows.believers", count = talk.believers)}</span>
            </button></li>
        }
    };
    let person_row = move |own: usize| {
        view! {
            <li><button class="person" aria-current=move || (who.get() == own).then_some("true") on:click=move |_| who.set(own)>
                {company.live_portrait(own)}<span class="name">{company.name(own)}</span>
            </button></li>
        }
    };
    let rows = move || match is_on_people.get() {
        true => (0..company.size()).map(person_row).collect_view().into_any(),
        false => tales.get().into_iter().map(tale_row).collect_view().into_any(),
    };
    let shown = move || match (outlook.get(), spread.get()) {
        (Some(outlook), _) => view! { <outlook::Picture company outlook /> }.into_any(),
        (_, Some(spread)) => view! { <spread::Trail company spread /> }.into_any(),
        _ => view! { <p class="waiting">{t!("knows.none")}</p> }.into_any(),
    };
    view! {
        <div class="knowledge">
            <nav class="card" aria-label=t!("view.knowledge")>
                {switch(is_on_people, vec![(false, t!("knows.tales")), (true, t!("knows.people"))])}
                <ul class="scroll">{rows}</ul>
            </nav>
            <div class="shown"><Awaited company />{shown}</div>
        </div>
    }
}
