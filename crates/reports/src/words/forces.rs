//! Why someone with a `forces` mind did what they did, in sentences.

use unscripted_format::descending;

use super::spans::{Spans, deeds, listed, name, phrase, strong, text};
use super::why::Telling;
use crate::{Alternative, Cast, Manner, Pull, Recollection, Tie, Why};

/// A score that rounds to nothing in the table under the words.
const FELT: f64 = 0.005;
/// The parts of an option's score.
const OWN: usize = 0;
const OTHERS: usize = 1;
const URGE: usize = 2;

/// A sentence about "the room livelier and fiercer", or about "more Energy" where the author gave no words for the
/// directions. `keys` has an entry for each case.
fn about(cast: &Cast, keys: [&'static str; 2], actor: &Spans, pulls: &[&Pull]) -> Option<Spans> {
    let pulls: Vec<_> =
        pulls.iter().filter_map(|pull| Some((cast.qualities.get(pull.quality)?, pull.shift > 0.0))).collect();
    let has_words = pulls.iter().all(|(quality, _)| quality.directions.is_some());
    let words = pulls.iter().map(|&(quality, is_more)| {
        strong(match &quality.directions {
            Some([more, less]) if has_words => if is_more { more } else { less }.clone(),
            _ => t!(if is_more { "why.more" } else { "why.less" }, quality = quality.name),
        })
    });
    let (words, subject) =
        (listed(words.collect(), "list.and"), cast.subject.clone().unwrap_or_else(|| t!("why.things")));
    let values = [("name", actor), ("subject", &text(subject)), ("directions", &words)];
    (!pulls.is_empty()).then(|| phrase(keys[usize::from(!has_words)], &values))
}

/// What they remember of someone, unless that ends with the question that they are answering, which has been told.
fn remembered<'t>(tie: &'t Tie, why: &Why) -> &'t [Recollection] {
    match (tie.memories.split_last(), &why.answering) {
        (Some((last, _)), Some(question)) if last.step == question.step => &[],
        _ => &tie.memories,
    }
}

/// "Feldspar, who hushed him".
fn whom(cast: &Cast, who: usize, memories: &[Recollection]) -> Spans {
    match memories {
        [] => name(cast, who),
        _ => phrase("why.who", &[("other", &name(cast, who)), ("deeds", &deeds(memories))]),
    }
}

/// The part of the chosen option's score that most sets it above the next best, of those that count in its favour.
fn deciding(scores: [f64; 3], next: Option<&Alternative>, has_words: [bool; 3]) -> Option<usize> {
    let lead = |part: usize| scores[part] - next.map_or(0.0, |next| next.scores[part]);
    // When nothing sets it apart, the largest says most.
    let claim = |part: usize| (lead(part).max(FELT), scores[part]);
    let parts = (0..3).filter(|&part| has_words[part]);
    parts.reduce(|best, part| if claim(part) > claim(best) { part } else { best })
}

pub(super) fn motives(cast: &Cast, why: &Why, actor: &Spans, telling: &mut Telling) {
    let total = |option: &Alternative| option.scores.iter().sum::<f64>();
    let scores = why.alternatives.iter().find(|option| option.is_taken).map_or([0.0; 3], |option| option.scores);
    let next = why.alternatives.iter().find(|option| !option.is_taken);
    let next = next.filter(|next| why.manner == Manner::Chosen && (why.answering.is_some() || total(next) > -FELT));
    let wanted: Vec<&Pull> = why.pulls.iter().filter(|pull| pull.score >= FELT).collect();
    let mut ties: Vec<&Tie> = why.ties.iter().filter(|tie| tie.score >= FELT).collect();
    ties.sort_by_cached_key(|tie| descending(tie.score));
    let is_urged = scores[URGE] >= FELT;
    // An urge is no reason beside a director's or a person's.
    let is_for = [
        !wanted.is_empty() && scores[OWN] >= FELT,
        !ties.is_empty() && scores[OTHERS] >= FELT,
        is_urged && why.manner == Manner::Chosen,
    ];
    // Failing those, something may count for it that is outweighed within its own part.
    let part = deciding(scores, next, is_for).or(deciding(scores, next, [!wanted.is_empty(), !ties.is_empty(), false]));
    let is_bad = scores.iter().sum::<f64>() <= -FELT;
    let me = [("name", actor)];

    match part {
        Some(OWN) => telling.lead.extend(about(cast, ["why.wants", "why.wants-plain"], actor, &wanted)),
        Some(OTHERS) => {
            let tie = ties.remove(0);
            let key = match (tie.is_grudge, tie.memories.is_empty()) {
                (true, false) if remembered(tie, why).is_empty() => "why.get-even",
                (true, false) => "why.grudge",
                (true, true) => "why.old-grudge",
                (false, false) => "why.goodwill",
                (false, true) => "why.old-goodwill",
            };
            telling.lead.push(phrase(key, &[("name", actor), ("whom", &whom(cast, tie.holder, remembered(tie, why)))]));
            telling.told.extend(tie.memories.iter().map(|memory| memory.step));
            if !tie.memories.is_empty() && tie.memories.iter().all(|memory| memory.was_witnessed) {
                telling.more.push(phrase(if tie.is_grudge { "why.watched-ill" } else { "why.watched-well" }, &me));
            }
        }
        Some(_) => telling.urge(cast, why, actor, "why.urge"),
        None if why.manner != Manner::Chosen => {}
        None if next.is_none() && why.answering.is_some() => telling.lead.push(phrase("why.only-answer", &me)),
        None => telling.lead.push(phrase(if is_bad { "why.least-bad" } else { "why.indifferent" }, &me)),
    }

    telling.more.extend((is_bad && part.is_some() && next.is_some()).then(|| phrase("why.least-bad", &me)));
    if part != Some(OWN) {
        telling.more.extend(about(cast, ["why.wants-too", "why.wants-plain-too"], actor, &wanted));
    }
    let latest = |tie: &&Tie| whom(cast, tie.holder, remembered(tie, why).rchunks(1).next().unwrap_or_default());
    for (key, is_grudge, joint) in
        [("why.grudge-too", true, "list.and-with"), ("why.goodwill-too", false, "list.and-to")]
    {
        let like: Vec<Spans> = ties.iter().filter(|tie| tie.is_grudge == is_grudge).map(latest).collect();
        let all = like.into_iter().reduce(|first, second| phrase(joint, &[("first", &first), ("second", &second)]));
        telling.more.extend(all.map(|all| phrase(key, &[("name", actor), ("whom", &all)])));
    }
    telling.more.extend((is_urged && part != Some(URGE)).then(|| phrase("why.urge-too", &me)));
    let unwanted: Vec<&Pull> = why.pulls.iter().filter(|pull| pull.score <= -FELT && scores[OWN] <= -FELT).collect();
    telling.more.extend(about(cast, ["why.price", "why.price-plain"], actor, &unwanted));
    if let Some(next) = next {
        let key = if scores.iter().sum::<f64>() - total(next) < FELT { "why.next-close" } else { "why.next" };
        telling.more.push(phrase(key, &[("label", &text(&next.label))]));
    }
}
