//! A place in the document that a control shows and changes.

use leptos::prelude::*;
use unscripted_format::document::{Document, Edit, Key, Path, Value};

use super::super::{Editor, names};

#[derive(Clone, Copy)]
pub struct Spot {
    pub(in super::super) editor: Editor,
    pub path: Memo<Path>,
    pub value: Memo<Value>,
}

impl Spot {
    pub(in super::super) fn new(editor: Editor, path: Memo<Path>) -> Spot {
        Spot { editor, path, value: Memo::new(move |_| editor.value_at(&path.read())) }
    }

    pub fn at(self, key: impl Into<Key>) -> Spot {
        let key = key.into();
        Spot::new(self.editor, Memo::new(move |_| self.path_to(key.clone())))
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

    pub fn remove(self) {
        apply(self.editor, &[Edit::Remove(self.path.get())]);
    }

    /// Empty text takes the key away.
    pub fn write(self, text: &str) {
        if text.trim().is_empty() { self.remove() } else { self.set(text) }
    }

    pub fn push(self, value: Value) {
        let (end, is_first) = self.value.with(|list| (list.items().len(), list.items().is_empty()));
        let edit = if is_first {
            Edit::Set(self.path.get(), Value::List(vec![value]))
        } else {
            Edit::Set(self.path_to(end), value)
        };
        apply(self.editor, &[edit]);
    }

    /// The last item takes its list with it.
    pub fn remove_item(self, index: usize) {
        if self.value.read().items().len() == 1 {
            self.remove()
        } else {
            apply(self.editor, &[Edit::Remove(self.path_to(index))])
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
            editor.workspace.change(edited.text().to_owned(), is_typing.then(|| format!("{path:?}")));
        }
        Err(obstacle) => editor.session.notice.set(Some(crate::words::obstacle(&obstacle))),
    }
}
