//! What a person is asked for before the story goes on: a move, or advice.

use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_reports::{Choice, ChoiceGroup, Choices};

use super::Company;
use super::lesson::Talk;
use super::tales::Picker;
use crate::app::session;

/// Going back to a turn offers it again. `runs_on` plays the story once it has been taken.
#[component]
pub(super) fn Turn(company: Company, runs_on: bool) -> impl IntoView {
    let session = session();
    // A replay goes past its turns without asking.
    let choices = Memo::new(move |_| {
        let is_offered = session.frame.cursor.read().is_awaiting || !session.is_running.get();
        session.frame.turn.read().choices.clone().filter(|_| is_offered)
    });
    view! {
        <Talk company runs_on />
        <p class="unseen" role="status">{move || choices.read().as_ref().map(|choices| t!("turn.label", name = company.name(choices.who)))}</p>
        {move || choices.get().map(|choices| view! { <Moves company choices runs_on /> })}
    }
}

#[component]
fn Moves(company: Company, choices: Choices, runs_on: bool) -> impl IntoView {
    let (session, Choices { step, who, asker, first, more, can_tell, makings }) = (session(), choices);
    if runs_on {
        reveal_moves();
    }
    let make = move |input: Input| {
        session.answer(input);
        session.is_running.set(runs_on);
        super::focus("#run");
    };
    let button = move |Choice { label, input, .. }: Choice| view! { <button dir="auto" on:click=move |_| make(input.clone())>{label}</button> };
    let (group, has_more, more) = (RwSignal::new(None::<usize>), !more.is_empty(), StoredValue::new(more));
    let option = |(at, ChoiceGroup { to, .. }): (usize, &ChoiceGroup)| {
        view! { <option value=at>{to.map_or_else(|| t!("turn.alone"), |to| t!("turn.with", name = company.name(to)))}</option> }
    };
    let groups = more.read_value().iter().enumerate().map(option).collect_view();
    let shown = move || {
        group
            .get()
            .map_or_else(|| first.clone(), |at| more.read_value()[at].choices.clone())
            .into_iter()
            .map(button)
            .collect_view()
    };
    view! {
        <div class="talk moves" role="group" aria-label=t!("turn.label", name = company.name(who))>
            <div class="buttons">
                {shown}
                {can_tell.then(|| view! { <Picker company makings make=Callback::new(make) /> })}
                <button class="pass" on:click=move |_| make(Input::pass(step))>{t!(if asker.is_some() { "turn.silence" } else { "turn.pass" })}</button>
                <select hidden=!has_more aria-label=t!("turn.more") on:change=move |event| group.set(event_target_value(&event).parse().ok())>
                    <option value="">{t!("turn.favourites", name = company.name(who))}</option>
                    {groups}
                </select>
            </div>
        </div>
    }
}

/// On a small screen the moves may lie behind the bar of controls, so the page is scrolled until they are all above it.
pub(super) fn reveal_moves() {
    request_animation_frame(|| {
        let Some((moves, bar)) = super::element(".moves").zip(super::element(".transport")) else { return };
        let moves = moves.get_bounding_client_rect();
        let hidden = (moves.bottom() + 8.0 - bar.get_bounding_client_rect().top()).min(moves.top());
        window().scroll_by_with_x_and_y(0.0, hidden.max(0.0));
    });
}
