//! Characters that cannot be seen: tabs, non-breaking spaces, and those that steer a terminal.

use std::ops::Range;

use crate::problem::Reader;
use crate::tree::Span;
use crate::unclosed::{first_error, line_start};

const ODD_SPACE: &str = "yaml.odd-space";
const RETYPE_IT: &str = "fix.retype-space";

pub(super) fn is_odd_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
}

fn code_of(c: char) -> String {
    format!("{:04X}", u32::from(c))
}

fn is_steering(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t' | '\r')
}

/// Reports a control character in the file itself, which YAML might read as its end, and warns of one that was not decoded.
pub(super) fn report_control(source: usize, reader: &mut Reader) -> bool {
    if let Some(start) = reader.source_text(source).find(char::REPLACEMENT_CHARACTER) {
        let span = Span { source, start, end: start + char::REPLACEMENT_CHARACTER.len_utf8() };
        reader.warning(span, "file.lost-character").hint("fix.save-and-reopen");
    }
    let Some((start, stray)) = reader.source_text(source).char_indices().find(|&(_, c)| is_steering(c)) else {
        return false;
    };
    let message = say!("file.control-character", code = code_of(stray));
    let span = Span { source, start, end: start + stray.len_utf8() };
    reader.error(span, message).hint(if stray == '\0' { "fix.maybe-utf16" } else { "fix.remove-control" });
    true
}

/// Every name and line of a scenario passes through here, so none can hold a control character.
pub(super) fn check_scalar(value: &str, is_plain: bool, span: Span, reader: &mut Reader) {
    if let Some(stray) = value.chars().find(|&c| is_steering(c)) {
        let message = say!("yaml.control-escape", code = code_of(stray));
        reader.error(span, message).hint("fix.remove-backslash");
    }
    // What was meant as `key: value` or `- item` has been read as one word.
    let Some((at, space)) = value.char_indices().find(|(_, c)| c.is_whitespace()) else { return };
    let before = reader.source_text(span.source)[..span.start].trim_end_matches(' ');
    let is_joined = is_plain && is_odd_space(space) && (&value[..at] == "-" || value[..at].ends_with(':'));
    if is_joined && before.ends_with(['\n', '{', ',']) {
        let start = span.start + at;
        reader.warning(Span { start, end: start + space.len_utf8(), ..span }, ODD_SPACE).hint(RETYPE_IT);
    }
}

/// Reports each line that is indented with a character of some kind. Inside `texts`, which are in order, any is welcome.
fn report_indents(
    source: usize,
    texts: &[Range<usize>],
    is_wrong: fn(char) -> bool,
    message: &str,
    reader: &mut Reader,
) -> bool {
    let (mut any, mut start) = (false, 0);
    let is_text =
        |at: usize| texts.get(texts.partition_point(|text| text.end <= at)).is_some_and(|text| text.start <= at);
    for line in reader.source_text(source).split_inclusive('\n') {
        let content = line.trim_start();
        let indent = &line[..line.len() - content.len()];
        if let Some(at) = indent.find(is_wrong).filter(|at| !content.is_empty() && !is_text(start + at)) {
            let span = Span { source, start: start + at, end: start + indent.len() };
            reader.error(span, message).hint("fix.indent-with-spaces");
            any = true;
        }
        start += line.len();
    }
    any
}

pub(super) fn report_tabs(source: usize, reader: &mut Reader) -> bool {
    report_indents(source, &[], |c| c == '\t', "yaml.tab", reader)
}

/// YAML would read such a space as part of a key.
pub(super) fn report_odd_indents(source: usize, texts: &[Range<usize>], reader: &mut Reader) -> bool {
    report_indents(source, texts, is_odd_space, "yaml.odd-indent", reader)
}

/// Reports the odd space that is behind an error at `at`, if YAML gets further with ordinary ones in place of them.
pub(super) fn report_odd_space(
    source: usize,
    from: usize,
    at: usize,
    texts: &[Range<usize>],
    reader: &mut Reader,
) -> bool {
    let text = reader.source_text(source);
    let line_end = text[at..].find('\n').map_or(text.len(), |end| at + end);
    let Some(last) = text[..line_end].rfind(is_odd_space) else { return false };
    let mended = text[from..].replace(is_odd_space, " ");
    let lines = |text: &str| text.matches('\n').count();
    if first_error(&mended)
        .is_some_and(|(next, _)| lines(&mended[..mended.floor_char_boundary(next)]) <= lines(&text[from..at]))
    {
        return false;
    }
    if report_odd_indents(source, texts, reader) {
        return true;
    }
    let is_telling = |&start: &usize| {
        let rest = text[start..].lines().next().unwrap_or_default();
        text[..start].ends_with([':', '-']) || rest.trim().is_empty()
    };
    let near = line_start(text, line_start(text, at).saturating_sub(1)).min(last);
    let start =
        text[near..line_end].match_indices(is_odd_space).map(|(at, _)| near + at).find(is_telling).unwrap_or(last);
    reader.error(Span { source, start, end: text.ceil_char_boundary(start + 1) }, ODD_SPACE).hint(RETYPE_IT);
    true
}
