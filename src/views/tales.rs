//! A player's tales: what they know, and the picker by which they tell one, deny one or make one up.

use leptos::prelude::*;
use unscripted_format::Input;
use unscripted_protocol::{Answer, Question};
use unscripted_reports::{Basis, Choice, Hold, Makings, Picked, Tale, Tellings};

use super::Company;
use crate::app::session;
use crate::controls::{Dialog, Modal};

/// How someone came by a tale, and what they make of it.
pub(super) fn standing(hold: &Hold) -> String {
    let source = hold.source.clone().unwrap_or_default();
    match (hold.how, hold.is_believed) {
        (Basis::Did, _) => t!("tale.did"),
        (Basis::Saw, _) => t!("tale.saw"),
        (Basis::Invented, _) => t!("tale.invented"),
        (Basis::Inferred, true) if hold.source.is_none() => t!("tale.inferred"),
        (Basis::Inferred, false) => t!("tale.suspected"),
        (Basis::Mistook, true) if hold.source.is_none() => t!("tale.saw"),
        (Basis::Told, false) if hold.source.is_none() => t!("tale.denied"),
        (_, true) => t!("tale.believed", source = source),
        (_, false) => t!("tale.doubted", source = source),
    }
}

pub(super) fn truth(is_true: bool) -> impl IntoView {
    view! { <span class="truth" class:untrue=!is_true>{t!(if is_true { "knows.true" } else { "knows.false" })}</span> }
}

fn held(tale: &Tale, hold: &Hold) -> impl IntoView + use<> {
    view! { <span class="prose" dir="auto">{tale.text.clone()}</span><span class="help">{standing(hold)}</span> }
}

/// What the played character wants and knows.
#[component]
pub(super) fn Knows() -> impl IntoView {
    let (session, dialog) = (session(), Dialog::default());
    let notes = Memo::new(move |_| session.frame.turn.read().notes.clone());
    let body = move || {
        let notes = notes.get()?;
        let wants =
            (!notes.wants.is_empty()).then(|| view! { <p>{t!("tale.wants", wants = notes.wants.join("; "))}</p> });
        let tales = notes.tales.iter().map(|(tale, hold)| view! { <li>{held(tale, hold)}</li> }).collect_view();
        Some(
            view! { {wants}<p class="help" hidden=!notes.tales.is_empty()>{t!("tale.nothing")}</p><ul class="tales" tabindex="0">{tales}</ul> },
        )
    };
    view! {
        <button hidden=move || notes.read().is_none() on:click=move |_| dialog.open()>{t!("tale.knows")}</button>
        <Modal dialog title=t!("tale.knows")>{body}</Modal>
    }
}

#[component]
pub(super) fn Picker(company: Company, makings: Vec<Makings>, make: Callback<Input>) -> impl IntoView {
    let (session, dialog) = (session(), Dialog::default());
    let tales = session.frame.turn.read_untracked().notes.clone().unwrap_or_default().tales;
    let (picked, tellings) = (RwSignal::new(None::<Picked>), RwSignal::new(None::<Tellings>));
    let pick = move |choice: Option<Picked>| {
        picked.set(choice.clone());
        let Some(choice) = choice else { return tellings.set(None) };
        session.ask(Question::Tellings(choice.clone()), move |answer| {
            if let Answer::Tellings(found) = answer
                && picked.try_get_untracked() == Some(Some(choice))
            {
                tellings.set(Some(found));
            }
        });
    };
    let open = move |choice: Option<Picked>| {
        tellings.set(None);
        pick(choice);
        dialog.open();
    };
    let listed = tales.iter().map(|(tale, hold)| {
        let id = tale.id;
        view! { <li><button on:click=move |_| pick(Some(Picked::Held(id)))>{held(tale, hold)}</button></li> }
    });
    let (listed, has_tales, can_lie) = (listed.collect_view(), !tales.is_empty(), !makings.is_empty());
    let makings = StoredValue::new(makings);
    // Each role starts with a different holder.
    let fresh = move |deed: usize| {
        Picked::MadeUp(
            deed,
            makings.read_value()[deed].holders.iter().enumerate().map(|(role, all)| role % all.len()).collect(),
        )
    };
    let parts = move || {
        let Some(Picked::MadeUp(deed, chosen)) = picked.get() else { return None };
        let all = makings.read_value();
        let holder = |role: usize| {
            let (chosen, at) = (chosen.clone(), chosen[role]);
            let label = t!(["tale.who", "tale.whom", "tale.also"][role.min(2)]);
            choose(label, all[deed].holders[role].clone(), at, move |new| {
                let mut chosen = chosen.clone();
                chosen[role] = new;
                pick(Some(Picked::MadeUp(deed, chosen)));
            })
        };
        let actor = chosen[0];
        let deeds = choose(t!("tale.what"), all.iter().map(|own| own.label.clone()).collect(), deed, move |new| {
            if let Picked::MadeUp(_, mut chosen) = fresh(new) {
                chosen.iter_mut().skip(1).filter(|own| **own == actor).for_each(|own| *own = 0);
                chosen[0] = actor;
                pick(Some(Picked::MadeUp(new, chosen)));
            }
        });
        Some(view! { <div class="makings">{holder(0)}{deeds}{(1..chosen.len()).map(holder).collect_view()}</div> })
    };
    view! {
        <button hidden=!has_tales on:click=move |_| open(None)>{t!("tale.tell")}</button>
        <button hidden=!can_lie on:click=move |_| open(Some(fresh(0)))>{t!("tale.make-up")}</button>
        <Modal dialog title=t!("tale.title") kind="picker">
            <ul class="tales" hidden=move || picked.read().is_some()>{listed}</ul>
            {parts}
            {move || tellings.get().map(|tellings| view! { <Ways company tellings make /> })}
            <button hidden=move || !has_tales || picked.read().is_none() on:click=move |_| pick(None)>{t!("tale.another")}</button>
        </Modal>
    }
}

fn choose(label: String, options: Vec<String>, chosen: usize, on_change: impl Fn(usize) + 'static) -> AnyView {
    let options = options
        .into_iter()
        .enumerate()
        .map(|(at, text)| view! { <option value=at prop:selected=at == chosen>{text}</option> });
    let on_change = move |event| event_target_value(&event).parse().into_iter().for_each(&on_change);
    view! { <label><span class="help">{label}</span><select on:change=on_change>{options.collect_view()}</select></label> }.into_any()
}

/// A face for each who could be told, and the ways to tell the one who is chosen.
#[component]
fn Ways(company: Company, tellings: Tellings, make: Callback<Input>) -> impl IntoView {
    let Tellings { text, choices } = tellings;
    let mut listeners: Vec<Option<usize>> = choices.iter().map(|choice| choice.to).collect();
    listeners.sort_unstable();
    listeners.dedup();
    let listener = RwSignal::new(listeners.first().copied().flatten());
    let face = move |to: Option<usize>| {
        view! {
            <button aria-pressed=move || (listener.get() == to).to_string() on:click=move |_| listener.set(to)>
                {to.map(|who| company.live_portrait(who))}<span class="name">{to.map_or_else(|| t!("tale.aloud"), |who| company.name(who))}</span>
            </button>
        }
    };
    let lack = choices.is_empty().then(|| t!(if text.is_empty() { "tale.twice" } else { "tale.no-way" }));
    let ways = move || {
        let own = choices.iter().filter(|choice| choice.to == listener.get()).cloned();
        own.map(|Choice { label, input, .. }| view! { <button dir="auto" on:click=move |_| make.run(input.clone())>{label}</button> }).collect_view()
    };
    view! {
        <p class="prose" dir="auto" role="status">{text}</p>
        {lack.map(|lack| view! { <p class="warning">{lack}</p> })}
        <div class="listeners" role="group" aria-label=t!("tale.to")>{listeners.into_iter().map(face).collect_view()}</div>
        <div class="ways">{ways}</div>
    }
}
