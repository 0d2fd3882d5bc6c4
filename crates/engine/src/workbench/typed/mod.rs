//! Making out what kind of advice was typed. The text goes no further than this module.

mod index;
mod own_life;
mod remark;
mod words;

use serde::{Deserialize, Serialize};

use crate::arrange::Arrange;
use crate::limits::MAX_TYPED_CHARS;
use crate::scenario::Scenario;
use index::{Index, Match};
use words::Reader;

/// The score at which a kind is worth asking about, and at which it is understood.
const PLAUSIBLE: f64 = 0.25;
const SURE: f64 = 0.55;
/// The share of the best score at which another kind makes it doubtful.
const RIVAL: f64 = 0.85;
/// The same, in text with a negation that has not been accounted for.
const RIVAL_IF_NEGATED: f64 = 0.72;
const SUGGESTIONS: usize = 3;

/// Kinds of advice are given by name. One that is understood may still not be on offer in the talk at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Understanding {
    Understood(String),
    /// The likeliest first.
    DoYouMean(Vec<String>),
    Unknown,
    /// The writer seems to be telling of their own life.
    AboutThemselves,
}

pub fn understand(scenario: &Scenario, typed: &str) -> Understanding {
    let definition = &scenario.0;
    let reader = Reader::new(definition);
    let typed: String = typed.chars().take(MAX_TYPED_CHARS).collect();
    if own_life::is_told(&reader, &typed) {
        return Understanding::AboutThemselves;
    }
    let index = Index::new(&reader, definition);
    let words = reader.read(&typed);
    let mut heard = index.hear(&words);
    let kinds = 0..definition.advice.len();

    // What is advised against is never advised, and its words say nothing for any other kind.
    let against = kinds.clone().map(|kind| index.score(kind, &heard, true));
    let against =
        against.filter(|denied| denied.score >= SURE && denied.score > index.score(denied.kind, &heard, false).score);
    let against: Vec<Match> = against.collect();
    let rival = if against.is_empty() && words.iter().any(|word| word.after_negator.is_some()) {
        RIVAL_IF_NEGATED
    } else {
        RIVAL
    };
    against.iter().flat_map(|denied| &denied.words).for_each(|&word| heard[word].spend());
    let open = kinds.filter(|&kind| against.iter().all(|denied| denied.kind != kind));
    let mut matches: Vec<Match> = open.map(|kind| index.score(kind, &heard, false)).collect();
    if matches.iter().all(|found| found.score < SURE) {
        for denied in against {
            let meant = definition.advice[denied.kind].negated.map(|meant| meant.index());
            if let Some(found) =
                matches.iter_mut().find(|found| Some(found.kind) == meant && found.score < denied.score)
            {
                // To be against one thing is only a hint of being for another.
                *found = Match { kind: found.kind, is_shaky: true, ..denied };
            }
        }
    }

    let is_remark = remark::is_one(&reader, &typed);
    // A remark is worth asking about only if it has a whole phrase in it.
    matches.retain(
        |found| if is_remark { found.score >= SURE && found.words.len() > 1 } else { found.score >= PLAUSIBLE },
    );
    matches.greatest_first(|each| each.score);
    let name = |found: &Match| definition.names.advice[found.kind].clone();
    let is_on = |found: &&Match| !definition.advice[found.kind].is_off;
    match &matches[..] {
        [best, ..] if !is_on(&best) => Understanding::Unknown,
        [] => Understanding::Unknown,
        [best, rest @ ..]
            if best.score >= SURE
                && !best.is_shaky
                && !is_remark
                && rest.iter().all(|next| next.score < rival * best.score) =>
        {
            Understanding::Understood(name(best))
        }
        all => Understanding::DoYouMean(all.iter().filter(is_on).take(SUGGESTIONS).map(name).collect()),
    }
}
