//! Choosing what to ask about: an ending, a pattern, an action or a typed condition.

use leptos::prelude::*;
use unscripted_reports::asking::{Aim, Done, Errand, Outline, Target, Task};

use super::asking::{Asking, story};
use crate::app::session;
use crate::words::spaced;

/// What the open story can be asked about, once that is known.
pub(super) fn outline() -> Signal<Option<Result<Outline, String>>> {
    let asking = Asking::new();
    asking.start_once(story(session().recipe.get_untracked()), Aim::default(), Errand::new(Task::Outline));
    Signal::derive(move || {
        let done = asking.read(|errand| errand.done.clone())?;
        Some(if let Done::Outline(outline) = done { Ok(outline) } else { Err(done.into_fault()) })
    })
}

pub(super) fn doing(action: &str) -> Target {
    Target::Until(format!("happened({action})"))
}

/// A menu, and a box for a condition. `first` is the title of the choice of nothing, and `on_enter` hears Enter in the box.
pub(super) fn picker(
    outline: &Outline,
    chosen: RwSignal<Option<Target>>,
    first: Option<String>,
    on_enter: impl Fn() + 'static,
) -> AnyView {
    let named = |all: &[(String, String)], target: fn(String) -> Target| {
        Vec::from_iter(all.iter().map(|(name, label)| (Some(target(name.clone())), label.clone())))
    };
    let groups = [
        (t!("ask.endings"), named(&outline.endings, Target::Ending)),
        (t!("ask.patterns"), named(&outline.patterns, Target::Pattern)),
        (t!("ask.actions"), outline.actions.iter().map(|name| (Some(doing(name)), spaced(name))).collect()),
    ];
    let listed = first.iter().map(|_| None).chain(groups.iter().flat_map(|(_, own)| own).map(|own| own.0.clone()));
    let listed: Vec<Option<Target>> = listed.collect();
    // What was chosen before may have been edited away.
    if !listed.contains(&chosen.get_untracked()) && !matches!(chosen.get_untracked(), Some(Target::Until(_))) {
        chosen.set(listed.first().cloned().unwrap_or(Some(Target::Until(String::new()))));
    }
    let at = RwSignal::new(listed.iter().position(|own| *own == chosen.get_untracked()));
    let typed = RwSignal::new(match chosen.get_untracked() {
        Some(Target::Until(text)) if at.get_untracked().is_none() => text,
        _ => String::new(),
    });
    let mut places = 0..;
    let mut option = |label: String| {
        let own = places.next();
        view! { <option value=own prop:selected=at.get_untracked() == own>{label}</option> }
    };
    let first = first.map(&mut option);
    let groups = groups.into_iter().filter(|(_, own)| !own.is_empty()).map(|(title, own)| {
        view! { <optgroup label=title>{own.into_iter().map(|(_, label)| option(label)).collect_view()}</optgroup> }
    });
    let groups = groups.collect_view();
    let choose = move |event| {
        at.set(event_target_value(&event).parse().ok());
        chosen.set(at.get().map_or_else(|| Some(Target::Until(typed.get())), |at| listed[at].clone()));
    };
    let on_input = move |event| {
        typed.set(event_target_value(&event));
        chosen.set(Some(Target::Until(typed.get())));
    };
    view! {
        <div class="outcome">
            <label>{t!("ask.outcome")}
                <select on:change=choose>{first} {groups} <option value="" prop:selected=at.get_untracked().is_none()>{t!("ask.typed")}</option></select>
            </label>
            <label hidden=move || at.read().is_some()>{t!("ask.condition")}
                <input type="text" spellcheck="false" autocapitalize="off" placeholder=t!("ask.condition-example") prop:value=typed.get_untracked() on:input=on_input on:keydown=move |event| if event.key() == "Enter" { on_enter() } />
            </label>
        </div>
    }
    .into_any()
}
