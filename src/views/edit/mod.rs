//! Edit: forms and text, beside a run that follows each change.

mod caret;
mod completion;
mod coverage;
mod forms;
pub(super) mod keeping;
mod names;
mod problems;
mod reading;
mod replay;
mod ship;
mod table;
mod text;
mod versions;

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unscripted_format::document::{Document, Key, Obstacle, Path, Value};
use unscripted_format::keys::KeyInfo;

use crate::app::route::Route;
use crate::app::{Session, Workspace, session, workspace};
use crate::controls::switch;
use names::Names;

pub(super) use problems::{chain_line, with_code};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Mode {
    #[default]
    Forms,
    Text,
    Ship,
}

/// What the parts of the view share.
#[derive(Clone, Copy)]
struct Editor {
    session: Session,
    workspace: Workspace,
    /// Whether the story is not the person's own, and so cannot be changed.
    is_reading: bool,
    /// Whether the table of keys has come, or failed to.
    has_waited: RwSignal<bool>,
    mode: RwSignal<Mode>,
    document: Memo<Result<Arc<Document>, Obstacle>>,
    /// From the latest text that could be parsed.
    names: Memo<Names>,
    page: forms::OpenPage,
    /// Those of the latest text that has been checked, so that they do not blink at each key.
    faults: Memo<Vec<forms::Fault>>,
    /// A line and column for the text editor to go to.
    caret: RwSignal<Option<(u32, u32)>>,
    /// The line and column that it is at.
    read_to: StoredValue<Option<(u32, u32)>>,
    /// A field for the forms to go to.
    sought: RwSignal<Option<Path>>,
    /// The field that last had the focus.
    focused: RwSignal<Option<(Path, &'static KeyInfo)>>,
}

fn editor() -> Editor {
    expect_context()
}

impl Editor {
    /// Changes in quick succession to the same `place` are undone as one.
    fn change(self, text: String, place: Option<String>) {
        if !self.is_reading {
            self.workspace.change(text, place);
        }
    }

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
        if self.mode.get() == Mode::Ship {
            self.mode.set(Mode::Forms);
        }
        if self.mode.get() == Mode::Forms && self.document.read().is_ok() && table::is_here() {
            self.page.open(self.page_of(path));
            super::focus("#form");
        } else {
            self.show_as_text(path);
        }
    }
}

#[component]
pub fn Edit(is_mine: bool) -> impl IntoView {
    let (session, has_waited) = (session(), RwSignal::new(table::is_here()));
    Effect::new(move || {
        if !has_waited.get() {
            leptos::task::spawn_local(async move {
                table::fetch().await;
                has_waited.try_set(true);
            });
        }
    });
    let story = Memo::new(move |_| {
        session.route.with(|route| if let Route::Story { story, .. } = route { story.clone() } else { String::new() })
    });
    move || {
        story.track();
        match has_waited.get() {
            true => untrack(|| view_of(!is_mine, has_waited)),
            false => view! { <p class="waiting">{t!("shell.loading")}</p> }.into_any(),
        }
    }
}

fn view_of(is_reading: bool, has_waited: RwSignal<bool>) -> AnyView {
    let (session, workspace) = (session(), workspace());
    let document = Memo::new(move |_| Document::parse(&workspace.text.read()).map(Arc::new));
    let names = Memo::new(move |last: Option<&Names>| {
        crate::bundled::track();
        let names = document.get().ok().and_then(|document| match document.value().get("include") {
            Value::Nothing => Some(Names::of(document.value())),
            _ => Names::with_packs(&crate::bundled::source(document.text())),
        });
        names.or_else(|| last.cloned()).unwrap_or_default()
    });
    let mode = session.remember::<Mode>("editor");
    if document.read_untracked().is_err() {
        session.note("editor", serde_json::json!(Mode::Text));
        mode.set(Mode::Text);
    }
    let faults = Memo::new(move |last: Option<&Vec<forms::Fault>>| match (&*session.checked.read(), document.get()) {
        (Some((text, problems)), Ok(document)) if *text == *workspace.text.read() && table::is_here() => {
            problems.iter().map(|problem| forms::Fault::new(&document, problem)).collect()
        }
        _ => last.cloned().unwrap_or_default(),
    });
    let page = forms::OpenPage::new(document, session.noted("form"));
    if table::is_here() {
        Effect::new(move || session.note("form", serde_json::json!(page.get())));
    }
    let (caret, sought) = reading::take_place();
    let (caret, sought, read_to, focused) =
        (RwSignal::new(caret), RwSignal::new(sought), Default::default(), Default::default());
    provide_context(Editor {
        session,
        workspace,
        is_reading,
        has_waited,
        mode,
        document,
        names,
        page,
        faults,
        caret,
        read_to,
        sought,
        focused,
    });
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
            _ if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || is_apart == Ok(true) || is_reading => {
                return;
            }
            "z" => event.shift_key(),
            "y" => true,
            _ => return,
        };
        event.prevent_default();
        if redo { workspace.redo() } else { workspace.undo() }
    });
    on_cleanup(move || keys.remove());
    let history = move || {
        view! {
            <button data-repeats aria-disabled=move || (!workspace.history.read().can_undo()).to_string() on:click=move |_| workspace.undo()>{t!("edit.undo")}</button>
            <button data-repeats aria-disabled=move || (!workspace.history.read().can_redo()).to_string() on:click=move |_| workspace.redo()>{t!("edit.redo")}</button>
            <versions::Versions />
        }
        .into_any()
    };
    let (shown, shipping) = (Memo::new(move |_| mode.get()), ship::Shipping::new());
    let body = move || match shown.get() {
        Mode::Forms => view! { <forms::Forms /> }.into_any(),
        Mode::Text => view! { <text::TextEditor /> }.into_any(),
        Mode::Ship => view! { <ship::Ship shipping /> }.into_any(),
    };
    view! {
        <div class="edit" class:reading=is_reading on:drop=move |event| shipping.take_drop(&event)>
            <section class="card workspace" aria-label=t!("view.edit")>
                <div class="toolbar">
                    {switch(mode, vec![(Mode::Forms, t!("edit.forms")), (Mode::Text, t!("edit.text")), (Mode::Ship, t!("ship.title"))])}
                    {if is_reading { reading::strip() } else { history() }}
                </div>
                {body}
                {(!is_reading).then(|| view! { <keeping::Reminder /> })}
            </section>
            <replay::Feedback />
        </div>
    }
    .into_any()
}
