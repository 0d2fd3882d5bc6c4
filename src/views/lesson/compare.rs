//! Going back to the last advice to try another, and setting what came of each side by side.

use leptos::prelude::*;
use unscripted_engine::workbench::Beat;

use crate::app::session;
use crate::controls::{Dialog, Modal};
use crate::protocol::Frame;
use crate::views;

/// The most tries that are kept to compare with.
const KEPT: usize = 2;

/// An answer to a talk, and the lines that have followed it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Try {
    step: u32,
    lines: Vec<String>,
}

impl Try {
    fn latest(frame: &Frame) -> Option<Try> {
        let step = frame.inputs.iter().map(|input| input.step()).filter(|&step| step <= frame.step).max()?;
        let since =
            frame.lines.iter().filter(|line| (step..=frame.step).contains(&line.step) && line.beat != Beat::Opening);
        Some(Try { step, lines: since.map(|line| line.prose.clone()).filter(|line| !line.is_empty()).collect() })
    }
}

#[component]
pub(super) fn Compare(tries: RwSignal<Vec<Try>>) -> impl IntoView {
    let (session, dialog) = (session(), Dialog::default());
    let latest = Memo::new(move |_| session.frame.with(Try::latest));
    let rewind = move |_| {
        let Some(latest) = latest.get() else { return };
        session.seek(latest.step - 1);
        tries.update(|tries| {
            tries.retain(|earlier| earlier.step == latest.step);
            tries.push(latest);
            tries.drain(..tries.len().saturating_sub(KEPT));
        });
        views::focus("#run");
    };
    let all = Memo::new(move |_| {
        let all: Vec<Try> = tries.get().into_iter().chain(latest.get()).collect();
        if all.iter().all(|one| one.step == all[0].step) { all } else { Vec::new() }
    });
    let show = move |_| {
        session.hold();
        dialog.open();
    };
    let column = move |(index, Try { lines, .. }): (usize, Try)| {
        let is_shared = move |line: &String| all.read().iter().all(|other| other.lines.contains(line));
        let lines = lines
            .into_iter()
            .map(move |line| view! { <p class="prose" class:shared=is_shared(&line) dir="auto">{line.clone()}</p> });
        view! { <section><h3>{t!("pupil.try", number = index + 1)}</h3>{lines.collect_view()}</section> }
    };
    view! {
        <button aria-disabled=move || latest.read().is_none().to_string() on:click=rewind>{t!("pupil.rewind")}</button>
        <button hidden=move || all.read().len() < 2 on:click=show>{t!("pupil.compare")}</button>
        <Modal dialog kind="compare" title=t!("pupil.compare-title")>
            <div class="tries" tabindex="0" role="group" aria-label=t!("pupil.compare-title")>{move || all.get().into_iter().enumerate().map(column).collect_view()}</div>
        </Modal>
    }
}
