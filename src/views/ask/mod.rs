//! Ask: whether something can happen, which moves mattered, and a map of the ways that the story goes.

mod asking;
mod how;
mod map;
mod outcome;
mod testing;
mod turning;

use leptos::prelude::*;

pub(super) use how::ShowMeHow;
pub(super) use testing::Tests;
pub use turning::WhatHelped;

use crate::app::session;
use crate::controls::switch;

/// What the bookmark calls the question that is open, and the number of one of them.
pub(super) const QUESTION: &str = "question";
pub(super) const MATTERED: u8 = 1;

#[component]
pub fn Ask() -> impl IntoView {
    let question = session().remember::<u8>(QUESTION);
    let outline = outcome::outline();
    let (shown, has_outline) = (Memo::new(move |_| question.get()), Memo::new(move |_| outline.get()));
    let body = move || match (has_outline.get(), shown.get()) {
        (None, _) => view! { <p class="waiting">{t!("shell.loading")}</p> }.into_any(),
        (Some(Err(cause)), _) => asking::fault(&cause),
        (Some(Ok(outline)), 0) => view! { <how::CanItHappen outline /> }.into_any(),
        (Some(Ok(outline)), MATTERED) => view! { <turning::TurningPoints outline /> }.into_any(),
        (Some(Ok(outline)), _) if outline.endings.is_empty() => {
            view! { <p class="prose">{t!("ask.no-map")}</p> }.into_any()
        }
        (Some(Ok(_)), _) => view! { <map::Map /> }.into_any(),
    };
    view! {
        <div class="ask">
            <section class="card" aria-label=t!("view.ask")>
                <h2 class="unseen">{t!("view.ask")}</h2>
                {switch(question, vec![(0, t!("ask.can")), (MATTERED, t!("ask.mattered")), (2, t!("ask.map"))])}
                <div class="scroll" tabindex="0" role="group" aria-label=t!("ask.answer")>{body}</div>
            </section>
        </div>
    }
}
