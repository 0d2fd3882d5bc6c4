//! Play: the story on a stage.

mod blocking;
pub(super) mod ending;
mod part;
mod phone;
mod sound;
pub(super) mod stage;

use std::sync::Arc;

use leptos::prelude::*;
use unscripted_reports::{Beat, Cast, Told};

use super::Company;
use super::lesson::NeedHelp;
use super::turn::Turn;
use crate::app::session;

#[component]
pub fn Play(cast: Arc<Cast>) -> impl IntoView {
    let (session, company) = (session(), Company::new(cast));
    let line = Memo::new(move |_| {
        session.frame.story.read().current().filter(|line| !line.holders.is_empty()).last().cloned()
    });
    let ending =
        Memo::new(move |_| session.frame.story.read().current().find(|line| line.beat == Beat::Ending).cloned());
    let scene = move || {
        let scene = session.frame.now.read().scene.clone()?;
        let title = match session.year(session.frame.cursor.read().step) {
            Some(year) => t!("visit.title", label = scene.title, year = year),
            None => t!("play.scene", number = scene.number, place = company.get().places.get(scene.place)?.label),
        };
        Some(view! { <p class="scene name" dir="auto">{title}</p> })
    };
    view! {
        <div class="play">
            <stage::Stage company line />
            <div class="stage-bar">
                {scene}
                <Show when=move || !session.is_pupils()>
                    <part::Part company />
                    {company.get().lesson.clone().map(|lesson| view! { <NeedHelp lesson /> })}
                </Show>
            </div>
            <section class="card caption" aria-label=t!("story.title")>
                <div class="scroll" tabindex="0" role="group" aria-label=t!("story.title")>
                    <Caption company ending />
                    <Turn company runs_on=true />
                    {company.get().town.is_some().then(|| view! { <super::town::Leave /> })}
                </div>
                <Show when=move || ending.read().is_some() && !session.is_pupils() && !company.get().has_news><super::arc::Lived /></Show>
            </section>
        </div>
    }
}

/// The line in full, under the one before it.
#[component]
fn Caption(company: Company, ending: Memo<Option<Told>>) -> impl IntoView {
    let session = session();
    let step = Memo::new(move |_| session.frame.cursor.read().step);
    let prose = move |class: &'static str, text: String| {
        view! { <p class=format!("prose {class}") lang=company.language() dir=company.direction()>{text}</p> }
            .into_any()
    };
    let text_of = move |line: &Told| match line.holders[..] {
        [teller, listener] if line.is_whisper => {
            t!("play.whisper", teller = company.name(teller), listener = company.name(listener))
        }
        _ => line.prose.strip_suffix(&line.aside).unwrap_or(&line.prose).trim_end().to_owned(),
    };
    let previous = Memo::new(move |_| {
        let story = session.frame.story.read();
        let earlier = story.lines.iter().rfind(|line| line.step < story.step);
        earlier
            .filter(|line| {
                ending.read().is_none()
                    && line.beat == Beat::Action
                    && (line.step + 2 >= story.step || story.is_partial)
                    && story.current().all(|line| line.beat == Beat::Action)
            })
            .map(text_of)
    });
    let told = Memo::new(move |_| {
        let story = session.frame.story.read();
        let lines = story.current().filter(|line| !matches!(line.beat, Beat::Opening | Beat::Ending));
        let texts = lines.clone().map(text_of).filter(|text| !text.is_empty());
        (
            texts.reduce(|so_far, next| format!("{so_far}\n{next}")),
            lines.map(|line| line.aside.as_str()).collect::<String>(),
        )
    });
    let is_partial = Memo::new(move |_| session.frame.story.read().is_partial);
    let current = move || match (step.get(), told.get().0) {
        (0, _) => Some(prose("opening", company.get().opening.clone().unwrap_or_else(|| company.get().about.clone()))),
        (_, Some(told)) => Some(prose("now", told)),
        (_, None) if ending.read().is_some() || is_partial.get() && previous.read().is_some() => None,
        (_, None) => Some(view! { <p class="prose opening">{t!("play.quiet")}</p> }.into_any()),
    };
    let aside = move || {
        let aside = if step.get() == 0 && !is_partial.get() { company.get().backstory.clone() } else { told.get().1 };
        (!aside.is_empty()).then(|| prose("aside", aside))
    };
    let close = move |told: Told| view! { <div class="ending">{prose("opening", told.prose)}<ending::Ending /></div> };
    view! {
        {move || previous.get().map(|text| prose("previous", text))}
        <div aria-live="polite" tabindex="0">{current} {aside} {move || ending.get().map(close)}</div>
    }
}
