//! The teacher's page, fit to print: what the lesson is for, and every line that a child could see.

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_engine::workbench::{Cast, Lesson, Origin, Passage};

use super::prepare::{Choices, Prepare};
use crate::app::session;
use crate::controls::tick;
use crate::protocol::{Answer, Question};
use crate::views::Company;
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

#[component]
pub fn Guide(cast: Arc<Cast>) -> impl IntoView {
    let (session, company, usual) = (session(), Company::new(Arc::clone(&cast)), Choices::of(&cast));
    let kept = session.lesson.get_value().filter(|[of, _]| *of == usual);
    let (choices, link) = (RwSignal::new(kept.map_or(usual.clone(), |[_, chosen]| chosen)), RwSignal::new(None));
    let form =
        cast.lesson.is_some().then(|| view! { <Prepare company usual=usual.clone() choices link=link.read_only() /> });
    // The page follows the choices, so that what is printed is what the class will see.
    let (prepared, script) = (RwSignal::new(Arc::clone(&cast)), RwSignal::new(Vec::new()));
    Effect::new(move || {
        let preparation = choices.read().preparation(&usual);
        link.set(None);
        let asked = choices.get();
        session.lesson.set_value(Some([usual.clone(), asked.clone()]));
        session.ask(Question::Prepare(preparation.clone()), move |answer| match answer {
            _ if choices.try_get_untracked() != Some(asked) => {}
            Answer::Prepared(Ok((cast, passages))) => {
                prepared.set(Arc::from(cast));
                script.set(passages);
                link.set(Some(Ok(preparation)));
            }
            Answer::Prepared(Err(obstacle)) => link.set(Some(Err(words::obstacle(&obstacle)))),
            _ => {}
        });
    });
    let prints_lines = RwSignal::new(true);
    view! {
        <article class="card guide">
            <div class="heading">
                <h2>{t!("guide.title", title = cast.title)}</h2>
                <div class="buttons printing">
                    {tick(t!("guide.with-lines"), prints_lines.into(), move |on| prints_lines.set(on))}
                    <button on:click=|_| _ = window().print()>{t!("guide.print")}</button>
                </div>
            </div>
            <p class="prose" lang=company.language()>{move || prepared.read().about.clone()}</p>
            <p class="help">{t!("guide.no-claim")}</p>
            {form}
            {move || prepared.read().lesson.clone().map(notes)}
            <div class="every-line" class:unprinted=move || !prints_lines.get()>
            <h2>{t!("guide.lines")}</h2>
            <p class="help">{t!("guide.lines-help")}</p>
            <div class="script" lang=company.language()>{move || script.get().into_iter().map(passage).collect_view()}</div>
            </div>
        </article>
    }
}
