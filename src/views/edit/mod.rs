//! Edit: forms and text, beside a run that follows each change.

mod completion;
mod coverage;
mod forms;
pub(super) mod keeping;
mod names;
mod problems;
mod replay;
mod text;
mod versions;

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unscripted_format::document::{Document, Key, Obstacle, Value};

use crate::app::{Session, Workspace, runs, session, workspace};
use crate::controls::switch;
use names::Names;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Mode {
    #[default]
    Forms,
    Text,
}

/// What the parts of the view share.
#[derive(Clone, Copy)]
struct Editor {
    session: Session,
    workspace: Workspace,
    mode: RwSignal<Mode>,
    document: Memo<Result<Arc<Document>, Obstacle>>,
    /// From the latest text that could be parsed.
    names: Memo<Names>,
    page: forms::OpenPage,
    /// Those of the latest text that has been checked, so that they do not blink at each key.
    faults: Memo<Vec<forms::Fault>>,
    /// A line and column for the text editor to go to.
    caret: RwSignal<Option<(u32, u32)>>,
}

fn editor() -> Editor {
    expect_context()
}

impl Editor {
    fn value_at(self, path: &[Key]) -> Value {
        self.document.read().as_ref().map(|document| document.value().at(path).clone()).unwrap_or_default()
    }

    fn page_of(self, path: &[Key]) -> forms::Page {
        forms::Page::holding(self.document.read().as_ref().map_or(&Value::Nothing, |document| document.value()), path)
    }

    fn show_text(self, line: u32, column: u32) {
        self.mode.set(Mode::Text);
        self.caret.set(Some((line, column)));
    }

    fn show_as_text(self, path: &[Key]) {
        let line = self.document.read_untracked().as_ref().map_or(1, |document| document.line_of(path));
        self.show_text(line, 1);
    }

    /// Goes to something in whichever mode is in use.
    fn reveal(self, path: &[Key]) {
        if self.mode.get() == Mode::Forms && self.document.read().is_ok() {
            self.page.open(self.page_of(path));
            super::focus("#form");
        } else {
            self.show_as_text(path);
        }
    }
}

#[component]
pub fn Edit(is_mine: bool) -> impl IntoView {
    let (session, workspace, runs) = (session(), workspace(), runs());
    if !is_mine {
        return view! {
            <div class="card unbegun">
                <p class="prose">{t!("edit.not-mine")}</p>
                <button class="primary" on:click=move |_| runs.make_copy()>{t!("edit.copy")}</button>
            </div>
        }
        .into_any();
    }
    let document = Memo::new(move |_| Document::parse(&workspace.text.read()).map(Arc::new));
    let names = Memo::new(move |last: Option<&Names>| {
        document.read().as_ref().map(|document| Names::of(document.value())).ok().or(last.cloned()).unwrap_or_default()
    });
    let mode = session.remember::<Mode>("editor");
    if document.read_untracked().is_err() {
        session.note("editor", serde_json::json!(Mode::Text));
        mode.set(Mode::Text);
    }
    let faults = Memo::new(move |last: Option<&Vec<forms::Fault>>| match (&*session.checked.read(), document.get()) {
        (Some((text, problems)), Ok(document)) if *text == *workspace.text.read() => {
            problems.iter().map(|problem| forms::Fault::new(&document, problem)).collect()
        }
        _ => last.cloned().unwrap_or_default(),
    });
    let page = forms::OpenPage::new(document, session.noted("form"));
    Effect::new(move || session.note("form", serde_json::json!(page.get())));
    provide_context(Editor { session, workspace, mode, document, names, page, faults, caret: RwSignal::new(None) });
    // The keyboard starts in the form, and not before the whole of the outline.
    request_animation_frame(|| {
        if leptos::prelude::document().query_selector(".edit :focus").is_ok_and(|focused| focused.is_none()) {
            super::focus("#form");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    let keys = window_event_listener(leptos::ev::keydown, move |event| {
        // Boxes whose text is not yet, or never, part of the story keep the browser's own undo.
        let is_apart = event_target::<web_sys::Element>(&event).matches("input:not(#form *), [data-draft]");
        let redo = match event.key().to_lowercase().as_str() {
            _ if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || is_apart == Ok(true) => return,
            "z" => event.shift_key(),
            "y" => true,
            _ => return,
        };
        event.prevent_default();
        if redo { workspace.redo() } else { workspace.undo() }
    });
    on_cleanup(move || keys.remove());
    let is_text = Memo::new(move |_| mode.get() == Mode::Text);
    view! {
        <div class="edit">
            <section class="card workspace" aria-label=t!("view.edit")>
                <div class="toolbar">
                    {switch(mode, vec![(Mode::Forms, t!("edit.forms")), (Mode::Text, t!("edit.text"))])}
                    <button data-repeats aria-disabled=move || (!workspace.history.read().can_undo()).to_string() on:click=move |_| workspace.undo()>{t!("edit.undo")}</button>
                    <button data-repeats aria-disabled=move || (!workspace.history.read().can_redo()).to_string() on:click=move |_| workspace.redo()>{t!("edit.redo")}</button>
                    <versions::Versions />
                </div>
                <Show when=move || is_text.get() fallback=forms::Forms><text::TextEditor /></Show>
                <keeping::Reminder />
            </section>
            <replay::Feedback />
        </div>
    }
    .into_any()
}
