//! YAML events to a tree, within the limits on size and nesting.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use granit_parser::{Event, Parser, ScalarStyle, StructureStyle};

use crate::limits::{MAX_FILE_BYTES, MAX_NESTING};
use crate::problem::Reader;
use crate::source::{composed, too_large};
use crate::tree::{Entry, Node, NodeKind, Span};
use crate::{commas, invisible, syntax, unclosed};

/// Parses one source from byte `from` on. `None` means that it was too broken to check any further.
pub fn parse(source: usize, from: usize, reader: &mut Reader) -> Option<Node> {
    parse_with_aliases(source, from, reader).map(|(root, _)| root)
}

/// Also gives each alias, in order: where it is written, and what it stands for.
pub fn parse_with_aliases(source: usize, from: usize, reader: &mut Reader) -> Option<(Node, Vec<(Span, Node)>)> {
    let text = reader.source_text(source);
    let start = Span { source, start: from, end: from };
    if text.len() > MAX_FILE_BYTES {
        reader.error(start, too_large());
        return None;
    }
    if invisible::report_control(source, reader) {
        return None;
    }
    let offset = |marker: &granit_parser::Marker| from + marker.byte_offset().unwrap_or(0);
    let mut builder = Builder::default();
    for parsed in Parser::new_from_str(&text[from..]) {
        match parsed {
            Ok((event, span)) => {
                builder.take(event, Span { source, start: offset(&span.start), end: offset(&span.end) }, reader)?;
            }
            Err(error) => {
                let at = text.floor_char_boundary(offset(error.marker()));
                let is_explained = invisible::report_odd_space(source, from, at, &builder.texts, reader)
                    || invisible::report_tabs(source, reader)
                    || unclosed::report(source, from, at, &error, reader);
                if !is_explained {
                    syntax::report(source, at, &error, reader);
                }
                return None;
            }
        }
    }
    if invisible::report_odd_indents(source, &builder.texts, reader) {
        return None;
    }
    for anchor in builder.anchors.values().filter(|anchor| !anchor.used) {
        if !matches!(anchor.built.node.kind, NodeKind::List { .. } | NodeKind::Map { .. }) {
            let message = "yaml.anchor";
            reader.error(anchor.built.node.span, message).hint(syntax::QUOTE_IT);
        }
    }
    Some((builder.root.unwrap_or(Node { span: start, kind: NodeKind::Empty }), builder.aliases))
}

/// A finished node, with the size and height that it has once its aliases are expanded.
#[derive(Clone)]
struct Built {
    node: Node,
    size: usize,
    height: usize,
}

struct Anchor {
    built: Built,
    used: bool,
}

struct Open {
    span: Span,
    flow: bool,
    anchor: usize,
    children: Vec<Node>,
    size_before: usize,
    height: usize,
}

#[derive(Default)]
struct Builder {
    open: Vec<Open>,
    anchors: BTreeMap<usize, Anchor>,
    aliases: Vec<(Span, Node)>,
    /// Where the text in quotes and in blocks is.
    texts: Vec<Range<usize>>,
    size: usize,
    root: Option<Node>,
}

impl Builder {
    fn take(&mut self, event: Event, span: Span, reader: &mut Reader) -> Option<()> {
        if event.tag().is_some_and(|tag| !tag.is_yaml_core_schema()) {
            let message = "yaml.tag";
            reader.error(span, message).hint("fix.use-not");
        }
        let (built, anchor) = match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let plain = matches!(style, ScalarStyle::Plain { .. });
                invisible::check_scalar(&value, plain, span, reader);
                self.texts.extend((!plain).then_some(span.start..span.end));
                let kind = if matches!(style, ScalarStyle::Plain { implicit: true, .. }) {
                    NodeKind::Empty
                } else {
                    // The same name may be typed with a composed accent in one place and a combining one in another.
                    let text = composed(&value);
                    let text = if text.contains('\r') { text.replace('\r', "\n").into() } else { text };
                    NodeKind::Scalar { text: text.into(), plain }
                };
                let size = value.len().max(1);
                self.size += size;
                (Built { node: Node { span, kind }, size, height: 0 }, anchor_id)
            }
            Event::Alias { anchor_id, .. } => {
                let Some(anchor) = self.anchors.get_mut(&anchor_id) else {
                    reader.error(span, "yaml.alias-in-itself");
                    return None;
                };
                anchor.used = true;
                self.aliases.push((span, anchor.built.node.clone()));
                self.size += anchor.built.size;
                (anchor.built.clone(), 0)
            }
            Event::SequenceStart { style, anchor_id, .. } | Event::MappingStart { style, anchor_id, .. } => {
                let flow = style == StructureStyle::Flow;
                let size_before = self.size;
                self.open.push(Open { span, flow, anchor: anchor_id, children: Vec::new(), size_before, height: 0 });
                self.size += 1;
                return self.within_limits(0, span, reader);
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Open { span: first, flow, anchor, children, size_before, height } = self.open.pop()?;
                let last = if flow { span } else { children.last().map_or(first, |child| child.span) };
                let is_map = matches!(event, Event::MappingEnd { .. });
                let children = if flow { commas::rejoin(children, is_map) } else { children };
                let kind = match is_map {
                    false => NodeKind::List { items: children.into(), flow },
                    true => NodeKind::Map { entries: pair_up(children, reader).into() },
                };
                let node = Node { span: first.to(last), kind };
                (Built { node, size: self.size - size_before, height: height + 1 }, anchor)
            }
            _ => return Some(()),
        };
        self.within_limits(built.height, span, reader)?;
        if anchor != 0 {
            self.anchors.insert(anchor, Anchor { built: built.clone(), used: false });
        }
        match (self.open.last_mut(), &self.root) {
            (Some(parent), _) => {
                parent.height = parent.height.max(built.height);
                parent.children.push(built.node);
            }
            (None, _) if built.node.is_nothing() => {}
            (None, None) => self.root = Some(built.node),
            (None, Some(_)) => {
                let message = "yaml.second-document";
                reader.error(built.node.span, message).hint("fix.remove-separator");
            }
        }
        Some(())
    }

    fn within_limits(&self, height: usize, span: Span, reader: &mut Reader) -> Option<()> {
        if self.open.len() + height > MAX_NESTING {
            reader.error(span, syntax::too_deep());
            return None;
        }
        if self.size > MAX_FILE_BYTES {
            reader.error(span, say!("limit.aliases", cause = too_large()));
            return None;
        }
        Some(())
    }
}

fn pair_up(children: Vec<Node>, reader: &mut Reader) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut seen = BTreeSet::new();
    let mut children = children.into_iter();
    while let (Some(key), Some(mut value)) = (children.next(), children.next()) {
        let NodeKind::Scalar { text, plain } = key.kind else {
            reader.error(key.span, say!("key.not-a-name", found = key.describe())).hint(syntax::QUOTE_IT);
            continue;
        };
        if matches!(value.kind, NodeKind::Empty) {
            if let Some(number) = syntax::decimal_comma_before(key.span, reader) {
                syntax::report_decimal_comma(number, reader);
                continue;
            }
            value.span = key.span;
        }
        if plain && &*text == "<<" {
            reader.error(key.span, "yaml.merge-key").hint("fix.write-keys-out");
        } else if seen.insert(text.clone()) {
            entries.push(Entry { key: text, key_span: key.span, value });
        } else {
            reader.error(key.span, say!("key.duplicate", text = text)).hint("fix.remove-duplicate");
        }
    }
    entries
}
