//! When a story leaves something out of a pack, whatever else in the pack relied on it goes too.
//!
//! The checker finds what that is: each use of a missing name is one of its problems. The sweeper takes out the smallest
//! part round each that can go without changing the meaning of the rest, and the checker then looks again.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::keys::{self, KeyInfo, MapInfo, Shape, Type};
use crate::message::{Argument, Message};
use crate::problem::{Reader, Severity};
use crate::tree::{Entry, Node, NodeKind, Span};

/// The problems that say that a name is missing, each with the argument that has the name.
const MISSING: [(&str, &str); 9] = [
    ("name.unknown", "name"),
    ("rule.unknown", "name"),
    ("rule.needs-role", "role"),
    ("text.unknown-part", "part"),
    ("place.none", "name"),
    ("kind.none", "key"),
    ("advice.no-tendency", "name"),
    ("reaction.unknown-tag", "tag"),
    ("lack.role", "name"),
];

/// The maps that stay, whichever of their keys go.
const LASTING: [&str; 9] = ["story", "character", "sheet", "archetype", "stage", "lesson", "talk", "director", "town"];
/// The keys that any other map can do without. It goes with any of the rest.
const SPARE: [&str; 20] = [
    "label", "recalled", "fails", "sound", "opening", "closing", "title", "expects", "tells", "ways", "negated",
    "phrases", "synonyms", "cues", "scene", "refuse", "report", "prefers", "unless", "then",
];

/// The lists whose items all have to hold, so that one cannot go without the others.
const JOINT: [&str; 10] =
    ["when", "provided", "until", "succeed", "fail", "protect", "worked", "admits", "events", "tags"];

pub struct Sweeper {
    written: Vec<Node>,
    /// Where the file writes out packs of its own, and the first source that is a pack.
    packs: (Span, usize),
    /// A story that removes things only with `~`, and passes the checker as it is, is left as it is.
    is_needed: bool,
    /// Every key and word in what has been left out, and the names of the characters there.
    lost: BTreeSet<Rc<str>>,
    gone: Vec<Rc<str>>,
    /// Where the lost names are used, in order.
    faults: Vec<Span>,
    /// The rules that only characters who are gone had, and that lines use.
    voices: BTreeSet<Rc<str>>,
}

impl Sweeper {
    /// `None` if nothing has been left out.
    pub(super) fn new(written: Vec<Node>, root: &Node, packs: (Span, usize), has_part: bool) -> Option<Sweeper> {
        let (lost, voices) = Default::default();
        let mut sweeper =
            Sweeper { written, packs, is_needed: has_part, lost, gone: Vec::new(), faults: Vec::new(), voices };
        sweeper.note_losses(root);
        (!sweeper.lost.is_empty()).then_some(sweeper)
    }

    /// Takes what a trial has found out of the tree that it read. False if there is no more to take.
    pub fn sweep(&mut self, root: &mut Node, trial: &Reader) -> bool {
        self.faults.clear();
        for (severity, span, message) in trial.found() {
            let Some(name) = self.lost_in(message).filter(|_| self.is_in_a_pack(span)) else { continue };
            self.is_needed |= severity == Severity::Error;
            self.faults.push(span);
            if message.id == "rule.unknown" && self.written.iter().all(|pack| child(pack, "grammar", &name).is_none()) {
                self.voices.insert(name);
            }
        }
        self.faults.sort_by_cached_key(|&span| span);
        let Some(swept) =
            self.keyed(root, &keys::bare().maps[0]).filter(|swept| self.is_needed && swept.size() < root.size())
        else {
            return false;
        };
        *root = swept;
        self.note_losses(root);
        true
    }

    /// Says which lines would come back if the new cast had voices.
    pub fn finish(self, reader: &mut Reader) {
        if let Some(first) = self.voices.first() {
            let rules: Vec<&str> = self.voices.iter().map(|rule| &**rule).collect();
            reader
                .warning(self.packs.0, say!("pack.lost-voices", rules = rules))
                .hint(say!("fix.add-voice", rule = first));
        }
    }

    fn lost_in(&self, message: &Message) -> Option<Rc<str>> {
        if let [(_, Argument::Phrase(lack))] = &message.arguments[..] {
            return self.lost_in(lack);
        }
        let (_, blank) = MISSING.iter().find(|(id, _)| *id == message.id)?;
        // `[Oath]` is the rule `oath`.
        let name = message.text(blank);
        self.lost.get(name).or_else(|| self.lost.get(&*name.to_lowercase())).cloned()
    }

    fn is_in_a_pack(&self, span: Span) -> bool {
        span.source >= self.packs.1 || span.source == 0 && (self.packs.0.start..self.packs.0.end).contains(&span.start)
    }

    fn note_losses(&mut self, root: &Node) {
        for pack in &self.written {
            note_lost(pack, Some(root), &mut self.lost);
        }
        let cast = |file: &Node| file.get("characters").and_then(Node::entries).unwrap_or_default().to_vec();
        let mut kept = BTreeSet::new();
        kept.extend(cast(root).into_iter().map(|entry| entry.key));
        self.gone =
            self.written.iter().flat_map(cast).map(|entry| entry.key).filter(|name| !kept.contains(name)).collect();
    }

    fn has_fault(&self, span: Span) -> bool {
        let next = self
            .faults
            .get(self.faults.partition_point(|fault| (fault.source, fault.start) < (span.source, span.start)));
        next.is_some_and(|fault| fault.source == span.source && fault.start < span.end)
    }

    /// Whether a line has the name of someone who is gone as a word of its own.
    fn names_the_gone(&self, line: &str) -> bool {
        let is_whole = |(at, name): (usize, &str)| {
            !line[..at].ends_with(char::is_alphanumeric) && !line[at + name.len()..].starts_with(char::is_alphanumeric)
        };
        self.gone.iter().any(|name| line.match_indices(&**name).any(is_whole))
    }

    /// What is left of a value, if anything is. `is_loose` is whether a map of the author's names can lose some of them.
    fn value(&self, node: &Node, kind: &Type, key: &KeyInfo, is_loose: bool) -> Option<Node> {
        let (table, mut left) = (keys::bare(), Vec::new());
        let shapes = table.shapes(kind);
        let inner = shapes.iter().find_map(|shape| match (shape, &node.kind) {
            (Shape::ListOf(inner), NodeKind::List { .. }) | (Shape::MapOf(inner), NodeKind::Map { .. }) => Some(*inner),
            _ => None,
        });

        match (&node.kind, inner) {
            (NodeKind::List { items, flow }, Some(inner)) => {
                left.extend(items.iter().filter_map(|item| self.value(item, inner, key, is_loose)));
                let is_joint = JOINT.contains(&&*key.name) && key.owner != "switch";
                let is_spoilt = left.len() < items.len() && (is_joint || left.is_empty());
                (!is_spoilt).then(|| Node { kind: NodeKind::List { items: left.into(), flow: *flow }, ..*node })
            }
            (NodeKind::Map { entries }, Some(inner)) => {
                let sound = entries.iter().filter(|entry| !self.has_fault(entry.key_span));
                let swept = |entry: &Entry| {
                    Some(Entry { value: self.value(&entry.value, inner, key, is_loose)?, ..entry.clone() })
                };
                let left: Vec<Entry> = sound.filter_map(swept).collect();
                (is_loose || left.len() == entries.len()).then(|| node.with_entries(left))
            }
            (NodeKind::Map { entries }, None) => {
                let names: Vec<&str> = entries.iter().map(|entry| &*entry.key).collect();
                table.map_with(kind, &names).map_or(Some(node.clone()), |map| self.keyed(node, map))
            }
            (NodeKind::Scalar { text, .. }, _) => {
                let is_line = shapes.iter().any(|shape| matches!(shape, Shape::Scalar("text")));
                let is_stale = is_line
                    && key.anchor() != "story-title"
                    && self.is_in_a_pack(node.span)
                    && self.names_the_gone(text);
                (!is_stale && !self.has_fault(node.span)).then(|| node.clone())
            }
            _ => Some(node.clone()),
        }
    }

    fn keyed(&self, node: &Node, map: &MapInfo) -> Option<Node> {
        let (is_lasting, mut left) = (LASTING.contains(&&*map.name), Vec::new());
        for entry in node.entries()? {
            let Some(key) = map.find(&entry.key) else {
                left.push(entry.clone());
                continue;
            };
            // An action that only had an effect on someone who is gone is still told.
            let is_told_anyway = key.name == "do" && !["block", "cue"].contains(&&*map.name);
            let is_spare = is_lasting || is_told_anyway || SPARE.contains(&&*key.name) && !key.is_required();
            match self.value(&entry.value, &key.kind, key, is_lasting) {
                Some(value) => left.push(Entry { value, ..entry.clone() }),
                None if is_spare => {}
                None => return None,
            }
        }
        Some(node.with_entries(left))
    }
}

fn child<'n>(file: &'n Node, section: &str, name: &str) -> Option<&'n Node> {
    file.get(section)?.get(name)
}

/// Notes every key and word of what was written that is not in what is `left` of it.
fn note_lost(written: &Node, left: Option<&Node>, lost: &mut BTreeSet<Rc<str>>) {
    let mut note = |name: &Rc<str>| {
        // An expression stops at the first word of a name that it does not know.
        lost.extend(
            [name.clone()].into_iter().chain(name.split(|c: char| !c.is_alphanumeric()).next().map(Into::into)),
        );
    };
    match (&written.kind, left) {
        (NodeKind::Scalar { text, .. }, None) if !written.is_nothing() => note(text),
        (NodeKind::List { items, .. }, None) => items.iter().for_each(|item| note_lost(item, None, lost)),
        // A list that the story has replaced is no loss, but the items that have been swept from one are.
        (NodeKind::List { items, .. }, Some(left)) if left.span == written.span => {
            let mut left = left.items().iter().peekable();
            items.iter().for_each(|item| note_lost(item, left.next_if(|own| own.span == item.span), lost));
        }
        (NodeKind::Map { entries }, _) => {
            let mut own = indexmap::IndexMap::new();
            own.extend(left.and_then(Node::entries).unwrap_or_default().iter().map(|entry| (&*entry.key, entry)));
            entries.iter().filter(|entry| !own.contains_key(&*entry.key)).for_each(|entry| note(&entry.key));
            entries.iter().for_each(|entry| note_lost(&entry.value, own.get(&*entry.key).map(|own| &own.value), lost));
        }
        _ => {}
    }
}
