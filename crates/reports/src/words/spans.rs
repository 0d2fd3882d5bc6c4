//! Sentences with emphasis and links, and the phrases that many of them share.

use unscripted_format::Part;

use super::CATALOGUE;
use crate::{Cast, Recollection};

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String),
    Strong(String),
    /// Words that lead to an earlier step.
    Link(String, u32),
}

pub(super) type Spans = Vec<Span>;

/// As plain text, in which a link gives its step.
pub fn unmarked(spans: &[Span]) -> String {
    let words = spans.iter().map(|span| match span {
        Span::Text(words) | Span::Strong(words) => words.clone(),
        Span::Link(words, step) => t!("why.at-step", words = words, step = step),
    });
    words.collect()
}

pub(super) fn text(words: impl Into<String>) -> Spans {
    vec![Span::Text(words.into())]
}

pub(super) fn strong(words: String) -> Spans {
    vec![Span::Strong(words)]
}

pub(super) fn phrase(key: &'static str, values: &[(&str, &Spans)]) -> Spans {
    let filled = CATALOGUE.parts(key).flat_map(|part| match part {
        Part::Text(words) => text(words),
        Part::Blank(blank) => {
            values.iter().find(|(name, _)| *name == blank).map(|(_, spans)| spans.to_vec()).unwrap_or_default()
        }
    });
    filled.collect()
}

/// "a, b and c", where `last` is the entry that joins on the last one.
pub(super) fn listed(mut items: Vec<Spans>, last: &'static str) -> Spans {
    let Some(end) = items.pop() else { return Vec::new() };
    let most =
        items.into_iter().reduce(|first, second| phrase("list.comma", &[("first", &first), ("second", &second)]));
    most.map_or(end.clone(), |first| phrase(last, &[("first", &first), ("second", &end)]))
}

pub(super) fn member(cast: &Cast, who: usize) -> &str {
    cast.members.get(who).map_or("", |member| &member.name)
}

pub(super) fn name(cast: &Cast, who: usize) -> Spans {
    text(member(cast, who))
}

pub(super) fn deed(memory: &Recollection) -> Spans {
    vec![Span::Link(memory.phrase.clone().unwrap_or_else(|| t!("why.did", label = memory.label)), memory.step)]
}

/// "hushed him and then told him off". The same deed twice running is "did so again", and more often is not counted.
pub(super) fn deeds(memories: &[Recollection]) -> Spans {
    let runs = memories.chunk_by(|a, b| (&a.phrase, &a.label) == (&b.phrase, &b.label));
    let again = |run: &[Recollection]| run[1..].last().map(|last| vec![Span::Link(t!("why.again"), last.step)]);
    listed(runs.flat_map(|run| [Some(deed(&run[0])), again(run)]).flatten().collect(), "list.then")
}

/// "Ruth asked and Nina confessed".
pub(super) fn happenings(cast: &Cast, memories: &[Recollection]) -> Spans {
    let runs = memories.chunk_by(|a, b| a.actor == b.actor);
    let told = runs.map(|run| phrase("why.happening", &[("name", &name(cast, run[0].actor)), ("deeds", &deeds(run))]));
    listed(told.collect(), "list.and-so")
}
