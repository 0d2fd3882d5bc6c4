//! What is wrong with a file, and where.

use serde::{Deserialize, Serialize};

use crate::invisible::is_odd_space;
use crate::limits::MAX_PROBLEMS;
use crate::message::{Message, Phrase};
use crate::source::Source;
use crate::tree::Span;

/// Characters of a long line that are shown on each side of a problem.
const CONTEXT: usize = 100;

/// Pairs of letters that are compared in the search for one misspelt name.
const SEARCH_WORK: usize = 200_000;

/// Whether a problem stops the scenario from running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Severity {
    /// It cannot run.
    Error,
    /// It runs, but probably not as its author meant.
    Warning,
}

/// One thing wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it stops the scenario from running.
    pub severity: Severity,
    /// The name of the source.
    pub source: Box<str>,
    /// The line, from 1.
    pub line: u32,
    /// The column, in characters from 1.
    pub column: u32,
    /// The cause, in plain words.
    pub message: String,
    /// A fix, where one is known.
    pub hint: Option<Box<str>>,
    /// The line in three parts: before the problem, the problem itself, and after it. A long line is clipped.
    pub excerpt: [Box<str>; 3],
    /// The cause and the fix, as ids with arguments.
    #[doc(hidden)]
    #[serde(default)]
    pub said: Box<(Message, Option<Message>)>,
}

impl Problem {
    /// The object that `check --format json` prints, and that the ES module gives.
    #[doc(hidden)]
    pub fn to_json(&self) -> serde_json::Value {
        let Problem { severity, source, line, column, message, hint, excerpt, said } = self;
        let mut cause = said.0.to_json();
        serde_json::json!({
            "severity": severity, "source": source, "line": line, "column": column, "message": message, "hint": hint,
            "excerpt": excerpt, "id": cause["id"].take(), "arguments": cause["arguments"].take(),
            "fix": said.1.as_ref().map(Message::to_json),
        })
    }

    /// An error at the end of as much of a source as could be read.
    pub(super) fn after(source: &Source, message: Message, hint: Option<Message>) -> Problem {
        let end = source.text.len();
        let span = Span { source: 0, start: end, end };
        Found { severity: Severity::Error, span, message, hint }.locate(source, &line_starts(source))
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(f, "{}:{}:{}: {severity}: {}", self.source, self.line, self.column, self.message)?;
        self.hint.iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Problem {}

pub struct Found {
    severity: Severity,
    span: Span,
    message: Message,
    hint: Option<Message>,
}

impl Found {
    pub fn hint(&mut self, hint: impl Phrase) {
        self.hint = Some(hint.message());
    }

    pub fn maybe_hint(&mut self, hint: Option<Message>) {
        self.hint = hint;
    }

    fn locate(self, source: &Source, line_starts: &[usize]) -> Problem {
        let text = &source.text;
        let start = text.floor_char_boundary(self.span.start);
        let line = line_starts.partition_point(|&at| at <= start);
        let line_end = line_starts.get(line).map_or(text.len(), |next| next - 1);
        let end = text.floor_char_boundary(self.span.end).clamp(start, line_end);
        let before = &text[line_starts[line - 1]..start];
        let column = before.chars().count();
        let shown = |part: &str, skip: usize| -> Box<str> {
            part.chars().skip(skip).take(CONTEXT).map(|c| if c.is_control() { ' ' } else { c }).collect()
        };
        Problem {
            severity: self.severity,
            source: source.name.as_str().into(),
            line: line as u32,
            column: column as u32 + 1,
            message: self.message.to_string(),
            hint: self.hint.as_ref().map(|hint| hint.to_string().into()),
            said: (self.message, self.hint).into(),
            excerpt: [
                shown(before, column.saturating_sub(CONTEXT)),
                shown(&text[start..end], 0),
                shown(&text[end..line_end], 0),
            ],
        }
    }
}

fn line_starts(source: &Source) -> Vec<usize> {
    std::iter::once(0).chain(source.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
}

/// Reads the nodes of some sources, and collects their problems, so that one pass finds them all.
pub struct Reader<'s> {
    sources: &'s [&'s Source],
    found: Vec<Found>,
    has_errors: bool,
}

impl<'s> Reader<'s> {
    pub fn new(sources: &'s [&'s Source]) -> Self {
        Self { sources, found: Vec::new(), has_errors: false }
    }

    pub fn source_text(&self, source: usize) -> &'s str {
        &self.sources[source].text
    }

    /// The source as it was typed.
    pub fn typed(&self, span: Span) -> &'s str {
        self.source_text(span.source).get(span.start..span.end).unwrap_or_default()
    }

    pub fn error(&mut self, span: Span, message: impl Phrase) -> &mut Found {
        self.has_errors = true;
        self.push(Severity::Error, span, message.message())
    }

    pub fn warning(&mut self, span: Span, message: impl Phrase) -> &mut Found {
        self.push(Severity::Warning, span, message.message())
    }

    /// Reports a name that is not among those `known`, with the nearest of them as the fix.
    pub fn unknown<'k>(&mut self, span: Span, what: impl Phrase, name: &str, known: impl IntoIterator<Item = &'k str>) {
        self.report_unknown(span, what.message(), name, &mut known.into_iter());
    }

    fn report_unknown(&mut self, span: Span, what: Message, name: &str, known: &mut dyn Iterator<Item = &str>) {
        let hint = match name {
            _ if self.is_full() => None,
            _ if name.contains(':') => Some(say!("fix.space-after-colon")),
            _ => did_you_mean(name, known),
        };
        self.error(span, say!("name.unknown", what = what, name = name)).maybe_hint(hint);
    }

    pub(crate) fn found(&self) -> impl Iterator<Item = (Severity, Span, &Message)> {
        self.found.iter().map(|found| (found.severity, found.span, &found.message))
    }

    /// A reader of the same sources, whose problems are its own.
    pub fn aside(&self) -> Reader<'s> {
        Reader::new(self.sources)
    }

    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// Whether further problems would go unreported, and so are not worth costly hints.
    pub fn is_full(&self) -> bool {
        self.found.len() > MAX_PROBLEMS
    }

    /// Whether the file is refused, and nothing more will be said about it.
    pub fn is_hopeless(&self) -> bool {
        self.has_errors && self.is_full()
    }

    fn push(&mut self, severity: Severity, span: Span, message: Message) -> &mut Found {
        self.found.truncate(MAX_PROBLEMS);
        self.found.push(Found { severity, span, message, hint: None });
        let last = self.found.len() - 1;
        &mut self.found[last]
    }

    /// The problems in the order of the file.
    pub fn finish(mut self) -> Vec<Problem> {
        let overflow = self.is_full().then(|| self.found.pop()).flatten().map(|found| Found {
            severity: if self.has_errors { Severity::Error } else { Severity::Warning },
            message: say!("limit.problems", limit = MAX_PROBLEMS),
            hint: None,
            ..found
        });
        self.found.sort_by_cached_key(|found| found.span);
        // An alias is checked wherever it is used.
        self.found.dedup_by(|later, kept| {
            let is_same = later.span == kept.span && later.message == kept.message;
            if is_same && later.severity == Severity::Error {
                kept.severity = Severity::Error;
            }
            is_same
        });
        let lines: Vec<_> = self.sources.iter().map(|source| line_starts(source)).collect();
        let located = self.found.into_iter().chain(overflow).map(|found| {
            let source = found.span.source;
            found.locate(self.sources[source], &lines[source])
        });
        located.collect()
    }
}

impl Reader<'_> {
    /// The known name that a mistyped one most likely stands for.
    pub fn nearest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
        let name = name.to_lowercase();
        let length = name.chars().count();
        let tolerance = (length / 3).clamp(1, 4);
        known
            .into_iter()
            .filter(|other| other.chars().count().abs_diff(length) <= tolerance)
            .take(SEARCH_WORK / (length * length).max(1))
            .map(|other| (strsim::osa_distance(&name, &other.to_lowercase()), other))
            .filter(|&(distance, _)| distance <= tolerance && distance < length)
            .min_by_key(|&(distance, _)| distance)
            .map(|(_, other)| other)
    }
}

/// Suggests the nearest known name, or lists them if there are few.
pub fn did_you_mean<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<Message> {
    let known: Vec<&str> = known.into_iter().collect();
    match Reader::nearest(name, known.iter().copied()) {
        Some(nearest) if name.contains(is_odd_space) => Some(say!("fix.did-you-mean-space", nearest = nearest)),
        Some(nearest) => Some(say!("fix.did-you-mean", nearest = nearest)),
        None if (1..=20).contains(&known.len()) => Some(say!("fix.use-one-of", names = known)),
        None => None,
    }
}

/// The same as one line, for what is not in a story's file.
pub fn unknown<'k>(what: &str, name: &str, known: impl Iterator<Item = &'k String>) -> String {
    let hint = did_you_mean(name, known.map(String::as_str)).map(|hint| format!("; {hint}"));
    format!("{}{}", say!("name.unknown", what = what, name = name), hint.unwrap_or_default())
}
