//! The tree that a file is parsed to. Scalars stay text until the checker knows what type to expect, which is why a
//! character can be called `No` and a number can be in quotes.

use std::rc::Rc;

use crate::message::Message;

/// A range of bytes in one of the sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub source: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn to(self, other: Span) -> Span {
        Span { end: other.end.max(self.end), ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub kind: NodeKind,
}

/// Children are shared, so an alias costs nothing until it is read.
#[derive(Clone, Debug)]
pub enum NodeKind {
    Empty,
    /// `plain` means written without quotes or a block marker.
    Scalar {
        text: Rc<str>,
        plain: bool,
    },
    /// `flow` means written in brackets.
    List {
        items: Rc<[Node]>,
        flow: bool,
    },
    Map {
        entries: Rc<[Entry]>,
    },
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Rc<str>,
    pub key_span: Span,
    pub value: Node,
}

impl Node {
    /// The text, if it was written without quotes.
    pub fn plain_text(&self) -> Option<&str> {
        match &self.kind {
            NodeKind::Scalar { text, plain: true } => Some(text),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            NodeKind::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn entries(&self) -> Option<&[Entry]> {
        match &self.kind {
            NodeKind::Map { entries, .. } => Some(entries),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()?.iter().find(|entry| &*entry.key == key).map(|entry| &entry.value)
    }

    /// Whether this is one of YAML's ways to write nothing.
    pub fn is_nothing(&self) -> bool {
        match &self.kind {
            NodeKind::Empty => true,
            NodeKind::Scalar { text, plain: true } => matches!(&**text, "~" | "null"),
            _ => false,
        }
    }

    /// The items of a list, or the one item that was written in place of a list.
    pub fn items(&self) -> &[Node] {
        match &self.kind {
            NodeKind::List { items, .. } => items,
            _ if self.is_nothing() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// Only what is written without quotes can be a number or a flag.
    pub fn to_json(&self) -> serde_json::Value {
        match &self.kind {
            _ if self.is_nothing() => serde_json::Value::Null,
            NodeKind::List { items, .. } => items.iter().map(Node::to_json).collect(),
            NodeKind::Map { entries } => entries.iter().map(|entry| (&*entry.key, entry.value.to_json())).collect(),
            _ => {
                let plain = self.plain_text().and_then(|text| serde_json::from_str(text).ok());
                plain.unwrap_or_else(|| self.text().into())
            }
        }
    }

    pub fn describe(&self) -> Message {
        match &self.kind {
            NodeKind::Empty => say!("found.nothing"),
            NodeKind::Scalar { text, .. } if text.chars().count() <= 40 => say!("found.typed", typed = text),
            NodeKind::Scalar { .. } => say!("found.line"),
            NodeKind::List { .. } => say!("found.list"),
            NodeKind::Map { .. } => say!("found.map"),
        }
    }
}
