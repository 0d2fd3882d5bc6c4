//! Each time that a director stepped in, and why.

use leptos::prelude::*;
use unscripted_format::Symptom;
use unscripted_reports::words::odds;
use unscripted_reports::{Grounds, Intervention, Occasion};

use crate::app::session;
use crate::words::numbers;

fn reason(grounds: &Grounds) -> String {
    match grounds {
        Grounds::Trigger { symptom, .. } => t!(match symptom {
            Symptom::Idle => "strings.idle",
            Symptom::Reckless => "strings.reckless",
            Symptom::Stuck => "strings.stuck",
            Symptom::OutOfRole => "strings.out-of-role",
            Symptom::WrongGoal => "strings.wrong-goal",
        }),
        Grounds::Direction { point, occasion, is_impossible, obtrusiveness, tried, .. } => {
            let cause = match occasion {
                _ if *is_impossible => t!("strings.impossible", point = point),
                Occasion::Missed => t!("strings.missed", point = point),
                Occasion::Foreseen(chance) => t!("strings.foreseen", point = point, odds = odds(*chance)),
                Occasion::Whim => t!("strings.whim", point = point),
            };
            format!(
                "{cause} {}",
                t!(
                    if tried.len() > 1 { "strings.chosen" } else { "strings.price" },
                    price = numbers::short(*obtrusiveness),
                    tried = tried.len()
                )
            )
        }
    }
}

#[component]
pub fn Interventions() -> impl IntoView {
    let interventions = session().settled(|frame| frame.backstage.read().interventions.clone());
    let entry = |Intervention { turn, label, lines, grounds, .. }| {
        let line = |(text, is_perceived): (String, bool)| view! { <p class="prose" dir="auto">{text} " " {(!is_perceived).then(|| view! { <span class="cue">{t!("strings.unseen")}</span> })}</p> };
        view! {
            <li>
                <strong>{t!("strings.turn", turn = turn, label = label)}</strong>
                <p class="help">{reason(&grounds)}</p>
                {lines.into_iter().map(line).collect_view()}
            </li>
        }
    };
    view! {
        <p class="help" hidden=move || !interventions.read().is_empty()>{t!("strings.none")}</p>
        <ol class="strings">{move || interventions.get().into_iter().map(entry).collect_view()}</ol>
    }
}
