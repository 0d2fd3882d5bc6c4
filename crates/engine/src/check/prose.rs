//! Dialogue that YAML has changed without a word.

use super::{Checker, Fields};
use crate::limits::MAX_LINE_CHARS;
use crate::source::syntax::QUOTE_IT;
use crate::source::{Kind, Node, Span};

impl Checker<'_> {
    /// One line of an author's text.
    pub(crate) fn prose<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        match &node.kind {
            Kind::Scalar { text, plain } => {
                if *plain {
                    self.report_comment(node.span);
                    self.report_swallowed_item(node.span);
                }
                return self.is_short_enough(text, node.span).then_some(text);
            }
            Kind::Empty if self.report_comment(node.span) => {}
            Kind::Empty => self.problems.error(node.span, "there is no text here").hint("for none, write `\"\"`"),
            Kind::List { flow: true, .. } => {
                self.problems.error(node.span, "YAML takes text in square brackets for a list").hint(QUOTE_IT);
            }
            Kind::List { .. } => _ = self.problems.error(node.span, "expected one line of text, but this is a list"),
            Kind::Map { .. } => self.report_text_as_map(node),
        }
        None
    }

    pub(super) fn optional_prose(&mut self, fields: &Fields, key: &str) -> String {
        fields.get(key).and_then(|node| self.note(node)).unwrap_or_default()
    }

    /// Text that has no brackets of its own, in which a character's name follows a renaming.
    pub(super) fn note(&mut self, node: &Node) -> Option<String> {
        let text = self.prose(node)?;
        text.char_indices().for_each(|(at, _)| self.mentions.note_word(text, at, super::Spelling::InNote));
        self.mentions.settle(node.span);
        // Authors write `<Ada>` here as they do in a line.
        let names = self.names.characters.iter().filter(|_| text.contains('<'));
        Some(names.fold(text.to_owned(), |text, name| text.replace(&format!("<{name}>"), name)))
    }

    pub(super) fn is_short_enough(&mut self, text: &str, span: Span) -> bool {
        let fits = text.chars().count() <= MAX_LINE_CHARS;
        if !fits {
            let message = format!("this line is longer than the limit of {MAX_LINE_CHARS} characters (MAX_LINE_CHARS)");
            self.problems.error(span, message);
        }
        fits
    }

    pub(super) fn report_text_as_map(&mut self, node: &Node) {
        let message = match self.problems.typed(node.span).starts_with('{') {
            true => "YAML takes text in curly brackets for a map",
            false => "YAML takes the colon in this line for the start of a map",
        };
        self.problems.error(node.span, message).hint(QUOTE_IT);
    }

    /// `You are my #1 problem` loses its last two words. A real comment has a space after its `#`.
    fn report_comment(&mut self, span: Span) -> bool {
        let after = self.problems.source_text(span.source).get(span.end..).unwrap_or_default();
        let rest = after.trim_start_matches([' ', '\t', ':']);
        let is_cut =
            rest.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| !c.is_whitespace() && c != '#'));
        if is_cut {
            let start = span.end + after.len() - rest.len();
            let message = "YAML takes `#` for the start of a comment, and drops the rest of the line";
            let hint = "put the whole line in quotes, or a space after the `#` if it is a comment";
            self.problems.error(Span { start, end: start + 1, ..span }, message).hint(hint);
        }
        is_cut
    }

    /// An item that is indented too far becomes the end of the one above it.
    pub(super) fn report_swallowed_item(&mut self, span: Span) -> bool {
        let typed = self.problems.typed(span);
        let mut breaks = typed.match_indices('\n').map(|(at, _)| typed[at..].trim_start());
        let Some(item) = breaks.find(|rest| rest.starts_with("- ")) else { return false };
        let message = "this item is indented further than the one above, so YAML joins the two";
        self.problems.error(Span { start: span.end - item.len(), ..span }, message).hint("line up their dashes");
        true
    }

    /// Reports a list in brackets that was meant as one line: `text: [greeting]` or `say: [Fine, thanks.]`.
    pub(super) fn report_text_as_list(&mut self, node: &Node, is_rule: bool) {
        let Kind::List { items, flow: true } = &node.kind else { return };
        if let [only] = &items[..] {
            let Some(text) = only.plain_text() else { return };
            let is_one_word = !text.contains([' ', '<']) && text.ends_with(char::is_alphanumeric);
            if text.contains('|') || self.names.rules.contains(text) || is_one_word && !is_rule {
                let message = format!("YAML takes `[{text}]` for a list, so the story would say “{text}”");
                let hint =
                    format!("write `\"[{text}]\"` to use the grammar, or drop the brackets for those very words");
                self.problems.error(node.span, message).hint(hint);
            }
        } else if !is_rule {
            for pair in items.windows(2) {
                let (Some(first), Some(second)) = (pair[0].plain_text(), pair[1].plain_text()) else { continue };
                if !first.starts_with(char::is_lowercase)
                    && !first.ends_with(['.', '!', '?'])
                    && second.starts_with(char::is_lowercase)
                {
                    let message = format!("YAML splits this at the comma, so “{second}” is a variant of its own");
                    self.problems.warning(pair[1].span, message).hint("put each variant in quotes");
                }
            }
        }
    }
}
