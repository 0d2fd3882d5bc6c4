//! Reading a node as the kind of thing that is expected of it.

use std::ops::RangeInclusive;

use crate::limits::MAX_NUMBER;
use crate::problem::Reader;
use crate::syntax;
use crate::tree::{Entry, Node, NodeKind, Span};

pub const UNIT: RangeInclusive<f64> = 0.0..=1.0;

/// The known keys of one map.
pub struct Fields<'n> {
    pub span: Span,
    what: String,
    found: Vec<(&'static str, &'n Node)>,
    /// Whether the map has a problem that explains any missing key.
    is_broken: bool,
}

impl<'n> Fields<'n> {
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.found.iter().find(|(name, _)| *name == key).map(|&(_, node)| node)
    }

    /// The same map, with its own problems placed at its name.
    pub fn at(self, span: Span) -> Self {
        Self { span, ..self }
    }
}

impl Reader<'_> {
    /// A misspelt key is reported, and then read as the one that it most likely stands for.
    pub fn fields<'n>(&mut self, node: &'n Node, what: &str, keys: &[&'static str]) -> Fields<'n> {
        let is_broken = node.entries().is_none() && !node.is_nothing();
        let mut fields = Fields { span: node.span, what: what.to_owned(), found: Vec::new(), is_broken };
        let entries = self.entries(node, what);
        let unused: Vec<&str> = keys.iter().copied().filter(|key| node.get(key).is_none()).collect();
        for (index, entry) in entries.iter().enumerate() {
            if self.report_bare_key(entry, index.checked_sub(1).map(|before| &entries[before])) {
                fields.is_broken = true;
            } else if let Some(key) = keys.iter().find(|key| **key == &*entry.key) {
                fields.found.push((key, &entry.value));
            } else {
                self.unknown(entry.key_span, &format!("key in {what} called"), &entry.key, keys.iter().copied());
                let meant = Reader::nearest(&entry.key, unused.iter().copied());
                fields.found.extend(meant.filter(|key| fields.get(key).is_none()).map(|key| (key, &entry.value)));
            }
        }
        fields
    }

    /// Reports words in braces that have no colon after them, as in `{text: Fine, thanks}`.
    fn report_bare_key(&mut self, entry: &Entry, before: Option<&Entry>) -> bool {
        let after = self.source_text(entry.key_span.source).get(entry.key_span.end..).unwrap_or_default();
        if !matches!(entry.value.kind, NodeKind::Empty) || after.trim_start().starts_with([':', '=']) {
            return false;
        }
        let (key, span) = (&entry.key, entry.key_span);
        match before.filter(|before| before.value.plain_text().is_some()) {
            _ if key.contains(':') => {
                self.error(span, format!("`{key}` is read as one word")).hint("put a space after the colon");
            }
            Some(before) => {
                let message = format!("YAML ends `{}` at the comma, and takes `{key}` for another key", before.key);
                self.error(span, message).hint("put text that has a comma in quotes, and a list in square brackets");
            }
            None => _ = self.error(span, format!("`{key}` has no value")),
        }
        true
    }

    pub fn required<'n>(&mut self, fields: &Fields<'n>, key: &str) -> Option<&'n Node> {
        let found = fields.get(key);
        if found.is_none() && !fields.is_broken {
            self.error(fields.span, format!("{} needs `{key}`", fields.what));
        }
        found
    }

    pub fn entries<'n>(&mut self, node: &'n Node, what: &str) -> &'n [Entry] {
        if node.entries().is_none() && !node.is_nothing() {
            let hint = match &node.kind {
                NodeKind::Scalar { text, .. } if text.contains(':') => Some("put a space after the colon"),
                NodeKind::List { flow: false, .. } => Some("remove the `-` before each entry"),
                NodeKind::List { flow: true, .. } => Some("use curly brackets"),
                _ => None,
            };
            let message = format!("{what} should be a map of `key: value`, but this is {}", node.describe());
            self.error(node.span, message).maybe_hint(hint.map(Into::into));
        }
        node.entries().unwrap_or_default()
    }

    /// The entries of a section that may be left out, cut to its limit.
    pub fn section<'n>(&mut self, node: Option<&'n Node>, key: &str, limit: (usize, &str)) -> &'n [Entry] {
        let entries = node.map_or(&[][..], |node| self.entries(node, &format!("`{key}`")));
        if let Some(extra) = entries.get(limit.0) {
            self.over_limit(extra.key_span, &format!("entries in `{key}`"), limit.0, limit.1);
        }
        &entries[..entries.len().min(limit.0)]
    }

    /// The items of a list that may be left out, cut to its limit.
    pub fn list<'n>(&mut self, node: Option<&'n Node>, what: &str, limit: (usize, &str)) -> &'n [Node] {
        let items = node.map_or(&[][..], Node::items);
        if let Some(extra) = items.get(limit.0) {
            self.over_limit(extra.span, what, limit.0, limit.1);
        }
        &items[..items.len().min(limit.0)]
    }

    pub fn word<'n>(&mut self, node: &'n Node, what: &str) -> Option<&'n str> {
        let word = node.text().filter(|text| !text.is_empty());
        if word.is_none() {
            let found = if node.text().is_some() { "empty".to_owned() } else { node.describe() };
            self.error(node.span, format!("expected {what}, but this is {found}"));
        }
        word
    }

    pub fn number(&mut self, node: &Node, what: &str, range: RangeInclusive<f64>) -> Option<f64> {
        let text = self.word(node, "a number")?;
        let what = if what.contains([' ', '`']) { what.to_owned() } else { format!("`{what}`") };
        let (message, hint) = match text.parse::<f64>() {
            // Adding zero turns -0 into 0.
            Ok(number) if range.contains(&number) => return Some(number + 0.0),
            Ok(number) if number.abs() > MAX_NUMBER && text.contains(|c: char| c.is_ascii_digit()) => {
                (format!("this number is larger than the limit of {:e} (MAX_NUMBER)", MAX_NUMBER), None)
            }
            Ok(number) if number.is_finite() => {
                (format!("{what} has to be from {} to {}, but this is {text}", range.start(), range.end()), None)
            }
            _ => not_a_number(text, node),
        };
        self.error(node.span, message).maybe_hint(hint);
        None
    }

    pub fn whole_number(&mut self, node: &Node, what: &str, range: RangeInclusive<f64>) -> Option<f64> {
        let number = self.number(node, what, range)?;
        if number.fract() != 0.0 {
            self.error(node.span, format!("`{what}` has to be a whole number, but this is {number}"));
        }
        Some(number)
    }

    pub fn flag(&mut self, node: &Node) -> Option<bool> {
        let flag = as_flag(self.word(node, "true or false")?);
        if flag.is_none() {
            self.error(node.span, format!("expected true or false, but this is {}", node.describe()));
        }
        flag
    }

    /// Whether a key is there, and true.
    pub fn is_set(&mut self, fields: &Fields, key: &str) -> bool {
        fields.get(key).and_then(|node| self.flag(node)) == Some(true)
    }

    /// The position of one of some fixed words.
    pub fn choice(&mut self, node: &Node, what: &str, words: &[&str]) -> Option<usize> {
        let word = self.word(node, "a word")?;
        self.find(word, node.span, what, words.iter().copied())
    }

    pub fn find<'k>(
        &mut self,
        name: &str,
        span: Span,
        what: &str,
        known: impl Iterator<Item = &'k str> + Clone,
    ) -> Option<usize> {
        let found = known.clone().position(|other| other == name);
        if found.is_none() {
            self.unknown(span, what, name, known);
        }
        found
    }

    pub fn over_limit(&mut self, span: Span, what: &str, limit: usize, name: &str) {
        self.error(span, format!("there are more {what} than the limit of {limit} ({name})"));
    }
}

pub fn as_flag(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}

fn not_a_number(text: &str, node: &Node) -> (String, Option<String>) {
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok_and(f64::is_finite);
    let unquoted = text.trim_matches(['“', '”', '‘', '’', '„', '«', '»']);
    if unquoted != text {
        return (
            format!("`{text}` is in curly quotes, which YAML reads as part of the text"),
            Some(format!("write `{unquoted}`")),
        );
    }
    if is_number(&text.replace(',', "")) {
        return (format!("`{text}` has a comma in it"), Some(syntax::comma_hint(text)));
    }
    let hint = match text {
        _ if text.strip_suffix('%').is_some_and(is_number) => Some("write a share as a number from 0 to 1"),
        _ if text.strip_prefix(['−', '–', '—']).is_some_and(is_number) => {
            Some("use an ordinary hyphen for minus")
        }
        _ => None,
    };
    (format!("expected a number, but this is {}", node.describe()), hint.map(Into::into))
}
