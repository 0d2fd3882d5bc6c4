//! Words that are looked up by a key, so that they can be translated.
//!
//! A line of a catalogue is `key = text`, and `{blank}` is filled in when it is used. `{runs|run|runs}` is the first word if
//! the blank `runs` is 1, and otherwise the second. `{{` and `}}` are the brackets themselves.

use std::collections::BTreeMap;
use std::fmt::Display;

pub struct Catalogue(BTreeMap<&'static str, &'static str>);

/// A part of an entry.
pub enum Part {
    Text(&'static str),
    Blank(&'static str),
}

impl Catalogue {
    pub fn new(files: &[&'static str]) -> Catalogue {
        let lines = files.iter().copied().flat_map(str::lines).filter(|line| !line.starts_with('#'));
        let mut entries = BTreeMap::new();
        entries.extend(lines.filter_map(|line| line.split_once(" = ")));
        Catalogue(entries)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied()
    }

    /// The key itself, if it has an entry.
    pub fn key(&self, key: &str) -> Option<&'static str> {
        self.0.get_key_value(key).map(|(&key, _)| key)
    }

    /// A key that has no entry stands for itself.
    pub fn parts(&self, key: &'static str) -> impl Iterator<Item = Part> + use<> {
        let mut rest = self.0.get(key).copied().unwrap_or(key);
        std::iter::from_fn(move || {
            let (part, length) = match rest.find(['{', '}']) {
                None if rest.is_empty() => return None,
                None => (Part::Text(rest), rest.len()),
                Some(0) if rest.starts_with("{{") || rest.starts_with("}}") => (Part::Text(&rest[..1]), 2),
                Some(0) => rest.find('}').map(|end| (Part::Blank(&rest[1..end]), end + 1))?,
                Some(at) => (Part::Text(&rest[..at]), at),
            };
            rest = &rest[length..];
            Some(part)
        })
    }

    /// A value is never searched for blanks, so an author's `{name}` stays as they wrote it.
    pub fn fill(&self, key: &'static str, values: &[(&str, &dyn Display)]) -> String {
        let value = |blank: &str| values.iter().find(|(name, _)| *name == blank).map(|(_, value)| value.to_string());
        let filled = self.parts(key).map(|part| match part {
            Part::Text(text) => text.to_owned(),
            Part::Blank(blank) => match blank.split('|').collect::<Vec<_>>()[..] {
                [number, one, many] => if value(number).as_deref() == Some("1") { one } else { many }.to_owned(),
                _ => value(blank).unwrap_or_default(),
            },
        });
        filled.collect()
    }
}
