//! Making one map out of others.

use crate::tree::{Entry, Node, NodeKind};

impl Node {
    /// Maps are merged key by key, `~` removes a key, and anything else from `above` replaces what was there.
    pub fn under(&self, above: &Node) -> Node {
        let (Some(lower), Some(upper)) = (self.entries(), above.entries()) else { return above.clone() };
        let mut entries: indexmap::IndexMap<&str, Entry> =
            lower.iter().map(|entry| (&*entry.key, entry.clone())).collect();
        let mut removed = std::collections::BTreeSet::new();
        for entry in upper {
            let value = match entries.get(&*entry.key) {
                Some(_) if entry.value.is_nothing() && entry.value.text().is_some() => {
                    removed.insert(&*entry.key);
                    continue;
                }
                Some(old) if matches!(entry.value.kind, NodeKind::Empty) => old.value.clone(),
                Some(old) => old.value.under(&entry.value),
                None => entry.value.clone(),
            };
            entries.insert(&entry.key, Entry { value, ..entry.clone() });
        }
        let kept = entries.into_values().filter(|entry| !removed.contains(&*entry.key));
        Node { span: above.span, kind: NodeKind::Map { entries: kept.collect() } }
    }

    /// The same, except that the lists under some keys are joined, with the items from `above` first.
    pub fn under_joining(&self, above: &Node, keys: &[&str]) -> Node {
        let merged = self.under(above);
        let joined = |entry: &Entry| match self.get(&entry.key).zip(above.get(&entry.key)) {
            Some((lower, upper)) if keys.contains(&&*entry.key) => {
                let items = upper.items().iter().chain(lower.items()).cloned().collect();
                Entry { value: Node { span: upper.span, kind: NodeKind::List { items, flow: false } }, ..entry.clone() }
            }
            _ => entry.clone(),
        };
        merged
            .entries()
            .map_or_else(|| merged.clone(), |entries| merged.with_entries(entries.iter().map(joined).collect()))
    }

    /// A map, less some of its keys.
    pub fn without(&self, keys: &[&str]) -> Node {
        self.keeping(&|entry| !keys.contains(&&*entry.key))
    }

    /// Anything but a map stays as it is.
    pub(crate) fn keeping(&self, is_kept: &dyn Fn(&Entry) -> bool) -> Node {
        let Some(entries) = self.entries() else { return self.clone() };
        self.with_entries(entries.iter().filter(|entry| is_kept(entry)).cloned().collect())
    }

    /// A map in the same place.
    pub fn with_entries(&self, entries: Vec<Entry>) -> Node {
        Node { span: self.span, kind: NodeKind::Map { entries: entries.into() } }
    }

    /// About the bytes that it would take to write out.
    pub fn size(&self) -> usize {
        1 + match &self.kind {
            NodeKind::Empty => 0,
            NodeKind::Scalar { text, .. } => text.len(),
            NodeKind::List { items, .. } => items.iter().map(Node::size).sum(),
            NodeKind::Map { entries } => entries.iter().map(|entry| entry.key.len() + entry.value.size()).sum(),
        }
    }
}
