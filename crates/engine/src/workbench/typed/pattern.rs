//! The patterns in which a language's spellings and signs are written. `languages/en-typing.yaml` describes them.

use std::collections::BTreeSet;
use std::rc::Rc;

use indexmap::IndexMap;
use unscripted_format::limits::MAX_TYPED_CHARS;

use super::words::{BREAK, Lexicon, Word, plain};

/// What stand for the name of the one who asks, and for any other character's.
const ASKER: &str = "@asker";
const NAME: &str = "@name";
/// A word this short is no other word's stem.
const SHORT: usize = 2;

#[derive(Default)]
pub(super) struct Set {
    texts: BTreeSet<String>,
    stems: BTreeSet<String>,
    /// Whether, in a pattern, it also stands for the name of anyone but the one who asks.
    has_names: bool,
}

impl Set {
    /// Whether it has the word just as it is.
    pub fn has(&self, word: &Word) -> bool {
        !word.has_ending && self.texts.contains(&word.text)
    }

    /// Whether it has the word with any ending or none.
    pub fn has_any(&self, word: &Word) -> bool {
        self.texts.contains(&word.text) || word.text.chars().count() > SHORT && self.stems.contains(&word.stem)
    }

    pub fn add(&mut self, word: Word) {
        if word.text.chars().count() > SHORT {
            self.stems.insert(word.stem);
        }
        self.texts.insert(word.text);
    }
}

/// Named sets of words. The words of every set and pattern that is read go into the lexicon.
pub(super) struct Sets<'d> {
    pub lexicon: Lexicon<'d>,
    named: IndexMap<String, Rc<Set>>,
    asker: Option<usize>,
}

impl<'d> Sets<'d> {
    pub fn new(lexicon: Lexicon<'d>, asker: Option<usize>) -> Self {
        Sets { lexicon, named: IndexMap::new(), asker }
    }

    pub fn get(&self, name: &str) -> Rc<Set> {
        self.named.get(name).cloned().unwrap_or_default()
    }

    /// Adds words to a set, and the words of any earlier set that is named among them.
    pub fn extend(&mut self, name: &str, words: &str) {
        let mut set = Set::default();
        for word in plain(words).split_whitespace().chain([&*format!("@{name}")]) {
            if word == NAME {
                set.has_names = true;
            } else if let Some(other) = word.strip_prefix('@').map(|name| self.get(name)) {
                set.has_names |= other.has_names;
                set.texts.extend(other.texts.iter().cloned());
                set.stems.extend(other.stems.iter().cloned());
            } else {
                self.lexicon.learn(word);
                set.add(self.lexicon.word(word));
            }
        }
        self.named.insert(name.to_owned(), Rc::new(set));
    }

    fn part(&mut self, text: &str) -> PatternPart {
        let (is_inverted, is_optional) = (text.starts_with('!'), text.ends_with('?'));
        let (mut own, mut choices) = ([Set::default(), Set::default()], Vec::new());
        for choice in text.trim_matches(['!', '?']).split('|') {
            let (any_ending, choice) = (choice.ends_with('~'), choice.trim_end_matches('~'));
            match (choice, choice.strip_prefix('@')) {
                ("*", _) => choices.push(WordChoice::Any),
                (ASKER | NAME, _) => choices.push(WordChoice::Person(self.asker, choice == ASKER)),
                (_, Some(name)) => {
                    choices.extend(self.get(name).has_names.then_some(WordChoice::Person(self.asker, false)));
                    choices.push(WordChoice::Among(self.get(name), any_ending));
                }
                _ => {
                    self.lexicon.learn(choice);
                    own[usize::from(any_ending)].add(self.lexicon.word(choice));
                }
            }
        }
        let own = own.into_iter().zip([false, true]).filter(|(set, _)| !set.texts.is_empty());
        choices.extend(own.map(|(set, any_ending)| WordChoice::Among(Rc::new(set), any_ending)));
        PatternPart { choices, is_inverted, is_optional, is_break: text == BREAK }
    }

    pub fn pattern(&mut self, text: &str) -> WordPattern {
        let (text, mut pattern) = (plain(text).replace('-', " "), WordPattern::default());
        for part in text.split_whitespace() {
            match part {
                "^" => pattern.is_first = true,
                "$" => pattern.is_last = true,
                ".." | "..." => (pattern.before, pattern.is_near) = (std::mem::take(&mut pattern.parts), part == ".."),
                _ => pattern.parts.push(self.part(part)),
            }
        }
        pattern
    }
}

enum WordChoice {
    Any,
    /// The one who asks, and whether it is they or anyone else.
    Person(Option<usize>, bool),
    /// With whether any ending will do.
    Among(Rc<Set>, bool),
}

struct PatternPart {
    choices: Vec<WordChoice>,
    is_inverted: bool,
    is_optional: bool,
    is_break: bool,
}

impl PatternPart {
    fn fits(&self, word: &Word, is_loose: bool) -> bool {
        let fits = self.choices.iter().any(|choice| match choice {
            WordChoice::Any => !word.is_break(),
            WordChoice::Person(asker, is_asker) => word.person.is_some() && (word.person == *asker) == *is_asker,
            WordChoice::Among(set, any_ending) if is_loose || *any_ending => set.has_any(word),
            WordChoice::Among(set, _) => set.has(word),
        });
        fits != self.is_inverted
    }
}

/// For each part, the word from `at` on that it takes, if any.
fn taken(parts: &[PatternPart], words: &[Word], mut at: usize) -> Option<Vec<Option<usize>>> {
    let each = parts.iter().map(|part| {
        let fits = words.get(at).is_some_and(|word| part.fits(word, false));
        at += usize::from(fits);
        (fits || part.is_optional).then(|| fits.then(|| at - 1))
    });
    each.collect()
}

#[derive(Default)]
pub(super) struct WordPattern {
    /// What has to have come earlier, and whether in the same clause.
    before: Vec<PatternPart>,
    is_near: bool,
    parts: Vec<PatternPart>,
    is_first: bool,
    is_last: bool,
}

impl WordPattern {
    fn may_start(&self, words: &[Word], at: usize) -> bool {
        if self.before.is_empty() {
            return !self.is_first || at <= 1;
        }
        let clause = words[..at].iter().rposition(Word::is_break).filter(|_| self.is_near).unwrap_or(0);
        (clause..at).any(|from| (!self.is_first || from <= 1) && taken(&self.before, &words[..at], from).is_some())
    }

    fn may_end(&self, words: &[Word], end: usize) -> bool {
        !self.is_last || end + 1 >= words.len()
    }

    /// Puts `meant` wherever it fits. In that, `#2` is the word that the second part took.
    pub fn replace(&self, words: &mut Vec<Word>, meant: &[Word]) {
        let mut at = 0;
        while at < words.len() && words.len() <= MAX_TYPED_CHARS {
            let found = taken(&self.parts, words, at).map(|taken| (taken.iter().flatten().count(), taken));
            let Some((count, taken)) =
                found.filter(|&(count, _)| count > 0 && self.may_end(words, at + count) && self.may_start(words, at))
            else {
                at += 1;
                continue;
            };
            let new = meant.iter().filter_map(|word| match word.text.strip_prefix('#') {
                Some(part) => Some(words[(*taken.get(part.parse::<usize>().ok()?.checked_sub(1)?)?)?].clone()),
                None => Some(word.clone()),
            });
            let new: Vec<Word> = new.collect();
            // What has shrunk is looked at again, and a clause's end may be the start of the next match.
            let ends_clause = new.len() > 1 && count > 1 && new.last().is_some_and(Word::is_break);
            let onward = if new.len() < count { 0 } else { new.len() - usize::from(ends_clause) };
            words.splice(at..at + count, new);
            at += onward;
        }
        words.dedup_by(|word, last| word.is_break() && last.is_break());
    }

    /// Where it starts as a sign, in which words may have any ending, and one other may come between two.
    pub fn sightings<'a>(&'a self, words: &'a [Word]) -> impl Iterator<Item = usize> + 'a {
        (0..words.len()).filter(move |&start| {
            let (mut reach, mut is_tight) = (vec![start], true);
            for part in &self.parts {
                let may_skip = |at: usize| {
                    let is_filling = |pair: &[Word]| !pair[0].is_break() && pair[0].is_negated == pair[1].is_negated;
                    !is_tight && !part.is_break && words.get(at..at + 2).is_some_and(is_filling)
                };
                let next = reach.iter().flat_map(|&at| at..=at + usize::from(may_skip(at)));
                let next = next.filter(|&at| words.get(at).is_some_and(|word| part.fits(word, true)));
                let mut next: Vec<usize> = next.map(|at| at + 1).collect();
                next.extend(reach.iter().filter(|_| part.is_optional));
                reach = (start..=words.len()).take(2 * self.parts.len() + 1).filter(|at| next.contains(at)).collect();
                if reach.is_empty() {
                    return false;
                }
                is_tight = part.is_break;
            }
            reach.iter().any(|&end| end > start && self.may_end(words, end)) && self.may_start(words, start)
        })
    }
}
