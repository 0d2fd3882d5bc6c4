//! Writing packs into the file that includes them, so that it can travel alone.

use super::edit::Edit;
use super::{Document, Obstacle, emit};
use crate::limits::MAX_PACKS;
use crate::problem::Reader;
use crate::source::Source;
use crate::tree::{Node, NodeKind};
use crate::value::Value;
use crate::yaml::parse;

/// Stands where the packs will go. An edit would write `~` as an empty value, which in a pack removes nothing.
const MARK: &str = "PACKS_WRITTEN_OUT";

/// The text of a source, with each of its packs written out under `include`, except those that `stay` as names.
pub fn inlined(source: &Source, stay: impl Fn(&str) -> bool) -> Result<String, Obstacle> {
    if source.packs.iter().all(|(name, _)| stay(name)) {
        return Ok(source.text.clone());
    }
    let mut whole = read(source)?;
    write_out(&mut whole, source, &stay, &mut Vec::new())?;
    let marked = Document::parse(&source.text)?.edited(&Edit::Set(vec!["include".into()], MARK.into()))?;
    let written = Document::parse(&marked.text.replacen(MARK, &emit::inline(whole.get("include"), true), 1))?;
    (written.value.get("include") == whole.get("include")).then_some(written.text).ok_or(Obstacle::Layout)
}

fn read(file: &Source) -> Result<Value, Obstacle> {
    parse(0, 0, &mut Reader::new(&[file])).as_ref().map(without_blanks).ok_or(Obstacle::Broken)
}

/// With an empty map for each key that has no value, so that every `Nothing` was written as `~`.
fn without_blanks(node: &Node) -> Value {
    match &node.kind {
        NodeKind::List { items, .. } => Value::List(items.iter().map(without_blanks).collect()),
        NodeKind::Map { entries } => {
            let value = |node: &Node| {
                if matches!(node.kind, NodeKind::Empty) { Value::Map(Vec::new()) } else { without_blanks(node) }
            };
            Value::Map(entries.iter().map(|entry| (entry.key.to_string(), value(&entry.value))).collect())
        }
        _ => Value::of(node),
    }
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
        let route = item.route(&["pack".into()]).0;
        let entry = item.along_mut(&route);
        if let Some((name, pack)) = source.packs.iter().find(|(name, _)| name == entry.text() && !stay(name)) {
            if done.contains(name) {
                continue;
            }
            done.push(name.clone());
            *entry = read(pack)?;
        }
        write_out(entry, source, stay, done)?;
        items.push(item);
    }
    *included = Value::List(items);
    Ok(())
}
