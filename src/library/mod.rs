//! The person's own stories, kept in the browser. Each is saved whole at every change, so closing a tab loses nothing.

mod backup;
pub mod files;
mod store;
#[cfg(test)]
mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use unscripted_engine::workbench::Arrange;

pub use backup::BackupFault;
pub use store::{BrowserStore, Store};

/// The version of every stored form here.
const VERSION: u32 = 1;
const STORY: &str = "unscripted.story.";
const VERSIONS: &str = "unscripted.versions.";
/// Milliseconds of editing between earlier versions.
const VERSION_GAP: f64 = 120_000.0;
const MOST_VERSIONS: usize = 30;
/// Bytes of earlier versions for one story. A browser gives a site about ten times this.
const VERSION_BYTES: usize = 500_000;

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

#[derive(Default)]
pub struct Library<S> {
    store: S,
}

/// Read from its line, so that a broken story still has one.
pub fn title(text: &str) -> String {
    let line = text.lines().find(|line| line.starts_with("title:")).unwrap_or_default();
    let parsed = unscripted_engine::workbench::document::Document::parse(line);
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
        self.store.set(key, &serde_json::to_string(&Versioned { version: VERSION, data }).expect("it is plain data"))
    }

    fn ids(&self) -> Vec<String> {
        self.store.keys().iter().filter_map(|key| key.strip_prefix(STORY)).map(str::to_owned).collect()
    }

    /// The latest first.
    pub fn stories(&self) -> Vec<(String, Saved)> {
        let mut stories: Vec<(String, Saved)> =
            self.ids().into_iter().filter_map(|id| Some((id.clone(), self.story(&id)?))).collect();
        stories.arrange_by(|a, b| b.1.time.total_cmp(&a.1.time));
        stories
    }

    /// How many stories are damaged, or were saved by a newer version. They are left as they are.
    pub fn unreadable(&self) -> usize {
        self.ids().iter().filter(|id| self.story(id).is_none()).count()
    }

    pub fn story(&self, id: &str) -> Option<Saved> {
        self.read(&format!("{STORY}{id}"))
    }

    /// The earliest first.
    pub fn versions(&self, id: &str) -> Vec<Saved> {
        self.read(&format!("{VERSIONS}{id}")).unwrap_or_default()
    }

    /// Whether everything is really in the browser's storage, and not only in this tab's memory.
    pub fn is_safe(&self) -> bool {
        !self.store.unsaved().iter().any(|key| key.starts_with(STORY))
    }

    /// Gives the new story's id. Titles play no part, so no story ever replaces another.
    pub fn add(&mut self, saved: &Saved) -> String {
        let fresh = std::iter::repeat_with(|| format!("mine-{:08x}", getrandom::u32().unwrap_or_default()));
        let id = fresh.into_iter().find(|id| self.store.get(&format!("{STORY}{id}")).is_none()).unwrap_or_default();
        self.write(&format!("{STORY}{id}"), saved);
        id
    }

    /// `base` is the text that was edited. If another tab has saved something else since, that becomes an earlier
    /// version, and this gives true.
    pub fn save(&mut self, id: &str, base: &str, saved: &Saved) -> bool {
        let stored = self.story(id);
        let is_clash = stored.as_ref().is_some_and(|stored| stored.text != base && stored.text != saved.text);
        self.write(&format!("{STORY}{id}"), saved);
        let is_due = || self.versions(id).last().is_none_or(|last| saved.time - last.time > VERSION_GAP);
        if let Some(stored) = stored.filter(|_| is_clash || is_due()) {
            self.keep_version(id, stored);
        }
        is_clash
    }

    pub fn keep_version(&mut self, id: &str, saved: Saved) {
        let mut versions = self.versions(id);
        versions.retain(|version| version.text != saved.text);
        versions.push(saved);
        // The one that goes is the nearest in time to the one before it, so that old ones thin out but remain.
        while versions.len() > 3
            && (versions.len() > MOST_VERSIONS
                || versions.iter().map(|one| one.text.len()).sum::<usize>() > VERSION_BYTES)
        {
            let gap = |&at: &usize| {
                (versions[at].time - versions[at - 1].time)
                    / (1.0 + versions[versions.len() - 1].time - versions[at].time)
            };
            let nearest = (1..versions.len() - 1).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
            versions.remove(nearest);
        }
        self.write(&format!("{VERSIONS}{id}"), &versions);
    }

    pub fn remove(&mut self, id: &str) {
        [STORY, VERSIONS].iter().for_each(|kind| self.store.remove(&format!("{kind}{id}")));
    }
}
