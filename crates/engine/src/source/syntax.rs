//! YAML's complaints and silent traps, put in words that name what was typed.

use granit_parser::{ErrorKind, ScanError};

use super::{Problems, Span};
use crate::limits::MAX_NESTING;

pub(crate) const QUOTE_IT: &str = "put the whole line in single quotes, or after `>-` on a line of its own";

pub(super) fn too_deep() -> String {
    format!("this is nested deeper than the limit of {MAX_NESTING} (MAX_NESTING)")
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |at, line| {
        let start = *at;
        *at += line.len();
        Some((start, line))
    })
}

/// Reports each line that is indented with a character of some kind.
fn report_indents(source: usize, is_wrong: fn(char) -> bool, message: &str, problems: &mut Problems) -> bool {
    let mut any = false;
    for (start, line) in lines(problems.source_text(source)) {
        let content = line.trim_start();
        let indent = &line[..line.len() - content.len()];
        if let Some(at) = indent.find(is_wrong).filter(|_| !content.is_empty()) {
            let span = Span { source, start: start + at, end: start + indent.len() };
            problems.error(span, message).hint("indent with ordinary spaces");
            any = true;
        }
    }
    any
}

/// Reports invisible characters that YAML would read as part of a key, or as the end of the file.
pub(super) fn report_stray_characters(source: usize, problems: &mut Problems) -> bool {
    let text = problems.source_text(source);
    if let Some((start, stray)) = text.char_indices().find(|&(_, c)| c.is_control() && !matches!(c, '\n' | '\t')) {
        let message = format!("the file has a control character here (U+{:04X})", u32::from(stray));
        let span = Span { source, start, end: start + stray.len_utf8() };
        problems.error(span, message).hint("remove it, and save the file as plain text");
        return true;
    }
    report_indents(source, |c| !c.is_ascii(), "this line is indented with a non-breaking or wide space", problems)
}

pub(super) fn report(source: usize, at: usize, error: &ScanError, problems: &mut Problems) {
    if report_indents(source, |c| c == '\t', "this line is indented with a tab, which YAML does not allow", problems) {
        return;
    }
    let text = problems.source_text(source);
    let at = text.floor_char_boundary(at);
    let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let before = &text[line_start..at];
    let mid_line = !before.trim().is_empty();
    let (message, hint): (String, &str) = match error.kind() {
        ErrorKind::RecursionLimitExceeded => (too_deep(), "flatten it"),
        _ if line.contains(":\u{a0}") || line.contains("-\u{a0}") => {
            ("this line has a non-breaking space where YAML needs an ordinary one".into(), "type the space again")
        }
        ErrorKind::UnknownAnchor => ("YAML takes a word that starts with `*` for an alias".into(), QUOTE_IT),
        ErrorKind::MappingValueNotAllowed if before.contains(": ") => {
            ("YAML takes this colon for the start of a map".into(), QUOTE_IT)
        }
        ErrorKind::MappingValueNotAllowed => (
            "this key is indented further than the line above allows".into(),
            "line it up with its neighbours, or add the colon that is missing above",
        ),
        ErrorKind::InvalidTrailingDoubleQuotedScalar | ErrorKind::InvalidTrailingSingleQuotedScalar => (
            "YAML takes the quotation marks for the ends of the text, but more follows them".into(),
            "put the whole line after `>-` on a line of its own",
        ),
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => {
            ("a quotation mark is never closed".into(), "close it, or put the text after `>-` on a line of its own")
        }
        ErrorKind::UnknownQuotedScalarEscape => {
            ("inside double quotes, YAML takes a backslash for an escape".into(), "use single quotes")
        }
        ErrorKind::UnclosedFlowCollection { .. }
        | ErrorKind::MismatchedFlowCollectionEnd { .. }
        | ErrorKind::UnexpectedEofFlowSequence
        | ErrorKind::UnexpectedEofFlowMapping => ("the brackets here do not pair up".into(), "close each `[` and `{`"),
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
    problems.error(Span { source, start: at, end: at + 1 }, message).hint(hint);
}

/// If `span` starts with the digits after a comma such as the one in `0,5`, the span of that whole number.
pub(crate) fn decimal_comma_before(span: Span, problems: &Problems) -> Option<Span> {
    let text = problems.source_text(span.source);
    let digits = |c: char| c.is_ascii_digit();
    let whole = text.get(..span.start)?.strip_suffix(',')?;
    let start = whole.trim_end_matches(digits).len();
    let end = text.len() - text[span.start..].trim_start_matches(digits).len();
    (start < whole.len() && end > span.start).then_some(Span { start, end, ..span })
}

pub(crate) fn report_decimal_comma(number: Span, problems: &mut Problems) {
    let typed = problems.typed(number);
    problems.error(number, format!("`{typed}` has a comma in it")).hint(comma_hint(typed));
}

/// The cure for a number with a comma, which may be a decimal mark or a thousands separator.
pub(crate) fn comma_hint(typed: &str) -> String {
    let point = typed.replace(',', ".");
    match typed.rsplit(',').next() {
        Some(last) if last.len() == 3 && !typed.starts_with('0') => {
            format!("write `{}` or `{point}`, whichever you mean", typed.replace(',', ""))
        }
        _ => format!("write `{point}`, with a decimal point"),
    }
}
