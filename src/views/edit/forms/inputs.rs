//! The plain controls. Each shows a value, reports a new one, and does not fight the person who is typing in it.

use leptos::html::{Input, Select, Textarea};
use leptos::prelude::*;

use crate::views::percent;
use crate::words::numbers;

/// Whether a field's text needs to be put right. A trailing space is the start of the next word.
fn is_stale(typed: &str, value: &str, is_same: fn(&str, &str) -> bool) -> bool {
    typed.trim() != value && !is_same(typed, value)
}

/// `is_same` says whether what is typed already stands for the value, as `1.` does for `1`.
pub fn line(
    label: String,
    value: Signal<String>,
    is_same: fn(&str, &str) -> bool,
    on_input: impl Fn(&str) + 'static,
) -> AnyView {
    let field = NodeRef::<Input>::new();
    Effect::new(move || {
        let value = value.get();
        field.get().filter(|field| is_stale(&field.value(), &value, is_same)).inspect(|field| field.set_value(&value));
    });
    view! { <input node_ref=field dir="auto" aria-label=label on:input=move |event| on_input(&event_target_value(&event)) /> }.into_any()
}

pub fn number(label: String, value: Signal<String>, on_input: impl Fn(&str) + 'static) -> AnyView {
    let (field, is_invalid) = (NodeRef::<Input>::new(), RwSignal::new(false));
    let restore = move || {
        let value = value.get();
        is_invalid.set(false);
        field.get().filter(|field| field.value().trim() != value).inspect(|field| field.set_value(&value));
    };
    Effect::new(restore);
    let typed = move |event| {
        let text = event_target_value(&event);
        let is_number = text.trim().parse::<f64>().is_ok_and(f64::is_finite) && !text.ends_with('.');
        is_invalid.set(!is_number);
        if is_number {
            on_input(text.trim());
        }
    };
    view! {
        <input node_ref=field class="figure-input" aria-label=label title=t!("form.number-help") aria-invalid=move || is_invalid.get().to_string()
            on:input=typed on:blur=move |_| restore() />
    }
    .into_any()
}

pub fn note(label: String, value: Signal<String>, on_input: impl Fn(&str) + 'static) -> AnyView {
    let field = NodeRef::<Textarea>::new();
    Effect::new(move || {
        let value = value.get();
        field
            .get()
            .filter(|field| is_stale(&field.value(), &value, |_, _| false))
            .inspect(|field| field.set_value(&value));
    });
    view! { <textarea node_ref=field class="prose" rows="1" dir="auto" aria-label=label on:input=move |event| on_input(&event_target_value(&event)) /> }.into_any()
}

/// Each option is a value and its words. A value that is not among them is shown all the same.
pub fn select(
    label: String,
    options: Signal<Vec<(String, String)>>,
    value: Signal<String>,
    on_change: impl Fn(&str) + 'static,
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
    view! { <select node_ref=field aria-label=label on:change=changed>{crate::controls::each(listed.into(), move |own| option(own).into_any())}</select> }.into_any()
}

pub fn slider(label: String, value: Signal<f64>, on_input: impl Fn(&str) + 'static) -> AnyView {
    view! {
        <span class="slider">
            <input type="range" min="0" max="1" step="0.01" aria-label=label prop:value=value style=("--filled", move || percent(value.get()))
                on:input=move |event| on_input(&event_target_value(&event)) />
            <span class="number" aria-hidden="true">{move || numbers::plain(value.get())}</span>
        </span>
    }
    .into_any()
}

pub fn remover(label: String, on_click: impl Fn() + 'static) -> AnyView {
    let remove = move |event: leptos::ev::MouseEvent| {
        // The button is about to go, and the focus would go with it.
        let group = event_target::<web_sys::Element>(&event).closest("fieldset").ok().flatten();
        group.inspect(|group| _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(group).focus());
        on_click();
    };
    view! { <button class="small remove" aria-label=label.clone() title=label.clone() on:click=remove>"✕"</button> }
        .into_any()
}

/// The focus goes to the row that it adds, which is the last of the list before it.
pub fn adder(title: String, on_click: impl Fn() + 'static) -> AnyView {
    let add = move |event: leptos::ev::MouseEvent| {
        let list =
            event_target::<web_sys::Element>(&event).parent_element().and_then(|row| row.previous_element_sibling());
        on_click();
        request_animation_frame(move || {
            let first =
                list.and_then(|list| list.last_element_child()?.query_selector("select, input, textarea").ok()?);
            first.inspect(|first| _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(first).focus());
        });
    };
    view! { <button class="small" on:click=add>{title}</button> }.into_any()
}

/// A row for each position in a list.
pub fn rows(count: Memo<usize>, row: impl Fn(usize) -> AnyView + Clone + Send + 'static) -> AnyView {
    view! { <ul class="rows"><For each=move || 0..count.get() key=|&at| at children=move |at| view! { <li>{row(at)}</li> } /></ul> }.into_any()
}
