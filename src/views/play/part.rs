//! The part that a person plays: who it is, how they feel, and taking a move back.

use leptos::prelude::*;

use crate::app::session;
use crate::views::tales::Knows;
use crate::views::{Company, percent};
use crate::words::{emotion, numbers};

/// The emotions that are named at once.
const NAMED: usize = 3;

#[component]
pub(super) fn Part(company: Company) -> impl IntoView {
    let session = session();
    let played =
        Memo::new(move |_| session.frame.turn.read().player.filter(|player| player.is_person).map(|player| player.who));
    let option = move |who: usize| view! { <option value=who prop:selected=move || played.get() == Some(who)>{t!("part.play-as", name = company.name(who))}</option> };
    let gauge = |name: String, share: f64, value: f64| {
        view! { <li><span>{name}</span><span class="level" style=("--filled", percent(share)) /><span class="number">{numbers::short((value * 10.0).round() / 10.0)}</span></li> }
    };
    let feelings = move || {
        let who = played.get()?;
        let person = session.frame.person(who);
        let mut gauges: Vec<_> = person
            .emotions
            .iter()
            .take(NAMED)
            .map(|(name, level)| gauge(emotion(name), level / 10.0, *level))
            .collect();
        gauges.extend(company.has_forces(who).then(|| gauge(t!("part.conflict"), person.conflict, person.conflict)));
        (!gauges.is_empty())
            .then(|| view! { <ul class="felt" aria-label=t!("part.feels", name = company.name(who))>{gauges}</ul> })
    };
    view! {
        {feelings}
            <div class="buttons">
                <select aria-label=t!("part.label") on:change=move |event| session.take_over(event_target_value(&event).parse().ok())>
                    <option value="" prop:selected=move || played.get().is_none()>{t!("part.watch")}</option>
                    {(0..company.size()).map(option).collect_view()}
                </select>
                <Knows />
                <button hidden=move || played.get().is_none() aria-disabled=move || session.frame.cursor.read().last_move.is_none().to_string() on:click=move |_| session.undo()>
                    {t!("edit.undo")}
                </button>
            </div>

    }
}
