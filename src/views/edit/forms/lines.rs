//! Text and its variants.

use leptos::prelude::*;
use unscripted_format::document::{Edit, Value};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::super::completion::PRONOUNS;
use super::super::names::quoted;
use super::schema::{CHARACTERS, Control, Field, field};
use super::spot::{self, Spot};
use super::{controls, faults, inputs, rules};

/// What can be said about when a variant is used.
const GUARDS: &[Field] = &[field(
    "",
    "field.guards",
    Control::More(&[
        field("when", "field.conditions", Control::Conditions),
        field("by", "field.by", Control::Ticks(CHARACTERS)),
        field("weight", "field.weight", Control::Formula),
        field("otherwise", "field.otherwise", Control::Tick),
    ]),
)];

/// A box for each variant. With none there is still one box, and typing in it makes the first.
pub fn variants(spot: Spot, label: String) -> AnyView {
    let count = spot.count();
    let remove = move |at: usize| match spot.value.get() {
        // One word alone in brackets would look like a rule.
        Value::List(items) if items.len() == 2 && matches!(items[1 - at], Value::Text(_)) => {
            spot.set(items[1 - at].clone())
        }
        _ if count.get() == 1 && spot.path.read().first() == Some(&"grammar".into()) => spot.set(""),
        _ => spot.remove_item(at),
    };
    let is_needed = move || {
        spot.path.with(|path| path.contains(&"grammar".into()) || path.ends_with(&["text".into()]) && path.len() > 3)
    };
    let title = label.clone();
    let row = move |at: usize| {
        let item = spot.at(at);
        let name = if at == 0 { label.clone() } else { t!("line.variant", label = label, number = at + 1) };
        let is_guarded = Memo::new(move |_| matches!(*item.value.read(), Value::Map(_)));
        let write = move |text: &str| match spot.value.get() {
            Value::List(_) => item.set(text),
            // A rule has to have some text, and a variant's conditions need something to be about.
            _ if is_needed() => spot.set(text),
            _ => spot.write(text),
        };
        let guard = move |_| item.set(Value::map([("text", item.value.get())]));
        let remover = inputs::remover(t!("form.delete-named", name = name), move || remove(at));
        let draw = move || {
            match is_guarded.get() {
            true => view! { <div class="nested">{variants(item.at("text"), name.clone())} {guards(item)}</div> }.into_any(),
            false => view! {
                {inputs::note(name.clone(), Signal::derive(move || item.text()), write)}
                <button class="small" hidden=move || count.get() < 2 aria-label=t!("line.guard-named", name = name) on:click=guard>{t!("line.guard")}</button>
            }
            .into_any(),
        }
        };
        view! { {draw} <span hidden=move || count.get() == 0>{remover}</span> }.into_any()
    };
    let add = inputs::adder(t!("line.add-variant"), move || spot.push("".into()));
    view! {
        {inputs::rows(spot, 1, row)}
        <div class="buttons quiet" role="group" aria-label=title hidden=move || count.get() == 0>{add}</div>
    }
    .into_any()
}

/// The conditions in brief, over the fields that change them.
fn guards(spot: Spot) -> impl IntoView {
    let brief = move || {
        let texts =
            |key| spot.value.read().get(key).items().iter().map(|item| item.text().to_owned()).collect::<Vec<_>>();
        [texts("by"), texts("when")].concat().join(", ")
    };
    view! { <code class="help">{brief}</code> {controls::fields(spot, GUARDS)} }
}

/// An action's narration and speech, or its list of `lines`, each of which has the same.
pub fn lines(spot: Spot) -> AnyView {
    let listed = spot.at("lines");
    let is_listed = Memo::new(move |_| *listed.value.read() != Value::Nothing);
    let part = move |key: &'static str, label: String| {
        let part = spot.at(key);
        view! { <fieldset class="part" tabindex="-1"><legend>{label.clone()}</legend>{variants(part, label)} {faults::list(part)}</fieldset> }
    };
    let row = move |at: usize| {
        let line = listed.at(at);
        let is_bare = Memo::new(move |_| matches!(*line.value.read(), Value::Text(_)));
        let draw = move || match is_bare.get() {
            true => {
                inputs::note(t!("field.narration"), Signal::derive(move || line.text()), move |text| line.set(text))
            }
            false => view! { <div class="nested">{lines(line)} {guards(line)}</div> }.into_any(),
        };
        view! { {draw} {inputs::remover(t!("line.remove", number = at + 1), move || listed.remove_item(at))} }
            .into_any()
    };
    let add = move || {
        spot::apply(
            spot.editor,
            &[Edit::Set(listed.path_to(listed.value.get().items().len()), Value::map([("say", "".into())]))],
        )
    };
    let draw = move || {
        match is_listed.get() {
        true => view! { {inputs::rows(listed, 0, row)} <div class="buttons">{inputs::adder(t!("line.add"), add)}</div> {faults::list(listed)} {faults::list(spot.at("text"))} {faults::list(spot.at("say"))} }.into_any(),
        false => view! { {part("text", t!("field.narration"))} {part("say", t!("field.speech"))} }.into_any(),
    }
    };
    draw.into_any()
}

/// A menu that types a name, a pronoun or a rule into the box of its field that was last used.
pub fn inserter(spot: Spot) -> AnyView {
    let people = rules::people(spot);
    let tokens = move || {
        let about = people.get().into_iter().flat_map(|who| {
            let forms = PRONOUNS[..3].iter().map(|form| format!("<{}.{form}>", quoted(&who))).collect::<Vec<_>>();
            [format!("<{}>", quoted(&who))].into_iter().chain(forms)
        });
        about.chain(spot.editor.names.get().rules.into_iter().map(|rule| format!("[{rule}]"))).collect::<Vec<_>>()
    };
    let menu = NodeRef::<leptos::html::Select>::new();
    let last = StoredValue::new_local(None::<HtmlTextAreaElement>);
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
