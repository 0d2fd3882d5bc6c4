//! An explanation, in sentences.

use unscripted_format::DirectorKind;
use unscripted_reports::{Cast, Directed, EndingReason, Manner, Pull, Recollection, Tie, Why};

use super::{Part, feelings, parts};

/// A score that rounds to nothing in the table under the words.
const FELT: f64 = 0.005;

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String),
    Strong(String),
    /// Words that lead to an earlier step.
    Link(String, u32),
}

pub(super) type Spans = Vec<Span>;

pub(super) fn text(words: impl Into<String>) -> Spans {
    vec![Span::Text(words.into())]
}

pub(super) fn phrase(key: &'static str, values: &[(&str, &Spans)]) -> Spans {
    let filled = parts(key).flat_map(|part| match part {
        Part::Text(words) => text(words),
        Part::Blank(blank) => {
            values.iter().find(|(name, _)| *name == blank).map(|(_, spans)| spans.to_vec()).unwrap_or_default()
        }
    });
    filled.collect()
}

/// "a, b and c", where `last` is the entry that joins on the last one.
fn listed(mut items: Vec<Spans>, last: &'static str) -> Spans {
    let Some(end) = items.pop() else { return Vec::new() };
    let most =
        items.into_iter().reduce(|first, second| phrase("list.comma", &[("first", &first), ("second", &second)]));
    most.map_or(end.clone(), |first| phrase(last, &[("first", &first), ("second", &end)]))
}

pub(super) fn name(cast: &Cast, who: usize) -> Spans {
    text(cast.members.get(who).map_or("", |member| &member.name))
}

pub(super) fn deed(memory: &Recollection) -> Spans {
    vec![Span::Link(memory.phrase.clone().unwrap_or_else(|| t!("why.did", label = memory.label)), memory.step)]
}

/// "hushed him and then told him off". The same deed twice running is "did so again".
fn deeds(memories: &[Recollection]) -> Spans {
    let told =
        memories.iter().enumerate().map(|(index, memory)| match index.checked_sub(1).map(|before| &memories[before]) {
            Some(before) if before.phrase == memory.phrase && before.label == memory.label => {
                vec![Span::Link(t!("why.again"), memory.step)]
            }
            _ => deed(memory),
        });
    listed(told.collect(), "list.then")
}

/// "Ruth asked and Nina confessed".
fn happenings(cast: &Cast, memories: &[Recollection]) -> Spans {
    let runs = memories.chunk_by(|a, b| a.actor == b.actor);
    let told = runs.map(|run| phrase("why.happening", &[("name", &name(cast, run[0].actor)), ("deeds", &deeds(run))]));
    listed(told.collect(), "list.and-so")
}

/// "the room livelier and fiercer", or "more Energy" where the author gave no words for the directions.
fn directions<'p>(cast: &Cast, pulls: impl Iterator<Item = &'p Pull>) -> Option<Spans> {
    let pulls: Vec<_> = pulls.filter_map(|pull| Some((cast.qualities.get(pull.quality)?, pull.shift > 0.0))).collect();
    let has_words = pulls.iter().all(|(quality, _)| quality.directions.is_some());
    let words = pulls.iter().map(|&(quality, is_more)| {
        vec![Span::Strong(match &quality.directions {
            Some([more, less]) if has_words => if is_more { more } else { less }.clone(),
            _ => t!(if is_more { "why.more" } else { "why.less" }, quality = quality.name),
        })]
    });
    let words = listed(words.collect(), "list.and");
    let subject = text(cast.subject.clone().unwrap_or_else(|| t!("why.things")));
    (!pulls.is_empty()).then(|| {
        if has_words { phrase("why.subject", &[("subject", &subject), ("directions", &words)]) } else { words }
    })
}

fn tie(cast: &Cast, actor: &Spans, tie: &Tie, is_first: bool) -> Spans {
    let other = name(cast, tie.holder);
    let whom = match tie.memories.as_slice() {
        [] => phrase("why.from-before", &[("other", &other)]),
        memories => phrase("why.who", &[("other", &other), ("deeds", &deeds(memories))]),
    };
    let key = match (tie.is_grudge, is_first) {
        (true, true) => "why.grudge",
        (true, false) => "why.grudge-too",
        (false, true) => "why.goodwill",
        (false, false) => "why.goodwill-too",
    };
    let mut sentence = phrase(key, &[("name", actor), ("whom", &whom)]);
    if !tie.memories.is_empty() && tie.memories.iter().all(|memory| memory.was_witnessed) {
        sentence.extend(text(" "));
        sentence.extend(phrase(if tie.is_grudge { "why.watched-ill" } else { "why.watched-well" }, &[("name", actor)]));
    }
    sentence
}

fn motives(cast: &Cast, why: &Why, actor: &Spans) -> Vec<Spans> {
    let mut sentences = Vec::new();
    let wanted = directions(cast, why.pulls.iter().filter(|pull| pull.score >= FELT));
    sentences.extend(wanted.map(|wanted| phrase("why.wants", &[("name", actor), ("wanted", &wanted)])));
    for held in why.ties.iter().filter(|tie| tie.score >= FELT) {
        sentences.push(tie(cast, actor, held, sentences.is_empty()));
    }
    let scores = why.alternatives.iter().find(|option| option.is_taken).map_or([0.0; 3], |option| option.scores);
    if scores[2] >= FELT {
        sentences.push(phrase(if sentences.is_empty() { "why.urge" } else { "why.urge-too" }, &[("name", actor)]));
    }
    let unwanted = directions(cast, why.pulls.iter().filter(|pull| pull.score <= -FELT)).filter(|_| scores[0] <= -FELT);
    match (why.manner, unwanted) {
        (Manner::Chosen, _) if sentences.is_empty() => {
            let key = if scores.iter().sum::<f64>() <= -FELT { "why.least-bad" } else { "why.indifferent" };
            sentences.push(phrase(key, &[("name", actor)]));
        }
        (Manner::Chosen, Some(unwanted)) => {
            sentences.push(phrase("why.price", &[("name", actor), ("unwanted", &unwanted)]))
        }
        _ => {}
    }
    sentences
}

/// Why the step's turn was used as it was.
pub fn choice(cast: &Cast, why: &Why) -> Spans {
    if let Some(between) = &why.between {
        return feelings::between(cast, between);
    }
    let actor = why.actor.map(|who| name(cast, who)).unwrap_or_default();
    let manner = match why.manner {
        Manner::Chosen => None,
        Manner::Directed => Some(match &why.directed {
            Some(Directed { director: DirectorKind::DoubleAppraisal, .. }) => "why.appraised",
            Some(Directed { preference: 0, .. }) => "why.directed-favourite",
            _ => "why.directed",
        }),
        Manner::Contrary => Some("why.contrary"),
        Manner::Happening => Some("why.called-for"),
        Manner::Nobody => Some("why.nobody"),
        Manner::Drawn => Some("why.drawn"),
        Manner::Imposed => Some("why.imposed"),
        Manner::Declined => Some("why.declined"),
        Manner::Blocked => Some("why.blocked"),
        Manner::Passed => Some("why.passed"),
    };
    let mut sentences: Vec<Spans> = manner.map(|key| phrase(key, &[("name", &actor)])).into_iter().collect();
    if let Some(question) = &why.answering {
        sentences.push(phrase(
            "why.answers",
            &[("name", &actor), ("other", &name(cast, question.actor)), ("deed", &deed(question))],
        ));
    }
    if why.actor.and_then(|who| cast.members.get(who)).is_some_and(|member| member.has_affect) {
        sentences.extend(feelings::motives(cast, why, &actor));
    } else if matches!(why.manner, Manner::Chosen | Manner::Directed | Manner::Imposed) {
        sentences.extend(motives(cast, why, &actor));
    }
    for (key, prompts) in [("why.prompted", &why.prompts), ("why.staged", &why.staged)] {
        let named = prompts.iter().map(|prompt| vec![Span::Link(t!("why.quoted", words = prompt.label), prompt.step)]);
        sentences
            .extend((!prompts.is_empty()).then(|| phrase(key, &[("prompts", &listed(named.collect(), "list.and"))])));
    }
    if !why.enablers.is_empty() {
        sentences.push(phrase("why.enabled", &[("happenings", &happenings(cast, &why.enablers))]));
    }
    sentences.join(&Span::Text(" ".into()))
}

pub fn ending(cast: &Cast, ending: &EndingReason) -> Spans {
    match ending.causes.as_slice() {
        [] => phrase("why.ending-due", &[]),
        causes => phrase("why.ending", &[("happenings", &happenings(cast, causes))]),
    }
}
