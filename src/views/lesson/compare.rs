//! Going back to the last talk to try other advice, and setting what came of each side by side.

use leptos::prelude::*;
use unscripted_reports::Beat;

use crate::app::{Messages, session};
use crate::controls::{Dialog, Modal};
use crate::views;

/// The most tries that are kept to compare with.
const KEPT: usize = 2;

/// The step of the first advice in a talk, and the lines from there on.
type Try = (u32, Vec<String>);

/// Advice that is refused and the advice that follows it are one try, as they are given in one talk.
fn latest(frame: Messages) -> Option<Try> {
    let (story, cursor) = (frame.story.read(), frame.cursor.read());
    let given = cursor.inputs.iter().filter(|input| input.takes_turn()).map(|input| input.step());
    let mut given = given.filter(|&step| step <= story.step).rev();
    let during = |from: u32, to: u32| story.lines.iter().filter(move |line| (from..=to).contains(&line.step));
    let last = given.next()?;
    let is_same_talk = |&step: &u32| {
        step >= story.page[0] && during(step, last - 1).all(|line| matches!(line.beat, Beat::Talk | Beat::Refused))
    };
    let first = given.take_while(is_same_talk).last().unwrap_or(last);
    let since = during(first, story.step).filter(|line| line.beat != Beat::Opening && !line.prose.is_empty());
    Some((first, since.map(|line| line.prose.clone()).collect()))
}

#[component]
pub(super) fn Compare() -> impl IntoView {
    let (session, dialog) = (session(), Dialog::default());
    let (tries, latest) = (session.remember::<Vec<Try>>("run.tries"), session.settled(latest));
    let rewind = move |_| {
        let Some(latest @ (step, _)) = latest.get() else { return };
        session.forget_moves(step);
        tries.update(|tries| {
            tries.retain(|(other, _)| *other == step);
            tries.push(latest);
            tries.drain(..tries.len().saturating_sub(KEPT));
        });
        views::focus("#run");
    };
    let all = Memo::new(move |_| {
        let Some(latest @ (step, _)) = latest.get() else { return Vec::new() };
        let earlier = tries.get().into_iter().filter(|(other, _)| *other == step);
        earlier.chain([latest]).map(|(_, lines)| lines).collect()
    });
    let show = move |_| {
        session.hold();
        dialog.open();
    };
    let column = move |(index, lines): (usize, Vec<String>)| {
        let is_shared = move |line: &String| all.read().iter().all(|other| other.contains(line));
        let lines = lines
            .into_iter()
            .map(move |line| view! { <p class="prose" class:shared=is_shared(&line) dir="auto">{line.clone()}</p> });
        view! { <section><h3>{t!("pupil.try", number = index + 1)}</h3>{lines.collect_view()}</section> }
    };
    view! {
        <button aria-disabled=move || latest.read().is_none().to_string() on:click=rewind>{t!("pupil.rewind")}</button>
        <button disabled=move || all.read().len() < 2 title=t!("pupil.compare-help") on:click=show>{t!("pupil.compare")}</button>
        <Modal dialog kind="compare" title=t!("pupil.compare-title")>
            <div class="tries" tabindex="0" role="group" aria-label=t!("pupil.compare-title")>{move || all.get().into_iter().enumerate().map(column).collect_view()}</div>
        </Modal>
    }
}
