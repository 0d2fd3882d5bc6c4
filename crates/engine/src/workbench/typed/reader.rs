//! Reading text in a scenario's language, into plain words that are spelt properly.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::pattern::{Set, Sets, WordPattern};
use super::words::{BREAK, Lexicon, Word, plain, split};
use crate::model::{Definition, Typing};

pub(super) struct WordReader<'d> {
    pub sets: Sets<'d>,
    pub fillers: Rc<Set>,
    pub negators: Rc<Set>,
    spellings: Vec<(WordPattern, Vec<Word>)>,
    /// Each part of a character's name, and whose it is.
    names: BTreeMap<String, usize>,
    /// A name in a list of synonyms is read as the first word there that is no name.
    aliases: BTreeMap<String, String>,
}

impl<'d> WordReader<'d> {
    pub fn new(definition: &Definition, typing: &'d Typing) -> Self {
        let (cast, talk) = (&definition.names.characters, definition.talk.as_ref());
        let synonyms = talk.map_or(&[][..], |talk| &talk.synonyms);
        let lexicon = Lexicon::new(typing);
        let phrases = definition.advice.iter().flat_map(|advice| advice.phrases.iter().chain([&advice.label]));
        let own = phrases.chain(synonyms.iter().flatten()).chain(cast).chain(&typing.synonyms);
        let own: Vec<String> = own.flat_map(|text| split(text)).collect();

        let mut sets = Sets::new(lexicon, talk.map(|talk| talk.with.index()));
        sets.extend("plain", &own.join(" "));
        for (name, list) in [
            ("negators", &typing.negators),
            ("doubts", &typing.doubts),
            ("breaks", &typing.breaks),
            ("fillers", &typing.fillers),
            ("quoting", &typing.quoting),
            ("advising", &typing.advising),
        ] {
            sets.extend(name, &list.join(" "));
        }
        typing.sets.iter().for_each(|(name, words)| sets.extend(name, words));
        let spellings = typing.spellings.iter().map(|(typed, meant)| {
            let meant = plain(meant).replace(',', " , ").replace('-', " ");
            (sets.pattern(typed), meant.split_whitespace().map(|word| sets.lexicon.word(word)).collect())
        });
        let spellings = spellings.collect();

        let (mut names, mut aliases, people) = (BTreeMap::new(), BTreeMap::new(), sets.get("people"));
        for (who, name) in cast.iter().enumerate() {
            let group = synonyms.iter().find(|group| group.contains(name));
            let alias = group.and_then(|group| group.iter().find(|word| !cast.contains(*word)));
            let parts = split(name);
            // A title is shared with others.
            let is_own = |part: &&String| *part != BREAK && (parts.len() == 1 || !people.has(&sets.lexicon.word(part)));
            for part in parts.iter().filter(is_own) {
                match alias {
                    Some(alias) => _ = aliases.insert(part.clone(), split(alias).concat()),
                    None => _ = names.insert(part.clone(), who),
                }
            }
        }
        WordReader { fillers: sets.get("fillers"), negators: sets.get("negators"), sets, spellings, names, aliases }
    }

    /// A synonym as one word, which from now on is what its parts are read as.
    pub fn joined(&mut self, synonym: &str) -> Word {
        let parts = self.spelt(synonym);
        let parts = if split(synonym).len() > 1 { self.reworded(parts) } else { parts };
        let parts: Vec<&str> = parts.iter().filter(|part| !part.is_break()).map(|part| &*part.text).collect();
        let word = self.sets.lexicon.word(&parts.concat());
        if parts.len() > 1 {
            self.spellings.push((self.sets.pattern(&(parts.join(" ") + "~")), vec![word.clone()]));
        }
        word
    }

    /// The words, with a break at each end.
    pub fn spelt(&self, text: &str) -> Vec<Word> {
        let lexicon = &self.sets.lexicon;
        let words = split(&format!(",{text},"));
        let words = words.iter().flat_map(|word| match word == BREAK {
            true => vec![lexicon.word(word)],
            false => lexicon.correct(word),
        });
        let named = words.map(|word| match self.aliases.get(&word.text).filter(|_| !self.fillers.has(&word)) {
            Some(alias) => lexicon.word(alias),
            None => Word { person: self.names.get(&word.text).copied(), ..word },
        });
        let mut words: Vec<Word> = named.collect();
        words.dedup_by(|word, last| word.text == last.text);
        words
    }

    /// Puts the language's plainest wording for each other, and marks what is negated or quoted.
    pub fn reworded(&self, mut words: Vec<Word>) -> Vec<Word> {
        self.spellings.iter().for_each(|(typed, meant)| typed.replace(&mut words, meant));
        let [breaks, quoting, doubts] = ["breaks", "quoting", "doubts"].map(|name| self.sets.get(name));
        for word in words.iter_mut().filter(|word| breaks.has(word)) {
            *word = self.sets.lexicon.word(BREAK);
        }
        // A spelling may have taken the break at either end.
        words.insert(0, self.sets.lexicon.word(BREAK));
        words.push(words[0].clone());
        words.dedup_by(|word, last| word.is_break() && last.is_break());
        for clause in words.split_mut(Word::is_break) {
            let is_doubted =
                clause.first().is_some_and(|first| first.text.len() >= first.stem.len() + 2 || first.has_ending)
                    && clause.iter().any(|word| doubts.has(word));
            let (mut is_negated, mut is_quoted) = (is_doubted, false);
            for word in clause {
                (word.is_negated, word.is_quoted) = (is_negated, is_quoted);
                is_negated |= self.negators.has(word);
                is_quoted |= quoting.has(word);
            }
        }
        words
    }
}
