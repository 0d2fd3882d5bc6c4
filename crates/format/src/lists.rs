//! Reading names, lists and expressions, which YAML can cut up or join in ways that were not meant.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::limits::{MAX_NAME_CHARS, MAX_STEPS, MAX_WORDS};
use crate::problem::Reader;
use crate::read::Fields;
use crate::syntax;
use crate::tree::{Node, NodeKind, Span};

impl Reader<'_> {
    pub fn check_spelling(&mut self, name: &str, span: Span) {
        let message = match name {
            "" => "a name cannot be empty".to_owned(),
            _ if name.chars().count() > MAX_NAME_CHARS => {
                format!("this name is longer than the limit of {MAX_NAME_CHARS} characters (MAX_NAME_CHARS)")
            }
            _ if name.contains(|c: char| c.is_control() || c == '`') => {
                "a name cannot hold a backtick, tab or line break".into()
            }
            _ => return,
        };
        self.error(span, message);
    }

    /// A list of one or more names, none of them twice.
    pub fn distinct_names<'n>(&mut self, node: &'n Node, what: &str) -> Vec<(&'n str, Span)> {
        if node.items().is_empty() {
            self.error(node.span, format!("there has to be at least one {what}"));
        }
        let mut seen = BTreeSet::new();
        let mut names = Vec::new();
        for item in node.items() {
            let Some(name) = self.word(item, &format!("the name of one {what}")) else { continue };
            self.check_spelling(name, item.span);
            if item.plain_text().is_some() && name.contains(',') {
                let message = format!("`{name}` is read as one {what}");
                self.error(item.span, message).hint(format!("for a list, write `[{name}]`"));
            } else if seen.insert(name) {
                names.push((name, item.span));
            } else {
                self.error(item.span, format!("the {what} `{name}` is listed twice"));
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
        let text = self.word(node, "an expression")?;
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
    /// A whole number of steps or times.
    pub fn count(&mut self, fields: &Fields, key: &str, least: u32) -> Option<u32> {
        self.whole_number(fields.get(key)?, key, f64::from(least)..=f64::from(MAX_STEPS)).map(|count| count as u32)
    }
    pub fn word_list(&mut self, node: Option<&Node>) -> Vec<String> {
        let items = self.list(node, "words", (MAX_WORDS, "MAX_WORDS"));
        items.iter().filter_map(|item| self.word(item, "a word").map(str::to_owned)).collect()
    }

    pub fn required_word(&mut self, fields: &Fields, key: &str) -> String {
        self.required(fields, key).and_then(|node| self.prose(node)).unwrap_or_default().to_owned()
    }
    pub fn tags(&mut self, node: Option<&Node>) -> Vec<String> {
        let names =
            node.filter(|node| !node.items().is_empty()).map_or_else(Vec::new, |node| self.distinct_names(node, "tag"));
        names.into_iter().map(|(tag, _)| tag.to_owned()).collect()
    }
    /// Two numbers in order, or one that stands for both.
    pub fn stretch(&mut self, node: Option<&Node>, what: &str, range: RangeInclusive<f64>) -> Option<[f64; 2]> {
        let node = node?;
        let ([low, high] | [low @ high]) = node.items() else {
            self.error(node.span, format!("`{what}` is a number, or the least and the most in square brackets"));
            return None;
        };
        let (low, high) = self.number(low, what, range.clone()).zip(self.number(high, what, range))?;
        if low > high {
            self.error(node.span, "this range runs backwards").hint(format!("write `[{high}, {low}]`"));
        }
        Some([low, high])
    }
}
