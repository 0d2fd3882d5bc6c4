//! The whole library as one file.

use serde::{Deserialize, Serialize};
use unscripted_engine::workbench::Arrange;

use super::{Library, Saved, Store, VERSION};

#[derive(Serialize, Deserialize)]
struct Backup {
    unscripted_backup: u32,
    stories: Vec<Story>,
}

#[derive(Serialize, Deserialize)]
struct Story {
    current: Saved,
    earlier: Vec<Saved>,
}

#[derive(Debug, PartialEq)]
pub enum BackupFault {
    Newer,
    Damaged(String),
}

impl<S: Store> Library<S> {
    pub fn backup(&self) -> String {
        let stories = self.stories().into_iter().map(|(id, current)| Story { current, earlier: self.versions(&id) });
        serde_json::to_string_pretty(&Backup { unscripted_backup: VERSION, stories: stories.collect() })
            .expect("it is plain data")
    }

    pub fn is_backup(text: &str) -> bool {
        text.trim_start().starts_with('{') && text.contains("\"unscripted_backup\"")
    }

    /// Adds the stories that are not here already, and gives how many. It replaces nothing.
    pub fn restore(&mut self, text: &str) -> Result<usize, BackupFault> {
        let damaged = |error: serde_json::Error| BackupFault::Damaged(error.to_string());
        let json: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        if json["unscripted_backup"].as_u64().is_some_and(|version| version > u64::from(VERSION)) {
            return Err(BackupFault::Newer);
        }
        let backup: Backup = serde_json::from_str(text).map_err(damaged)?;
        let (here, mut added) = (self.stories(), 0);
        for Story { current, earlier } in backup.stories {
            let same = here.iter().find(|(_, saved)| saved.text == current.text).map(|(id, _)| id.clone());
            added += usize::from(same.is_none());
            let id = same.unwrap_or_else(|| self.add(&current));
            let mut versions = [self.versions(&id), earlier].concat();
            versions.arrange_by(|a, b| a.time.total_cmp(&b.time));
            versions.into_iter().for_each(|version| self.keep_version(&id, version));
        }
        Ok(added)
    }
}
