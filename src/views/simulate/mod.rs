//! Simulate: the cast, the curves, the story and "why?", all linked.

mod cast;
mod character;
mod curves;
mod dials;
mod mind;
mod story;
mod why;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_reports::Cast;

pub use curves::chart_svg;
pub(super) use dials::changes;

use super::Company;
use crate::app::session;
use crate::controls::switch;

/// Which of the two details is on show.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Why,
    Character,
}

#[component]
pub fn Simulate(cast: Arc<Cast>) -> impl IntoView {
    let has_forces = cast.members.iter().any(|member| member.ideals.is_some());
    let has_affect = cast.members.iter().any(|member| member.has_affect);
    let company = Company::new(cast);
    let focus = session().focus;
    let detail = RwSignal::new(if focus.read_untracked().is_on_character { Detail::Character } else { Detail::Why });
    Effect::watch(
        move || detail.get(),
        move |&open, _, _| focus.write().is_on_character = open == Detail::Character,
        false,
    );
    view! {
        <div class="simulate" class:no-curves={!has_forces && !has_affect}>
            <div class="card side">
                <cast::CastList company detail />
                {has_forces.then(|| view! { <dials::Dials /> })}
                <dials::Speed />
            </div>
            {has_forces.then(|| view! { <curves::ConflictCurves company detail /> })}
            {(has_affect && !has_forces).then(|| view! { <mind::EmotionCurves company /> })}
            <story::Story company detail has_curves={has_forces || has_affect} />
            <section class="card details" aria-label=t!("inspect.label")>
                {switch(detail, vec![(Detail::Why, t!("inspect.why")), (Detail::Character, t!("inspect.character"))])}
                <div class="scroll" id="detail" tabindex="0" role="group" aria-label=t!("inspect.label")>
                    {move || match detail.get() {
                        Detail::Why => view! { <why::WhyPanel company /> }.into_any(),
                        Detail::Character => view! { <character::CharacterPanel company /> }.into_any(),
                    }}
                </div>
            </section>
        </div>
    }
}
