//! Writing packs into the file that includes them, so that it can travel alone.

use super::{Document, Edit, Obstacle, Value};
use crate::limits::MAX_PACKS;
use crate::source::Source;

/// The text of a source, with each of its packs written out under `include`, except those that `stay` as names.
pub fn inlined(source: &Source, stay: impl Fn(&str) -> bool) -> Result<String, Obstacle> {
    if source.packs.iter().all(|(name, _)| stay(name)) {
        return Ok(source.text.clone());
    }
    let document = Document::parse(&source.text)?;
    let mut whole = document.value.clone();
    write_out(&mut whole, source, &stay, &mut Vec::new())?;
    Ok(document.edited(&Edit::Set(vec!["include".into()], whole.get("include").clone()))?.text)
}

/// A pack counts only where it is first included, so it is written only there.
fn write_out(
    file: &mut Value,
    source: &Source,
    stay: &impl Fn(&str) -> bool,
    done: &mut Vec<String>,
) -> Result<(), Obstacle> {
    let Value::Map(entries) = file else { return Ok(()) };
    let Some((_, included)) = entries.iter_mut().find(|(key, _)| key == "include") else { return Ok(()) };
    let mut items = Vec::new();
    for mut item in included.items().iter().take(MAX_PACKS + 1).cloned() {
        if let Some((name, pack)) = source.packs.iter().find(|(name, _)| name == item.text() && !stay(name)) {
            if done.contains(name) {
                continue;
            }
            done.push(name.clone());
            item = Document::parse(&pack.text)?.value;
        }
        write_out(&mut item, source, stay, done)?;
        items.push(item);
    }
    *included = Value::List(items);
    Ok(())
}
