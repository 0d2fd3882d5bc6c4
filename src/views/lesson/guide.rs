//! The teacher's page, fit to print: what the lesson is for, and every line that a child could see.

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_format::Lesson;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::{Cast, Origin, Passage};

use super::prepare::Prepare;
use crate::app::session;
use crate::controls::{Gate, tick};
use crate::words;

fn list(title: String, items: Vec<String>) -> Option<impl IntoView> {
    (!items.is_empty()).then(
        || view! { <h3>{title}</h3> <ul>{items.into_iter().map(|item| view! { <li>{item}</li> }).collect_view()}</ul> },
    )
}

fn passage(Passage { source, title, lines }: Passage) -> impl IntoView {
    let heading = match source {
        Origin::Story => t!("guide.story"),
        Origin::Talk => t!("guide.talk"),
        Origin::Episode => t!("guide.episode", title = title),
        Origin::Advice => t!("guide.advice", title = title),
        Origin::Ending => t!("guide.ending", title = title),
        Origin::Words => format!("[{title}]"),
        Origin::Action | Origin::Plot => title,
    };
    view! { <div class="passage">{list(heading, lines)}</div> }
}

fn notes(lesson: Lesson) -> impl IntoView {
    let timing =
        lesson.timing.iter().map(|(minutes, activity)| t!("guide.minutes", minutes = minutes, activity = activity));
    view! {
        {list(t!("guide.aims"), lesson.aims)}
        {list(t!("guide.timing"), timing.collect())}
        {list(t!("guide.questions"), lesson.questions)}
        {list(t!("guide.disclosure"), lesson.disclosure)}
    }
}

/// The run follows the choices, and so does this page, so that what is printed is what the class will see.
#[component]
pub fn Guide() -> impl IntoView {
    let (session, gate) = (session(), Gate::default());
    let (usual, script, problem) = (RwSignal::new(None), RwSignal::new(Vec::new()), RwSignal::new(None));
    let prepared = RwSignal::new(session.cast.get_untracked().unwrap_or_default());
    let in_run = Memo::new(move |_| session.recipe.read().preparation.clone());
    let (chosen, accepted) = (RwSignal::new(in_run.get_untracked()), StoredValue::new(None));
    // The form is drawn again only for choices that it did not make, such as those of an earlier run.
    Effect::new(move || {
        if Some(in_run.get()) != *accepted.read_value() {
            chosen.set(in_run.get());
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
                accepted.try_set_value(Some(asked.clone()));
                session.prepare(asked.clone());
            }
            if chosen.try_get_untracked() != Some(asked) {
                return;
            }
            let is_sound = checked.is_ok();
            problem.set(checked.as_ref().err().map(words::obstacle));
            if let Ok((cast, passages)) = checked {
                prepared.set(Arc::from(cast));
                script.set(passages);
            }
            gate.open(is_sound);
        });
    });
    let form =
        move || usual.get().map(|usual| view! { <Prepare usual chosen problem=problem.read_only() gate /> }.into_any());
    let language = move || prepared.read().language.clone();
    // The page has to be drawn first.
    let print = move |_| gate.then(|| request_animation_frame(|| _ = window().print()));
    let prints_lines = RwSignal::new(true);
    view! {
        <article class="card guide">
            <div class="heading">
                <h2>{t!("guide.title", title = prepared.read_untracked().title)}</h2>
                <div class="buttons printing">
                    {tick(t!("guide.with-lines"), prints_lines.into(), move |on| prints_lines.set(on))}
                    <button on:click=print>{t!("guide.print")}</button>
                </div>
            </div>
            <p class="prose" lang=language>{move || prepared.read().about.clone()}</p>
            <p class="help">{t!("guide.no-claim")}</p>
            {form}
            {move || prepared.read().lesson.clone().map(notes)}
            <div class="every-line" class:unprinted=move || !prints_lines.get()>
            <h2>{t!("guide.lines")}</h2>
            <p class="help">{t!("guide.lines-help")}</p>
            <div class="script" lang=language>{move || script.get().into_iter().map(passage).collect_view()}</div>
            </div>
        </article>
    }
}
