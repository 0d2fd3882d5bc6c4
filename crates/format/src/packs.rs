//! `include`: laying one file over the packs that it names.

use crate::limits::MAX_PACKS;
use crate::message::Message;
use crate::problem::Reader;
use crate::source::Source;
use crate::tree::{Entry, Node, NodeKind};
use crate::yaml::parse;

impl Source {
    /// Fetches the packs that it includes, and those that they do. `find` gives the one with a name, if there is one.
    pub fn with_packs(mut self, mut find: impl FnMut(&str) -> Option<Source>) -> Source {
        let mut wanted = self.included();
        let mut asked: Vec<String> = Vec::new();
        while let Some(name) = wanted.pop().filter(|_| asked.len() <= MAX_PACKS) {
            if !asked.contains(&name) {
                let pack = find(&name);
                wanted.extend(pack.iter().flat_map(Source::included));
                self.packs.extend(pack.map(|pack| (name.clone(), pack)));
                asked.push(name);
            }
        }
        self
    }

    /// The names under its `include`, and under those of any packs that are written out there.
    fn included(&self) -> Vec<String> {
        let sources = [self];
        let root = self.text.contains("include").then(|| parse(0, 0, &mut Reader::new(&sources))).flatten();
        let (mut open, mut names) = (Vec::from_iter(root.as_ref()), Vec::new());
        while let Some(node) = open.pop() {
            names.extend(node.text().map(str::to_owned));
            open.extend(node.get("include").map_or(&[][..], Node::items));
        }
        names
    }
}

/// Gathers a file's packs into one tree.
pub struct Includer<'p> {
    packs: &'p [(String, Source)],
    /// The number of the source that is the first pack.
    first: usize,
    /// The packs that are being read, and those that have been.
    open: Vec<usize>,
    done: Vec<usize>,
    count: usize,
    /// Whether every pack could be read.
    pub is_whole: bool,
}

impl<'p> Includer<'p> {
    pub fn new(source: &'p Source, first: usize) -> Self {
        Self { packs: &source.packs, first, open: Vec::new(), done: Vec::new(), count: 0, is_whole: true }
    }

    pub fn gather(&mut self, root: &Node, reader: &mut Reader) -> Node {
        let mut layers = Vec::new();
        self.add_layers(root, &mut layers, reader);
        let merged = layers.into_iter().reduce(|below, above| below.under(&above));
        merged.unwrap_or_else(|| root.clone())
    }

    fn add_layers(&mut self, file: &Node, layers: &mut Vec<Node>, reader: &mut Reader) {
        for item in file.get("include").map_or(&[][..], Node::items) {
            self.count += 1;
            let outcome = match (item.text(), item.entries()) {
                _ if self.count > MAX_PACKS => Err(say!("limit.packs", limit = MAX_PACKS)),
                (Some(name), _) => self.add_named(name, layers, reader),
                (_, Some(_)) => {
                    self.add_layers(item, layers, reader);
                    Ok(())
                }
                _ => Err(say!("pack.not-one", found = item.describe())),
            };
            if let Err(message) = outcome {
                self.is_whole = false;
                reader.error(item.span, message);
            }
            if self.count > MAX_PACKS {
                return;
            }
        }
        layers.push(file.without(&["include"]));
    }

    fn add_named(&mut self, name: &str, layers: &mut Vec<Node>, reader: &mut Reader) -> Result<(), Message> {
        let index = self.packs.iter().position(|(known, _)| known == name);
        let index = index.ok_or_else(|| say!("pack.missing", name = name))?;
        if self.open.contains(&index) {
            return Err(say!("pack.includes-itself", name = name));
        }
        // A second copy would undo what has been laid over the first.
        if self.done.contains(&index) {
            return Ok(());
        }
        let root = parse(self.first + index, 0, reader).filter(|root| root.entries().is_some());
        let root = root.ok_or_else(|| say!("pack.not-a-map", name = name))?;
        self.open.push(index);
        self.add_layers(&root, layers, reader);
        self.done.extend(self.open.pop());
        Ok(())
    }
}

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

    /// A map, less some of its keys.
    pub fn without(&self, keys: &[&str]) -> Node {
        let Some(entries) = self.entries() else { return self.clone() };
        let entries = entries.iter().filter(|entry| !keys.contains(&&*entry.key)).cloned().collect();
        Node { span: self.span, kind: NodeKind::Map { entries } }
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
