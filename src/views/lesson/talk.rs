//! Giving advice, by button or in one's own words. Typed words go to the worker to be understood, and nowhere else.

use leptos::html::Input as Field;
use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::{AdviceKind, Asking, Understanding};

use super::hands::Hands;
use super::voice;
use crate::app::session;
use crate::app::worker::fetch_tools;
use crate::views::{self, Company};

/// Going back to a talk asks again, so that other advice can be tried. `runs_on` plays the story once it is given.
#[component]
pub(in crate::views) fn Talk(company: Company, runs_on: bool) -> impl IntoView {
    let frame = session().frame;
    let asking = Memo::new(move |_| Some((frame.cursor.read().step, frame.now.read().asking.clone()?)));
    let who = Memo::new(move |_| asking.read().as_ref().map(|(_, asking)| asking.who));
    move || who.get().map(|who| view! { <Answers company who asking runs_on /> })
}

/// It lasts for the whole talk, and every button keeps its place, whatever is refused or typed.
#[component]
fn Answers(company: Company, who: usize, asking: Memo<Option<(u32, Asking)>>, runs_on: bool) -> impl IntoView {
    let (session, name) = (session(), company.name(who));
    let give = move |kind: Option<&str>| {
        let Some((step, _)) = asking.get_untracked() else { return };
        session.answer(kind.map_or_else(|| Input::pass(step + 1), |kind| Input::advice(step + 1, kind)));
        session.is_running.set(runs_on);
        views::focus("#run");
    };
    // What is said to typed words and whom to tell, with the kinds of advice that they might have meant.
    let heard = RwSignal::new(None::<([String; 2], Vec<String>)>);
    Effect::new(move || {
        asking.track();
        heard.set(None);
    });
    let hear = move |answer| {
        let Some((_, asking)) = asking.try_get_untracked().flatten() else { return };
        let understanding = if let Answer::Understood(found) = answer { found } else { Understanding::Unknown };
        match asking.replies.to(understanding, &asking.offered) {
            Ok(kind) => give(Some(&kind)),
            Err(reply) => {
                voice::say(format!("{} {}", reply.said, reply.help));
                heard.set(Some(([reply.said, reply.help], reply.meant)));
            }
        }
    };
    let (field, can_listen) = (NodeRef::<Field>::new(), RwSignal::new(true));
    // A child must not be left typing to nobody, so the box goes if the code that reads it cannot be fetched.
    leptos::task::spawn_local(async move { _ = can_listen.try_set(fetch_tools().await.is_some()) });
    let is_typing_off = company.get().lesson.as_ref().is_some_and(|lesson| !lesson.typing);
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get().filter(|field| !field.value().trim().is_empty()) else { return };
        session.ask(Question::Understand(field.value()), hear);
        field.set_value("");
    };
    let button = move |AdviceKind { name, label, .. }: AdviceKind| {
        let kind = StoredValue::new(name);
        let is_in = move |list: fn(&Asking) -> &Vec<String>| {
            asking.read().as_ref().is_some_and(|(_, asking)| list(asking).contains(&kind.read_value()))
        };
        let is_shut = move || !is_in(|asking| &asking.offered);
        let is_meant = move || heard.read().as_ref().is_some_and(|(_, meant)| meant.contains(&kind.read_value()));
        view! {
            <button dir="auto" hidden=move || is_shut() && !is_in(|asking| &asking.refused) disabled=is_shut class:meant=is_meant on:click=move |_| give(Some(&kind.get_value()))>
                {label}
            </button>
        }
    };
    let said =
        move || heard.get().map(|([said, help], _)| view! { <p class="prose">{said} " " <span>{help}</span></p> });
    let (is_projected, is_voting) = (session.remember::<bool>("projector"), session.remember::<bool>("hands"));
    let has_hands = Memo::new(move |_| is_projected.get() && is_voting.get() && session.is_pupils());
    let hands = move || {
        let offered = asking.get().filter(|_| has_hands.get())?.1.offered;
        let kinds = company.get().advice.iter().filter(|kind| offered.contains(&kind.name)).cloned().collect();
        Some(view! { <Hands kinds give=Callback::new(move |kind: String| give(Some(&kind))) /> })
    };
    view! {
        <div class="talk advising" class:voting=has_hands role="group" aria-label=t!("talk.label", name = name)>
            <div class="reply" role="status" dir="auto">{said}</div>
            <form on:submit=submit hidden=move || is_typing_off || !can_listen.get()>
                <input id="advice" node_ref=field autocomplete="off" spellcheck="false" maxlength="300" aria-label=t!("talk.type") placeholder=t!("talk.type") />
                <button class="primary">{t!("talk.tell", name = name)}</button>
            </form>
            {hands}
            <div class="buttons">
                {company.get().advice.iter().cloned().map(button).collect_view()}
                <button class="pass" on:click=move |_| give(None)>{t!("talk.pass")}</button>
                <button class="pass" hidden=move || !is_projected.get() || !session.is_pupils() aria-pressed=move || is_voting.get().to_string() on:click=move |_| is_voting.update(|on| *on = !*on)>{t!("hands.title")}</button>
            </div>
        </div>
    }
}
