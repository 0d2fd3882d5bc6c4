//! A save's version and its checksum.

use serde_json::{Map, Value as Json};
use unscripted_format::limits::MAX_SAVE_BYTES;

const VERSION: u64 = 1;
const KEY: &str = "unscripted_save";

pub(super) fn damaged(cause: impl std::fmt::Display) -> String {
    format!("this save is damaged: {cause}")
}

/// A game will read a save and write it again, so this does not depend on the order of keys or on how a number is spelt.
fn add(json: &Json, sum: &mut crc32fast::Hasher) {
    match json {
        Json::Null => sum.update(b"n"),
        Json::Bool(flag) => sum.update(&[u8::from(*flag)]),
        Json::Number(number) => sum.update(&(number.as_f64().unwrap_or_default() + 0.0).to_le_bytes()),
        Json::String(text) => [text, "\0"].iter().for_each(|part| sum.update(part.as_bytes())),
        Json::Array(items) => {
            items.iter().for_each(|item| add(item, sum));
            sum.update(b"]");
        }
        Json::Object(entries) => {
            let mut entries = Vec::from_iter(entries);
            entries.sort_by_cached_key(|entry| entry.0);
            for (key, value) in entries {
                sum.update(key.as_bytes());
                add(value, sum);
            }
            sum.update(b"}");
        }
    }
}

fn checksum(json: &Json) -> Json {
    let mut sum = crc32fast::Hasher::new();
    add(json, &mut sum);
    format!("{:08x}", sum.finalize()).into()
}

pub(super) fn seal(parts: impl IntoIterator<Item = (&'static str, Json)>) -> Json {
    let entries = [(KEY, VERSION.into())].into_iter().chain(parts).map(|(key, part)| (key.to_owned(), part));
    let mut file = Json::Object(entries.collect::<Map<_, _>>());
    file["checksum"] = checksum(&file);
    file
}

pub(super) fn open(text: &str) -> Result<Json, String> {
    if text.len() > MAX_SAVE_BYTES {
        return Err(format!("this save is past the limit of {} MB (MAX_SAVE_BYTES)", MAX_SAVE_BYTES / 1_000_000));
    }
    let unread = |error| if text.contains(KEY) { damaged(error) } else { format!("this is not a save: {error}") };
    let mut file: Json = serde_json::from_str(text).map_err(unread)?;
    // The message that a save came in will do too.
    if file["type"] == "save" {
        file = file["save"].take();
    }
    match file[KEY].as_f64() {
        Some(version) if version > VERSION as f64 => {
            return Err(format!("this save is in version {version}, so it was made by a newer version of Unscripted"));
        }
        Some(_) => {}
        None => return Err(format!("this is not a save, as it has no `{KEY}`")),
    }
    let given = file.as_object_mut().and_then(|entries| entries.remove("checksum"));
    if given == Some(checksum(&file)) { Ok(file) } else { Err(damaged("it does not match its checksum")) }
}
