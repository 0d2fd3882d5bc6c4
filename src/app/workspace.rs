//! The text of the open story, and the library that it may belong to. Every edit, from a form or the text editor, goes
//! through [`Workspace::change`].

use std::time::Duration;

use leptos::prelude::*;
use unscripted_format::document::{Document, Edit};
use wasm_bindgen::prelude::*;

use super::Session;
use super::route::{Route, View};
use super::undo::History;
use crate::library::{BrowserStore, Library, Saved};

/// How often storage is offered again what it has refused. A tab is not told of all that makes room.
const RETRY: Duration = Duration::from_secs(2);

#[wasm_bindgen]
extern "C" {
    /// Asks the browser not to clear the site's storage by itself. Not every browser has it.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

fn ask_to_keep() {
    if let Ok(answer) = persist() {
        leptos::task::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(answer).await });
    }
}

#[derive(Clone, Copy, Default)]
pub struct Workspace {
    session: StoredValue<Option<Session>>,
    pub library: RwSignal<Library<BrowserStore>>,
    /// The story's id, if it is in the library. Only then are changes kept.
    pub id: RwSignal<Option<String>>,
    /// What the address called the story when it was opened.
    pub(super) opened: StoredValue<Option<String>>,
    pub text: RwSignal<String>,
    pub history: RwSignal<History>,
    pub media: RwSignal<super::media::Media>,
}

pub fn workspace() -> Workspace {
    expect_context()
}

fn now(text: &str) -> Saved {
    Saved { time: js_sys::Date::now(), text: text.to_owned() }
}

impl Workspace {
    pub(super) fn start(session: Session) -> Workspace {
        let workspace = Workspace { session: StoredValue::new(Some(session)), ..Workspace::default() };
        window_event_listener(leptos::ev::storage, move |event| {
            // A story that is playing in another tab notes its place all the time.
            if !event.key().is_some_and(|key| key.starts_with(super::runs::KEY)) {
                workspace.follow_other_tab();
            }
        });
        window_event_listener(leptos::ev::beforeunload, move |event| {
            if !workspace.library.read_untracked().is_safe() {
                event.prevent_default();
            }
        });
        // iOS has no `beforeunload`, and may close a hidden tab without a word.
        for leaving in ["pagehide", "visibilitychange"] {
            window_event_listener_untyped(leaving, move |_| workspace.retry());
        }
        set_interval(move || workspace.retry(), RETRY);
        // Some browsers put the question to the person, so it waits until they have a story to keep.
        Effect::new(move |was_asked: Option<bool>| {
            was_asked == Some(true) || workspace.id.read().as_ref().inspect(|_| ask_to_keep()).is_some()
        });
        if crate::host::given_story().is_none() {
            workspace.accept_drops();
        }
        workspace.follow_media();
        workspace
    }

    fn session(self) -> Session {
        self.session.get_value().expect("a workspace is made with its session")
    }

    pub fn say(self, notice: String) {
        self.session().notice.set(Some(notice));
    }

    pub(super) fn take_up(self, id: Option<String>, text: String) {
        self.id.set(id);
        self.text.set(text);
        self.history.set(History::default());
    }

    /// Changes in quick succession to the same `place` are undone as one.
    pub fn change(self, text: String, place: Option<String>) {
        if text != *self.text.read_untracked() {
            self.history.write().record(self.text.get_untracked(), place, js_sys::Date::now());
            self.save(text);
        }
    }

    /// Makes some edits as one change, or says why they cannot be made.
    pub fn edit(self, edits: &[Edit]) {
        let document = Document::parse(&self.text.read_untracked());
        match document.and_then(|document| edits.iter().try_fold(document, |document, edit| document.edited(edit))) {
            Ok(document) => self.change(document.text().to_owned(), None),
            Err(obstacle) => self.say(crate::words::obstacle(&obstacle)),
        }
    }

    pub fn undo(self) {
        let text = self.history.write().undo(self.text.get_untracked());
        text.into_iter().for_each(|text| self.save(text));
    }

    pub fn redo(self) {
        let text = self.history.write().redo(self.text.get_untracked());
        text.into_iter().for_each(|text| self.save(text));
    }

    /// What is there now becomes an earlier version in its turn.
    pub fn go_back_to(self, version: String) {
        let Some(id) = self.id.get_untracked() else { return };
        self.library.write().keep_version(&id, now(&self.text.read_untracked()));
        self.change(version, None);
    }

    fn save(self, text: String) {
        if self
            .id
            .get_untracked()
            .is_some_and(|id| self.library.write().save(&id, &self.text.read_untracked(), &now(&text)))
        {
            self.say(t!("notice.clash"));
        }
        self.show(text);
    }

    fn show(self, text: String) {
        self.session().revise(&text);
        self.text.set(text);
    }

    fn retry(self) {
        let was_safe = self.library.read_untracked().is_safe();
        if self.library.write_untracked().retry() {
            self.say(t!("notice.clash"));
        }
        if was_safe != self.library.read_untracked().is_safe() {
            self.library.notify();
        }
    }

    fn follow_other_tab(self) {
        self.retry();
        self.library.notify();
        let stored = self.id.get_untracked().and_then(|id| self.library.read_untracked().story(&id));
        if let Some(Saved { text, .. }) = stored.filter(|stored| stored.text != *self.text.read_untracked()) {
            self.history.write().record(self.text.get_untracked(), Some("another tab".into()), js_sys::Date::now());
            self.show(text);
        }
    }

    /// Adds a story to the library, and opens it for editing.
    pub fn begin(self, text: &str, seed: u64) {
        self.begin_in(View::Edit, text, seed);
    }

    pub fn begin_in(self, view: View, text: &str, seed: u64) {
        Route::Story { view, story: self.add(text), seed }.visit();
    }

    pub(super) fn add(self, text: &str) -> String {
        self.library.write().add(&now(text))
    }

    pub fn delete(self, id: &str) {
        self.library.write().remove(id);
        if self.id.read_untracked().as_deref() == Some(id) {
            self.opened.set_value(None);
            self.take_up(None, String::new());
        }
    }

    pub fn title(self) -> String {
        crate::library::title(&self.text.read())
    }
}
