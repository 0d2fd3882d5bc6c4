//! Files as people save them, read into a tree in which everything knows where it came from.

mod commas;
mod decode;
mod invisible;
mod packs;
mod problem;
mod setting;
pub(crate) mod syntax;
mod tree;
mod unclosed;
pub(crate) mod value;
mod yaml;

pub(crate) use decode::{composed, too_large};
pub(crate) use packs::Includer;
pub use problem::{Problem, Severity};
pub(crate) use problem::{Problems, did_you_mean, listed};
pub use setting::Setting;
pub(crate) use tree::{Entry, Kind, Node, Span};
pub(crate) use yaml::{parse, parse_with_aliases};

/// A named text: a scenario, or a file of inputs.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    /// Each under the name by which it is included.
    pub(crate) packs: Vec<(String, Source)>,
}

impl Source {
    /// Takes any kind of line ending, and drops a byte-order mark.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), text, packs: Vec::new() }
    }

    /// Reads UTF-8 or UTF-16.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        decode::decode(name, bytes)
    }

    /// The text, with `\n` line endings.
    pub fn text(&self) -> &str {
        &self.text
    }
}
