//! Writing settings into a file, so that it tells the same story without them.

use super::{Document, Edit, Key, Obstacle, Path, Value};
use crate::source::{self, Includer, Problems, Setting, Source};

/// The text of a source, changed only where the settings change it.
pub fn with_settings(source: &Source, settings: &[Setting]) -> Result<String, Obstacle> {
    let others = settings.iter().map(|setting| &setting.source).chain(source.packs.iter().map(|(_, pack)| pack));
    let sources: Vec<&Source> = [source].into_iter().chain(others).collect();
    let mut problems = Problems::new(&sources);
    let file = source::parse(0, 0, &mut problems).ok_or(Obstacle::Broken)?;
    let mut root = Includer::new(source, 1 + settings.len()).gather(&file, &mut problems);
    let (before, mut edits) = (Value::of(&root), Vec::new());
    for (index, setting) in settings.iter().enumerate() {
        setting.apply(index + 1, &mut root, &mut problems);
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
