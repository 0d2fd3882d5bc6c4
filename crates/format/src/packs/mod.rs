//! `include`: laying one file over the packs that it names.

mod needs;
mod part;
mod sweep;

use std::collections::BTreeSet;

use crate::limits::MAX_PACKS;
use crate::message::Message;
use crate::problem::Reader;
use crate::source::Source;
use crate::tree::{Node, Span};
use crate::yaml::parse;

pub use sweep::Sweeper;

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
            open.extend(node.get("pack").into_iter().chain(node.get("include").map_or(&[][..], Node::items)));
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
    done: BTreeSet<usize>,
    count: usize,
    /// Each pack as it was written.
    written: Vec<Node>,
    /// Whether only a part of some pack is included.
    has_part: bool,
    /// Whether every pack could be read.
    pub is_whole: bool,
    /// The packs without the file itself, if it has any.
    pub below: Option<Node>,
}

/// A file without its `include` and `needs`.
struct Layer {
    root: Node,
    needs: Option<Node>,
    /// The entry of `include` that brought it in.
    entry: Span,
}

fn merged(layers: &[Layer]) -> Option<Node> {
    layers.iter().map(|layer| layer.root.clone()).reduce(|below, above| below.under(&above))
}

impl<'p> Includer<'p> {
    pub fn new(source: &'p Source, first: usize) -> Self {
        Self {
            packs: &source.packs,
            first,
            open: Vec::new(),
            done: BTreeSet::new(),
            count: 0,
            written: Vec::new(),
            has_part: false,
            is_whole: true,
            below: None,
        }
    }

    pub fn gather(&mut self, file: &Node, reader: &mut Reader) -> Node {
        let mut packs = Vec::new();
        self.add_packs(file, &mut packs, reader);
        self.below = merged(&packs);
        let own = file.without(&["include", "needs"]);
        let mut root = self.below.as_ref().map_or_else(|| own.clone(), |below| below.under(&own));
        if let Some(samples) = file.get("needs") {
            root = needs::with_samples(samples, &root, reader);
        }
        for Layer { needs, entry, .. } in packs.iter().filter(|_| self.is_whole) {
            root = needs.as_ref().map_or(root.clone(), |needs| needs::supplied(needs, &root, *entry, reader));
        }
        root
    }

    /// What clears the packs of whatever relied on the parts of them that the story has left out, if it has any.
    pub fn sweeper(&self, file: &Node, root: &Node) -> Option<Sweeper> {
        Sweeper::new(self.written.clone(), root, (file.get("include")?.span, self.first), self.has_part)
    }

    fn add_packs(&mut self, file: &Node, layers: &mut Vec<Layer>, reader: &mut Reader) {
        for item in file.get("include").map_or(&[][..], Node::items) {
            if let Err(message) = self.add_item(item, layers, reader) {
                self.is_whole = false;
                reader.error(item.span, message);
            }
            if self.count > MAX_PACKS {
                return;
            }
        }
    }

    fn add_item(&mut self, item: &Node, layers: &mut Vec<Layer>, reader: &mut Reader) -> Result<(), Message> {
        self.count += usize::from(item.get("pack").is_none());
        match (item.text(), item.get("pack"), item.entries()) {
            _ if self.count > MAX_PACKS => return Err(say!("limit.packs", limit = MAX_PACKS)),
            (Some(name), ..) => self.add_named(name, item.span, layers, reader)?,
            (_, Some(pack), _) => {
                let (fields, mut own) = (reader.fields(item, "pack_part"), Vec::new());
                self.add_item(pack, &mut own, reader)?;
                let Some(whole) = merged(&own) else {
                    reader.warning(item.span, "pack.included-already");
                    return Ok(());
                };
                self.has_part = true;
                layers.push(Layer { root: part::of(&whole, &fields, reader), needs: None, entry: item.span });
                layers
                    .extend(own.into_iter().map(|layer| Layer { root: layer.root.with_entries(Vec::new()), ..layer }));
            }
            (.., Some(_)) => self.add_file(item, item.span, layers, reader),
            _ => return Err(say!("pack.not-one", found = item.describe())),
        }
        Ok(())
    }

    fn add_named(
        &mut self,
        name: &str,
        entry: Span,
        layers: &mut Vec<Layer>,
        reader: &mut Reader,
    ) -> Result<(), Message> {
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
        self.add_file(&root, entry, layers, reader);
        self.done.extend(self.open.pop());
        Ok(())
    }

    fn add_file(&mut self, file: &Node, entry: Span, layers: &mut Vec<Layer>, reader: &mut Reader) {
        self.add_packs(file, layers, reader);
        // A pack's tests are about its own cast and endings.
        let root = file.without(&["include", "needs", "tests"]);
        self.written.push(root.clone());
        layers.push(Layer { root, needs: file.get("needs").cloned(), entry });
    }
}
