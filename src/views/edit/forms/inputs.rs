//! The plain controls. Each shows a value, reports a new one, and does not fight the person who is typing in it.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::html::{Input, Select, Textarea};
use leptos::prelude::*;
use unscripted_format::document::Value;

use super::editor;
use super::spot::Spot;
use crate::views::percent;
use crate::words::numbers;

pub type OnInput = Box<dyn Fn(&str)>;
pub type OnClick = Box<dyn Fn()>;

/// What a box is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Prose,
    /// A number, a name or an expression.
    Formula,
    /// Items with commas between.
    List,
    /// The same, where the items may have decimals.
    Numbers,
}

impl Typing {
    /// What some typed text stands for.
    fn read(self, typed: &str) -> String {
        let pointed = |text: &str| decimal(text).filter(|_| text.contains(',')).unwrap_or_else(|| text.to_owned());
        match self {
            Typing::Prose => typed.trim().to_owned(),
            Typing::Formula => pointed(typed.trim()),
            Typing::List => items(typed).join(", "),
            Typing::Numbers => Typing::List.read(&typed.split(", ").map(pointed).collect::<Vec<_>>().join(",")),
        }
    }
}

pub fn items(text: &str) -> Vec<&str> {
    text.split(',').map(str::trim).filter(|word| !word.is_empty()).collect()
}

/// A number, whose point may be typed as a comma unless that could be marking thousands, as in `1,250`.
pub fn decimal(typed: &str) -> Option<String> {
    let typed = typed.trim().replace('−', "-");
    let is_unclear = typed
        .split_once(',')
        .is_some_and(|(whole, rest)| rest.len() == 3 && whole.contains(|digit| matches!(digit, '1'..='9')));
    let number = typed.replace(',', ".");
    (!is_unclear && number.parse::<f64>().is_ok_and(f64::is_finite)).then(|| number.trim_end_matches('.').to_owned())
}

/// Stops a touch keyboard from making `agent` into `Agent`, or a name into a word that it knows.
pub fn take_as_typed(field: &web_sys::Element) {
    ["autocapitalize", "autocorrect"].iter().for_each(|name| _ = field.set_attribute(name, "off"));
}

/// Its text is left alone while it stands for the value, as `a,` does for `a`.
pub fn line(
    label: String,
    placeholder: String,
    suggested: Option<Memo<Vec<String>>>,
    value: Signal<String>,
    typing: Typing,
    on_input: OnInput,
) -> AnyView {
    let field = NodeRef::<Input>::new();
    field.on_load(|field| take_as_typed(&field));
    Effect::new(move || {
        let value = value.get();
        field.get().filter(|field| typing.read(&field.value()) != value).inspect(|field| field.set_value(&value));
    });
    static LISTS: AtomicUsize = AtomicUsize::new(0);
    let id = suggested.map(|_| format!("words-{}", LISTS.fetch_add(1, Ordering::Relaxed)));
    let option = |word: String| view! { <option>{word}</option> }.into_any();
    view! {
        <input node_ref=field dir="auto" spellcheck=(typing == Typing::Prose).to_string() aria-label=label placeholder=placeholder list=id.clone()
            readonly=editor().is_reading on:input=move |event| on_input(&typing.read(&event_target_value(&event))) />
        {suggested.map(|words| view! { <datalist id=id>{crate::controls::each(words.into(), option)}</datalist> })}
    }
    .into_any()
}

/// While what is typed is not a number, the value is as it was before the first key, and never a part of what is typed.
pub fn number(label: String, value: Signal<String>, on_input: OnInput) -> AnyView {
    let (field, is_refused) = (NodeRef::<Input>::new(), RwSignal::new(false));
    field.on_load(|field| take_as_typed(&field));
    // The value before the first key, and after the latest.
    let draft = StoredValue::new(None::<[String; 2]>);
    let show = move |value: String| {
        draft.set_value(None);
        is_refused.set(false);
        field.get().inspect(|field| field.set_value(&value));
    };
    Effect::new(move || {
        let value = value.get();
        if draft.get_value().is_none_or(|[_, latest]| latest != value) {
            show(value);
        }
    });
    let typed = move |event| {
        let text = event_target_value(&event);
        let (number, before) = (decimal(&text), draft.get_value().map_or_else(|| value.get(), |[before, _]| before));
        let is_unfinished = text.trim().trim_start_matches(['-', '−', '.', ',']).is_empty();
        is_refused.set(number.is_none() && !is_unfinished);
        let latest = number.unwrap_or_else(|| before.clone());
        draft.set_value(Some([before, latest.clone()]));
        on_input(&latest);
    };
    view! {
        <input node_ref=field class="figure-input" readonly=editor().is_reading spellcheck="false" aria-label=label aria-invalid=move || is_refused.get().to_string()
            on:input=typed on:blur=move |_| if is_refused.try_get() == Some(false) { show(value.get()) } />
        <span class="fault" role="alert">{move || is_refused.get().then(|| t!("form.not-a-number", number = value.get()))}</span>
    }
    .into_any()
}

/// It grows with its text, of which an unseen copy gives it its height.
pub fn note(label: String, value: Signal<String>, on_input: OnInput) -> AnyView {
    let (field, shown) = (NodeRef::<Textarea>::new(), RwSignal::new(String::new()));
    field.on_load(|field| take_as_typed(&field));
    Effect::new(move || {
        let value = value.get();
        if let Some(field) = field.get().filter(|field| field.value().trim() != value) {
            field.set_value(&value);
            shown.set(value);
        }
    });
    let typed = move |event| {
        shown.set(event_target_value(&event));
        on_input(&event_target_value(&event));
    };
    view! { <div class="note prose" data-text=shown><textarea node_ref=field rows="1" readonly=editor().is_reading dir="auto" aria-label=label on:input=typed /></div> }.into_any()
}

/// Each option is a value and its words. A value that is not among them is shown all the same.
pub fn select(
    label: String,
    options: Signal<Vec<(String, String)>>,
    value: Signal<String>,
    on_change: OnInput,
) -> AnyView {
    let field = NodeRef::<Select>::new();
    let listed = Memo::new(move |_| {
        let (mut options, value) = (options.get(), value.get());
        if options.iter().all(|(other, _)| *other != value) {
            options.push((value.clone(), value));
        }
        options
    });
    let option = move |(own, words): (String, String)| {
        let selected = own.clone();
        view! { <option value=own prop:selected=move || value.get() == selected>{words}</option> }
    };
    let changed = move |event| {
        on_change(&event_target_value(&event));
        field.get().zip(value.try_get()).inspect(|(field, value)| field.set_value(value));
    };
    view! { <select node_ref=field disabled=editor().is_reading aria-label=label on:change=changed>{crate::controls::each(listed.into(), move |own| option(own).into_any())}</select> }.into_any()
}

pub fn slider(label: String, value: Signal<f64>, on_input: OnInput) -> AnyView {
    view! {
        <span class="slider">
            <input type="range" min="0" max="1" step="0.01" disabled=editor().is_reading aria-label=label prop:value=value style=("--filled", move || percent(value.get()))
                on:input=move |event| on_input(&event_target_value(&event)) />
            <span class="number" aria-hidden="true">{move || numbers::plain(value.get())}</span>
        </span>
    }
    .into_any()
}

pub fn tick(label: String, value: Signal<bool>, on_change: Box<dyn Fn(bool)>) -> AnyView {
    let tick = crate::controls::tick(label, value, on_change);
    if editor().is_reading { view! { <fieldset disabled>{tick}</fieldset> }.into_any() } else { tick }
}

/// Puts the focus on the first box or menu in an element.
pub fn focus_in(element: &web_sys::Element) {
    let first = element.query_selector(":is(select, input, textarea, summary):not(:disabled)").ok().flatten();
    _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(first.as_ref().unwrap_or(element)).focus();
}

/// For a click on a button that is about to go, and would take the focus with it.
pub fn keep_focus_near(event: &leptos::ev::MouseEvent) {
    let group = event_target::<web_sys::Element>(event).closest("fieldset, #form").ok().flatten();
    group.inspect(|group| _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(group).focus());
}

pub fn remover(label: String, on_click: OnClick) -> AnyView {
    let remove = move |event| {
        keep_focus_near(&event);
        on_click();
    };
    view! { <button class="small remove" hidden=editor().is_reading aria-label=label.clone() title=label.clone() on:click=remove>"✕"</button> }
        .into_any()
}

/// The focus goes to the row that it adds, which is the last of the list before it.
pub fn adder(title: String, on_click: OnClick) -> AnyView {
    let add = move |event: leptos::ev::MouseEvent| {
        let list =
            event_target::<web_sys::Element>(&event).parent_element().and_then(|row| row.previous_element_sibling());
        on_click();
        request_animation_frame(move || {
            list.and_then(|list| list.last_element_child()).inspect(focus_in);
        });
    };
    view! { <button class="small" hidden=editor().is_reading on:click=add>{title}</button> }.into_any()
}

/// A row for each item of a list, and at least `fewest`. When items come or go, those that have moved get new rows, so
/// that the box with the caret in it never turns to another item.
pub fn rows(list: Spot, fewest: usize, row: Box<dyn Fn(usize) -> AnyView + Send + Sync>) -> AnyView {
    let keyed = Memo::new(move |last: Option<&(Value, usize, Vec<_>)>| {
        let ((before, round, mut keys), now) = (last.cloned().unwrap_or_default(), list.value.get());
        let count = now.items().len().max(fewest);
        if count != keys.len() {
            keys.truncate(before.items().iter().zip(now.items()).take_while(|(a, b)| a == b).count());
            keys.extend((keys.len()..count).map(|at| (at, round)));
        }
        (now, round + 1, keys)
    });
    let keys = Memo::new(move |_| keyed.read().2.clone());
    view! { <ul class="rows">{crate::controls::each(keys.into(), move |(at, _)| view! { <li>{row(at)}</li> }.into_any())}</ul> }.into_any()
}
