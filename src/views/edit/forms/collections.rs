//! The controls for lists and maps.

use leptos::prelude::*;
use unscripted_format::document::Value;

use super::super::names;
use super::layout::{Control, Field, has_hint};
use super::spot::Spot;
use super::{controls, faults, fresh_name, inputs};
use crate::controls::each as for_each;
use crate::words::spaced;

/// With more words than this to choose from, only those that are chosen have a box, and the rest are in a menu.
const MOST_TICKS: usize = 24;

type Draw = Box<dyn Fn(&str) -> AnyView + Send + Sync>;

/// A labelled row for each name that could be a key at a spot, and for any other that is one.
pub fn table(spot: Spot, known: Memo<Vec<String>>, control: Draw) -> AnyView {
    let names = Signal::derive(move || {
        let written = spot.value.with(|map| map.entries().iter().map(|(key, _)| key.clone()).collect());
        if spot.editor.is_reading { written } else { [known.get(), written].concat() }
    });
    let row = move |name: String| {
        view! { <li><span class="name" dir="auto">{spaced(&name)}</span><div>{control(&name)}</div></li> }.into_any()
    };
    view! { <ul class="table-rows">{for_each(names, row)}</ul> {nothing_yet(names)} }.into_any()
}

fn nothing_yet(names: Signal<Vec<String>>) -> AnyView {
    view! { <p class="help fine" hidden=move || !names.read().is_empty()>{t!("form.nothing-yet")}</p> }.into_any()
}

pub fn each(spot: Spot, field: Field, label: String) -> AnyView {
    let known = Memo::new(move |_| field.keys(&spot.names.read()).unwrap_or_default());
    let entry = field.entry().unwrap_or(field);
    table(
        spot,
        known,
        Box::new(move |name| controls::control(spot.at(name), entry, t!("form.of", label = label, name = name))),
    )
}

pub fn ticks(spot: Spot, words: Memo<Vec<String>>, label: String) -> AnyView {
    let chosen = Memo::new(move |_| names::listed(&spot.value.read()));
    let is_long = Memo::new(move |_| spot.editor.is_reading || words.read().len() > MOST_TICKS);
    // A name that has gone is still listed, so that it can be unticked.
    let all = Signal::derive(move || if is_long.get() { chosen.get() } else { [words.get(), chosen.get()].concat() });
    let tick = move |word: String| {
        let (label, word) = (spaced(&word), StoredValue::new(word));
        let place = move || chosen.read().iter().position(|other| *other == *word.read_value());
        let on_change = move |_| match place() {
            Some(at) => spot.remove_item(at),
            None => spot.push(word.read_value().as_str().into()),
        };
        inputs::tick(label, Signal::derive(move || place().is_some()), Box::new(on_change))
    };
    let rest = move || match is_long.get() {
        true => namer(Some(words), chosen, &label, String::new(), Box::new(move |word| spot.push(word.into()))),
        false => nothing_yet(all),
    };
    view! { <div class="ticks">{for_each(all, tick)}</div> {rest} }.into_any()
}

/// A menu of the `known` names that are not `taken`, or else a box to type one in, with a button to add it.
fn namer(
    known: Option<Memo<Vec<String>>>,
    taken: Memo<Vec<String>>,
    label: &str,
    placeholder: String,
    add: inputs::OnInput,
) -> AnyView {
    if super::editor().is_reading {
        return ().into_any();
    }
    let (label, typed) = (t!("form.new-name", label = label), RwSignal::new(String::new()));
    let unused = Memo::new(move |_| {
        let known = known.map(|known| known.get()).unwrap_or_default();
        known.into_iter().filter(|name| !taken.read().contains(name)).collect::<Vec<_>>()
    });
    let name = Signal::derive(move || {
        let typed = Value::from(typed.get().as_str()).text().to_owned();
        if typed.is_empty() { unused.read().first().cloned().unwrap_or_default() } else { typed }
    });
    let field = NodeRef::<leptos::html::Input>::new();
    let add = std::rc::Rc::new(move || match name.get().as_str() {
        "" => _ = field.get().inspect(|field| _ = field.focus()),
        name => {
            add(name);
            typed.set(String::new());
        }
    });
    let on_enter = add.clone();
    let entry = match known {
        None => {
            field.on_load(|field| inputs::take_as_typed(&field));
            view! {
                <input node_ref=field data-draft aria-label=label placeholder=placeholder prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event)) on:keydown=move |event| if event.key() == "Enter" { on_enter() } />
            }
            .into_any()
        }
        Some(_) => {
            let options =
                Signal::derive(move || unused.get().into_iter().map(|name| (name.clone(), spaced(&name))).collect());
            inputs::select(label, options, name, Box::new(move |name| typed.set(name.to_owned())))
        }
    };
    view! {
        <div class="buttons" hidden=move || known.is_some() && unused.read().is_empty()>{entry} {inputs::adder(t!("form.add"), Box::new(move || add()))}</div>
        {known.map(|known| nothing_yet(known.into()))}
    }
    .into_any()
}

/// One item of a list, in a box of its own if it is a map. Otherwise it is drawn by `short`, if there is that.
pub fn item(spot: Spot, field: Field, name: String, short: Option<Draw>) -> AnyView {
    let is_map = Memo::new(move |_| matches!(field.control(&spot.value.read()), Control::Group(_)));
    let draw = move || match (is_map.get(), &short) {
        (true, _) => view! { <div class="nested">{controls::control(spot, field, name.clone())}</div> }.into_any(),
        (_, short) => {
            let control =
                short.as_ref().map_or_else(|| controls::control(spot, field, name.clone()), |draw| draw(&name));
            view! { {control} {field.long_form().map(|key| controls::lengthener(spot, key, Some(&name)))} }.into_any()
        }
    };
    draw.into_any()
}

pub fn rows(spot: Spot, field: Field, label: String) -> AnyView {
    let inner = field.item().unwrap_or(field);
    let add = inputs::adder(t!("form.add"), Box::new(move || spot.push(inner.fresh(&spot.names.read()))));
    let row = move |at: usize| {
        let name = t!("form.of", label = label, name = at + 1);
        let remover = inputs::remover(t!("form.delete-named", name = name), Box::new(move || spot.remove_item(at)));
        view! { {item(spot.at(at).staying(true), inner, name, None)} {remover} }.into_any()
    };
    view! { {inputs::rows(spot, 0, Box::new(row))} <div class="buttons">{add}</div> }.into_any()
}

/// A character has a row for each rule that they need their own version of, even before they have one.
pub fn named(spot: Spot, field: Field, label: String) -> AnyView {
    let (inner, has_own_rules) = (field.entry().unwrap_or(field), field.control(&Value::Nothing) == Control::OwnRules);
    let written = Memo::new(move |_| names::listed(&spot.value.read()));
    let keys = Memo::new(move |_| {
        [spot.names.read().list(if has_own_rules { "own_rules" } else { "" }), &written.read()].concat()
    });
    let row = move |key: String| {
        let (entry, own, title) = (spot.at(key.as_str()).staying(true), key.clone(), spaced(&key));
        let remover = inputs::remover(t!("form.delete-named", name = key), Box::new(move || entry.remove()));
        let control = move || controls::control(entry, inner, key.clone());
        let body = match inner.control(&Value::Nothing) {
            usual if usual.is_brief() => view! { <div class="entry"><span class="name" dir="auto">{title}</span><div>{control()}</div></div> }.into_any(),
            // The characters and actions of a story within the story are long.
            Control::Group(_) if has_hint(field.key, "sort") => {
                let fold = controls::fold(title, Memo::new(move |_| faults::are_in(entry, None)), Memo::new(|_| None), Box::new(control));
                view! { <div class="nested">{fold}</div> }.into_any()
            }
            _ => view! { <fieldset class="nested" tabindex="-1"><legend dir="auto">{title}</legend>{control()}</fieldset> }.into_any(),
        };
        view! { <li>{body} <span hidden=move || !written.read().contains(&own)>{remover}</span></li> }.into_any()
    };
    let add = move |name: &str| {
        let name = fresh_name(name, &|name| written.read().contains(name));
        spot.set_at(name.as_str().into(), inner.fresh(&spot.names.read()));
    };
    let known = field
        .keys(&spot.names.read_untracked())
        .map(|_| Memo::new(move |_| field.keys(&spot.names.read()).unwrap_or_default()));
    let placeholder =
        Some(field.hint("by")).filter(|by| !by.is_empty() && !field.is_whole()).map_or(t!("form.name"), str::to_owned);
    view! { <ul class="rows">{for_each(keys.into(), row)}</ul> {namer(known, written, &label, placeholder, Box::new(add))} }.into_any()
}
