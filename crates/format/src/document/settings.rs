//! Writing settings into a file, so that it tells the same story without them.

use super::edit::Edit;
use super::{Document, Obstacle};
use crate::packs::Includer;
use crate::problem::Reader;
use crate::setting::{Setting, apply_setting};
use crate::source::{Source, sources};
use crate::value::{Key, Path, Value};
use crate::yaml::parse;

/// The text of a source, changed only where the settings change it.
pub fn with_settings(source: &Source, settings: &[Setting]) -> Result<String, Obstacle> {
    let sources = sources(source, &[], settings);
    let mut reader = Reader::new(&sources);
    let file = parse(0, 0, &mut reader).ok_or(Obstacle::Broken)?;
    let mut root = Includer::new(source, 1 + settings.len()).gather(&file, &mut reader);
    let (before, mut edits) = (Value::of(&root), Vec::new());
    for (index, setting) in settings.iter().enumerate() {
        apply_setting(setting, index + 1, &mut root, &mut reader);
    }
    differences(&before, &Value::of(&root), Vec::new(), &mut edits);
    Ok(edits.iter().try_fold(Document::parse(&source.text)?, |document, edit| document.edited(edit))?.text)
}

fn differences(before: &Value, after: &Value, path: Path, edits: &mut Vec<Edit>) {
    match (before, after) {
        _ if before == after => {}
        (Value::Map(old), Value::Map(new)) if old.iter().all(|(key, _)| new.iter().any(|(own, _)| own == key)) => {
            for (key, value) in new {
                differences(before.get(key), value, [&path[..], &[Key::Name(key.clone())]].concat(), edits);
            }
        }
        _ => edits.push(Edit::Set(path, after.clone())),
    }
}
