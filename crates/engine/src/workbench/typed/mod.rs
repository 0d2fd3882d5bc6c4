//! Making out what kind of advice was typed. The text goes no further than this module.
//!
//! It fails safe. Advice is taken outright only if it is put as advice, is about the right person, and has no word that is
//! unaccounted for. Anything else gets a reply, and every reply names whom to tell.

mod index;
mod language;
mod pattern;
mod reader;
mod reply;
mod score;
mod whom;
mod words;

pub use score::score_typed;

pub(in crate::workbench) use reply::{replies_of, usual_replies};

use unscripted_format::descending;
use unscripted_format::limits::MAX_TYPED_CHARS;
use unscripted_reports::Understanding;

use crate::model::{Definition, Scenario, Typing};
use index::{Index, PhraseMatch};
use language::typing_of;
use pattern::WordPattern;
use words::Word;

/// How much the words have to point to a kind for it to be worth asking about.
const PLAUSIBLE: f64 = 0.45;
/// The share of the best score at which other words' kind makes it doubtful, and at which the same words' does.
const RIVAL: f64 = 0.7;
const TIE: f64 = 0.95;
const SUGGESTIONS: usize = 3;

pub fn understand(scenario: &Scenario, typed: &str) -> Understanding {
    Listener::new(&scenario.0, &typing_of(&scenario.0.language)).understand(typed)
}

struct Listener<'d> {
    definition: &'d Definition,
    index: Index<'d>,
    own_life: Vec<WordPattern>,
    cruel: Vec<WordPattern>,
    remarking: Vec<WordPattern>,
    unsure: Vec<WordPattern>,
    friendly: Vec<WordPattern>,
}

impl<'d> Listener<'d> {
    fn new(definition: &'d Definition, typing: &'d Typing) -> Self {
        let mut index = Index::new(definition, typing);
        let [own_life, cruel, remarking, unsure, friendly] =
            [&typing.own_life, &typing.cruel, &typing.remarking, &typing.unsure, &typing.friendly]
                .map(|signs| signs.iter().map(|sign| index.reader.sets.pattern(sign)).collect());
        Listener { definition, index, own_life, cruel, remarking, unsure, friendly }
    }

    /// The words as they were meant to be spelt, and in the language's plainest wording.
    fn read(&self, typed: &str) -> (Vec<Word>, Vec<Word>) {
        let spelt = self.index.reader.spelt(&typed.chars().take(MAX_TYPED_CHARS).collect::<String>());
        (spelt.clone(), self.index.reader.reworded(spelt))
    }

    fn understand(&self, typed: &str) -> Understanding {
        let (reader, (spelt, words)) = (&self.index.reader, self.read(typed));
        let shows = |signs: &[WordPattern], counts: &dyn Fn(usize) -> bool| {
            signs.iter().any(|sign| sign.sightings(&words).any(counts))
        };
        if shows(&self.own_life, &|_| true) {
            return Understanding::AboutThemselves;
        }
        if shows(&self.cruel, &|at| !words[at].is_negated) {
            return Understanding::Cruel;
        }

        let kinds = 0..self.definition.advice.len();
        let mut matches: Vec<PhraseMatch> = kinds.flat_map(|kind| self.index.matches(kind, &words)).collect();
        matches.sort_by_cached_key(|each| descending(each.score));
        let is_taken = |at: usize| matches.iter().any(|found| !found.is_about_another && found.words.contains(&at));
        let advising = reader.sets.get("advising");
        let is_remark = shows(&self.remarking, &|at| at == 1 && !is_taken(at) && !self.index.is_verb(&words[at]))
            && !spelt.iter().any(|word| advising.has(word));
        let (guarded, plain) = (reader.sets.get("guarded"), reader.sets.get("plain"));
        let loose = || words.iter().enumerate().filter(|&(at, _)| !is_taken(at)).map(|(_, word)| word);
        let is_guarded = loose().any(|word| guarded.has(word) || self.index.whom.is_asker(word));
        let is_known = |word: &Word| {
            let is_listed = self.index.is_small(word) || self.index.is_verb(word) || plain.has_any(word);
            !word.is_guess && (is_listed || self.index.term(word).is_some() || word.text.chars().all(char::is_numeric))
        };
        let is_whole = typed.chars().nth(MAX_TYPED_CHARS).is_none();
        let is_accounted_for = is_whole && !is_remark && !is_guarded && loose().all(is_known);

        let is_on = |kind: &usize| !self.definition.advice[*kind].is_off;
        let name = |kind: usize| self.definition.names.advice[kind].clone();
        if let Some(kind) = sure(&matches).filter(|_| is_accounted_for) {
            return if is_on(&kind) { Understanding::Understood(name(kind)) } else { Understanding::Unknown };
        }
        if matches.iter().all(|found| !found.is_urged) {
            if shows(&self.unsure, &|_| true) {
                return Understanding::Unsure;
            } else if shows(&self.friendly, &|_| true) {
                return Understanding::Friendly;
            }
        }
        let kinds = self.suggestions(&words, &matches, is_remark || is_guarded);
        let names: Vec<String> = kinds.into_iter().filter(is_on).take(SUGGESTIONS).map(name).collect();
        if names.is_empty() { Understanding::Unknown } else { Understanding::DoYouMean(names) }
    }

    /// The kinds worth asking about, the likeliest first. A remark has to have a whole instruction in it.
    fn suggestions(&self, words: &[Word], matches: &[PhraseMatch], is_remark: bool) -> Vec<usize> {
        let (index, advice) = (&self.index, &self.definition.advice);
        let denied: Vec<usize> = (0..advice.len()).filter(|&kind| index.is_denied(kind, words)).collect();
        let scores = (0..advice.len()).filter_map(|kind| {
            let mut own =
                matches.iter().filter(|found| found.kind == kind && found.is_urged && !found.is_about_another);
            let is_open = !is_remark && !denied.contains(&kind) && index.whom.agrees(kind, words, 0, &[], false);
            // To be against one thing is only a hint of being for another.
            let is_hinted =
                denied.iter().any(|&other| advice[other].negated.is_some_and(|meant| meant.index() == kind));
            let is_whole = matches.iter().any(|found| found.kind == kind && !found.is_about_another);
            let hint = index.support(kind, words.iter()) + if is_hinted { PLAUSIBLE } else { 0.0 };
            let is_plausible = hint >= PLAUSIBLE && (is_open || is_whole && !is_remark);
            own.next().map(|found| (kind, 1.0 + hint + found.score)).or(is_plausible.then_some((kind, hint)))
        });
        let mut scores: Vec<(usize, f64)> = scores.collect();
        scores.sort_by_cached_key(|each| descending(each.1));
        scores.into_iter().map(|(kind, _)| kind).collect()
    }
}

/// The kind that is urged, if no other comes near it and nothing is urged against the wrong person.
fn sure(matches: &[PhraseMatch]) -> Option<usize> {
    let urged = || matches.iter().filter(|found| found.is_urged);
    let fitting = || urged().filter(|found| !found.is_about_another);
    let overlap = |one: &PhraseMatch, other: &PhraseMatch| one.words.iter().any(|at| other.words.contains(at));
    let best = fitting().next()?;
    let is_rival = |other: &PhraseMatch| {
        let is_outdone = fitting().any(|found| overlap(found, other) && TIE * found.score > other.score);
        other.kind != best.kind && !is_outdone && other.score >= RIVAL * best.score
    };
    let is_astray = |other: &PhraseMatch| other.is_about_another && !fitting().any(|found| overlap(found, other));
    (!fitting().any(is_rival) && !urged().any(is_astray)).then_some(best.kind)
}
