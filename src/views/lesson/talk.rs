//! Giving advice, by button or in one's own words. Typed words go to the worker to be understood, and nowhere else.

use leptos::html::Input as Field;
use leptos::prelude::*;
use unscripted_engine::Input;
use unscripted_engine::workbench::{Asking, Understanding};

use crate::app::session;
use crate::protocol::{Answer, Question};
use crate::views::{self, Company};

/// Going back to a talk asks again, so that other advice can be tried. `runs_on` plays the story once it is given.
#[component]
pub(in crate::views) fn Talk(company: Company, runs_on: bool) -> impl IntoView {
    let frame = session().frame;
    let asking = Memo::new(move |_| frame.with(|frame| Some((frame.step, frame.now.asking.clone()?))));
    move || asking.get().map(|(step, asking)| view! { <Answers company step asking runs_on /> })
}

#[component]
fn Answers(company: Company, step: u32, asking: Asking, runs_on: bool) -> impl IntoView {
    let (session, name) = (session(), company.name(asking.who));
    let give = move |input: Input| {
        session.answer(input);
        session.is_running.set(runs_on);
        views::focus("#run");
    };
    // What the character says about typed words, and the kinds of advice that they might have meant.
    let heard = RwSignal::new(None::<(String, Vec<String>)>);
    let asking = StoredValue::new(asking);
    let understood = move |understanding: Understanding| {
        let Some(asking) = asking.try_get_value() else { return };
        let or = |own: String, usual: String| if own.is_empty() { usual } else { own };
        heard.set(Some(match understanding {
            Understanding::Understood(kind) if asking.offered.contains(&kind) => {
                return give(Input::advice(step + 1, &kind));
            }
            Understanding::Understood(_) => (t!("talk.not-that"), Vec::new()),
            Understanding::DoYouMean(kinds) if kinds.iter().any(|kind| asking.offered.contains(kind)) => {
                (or(asking.do_you_mean, t!("talk.do-you-mean")), kinds)
            }
            Understanding::AboutThemselves => (or(asking.about_themselves, t!("talk.themselves")), Vec::new()),
            Understanding::DoYouMean(_) | Understanding::Unknown => {
                (or(asking.not_understood, t!("talk.not-understood")), Vec::new())
            }
        }));
    };
    let field = NodeRef::<Field>::new();
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get().filter(|field| !field.value().trim().is_empty()) else { return };
        session.ask(Question::Understand(field.value()), move |answer| {
            if let Answer::Understood(understanding) = answer {
                understood(understanding);
            }
        });
        field.set_value("");
    };
    let buttons = move || {
        let meant = heard.get().map(|(_, kinds)| kinds).unwrap_or_default();
        let offered =
            company.get().advice.clone().into_iter().filter(|kind| asking.read_value().offered.contains(&kind.name));
        let shown = offered.filter(|kind| meant.is_empty() || meant.contains(&kind.name)).map(|kind| {
            view! { <button dir="auto" on:click=move |_| give(Input::advice(step + 1, &kind.name))>{kind.label}</button> }
        });
        let other = move |_| {
            heard.set(None);
            request_animation_frame(|| views::focus(".talk .buttons button"));
        };
        let last = match meant.is_empty() {
            true => {
                view! { <button class="pass" on:click=move |_| give(Input::pass(step + 1))>{t!("talk.pass")}</button> }
                    .into_any()
            }
            false => view! { <button class="pass" on:click=other>{t!("talk.something-else")}</button> }.into_any(),
        };
        view! { {shown.collect_view()} {last} }
    };
    view! {
        <div class="talk" role="group" aria-label=t!("talk.label", name = name)>
            <form on:submit=submit hidden=company.get().lesson.as_ref().is_some_and(|lesson| !lesson.typing)>
                <input id="advice" node_ref=field autocomplete="off" spellcheck="false" maxlength="300" aria-label=t!("talk.type") placeholder=t!("talk.type") />
                <button class="primary">{t!("talk.tell", name = name)}</button>
            </form>
            <p class="prose" role="status">{move || heard.get().map(|(reply, _)| reply)}</p>
            <div class="buttons">{buttons}</div>
        </div>
    }
}
