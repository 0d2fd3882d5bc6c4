//! Each story's bookmarks in the browser's storage, the latest first.

use serde::{Deserialize, Serialize};
use unscripted_link::Link;

use super::Bookmark;
use crate::library::Store;

const VERSION: u32 = 1;
pub const KEY: &str = "unscripted.place.";
/// Where the first release kept one lesson and one game, for all stories.
const SINGLE_KEYS: [&str; 2] = ["unscripted.lesson", "unscripted.game"];
pub const MOST_RUNS: usize = 20;
/// For one story. Its latest two runs are kept whatever their size.
const MOST_BYTES: usize = 100_000;
pub const MOST_STORIES: usize = 40;

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// Milliseconds since 1970.
    time: f64,
    runs: Vec<Bookmark>,
}

#[derive(Deserialize)]
struct Single {
    version: u32,
    story: String,
}

#[derive(Default)]
pub struct RunStorage<S> {
    pub(super) store: S,
}

/// `story` is as the address names it. A link is known by its version and checksum.
fn key(story: &str) -> String {
    let length = story.match_indices('.').nth(1).filter(|_| Link::is_one(story)).map_or(story.len(), |(at, _)| at);
    format!("{KEY}{}", &story[..length])
}

impl<S: Store> RunStorage<S> {
    fn read(&self, key: &str) -> Option<Stored> {
        serde_json::from_str(&self.store.get(key)?).ok().filter(|stored: &Stored| stored.version == VERSION)
    }

    /// Such a run was of a bundled story's first edition, or of a link with the choices in it.
    fn single(&self, key: &str, story: &str) -> Option<Bookmark> {
        let stored = self.store.get(key)?;
        serde_json::from_str(&stored).ok().filter(|single: &Single| single.version == 1 && single.story == story)?;
        let preparation = crate::bundled::decode(story).map(|link| link.preparation).unwrap_or_default();
        let text = unscripted_stories::Edition::to_include(story).map(|edition| edition.name.to_owned());
        Some(Bookmark { text, preparation, ..serde_json::from_str(&stored).ok()? })
    }

    pub fn runs(&self, story: &str) -> Vec<Bookmark> {
        let mut runs = self.read(&key(story)).unwrap_or_default().runs;
        runs.extend(SINGLE_KEYS.iter().filter_map(|key| self.single(key, story)));
        runs
    }

    /// Whether the story's runs will outlast this tab.
    pub fn is_safe(&self, story: &str) -> bool {
        !self.store.unsaved().contains(&key(story))
    }

    /// Makes `run` the story's latest, in place of `replaced`. Any other stays unless one that stays has all of it, so
    /// nothing that discards moves, in this tab or another, has to remember to keep them.
    pub fn keep(&mut self, story: &str, run: Bookmark, replaced: Option<&Bookmark>, time: f64) {
        let (key, mut runs) = (key(story), self.runs(story));
        runs.retain(|other| Some(other) != replaced);
        runs.insert(0, run);
        for at in (1..runs.len()).rev() {
            // Back finds the latest run of a seed, however little it holds.
            let is_latest_of_seed = runs[..at].iter().all(|other| other.seed != runs[at].seed);
            if !is_latest_of_seed && (0..runs.len()).any(|other| other != at && runs[at].is_part_of(&runs[other])) {
                runs.remove(at);
            }
        }
        let mut stored = Stored { version: VERSION, time, runs };
        let json = loop {
            let (json, runs) = (serde_json::to_string(&stored).expect("it is plain data"), &mut stored.runs);
            if runs.len() <= 2 || runs.len() <= MOST_RUNS && json.len() <= MOST_BYTES {
                break json;
            }
            let idle = (2..runs.len()).rfind(|&at| runs[at].inputs.is_empty() && !runs[at].is_edited());
            runs.remove(idle.unwrap_or(runs.len() - 1));
        };
        if self.store.get(&key).is_none() {
            self.make_room();
        }
        if self.store.set(&key, &json) {
            for key in SINGLE_KEYS {
                if self.single(key, story).is_some() {
                    self.store.remove(key);
                }
            }
        }
    }

    /// Links that were only looked at go first, and then whatever has been left for longest.
    fn make_room(&mut self) {
        let mut kept = Vec::new();
        for key in self.store.keys() {
            let Some((story, stored)) = key.strip_prefix(KEY).and_then(|story| Some((story, self.read(&key)?))) else {
                continue;
            };
            let is_played = stored.runs.iter().any(|run| !run.inputs.is_empty() || run.is_edited());
            kept.push((is_played || !Link::is_one(story), stored.time as u64, key));
        }
        kept.sort_unstable();
        kept.iter().rev().skip(MOST_STORIES - 1).for_each(|(.., key)| self.store.remove(key));
    }
}
