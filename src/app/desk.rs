//! The text of the open story, and the library that it may belong to. Every edit, from a form or the text editor, goes
//! through [`Desk::change`].

use leptos::prelude::*;
use unscripted_engine::workbench::document::{Document, Edit};
use wasm_bindgen::prelude::*;

use super::route::{Route, View};
use super::undo::History;
use super::{Session, download};
use crate::library::files::{self, Opened};
use crate::library::{BackupFault, BrowserStore, Library, Saved};

#[derive(Clone, Copy, Default)]
pub struct Desk {
    session: StoredValue<Option<Session>>,
    pub library: RwSignal<Library<BrowserStore>>,
    /// The story's id, if it is in the library. Only then are changes kept.
    pub id: RwSignal<Option<String>>,
    pub text: RwSignal<String>,
    pub history: RwSignal<History>,
}

pub fn desk() -> Desk {
    expect_context()
}

fn now(text: &str) -> Saved {
    Saved { time: js_sys::Date::now(), text: text.to_owned() }
}

impl Desk {
    pub(super) fn start(session: Session) -> Desk {
        let desk = Desk { session: StoredValue::new(Some(session)), ..Desk::default() };
        window_event_listener(leptos::ev::storage, move |_| desk.follow_other_tab());
        window_event_listener(leptos::ev::beforeunload, move |event| {
            if !desk.library.read_untracked().is_safe() {
                event.prevent_default();
            }
        });
        let has_files = |event: &web_sys::DragEvent| {
            event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
        };
        window_event_listener(leptos::ev::dragover, move |event| {
            if has_files(&event) {
                event.prevent_default();
            }
        });
        window_event_listener(leptos::ev::drop, move |event| {
            if has_files(&event) {
                event.prevent_default();
                desk.open_files(event.data_transfer().and_then(|data| data.files()));
            }
        });
        desk
    }

    fn session(self) -> Session {
        self.session.get_value().expect("a desk is made with its session")
    }

    fn say(self, notice: String) {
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

    fn follow_other_tab(self) {
        self.library.notify();
        let stored = self.id.get_untracked().and_then(|id| self.library.read_untracked().story(&id));
        if let Some(Saved { text, .. }) = stored.filter(|stored| stored.text != *self.text.read_untracked()) {
            self.history.write().record(self.text.get_untracked(), Some("another tab".into()), js_sys::Date::now());
            self.show(text);
        }
    }

    /// Adds a story to the library, and opens it for editing.
    pub fn begin(self, text: &str, seed: u64) {
        let story = self.library.write().add(&now(text));
        Route::Story { view: View::Edit, story, seed }.visit();
    }

    pub fn title(self) -> String {
        now(&self.text.read()).title()
    }

    pub fn download(text: &str) {
        download::save(&format!("{}.yaml", files::stem(&now(text).title())), "application/yaml", text);
    }

    pub fn back_up(self) {
        download::save("unscripted-library.json", "application/json", &self.library.read_untracked().backup());
    }

    pub fn open_files(self, files: Option<web_sys::FileList>) {
        for file in files.iter().flat_map(|files| (0..files.length()).filter_map(|at| files.get(at))) {
            let name = file.name();
            if file.size() > files::MOST_BYTES as f64 {
                self.say(files::too_large(&name));
                continue;
            }
            leptos::task::spawn_local(async move {
                let read = wasm_bindgen_futures::JsFuture::from(file.array_buffer()).await;
                let bytes = read.map_err(|error| {
                    t!(
                        "file.unreadable",
                        name = name,
                        cause = String::from(error.unchecked_into::<js_sys::Error>().message())
                    )
                });
                match bytes.and_then(|bytes| files::read(&name, &js_sys::Uint8Array::new(&bytes).to_vec())) {
                    Ok(Opened::Story(text)) => self.begin(&text, 0),
                    Ok(Opened::Backup(text)) => self.restore(&name, &text),
                    Err(problem) => self.say(problem),
                }
            });
        }
    }

    fn restore(self, name: &str, text: &str) {
        let restored = self.library.write().restore(text);
        self.say(match restored {
            Ok(count) => t!("file.restored", count = count),
            Err(BackupFault::Newer) => t!("file.newer", name = name),
            Err(BackupFault::Damaged(cause)) => t!("file.unreadable", name = name, cause = cause),
        });
    }
}
