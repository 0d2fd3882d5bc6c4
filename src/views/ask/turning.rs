//! "What mattered?": the chance of the outcome as the story went on, and the moves that changed it.

use leptos::prelude::*;
use unscripted_reports::asking::{Aim, Done, Errand, Future, Moments, Outline, Target, Weighed, Weighing};
use unscripted_reports::words::asking as words;

use super::asking::{Asking, Status, fault};
use super::outcome::picker;
use crate::app::route::View;
use crate::app::session;
use crate::chart::{self, Axis, Chart, Mark, Panel, Plot, Stroke, Trace};
use crate::controls::{Dialog, Modal};
use crate::views::edit::with_code;
use crate::words::numbers::count;

/// The most moves that are named, besides a player's own.
const NAMED: usize = 4;

#[component]
pub(super) fn TurningPoints(outline: Outline) -> impl IntoView {
    let (session, asking) = (session(), Asking::<Weighing>::new());
    let target = session.remember::<Option<Target>>("weighed");
    let cast = session.cast.get_untracked().unwrap_or_default();
    let (is_lesson, can_end) = (cast.lesson.is_some(), !outline.endings.is_empty());
    let is_unfinished = Memo::new(move |_| {
        let is_played = is_lesson || session.frame.turn.read().player.is_some_and(|player| player.is_person);
        can_end && is_played && !session.frame.cursor.read().is_complete
    });
    let start = move || {
        let steps = (!can_end).then(|| untrack(|| session.frame.outings.read().time(session.length())));
        weigh(
            asking,
            session.recipe.get_untracked(),
            Aim { target: target.get_untracked(), steps, ..Aim::default() },
            is_lesson,
        );
    };
    let picker = picker(&outline, target, can_end.then(|| t!("ask.own-ending")), start);
    // The story's own ending needs no asking for.
    let subject = Memo::new(move |_| (target.get(), is_unfinished.get(), session.recipe.get()));
    Effect::new(move || if matches!(*subject.read(), (None, false, _)) { untrack(start) } else { asking.clear() });
    let play = session.route.read_untracked().with_view(View::Play).href();
    view! {
        <div hidden=move || !is_unfinished.get()>
            <p class="prose">{t!("ask.unfinished")}</p>
            <div class="buttons"><a class="button primary" href=play>{t!("ask.play-on")}</a></div>
        </div>
        <div class="weighing" hidden=is_unfinished>
            {picker}
            {asking.controls(t!("ask.weigh"), true, start)}
            <Findings asking is_lesson />
        </div>
    }
}

fn weigh(asking: Asking<Weighing>, recipe: unscripted_protocol::Recipe, aim: Aim, is_lesson: bool) {
    asking.start_once(recipe, aim.clone(), Weighing::for_reader(aim, is_lesson));
}

/// For a pupil, at the end of a lesson.
#[component]
pub fn WhatHelped() -> impl IntoView {
    let (session, asking, dialog) = (session(), Asking::<Weighing>::new(), Dialog::default());
    let start = move || weigh(asking, session.recipe.get_untracked(), Aim::default(), true);
    start();
    request_animation_frame(move || dialog.open());
    on_cleanup(move || session.afterwards.set(None));
    view! {
        <Modal dialog kind="compare" title=t!("play.what-helped") on_close=Callback::new(move |()| session.afterwards.set(None))>
            <div class="weighing tries">
                {asking.controls(t!("ask.weigh"), true, start)}
                <Findings asking is_lesson=true />
            </div>
        </Modal>
    }
}

/// The moves to tell of: those that mattered, the earliest first, and then any other of the player's own.
fn worth_telling(all: Vec<Weighed>) -> Vec<Weighed> {
    let (mut named, rest): (Vec<Weighed>, Vec<Weighed>) = all.into_iter().partition(|own| own.is_turning_point);
    if named.iter().any(|own| !own.is_foregone) {
        named.retain(|own| !own.is_foregone || own.moment.is_own);
    }
    let mut room = 0..NAMED;
    named.retain(|own| own.moment.is_own || room.next().is_some());
    let mut own: Vec<Weighed> =
        rest.into_iter().filter(|own| own.moment.is_own || own.moment.advice.is_some()).collect();
    [&mut named, &mut own].into_iter().for_each(|moves| moves.sort_by_cached_key(|own| own.index));
    [named, own].concat()
}

fn plot(weighing: &Weighing, named: &[Weighed]) -> Option<Plot> {
    let points = weighing.curve().into_iter().map(|(step, chance)| ([step; 2], 100.0 * chance)).collect();
    let trace = Trace { who: None, label: t!("ask.chance"), colour: chart::RUST, stroke: Stroke::Strong, points };
    let turns = named.iter().filter(|own| own.is_turning_point);
    let marks = turns.map(|own| Mark::Change(own.moment.step, t!("ask.move", step = count(own.moment.step)))).collect();
    let (across, up) = (Axis::Steps([0, weighing.moments.as_ref()?.steps]), Axis::Values([0.0, 100.0]));
    let panel = (!trace.points.is_empty()).then(|| Panel { traces: vec![trace], marks, ..Panel::default() })?;
    Some(Plot { panels: vec![panel], across, up, ..Plot::default() })
}

#[component]
fn Findings(asking: Asking<Weighing>, is_lesson: bool) -> impl IntoView {
    let (session, dialog, other) = (session(), Dialog::default(), Asking::<Errand>::new());
    let moments = Memo::new(move |_| asking.read(|weighing| weighing.moments.clone()));
    let all = Memo::new(move |_| asking.read(|weighing| Some(weighing.weighed())).unwrap_or_default());
    let told = Memo::new(move |_| worth_telling(all.get()));
    let plot = Memo::new(move |_| asking.read(|weighing| plot(weighing, &told.read())));
    let is_finished = move || asking.status.get() == Status::Finished;
    let retell = move |index: usize| {
        let Some(task) = untrack(|| asking.read(|weighing| Some(weighing.task_without(index)))) else { return };
        other.start(session.recipe.get_untracked(), Errand::new(task), 0);
        dialog.open();
    };
    let row = move |index: usize| {
        let own = Memo::new(move |_| told.read().iter().find(|own| own.index == index).cloned());
        let Some(Weighed { moment, .. }) = own.get_untracked() else { return ().into_any() };
        let stands_out = move || own.read().as_ref().is_some_and(|own| own.is_turning_point || own.is_setback);
        let said = move || match stands_out() || is_finished() {
            true => Some(with_code(&words::difference(moments.read().as_ref()?, own.read().as_ref()?)).into_any()),
            false => Some(t!("ask.too-early").into_any()),
        };
        let title = match &moment.advice {
            Some(label) => t!("ask.advice", advice = label),
            None => t!(if moment.is_own { "ask.own-move" } else { "ask.move" }, step = count(moment.step)),
        };
        let cast = session.cast.get_untracked().unwrap_or_default();
        view! {
            <li class:turning=stands_out>
                <h3>{title}</h3>
                <p class="prose" lang=cast.language.clone() dir="auto">{moment.text}</p>
                <p>{said}</p>
                <button class="small" hidden=move || !stands_out() on:click=move |_| retell(index)>{t!("ask.without")}</button>
            </li>
        }
        .into_any()
    };
    let summary = move || {
        let moments: Moments = moments.get()?;
        let is_named = |own: &Weighed| own.is_turning_point && !own.is_foregone;
        let more = match all.read().iter().find(|own| !own.is_foregone) {
            _ if is_lesson && is_finished() => {
                t!(if all.read().is_empty() { "ask.no-advice" } else { "ask.about-advice" })
            }
            _ if all.read().iter().any(is_named) => String::new(),
            _ if is_finished() && all.read().iter().any(|own| own.is_turning_point) => t!("ask.only-last"),
            _ if is_finished() => words::no_turning_point(&moments),
            Some(best) if best.with > best.without && !is_lesson => {
                t!("ask.likeliest", step = count(best.moment.step), line = best.moment.text)
            }
            _ => t!("ask.nothing-yet"),
        };
        let heading = if is_lesson { t!("ask.lesson-ending", label = moments.label) } else { words::heading(&moments) };
        Some(view! { <p class="prose" dir="auto">{with_code(&heading)} " " {more}</p> })
    };
    let has_plot = Memo::new(move |_| !is_lesson && plot.read().is_some());
    let indices = Signal::derive(move || told.read().iter().map(|own| own.index).collect());
    let column = |title: String, future: Future| {
        let lines = future.lines.into_iter().map(|line| view! { <p class="prose" dir="auto">{line}</p> });
        let end = future.ending.map(|label| view! { <p class="help">{t!("ask.ends", label = label)}</p> });
        view! { <section><h3>{title}</h3>{end}{lines.collect_view()}</section> }
    };
    let futures = move || match other.read(|errand| errand.done.clone()) {
        Some(Done::Futures([real, without])) => {
            let title = t!(if real.has_held == without.has_held { "ask.much-the-same" } else { "ask.one-without" });
            view! { {column(t!("ask.real"), real)} {column(title, without)} }.into_any()
        }
        Some(done) => fault(&done.into_fault()),
        None => view! { <p class="waiting">{t!("not.working")}</p> }.into_any(),
    };
    view! {
        {move || asking.read(|weighing| weighing.fault.clone()).map(|cause| fault(&cause))}
        <div class="summary">{summary}</div>
        <Show when=move || has_plot.get()>
            <figure>
                <figcaption class="help">{t!("ask.curve")}</figcaption>
                <Chart plot=Signal::derive(move || plot.get().unwrap_or_default()) label=t!("ask.curve") />
            </figure>
        </Show>
        <ol class="moments">{crate::controls::each(indices, row)}</ol>
        <Modal dialog kind="compare" title=t!("ask.side-by-side")>
            <div class="tries futures" tabindex="0" role="group" aria-label=t!("ask.side-by-side")>{futures}</div>
        </Modal>
    }
}
