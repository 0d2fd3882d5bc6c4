//! YAML's complaints and silent traps, put in words that name what was typed.

use granit_parser::{ErrorKind, ScanError};

use crate::limits::MAX_NESTING;
use crate::problem::Reader;
use crate::tree::Span;

pub const QUOTE_IT: &str = "put the whole line in single quotes, or after `>-` on a line of its own";

pub(super) fn too_deep() -> String {
    format!("this is nested deeper than the limit of {MAX_NESTING} (MAX_NESTING)")
}

pub(super) fn report(source: usize, at: usize, error: &ScanError, reader: &mut Reader) {
    let text = reader.source_text(source);
    let line_start = super::unclosed::line_start(text, at);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let before = &text[line_start..at];
    let mid_line = !before.trim().is_empty();
    let (message, hint): (String, &str) = match error.kind() {
        ErrorKind::RecursionLimitExceeded => (too_deep(), "flatten it"),
        _ if line.starts_with("```") => {
            ("this line is Markdown's mark for a block of code".into(), "remove it, and its partner")
        }
        ErrorKind::UnknownAnchor => ("YAML takes a word that starts with `*` for an alias".into(), QUOTE_IT),
        ErrorKind::MappingValueNotAllowed if before.contains(": ") => {
            ("YAML takes this colon for the start of a map".into(), QUOTE_IT)
        }
        ErrorKind::MappingValueNotAllowed => (
            "this key is indented further than the line above allows".into(),
            "line it up with its neighbours, or add the colon that is missing above",
        ),
        ErrorKind::InvalidTrailingDoubleQuotedScalar if line.matches('"').count() % 2 == 1 => {
            ("a quotation mark on this line has no partner".into(), "add the missing `\"`")
        }
        ErrorKind::InvalidTrailingDoubleQuotedScalar | ErrorKind::InvalidTrailingSingleQuotedScalar => (
            "YAML takes the quotation marks for the ends of the text, but more follows them".into(),
            "put the whole line after `>-` on a line of its own",
        ),
        ErrorKind::UnknownQuotedScalarEscape => {
            ("inside double quotes, YAML takes a backslash for an escape".into(), "use single quotes")
        }
        ErrorKind::MisplacedFlowCollectionEnd => {
            ("this bracket closes nothing".into(), "remove it, or add the one that opens")
        }
        ErrorKind::ExpectedFlowMappingSeparator | ErrorKind::ExpectedFlowSequenceSeparator => (
            "inside brackets, YAML expects a comma or the closing bracket here".into(),
            "add it, or put text that has brackets or colons of its own in quotes",
        ),
        ErrorKind::SimpleKeyExpected => {
            ("this line is neither `key: value` nor `- item`".into(), "check for a missing colon, or space after one")
        }
        _ if mid_line && before.contains(']') => {
            ("YAML takes text that starts with `[` for a list, but more follows it".into(), QUOTE_IT)
        }
        ErrorKind::ExpectedBlockMappingKey | ErrorKind::ExpectedBlockSequenceEntry | ErrorKind::InvalidIndentation
            if !mid_line =>
        {
            ("this line does not line up with those above it".into(), "check its indentation")
        }
        _ => (format!("this is not valid YAML ({})", error.info()), "if it is text, put it in quotes"),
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
    reader.error(number, format!("`{typed}` has a comma in it")).hint(comma_hint(typed));
}

/// The cure for a number with a comma, which may be a decimal mark or a thousands separator.
pub fn comma_hint(typed: &str) -> String {
    let point = typed.replace(',', ".");
    match typed.rsplit(',').next() {
        Some(last) if last.len() == 3 && !typed.starts_with('0') => {
            format!("write `{}` or `{point}`, whichever you mean", typed.replace(',', ""))
        }
        _ => format!("write `{point}`, with a decimal point"),
    }
}
