//! Where each part of a document is written.

use std::ops::Range;

use super::Obstacle;
use crate::tree::{Node, NodeKind, Span};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Layout {
    /// The start of its key or dash, or of itself if it has neither.
    pub head: usize,
    pub end: usize,
    pub key: Option<Range<usize>>,
    pub scalar: Option<Range<usize>>,
    /// Whether its children are in brackets.
    pub is_flow: bool,
    pub children: Vec<Layout>,
}

struct Reader<'t> {
    text: &'t str,
    /// The end of the last thing read.
    at: usize,
}

impl Reader<'_> {
    /// The first character from here that is not blank or in a comment.
    fn next_mark(&self) -> usize {
        let mut rest = self.text[self.at..].trim_start();
        while rest.starts_with('#') {
            rest = rest.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
        }
        self.text.len() - rest.len()
    }

    fn pass(&mut self, mark: char) -> Option<usize> {
        let at = Some(self.next_mark()).filter(|&at| self.text[at..].starts_with(mark))?;
        self.at = at + 1;
        Some(at)
    }

    fn take(&mut self, span: Span) -> Result<Range<usize>, Obstacle> {
        let typed = self.text.get(span.start..span.end).filter(|_| span.start >= self.at).ok_or(Obstacle::Layout)?;
        self.at = span.start + typed.trim_end().len();
        Ok(span.start..self.at)
    }

    fn read(&mut self, node: &Node, in_flow: bool) -> Result<Layout, Obstacle> {
        let mut layout = Layout { head: node.span.start, is_flow: in_flow, ..Layout::default() };
        if matches!(node.kind, NodeKind::List { .. } | NodeKind::Map { .. }) {
            // A map whose first key is an anchor's or a bracket's is not itself in brackets.
            let is_bracket = self.text[node.span.start..].starts_with(['[', '{']);
            layout.is_flow |= is_bracket;
            self.take(Span { end: node.span.start + usize::from(is_bracket), ..node.span }).or_else(|obstacle| {
                match node.kind {
                    // The span of a list that is not indented may start after its first dash.
                    _ if !is_bracket && node.span.start + 1 >= self.at => Ok(0..0),
                    _ => Err(obstacle),
                }
            })?;
        }
        match &node.kind {
            NodeKind::Empty => {}
            NodeKind::Scalar { .. } => layout.scalar = Some(self.take(node.span)?),
            NodeKind::List { items, .. } => {
                for item in items.iter() {
                    let dash = if layout.is_flow { None } else { Some(self.dash_before(item)?) };
                    let child = self.read(item, layout.is_flow)?;
                    layout.children.push(Layout { head: dash.unwrap_or(child.head), ..child });
                }
            }
            NodeKind::Map { entries } => {
                for entry in entries.iter() {
                    let key = self.take(entry.key_span)?;
                    self.pass(':');
                    let child = self.read(&entry.value, layout.is_flow)?;
                    layout.children.push(Layout { head: key.start, key: Some(key), ..child });
                }
            }
        }
        if layout.is_flow && layout.scalar.is_none() && !matches!(node.kind, NodeKind::Empty) {
            self.at = self.at.max(node.span.end);
        }
        layout.end = self.at;
        Ok(layout)
    }

    fn dash_before(&mut self, item: &Node) -> Result<usize, Obstacle> {
        let behind = || self.text[..item.span.start].trim_end().strip_suffix('-').map(str::len);
        let behind = behind();
        self.pass('-').or(behind).ok_or(Obstacle::Layout)
    }
}

impl Layout {
    pub fn of(root: &Node, text: &str) -> Result<Layout, Obstacle> {
        Reader { text, at: 0 }.read(root, false)
    }

    pub fn at(&self, route: &[usize]) -> &Layout {
        route.iter().fold(self, |layout, &index| &layout.children[index])
    }

    pub fn route_to(&self, offset: usize) -> Vec<usize> {
        let (mut route, mut layout) = (Vec::new(), self);
        while let Some(index) = layout.children.partition_point(|child| child.head <= offset).checked_sub(1) {
            route.push(index);
            layout = &layout.children[index];
        }
        route
    }

    fn written(&self, each: &mut impl FnMut(&Range<usize>)) {
        self.key.iter().chain(&self.scalar).for_each(&mut *each);
        self.children.iter().for_each(|child| child.written(each));
    }

    /// The comments that start in `range`: what follows a `#` that is in no key or scalar.
    pub fn comments<'t>(&self, text: &'t str, range: Range<usize>) -> Vec<&'t str> {
        let (mut comments, mut from) = (Vec::new(), range.start);
        let mut skip = |written: &Range<usize>| {
            let gap = text.get(from..written.start.min(range.end)).unwrap_or_default();
            comments.extend(gap.lines().filter_map(|line| Some(line[line.find('#')?..].trim_end())));
            from = from.max(written.end);
        };
        self.written(&mut skip);
        skip(&(range.end..range.end));
        comments
    }
}
