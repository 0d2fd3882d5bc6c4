//! The life that a person plays in a town: what they hear, what they are asked, and what they could start.

use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_reports::{Choice, Find, Named, Repute};

use super::{parts, talk};
use crate::app::{Session, session};
use crate::views;

/// The years then go by until there is something else to ask.
fn make(session: Session, input: Input) {
    session.answer(input);
    session.is_running.set(true);
    views::focus("#living");
}

fn next_step(session: Session) -> u32 {
    session.frame.cursor.read_untracked().step + 1
}

fn buttons(choices: Vec<Choice>) -> AnyView {
    let session = session();
    let button = |Choice { label, input, .. }| view! { <button dir="auto" on:click=move |_| make(session, input.clone())>{label}</button> };
    choices.into_iter().map(button).collect_view().into_any()
}

#[component]
pub(super) fn TakeOver(id: usize) -> impl IntoView {
    let session = session();
    let is_played = Memo::new(move |_| session.frame.town.read().living.as_ref().is_some_and(|own| own.who.id == id));
    let play = move |_| {
        session.live_as(Some(id));
        session.focus.write().visited = None;
        session.run();
    };
    view! { <button class="small primary" hidden=is_played on:click=play>{t!("living.play")}</button> }
}

#[component]
pub(super) fn Arrive() -> impl IntoView {
    let session = session();
    let is_open = move || {
        let is_taken = session.cast.read().iter().flat_map(|cast| &cast.town).any(|town| town.takes_newcomers);
        is_taken && session.frame.town.read().living.is_none()
    };
    let arrive = move |_| make(session, Input::control(next_step(session), [(Input::NEWCOMER, "person")]));
    view! {
        <p class="arrive" hidden=move || !is_open()>
            <button class="small primary" on:click=arrive>{t!("living.arrive")}</button> " " <span class="help">{t!("living.or-choose")}</span>
        </p>
    }
}

#[component]
pub(super) fn Living() -> impl IntoView {
    let session = session();
    let who = Memo::new(move |_| session.frame.town.read().living.as_ref().map(|own| own.who.clone()));
    let lines =
        Memo::new(move |_| session.frame.town.read().living.as_ref().map(|own| own.lines.clone()).unwrap_or_default());
    // A replay goes past its questions without asking.
    let due = Memo::new(move |_| {
        let cursor = session.frame.cursor.read();
        let is_offered = cursor.is_settled && (cursor.is_awaiting || !session.is_running.get());
        session.frame.town.read().living.clone().filter(|own| own.is_awaited && is_offered)
    });
    let head = move || {
        who.get().map(|who| view! {
            {parts::portrait(&who)}
            <div><h2 class="large" dir="auto">{parts::link(who.id, who.name.clone())}</h2><p class="help">{parts::summary(&who)}</p></div>
        })
    };
    let story = move || {
        let last_move = session.frame.cursor.read().last_move.unwrap_or_default();
        let lines = lines.read();
        let (old, new) = lines.split_at(lines.partition_point(|line| line.step < last_move));
        view! { <div class="old-lines">{parts::annals(old)}</div> {parts::annals(new)} }
    };
    Effect::new(move || {
        lines.track();
        due.track();
        request_animation_frame(|| {
            _ = views::element("#heard").inspect(|heard| heard.set_scroll_top(heard.scroll_height()))
        });
    });
    // On a narrow screen it is above whatever was clicked to begin it.
    request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
    let asked = move || {
        match due.get() {
        None => view! { <p class="help">{move || t!(if session.is_running.get() { "living.passing" } else { "living.paused" })}</p> }.into_any(),
        Some(own) if own.obituary.is_some() => {
            view! { <p class="prose">{t!("living.heirs")}</p><div class="buttons">{buttons(own.answers)} {pass(t!("living.watch"))}</div> }.into_any()
        }
        Some(own) if own.question.is_some() => {
            view! { <p class="prose" dir="auto">{own.question}</p><div class="buttons">{buttons(own.answers)}</div> }.into_any()
        }
        Some(own) => ventures(own.ventures),
    }
    };
    view! {
        <section class="card living" id="living" tabindex="-1" aria-label=t!("living.title")>
            <div class="heading life-head">
                {head}
                <span class="buttons">
                <button class="small" aria-disabled=move || session.frame.cursor.read().last_move.is_none().to_string() on:click=move |_| session.undo()>{t!("edit.undo")}</button>
                <button class="small" on:click=move |_| session.live_as(None)>{t!("living.stop")}</button>
                </span>
            </div>
            <div class="scroll life" id="heard" tabindex="0" role="group" aria-label=t!("living.heard")>
                {story}
                {move || due.get().and_then(|own| own.obituary).map(obituary)}
            </div>
            <div class="talk asked" role="group" aria-label=t!("living.choice") aria-live="polite">{asked}</div>
        </section>
    }
}

fn pass(label: String) -> AnyView {
    let session = session();
    view! { <button class="pass" on:click=move |_| make(session, Input::pass(next_step(session)))>{label}</button> }
        .into_any()
}

fn ventures(groups: Vec<(Option<Named>, Vec<Choice>)>) -> AnyView {
    let option = |(at, (other, _)): (usize, &(Option<Named>, _))| {
        view! { <option value=at>{other.as_ref().map_or_else(|| t!("turn.alone"), |other| t!("turn.with", name = other.name))}</option> }
    };
    let (options, chosen) = (groups.iter().enumerate().map(option).collect_view(), RwSignal::new(None::<usize>));
    view! {
        <p class="prose">{t!("living.free")}</p>
        <div class="buttons">
            <select aria-label=t!("living.start") on:change=move |event| chosen.set(event_target_value(&event).parse().ok())>
                <option value="">{t!("living.start")}</option>
                {options}
            </select>
            {pass(t!("living.wait"))}
        </div>
        <div class="buttons ventures">{move || chosen.get().map(|at| buttons(groups[at].1.clone()))}</div>
    }
    .into_any()
}

fn obituary((finds, repute): (Vec<Find>, Vec<Repute>)) -> AnyView {
    let told = |find: Find| view! { <p class="prose" dir="auto"><strong>{find.title}". "</strong>{find.prose}</p> };
    view! {
        <div class="obituary">
            <h3>{t!("living.obituary")}</h3>
            {finds.is_empty().then(|| view! { <p class="prose">{t!("living.quiet")}</p> })}
            {finds.into_iter().map(told).collect_view()}
            {repute.is_empty().then(|| view! { <p class="prose">{t!("living.blameless")}</p> })}
            {talk::repute(repute)}
        </div>
    }
    .into_any()
}
