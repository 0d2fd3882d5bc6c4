//! What a teacher prints: a plan, a worksheet, a letter home, and every line that a child could see.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unscripted_format::Lesson;
use unscripted_reports::{Cast, Origin, Passage};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Paper {
    #[default]
    Plan,
    Worksheet,
    Letter,
    Lines,
}

impl Paper {
    pub const ALL: [Paper; 4] = [Paper::Plan, Paper::Worksheet, Paper::Letter, Paper::Lines];

    pub fn title(self) -> String {
        t!(["guide.plan", "guide.worksheet", "guide.letter", "guide.every-line"][self as usize])
    }
}

pub(super) fn sheet(paper: Paper, cast: &Cast, lesson: Lesson, script: RwSignal<Vec<Passage>>) -> AnyView {
    match paper {
        Paper::Plan => plan(lesson),
        Paper::Worksheet if !lesson.worksheet.is_empty() || !lesson.exit.is_empty() => worksheet(&cast.title, lesson),
        Paper::Letter if !lesson.letter.is_empty() => letter(&cast.title, lesson),
        Paper::Worksheet | Paper::Letter => view! { <p class="waiting">{t!("guide.no-paper")}</p> }.into_any(),
        Paper::Lines => lines(&cast.title, script.get()),
    }
}

fn list(title: String, items: Vec<String>) -> Option<AnyView> {
    let rows = Vec::from_iter(items.into_iter().map(|item| view! { <li>{item}</li> }));
    (!rows.is_empty()).then(|| view! { <section><h3>{title}</h3><ul>{rows}</ul></section> }.into_any())
}

fn timing(title: &'static str, parts: &[(u32, String)]) -> Option<AnyView> {
    let rows = parts.iter().map(|(minutes, activity)| t!("guide.minutes", minutes = minutes, activity = activity));
    list(t!(title, minutes = parts.iter().map(|part| part.0).sum::<u32>()), rows.collect())
}

fn plan(lesson: Lesson) -> AnyView {
    view! {
        {list(t!("guide.aims"), lesson.aims)}
        {timing("guide.timing", &lesson.timing)}
        {timing("guide.short", &lesson.short)}
        <div class="overleaf">
            {list(t!("guide.questions"), lesson.questions)}
            {list(t!("guide.exit"), lesson.exit)}
            {list(t!("guide.disclosure"), lesson.disclosure)}
        </div>
    }
    .into_any()
}

/// Where to turn, as the teacher has set it.
fn help(lesson: &Lesson) -> String {
    let adult = if lesson.adult.trim().is_empty() { t!("help.anyone") } else { lesson.adult.clone() };
    let helpline = (!lesson.helpline.is_empty()).then(|| t!("help.helpline", helpline = lesson.helpline));
    format!("{} {}", t!("help.tell", adult = adult), helpline.unwrap_or_default())
}

fn worksheet(title: &str, lesson: Lesson) -> AnyView {
    let tasks = |tasks: &[String]| {
        Vec::from_iter(tasks.iter().map(|task| view! { <li>{task.clone()}<div class="ruled" /></li> }))
    };
    view! {
        <div class="heading"><h2>{title.to_owned()}</h2><p class="blank">{t!("guide.name")}</p></div>
        <ol class="tasks">{tasks(&lesson.worksheet)}</ol>
        <h3 hidden=lesson.exit.is_empty()>{t!("guide.before-you-go")}</h3>
        <ol class="tasks exit">{tasks(&lesson.exit)}</ol>
        <p class="boxed">{help(&lesson)}</p>
    }
    .into_any()
}

fn letter(title: &str, lesson: Lesson) -> AnyView {
    let helpline = (!lesson.helpline.is_empty()).then(|| t!("help.helpline", helpline = lesson.helpline));
    let paragraphs = [t!("guide.dear")]
        .into_iter()
        .chain(lesson.letter)
        .chain(helpline)
        .chain([t!("guide.privacy"), t!("guide.yours")]);
    view! {
        <h2>{title.to_owned()}</h2>
        <div class="letter prose">{paragraphs.map(|text| view! { <p>{text}</p> }).collect_view()}<p class="blank" /></div>
    }
    .into_any()
}

fn lines(title: &str, script: Vec<Passage>) -> AnyView {
    let passage = |Passage { source, title, lines }: &Passage| {
        let heading = match source {
            Origin::Story => t!("guide.story"),
            Origin::Talk => t!("guide.talk"),
            Origin::Episode => t!("guide.episode", title = title),
            Origin::Advice => t!("guide.advice", title = title),
            Origin::Ending => t!("guide.ending", title = title),
            Origin::Words => format!("[{title}]"),
            Origin::Action | Origin::Plot => title.clone(),
        };
        list(heading, lines.clone())
    };
    let parts: [(&'static str, &[Origin]); 5] = [
        ("guide.scenes", &[Origin::Story, Origin::Episode]),
        ("guide.any-scene", &[Origin::Action, Origin::Plot]),
        ("guide.talks", &[Origin::Talk, Origin::Advice]),
        ("guide.endings", &[Origin::Ending]),
        ("guide.word-lists", &[Origin::Words]),
    ];
    let part = |(key, origins): (&'static str, &[Origin])| {
        let passages = Vec::from_iter(script.iter().filter(|own| origins.contains(&own.source)).map(passage));
        (!passages.is_empty()).then(|| view! { <h2>{t!(key)}</h2><div class="script">{passages}</div> })
    };
    view! {
        <h2>{t!("guide.lines", title = title)}</h2>
        <p class="help">{t!("guide.lines-help")}</p>
        {parts.map(part)}
    }
    .into_any()
}
