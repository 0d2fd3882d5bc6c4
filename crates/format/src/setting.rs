//! Changes made to a scenario from outside its file.

use std::str::FromStr;

use crate::limits::MAX_NESTING;
use crate::problem::Reader;
use crate::source::Source;
use crate::tree::{Entry, Node, NodeKind, Span};
use crate::yaml::parse;

/// A `PATH=VALUE` that replaces or adds a key of a scenario before it is checked.
///
/// The path is keys joined by dots (`forces.friction`), or a character and an attribute (`Ada.purse`), or
/// `world` and an entry (`world.servings`). The value is YAML.
#[derive(Clone, Debug)]
pub struct Setting {
    pub(crate) source: Source,
    equals: usize,
}

impl Setting {
    /// The source that a problem in a setting is said to be in.
    pub const SOURCE: &str = "--set";
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let source = Source::new(Self::SOURCE, text);
        match source.text.find('=') {
            Some(equals) if !source.text[..equals].trim().is_empty() => Ok(Self { source, equals }),
            _ => Err("a setting is PATH=VALUE, such as forces.friction=0.2".into()),
        }
    }
}

/// Splits a path after the longest key of `node` that starts it, as a name may have dots of its own.
fn key_at_start<'p>(node: &Node, path: &'p str) -> Option<(&'p str, &'p str)> {
    let splits = path.rmatch_indices('.').map(|(at, _)| (&path[..at], &path[at + 1..]));
    splits.into_iter().find(|(key, _)| node.get(key).is_some())
}

fn with(node: &Node, path: &str, value: Node, span: Span, reader: &mut Reader) -> Node {
    if node.entries().is_none() && !node.is_nothing() {
        reader.error(span, say!("setting.inside-a-value", path = path, found = node.describe()));
        return node.clone();
    }
    let inner = node.get(path).is_none().then(|| key_at_start(node, path).or(path.split_once('.'))).flatten();
    let (key, value) = match inner {
        Some((key, rest)) => {
            let nothing = Node { span, kind: NodeKind::Empty };
            (key, with(node.get(key).unwrap_or(&nothing), rest, value, span, reader))
        }
        None => (path, value),
    };
    let mut entries = node.entries().unwrap_or_default().to_vec();
    match entries.iter_mut().find(|entry| &*entry.key == key) {
        Some(entry) => entry.value = value,
        None => entries.push(Entry { key: key.into(), key_span: span, value }),
    }
    Node { span: node.span, kind: NodeKind::Map { entries: entries.into() } }
}

/// Applies a setting, which is source number `source`, to a scenario's tree.
pub fn apply_setting(setting: &Setting, source: usize, root: &mut Node, reader: &mut Reader) {
    let Some(value) = parse(source, setting.equals + 1, reader) else { return };
    let span = Span { source, start: 0, end: setting.equals };
    let path = setting.source.text[..setting.equals].trim();
    if path.split('.').count() > MAX_NESTING {
        reader.error(span, super::syntax::too_deep());
        return;
    }
    let state = |section| root.get(section).and_then(|node| key_at_start(node, path));
    let path = match (state("characters"), path.strip_prefix("world.")) {
        (Some((name, attribute)), _) if root.get(name).is_none() => format!("characters.{name}.start.{attribute}"),
        (_, Some(entry)) if root.get("world").is_some_and(|world| world.get(entry).is_some()) => {
            format!("{path}.start")
        }
        _ => path.to_owned(),
    };
    *root = with(root, &path, value, span, reader);
}
