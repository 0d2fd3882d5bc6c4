//! A bracket or quotation mark that is left open, which YAML notices only on some later line.

use granit_parser::{ErrorKind, Parser, ScanError};

use crate::problem::Reader;
use crate::tree::Span;

/// The first thing wrong with a text, and at which of its bytes.
pub(super) fn first_error(text: &str) -> Option<(usize, ScanError)> {
    let error = Parser::new_from_str(text).find_map(Result::err)?;
    Some((error.marker().byte_offset().unwrap_or(0), error))
}

/// Reports the mark that is behind an error at `at`, if there is one. The YAML starts at `from`.
pub(super) fn report(source: usize, from: usize, at: usize, error: &ScanError, reader: &mut Reader) -> bool {
    let text = reader.source_text(source);
    let is_placed = matches!(
        error.kind(),
        ErrorKind::UnclosedQuotedScalar
            | ErrorKind::UnclosedFlowCollection { .. }
            | ErrorKind::MismatchedFlowCollectionEnd { .. }
    );
    let opener = match error.kind() {
        ErrorKind::RecursionLimitExceeded | ErrorKind::UnknownQuotedScalarEscape => return false,
        _ if is_placed => Some(at),
        _ => open_at_end(&text[from..line_start(text, at).max(from)]).map(|start| from + start),
    };
    let Some(start) = opener.or_else(|| open_at_end(&text[from..at]).map(|start| from + start)) else { return false };
    let span = Span { source, start, end: start + 1 };
    let (message, hint) = match text[start..].chars().next() {
        Some(open @ ('[' | '{')) => {
            let close = if open == '[' { ']' } else { '}' };
            let block = block(text, start);
            match error.kind() {
                _ if block.matches(open).count() > block.matches(close).count() => {}
                ErrorKind::MismatchedFlowCollectionEnd { close: other, .. } => {
                    let message = say!("yaml.mismatched-bracket", open = open, other = other, close = close);
                    reader.error(span, message).hint("fix.pair-brackets");
                    return true;
                }
                _ if is_placed => {}
                _ => return false,
            }
            (say!("yaml.unclosed-bracket", open = open), say!("fix.add-bracket", close = close))
        }
        Some(mark @ ('"' | '\'')) if is_placed || text[start..at].contains('\n') && opener.is_some() => {
            (say!("yaml.unclosed-quote"), say!("fix.close-quote", mark = mark))
        }
        _ => return false,
    };
    reader.error(span, message).hint(hint);
    true
}

/// The innermost mark that is still open where a text stops.
fn open_at_end(text: &str) -> Option<usize> {
    let (at, error) = first_error(text)?;
    matches!(error.kind(), ErrorKind::UnclosedQuotedScalar | ErrorKind::UnclosedFlowCollection { .. }).then_some(at)
}

pub(super) fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// The rest of the line from `start`, with the lines that are indented under it or that close it.
fn block(text: &str, start: usize) -> &str {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let depth = indent(&text[line_start(text, start)..]);
    let ends = |next: &str| indent(next) <= depth && !next[indent(next)..].starts_with([']', '}', '#', '\n']);
    let rest = &text[start..];
    rest.match_indices('\n').find(|&(at, _)| ends(&rest[at + 1..])).map_or(rest, |(at, _)| &rest[..at])
}
