//! A scenario's text as something that forms can read and change. The text stays the only truth: an edit is a splice,
//! so comments, order and layout survive it.
//!
//! It uses the checker's own reader, because an ordinary YAML editor sees two items in `[trust(a, b) < 2]`. Every splice is
//! parsed again and compared with what the edit should give, so a mistake here cannot corrupt a story.

mod aliases;
mod edit;
pub(crate) mod emit;
mod inline;
mod layout;
mod rename;
mod settings;
mod splice;

use crate::problem::{Problem, Reader};
use crate::source::Source;
use crate::yaml::parse_with_aliases;
use layout::Layout;

pub use crate::value::{Key, Path, Value};
pub use edit::Edit;
pub use inline::inlined;
pub use rename::{FindMentions, FindPack, Renaming, recast, rename, uses};
pub use settings::with_settings;

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    text: String,
    value: Value,
    layout: Layout,
}

/// Why a text cannot be shown in forms, or an edit cannot be made.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Obstacle {
    /// It is not a YAML map.
    Broken,
    /// No splice gave the right result.
    Layout,
    NameTaken,
    /// The name is in this pack, which a rename cannot change.
    InPack(String),
    /// The edit would bring this problem.
    Problem(String),
}

impl Document {
    /// Any aliases are written out in full, on their own lines, so that an edit changes only one place.
    pub fn parse(text: &str) -> Result<Document, Obstacle> {
        let source = Source::new("", text);
        let sources = [&source];
        let mut reader = Reader::new(&sources);
        let parsed = parse_with_aliases(0, 0, &mut reader);
        let (root, aliases) =
            parsed.filter(|(root, _)| root.entries().is_some() && !reader.has_errors()).ok_or(Obstacle::Broken)?;
        if !aliases.is_empty() {
            let document = Document::parse(&aliases::written_out(&source.text, &aliases)).ok();
            return document.filter(|document| document.value == Value::of(&root)).ok_or(Obstacle::Layout);
        }
        let layout = Layout::of(&root, &source.text)?;
        Ok(Document { value: Value::of(&root), layout, text: source.text })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The innermost thing that a problem with this text is about.
    pub fn subject_of(&self, problem: &Problem) -> Path {
        let [line, column] = [problem.line, problem.column].map(|count| count.saturating_sub(1) as usize);
        let start: usize = self.text.split_inclusive('\n').take(line).map(str::len).sum();
        let offset = start + self.text[start..].chars().take(column).map(char::len_utf8).sum::<usize>();
        let mut route = self.layout.route_to(offset);
        // Without brackets a collection starts where its first child does, but runs on past that child's key.
        while let [above @ .., 0] = &route[..]
            && let first = self.layout.at(&route)
            && first.head == offset
            && !self.layout.at(above).is_flow
            && first.key.as_ref().is_none_or(|key| problem.excerpt[1].len() > key.len())
        {
            route.pop();
        }
        self.path_along(route)
    }

    pub fn path_of(&self, offset: usize) -> Path {
        self.path_along(self.layout.route_to(offset))
    }

    fn path_along(&self, route: Vec<usize>) -> Path {
        let (mut path, mut value) = (Vec::new(), &self.value);
        for index in route {
            path.push(match value {
                Value::Map(entries) => Key::Name(entries[index].0.clone()),
                _ => Key::Index(index),
            });
            value = value.child(index);
        }
        path
    }

    /// The line, from 1, on which as much of a path as exists is written.
    pub fn line_of(&self, path: &[Key]) -> u32 {
        let (route, _) = self.value.route(path);
        self.text[..self.layout.at(&route).head].matches('\n').count() as u32 + 1
    }

    /// Every comment, in order.
    pub fn comments(&self) -> Vec<&str> {
        self.layout.comments(&self.text, 0..self.text.len())
    }
}
