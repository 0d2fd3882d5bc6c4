//! A form's fields, and the control in each.

use leptos::prelude::*;
use unscripted_format::document::Value;
use unscripted_format::keys::KeyInfo;

use super::super::names;
use super::super::table::table;
use super::inputs::{self, Typing};
use super::layout::{self, Control, Field, has_hint};
use super::spot::Spot;
use super::{collections, faults, lines, rules, state};
use crate::words::spaced;

const USUAL_ROLES: [&str; 4] = ["agent", "recipient", "other", "fourth"];

/// The fields of the map at a spot: the common ones, and then those that are folded away.
pub fn fields(spot: Spot, fields: Vec<Field>) -> AnyView {
    let mut groups = layout::grouped(fields, |field| field.hint("fold"));
    let common = groups.iter().position(|(title, _)| title.is_empty()).map(|at| groups.remove(at).1);
    let folds = groups.into_iter().map(|(title, fields)| folded(spot, title.to_owned(), fields, unfolded));
    view! { {common.map(|fields| unfolded(spot, fields))} {folds.collect_view()} }.into_any()
}

/// One that does not apply is still shown while it has something in it, or something wrong with it.
fn is_shown(spot: Spot, field: Field) -> bool {
    spot.value.with(|map| *map.get(field.name()) != Value::Nothing || !spot.editor.is_reading && field.applies(map))
        || faults::are_in(spot, Some(field.name()))
}

fn unfolded(spot: Spot, fields: Vec<Field>) -> AnyView {
    let field = |field: Field| {
        let is_shown = Memo::new(move |_| is_shown(spot, field));
        move || {
            let stays = has_hint(field.key, "chosen") || spot.is_known_by == Some(field.name());
            is_shown.get().then(|| labelled(spot.at(field.name()).staying(stays), field, field.key.label()))
        }
    };
    fields.into_iter().map(field).collect_view().into_any()
}

fn folded(spot: Spot, title: String, fields: Vec<Field>, draw: fn(Spot, Vec<Field>) -> AnyView) -> AnyView {
    let fields = StoredValue::new(fields);
    let any = move |test: fn(Spot, Field) -> bool| {
        Memo::new(move |_| fields.read_value().iter().any(|&field| test(spot, field)))
    };
    let (is_shown, is_wanted) = (any(is_shown), any(|spot, field| faults::are_in(spot, Some(field.name()))));
    let is_filled = any(|spot, field| *spot.value.read().get(field.name()) != Value::Nothing);
    let has_guards = fields.read_value()[0].key.owner == "guards";
    let note = Memo::new(move |_| {
        is_filled.get().then(|| if has_guards { lines::guards(&spot.value.read()) } else { String::new() })
    });
    let draw = move || fold(title.clone(), is_wanted, note, Box::new(move || draw(spot, fields.get_value())));
    (move || is_shown.get().then(&draw)).into_any()
}

/// What is in it is drawn when it is first opened. It has a `note`, which may be empty, if anything in it is filled in.
pub fn fold(
    title: String,
    is_wanted: Memo<bool>,
    note: Memo<Option<String>>,
    draw: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let (fold, is_open) = (NodeRef::<leptos::html::Details>::new(), RwSignal::new(false));
    Effect::new(move || {
        if let Some(fold) = fold.get().filter(|_| is_wanted.get()) {
            fold.set_open(true);
            is_open.set(true);
        }
    });
    let is_drawn = Memo::new(move |_| is_open.get());
    view! {
        <details class="more-fields" class:filled=move || note.read().is_some() node_ref=fold on:toggle=move |_| is_open.set(true)>
            <summary dir="auto">{title} <code>{note}</code></summary>
            {move || is_drawn.get().then(&draw)}
        </details>
    }
    .into_any()
}

/// A story within the story has a fold for each of its parts. Those that it does not use are in one more.
fn story(spot: Spot, fields: Vec<Field>) -> AnyView {
    fn parts(spot: Spot, fields: Vec<Field>) -> AnyView {
        let part = |(title, fields): (&str, _)| folded(spot, title.to_owned(), fields, self::fields);
        layout::grouped(fields, layout::page_title).into_iter().map(part).collect_view().into_any()
    }
    // A scene has a cast and qualities of its own, while a pack's names are the story's.
    let is_apart = spot.path.read_untracked().first() == Some(&"scenes".into());
    let spot =
        if is_apart { Spot { names: Memo::new(move |_| names::Names::of(&spot.value.read())), ..spot } } else { spot };
    let filled = fields.iter().filter(|field| *spot.value.read_untracked().get(field.name()) != Value::Nothing);
    let used: Vec<&str> = filled.map(|&field| layout::page_title(field)).collect();
    let (used, unused): (Vec<_>, _) = fields.into_iter().partition(|&field| used.contains(&layout::page_title(field)));
    view! { {parts(spot, used)} {folded(spot, t!("form.unused"), unused, parts)} }.into_any()
}

/// A control with its label and its problems. A map that is always one needs no label, as its keys have theirs.
pub fn labelled(spot: Spot, field: Field, label: &'static str) -> AnyView {
    let usual = field.control(&Value::Nothing);
    if matches!(usual, Control::Group(map) if map != "story") {
        return view! { {control(spot, field, label.to_owned())} {faults::list(spot)} }.into_any();
    }
    let (editor, node) = (spot.editor, NodeRef::<leptos::html::Fieldset>::new());
    let on_focus = move |event: leptos::ev::FocusEvent| {
        let target = event_target::<web_sys::Element>(&event);
        if target.closest(".field").ok().flatten() == event.current_target().map(wasm_bindgen::JsCast::unchecked_into) {
            _ = target.set_attribute("aria-describedby", "field-help");
            editor.focused.set(Some((spot.path.get_untracked(), field.key)));
        }
    };
    Effect::new(move || {
        if let Some(node) = node.get().filter(|_| editor.sought.read().as_ref() == Some(&*spot.path.read())) {
            editor.sought.set(None);
            request_animation_frame(move || inputs::focus_in(&node));
        }
    });
    let is_small = matches!(usual, Control::Choice | Control::Figure | Control::Numbers | Control::OwnValue);
    let is_brief = move || is_small && spot.value.with(|value| value.entries().is_empty() && value.text().len() < 22);
    let is_typed_in = Memo::new(move |_| {
        usual == Control::Variants && editor.focused.read().as_ref().is_some_and(|(path, _)| *path == *spot.path.read())
    });
    view! {
        <fieldset class="field" class:brief=is_brief tabindex="-1" node_ref=node on:focusin=on_focus>
            {(usual != Control::Tick).then(|| view! { <legend>{label}</legend> })}
            {control(spot, field, label.to_owned())}
            {move || (is_typed_in.get() && !editor.is_reading).then(|| lines::inserter(spot))}
            {faults::list(spot)}
        </fieldset>
    }
    .into_any()
}

/// It is drawn again only when what is written needs another kind of control.
pub fn control(spot: Spot, field: Field, label: String) -> AnyView {
    let control = Memo::new(move |_| field.control(&spot.value.read()));
    let draw = move || {
        let control = control.get();
        let long_form = field.long_form().filter(|_| field.is_whole() && !matches!(control, Control::Group(_)));
        untrack(
            || view! { {drawn(spot, field, control, label.clone())} {long_form.map(|key| lengthener(spot, key, None))} },
        )
    };
    draw.into_any()
}

/// The button that writes a value out as a map, which has room for more keys. `name` tells it from others like it.
pub fn lengthener(spot: Spot, key: &'static KeyInfo, name: Option<&str>) -> AnyView {
    let (title, default) = (layout::hint(key, "short").text(), key.default());
    let value = move || Some(spot.value.get()).filter(|value| *value != Value::Nothing).unwrap_or(default.clone());
    let lengthen = move |event| {
        inputs::keep_focus_near(&event);
        spot.set(Value::map([(&*key.name, value())]));
    };
    let label = name.map(|name| format!("{title} {name}"));
    view! { <button class="small longer" hidden=move || spot.editor.is_reading || value() == Value::Nothing aria-label=label on:click=lengthen>{title}</button> }.into_any()
}

fn drawn(spot: Spot, field: Field, control: Control, label: String) -> AnyView {
    let (text, default) = (Signal::derive(move || spot.text()), field.default());
    let words = move || Memo::new(move |_| field.words(&spot.names.read()));
    match control {
        Control::Line => inputs::line(label, default, None, text, Typing::Prose, spot.writer()),
        Control::Formula | Control::Figure => {
            let suggested = (*field.key.entry.get("words") != Value::Nothing).then(words);
            inputs::line(label, default, suggested, text, Typing::Formula, spot.writer())
        }
        Control::Note => inputs::note(label, text, spot.writer()),
        Control::Slider => {
            let value = Signal::derive(move || text.get().parse().or(default.parse()).unwrap_or(0.0));
            inputs::slider(label, value, spot.writer())
        }
        Control::Tick => {
            let usual = state::is_true(&default);
            let is_on = Signal::derive(move || if text.read().is_empty() { usual } else { state::is_true(&text.get()) });
            let write = move |is_on: bool| if is_on == usual && !spot.stays { spot.remove() } else { spot.set(&*is_on.to_string()) };
            inputs::tick(label, is_on, Box::new(write))
        }
        Control::Choice => {
            let can_be_left_out = !(spot.stays || field.is_whole() && field.key.is_required());
            choice(spot, words(), can_be_left_out.then_some(default), label)
        }
        Control::Ticks => {
            let usual = (!default.is_empty()).then(|| t!("form.if-none", words = default));
            let usual = view! { <p class="help fine" hidden=move || *spot.value.read() != Value::Nothing>{usual}</p> };
            view! { {collections::ticks(spot, words(), label)} {usual} {last_lengthener(spot, field)} }.into_any()
        }
        Control::Words => view! { {listing(spot, Typing::List, label, default)} {last_lengthener(spot, field)} }.into_any(),
        Control::Numbers => listing(spot, Typing::Numbers, label, default),
        Control::Conditions | Control::Effects => rules::list(spot, field, control == Control::Effects),
        Control::Variants => lines::variants(spot, field, label),
        Control::Group(map) => group(spot, field, map, label),
        Control::Rows => collections::rows(spot, field, label),
        Control::Each => collections::each(spot, field, label),
        Control::Named | Control::OwnRules => collections::named(spot, field, label),
        Control::AsText => {
            view! { <button class="small" on:click=move |_| spot.editor.show_as_text(&spot.path.get())>{t!("form.as-text")}</button> }.into_any()
        }
        Control::Translations => {
            view! { <button class="small" on:click=move |_| spot.editor.mode.set(crate::views::edit::Mode::Ship)>{t!("ship.import")}</button> }.into_any()
        }
        Control::Roles => roles(spot, label),
        Control::Arc => {
            // The picture is of a run, which needs a player's character.
            let is_drawn = Memo::new(move |_| spot.path.read().len() == 2 && *spot.around().get("user") != Value::Nothing);
            let draw = move || match is_drawn.get() && !spot.editor.is_reading {
                true => view! { <crate::views::arc::ArcEditor /> }.into_any(),
                false => collections::rows(spot, field, label.clone()),
            };
            draw.into_any()
        }
        Control::Ideals => state::ideals(spot),
        Control::Start => state::start(spot, field),
        Control::Relations => state::relations(spot),
        Control::Ends => state::ends(spot),
        Control::OwnValue => state::own_value(spot, label),
    }
}

/// A list of words gets a row for each once any of them is written out as a map.
fn last_lengthener(spot: Spot, field: Field) -> Option<AnyView> {
    let key = field.item()?.long_form()?;
    let last = Memo::new(move |_| spot.path_to(spot.value.read().items().len().saturating_sub(1)));
    let lengthen = Spot::new(spot.editor, last);
    Some(lengthener(lengthen, key, None))
}

fn group(spot: Spot, field: Field, map: &'static str, label: String) -> AnyView {
    let (fields, choices) = (field.fields(map), field.choices());
    // Without its first key it would be taken for the first kind.
    let is_known_by = choices.iter().skip(1).any(|other| other.name == map).then(|| fields[0].name());
    let spot = Spot { is_known_by, ..spot };
    let kinds = (choices.len() > 1 && field.long_form().is_none()).then(|| {
        let titles = choices.iter().map(|map| (map.name.clone(), map.entry.get("title").text().to_owned())).collect();
        let on_change = move |map: &str| spot.set(field.fresh_map(map, &spot.names.read()));
        inputs::select(
            t!("form.kind-of", label = label),
            Signal::stored(titles),
            Signal::stored(map.to_owned()),
            Box::new(on_change),
        )
    });
    let is_state = fields.iter().any(|field| has_hint(field.key, "chosen"));
    let body = view! {
        {kinds.map(|kinds| view! { <div class="kinds">{kinds}</div> })}
        {is_state.then(|| state::kind(spot, table().map(map)))}
        {if map == "story" { story(spot, fields) } else { self::fields(spot, fields) }}
    };
    if !field.is_whole() || !field.is_either() && map != "story" {
        return body.into_any();
    }
    let remover = field
        .is_either()
        .then(|| inputs::remover(t!("form.delete-named", name = label), Box::new(move || spot.remove())));
    view! { <ul class="rows"><li><div class="nested">{body}</div> {remover}</li></ul> }.into_any()
}

/// `default` is there if it can be left out, and is empty if it then has no value.
pub fn choice(spot: Spot, words: Memo<Vec<String>>, default: Option<String>, label: String) -> AnyView {
    let none =
        default.map(|word| if word.is_empty() { t!("form.not-set") } else { t!("form.usually", word = spaced(&word)) });
    let options = Signal::derive(move || {
        let words = words.get().into_iter().map(|word| (word.clone(), spaced(&word)));
        none.clone().map(|none| (String::new(), none)).into_iter().chain(words).collect()
    });
    inputs::select(label, options, Signal::derive(move || spot.text()), spot.writer())
}

/// A list in one box, with commas between its items.
fn listing(spot: Spot, typing: Typing, label: String, default: String) -> AnyView {
    let joined = Signal::derive(move || names::listed(&spot.value.read()).join(", "));
    let on_input = move |text: &str| {
        if text.is_empty() && !spot.stays { spot.remove() } else { spot.set(Value::list(inputs::items(text))) }
    };
    inputs::line(label, default, None, joined, typing, Box::new(on_input))
}

fn roles(spot: Spot, label: String) -> AnyView {
    let with = move |count: usize| {
        let roles = [names::listed(&spot.value.read()), USUAL_ROLES.map(str::to_owned).to_vec()].concat();
        names::distinct(roles).into_iter().take(count).collect::<Vec<_>>()
    };
    let count = spot.count();
    let options = Signal::derive(move || {
        (1..=count.get().max(3)).map(|count| (count.to_string(), with(count).join(", "))).collect()
    });
    let on_change =
        move |count: &str| spot.set(Value::list(with(count.parse().unwrap_or(1)).iter().map(String::as_str)));
    let chosen = Signal::derive(move || {
        Some(count.get()).filter(|&count| count > 0).map(|count| count.to_string()).unwrap_or_default()
    });
    inputs::select(label, options, chosen, Box::new(on_change))
}
