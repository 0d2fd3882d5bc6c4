//! Characters that cannot be seen: tabs, non-breaking spaces, and those that steer a terminal.

use std::ops::Range;

use super::unclosed::{first_error, line_start};
use super::{Problems, Span};

const ODD_SPACE: &str = "this is a non-breaking or wide space, where YAML needs an ordinary one";
const RETYPE_IT: &str = "delete it, and type the space again";

pub(super) fn is_odd_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
}

fn is_steering(c: char) -> bool {
    c.is_control() && !matches!(c, '\n' | '\t' | '\r')
}

/// Reports a control character in the file itself, which YAML might read as its end.
pub(super) fn report_control(source: usize, problems: &mut Problems) -> bool {
    let Some((start, stray)) = problems.source_text(source).char_indices().find(|&(_, c)| is_steering(c)) else {
        return false;
    };
    let message = format!("the file has a control character here (U+{:04X})", u32::from(stray));
    let span = Span { source, start, end: start + stray.len_utf8() };
    problems.error(span, message).hint("remove it, and save the file as plain text");
    true
}

/// Every name and line of a scenario passes through here, so none can hold a control character.
pub(super) fn check_scalar(value: &str, is_plain: bool, span: Span, problems: &mut Problems) {
    if let Some(stray) = value.chars().find(|&c| is_steering(c)) {
        let message =
            format!("a backslash in these double quotes makes a control character (U+{:04X})", u32::from(stray));
        problems.error(span, message).hint("remove it, or use single quotes if you mean the backslash itself");
    }
    // What was meant as `key: value` or `- item` has been read as one word.
    let Some((at, space)) = value.char_indices().find(|(_, c)| c.is_whitespace()) else { return };
    let before = problems.source_text(span.source)[..span.start].trim_end_matches(' ');
    let is_joined = is_plain && is_odd_space(space) && (&value[..at] == "-" || value[..at].ends_with(':'));
    if is_joined && before.ends_with(['\n', '{', ',']) {
        let start = span.start + at;
        problems.warning(Span { start, end: start + space.len_utf8(), ..span }, ODD_SPACE).hint(RETYPE_IT);
    }
}

/// Reports each line that is indented with a character of some kind. Inside `texts`, which are in order, any is welcome.
fn report_indents(
    source: usize,
    texts: &[Range<usize>],
    is_wrong: fn(char) -> bool,
    message: &str,
    problems: &mut Problems,
) -> bool {
    let (mut any, mut start) = (false, 0);
    let is_text =
        |at: usize| texts.get(texts.partition_point(|text| text.end <= at)).is_some_and(|text| text.start <= at);
    for line in problems.source_text(source).split_inclusive('\n') {
        let content = line.trim_start();
        let indent = &line[..line.len() - content.len()];
        if let Some(at) = indent.find(is_wrong).filter(|at| !content.is_empty() && !is_text(start + at)) {
            let span = Span { source, start: start + at, end: start + indent.len() };
            problems.error(span, message).hint("indent with ordinary spaces");
            any = true;
        }
        start += line.len();
    }
    any
}

pub(super) fn report_tabs(source: usize, problems: &mut Problems) -> bool {
    report_indents(source, &[], |c| c == '\t', "this line is indented with a tab, which YAML does not allow", problems)
}

/// YAML would read such a space as part of a key.
pub(super) fn report_odd_indents(source: usize, texts: &[Range<usize>], problems: &mut Problems) -> bool {
    report_indents(source, texts, is_odd_space, "this line is indented with a non-breaking or wide space", problems)
}

/// Reports the odd space that is behind an error at `at`, if YAML gets further with ordinary ones in place of them.
pub(super) fn report_odd_space(
    source: usize,
    from: usize,
    at: usize,
    texts: &[Range<usize>],
    problems: &mut Problems,
) -> bool {
    let text = problems.source_text(source);
    let line_end = text[at..].find('\n').map_or(text.len(), |end| at + end);
    let Some(last) = text[..line_end].rfind(is_odd_space) else { return false };
    let mended = text[from..].replace(is_odd_space, " ");
    let lines = |text: &str| text.matches('\n').count();
    if first_error(&mended)
        .is_some_and(|(next, _)| lines(&mended[..mended.floor_char_boundary(next)]) <= lines(&text[from..at]))
    {
        return false;
    }
    if report_odd_indents(source, texts, problems) {
        return true;
    }
    let is_telling = |&start: &usize| {
        let rest = text[start..].lines().next().unwrap_or_default();
        text[..start].ends_with([':', '-']) || rest.trim().is_empty()
    };
    let near = line_start(text, line_start(text, at).saturating_sub(1)).min(last);
    let start =
        text[near..line_end].match_indices(is_odd_space).map(|(at, _)| near + at).find(is_telling).unwrap_or(last);
    problems.error(Span { source, start, end: text.ceil_char_boundary(start + 1) }, ODD_SPACE).hint(RETYPE_IT);
    true
}
