//! The teacher's page, fit to print: what the lesson is for, and every line that a child could see.

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_engine::workbench::{Cast, Origin, Passage};

use crate::app::session;
use crate::protocol::{Answer, Question};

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
        Origin::Action => title,
    };
    view! { <div class="passage">{list(heading, lines)}</div> }
}

#[component]
pub fn Guide(cast: Arc<Cast>) -> impl IntoView {
    let script = RwSignal::new(Vec::new());
    session().ask(Question::Script, move |answer| {
        if let Answer::Script(passages) = answer {
            script.try_set(passages);
        }
    });
    let lesson = cast.lesson.clone().map(|lesson| {
        let timing =
            lesson.timing.iter().map(|(minutes, activity)| t!("guide.minutes", minutes = minutes, activity = activity));
        view! {
            {list(t!("guide.aims"), lesson.aims)}
            {list(t!("guide.timing"), timing.collect())}
            {list(t!("guide.questions"), lesson.questions)}
            {list(t!("guide.disclosure"), lesson.disclosure)}
        }
    });
    view! {
        <article class="card guide" lang=cast.language.clone()>
            <div class="heading">
                <h2>{t!("guide.title", title = cast.title)}</h2>
                <button on:click=|_| _ = window().print()>{t!("guide.print")}</button>
            </div>
            <p class="prose">{cast.about.clone()}</p>
            <p class="help">{t!("guide.no-claim")}</p>
            {lesson}
            <h2>{t!("guide.lines")}</h2>
            <p class="help">{t!("guide.lines-help")}</p>
            <div class="script">{move || script.get().into_iter().map(passage).collect_view()}</div>
        </article>
    }
}
