//! A place in the document that a control shows and changes.

use leptos::prelude::*;
use unscripted_format::document::{Document, Edit, Key, Path, Value};

use super::super::Editor;
use super::super::names::{self, Names};
use super::super::table::table;
use super::inputs::OnInput;

#[derive(Clone, Copy)]
pub struct Spot {
    pub(in super::super) editor: Editor,
    pub path: Memo<Path>,
    pub value: Memo<Value>,
    /// Those of the story that it is in.
    pub names: Memo<Names>,
    /// Whether it is still there when it has been emptied, as an item of a list is.
    pub stays: bool,
    /// The key that has to stay for the map here to be of the kind that it is.
    pub is_known_by: Option<&'static str>,
}

impl Spot {
    pub(in super::super) fn new(editor: Editor, path: Memo<Path>) -> Spot {
        let value = Memo::new(move |_| editor.value_at(&path.read()));
        Spot { editor, path, value, names: editor.names, stays: false, is_known_by: None }
    }

    pub fn at(self, key: impl Into<Key>) -> Spot {
        self.below(key.into())
    }

    fn below(self, key: Key) -> Spot {
        Spot { names: self.names, ..Spot::new(self.editor, Memo::new(move |_| self.path_to(key.clone()))) }
    }

    pub fn staying(self, stays: bool) -> Spot {
        Spot { stays, ..self }
    }

    /// The map that it is in.
    pub fn around(self) -> Value {
        self.editor.value_at(self.path.read().split_last().map_or(&[], |(_, above)| above))
    }

    pub fn path_to(self, key: impl Into<Key>) -> Path {
        [self.path.get(), vec![key.into()]].concat()
    }

    pub fn text(self) -> String {
        self.value.read().text().to_owned()
    }

    pub fn count(self) -> Memo<usize> {
        Memo::new(move |_| self.value.read().items().len())
    }

    pub fn set(self, value: impl Into<Value>) {
        apply(self.editor, &[Edit::Set(self.path.get(), value.into())]);
    }

    pub fn set_at(self, key: Key, value: Value) {
        apply(self.editor, &[Edit::Set(self.path_to(key), value)]);
    }

    /// The last key of something like `talk` takes that with it, as a form has no other way to be rid of it.
    pub fn remove(self) {
        let Ok(document) = self.editor.document.get_untracked() else { return };
        let (root, mut path) = (document.value(), self.path.get());
        let expected = table().along(root, &path);
        while let [above @ .., Key::Name(last)] = &path[..]
            && let Some(outer) = above.len().checked_sub(1).and_then(|at| expected.get(at))
            && outer.is_whole
            && table().shapes(outer.kind).len() == 1
            && matches!(root.at(above).entries(), [(only, _)] if only == last)
        {
            path.pop();
        }
        apply(self.editor, &[Edit::Remove(path)]);
    }

    /// Empty text takes the key away, unless it stays.
    pub fn write(self, text: &str) {
        if text.trim().is_empty() && !self.stays { self.remove() } else { self.set(text) }
    }

    pub fn writer(self) -> OnInput {
        Box::new(move |text| self.write(text))
    }

    pub fn push(self, value: Value) {
        let (end, is_first) = self.value.with(|list| (list.items().len(), list.items().is_empty()));
        if is_first { self.set(Value::List(vec![value])) } else { self.set_at(end.into(), value) }
    }

    /// The last item takes its list with it, unless that stays.
    pub fn remove_item(self, index: usize) {
        let count = self.value.read().items().len();
        match count {
            1 if self.stays => self.set(Value::List(Vec::new())),
            1 => self.remove(),
            _ => apply(self.editor, &[Edit::Remove(self.path_to(index))]),
        }
    }
}

/// Makes some edits as one step of the undo history.
pub(in super::super) fn apply(editor: Editor, edits: &[Edit]) {
    let Ok(document) = editor.document.get_untracked() else { return };
    let qualities: Path = vec!["forces".into(), "propositions".into()];
    let listed = document.value().at(&qualities);
    let Some(Edit::Set(path, _) | Edit::Remove(path) | Edit::Copy(path, _) | Edit::MoveDown(path)) = edits.first()
    else {
        return;
    };
    // Propositions may be a list of names, but only a map has room for their words.
    let as_map = (path.starts_with(&qualities) && !matches!(listed, Value::Map(_) | Value::Nothing)).then(|| {
        let words = |name: &str| {
            listed.items().iter().map(|item| item.get(name)).find(|words| **words != Value::Nothing).cloned()
        };
        Edit::Set(
            qualities.clone(),
            Value::Map(
                names::listed(listed)
                    .into_iter()
                    .map(|name| (name.clone(), words(&name).unwrap_or_default()))
                    .collect(),
            ),
        )
    });
    match as_map.iter().chain(edits).try_fold(Document::clone(&document), |document, edit| document.edited(edit)) {
        Ok(edited) => {
            let is_typing = matches!(edits, [Edit::Set(_, Value::Text(_))]);
            editor.change(edited.text().to_owned(), is_typing.then(|| format!("{path:?}")));
        }
        Err(obstacle) => editor.session.notice.set(Some(crate::words::obstacle(&obstacle))),
    }
}
