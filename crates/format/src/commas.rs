//! Inside brackets YAML splits `trust(a, b) < 2` at its comma. This puts such a value back together.

use crate::tree::{Node, NodeKind};

/// The most commas that one value is searched across.
const REACH: usize = 64;

/// Takes the children of a list or, if `is_map`, the alternating keys and values of a map.
pub(super) fn rejoin(children: Vec<Node>, is_map: bool) -> Vec<Node> {
    // In a map, each piece after a comma has become a key with no value.
    let stride = if is_map { 2 } else { 1 };
    let mut joined = Vec::with_capacity(children.len());
    let mut rest = children.as_slice();
    while let [first, after @ ..] = rest {
        let is_value = !is_map || joined.len() % 2 == 1;
        let pieces = after.chunks(stride).take(REACH);
        let pieces = pieces.map_while(|piece| piece[1..].iter().all(Node::is_nothing).then_some(&piece[0]));
        let (node, used) = is_value.then(|| join(first, pieces)).flatten().unwrap_or_else(|| (first.clone(), 0));
        joined.push(node);
        rest = &after[used * stride..];
    }
    joined
}

/// The value that starts at `first`, and how many more pieces it took to close its brackets.
fn join<'n>(first: &Node, pieces: impl Iterator<Item = &'n Node>) -> Option<(Node, usize)> {
    let unclosed = |text: &str| text.matches('(').count() as isize - text.matches(')').count() as isize;
    let mut parts = vec![first.plain_text()?];
    let mut open = Some(unclosed(parts[0])).filter(|&open| open > 0)?;
    let mut span = first.span;
    for piece in pieces {
        let text = piece.plain_text()?;
        parts.extend([if piece.span.start == span.end + 1 { "," } else { ", " }, text]);
        span = span.to(piece.span);
        open += unclosed(text);
        if open <= 0 {
            let kind = NodeKind::Scalar { text: parts.concat().into(), plain: true };
            return Some((Node { span, kind }, parts.len() / 2));
        }
    }
    None
}
