//! Which form is open. It holds on to a thing by its name, wherever that moves to.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unscripted_format::document::{Document, Key, Obstacle, Path, Value};

use super::super::names;
use super::layout::{Field, Section, pages, sections};
use crate::words::spaced;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Page {
    /// One of [`pages`].
    Whole(usize),
    /// One of [`sections`], and a name in it.
    Item(usize, String),
    Names,
}

impl Section {
    /// Themes are a plain list. Everything else is kept by name.
    pub fn path_of(&self, index: usize, name: &str) -> Path {
        [self.path.clone(), vec![if self.field.entry().is_none() { index.into() } else { name.into() }]].concat()
    }

    pub fn names(&self, root: &Value) -> Vec<String> {
        names::listed(root.at(&self.path))
    }
}

impl Page {
    pub fn holding(root: &Value, path: &[Key]) -> Page {
        let item = sections().iter().enumerate().find_map(|(index, section)| {
            let name = match path.strip_prefix(&section.path[..])?.first()? {
                Key::Name(name) => name.clone(),
                Key::Index(at) => section.names(root).get(*at)?.clone(),
            };
            Some(Page::Item(index, name))
        });
        let holds =
            |(_, fields): &(_, Vec<Field>)| fields.iter().any(|field| path.first() == Some(&field.name().into()));
        item.unwrap_or_else(|| Page::Whole(pages().iter().position(holds).unwrap_or(0)))
    }

    /// The path that its fields start from.
    pub(super) fn path(&self, root: &Value) -> Path {
        let Page::Item(index, name) = self else { return Path::new() };
        let section = &sections()[*index];
        section.path_of(section.names(root).iter().position(|other| other == name).unwrap_or(0), name)
    }

    /// "Action “hush”".
    pub fn title(&self) -> String {
        match self {
            Page::Whole(index) => pages().get(*index).map_or("", |page| page.0).to_owned(),
            Page::Names => t!("names.title"),
            Page::Item(section, name) => {
                t!("form.place", kind = sections()[*section].field.hint("one"), name = spaced(name))
            }
        }
    }
}

/// What `name` has become, if it alone has changed.
fn renamed<'n>(name: &str, before: &[String], after: &'n [String]) -> Option<&'n String> {
    let mut changes = before.iter().zip(after).filter(|(old, new)| old != new);
    let (old, new) = changes.next()?;
    (old == name && changes.next().is_none() && before.len() == after.len()).then_some(new)
}

#[derive(Clone, Copy)]
pub struct OpenPage {
    /// With a count of the times that one has been asked for.
    asked: RwSignal<(u32, Page)>,
    shown: Memo<Page>,
}

impl OpenPage {
    /// It follows a renaming that is made elsewhere: in another tab, in the text, or by Undo. It starts at the page
    /// that was `left` open, if the story still has that.
    pub fn new(document: Memo<Result<Arc<Document>, Obstacle>>, left: Option<Page>) -> OpenPage {
        let is_there = |page: &Page| match (page, &*document.read_untracked()) {
            (Page::Whole(index), _) => *index < pages().len(),
            (Page::Names, _) => true,
            (Page::Item(index, name), Ok(document)) => {
                sections().get(*index).is_some_and(|section| section.names(document.value()).contains(name))
            }
            _ => false,
        };
        let asked = RwSignal::new((0, left.filter(is_there).unwrap_or(Page::Whole(0))));
        let followed = Memo::new(move |last: Option<&(u32, Page, Vec<String>)>| {
            let (count, page) = asked.get();
            let (_, page, before) = last.filter(|last| last.0 == count).cloned().unwrap_or((count, page, Vec::new()));
            let (Page::Item(section, name), Ok(document)) = (&page, document.get()) else {
                return (count, page, before);
            };
            let after = sections()[*section].names(document.value());
            (count, Page::Item(*section, renamed(name, &before, &after).unwrap_or(name).clone()), after)
        });
        OpenPage { asked, shown: Memo::new(move |_| followed.read().1.clone()) }
    }

    pub fn get(self) -> Page {
        self.shown.get()
    }

    pub fn open(self, page: Page) {
        self.asked.update(|asked| *asked = (asked.0 + 1, page));
    }
}
