//! The author's phrases, and which of them some words have in them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::pattern::Set;
use super::reader::WordReader;
use super::whom::Whom;
use super::words::{Word, split};
use crate::model::{Definition, Typing};

/// What a word counts for in a phrase even if every kind uses it, and what a small word does.
const COMMON: f64 = 0.4;
const SMALL: f64 = 0.15;
/// What a telling word adds from outside the phrase.
const ALONE: f64 = 0.35;
/// How much less it counts to say what is so, or what not to do, than what to do.
const ASIDE: f64 = 0.55;
/// How many other words may come between two of a phrase's, and how many of them the end of a clause counts for.
const GAP: usize = 5;
const CLAUSE: usize = 4;
/// What the telling words of a clause have to come to, for it to count without any whole phrase.
const TELLING: f64 = 1.7;

struct Phrase {
    /// The words that have to be there, in order.
    words: Vec<Word>,
    /// How many of them are not small.
    terms: usize,
    has_slot: bool,
    is_statement: bool,
}

pub(super) struct PhraseMatch {
    pub kind: usize,
    pub score: f64,
    /// Where its words are.
    pub words: Vec<usize>,
    pub is_about_another: bool,
    /// Whether it is put as advice, and rests on enough to be acted on without asking.
    pub is_urged: bool,
}

pub(super) struct Index<'d> {
    pub reader: WordReader<'d>,
    pub whom: Whom,
    /// The stem that each synonym's is counted as.
    synonyms: BTreeMap<String, String>,
    /// By kind.
    phrases: Vec<Vec<Phrase>>,
    /// For each term, by kind, how many phrases use it.
    uses: BTreeMap<String, Vec<u32>>,
    /// The language's verbs and the author's.
    verbs: [Rc<Set>; 2],
    articles: Rc<Set>,
}

impl<'d> Index<'d> {
    pub fn new(definition: &Definition, typing: &'d Typing) -> Self {
        let mut reader = WordReader::new(definition, typing);
        let groups = definition.talk.iter().flat_map(|talk| &talk.synonyms);
        let groups: Vec<Vec<Word>> =
            groups.map(|group| group.iter().map(|member| reader.joined(member)).collect()).collect();
        let read = definition.advice.iter().map(|advice| {
            let phrases = advice.phrases.iter().chain([&advice.label]);
            phrases.map(|text| (text, reader.reworded(reader.spelt(text)))).collect()
        });
        let read: Vec<Vec<(&String, Vec<Word>)>> = read.collect();

        let mut synonyms = BTreeMap::new();
        for (group, word) in groups.iter().flat_map(|group| group.iter().map(move |word| (group, word))) {
            synonyms.entry(word.stem.clone()).or_insert_with(|| group[0].stem.clone());
        }
        for word in read.iter().flatten().flat_map(|(_, words)| words).filter(|word| !reader.fillers.has(word)) {
            synonyms.entry(word.stem.clone()).or_insert_with(|| word.stem.clone());
        }
        // The language's synonyms only add words, so they never blur two that the author has kept apart.
        for group in &typing.synonyms {
            let stems: Vec<String> = split(group).iter().map(|word| reader.sets.lexicon.word(word).stem).collect();
            let Some(term) = stems.iter().find_map(|stem| synonyms.get(stem)).cloned() else { continue };
            stems.into_iter().for_each(|stem| _ = synonyms.entry(stem).or_insert_with(|| term.clone()));
        }

        let (whom, articles) = (Whom::new(definition, &reader, &read), reader.sets.get("articles"));
        let verbs = [reader.sets.get("verbs"), Rc::default()];
        let mut index = Index { reader, whom, synonyms, phrases: Vec::new(), uses: BTreeMap::new(), verbs, articles };
        let mut verbs = Set::default();
        for (kind, phrases) in read.iter().enumerate() {
            let phrases: Vec<Phrase> = phrases.iter().filter_map(|(_, words)| index.phrase(words)).collect();
            for phrase in &phrases {
                if !phrase.is_statement {
                    verbs.add(phrase.words[0].clone());
                }
                for word in phrase.words.iter().filter(|word| !word.is_negated) {
                    let Some(term) = index.term(word).cloned() else { continue };
                    index.uses.entry(term).or_insert_with(|| vec![0; read.len()])[kind] += 1;
                }
            }
            index.phrases.push(phrases);
        }
        for group in &groups {
            if group.iter().any(|word| verbs.has(word)) {
                group.iter().for_each(|word| verbs.add(word.clone()));
            }
        }
        index.verbs[1] = Rc::new(verbs);
        index
    }

    fn phrase(&self, words: &[Word]) -> Option<Phrase> {
        let first = words.iter().find(|word| !word.is_break())?;
        let is_subject = self.is_small(first) || self.reader.sets.get("people").has_any(first);
        let is_statement = is_subject && !self.verbs[0].has(first);
        let terms = words.iter().filter(|word| !self.is_small(word)).count();
        // One word that counts says too little without the small words around it.
        let is_needed = |word: &&Word| match is_statement || terms < 2 {
            true => !word.is_break() && !self.whom.is_slot(word) && !self.articles.has(word),
            false => !self.is_small(word),
        };
        let has_slot = words.iter().any(|word| self.whom.is_slot(word));
        let words: Vec<Word> = words.iter().filter(is_needed).cloned().collect();
        (!words.is_empty()).then_some(Phrase { words, terms, has_slot, is_statement })
    }

    pub fn is_small(&self, word: &Word) -> bool {
        word.is_break() || word.person.is_some() || self.reader.fillers.has(word)
    }

    /// What it counts as, if it is one of the author's words or means the same.
    pub fn term(&self, word: &Word) -> Option<&String> {
        self.synonyms.get(&word.stem).filter(|_| !self.is_small(word))
    }

    /// Whether it can start an instruction.
    pub fn is_verb(&self, word: &Word) -> bool {
        self.reader.negators.has(word) || self.verbs.iter().any(|verbs| verbs.has(word))
    }

    /// The share of a word's uses that are for one kind.
    fn share(&self, word: &Word, kind: usize) -> f64 {
        let uses = self.term(word).and_then(|term| self.uses.get(term));
        uses.map_or(0.0, |uses| f64::from(uses[kind]) / f64::from(uses.iter().sum::<u32>()))
    }

    /// How much some words, each counted once, point to one kind and no other.
    pub fn support<'w>(&self, kind: usize, words: impl Iterator<Item = &'w Word>) -> f64 {
        let mut seen = BTreeSet::new();
        let words = words.filter(|word| !word.is_negated && seen.insert(self.term(word)));
        words.map(|word| self.share(word, kind)).map(|share| share * share).sum()
    }

    /// Where a phrase's words are, if it starts at `start`. With `against`, all of them have to be negated.
    fn fit(&self, phrase: &Phrase, words: &[Word], start: usize, against: bool) -> Option<Vec<usize>> {
        let negators = &self.reader.negators;
        let is_same = |word: &Word, known: &Word| {
            let is_alike = match self.term(known) {
                _ if negators.has(known) => negators.has(word),
                Some(term) => self.term(word) == Some(term),
                None => word.text == known.text,
            };
            is_alike && word.is_negated == (known.is_negated || against)
        };
        is_same(&words[start], &phrase.words[0]).then_some(())?;
        let mut found = vec![start];
        for pair in phrase.words.windows(2) {
            let (mut at, mut gap) = (found[found.len() - 1] + 1, 0);
            while !is_same(words.get(at)?, &pair[1]) {
                // A negator goes with the first word that counts, and a statement keeps closer to its wording.
                let is_barred = !self.is_small(&words[at]) && negators.has(&pair[0]);
                gap += if words[at].is_break() { CLAUSE } else { 1 + usize::from(phrase.is_statement) };
                (gap <= GAP && !is_barred).then_some(())?;
                at += 1;
            }
            found.push(at);
        }
        Some(found)
    }

    fn is_instruction(&self, words: &[Word], at: usize) -> bool {
        let clause = words[..at].iter().rposition(Word::is_break).map_or(0, |at| at + 1);
        self.is_verb(&words[clause]) && !words[at].is_quoted
    }

    fn is_urged(&self, kind: usize, phrase: &Phrase, words: &[Word], found: &[usize]) -> bool {
        let is_bare = |word: &&Word| !word.is_break() && !self.articles.has(word);
        let is_put = match phrase.is_statement {
            true if phrase.words.len() == 1 => words.iter().filter(is_bare).count() == 1,
            true => !words[found[0]].is_quoted,
            false => self.is_instruction(words, found[0]),
        };
        // A lone word cannot be done to just anything: "stop it" is not "stop drawing".
        let object = words[found[found.len() - 1] + 1..].iter().find(|word| !self.articles.has(word));
        let is_apt = object.is_none_or(|word| self.is_small(word) || self.share(word, kind) > 0.0);
        // Nor is it a verb in "his leg".
        let last = &words[found[0] - 1];
        let is_verb = self.is_verb(last) || self.is_small(last) && !self.articles.has(last) && !self.whom.is_slot(last);
        is_put
            && (phrase.terms > 1
                || is_apt && (is_verb || phrase.is_statement) && found.iter().all(|&at| !words[at].is_guess))
    }

    /// Whether the words negate one of a kind's phrases.
    pub fn is_denied(&self, kind: usize, words: &[Word]) -> bool {
        let mut phrases = self.phrases[kind].iter().filter(|phrase| !self.reader.negators.has(&phrase.words[0]));
        phrases.any(|phrase| (0..words.len()).any(|start| self.fit(phrase, words, start, true).is_some()))
    }

    /// Every phrase of a kind that is in the words, and every instruction that is made of its telling words.
    pub fn matches(&self, kind: usize, words: &[Word]) -> Vec<PhraseMatch> {
        let rest = |found: &[usize]| {
            let others = words.iter().enumerate().filter(|(at, _)| !found.contains(at));
            ALONE * self.support(kind, others.map(|(_, word)| word))
        };
        let mut matches = Vec::new();
        for start in 1..words.len() {
            for phrase in &self.phrases[kind] {
                let Some(found) = self.fit(phrase, words, start, false) else { continue };
                let weight = |word: &Word| match self.is_small(word) {
                    true => SMALL,
                    false => COMMON + (1.0 - COMMON) * self.share(word, kind),
                };
                let is_aside = phrase.is_statement || self.reader.negators.has(&phrase.words[0]);
                let own = phrase.words.iter().map(weight).sum::<f64>() * if is_aside { ASIDE } else { 1.0 };
                matches.push(PhraseMatch {
                    kind,
                    score: own + rest(&found),
                    is_about_another: !self.whom.agrees(kind, words, start, &found, phrase.has_slot),
                    is_urged: self.is_urged(kind, phrase, words, &found),
                    words: found,
                });
            }
            if words[start - 1].is_break() && self.is_verb(&words[start]) {
                let clause = (start..words.len()).take_while(|&at| !words[at].is_break());
                let found: Vec<usize> = clause.filter(|&at| self.share(&words[at], kind) >= 0.5).collect();
                let own = self.support(kind, found.iter().map(|&at| &words[at]));
                if own >= TELLING && found[0] == start && self.whom.agrees(kind, words, start, &found, true) {
                    let is_urged = found.iter().all(|&at| !words[at].is_guess);
                    matches.push(PhraseMatch {
                        kind,
                        score: ASIDE * own,
                        is_about_another: false,
                        is_urged,
                        words: found,
                    });
                }
            }
        }
        matches
    }
}
