//! The run beside the editor, which follows each edit.

use leptos::prelude::*;
use unscripted_protocol::{Cursor, Revised};
use unscripted_reports::Told;

use super::{coverage, editor, problems};
use crate::app::transport::Seed;
use crate::controls::switch;
use crate::views;
use crate::views::ask::Tests;
use crate::views::turn::Turn;
use crate::words::numbers::count;

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Replay,
    Tests,
    Coverage,
}

#[component]
pub(super) fn Feedback() -> impl IntoView {
    let (shown, report, failures) = (RwSignal::new(Shown::Replay), RwSignal::new(None), RwSignal::new(0));
    let (is_on, show_replay) = (move |own| shown.get() == own, Callback::new(move |()| shown.set(Shown::Replay)));
    let tabs = [(Shown::Replay, "replay.title"), (Shown::Tests, "tests.title"), (Shown::Coverage, "coverage.title")];
    view! {
        <section class="card feedback" aria-label=t!("replay.title")>
            {switch(shown, tabs.map(|(own, title)| (own, t!(title))).into())}
            <problems::Problems />
            <button class="warning" hidden=move || failures.get() == 0 || is_on(Shown::Tests) on:click=move |_| shown.set(Shown::Tests)>{move || t!("tests.failing", count = failures.get())}</button>
            <Show when=move || is_on(Shown::Replay)><Replay /></Show>
            <Tests is_shown=Signal::derive(move || is_on(Shown::Tests)) is_reading=editor().is_reading failures on_open=show_replay />
            <Show when=move || is_on(Shown::Coverage)><coverage::Report report /></Show>
        </section>
    }
}

#[component]
fn Replay() -> impl IntoView {
    let session = editor().session;
    let lines = Memo::new(move |_| session.frame.story.read().lines.clone());
    let step = Memo::new(move |_| session.frame.cursor.read().step);
    let revised = Memo::new(move |_| session.frame.edit.read().revised);
    let changed = Memo::new(move |_| match revised.get()? {
        Revised::From(step) => Some(lines.read().iter().find(|line| line.step >= step)?.step),
        Revised::Same => None,
    });
    Effect::new(move || {
        lines.track();
        request_animation_frame(|| {
            if let Some((list, line)) = views::element(".replay").zip(views::element(".replay .changed")) {
                let above = line.get_bounding_client_rect().top() - list.get_bounding_client_rect().top();
                if !(0.0..f64::from(list.client_height()) - 60.0).contains(&above) {
                    list.set_scroll_top(list.scroll_top() + above as i32 - 80);
                }
            }
        });
    });
    // The replay stops short only for a person, or at a refusal.
    let is_awaited = Memo::new(move |_| {
        let length = session.focus.read().length.min(unscripted_protocol::REPLAY);
        let is_short = |at: &Cursor| at.frontier < length && !at.is_complete && at.halted.is_none();
        session.cast.read().is_some() && session.frame.cursor.with(is_short)
    });
    let is_waiting = Memo::new(move |_| is_awaited.get() && session.frame.cursor.with(|at| at.step < at.frontier));
    let understudy = move || {
        let who = session.frame.turn.read().player.filter(|player| player.is_person && is_awaited.get())?.who;
        let member = session
            .cast
            .get()?
            .members
            .get(who)
            .cloned()
            .filter(|member| member.has_affect || member.ideals.is_some())?;
        Some(
            view! { <button on:click=move |_| session.take_over(None)>{t!("replay.understudy", name = member.name)}</button> },
        )
    };
    let status = move || match revised.get() {
        _ if is_awaited.get() && !matches!(revised.get(), Some(Revised::From(_))) => t!("replay.awaited"),
        _ if session.cast.read().is_some() && lines.read().is_empty() => {
            t!(if is_awaited.get() { "replay.awaited" } else { "replay.silent" })
        }
        None => t!("replay.follows"),
        Some(Revised::Same) => t!("replay.unchanged"),
        Some(Revised::From(step)) => t!("replay.changed", step = count(step)),
    };
    let on_key = move |event: leptos::ev::KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowUp" => session.target.get().saturating_sub(1).max(1),
            "ArrowDown" => session.frame.cursor.read().frontier.min(session.target.get() + 1),
            _ => return,
        };
        event.prevent_default();
        session.seek(next);
    };
    let row = move |line: Told| {
        let at = line.step;
        view! {
            <li class:current=move || step.get() == at class:changed=move || changed.get() == Some(at) on:click=move |_| session.seek(at)>
                <span class="number help fine">{count(at)}</span>
                <span class="prose" dir="auto">{line.prose}</span>
            </li>
        }
    };
    view! {
        <p class="help" role="status">{status}</p>
        <div class="scroll replay" tabindex="0" role="group" aria-label=t!("replay.lines") on:keydown=on_key>
            <ol lang=move || session.cast.get().map(|cast| cast.language.clone())>
                <For each=move || lines.get() key=|line| (line.id, line.step, line.prose.clone()) children=row />
            </ol>
        </div>
        {move || session.cast.get().map(|cast| view! { <Turn company=views::Company::new(cast) runs_on=false /> })}
        <Show when=move || is_waiting.get()>
            <button on:click=move |_| session.seek(session.frame.cursor.read_untracked().frontier)>{t!("replay.waits")}</button>
        </Show>
        <div class="buttons"><Seed />{understudy}</div>
    }
}
