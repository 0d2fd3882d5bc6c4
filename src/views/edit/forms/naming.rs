//! The box that renames a thing as its name is typed.

use std::time::Duration;

use leptos::html::Input;
use leptos::prelude::*;
use serde_json::json;
use unscripted_format::document::{Obstacle, Renaming, Value};
use unscripted_format::{Sort, Symbol};
use unscripted_protocol::{Answer, Question};

use super::super::{Editor, editor, problems};
use super::{Page, inputs};
use crate::controls::tick;

/// A renaming checks the whole story twice, so it waits for a gap between keys.
const PAUSE: Duration = Duration::from_millis(200);

/// Where a name is noted from its first key until the worker has made it, so that closing the page does not lose it.
const TYPED: &str = "run.typed-name";

/// Each renaming starts again from before the first key, so that "A", on the way to "Al", never takes in a word of the text.
#[derive(Clone)]
struct Draft {
    /// The text and the name before the first key.
    start: (String, String),
    /// The text and the name that it has given.
    made: (String, String),
}

/// Has the worker make a renaming, which goes through even if its form has been closed by then. `show` is told first.
fn rename(
    editor: Editor,
    typed: Renaming,
    is_taken: bool,
    draft: Option<Draft>,
    show: Box<dyn FnOnce(Draft, Option<Obstacle>)>,
) {
    let Editor { session, workspace, .. } = editor;
    let now = (workspace.text.get_untracked(), typed.symbol.name.clone());
    let start = draft.filter(|draft| draft.made == now).map_or_else(|| now.clone(), |draft| draft.start);
    let renaming = Renaming { symbol: Symbol { name: start.1.clone(), ..typed.symbol }, ..typed.clone() };
    let question = (!["", &start.1].contains(&&*typed.name)).then(|| Question::Rename(start.0.clone(), renaming));
    let finish = move |renamed: Result<String, Option<Obstacle>>| {
        if session.noted(TYPED).as_ref() != Some(&typed) {
            return;
        } else if *workspace.text.read_untracked() != now.0 {
            return rename(editor, typed, is_taken, None, show);
        }
        session.note(TYPED, json!(null));
        let made = renamed.as_ref().map_or_else(|_| start.clone(), |text| (text.clone(), typed.name));
        show(Draft { start, made: made.clone() }, renamed.err().flatten());
        editor.change(made.0, Some("name".into()));
    };
    let Some(question) = question else { return finish(Err(None)) };
    if is_taken {
        return finish(Err(Some(Obstacle::NameTaken)));
    }
    session.ask(question, |answer| {
        if let Answer::Renamed(renamed) = answer {
            finish(renamed.map_err(Some));
        }
    });
}

/// `others` are the names that it cannot be given. `page` is the section of the outline that it heads a page of, with a picture.
pub(super) fn name_box(
    sort: Sort,
    name: Memo<String>,
    others: Memo<Vec<String>>,
    page: Option<(usize, AnyView)>,
) -> AnyView {
    let (editor, field, section) = (editor(), NodeRef::<Input>::new(), page.as_ref().map(|page| page.0));
    let (refused, in_prose) = (RwSignal::new(None), RwSignal::new(true));
    let (draft, waiting) = (StoredValue::new(None::<Draft>), StoredValue::new(None::<TimeoutHandle>));
    let note = move || {
        let typed = Value::from(field.get()?.value().as_str()).text().to_owned();
        let typed = Renaming { symbol: Symbol { sort, name: name.get() }, name: typed, in_prose: in_prose.get() };
        editor.session.note(TYPED, json!(typed));
        Some(typed)
    };
    let submit = move || {
        let Some(typed) = untrack(note) else { return };
        let old = typed.symbol.name.clone();
        let is_taken = typed.name != old && others.read_untracked().contains(&typed.name);
        let show = move |next: Draft, obstacle: Option<Obstacle>| {
            if name.try_get_untracked() == Some(old) {
                let cause = obstacle.as_ref().map(crate::words::obstacle);
                refused.set(cause.map(|cause| t!("form.not-renamed", cause = cause, name = next.start.1)));
                section.inspect(|&section| editor.page.open(Page::Item(section, next.made.1.clone())));
                draft.set_value(Some(next));
            }
        };
        rename(editor, typed, is_taken, draft.get_value(), Box::new(show));
    };
    let stop_waiting = move || waiting.try_update_value(Option::take).flatten().inspect(TimeoutHandle::clear).is_some();
    let settle = move || _ = stop_waiting().then(submit);
    let on_input = move |_| {
        stop_waiting();
        note();
        waiting.set_value(set_timeout_with_handle(settle, PAUSE).ok());
    };
    let on_leave = move |_| {
        settle();
        field.get().filter(|field| field.value().trim().is_empty()).inspect(|field| field.set_value(&name.get()));
    };
    let hiding = window_event_listener_untyped("visibilitychange", move |_| settle());
    on_cleanup(move || hiding.remove());
    // A name that was being typed when the page was closed.
    let unmade = StoredValue::new(editor.session.noted::<Renaming>(TYPED));
    Effect::new(move || {
        let name = name.get();
        if let Some(field) =
            field.get().filter(|_| draft.read_value().as_ref().is_none_or(|draft| draft.made.1 != name))
        {
            stop_waiting().then(|| editor.session.note(TYPED, json!(null)));
            draft.set_value(None);
            refused.set(None);
            field.set_value(&name);
            let unmade = unmade.write_value().take();
            if let Some(typed) = unmade.filter(|typed| typed.symbol == Symbol { sort, name }) {
                field.set_value(&typed.name);
                in_prose.set(typed.in_prose);
                submit();
            }
        }
    });
    field.on_load(|field| inputs::take_as_typed(&field));
    let on_tick = move |is_on| {
        in_prose.set(is_on);
        submit();
    };
    view! {
        <div class="naming">
            {page.map(|page| page.1)}
            <input id=section.map(|_| "name") node_ref=field class:title=section.is_some() dir="auto" spellcheck="false" readonly=editor.is_reading
                aria-label=move || if section.is_some() { t!("form.name") } else { t!("names.of", name = name.get()) }
                on:input=on_input on:change=move |_| settle() on:blur=on_leave />
        </div>
        <p class="fault" role="alert">{move || refused.get().map(|refusal| problems::with_code(&refusal))}</p>
        {(sort == Sort::Character && !editor.is_reading).then(|| view! { <div class="help">{tick(t!("form.in-prose"), in_prose.into(), on_tick)}</div> })}
    }
.into_any()
}
