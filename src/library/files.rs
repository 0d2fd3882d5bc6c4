//! What a file that someone opens turns out to be, and what a saved one is called.

use unscripted_format::Source;
use unscripted_format::limits::MAX_FILE_BYTES;

use super::{BrowserStore, Library};

/// A file larger than these is not even read. A backup has many stories, and their pictures and sound.
pub const MOST_BYTES: usize = 8 * MAX_FILE_BYTES;
pub const MOST_BACKUP_BYTES: usize = 400_000_000;

#[derive(Debug, PartialEq)]
pub enum Opened {
    /// It may have problems, which the editor will show.
    Story(String),
    Backup(String),
}

/// The error is a sentence.
pub fn read(name: &str, text: &str) -> Result<Opened, String> {
    if Library::<BrowserStore>::is_backup(text) {
        return Ok(Opened::Backup(text.to_owned()));
    }
    let source = Source::new(name, text);
    let text = source.text();
    let has_key = |key: &str| text.lines().any(|line| line.trim_start_matches([' ', '{', '"']).starts_with(key));
    match text {
        _ if text.len() > MAX_FILE_BYTES => Err(too_large(name)),
        _ if ["format", "characters", "actions"].into_iter().any(has_key) => Ok(Opened::Story(text.to_owned())),
        _ => Err(t!("file.no-story", name = name)),
    }
}

pub fn too_large(name: &str) -> String {
    t!("file.too-large", name = name, megabytes = MAX_FILE_BYTES / 1_000_000)
}

/// A title as the start of a file's name.
pub fn stem(title: &str) -> String {
    let words: Vec<String> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(8)
        .map(str::to_lowercase)
        .collect();
    if words.is_empty() { "story".to_owned() } else { words.join("-") }
}
