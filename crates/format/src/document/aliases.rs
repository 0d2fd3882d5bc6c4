//! Writing YAML's aliases out in full.

use std::collections::BTreeMap;

use super::emit;
use crate::tree::{Node, Span};
use crate::value::Value;

/// The text with each alias replaced by what it stands for, and without the anchors that they named.
pub(super) fn written_out(text: &str, aliases: &[(Span, Node)]) -> String {
    let mut splices = BTreeMap::new();
    for (span, node) in aliases {
        let alias = text[span.start..span.end].trim_end();
        splices.insert(span.start, (alias.len(), emit::inline(&Value::of(node), true)));
        let anchor = alias.replacen('*', "&", 1);
        if let Some(at) = text[..node.span.start].rfind(&anchor) {
            // One of the spaces beside it goes too.
            let is_spaced_after = text[at + anchor.len()..].starts_with(' ');
            let is_spaced_before = !is_spaced_after && text[..at].ends_with(' ');
            let length = anchor.len() + usize::from(is_spaced_after || is_spaced_before);
            splices.insert(at - usize::from(is_spaced_before), (length, String::new()));
        }
    }
    let (mut written, mut from) = (String::new(), 0);
    for (at, (length, new)) in splices {
        written.extend([text.get(from..at).unwrap_or_default(), &new]);
        from = at + length;
    }
    written + &text[from..]
}
