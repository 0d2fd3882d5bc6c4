//! What a file holds, without its layout.

use serde::{Deserialize, Serialize};

use crate::source::composed;
use crate::tree::{Node, NodeKind};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Nothing,
    Text(String),
    List(Vec<Value>),
    Map(Vec<(String, Value)>),
}

/// As in the checker, one item stands for a list of one, so `Index(0)` of a lone item is that item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Key {
    Name(String),
    Index(usize),
}

pub type Path = Vec<Key>;

impl From<&str> for Key {
    fn from(name: &str) -> Key {
        Key::Name(name.to_owned())
    }
}

impl From<usize> for Key {
    fn from(index: usize) -> Key {
        Key::Index(index)
    }
}

impl From<&str> for Value {
    /// The text as the checker would read it back.
    fn from(text: &str) -> Value {
        let printable = text.chars().map(|c| if c.is_control() && c != '\n' { ' ' } else { c });
        Value::Text(composed(&printable.collect::<String>()).into_owned())
    }
}

impl Value {
    pub fn of(node: &Node) -> Value {
        match &node.kind {
            NodeKind::List { items, .. } => Value::List(items.iter().map(Value::of).collect()),
            NodeKind::Map { entries } => {
                Value::Map(entries.iter().map(|entry| (entry.key.to_string(), Value::of(&entry.value))).collect())
            }
            NodeKind::Scalar { text, .. } if !node.is_nothing() => Value::Text(text.to_string()),
            _ => Value::Nothing,
        }
    }

    pub fn map<'k>(entries: impl IntoIterator<Item = (&'k str, Value)>) -> Value {
        Value::Map(entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    pub fn list<'t>(texts: impl IntoIterator<Item = &'t str>) -> Value {
        Value::List(texts.into_iter().map(Value::from).collect())
    }

    /// Empty unless it is text.
    pub fn text(&self) -> &str {
        if let Value::Text(text) = self { text } else { "" }
    }

    pub fn entries(&self) -> &[(String, Value)] {
        if let Value::Map(entries) = self { entries } else { &[] }
    }

    pub fn items(&self) -> &[Value] {
        match self {
            Value::Nothing => &[],
            Value::List(items) => items,
            lone => std::slice::from_ref(lone),
        }
    }

    /// `Nothing` if there is no such key.
    pub fn get(&self, key: &str) -> &Value {
        self.entries().iter().find(|(name, _)| name == key).map_or(&Value::Nothing, |(_, value)| value)
    }

    pub fn at(&self, path: &[Key]) -> &Value {
        path.iter().fold(self, |value, key| match key {
            Key::Name(name) => value.get(name),
            Key::Index(index) => value.items().get(*index).unwrap_or(&Value::Nothing),
        })
    }

    /// The positions that lead along a path as far as it exists, and the rest of the path.
    pub(crate) fn route<'p>(&self, mut path: &'p [Key]) -> (Vec<usize>, &'p [Key]) {
        let (mut route, mut value) = (Vec::new(), self);
        while let [key, rest @ ..] = path {
            let found = match (key, value) {
                (Key::Name(name), _) => value.entries().iter().position(|(other, _)| other == name),
                (Key::Index(index), Value::List(items)) => Some(*index).filter(|&index| index < items.len()),
                (Key::Index(0), Value::Text(_) | Value::Map(_)) => {
                    path = rest;
                    continue;
                }
                (Key::Index(_), _) => None,
            };
            let Some(index) = found else { break };
            route.push(index);
            (value, path) = (value.child(index), rest);
        }
        (route, path)
    }

    pub(crate) fn child(&self, index: usize) -> &Value {
        match self {
            Value::Map(entries) => &entries[index].1,
            _ => &self.items()[index],
        }
    }

    pub(crate) fn along(&self, route: &[usize]) -> &Value {
        route.iter().fold(self, |value, &index| value.child(index))
    }

    pub(crate) fn along_mut(&mut self, route: &[usize]) -> &mut Value {
        route.iter().fold(self, |value, &index| match value {
            Value::Map(entries) => &mut entries[index].1,
            Value::List(items) => &mut items[index],
            lone => lone,
        })
    }
}
