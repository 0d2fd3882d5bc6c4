//! The teacher's page: the unit's lessons, the choices for a class, and the papers to print.

mod papers;
mod prepare;
mod unit;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::Cast;

use crate::app::language::PageLanguage;
use crate::app::session;
use crate::controls::{Gate, switch};
use crate::words;
use papers::Paper;
use prepare::Prepare;
use unit::Unit;

/// The run follows the choices, and so does this page, so that what is printed is what the class will see.
#[component]
pub fn Guide() -> impl IntoView {
    let (session, gate, unit) = (session(), Gate::default(), Unit::new());
    let (usual, script, problem) = (RwSignal::new(None), RwSignal::new(Vec::new()), RwSignal::new(None));
    let prepared = RwSignal::new(session.cast.get_untracked().unwrap_or_default());
    let in_run = Memo::new(move |_| session.recipe.read().preparation.clone());
    let (chosen, accepted) = (RwSignal::new(unit.with_choices(in_run.get_untracked())), StoredValue::new(None));
    // The form is drawn again only for choices that it did not make, such as those of an earlier run.
    Effect::new(move || {
        if Some((unit.lesson.get(), in_run.get())) != *accepted.read_value() {
            accepted.set_value(None);
            chosen.set(unit.with_choices(in_run.get()));
            session.ask(Question::AsWritten, move |answer| {
                if let Answer::Prepared(Ok((cast, _))) = answer {
                    usual.try_set(Some(Arc::<Cast>::from(cast)).filter(|cast| cast.lesson.is_some()));
                }
            });
        }
    });
    Effect::new(move || {
        let (asked, text) = (chosen.get(), session.recipe.read_untracked().text.clone());
        gate.shut();
        session.ask(Question::Prepare(asked.clone()), move |answer| {
            let Answer::Prepared(checked) = answer else { return };
            // The choices hold even if the teacher has already gone to another view.
            if checked.is_ok()
                && session.recipe.with_untracked(|recipe| recipe.text == text && recipe.preparation != asked)
            {
                accepted.try_set_value(Some((unit.lesson.try_get_untracked().flatten(), asked.clone())));
                session.prepare(asked.clone());
            }
            if chosen.try_get_untracked() != Some(asked) {
                return;
            }
            let is_sound = checked.is_ok();
            problem.set(checked.as_ref().err().map(words::obstacle));
            if let Ok((cast, passages)) = checked {
                unit.keep(&chosen.read_untracked());
                prepared.set(Arc::from(cast));
                script.set(passages);
            }
            gate.open(is_sound);
        });
    });
    let form = move || {
        usual.get().map(|usual| view! { <Prepare unit usual chosen problem=problem.read_only() gate /> }.into_any())
    };
    let language = move || prepared.read().language.clone();
    // The page has to be drawn first.
    let print = move |_| gate.then(|| request_animation_frame(|| _ = window().print()));
    let paper = session.remember::<Paper>("paper");
    let sheet = move || {
        let cast = prepared.get();
        cast.lesson.clone().map(|lesson| papers::sheet(paper.get(), &cast, lesson, script))
    };
    view! {
        <article class="card guide" data-paper=move || format!("{:?}", paper.get())>
            <div class="heading unprinted">{move || unit.lessons()}<PageLanguage /></div>
            <h2 class="on-plan">{move || t!("guide.title", title = prepared.read().title)}</h2>
            <p class="prose on-plan" lang=language>{move || prepared.read().about.clone()}</p>
            <p class="help on-plan">{t!("guide.no-claim")}</p>
            {form}
            <div class="heading unprinted papers">
                {switch(paper, Paper::ALL.map(|paper| (paper, paper.title())).into())}
                <button class="primary" on:click=print>{t!("guide.print")}</button>
            </div>
            <div class="sheet" lang=language>{sheet}</div>
            {words::caveat().map(|caveat| view! { <p class="help fine">{caveat}</p> })}
        </article>
    }
}
