//! What never comes up, over many seeds.

use leptos::prelude::*;
use unscripted_format::document::Path;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::Coverage;
use unscripted_reports::words::coverage::{self as words, Tally};

use super::{Mode, editor};
use crate::views;
use crate::words::spaced;

/// The most unshown lines that are listed.
const LISTED: usize = 300;

/// `report` holds the text that was surveyed, and what was found.
#[component]
pub(super) fn Report(report: RwSignal<Option<(String, Coverage)>>) -> impl IntoView {
    let editor = editor();
    let (session, is_working) = (editor.session, RwSignal::new(false));
    let checked = Memo::new(move |_| session.checked.read().as_ref().map(|(text, _)| text.clone()));
    let asked = StoredValue::new(None);
    let start = move || {
        asked.set_value(checked.get_untracked());
        is_working.set(true);
        session.progress.set(0.0);
        session.ask(Question::Coverage, move |answer| {
            if let Answer::Coverage(coverage) = answer {
                report.try_set(Some((session.recipe.read_untracked().text.clone(), coverage)));
            }
            is_working.try_set(false);
        });
    };
    let is_stale = move || report.read().as_ref().is_none_or(|(text, _)| *text != session.recipe.read().text);
    // An edit ends a survey and starts the next. One that has been stopped waits to be asked for.
    Effect::new(move || {
        if checked.get() != asked.get_value() && !is_working.get() && is_stale() {
            untrack(start);
        }
    });
    on_cleanup(move || {
        if is_working.try_get_untracked() == Some(true) {
            session.pause();
        }
    });
    let link = move |path: Path, text: String| {
        let place = untrack(|| editor.page_of(&path)).title();
        view! { <li><button on:click=move |_| editor.reveal(&path)><span class="help fine">{place}</span><span dir="auto">{text}</span></button></li> }
    };
    let tally = move |Tally { section, heading, rows }| {
        let rows = rows.into_iter().map(move |(name, runs, figure)| {
            let path: Path = vec![section.into(), name.as_str().into()];
            let figure = if runs == 0 { t!("coverage.ask", never = figure) } else { figure };
            let open = move |_| {
                if runs > 0 {
                    return editor.reveal(&path);
                }
                editor.mode.set(Mode::Forms);
                editor.reveal(&path);
                request_animation_frame(|| views::focus("#why-not"));
            };
            view! {
                <li class:never={runs == 0}>
                    <button on:click=open><span dir="auto">{spaced(&name)}</span><span class="number">{figure}</span></button>
                </li>
            }
        });
        view! { <h2>{heading}</h2> <ul class="tally">{rows.collect_view()}</ul> }
    };
    let findings = move |(_, coverage): (String, Coverage)| {
        let tallies = words::tallies(&coverage).map(tally).collect_view();
        let (summary, unshown) = (words::summary(&coverage), coverage.unshown);
        view! {
            <p>{summary}</p>
            {session.frame.turn.read_untracked().player.map(|_| view! { <p class="help">{words::player()}</p> })}
            {tallies}
            {(!unshown.is_empty()).then(|| view! {
                <h2>{words::unshown()}</h2>
                <ul class="unshown">{unshown.into_iter().take(LISTED).map(|(path, text)| link(path, text)).collect_view()}</ul>
            })}
        }
    };
    view! {
        <div class="buttons">
            <button class="survey" on:click=move |_| if is_working.get() { session.pause() } else { start() }>
                {move || if is_working.get() { t!("transport.stop") } else { t!("coverage.again") }}
            </button>
            <progress hidden=move || !is_working.get() aria-label=t!("coverage.working") value=session.progress />
            <span class="help" hidden=move || is_working.get() || !is_stale() || report.read().is_none()>{t!("coverage.stale")}</span>
        </div>
        <div class="scroll coverage" class:stale=is_stale tabindex="0" role="group" aria-label=t!("coverage.title")>{move || report.get().map(findings)}</div>
    }
}
