//! A form's fields, drawn from the schema.

use leptos::prelude::*;
use unscripted_format::document::Value;
use unscripted_format::vocabulary;

use super::super::names;
use super::inputs::Typing;
use super::schema::{Control, Field, Options};
use super::spot::Spot;
use super::{faults, fresh_name, inputs, lines, rules, state};
use crate::controls;
use crate::words::spaced;

const USUAL_ROLES: [&str; 4] = ["agent", "recipient", "other", "fourth"];

pub fn fields(spot: Spot, fields: &'static [Field]) -> AnyView {
    let shown = fields.iter().map(move |field| {
        // One that does not apply is still shown while it has something in it, or something wrong with it.
        let applies = Memo::new(move |_| {
            spot.value.with(|value| (field.when)(value) || *value.get(field.key) != Value::Nothing)
                || faults::are_in(spot, std::slice::from_ref(field))
        });
        move || applies.get().then(|| labelled(if field.key.is_empty() { spot } else { spot.at(field.key) }, field))
    });
    shown.collect_view().into_any()
}

fn labelled(spot: Spot, field: &'static Field) -> AnyView {
    let (label, help) = (t!(field.label), field.help.map(|help| view! { <p class="help fine">{t!(help)}</p> }));
    match field.control {
        Control::More(inner) => {
            let (fold, is_open) = (NodeRef::<leptos::html::Details>::new(), RwSignal::new(false));
            Effect::new(move || {
                if let Some(fold) = fold.get().filter(|_| faults::are_in(spot, inner)) {
                    fold.set_open(true);
                    is_open.set(true);
                }
            });
            let is_drawn = Memo::new(move |_| is_open.get());
            view! {
                <details class="more-fields" node_ref=fold on:toggle=move |_| is_open.set(true)>
                    <summary>{label}</summary>
                    {move || is_drawn.get().then(|| fields(spot, inner))}
                </details>
            }
            .into_any()
        }
        Control::Group(inner) => fields(spot, inner),
        Control::Tick => view! { <div class="field">{control(spot, field.control, label)} {help} {faults::list(spot)}</div> }.into_any(),
        _ => view! {
            <fieldset class="field" tabindex="-1" class:brief=matches!(field.control, Control::Choice(..) | Control::Figure)>
                <legend>{label.clone()}</legend>
                {help}
                {control(spot, field.control, label)}
                {(!field.key.is_empty()).then(|| faults::list(spot))}
            </fieldset>
        }
        .into_any(),
    }
}

pub fn listed(spot: Spot, options: Options) -> Memo<Vec<String>> {
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    Memo::new(move |_| match options {
        Options::Fixed(words) => owned(words),
        Options::Engine(key) => owned(vocabulary(key)),
        Options::Names(read) => read(&spot.editor.names.read()),
    })
}

/// Shown in place of a control whose value has a shape that it cannot show.
pub fn as_text(spot: Spot) -> AnyView {
    view! { <button class="small" on:click=move |_| spot.editor.show_as_text(&spot.path.get())>{t!("form.as-text")}</button> }.into_any()
}

pub fn control(spot: Spot, control: Control, label: String) -> AnyView {
    let text = Signal::derive(move || spot.text());
    match control {
        Control::Line | Control::Formula | Control::Figure | Control::Note => {
            let is_text = Memo::new(move |_| matches!(*spot.value.read(), Value::Nothing | Value::Text(_)));
            let draw = move || match (is_text.get(), control) {
                (false, _) => lines::variants(spot, label.clone()),
                (true, Control::Note) => inputs::note(label.clone(), text, move |text| spot.write(text)),
                (true, _) => {
                    let typing = if matches!(control, Control::Line) { Typing::Prose } else { Typing::Formula };
                    inputs::line(label.clone(), text, typing, move |text| spot.write(text))
                }
            };
            draw.into_any()
        }
        Control::Slider(default) => {
            inputs::slider(label, Signal::derive(move || text.get().parse().unwrap_or(default)), move |value| {
                spot.set(value)
            })
        }
        Control::Tick => controls::tick(label, Signal::derive(move || state::is_true(&text.get())), move |on| {
            spot.write(if on { "true" } else { "" })
        }),
        Control::Choice(options, none) => choice(spot, listed(spot, options), none, label),
        Control::Ticks(options) => ticks(spot, listed(spot, options)),
        Control::Words => words(spot, Typing::List, label),
        Control::Numbers => words(spot, Typing::Numbers, label),
        Control::Roles => roles(spot, label),
        Control::Conditions => rules::conditions(spot),
        Control::Effects => rules::effects(spot),
        Control::Variants => view! { {lines::variants(spot, label)} {lines::inserter(spot)} }.into_any(),
        Control::Lines => view! { {lines::lines(spot)} {lines::inserter(spot)} }.into_any(),
        Control::Group(inner) | Control::More(inner) => fields(spot, inner),
        Control::Each(options, each) => table(listed(spot, options), move |name| {
            self::control(spot.at(name), *each, t!("form.of", label = label, name = name))
        }),
        Control::Named(options, each, start) => named(spot, options, |_| Vec::new(), *each, start, label),
        Control::OwnRules => {
            named(spot, None, |names| names.own_rules.clone(), Control::Variants, |_| "…".into(), label)
        }
        Control::Notes => {
            let add = inputs::adder(t!("form.add"), move || spot.push("".into()));
            let row = move |at: usize| {
                let (item, name) = (spot.at(at), t!("form.of", label = label, name = at + 1));
                let note = inputs::note(name.clone(), Signal::derive(move || item.text()), move |text| item.set(text));
                view! { {note} {inputs::remover(t!("form.delete-named", name = name), move || spot.remove_item(at))} }
                    .into_any()
            };
            view! { {inputs::rows(spot, 0, row)} <div class="buttons">{add}</div> }.into_any()
        }
        Control::Rows(inner, template) => {
            let row = move |at| {
                view! { <div class="nested">{fields(spot.at(at), inner)}</div> {inputs::remover(t!("form.remove"), move || spot.remove_item(at))} }.into_any()
            };
            let add = inputs::adder(t!("form.add"), move || spot.push(template(&spot.editor.names.get())));
            view! { {inputs::rows(spot, 0, row)} <div class="buttons">{add}</div> }.into_any()
        }
        Control::Arc => view! { <crate::views::arc::ArcEditor /> }.into_any(),
        Control::Ideals => state::ideals(spot),
        Control::Start => state::start(spot),
        Control::Relations => state::relations(spot),
        Control::State => state::declaration(spot),
    }
}

/// A labelled row for each name.
pub fn table(names: Memo<Vec<String>>, control: impl Fn(&str) -> AnyView + Send + Sync + 'static) -> AnyView {
    let row =
        move |name: String| view! { <li><span class="name" dir="auto">{spaced(&name)}</span>{control(&name)}</li> };
    view! { <ul class="table-rows">{controls::each(names.into(), move |name| row(name).into_any())}</ul> }.into_any()
}

pub fn choice(spot: Spot, words: Memo<Vec<String>>, none: Option<&'static str>, label: String) -> AnyView {
    let options = Signal::derive(move || {
        let none = none.map(|none| (String::new(), t!(none)));
        none.into_iter().chain(words.get().into_iter().map(|word| (word.clone(), spaced(&word)))).collect()
    });
    inputs::select(label, options, Signal::derive(move || spot.text()), move |word| spot.write(word))
}

pub fn ticks(spot: Spot, words: Memo<Vec<String>>) -> AnyView {
    let chosen = Memo::new(move |_| names::listed(&spot.value.read()));
    // A name that has gone is still listed, so that it can be unticked.
    let all = move || {
        words
            .get()
            .into_iter()
            .chain(chosen.get().into_iter().filter(|word| !words.read().contains(word)))
            .collect::<Vec<_>>()
    };
    let tick = move |word: String| {
        let (label, word) = (spaced(&word), StoredValue::new(word));
        let place = move || chosen.read().iter().position(|other| *other == *word.read_value());
        controls::tick(label, Signal::derive(move || place().is_some()), move |_| match place() {
            Some(at) => spot.remove_item(at),
            None => spot.push(word.read_value().as_str().into()),
        })
    };
    let is_plain = Memo::new(move |_| spot.value.read().items().iter().all(|item| matches!(item, Value::Text(_))));
    let draw = move || match is_plain.get() {
        true => view! { <div class="ticks">{controls::each(Signal::derive(all), tick)}</div> }.into_any(),
        false => as_text(spot),
    };
    draw.into_any()
}

pub fn words(spot: Spot, typing: Typing, label: String) -> AnyView {
    let is_plain = Memo::new(move |_| {
        spot.value.read().items().iter().all(|item| matches!(item, Value::Text(word) if !word.contains(',')))
    });
    let joined = Signal::derive(move || names::listed(&spot.value.read()).join(", "));
    let on_input =
        move |text: &str| if text.is_empty() { spot.remove() } else { spot.set(Value::list(inputs::items(text))) };
    (move || {
        if is_plain.get() { inputs::line(label.clone(), joined, typing, on_input) } else { as_text(spot) }
    })
    .into_any()
}

fn roles(spot: Spot, label: String) -> AnyView {
    let with = move |count: usize| {
        let mut roles = names::listed(&spot.value.read());
        let unused: Vec<String> =
            USUAL_ROLES.iter().map(|&role| role.to_owned()).filter(|role| !roles.contains(role)).collect();
        roles.extend(unused);
        roles.into_iter().take(count).collect::<Vec<_>>()
    };
    let count = spot.count();
    let options = Signal::derive(move || {
        (1..=count.get().max(3)).map(|count| (count.to_string(), with(count).join(", "))).collect()
    });
    let on_change =
        move |count: &str| spot.set(Value::list(with(count.parse().unwrap_or(1)).iter().map(String::as_str)));
    inputs::select(label, options, Signal::derive(move || count.get().to_string()), on_change)
}

/// The keys that are `needed` have a row before they have a value.
fn named(
    spot: Spot,
    options: Option<Options>,
    needed: fn(&names::Names) -> Vec<String>,
    each: Control,
    start: fn(&names::Names) -> Value,
    label: String,
) -> AnyView {
    let keys = Memo::new(move |_| [needed(&spot.editor.names.read()), names::listed(&spot.value.read())].concat());
    let row = move |key: String| {
        let (entry, own) = (spot.at(key.as_str()), key.clone());
        let remover = inputs::remover(t!("form.delete-named", name = key), move || entry.remove());
        view! {
            <li>
                <fieldset class="nested" tabindex="-1"><legend dir="auto">{spaced(&key)}</legend>{control(entry, each, key.clone())}</fieldset>
                <span hidden=move || !names::listed(&spot.value.read()).contains(&own)>{remover}</span>
            </li>
        }
    };
    let typed = RwSignal::new(String::new());
    let add = move || {
        let name = Value::from(typed.get().as_str());
        if !name.text().is_empty() {
            let path = spot.path_to(fresh_name(name.text(), |name| keys.read().contains(name)).as_str());
            super::spot::apply(
                spot.editor,
                &[unscripted_format::document::Edit::Set(path, start(&spot.editor.names.get()))],
            );
            typed.set(String::new());
        }
    };
    let label = t!("form.new-name", label = label);
    let namer = match options.map(|options| listed(spot, options)) {
        None => {
            let field = NodeRef::<leptos::html::Input>::new();
            field.on_load(|field| inputs::take_as_typed(&field));
            view! { <input node_ref=field data-draft aria-label=label placeholder=t!("form.name") prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) /> }.into_any()
        }
        Some(known) => {
            let unused = move || {
                known
                    .get()
                    .into_iter()
                    .filter(|name| !keys.read().contains(name))
                    .map(|name| (name.clone(), spaced(&name)))
                    .collect()
            };
            inputs::select(label, Signal::derive(unused), typed.into(), move |name| typed.set(name.to_owned()))
        }
    };
    view! {
        <ul class="rows">{controls::each(keys.into(), move |key| row(key).into_any())}</ul>
        <div class="buttons">
            {namer}
            {inputs::adder(t!("form.add"), add)}
        </div>
    }
    .into_any()
}
