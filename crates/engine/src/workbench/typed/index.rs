//! The author's phrases, and how well some words fit each kind of advice.

use std::collections::BTreeMap;

use super::words::{Reader, Word};
use crate::arrange::Arrange;
use crate::scenario::Definition;

/// What a word counts for in a phrase even if every kind uses it.
const COMMON: f64 = 0.4;
/// What each further word of a phrase adds, and what a telling word adds wherever it stands.
const LONGER: f64 = 0.4;
const ALONE: f64 = 0.35;
/// How much each word that means nothing here takes from the rest.
const NOISE: f64 = 0.25;
/// How many words after a negator may still be under it.
const SHADOW: usize = 2;

/// A word or a list of synonyms, and whether it is negated.
type Term = (usize, bool);

pub(super) struct Index {
    /// Each known word, with its number as a term.
    vocabulary: Vec<(Word, usize)>,
    /// By kind.
    phrases: Vec<Vec<Vec<Term>>>,
    /// For each term, by kind, how many phrases use it.
    uses: BTreeMap<Term, Vec<u32>>,
}

/// A typed word.
pub(super) struct Heard {
    /// What it could be, and how likely each is.
    terms: Vec<(usize, f64)>,
    is_negated: bool,
    /// Whether a negator comes shortly before it, but not straight before.
    is_shadowed: bool,
    /// Whether only unknown words come between.
    is_exposed: bool,
}

impl Heard {
    /// A word that was part of something negated says nothing more, except as a negated word.
    pub fn spend(&mut self) {
        if !self.is_negated {
            self.terms.iter_mut().for_each(|(_, likeness)| *likeness = 0.0);
        }
    }
}

pub(super) struct Match {
    pub kind: usize,
    pub score: f64,
    /// The typed words in the phrase that fits best.
    pub words: Vec<usize>,
    /// Whether it rests on too little to be acted on without asking.
    pub is_shaky: bool,
}

impl Index {
    pub fn new(reader: &Reader, definition: &Definition) -> Index {
        let groups = reader.synonyms.iter().enumerate();
        let mut vocabulary: Vec<(Word, usize)> =
            groups.flat_map(|(term, group)| group.iter().map(move |word| (word.clone(), term))).collect();
        let mut stems: BTreeMap<String, usize> =
            vocabulary.iter().rev().map(|(word, term)| (word.stem.clone(), *term)).collect();
        let mut uses = BTreeMap::new();
        let phrases = definition.advice.iter().enumerate().map(|(kind, advice)| {
            let phrases = advice.phrases.iter().chain([&advice.label]).map(|phrase| {
                let terms = reader.read(phrase).into_iter().map(|word| {
                    let term = *stems.entry(word.stem.clone()).or_insert(reader.synonyms.len() + vocabulary.len());
                    let is_negated = word.after_negator == Some(0);
                    if vocabulary.iter().all(|(known, _)| known.text != word.text) {
                        vocabulary.push((word, term));
                    }
                    (term, is_negated)
                });
                let mut terms: Vec<Term> = terms.collect();
                terms.arrange();
                terms.dedup();
                terms
                    .iter()
                    .for_each(|&term| uses.entry(term).or_insert_with(|| vec![0; definition.advice.len()])[kind] += 1);
                terms
            });
            phrases.filter(|terms| !terms.is_empty()).collect()
        });
        Index { phrases: phrases.collect(), vocabulary, uses }
    }

    pub fn hear(&self, words: &[Word]) -> Vec<Heard> {
        let mut heard: Vec<Heard> = Vec::new();
        for word in words {
            let mut terms: Vec<(usize, f64)> =
                self.vocabulary.iter().map(|(known, term)| (*term, word.likeness(known))).collect();
            let best = terms.iter().fold(0.0, |best: f64, &(_, likeness)| best.max(likeness));
            terms.retain(|&(_, likeness)| likeness > 0.0 && likeness == best);
            let since = word.after_negator.filter(|since| (1..=SHADOW).contains(since));
            let is_exposed =
                since.is_some_and(|since| heard.iter().rev().take(since).all(|earlier| earlier.terms.is_empty()));
            heard.push(Heard {
                terms,
                is_negated: word.after_negator == Some(0),
                is_shadowed: since.is_some(),
                is_exposed,
            });
        }
        heard
    }

    /// The share of a term's uses that are for one kind.
    fn share(&self, term: Term, kind: usize) -> f64 {
        self.uses.get(&term).map_or(0.0, |uses| f64::from(uses[kind]) / f64::from(uses.iter().sum::<u32>()))
    }

    /// How well the words say a kind of advice or, if `against`, negate one of its phrases.
    pub fn score(&self, kind: usize, heard: &[Heard], against: bool) -> Match {
        let likeness = |word: &Heard, (term, is_negated): Term| {
            let agrees = if against { !is_negated } else { word.is_negated == is_negated };
            word.terms.iter().find(|&&(own, _)| own == term && agrees).map_or(0.0, |&(_, likeness)| likeness)
        };
        let mut best = Match { kind, score: 0.0, words: Vec::new(), is_shaky: false };
        for phrase in &self.phrases[kind] {
            let (mut found, mut wanted, mut words) = (0.0, 0.0, Vec::new());
            for &term in phrase {
                let weight = COMMON + (1.0 - COMMON) * self.share(term, kind);
                let free = heard.iter().enumerate().filter(|(at, _)| !words.contains(at));
                let fits = free.map(|(at, word)| (at, likeness(word, term))).filter(|&(_, likeness)| likeness > 0.0);
                if let Some((at, likeness)) = fits.reduce(|best, next| if next.1 > best.1 { next } else { best }) {
                    found += weight * likeness;
                    words.push(at);
                }
                wanted += weight;
            }
            let covered = found / wanted;
            let score = covered * covered * (1.0 - LONGER + LONGER * found);
            if score > best.score && (!against || words.iter().any(|&at| heard[at].is_negated)) {
                best = Match { score, words, ..best };
            }
        }
        let telling =
            heard.iter().enumerate().filter(|(at, _)| !against || best.words.contains(at)).map(|(_, word)| {
                let shares = word
                    .terms
                    .iter()
                    .map(|&(term, likeness)| (self.share((term, word.is_negated && !against), kind), likeness));
                shares.map(|(share, likeness)| share * share * likeness).fold(0.0, f64::max)
            });
        let unknown = heard.iter().filter(|word| word.terms.is_empty()).count();
        let known = (1 + heard.len() - unknown) as f64;
        let score = (best.score + ALONE * telling.sum::<f64>()) * known / (known + NOISE * unknown as f64);
        let is_shaky = match best.words[..] {
            [only] => {
                heard[only].is_shadowed
                    || unknown >= 3
                    || unknown > 0 && heard[only].terms.iter().all(|term| term.1 < 0.8)
            }
            _ => best.words.iter().any(|&at| heard[at].is_exposed),
        };
        Match { score, is_shaky, ..best }
    }
}
