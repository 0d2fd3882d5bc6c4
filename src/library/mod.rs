//! The person's own stories, kept in the browser. Each is saved whole at every change, so closing a tab loses nothing.

mod backup;
pub mod files;
mod store;
#[cfg(test)]
mod tests;
mod versions;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use unscripted_format::descending;

pub use backup::BackupFault;
pub use store::{BrowserStore, Store};
pub use versions::lines_apart;

/// The version of every stored form here.
const VERSION: u32 = 1;
/// The starts of the keys on the two shelves. They are of one length, so a story can be moved even when storage is full.
const STORY: &str = "unscripted.story.";
const TRASH: &str = "unscripted.trash.";

/// A story's text at some time, in milliseconds since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub time: f64,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

/// A text that storage has yet to take.
struct Unsaved {
    shelf: &'static str,
    saved: Saved,
    /// The stored text that it was edited from. Any other there is another tab's work.
    base: String,
}

/// What storage refuses, being full or blocked, waits here by story, so that work can go on.
#[derive(Default)]
pub struct Library<S> {
    store: S,
    unsaved: BTreeMap<String, Unsaved>,
    unsaved_versions: BTreeMap<String, Vec<Saved>>,
}

/// Read from its line, so that a broken story still has one.
pub fn title(text: &str) -> String {
    let line = text.lines().find(|line| line.starts_with("title:")).unwrap_or_default();
    let parsed = unscripted_format::document::Document::parse(line);
    let title = parsed.map(|line| line.value().get("title").text().to_owned()).ok().filter(|title| !title.is_empty());
    title.unwrap_or_else(|| t!("library.untitled"))
}

impl Saved {
    pub fn title(&self) -> String {
        title(&self.text)
    }
}

impl<S: Store> Library<S> {
    fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let stored: Versioned<T> = serde_json::from_str(&self.store.get(key)?).ok()?;
        (stored.version == VERSION).then_some(stored.data)
    }

    fn write(&mut self, key: &str, data: &impl Serialize) -> bool {
        let json = serde_json::to_string(&Versioned { version: VERSION, data }).expect("it is plain data");
        self.store.try_set(key, &json)
    }

    fn ids(&self, shelf: &str) -> Vec<String> {
        let keys = self.store.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(shelf)).filter(|&id| !self.unsaved.contains_key(id));
        let waiting = self.unsaved.iter().filter(|(_, unsaved)| unsaved.shelf == shelf).map(|(id, _)| id.as_str());
        stored.chain(waiting).map(str::to_owned).collect()
    }

    fn find(&self, shelf: &str, id: &str) -> Option<Saved> {
        match self.unsaved.get(id) {
            Some(unsaved) => (unsaved.shelf == shelf).then(|| unsaved.saved.clone()),
            None => self.read(&format!("{shelf}{id}")),
        }
    }

    fn list(&self, shelf: &str) -> Vec<(String, Saved)> {
        let mut stories: Vec<(String, Saved)> =
            self.ids(shelf).into_iter().filter_map(|id| Some((id.clone(), self.find(shelf, &id)?))).collect();
        stories.sort_by_cached_key(|each| descending(each.1.time));
        stories
    }

    /// The latest first.
    pub fn stories(&self) -> Vec<(String, Saved)> {
        self.list(STORY)
    }

    /// Those that have been removed, and can be put back.
    pub fn removed(&self) -> Vec<(String, Saved)> {
        self.list(TRASH)
    }

    /// How many stories are damaged, or were saved by a newer version. They are left as they are.
    pub fn unreadable(&self) -> usize {
        self.ids(STORY).iter().filter(|id| self.story(id).is_none()).count()
    }

    pub fn story(&self, id: &str) -> Option<Saved> {
        self.find(STORY, id)
    }

    /// Whether every story is really in the browser's storage, and not only in this tab's memory.
    pub fn is_safe(&self) -> bool {
        self.unsaved.values().all(|unsaved| unsaved.shelf == TRASH)
    }

    /// Gives the new story's id. Titles play no part, so no story ever replaces another.
    pub fn add(&mut self, saved: &Saved) -> String {
        let mut fresh = std::iter::repeat_with(|| format!("mine-{:08x}", getrandom::u32().unwrap_or_default()));
        let is_free = |id: &String| [STORY, TRASH].iter().all(|shelf| !self.ids(shelf).contains(id));
        let id = fresh.find(is_free).unwrap_or_default();
        self.save(&id, "", saved);
        id
    }

    /// `base` is the text that was edited. If another tab has saved something else since, that becomes an earlier
    /// version, and this gives true.
    pub fn save(&mut self, id: &str, base: &str, saved: &Saved) -> bool {
        let before = self.story(id).filter(|before| before.text == base && self.is_worth_keeping(id, before, saved));
        let base = self.unsaved.remove(id).map_or_else(|| base.to_owned(), |unsaved| unsaved.base);
        self.unsaved.insert(id.to_owned(), Unsaved { shelf: STORY, saved: saved.clone(), base });
        let is_clash = self.store_story(id);
        if let Some(before) = before {
            self.keep_version(id, before);
        }
        is_clash
    }

    /// Offers storage a story that is waiting. True if it took the place of another tab's text.
    fn store_story(&mut self, id: &str) -> bool {
        let Some(unsaved) = self.unsaved.remove(id) else { return false };
        self.shelve(id, unsaved.shelf);
        let key = format!("{}{id}", unsaved.shelf);
        let theirs = self.read::<Saved>(&key).filter(|it| it.text != unsaved.base && it.text != unsaved.saved.text);
        let is_clash = theirs.is_some();
        let is_stored = theirs.is_none_or(|theirs| self.keep_version(id, theirs)) && self.write(&key, &unsaved.saved);
        if !is_stored {
            self.unsaved.insert(id.to_owned(), unsaved);
        }
        is_clash && is_stored
    }

    /// Offers storage all that it has refused. Gives true as [`Library::save`] does.
    pub fn retry(&mut self) -> bool {
        let ids: Vec<String> = self.unsaved.keys().cloned().collect();
        let clashes = ids.iter().filter(|id| self.store_story(id)).count();
        let ids: Vec<String> = self.unsaved_versions.keys().cloned().collect();
        ids.iter().for_each(|id| _ = self.store_versions(id));
        clashes > 0
    }

    fn shelve(&mut self, id: &str, shelf: &'static str) {
        let [from, to] = [if shelf == STORY { TRASH } else { STORY }, shelf].map(|shelf| format!("{shelf}{id}"));
        if let Some(stored) = self.store.get(&from) {
            self.store.remove(&from);
            if !self.store.try_set(&to, &stored) {
                self.store.try_set(&from, &stored);
            }
        }
        if let Some(unsaved) = self.unsaved.get_mut(id) {
            unsaved.shelf = shelf;
        }
    }

    /// It stays, with its earlier versions, until it is erased.
    pub fn remove(&mut self, id: &str) {
        self.shelve(id, TRASH);
    }

    pub fn put_back(&mut self, id: &str) {
        self.shelve(id, STORY);
    }

    /// Deletes a removed story for good.
    pub fn erase(&mut self, id: &str) {
        if self.story(id).is_none() {
            self.unsaved.remove(id);
            self.store.remove(&format!("{TRASH}{id}"));
            self.erase_versions(id);
        }
    }
}
