//! All that the player has perceived, and which of it the stage is showing.

use std::time::Duration;

use leptos::html::Div;
use leptos::prelude::*;
use unscripted_reports::{Beat, Told};

use crate::app::{Session, session};
use crate::views::{self, Company};

/// The first step of the latest round.
fn round(session: Session) -> Memo<u32> {
    Memo::new(move |_| session.frame.cursor.read().last_move.unwrap_or(0))
}

/// A round's lines arrive together, and the stage goes through those that are spoken or acted, at the reader's pace.
pub(super) fn performed(session: Session) -> Memo<Option<Told>> {
    let (since, at) = (round(session), RwSignal::new(0));
    let lines = Memo::new(move |_| {
        let story = session.frame.story.read();
        let steps = if session.is_running.get() { story.step } else { since.get() }..=story.step;
        let is_shown = |line: &&Told| {
            steps.contains(&line.step) && !line.is_overheard && (!line.speech.is_empty() || line.gesture.is_some())
        };
        let is_here =
            |line: &&Told| line.holders.first().is_some_and(|who| session.frame.now.read().on_stage.contains(who));
        story.lines.iter().filter(is_shown).filter(is_here).cloned().collect::<Vec<_>>()
    });
    Effect::new(move || {
        lines.track();
        at.set(0);
    });
    Effect::new(move |timer: Option<Option<TimeoutHandle>>| {
        timer.flatten().inspect(|timer| timer.clear());
        let (lines, next) = (lines.read(), at.get() + 1);
        let letters = lines.get(next - 1).filter(|_| next < lines.len())?.prose.chars().count();
        set_timeout_with_handle(
            move || _ = at.try_set(next),
            Duration::from_secs_f64(session.reading.get().seconds(letters)),
        )
        .ok()
    });
    Memo::new(move |_| lines.read().get(at.get()).cloned())
}

#[component]
pub(super) fn Log(company: Company, line: Memo<Option<Told>>) -> impl IntoView {
    let (session, scroller) = (session(), NodeRef::<Div>::new());
    let since = round(session);
    let lines = session.settled(|frame| {
        let story = frame.story.read();
        story
            .lines
            .iter()
            .filter(|line| line.step <= story.step && line.beat != Beat::Opening)
            .cloned()
            .collect::<Vec<_>>()
    });
    // The round's first line stays in view, even if that leaves its last ones out.
    Effect::new(move || {
        lines.track();
        request_animation_frame(move || {
            if let Some(scroller) = scroller.try_get_untracked().flatten() {
                let first = views::element(".log .fresh").filter(|_| !session.is_running.get_untracked());
                scroller.set_scroll_top(first.map_or(scroller.scroll_height(), |first| first.offset_top() - 4));
            }
        });
    });
    let row = move |told: Told| {
        let (id, step, cue) = (
            told.id,
            told.step,
            match told.beat {
                Beat::Sound => Some(t!("explore.sound")),
                _ => told.is_overheard.then(|| t!("explore.overheard")),
            },
        );
        view! {
            <p class="prose" class:fresh=move || { step >= since.get() } class:staged=move || line.read().as_ref().is_some_and(|line| line.id == id)>
                {cue.map(|cue| view! { <span class="cue">{cue}</span> " " })}
                {told.prose}
            </p>
        }
    };
    view! {
        <div class="scroll log" node_ref=scroller tabindex="0" role="log" aria-label=t!("story.title") lang=company.language() dir=company.direction()>
            <p class="prose" class:fresh=move || since.get() == 0 hidden=move || { session.frame.story.read().page[0] > 1 }>{company.get().opening.clone()}</p>
            <For each=move || lines.get() key=|told| (told.id, told.prose.clone()) children=row />
        </div>
    }
}
