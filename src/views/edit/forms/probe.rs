//! How the action in the form fares: sample lines, and "why not?".

use leptos::prelude::*;
use unscripted_reports::{Drive, Verdict, WhyNot};

use super::super::{editor, problems};
use crate::words::numbers::{count, plain};
use crate::words::spaced;

fn drive(drive: Drive) -> String {
    match drive {
        Drive::Tendency(emotion, level) => t!("not.tendency", emotion = spaced(&emotion), level = plain(level)),
        Drive::Plan(goal) => t!("not.plan", goal = goal),
        Drive::Urge(urge) => t!("not.urge", urge = plain(urge)),
    }
}

#[component]
pub(super) fn Probe(name: Memo<String>) -> impl IntoView {
    let session = editor().session;
    Effect::new(move || session.focus.write().action = Some(name.get()));
    on_cleanup(move || session.focus.write().action = None);
    let probe =
        Memo::new(move |last: Option<&Option<_>>| session.frame.edit.read().probe.clone().or(last.cloned().flatten()));
    let step = Memo::new(move |_| session.frame.cursor.read().step);
    let member = move |who: usize| {
        session.cast.get_untracked().and_then(|cast| Some(cast.members.get(who)?.name.clone())).unwrap_or_default()
    };
    let verdict = move |WhyNot { actor, verdict, .. }: WhyNot| {
        let name = member(actor);
        problems::with_code(&match verdict {
            Verdict::Taken => t!("not.taken", name = name),
            Verdict::NotAsked => t!("not.asked", name = name),
            Verdict::Answering => t!("not.answering", name = name),
            Verdict::TooFewPresent => t!("not.too-few", name = name),
            Verdict::NoWordFits => t!("not.no-word", name = name),
            Verdict::Blocked { condition, others } if others.is_empty() => {
                t!("not.blocked", name = name, condition = condition)
            }
            Verdict::Blocked { condition, others } => {
                t!(
                    "not.blocked-with",
                    name = name,
                    condition = condition,
                    others = others.into_iter().map(member).collect::<Vec<_>>().join(", ")
                )
            }
            Verdict::Beaten { by, margin } if margin < 1e-9 => t!("not.tied", name = name, by = by),
            Verdict::Beaten { by, margin } => t!("not.beaten", name = name, by = by, margin = plain(margin.max(0.01))),
            Verdict::Outranked { by, own, stronger } => {
                let rule = t!(match (&own, &stronger) {
                    (Drive::Tendency(..), _) => "not.stronger-feeling",
                    (_, Drive::Tendency(..)) => "not.feeling-first",
                    (Drive::Plan(_), _) => "not.focus-first",
                    (_, Drive::Plan(_)) => "not.plan-first",
                    _ => "not.stronger-urge",
                });
                t!("not.outranked", name = name, own = drive(own), by = by, stronger = drive(stronger), rule = rule)
            }
            Verdict::Unwelcome { score } => t!("not.unwelcome", name = name, score = plain(score.min(-0.01))),
            Verdict::Unprompted => t!("not.unprompted", name = name),
            Verdict::Overruled => t!("not.overruled", name = name),
        })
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
            <div class="heading">
                <h3>{move || t!("not.title", step = count(step.get()))}</h3>
                <div class="buttons">{shift(-1, t!("not.earlier"))} {shift(1, t!("not.later"))}</div>
            </div>
            <p role="status">{move || probe.get().and_then(|probe| probe.why_not).map(verdict)}</p>
            <p class="help">{move || probe.get().map(|probe| t!("not.takings", count = probe.takings))}</p>
        </div>
    }
}
