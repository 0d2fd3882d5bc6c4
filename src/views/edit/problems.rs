//! What is wrong with the text, as a list that leads to each place.

use leptos::prelude::*;
use unscripted_format::{Problem, Severity};
use unscripted_reports::words::Line;

use super::{Mode, editor, forms, table};

/// The message and its fix, as sentences.
pub(super) fn sentence(problem: &Problem) -> String {
    let closed = |text: &str| {
        let mut letters = text.chars();
        let end = if text.ends_with('?') { "" } else { "." };
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(end.chars()).collect::<String>()
    };
    [problem.message.as_str()].into_iter().chain(problem.hint.as_deref()).map(closed).collect::<Vec<_>>().join(" ")
}

/// Text in which backticks mark code.
pub fn with_code(text: &str) -> impl IntoView + use<> {
    let parts = text.split('`').enumerate().map(|(at, part)| match at % 2 {
        0 => part.to_owned().into_any(),
        _ => view! { <code>{part.to_owned()}</code> }.into_any(),
    });
    parts.collect_view()
}

#[component]
pub(super) fn Problems() -> impl IntoView {
    let editor = editor();
    let problems = Memo::new(move |_| {
        editor.session.checked.read().as_ref().map(|(_, problems)| problems.clone()).unwrap_or_default()
    });
    let errors =
        Memo::new(move |_| problems.read().iter().filter(|problem| problem.severity == Severity::Error).count());
    let row = move |problem: Problem| {
        let (line, column) = (problem.line, problem.column);
        let fault = editor
            .document
            .read_untracked()
            .as_ref()
            .ok()
            .filter(|_| table::is_here())
            .map(|document| forms::Fault::new(document, &problem));
        let is_in_pack = !problem.source.is_empty();
        let place = match &fault {
            _ if is_in_pack => t!("problem.in-pack", pack = problem.source, line = line),
            Some(fault) => fault.page.title(),
            None => t!("problem.line", line = line),
        };
        let go = move |_| match &fault {
            Some(fault) if editor.mode.get() == Mode::Forms => fault.reveal(editor),
            _ if is_in_pack => editor.show_as_text(&["include".into()]),
            _ => editor.show_text(line, column),
        };
        view! {
            <li class:error={problem.severity == Severity::Error}>
                <button on:click=go><strong>{place}</strong> " " <span>{with_code(&sentence(&problem))}</span></button>
            </li>
        }
    };
    let is_behind =
        move || editor.session.checked.read().as_ref().is_none_or(|(text, _)| *text != *editor.workspace.text.read());
    let summary = move || match errors.get() {
        0 => None,
        _ if editor.session.cast.read().is_some() => Some(t!("problem.last-good")),
        _ => Some(t!("problem.no-run")),
    };
    view! {
        <div class="problems" aria-busy=move || is_behind().to_string() hidden=move || problems.read().is_empty()>
            <p role="status">{summary}</p>
            <ul>{move || problems.get().into_iter().map(row).collect_view()}</ul>
        </div>
    }
}

/// One line of an explanation that goes from cause to cause.
pub fn chain_line(Line { indent, is_first, text }: Line) -> AnyView {
    view! { <p class:first=is_first class:item={indent > 0} style=("--indent", indent.to_string()) dir="auto">{with_code(&text)}</p> }.into_any()
}
