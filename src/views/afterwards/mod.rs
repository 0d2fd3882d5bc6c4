//! What a pupil can look into once a lesson has ended.

mod comic;

use leptos::prelude::*;
use unscripted_reports::Beat;

use super::ask::WhatHelped;
use super::{Company, WhoKnows};
use crate::app::route::View;
use crate::app::{Afterwards, session};

#[component]
pub fn LookBack() -> impl IntoView {
    let session = session();
    let cast = session.cast.get_untracked().unwrap_or_default();
    let (title, shown) = match session.afterwards.get_untracked() {
        Some(Afterwards::Trace) => {
            let end = session.frame.cursor.read_untracked().step;
            session.focus.update(|focus| focus.is_tracing = true);
            // The last scene puts things right, so it is before that that there is something to see.
            let last_scene = session
                .frame
                .story
                .read_untracked()
                .lines
                .iter()
                .rfind(|line| line.beat == Beat::Episode)
                .map(|line| line.step);
            session.seek(last_scene.map_or(end, |step| (step - 1).max(1)));
            on_cleanup(move || {
                session.focus.try_update(|focus| {
                    focus.is_tracing = session.route.with_untracked(|route| route.view() == Some(View::Knowledge))
                });
                if session.is_pupils() {
                    session.hold();
                    session.seek(end);
                }
            });
            (t!("play.trace"), view! { <WhoKnows cast /> }.into_any())
        }
        Some(Afterwards::Comic) => (t!("play.comic"), view! { <comic::Comic company=Company::new(cast) /> }.into_any()),
        _ => return view! { <WhatHelped /> }.into_any(),
    };
    on_cleanup(move || session.afterwards.set(None));
    let close = move |_| {
        session.afterwards.set(None);
        super::focus("#run");
    };
    super::focus("#look-back");
    view! {
        <section class="look-back" aria-label=title>
            <button id="look-back" class="unprinted" on:click=close>{t!("comic.back")}</button>
            {shown}
        </section>
    }
    .into_any()
}
