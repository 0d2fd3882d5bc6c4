//! The whole library as one file.

use serde::{Deserialize, Serialize};
use unscripted_format::ascending;

use super::{Library, Saved, Store, VERSION};

/// Holds the times of the texts that are known to be in a backup.
const BACKED_UP: &str = "unscripted.backed-up";

#[derive(Serialize, Deserialize)]
struct Backup {
    unscripted_backup: u32,
    stories: Vec<Story>,
}

#[derive(Serialize, Deserialize)]
struct Story {
    current: Saved,
    earlier: Vec<Saved>,
    /// Its pictures and sound, which the library does not keep and does not read.
    #[serde(default, skip_serializing_if = "Media::is_empty")]
    media: Media,
}

pub type Media = serde_json::Map<String, serde_json::Value>;

#[derive(Debug, PartialEq)]
pub enum BackupFault {
    Newer,
    Damaged(String),
}

impl<S: Store> Library<S> {
    /// `media` gives those of a story, by its id.
    pub fn backup(&mut self, mut media: impl FnMut(&str) -> Media) -> String {
        let stories = self.stories();
        self.write(BACKED_UP, &stories.iter().map(|(_, saved)| saved.time).collect::<Vec<_>>());
        let stories =
            stories.into_iter().map(|(id, current)| Story { current, earlier: self.versions(&id), media: media(&id) });
        serde_json::to_string_pretty(&Backup { unscripted_backup: VERSION, stories: stories.collect() })
            .expect("it is plain data")
    }

    fn backed_up(&self) -> Vec<f64> {
        self.read(BACKED_UP).unwrap_or_default()
    }

    /// Whether a backup has been made of this text, or it came from one.
    pub fn is_backed_up(&self, saved: &Saved) -> bool {
        self.backed_up().contains(&saved.time)
    }

    pub fn is_backup(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains("\"unscripted_backup\"")
    }

    /// Adds the stories that are not here already, and gives how many. It replaces nothing. `on_media` hears of each
    /// story that has any, with its id here.
    pub fn restore(&mut self, text: &str, mut on_media: impl FnMut(&str, Media)) -> Result<usize, BackupFault> {
        let damaged = |error: serde_json::Error| BackupFault::Damaged(error.to_string());
        let json: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        if json["unscripted_backup"].as_u64().is_some_and(|version| version > u64::from(VERSION)) {
            return Err(BackupFault::Newer);
        }
        let backup: Backup = serde_json::from_str(text).map_err(damaged)?;
        let (here, mut added, mut backed_up) = (self.stories(), 0, self.backed_up());
        for Story { current, earlier, media } in backup.stories {
            backed_up.push(current.time);
            let same = here.iter().find(|(_, saved)| saved.text == current.text).map(|(id, _)| id.clone());
            added += usize::from(same.is_none());
            let id = same.unwrap_or_else(|| self.add(&current));
            if !media.is_empty() {
                on_media(&id, media);
            }
            let mut versions = [self.versions(&id), earlier].concat();
            versions.sort_by_cached_key(|each| ascending(each.time));
            versions.into_iter().for_each(|version| _ = self.keep_version(&id, version));
        }
        self.write(BACKED_UP, &backed_up);
        Ok(added)
    }
}
