//! What a key can hold, and so what is expected at any place in a file.

use super::{KeyInfo, KeyTable, MapInfo};
use crate::value::{Key, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// One of the table's types or maps.
    Named(String),
    /// One item can stand for a list of one.
    List(Box<Type>),
    /// A map whose keys the author chooses.
    Map(Box<Type>),
    Either(Box<[Type; 2]>),
}

/// One way to write a value of some type, with every name followed to what it stands for.
#[derive(Clone, Copy)]
pub enum Shape<'t> {
    /// By the name of its type, such as `number`.
    Scalar(&'t str),
    Keyed(&'t MapInfo),
    ListOf(&'t Type),
    MapOf(&'t Type),
}

/// What belongs at one place in a file.
#[derive(Clone, Copy)]
pub struct Expected<'t> {
    pub kind: &'t Type,
    /// The innermost key that it is under.
    pub key: &'t KeyInfo,
    /// Whether it is that key's whole value, and not an item or an entry of it.
    pub is_whole: bool,
}

impl<'t> Expected<'t> {
    fn whole(key: &'t KeyInfo) -> Self {
        Expected { kind: &key.kind, key, is_whole: true }
    }
}

impl Type {
    pub(super) fn parse(text: &str) -> Type {
        if let Some(inner) = text.strip_prefix("list of ") {
            Type::List(Type::parse(inner).into())
        } else if let Some(inner) = text.strip_prefix("map of ") {
            Type::Map(Type::parse(inner).into())
        } else if let Some((first, rest)) = text.split_once(" or ") {
            Type::Either([Type::parse(first), Type::parse(rest)].into())
        } else {
            Type::Named(text.to_owned())
        }
    }

    /// Empty unless it is just a name.
    pub fn name(&self) -> &str {
        if let Type::Named(name) = self { name } else { "" }
    }
}

impl KeyTable {
    /// Every way to write a type, which for a list includes the ways to write one item.
    pub fn shapes<'t>(&'t self, kind: &'t Type) -> Vec<Shape<'t>> {
        match kind {
            Type::List(item) => [vec![Shape::ListOf(item)], self.shapes(item)].concat(),
            Type::Map(entry) => vec![Shape::MapOf(entry)],
            Type::Either(both) => [self.shapes(&both[0]), self.shapes(&both[1])].concat(),
            Type::Named(name) => match self.types.iter().find(|known| known.name == *name) {
                Some(known) => known.is.as_ref().map_or(vec![Shape::Scalar(name)], |is| self.shapes(is)),
                None => vec![Shape::Keyed(self.map(name))],
            },
        }
    }

    /// The kind of map that a value is meant as: of those that its type allows, the first with the most of its keys.
    pub fn map_for<'t>(&'t self, kind: &'t Type, value: &Value) -> Option<&'t MapInfo> {
        self.map_with(kind, &value.entries().iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>())
    }

    pub(crate) fn map_with<'t>(&'t self, kind: &'t Type, keys: &[&str]) -> Option<&'t MapInfo> {
        let maps = self.shapes(kind).into_iter().filter_map(|shape| match shape {
            Shape::Keyed(map) => Some(map),
            _ => None,
        });
        maps.min_by_key(|map| keys.iter().filter(|key| map.find(key).is_none()).count())
    }

    /// What is expected after each step of a path from the top of a file, for as far as the table knows the way.
    pub fn along(&self, root: &Value, path: &[Key]) -> Vec<Expected<'_>> {
        let mut found: Vec<Expected> = Vec::new();
        for (depth, step) in path.iter().enumerate() {
            let next = match (found.last(), step) {
                (None, Key::Name(name)) => self.maps[0].find(name).map(Expected::whole),
                (None, Key::Index(_)) => None,
                (Some(&outer), step) => {
                    let inner = self.shapes(outer.kind).into_iter().find_map(|shape| match (shape, step) {
                        (Shape::ListOf(kind), Key::Index(_)) | (Shape::MapOf(kind), Key::Name(_)) => Some(kind),
                        _ => None,
                    });
                    match (inner, step) {
                        (Some(kind), _) => Some(Expected { kind, is_whole: false, ..outer }),
                        (None, Key::Name(name)) => self
                            .map_for(outer.kind, root.at(&path[..depth]))
                            .and_then(|map| map.find(name))
                            .map(Expected::whole),
                        (None, Key::Index(_)) => None,
                    }
                }
            };
            let Some(next) = next else { break };
            found.push(next);
        }
        found
    }
}
