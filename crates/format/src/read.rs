//! Reading a node as the kind of thing that is expected of it.

use std::ops::RangeInclusive;

use crate::limits::MAX_NUMBER;
use crate::message::{Message, Phrase};
use crate::problem::Reader;
use crate::syntax;
use crate::tree::{Entry, Node, NodeKind, Span};

pub const UNIT: RangeInclusive<f64> = 0.0..=1.0;

impl Reader<'_> {
    pub fn entries<'n>(&mut self, node: &'n Node, what: impl Phrase + Copy) -> &'n [Entry] {
        if node.entries().is_none() && !node.is_nothing() {
            let hint = match &node.kind {
                NodeKind::Scalar { text, .. } if text.contains(':') => Some("fix.space-after-colon"),
                NodeKind::List { flow: false, .. } => Some("fix.remove-dashes"),
                NodeKind::List { flow: true, .. } => Some("fix.curly-brackets"),
                _ => None,
            };
            let message = say!("value.not-a-map", what = what.message(), found = node.describe());
            self.error(node.span, message).maybe_hint(hint.map(|hint| say!(hint)));
        }
        node.entries().unwrap_or_default()
    }

    /// The entries of a section that may be left out, cut to its limit.
    pub fn section<'n>(&mut self, node: Option<&'n Node>, key: &str, limit: (usize, &str)) -> &'n [Entry] {
        let entries = node.map_or(&[][..], |node| self.entries(node, &say!("noun.key", key = key)));
        if let Some(extra) = entries.get(limit.0) {
            self.over_limit(extra.key_span, &say!("noun.entries", key = key), limit.0, limit.1);
        }
        &entries[..entries.len().min(limit.0)]
    }

    /// The items of a list that may be left out, cut to its limit.
    pub fn list<'n>(&mut self, node: Option<&'n Node>, key: &str, limit: (usize, &str)) -> &'n [Node] {
        let items = node.map_or(&[][..], Node::items);
        if let Some(extra) = items.get(limit.0) {
            self.over_limit(extra.span, &say!("noun.items", key = key), limit.0, limit.1);
        }
        &items[..items.len().min(limit.0)]
    }

    pub fn word<'n>(&mut self, node: &'n Node, what: impl Phrase + Copy) -> Option<&'n str> {
        let word = node.text().filter(|text| !text.is_empty());
        if word.is_none() {
            let found = if node.text().is_some() { say!("found.empty") } else { node.describe() };
            self.error(node.span, say!("value.unexpected", what = what.message(), found = found));
        }
        word
    }

    pub fn number(&mut self, node: &Node, what: impl Phrase + Copy, range: RangeInclusive<f64>) -> Option<f64> {
        let text = self.word(node, "wanted.number")?;

        let (message, hint) = match text.parse::<f64>() {
            // Adding zero turns -0 into 0.
            Ok(number) if range.contains(&number) => return Some(number + 0.0),
            Ok(number) if number.abs() > MAX_NUMBER && text.contains(|c: char| c.is_ascii_digit()) => {
                (too_large_a_number(), None)
            }
            Ok(number) if number.is_finite() => (
                say!(
                    "number.out-of-range",
                    what = what.message(),
                    least = range.start(),
                    most = range.end(),
                    text = text
                ),
                None,
            ),
            _ => not_a_number(text, node),
        };
        self.error(node.span, message).maybe_hint(hint);
        None
    }

    pub fn whole_number(&mut self, node: &Node, key: &str, range: RangeInclusive<f64>) -> Option<f64> {
        let number = self.number(node, &say!("noun.key", key = key), range)?;
        Some(self.whole(node, key, number))
    }

    pub(crate) fn whole(&mut self, node: &Node, key: &str, number: f64) -> f64 {
        if number.fract() != 0.0 {
            self.error(node.span, say!("number.not-whole", key = key, number = number));
        }
        number
    }

    pub fn flag(&mut self, node: &Node) -> Option<bool> {
        let flag = as_flag(self.word(node, "wanted.flag")?);
        if flag.is_none() {
            self.error(node.span, say!("value.not-a-flag", found = node.describe()));
        }
        flag
    }

    /// The position of one of some fixed words.
    pub fn choice(&mut self, node: &Node, what: impl Phrase + Copy, words: &[&str]) -> Option<usize> {
        let word = self.word(node, "wanted.word")?;
        self.find(word, node.span, what, words.iter().copied())
    }

    pub fn find<'k>(
        &mut self,
        name: &str,
        span: Span,
        what: impl Phrase + Copy,
        known: impl Iterator<Item = &'k str> + Clone,
    ) -> Option<usize> {
        let found = known.clone().position(|other| other == name);
        if found.is_none() {
            self.unknown(span, what, name, known);
        }
        found
    }

    pub fn over_limit(&mut self, span: Span, what: impl Phrase + Copy, limit: usize, name: &str) {
        self.error(span, say!("limit.count", what = what.message(), limit = limit, name = name));
    }
}

pub fn as_flag(text: &str) -> Option<bool> {
    match text.to_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}

pub fn too_large_a_number() -> Message {
    say!("limit.number", limit = format!("{MAX_NUMBER:e}"))
}

fn not_a_number(text: &str, node: &Node) -> (Message, Option<Message>) {
    let is_number = |text: &str| text.trim().parse::<f64>().is_ok_and(f64::is_finite);
    let unquoted = text.trim_matches(['“', '”', '‘', '’', '„', '«', '»']);
    if unquoted != text {
        return (say!("number.curly-quotes", text = text), Some(say!("fix.write-number", unquoted = unquoted)));
    }
    if is_number(&text.replace(',', "")) {
        return (say!("number.comma", typed = text), Some(syntax::comma_hint(text)));
    }
    let hint = match text {
        _ if text.strip_suffix('%').is_some_and(is_number) => Some("fix.write-share"),
        _ if text.strip_prefix(['−', '–', '—']).is_some_and(is_number) => Some("fix.plain-minus"),
        _ => None,
    };
    (say!("value.not-a-number", found = node.describe()), hint.map(|hint| say!(hint)))
}
