//! Text and its variants.

use leptos::prelude::*;
use unscripted_format::document::Value;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::super::completion::PRONOUNS;
use super::super::names::{self, quoted};
use super::layout::Field;
use super::spot::Spot;
use super::{collections, inputs, rules};

/// A box for each variant. With none there is still one box, and typing in it makes the first.
pub fn variants(spot: Spot, field: Field, label: String) -> AnyView {
    let (count, inner) = (spot.count(), field.item().unwrap_or(field));
    let remove = move |at: usize| match spot.value.get() {
        // One word alone in brackets would look like a rule.
        Value::List(items) if items.len() == 2 && matches!(items[1 - at], Value::Text(_)) => {
            spot.set(items[1 - at].clone())
        }
        _ if count.get() == 1 => spot.write(""),
        _ => spot.remove_item(at),
    };
    let title = label.clone();
    let row = move |at: usize| {
        let item = spot.at(at);
        let name = if at == 0 { label.clone() } else { t!("line.variant", label = label, number = at + 1) };
        let write = move |text: &str| {
            if matches!(spot.value.get(), Value::List(_)) { item.set(text) } else { spot.write(text) }
        };
        let note =
            move |name: &str| inputs::note(name.to_owned(), Signal::derive(move || item.text()), Box::new(write));
        let remover = inputs::remover(t!("form.delete-named", name = name), Box::new(move || remove(at)));
        view! { {collections::item(item, inner, name, Some(Box::new(note)))} <span hidden=move || count.get() == 0>{remover}</span> }.into_any()
    };
    let add = inputs::adder(t!("line.add-variant"), Box::new(move || spot.push("".into())));
    view! {
        {inputs::rows(spot, 1, Box::new(row))}
        <div class="buttons quiet" role="group" aria-label=title hidden=move || count.get() == 0>{add}</div>
    }
    .into_any()
}

/// When a variant is used, in brief, for the heading of the fold that has those keys.
pub fn guards(variant: &Value) -> String {
    [names::listed(variant.get("by")), names::listed(variant.get("when"))].concat().join(", ")
}

/// A menu that types a name, a pronoun or a rule into the box of its field that was last used.
pub fn inserter(spot: Spot) -> AnyView {
    let people = rules::people(spot);
    let tokens = move || {
        let about = people.get().into_iter().flat_map(|who| {
            let forms = PRONOUNS[..3].iter().map(|form| format!("<{}.{form}>", quoted(&who))).collect::<Vec<_>>();
            [format!("<{}>", quoted(&who))].into_iter().chain(forms)
        });
        about.chain(spot.names.read().list("rules").iter().map(|rule| format!("[{rule}]"))).collect::<Vec<_>>()
    };
    let menu = NodeRef::<leptos::html::Select>::new();
    let last = StoredValue::new_local(
        document().active_element().and_then(|area| area.dyn_into::<HtmlTextAreaElement>().ok()),
    );
    let watching = window_event_listener(leptos::ev::focusin, move |event| {
        if let Some(area) = event.target().and_then(|target| target.dyn_into().ok()) {
            last.set_value(Some(area));
        }
    });
    on_cleanup(move || watching.remove());
    let insert = move |_| -> Option<()> {
        let menu = menu.get()?;
        let field = menu.closest("fieldset").ok()??;
        let first = || field.query_selector("textarea").ok()??.dyn_into().ok();
        let area: HtmlTextAreaElement = last.get_value().filter(|area| field.contains(Some(area))).or_else(first)?;
        let (start, end) = (area.selection_start().ok()??, area.selection_end().ok()??);
        area.set_range_text_with_start_and_end_and_mode(&menu.value(), start, end, "end").ok()?;
        let typed = web_sys::Event::new("input").ok()?;
        typed.init_event_with_bubbles("input", true);
        area.dispatch_event(&typed).ok()?;
        area.focus().ok()
    };
    view! {
        <div class="buttons inserter">
            <select class="small" node_ref=menu aria-label=t!("line.insertable")>
                {crate::controls::each(Signal::derive(tokens), |token: String| view! { <option>{token}</option> }.into_any())}
            </select>
            <button class="small" on:click=move |event| _ = insert(event)>{t!("line.insert")}</button>
        </div>
    }
    .into_any()
}
