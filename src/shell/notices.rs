//! What the page has to tell someone. It stays in view however far the page is scrolled, and news of something that has
//! just been done floats over the view, so that no control moves under the pointer.

use leptos::prelude::*;
use unscripted_format::Severity;

use crate::app::route::View;
use crate::app::{Workspace, runs, session, workspace};
use crate::words::numbers::count;

fn button(label: String, act: impl Fn() + Send + 'static) -> AnyView {
    view! { <button on:click=move |_| act()>{label}</button> }.into_any()
}

fn bar(text: String, controls: Vec<AnyView>) -> AnyView {
    view! { <div class="notice"><p>{text}</p>{controls}</div> }.into_any()
}

#[component]
pub fn Notices() -> impl IntoView {
    let (session, workspace, runs) = (session(), workspace(), runs());
    let view = Memo::new(move |_| session.route.read().view());
    let notice = move || {
        session.notice.get().map(|text| bar(text, vec![button(t!("shell.dismiss"), move || session.notice.set(None))]))
    };
    let is_safe = Memo::new(move |_| workspace.library.read().is_safe());
    let unsafe_work = move || {
        let save = move || match workspace.id.read().is_some() && view.get().is_some() {
            true => Workspace::download(&workspace.text.read()),
            false => workspace.back_up(),
        };
        (!is_safe.get()).then(|| bar(t!("notice.unsaved"), vec![button(t!("notice.download"), save)]))
    };
    let aside = move || {
        let count = runs.aside.read().as_ref().filter(|_| view.get().is_some())?.inputs;
        let controls = vec![
            button(t!("runs.bring-back", count = count), move || runs.bring_back()),
            button(t!("shell.dismiss"), move || runs.aside.set(None)),
        ];
        Some(bar(t!(if count == 0 { "runs.changes-aside" } else { "runs.aside" }, count = count), controls))
    };
    let to_come = Memo::new(move |_| {
        let cursor = session.frame.cursor.read();
        let is_shown = view.get().is_some_and(View::has_controls) && cursor.halted.is_none() && !session.is_busy.get();
        let ahead = cursor.inputs.iter().filter(|input| input.step() > cursor.step && input.takes_turn());
        is_shown.then(|| ahead.count())
    });
    // It keeps its count while the story is on the move, so that it does not flicker.
    let to_come = Memo::new(move |last: Option<&usize>| {
        match view.get().is_some_and(|view| view.is_staged() || view == View::Town) {
            true => to_come.get().or(last.copied().filter(|_| session.is_busy.get())).unwrap_or_default(),
            false => 0,
        }
    });
    let replay = move || {
        let take_over = move || session.forget_moves(session.frame.cursor.read_untracked().step + 1);
        let count = Some(to_come.get()).filter(|&count| count > 0)?;
        Some(bar(t!("runs.replay", count = count), vec![button(t!("runs.take-over"), take_over)]))
    };
    let halted = Memo::new(move |_| session.frame.cursor.read().halted.clone().filter(|_| view.get().is_some()));
    let halt = move || {
        let (refusal, cursor) = (halted.get()?, session.frame.cursor.read_untracked());
        let step = refusal.step;
        if cursor.inputs.iter().all(|input| input.step() != step) {
            return Some(bar(t!("notice.refused", step = count(step), reason = refusal.reason), Vec::new()));
        }
        let why = view! { <details><summary>{t!("notice.why")}</summary>{refusal.reason}</details> }.into_any();
        let undo = workspace.history.read().can_undo().then(|| button(t!("notice.undo"), move || workspace.undo()));
        let controls = [why].into_iter().chain(undo).chain([button(t!("notice.forget"), move || session.forget(step))]);
        Some(bar(t!("notice.unfit", step = count(step)), controls.collect()))
    };
    view! {
        <div class="notices" role="alert">
            {unsafe_work} {replay}
            <div class="floating" class:over-stage=move || session.is_staged()>{notice} {halt} {aside}</div>
        </div>
    }
}

/// In place of a view, while there is no run to show.
#[component]
pub fn Unopened() -> impl IntoView {
    let session = session();
    let error =
        move || session.checked.read().as_ref()?.1.iter().find(|problem| problem.severity == Severity::Error).cloned();
    move || match error() {
        None => view! { <p class="waiting">{t!("shell.loading")}</p> }.into_any(),
        Some(error) => view! {
            <p class="waiting">
                {t!("notice.unreadable", line = error.line, problem = error.message)} " "
                <a href=session.route.read_untracked().with_view(View::Edit).href()>{t!("notice.mend")}</a>
            </p>
        }
        .into_any(),
    }
}
