//! YAML's complaints and silent traps, put in words that name what was typed.

use granit_parser::{ErrorKind, ScanError};

use crate::limits::MAX_NESTING;
use crate::message::Message;
use crate::problem::Reader;
use crate::tree::Span;

pub const QUOTE_IT: &str = "fix.quote-line";

pub(super) fn too_deep() -> Message {
    say!("limit.nesting", limit = MAX_NESTING)
}

pub(super) fn report(source: usize, at: usize, error: &ScanError, reader: &mut Reader) {
    let text = reader.source_text(source);
    let line_start = super::unclosed::line_start(text, at);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let before = &text[line_start..at];
    let mid_line = !before.trim().is_empty();
    let (message, hint): (Message, &str) = match error.kind() {
        ErrorKind::RecursionLimitExceeded => (too_deep(), "fix.flatten"),
        _ if line.starts_with("```") => (say!("yaml.markdown"), "fix.remove-fence"),
        ErrorKind::UnknownAnchor => (say!("yaml.alias"), QUOTE_IT),
        ErrorKind::MappingValueNotAllowed if before.contains(": ") => (say!("yaml.colon"), QUOTE_IT),
        ErrorKind::MappingValueNotAllowed => (say!("yaml.over-indented"), "fix.line-up-key"),
        ErrorKind::InvalidTrailingDoubleQuotedScalar if line.matches('"').count() % 2 == 1 => {
            (say!("yaml.lone-quote"), "fix.add-quote")
        }
        ErrorKind::InvalidTrailingDoubleQuotedScalar | ErrorKind::InvalidTrailingSingleQuotedScalar => {
            (say!("yaml.text-after-quotes"), "fix.fold-line")
        }
        ErrorKind::UnknownQuotedScalarEscape => (say!("yaml.backslash"), "fix.single-quotes"),
        ErrorKind::MisplacedFlowCollectionEnd => (say!("yaml.closes-nothing"), "fix.remove-or-open"),
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => {
            (say!("yaml.missing-comma"), "fix.add-comma")
        }
        ErrorKind::SimpleKeyExpected => (say!("yaml.neither"), "fix.check-colon"),
        _ if mid_line && before.contains(']') => (say!("yaml.text-after-list"), QUOTE_IT),
        ErrorKind::ExpectedBlockMappingKey | ErrorKind::ExpectedBlockSequenceEntry | ErrorKind::InvalidIndentation
            if !mid_line =>
        {
            (say!("yaml.misaligned"), "fix.check-indentation")
        }
        _ => (say!("yaml.invalid", cause = error.info()), "fix.quote-if-text"),
    };
    reader.error(Span { source, start: at, end: at + 1 }, message).hint(hint);
}

/// If `span` starts with the digits after a comma such as the one in `0,5`, the span of that whole number.
pub fn decimal_comma_before(span: Span, reader: &Reader) -> Option<Span> {
    let text = reader.source_text(span.source);
    let digits = |c: char| c.is_ascii_digit();
    let whole = text.get(..span.start)?.strip_suffix(',')?;
    let start = whole.trim_end_matches(digits).len();
    let end = text.len() - text[span.start..].trim_start_matches(digits).len();
    (start < whole.len() && end > span.start).then_some(Span { start, end, ..span })
}

pub fn report_decimal_comma(number: Span, reader: &mut Reader) {
    let typed = reader.typed(number);
    reader.error(number, say!("number.comma", typed = typed)).hint(comma_hint(typed));
}

/// The cure for a number with a comma, which may be a decimal mark or a thousands separator.
pub fn comma_hint(typed: &str) -> Message {
    let point = typed.replace(',', ".");
    match typed.rsplit(',').next() {
        Some(last) if last.len() == 3 && !typed.starts_with('0') => {
            say!("fix.thousands-or-point", whole = typed.replace(',', ""), point = point)
        }
        _ => say!("fix.decimal-point", point = point),
    }
}
