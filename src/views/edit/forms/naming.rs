//! The box that renames a thing as its name is typed.

use std::sync::Arc;
use std::time::Duration;

use leptos::html::Input;
use leptos::prelude::*;
use unscripted_engine::workbench::document::{self, Document, Renaming, Value};
use unscripted_engine::workbench::{Sort, Symbol};

use super::super::{editor, problems};
use super::schema::SECTIONS;
use super::{Page, inputs};
use crate::controls::tick;

/// A renaming checks the whole story twice, so it waits for a gap between keys.
const PAUSE: Duration = Duration::from_millis(200);

/// Each renaming starts again from before the first key, so that "A", on the way to "Al", never takes in a word of the text.
#[derive(Clone)]
struct Draft {
    start: Arc<Document>,
    old: String,
    /// The text and the name that it has given.
    made: (String, String),
}

#[component]
pub(super) fn Naming(section: usize, name: Memo<String>, children: Children) -> impl IntoView {
    let (editor, sort, field) = (editor(), SECTIONS[section].sort, NodeRef::<Input>::new());
    let (refused, in_prose) = (RwSignal::new(None), RwSignal::new(true));
    let (draft, waiting) = (StoredValue::new(None::<Draft>), StoredValue::new(None::<TimeoutHandle>));
    let rename = move || -> Option<()> {
        let (typed, now) =
            (Value::from(field.get()?.value().as_str()).text().to_owned(), (editor.desk.text.get(), name.get()));
        let (start, old) = match draft.get_value().filter(|draft| draft.made == now) {
            Some(draft) => (draft.start, draft.old),
            None => (editor.document.get().ok()?, now.1),
        };
        let renaming = Renaming { symbol: Symbol { sort, name: old.clone() }, name: typed, in_prose: in_prose.get() };
        let renamed = (!["", &old].contains(&&*renaming.name)).then(|| document::rename(&start, &renaming));
        let refusal = renamed.as_ref().and_then(|renamed| renamed.as_ref().err()).map(crate::words::obstacle);
        refused.set(refusal.map(|cause| t!("form.not-renamed", cause = cause, name = old)));
        let made = match renamed {
            Some(Ok(renamed)) => (renamed.text().to_owned(), renaming.name),
            _ => (start.text().to_owned(), old.clone()),
        };
        editor.desk.change(made.0.clone(), Some("name".into()));
        editor.page.open(Page::Item(section, made.1.clone()));
        draft.set_value(Some(Draft { start, old, made }));
        Some(())
    };
    let stop_waiting = move || waiting.try_update_value(Option::take).flatten().inspect(TimeoutHandle::clear).is_some();
    let settle = move || _ = stop_waiting().then(|| untrack(rename));
    let on_input = move |_| {
        stop_waiting();
        waiting.set_value(set_timeout_with_handle(settle, PAUSE).ok());
    };
    let on_leave = move |_| {
        settle();
        field.get().filter(|field| field.value().trim().is_empty()).inspect(|field| field.set_value(&name.get()));
    };
    let leaving = ["pagehide", "visibilitychange"].map(|event| window_event_listener_untyped(event, move |_| settle()));
    on_cleanup(move || leaving.into_iter().for_each(WindowListenerHandle::remove));
    Effect::new(move || {
        let name = name.get();
        if let Some(field) =
            field.get().filter(|_| draft.read_value().as_ref().is_none_or(|draft| draft.made.1 != name))
        {
            stop_waiting();
            draft.set_value(None);
            refused.set(None);
            field.set_value(&name);
        }
    });
    field.on_load(|field| inputs::take_as_typed(&field));
    let on_tick = move |is_on| {
        in_prose.set(is_on);
        rename();
    };
    view! {
        <div class="naming">
            {children()}
            <input id="name" node_ref=field class="title" dir="auto" spellcheck="false" aria-label=t!("form.name")
                on:input=on_input on:change=move |_| settle() on:blur=on_leave />
        </div>
        <p class="fault" role="alert">{move || refused.get().map(|refusal| problems::with_code(&refusal))}</p>
        {(sort == Sort::Character).then(|| view! { <div class="help">{tick(t!("form.in-prose"), in_prose.into(), on_tick)}</div> })}
    }
}
