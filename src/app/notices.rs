//! What the page has to tell someone, above whichever view is open.

use leptos::prelude::*;
use unscripted_engine::Severity;

use super::route::View;
use super::{Desk, desk, session};
use crate::words::numbers::count;

#[component]
pub fn Notices() -> impl IntoView {
    let (session, desk) = (session(), desk());
    let bar = |text: String, control: AnyView| view! { <div class="notice"><p>{text}</p>{control}</div> };
    let notice = move || {
        let dismiss = view! { <button on:click=move |_| session.notice.set(None)>{t!("shell.dismiss")}</button> };
        session.notice.get().map(|text| bar(text, dismiss.into_any()))
    };
    let is_safe = Memo::new(move |_| desk.library.read().is_safe());
    let unsafe_work = move || {
        let save = move |_| match desk.id.read().is_some() && session.route.read().view().is_some() {
            true => Desk::download(&desk.text.read()),
            false => desk.back_up(),
        };
        (!is_safe.get()).then(|| {
            bar(t!("notice.unsaved"), view! { <button on:click=save>{t!("notice.download")}</button> }.into_any())
        })
    };
    let is_loose = Memo::new(move |_| desk.has_loose_changes() && session.route.read().view().is_some());
    let loose = move || {
        let controls = view! {
            <button on:click=move |_| desk.undo()>{t!("edit.undo")}</button>
            <button on:click=move |_| desk.make_copy()>{t!("edit.copy")}</button>
        };
        is_loose.get().then(|| bar(t!("notice.loose"), controls.into_any()))
    };
    let unprepared = move || {
        let is_elsewhere = session.route.read().view().is_some_and(|view| matches!(view, View::Play | View::Simulate));
        let is_prepared = session.lesson.read_value().as_ref().is_some_and(|[usual, chosen]| usual != chosen);
        let is_lesson = session.cast.read().as_ref().is_some_and(|cast| cast.lesson.is_some());
        let href = session.route.read().with_view(View::Guide).href();
        (is_elsewhere && is_prepared && is_lesson).then(|| {
            bar(t!("notice.unprepared"), view! { <a class="button" href=href>{t!("prepare.link")}</a> }.into_any())
        })
    };
    let halted =
        Memo::new(move |_| session.frame.read().halted.clone().filter(|_| session.route.read().view().is_some()));
    let halt = move || {
        let refusal = halted.get()?;
        let step = refusal.step;
        let is_input = session.frame.read_untracked().inputs.iter().any(|input| input.step() == step);
        let drop =
            is_input.then(|| view! { <button on:click=move |_| session.forget(step)>{t!("notice.forget")}</button> });
        Some(bar(t!("notice.refused", step = count(step), reason = refusal.reason), drop.into_any()))
    };
    view! { <div role="alert">{notice} {unsafe_work} {loose} {unprepared} {halt}</div> }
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
