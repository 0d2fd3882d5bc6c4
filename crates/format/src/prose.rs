//! Dialogue that YAML has changed without a word.

use crate::limits::MAX_LINE_CHARS;
use crate::problem::Reader;
use crate::syntax::QUOTE_IT;
use crate::tree::{Node, NodeKind, Span};

impl Reader<'_> {
    /// One line of an author's text.
    pub fn prose<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        match &node.kind {
            NodeKind::Scalar { text, plain } => {
                if *plain {
                    self.report_comment(node.span);
                    self.report_swallowed_item(node.span);
                }
                return self.is_short_enough(text, node.span).then_some(text);
            }
            NodeKind::Empty if self.report_comment(node.span) => {}
            NodeKind::Empty => self.error(node.span, "text.missing").hint("fix.empty-text"),
            NodeKind::List { flow: true, .. } => {
                self.error(node.span, "yaml.text-as-list").hint(QUOTE_IT);
            }
            NodeKind::List { .. } => _ = self.error(node.span, "text.is-a-list"),
            NodeKind::Map { .. } => self.report_text_as_map(node),
        }
        None
    }

    pub fn is_short_enough(&mut self, text: &str, span: Span) -> bool {
        let fits = text.chars().count() <= MAX_LINE_CHARS;
        if !fits {
            let message = say!("limit.line-length", limit = MAX_LINE_CHARS);
            self.error(span, message);
        }
        fits
    }

    pub fn report_text_as_map(&mut self, node: &Node) {
        let message = match self.typed(node.span).starts_with('{') {
            true => "yaml.text-as-map",
            false => "yaml.colon-in-text",
        };
        self.error(node.span, message).hint(QUOTE_IT);
    }

    /// `You are my #1 problem` loses its last two words. A real comment has a space after its `#`.
    fn report_comment(&mut self, span: Span) -> bool {
        let after = self.source_text(span.source).get(span.end..).unwrap_or_default();
        let rest = after.trim_start_matches([' ', '\t', ':']);
        let is_cut =
            rest.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| !c.is_whitespace() && c != '#'));
        if is_cut {
            let start = span.end + after.len() - rest.len();
            let message = "yaml.comment-in-text";
            let hint = "fix.quote-hash";
            self.error(Span { start, end: start + 1, ..span }, message).hint(hint);
        }
        is_cut
    }

    /// An item that is indented too far becomes the end of the one above it.
    pub fn report_swallowed_item(&mut self, span: Span) -> bool {
        let typed = self.typed(span);
        let mut breaks = typed.match_indices('\n').map(|(at, _)| typed[at..].trim_start());
        let Some(item) = breaks.find(|rest| rest.starts_with("- ")) else { return false };
        let message = "yaml.swallowed-item";
        self.error(Span { start: span.end - item.len(), ..span }, message).hint("fix.line-up-dashes");
        true
    }

    /// Reports a list in brackets that was meant as one line: `text: [greeting]` or `say: [Fine, thanks.]`.
    pub fn report_text_as_list(&mut self, node: &Node, is_rule: bool, is_a_rule: impl Fn(&str) -> bool) {
        let NodeKind::List { items, flow: true } = &node.kind else { return };
        if let [only] = &items[..] {
            let Some(text) = only.plain_text() else { return };
            let is_one_word = !text.contains([' ', '<']) && text.ends_with(char::is_alphanumeric);
            if text.contains('|') || is_a_rule(text) || is_one_word && !is_rule {
                let message = say!("yaml.rule-as-list", text = text);
                let hint = say!("fix.quote-rule", text = text);
                self.error(node.span, message).hint(hint);
            }
        } else if !is_rule {
            for pair in items.windows(2) {
                let (Some(first), Some(second)) = (pair[0].plain_text(), pair[1].plain_text()) else { continue };
                if !first.starts_with(char::is_lowercase)
                    && !first.ends_with(['.', '!', '?'])
                    && second.starts_with(char::is_lowercase)
                {
                    let message = say!("yaml.split-variant", second = second);
                    self.warning(pair[1].span, message).hint("fix.quote-variants");
                }
            }
        }
    }
}
