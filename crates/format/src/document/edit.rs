//! What a form can do to a document, and the check that it was done right.

use super::{Document, Obstacle};
use crate::value::{Key, Path, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Makes whatever is missing along the path. The index just past the end of a list adds an item.
    Set(Path, Value),
    Remove(Path),
    /// Puts a copy just after it, comments and all. An entry of a map needs a name for the copy.
    Copy(Path, Option<String>),
    /// Swaps it with the one after it.
    MoveDown(Path),
}

/// A change to one collection, by position.
pub(super) enum Change {
    Replace(usize, Value),
    Append(Option<String>, Value),
    Delete(usize),
    Duplicate(usize, Option<String>),
    Swap(usize),
}

fn nested(path: &[Key], value: Value) -> Value {
    path.iter().rfold(value, |value, key| match key {
        Key::Name(name) => Value::Map(vec![(name.clone(), value)]),
        Key::Index(_) => Value::List(vec![value]),
    })
}

impl Change {
    fn apply_to<T: Clone>(
        &self,
        children: &mut Vec<T>,
        child: impl Fn(Option<&T>, Option<&String>, Option<&Value>) -> T,
    ) {
        match self {
            Change::Replace(at, value) => children[*at] = child(Some(&children[*at]), None, Some(value)),
            Change::Append(key, value) => children.push(child(None, key.as_ref(), Some(value))),
            Change::Delete(at) => _ = children.remove(*at),
            Change::Duplicate(at, key) => children.insert(at + 1, child(Some(&children[*at]), key.as_ref(), None)),
            Change::Swap(at) => children.swap(*at, at + 1),
        }
    }

    fn apply(&self, collection: &mut Value) {
        match collection {
            Value::List(items) => self.apply_to(items, |old, _, value| value.or(old).cloned().unwrap_or_default()),
            Value::Map(entries) => self.apply_to(entries, |old, key, value| {
                let (old_key, old_value) = old.cloned().unwrap_or_default();
                (key.cloned().unwrap_or(old_key), value.cloned().unwrap_or(old_value))
            }),
            Value::Nothing | Value::Text(_) => {}
        }
    }
}

impl Document {
    /// An edit of something that is not there changes nothing.
    pub fn edited(&self, edit: &Edit) -> Result<Document, Obstacle> {
        let Some((mut route, mut change)) = self.plan(edit)? else { return Ok(self.clone()) };
        let mut expected = self.value.clone();
        change.apply(expected.along_mut(&route));
        // If the layout defeats a splice, ever more of what is round it is written afresh.
        for may_fold in std::iter::once(true).chain(std::iter::repeat(false)) {
            let spliced = self.spliced(&route, &change, may_fold).and_then(|text| Document::parse(&text).ok());
            match spliced {
                Some(document) if document.value == expected => return Ok(document),
                _ if may_fold => {}
                _ => {
                    let whole = expected.along(&route).clone();
                    change = Change::Replace(route.pop().ok_or(Obstacle::Layout)?, whole);
                }
            }
        }
        Err(Obstacle::Layout)
    }

    /// The route to a collection, and the change to make in it.
    fn plan(&self, edit: &Edit) -> Result<Option<(Vec<usize>, Change)>, Obstacle> {
        let (Edit::Set(path, _) | Edit::Remove(path) | Edit::Copy(path, _) | Edit::MoveDown(path)) = edit;
        let (route, rest) = self.value.route(path);
        let found = self.value.along(&route);
        let is_lone =
            matches!(path.split_last(), Some((Key::Index(_), list)) if !matches!(self.value.at(list), Value::List(_)));
        let replacement = match (edit, rest, found) {
            (Edit::Set(_, value), [], _) if value == found => return Ok(None),
            (Edit::Set(_, value), [Key::Name(key), rest @ ..], Value::Map(entries)) if !entries.is_empty() => {
                return Ok(Some((route, Change::Append(Some(key.clone()), nested(rest, value.clone())))));
            }
            (Edit::Set(_, value), [Key::Index(_), rest @ ..], Value::List(items)) if !items.is_empty() => {
                return Ok(Some((route, Change::Append(None, nested(rest, value.clone())))));
            }
            (Edit::Set(_, value), [Key::Index(_), rest @ ..], _) => {
                Some(Value::List([found.items(), &[nested(rest, value.clone())]].concat()))
            }
            (Edit::Set(_, value), _, _) => Some(nested(rest, value.clone())),
            (_, [_, ..], _) => return Ok(None),
            (Edit::Copy(..), _, _) if is_lone => Some(Value::List(vec![found.clone(); 2])),
            _ => None,
        };
        let Some((&at, parent)) = route.split_last() else { return Err(Obstacle::Layout) };
        let siblings = self.value.along(parent);
        let change = match (replacement, edit) {
            (Some(value), _) => Change::Replace(at, value),
            (_, Edit::Copy(_, Some(name))) if siblings.entries().iter().any(|(key, _)| key == name) => {
                return Err(Obstacle::NameTaken);
            }
            (_, Edit::Copy(_, name)) => Change::Duplicate(at, name.clone()),
            (_, Edit::MoveDown(_)) if is_lone || at + 1 == self.layout.at(parent).children.len() => return Ok(None),
            (_, Edit::MoveDown(_)) => Change::Swap(at),
            _ => Change::Delete(at),
        };
        Ok(Some((parent.to_vec(), change)))
    }
}
