//! Reading names, lists and expressions, which YAML can cut up or join in ways that were not meant.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::limits::MAX_NAME_CHARS;
use crate::message::Phrase;
use crate::problem::Reader;

use crate::syntax;
use crate::tree::{Node, NodeKind, Span};

impl Reader<'_> {
    pub fn check_spelling(&mut self, name: &str, span: Span) {
        let message = match name {
            "" => say!("name.empty"),
            _ if name.chars().count() > MAX_NAME_CHARS => {
                say!("limit.name-length", limit = MAX_NAME_CHARS)
            }
            _ if name.contains(|c: char| c.is_control() || c == '`') => {
                say!("name.bad-character")
            }
            _ => return,
        };
        self.error(span, message);
    }

    /// A list of one or more names, none of them twice.
    pub fn distinct_names<'n>(&mut self, node: &'n Node, what: impl Phrase + Copy) -> Vec<(&'n str, Span)> {
        if node.items().is_empty() {
            self.error(node.span, say!("list.empty", what = what.message()));
        }
        let mut seen = BTreeSet::new();
        let mut names = Vec::new();
        for item in node.items() {
            let Some(name) = self.word(item, &say!("wanted.name-of", what = what.message())) else { continue };
            self.check_spelling(name, item.span);
            if item.plain_text().is_some() && name.contains(',') {
                let message = say!("list.read-as-one", name = name, what = what.message());
                self.error(item.span, message).hint(say!("fix.write-list", name = name));
            } else if seen.insert(name) {
                names.push((name, item.span));
            } else {
                self.error(item.span, say!("list.repeated", what = what.message(), name = name));
            }
        }
        names
    }
    /// The items of a list, less any that a decimal comma has cut in two.
    pub fn formulas<'n>(&mut self, node: &'n Node) -> Vec<&'n Node> {
        let mut items = Vec::new();
        for item in node.items() {
            match syntax::decimal_comma_before(item.span, self) {
                Some(number) if matches!(node.kind, NodeKind::List { flow: true, .. }) => {
                    syntax::report_decimal_comma(number, self);
                }
                _ => items.push(item),
            }
        }
        items
    }

    pub fn formula<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        if self.is_hopeless() {
            return None;
        }
        let text = self.word(node, "wanted.expression")?;
        let is_swallowed = node.plain_text().is_some() && self.report_swallowed_item(node.span);
        (!is_swallowed && self.is_short_enough(text, node.span)).then_some(text)
    }

    /// Where some bytes of a scalar were typed. Quotes, escapes and folded lines only ever add characters, so the text
    /// is matched off against what was typed, in order.
    pub fn within(&self, node: &Node, at: Range<usize>) -> Span {
        let (text, typed) = (node.text().unwrap_or_default(), self.typed(node.span));
        let opening = usize::from(node.plain_text().is_none() && typed.starts_with(['"', '\'']));
        let mut typed = typed.char_indices().skip(opening);
        let (mut start, mut end) = (None, node.span.start);
        for (index, c) in
            text.char_indices().take_while(|&(index, _)| index < at.end).filter(|(_, c)| !c.is_whitespace())
        {
            let Some((found, _)) = typed.find(|&(_, other)| other == c) else { return node.span };
            if index >= at.start {
                start.get_or_insert(node.span.start + found);
            }
            end = node.span.start + found + c.len_utf8();
        }
        Span { start: start.unwrap_or(end), end, ..node.span }
    }

    /// Two numbers in order, or one that stands for both.
    pub fn stretch(&mut self, node: Option<&Node>, key: &str, range: RangeInclusive<f64>) -> Option<[f64; 2]> {
        let node = node?;
        let ([low, high] | [low @ high]) = node.items() else {
            self.error(node.span, say!("span.not-numbers", key = key));
            return None;
        };
        let what = say!("noun.key", key = key);
        let (low, high) = self.number(low, &what, range.clone()).zip(self.number(high, &what, range))?;
        if low > high {
            self.error(node.span, "range.backwards").hint(say!("fix.swap-range", high = high, low = low));
        }
        Some([low, high])
    }
}
