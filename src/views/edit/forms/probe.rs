//! How the thing in the form fares: sample lines, and "why not?".

use leptos::prelude::*;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::Asked;
use unscripted_reports::words::{self, Line};

use super::super::{editor, problems};
use crate::views::ask::ShowMeHow;
use crate::words::numbers::count;

/// What goes under the form of a thing in this section of the file.
pub(super) fn under(section: &str, name: Memo<String>) -> Option<AnyView> {
    Some(match section {
        "actions" => view! { <Probe name /> }.into_any(),
        "endings" => {
            view! { <div class="probe"><Chain name asked=Asked::Ending /><ShowMeHow section="endings" name /></div> }
                .into_any()
        }
        "patterns" => view! { <div class="probe"><ShowMeHow section="patterns" name /></div> }.into_any(),
        "characters" => view! { <div class="probe"><Chain name asked=Asked::GoalsOf /></div> }.into_any(),
        _ => return None,
    })
}

/// Why it never came about in the whole run. It is asked again whenever the run changes.
#[component]
fn Chain(name: Memo<String>, asked: fn(String) -> Asked) -> impl IntoView {
    let session = editor().session;
    let (lines, is_stale) = (RwSignal::new(None::<Vec<Line>>), RwSignal::new(true));
    let moves = Memo::new(move |_| session.frame.cursor.read().inputs.clone());
    let is_goals = asked(String::new()) == Asked::GoalsOf(String::new());
    Effect::new(move |shown: Option<String>| {
        let name = name.get();
        if shown.as_ref() != Some(&name) {
            lines.set(None);
        }
        session.checked.track();
        moves.track();
        is_stale.set(true);
        let hear = move |answer| {
            let answer = match answer {
                Answer::Findings(findings) => words::chain(&findings),
                Answer::Refused(refusal) => {
                    let text = t!("not.refused", step = count(refusal.step), reason = refusal.reason);
                    vec![Line { indent: 0, is_first: true, text }]
                }
                _ => return,
            };
            lines.try_set(Some(answer));
            is_stale.try_set(false);
        };
        untrack(|| session.ask(Question::WhyNot(asked(name.clone())), hear));
        name
    });
    let body = move || match lines.get() {
        Some(lines) => lines.into_iter().map(problems::chain_line).collect_view().into_any(),
        None => view! { <p class="help">{t!("not.working")}</p> }.into_any(),
    };
    // Most characters have no goals, so nothing is shown until it is known that this one has.
    let is_hidden = move || lines.read().as_ref().map_or(is_goals, Vec::is_empty);
    view! {
        <section id="why-not" class="chain" tabindex="-1" hidden=is_hidden aria-busy=move || is_stale.get().to_string()>
            <h3>{t!(if is_goals { "not.goals" } else { "not.whole" })}</h3>
            {body}
            <p class="help fine" hidden=move || !session.frame.turn.read().player.is_some_and(|player| player.is_person)>{t!("not.player")}</p>
        </section>
    }
}

#[component]
fn Probe(name: Memo<String>) -> impl IntoView {
    let session = editor().session;
    Effect::new(move || session.focus.write().action = Some(name.get()));
    on_cleanup(move || session.focus.write().action = None);
    let probe =
        Memo::new(move |last: Option<&Option<_>>| session.frame.edit.read().probe.clone().or(last.cloned().flatten()));
    let step = Memo::new(move |_| session.frame.cursor.read().step);
    let verdict = move || {
        let (cast, probe) = session.cast.get().zip(probe.get())?;
        Some(problems::with_code(&words::verdict(&cast, probe.why_not.as_ref())))
    };
    let shift = move |by: i32, title: String| {
        let on_click = move |_| {
            session
                .seek(session.target.get().saturating_add_signed(by).min(session.frame.cursor.read().frontier).max(1))
        };
        view! { <button class="small" on:click=on_click>{title}</button> }
    };
    let samples = move || probe.get().map(|probe| probe.samples).unwrap_or_default();
    view! {
        <div class="probe">
            <h3>{t!("not.samples")}</h3>
            <ul>{move || samples().into_iter().map(|line| view! { <li class="prose" dir="auto">{line}</li> }).collect_view()}</ul>
            <Show when=move || samples().is_empty()><p class="help">{t!("not.no-samples")}</p></Show>
            <Chain name asked=Asked::Action />
            <ShowMeHow section="actions" name />
            <div class="heading">
                <h3>{move || t!("not.title", step = count(step.get()))}</h3>
                <div class="buttons">{shift(-1, t!("not.earlier"))} {shift(1, t!("not.later"))}</div>
            </div>
            <p role="status">{verdict}</p>
        </div>
    }
}
