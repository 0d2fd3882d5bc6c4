//! A change as a small rewrite of the text.

use std::ops::Range;

use super::edit::Change;
use super::layout::Layout;
use super::{Document, emit};
use crate::value::Value;

impl Document {
    /// `None` if the change needs its whole collection to be written afresh.
    pub(super) fn spliced(&self, route: &[usize], change: &Change, may_fold: bool) -> Option<String> {
        let (parent, text) = (self.layout.at(route), &self.text);
        let children = &parent.children;
        let (range, new) = match change {
            Change::Replace(at, value) => {
                let key = self.value.along(route).entries().get(*at).map(|(key, _)| key.as_str());
                let child = &children[*at];
                (child.head..child.end, self.written(parent, child, key, value, may_fold))
            }
            Change::Append(key, value) => {
                let last = children.last()?;
                self.after(parent, last, &self.written(parent, last, key.as_deref(), value, may_fold))
            }
            Change::Duplicate(at, name) => {
                let child = &children[*at];
                let (key, rest) = match (name, &child.key) {
                    (Some(name), Some(key)) => (emit::scalar(name, parent.is_flow), key.end),
                    _ => (String::new(), child.head),
                };
                let (range, new) = self.after(parent, child, &(key + &text[rest..self.extent(parent, child).end]));
                return Some(replaced(text, range, &new));
            }
            Change::Swap(at) => {
                let [first, second] = [*at, at + 1].map(|at| self.extent(parent, &children[at]));
                let new = [second.clone(), first.end..second.start, first.clone()]
                    .map(|part| text.get(part).unwrap_or_default());
                return Some(replaced(text, first.start..second.end, &new.concat()));
            }
            Change::Delete(_) if children.len() == 1 => return None,
            Change::Delete(at) if parent.is_flow => match children.get(at + 1) {
                Some(next) => (children[*at].head..next.head, String::new()),
                None => (children[at - 1].end..children[*at].end, String::new()),
            },
            // Its own comments go with it. Those above it may be about more than it, so they stay.
            Change::Delete(at) => {
                let (head, end) = (children[*at].head, self.line_end(children[*at].end));
                let start = self.line_start(head);
                return Some(match text[start..head].trim().is_empty() {
                    true => replaced(text, start..text.len().min(end + 1), ""),
                    false => replaced(text, head..text.len() - text[end..].trim_start().len(), ""),
                });
            }
        };
        Some(self.keeping_comments(range, &new))
    }

    /// A child as it would be written in the place of `like`.
    pub(super) fn written(
        &self,
        parent: &Layout,
        like: &Layout,
        key: Option<&str>,
        value: &Value,
        may_fold: bool,
    ) -> String {
        match parent.is_flow {
            true => emit::flow_child(key, value),
            false => emit::block_child(key, value, self.column(like.head), may_fold),
        }
    }

    /// Puts a new child after another, with a blank line between if that one has one before it.
    fn after(&self, parent: &Layout, child: &Layout, new: &str) -> (Range<usize>, String) {
        let extent = self.extent(parent, child);
        let is_spaced = parent.children.len() > 1 && self.text[..self.line_start(extent.start)].ends_with("\n\n");
        let gap = match parent.is_flow {
            true => ", ".to_owned(),
            false => format!("{}{}", if is_spaced { "\n\n" } else { "\n" }, " ".repeat(self.column(child.head))),
        };
        (extent.end..extent.end, gap + new)
    }

    /// A child, with the comments just above it and at the end of its last line.
    fn extent(&self, parent: &Layout, child: &Layout) -> Range<usize> {
        if parent.is_flow {
            return child.head..child.end;
        }
        let (mut start, margin) = (child.head, " ".repeat(self.column(child.head)));
        while let Some(above) = self.text[..start].strip_suffix(&margin).and_then(|before| before.strip_suffix('\n')) {
            let line = self.line_start(above.len());
            if !above[line..].strip_prefix(&margin).is_some_and(|rest| rest.starts_with('#')) {
                break;
            }
            start = line + margin.len();
        }
        start..self.line_end(child.end)
    }

    /// Replaces a range. Any comments in it move to lines of their own above.
    pub(super) fn keeping_comments(&self, range: Range<usize>, new: &str) -> String {
        let (text, start) = (&self.text, self.line_start(range.start));
        let margin = &text[start..text.len() - text[start..].trim_start_matches(' ').len()];
        let comments =
            self.layout.comments(text, range.clone()).into_iter().map(|comment| format!("{margin}{comment}\n"));
        replaced(text, start..range.end, &(comments.collect::<String>() + &text[start..range.start] + new))
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    pub(super) fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    fn column(&self, at: usize) -> usize {
        at - self.line_start(at)
    }
}

fn replaced(text: &str, range: Range<usize>, new: &str) -> String {
    [&text[..range.start], new, &text[range.end..]].concat()
}
