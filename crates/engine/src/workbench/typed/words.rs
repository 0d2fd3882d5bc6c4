//! Text to words, and a child's spelling of a word to the word.

use indexmap::IndexMap;
use unscripted_format::composed;

use crate::model::Typing;

/// What stands for the end of a clause.
pub(super) const BREAK: &str = ",";
/// What stands for the end of a word, in a language's `sounds`.
const END: char = '$';
/// The fewest letters that an ending may leave.
const STEM: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Word {
    /// As it is spelt properly, but without any ending that `has_ending` stands for.
    pub text: String,
    pub stem: String,
    pub has_ending: bool,
    /// Whether its spelling was so far out that it could well be another word.
    pub is_guess: bool,
    /// The character whose name it is.
    pub person: Option<usize>,
    /// Whether a negator comes before it in its clause.
    pub is_negated: bool,
    /// Whether it is something to say, and not something to do.
    pub is_quoted: bool,
}

impl Word {
    pub fn is_break(&self) -> bool {
        self.text == BREAK
    }
}

/// In lower case, without apostrophes.
pub(super) fn plain(text: &str) -> String {
    composed(text).chars().flat_map(char::to_lowercase).filter(|c| !"'’‘`".contains(*c)).collect()
}

pub(super) fn split(text: &str) -> Vec<String> {
    let spaced = plain(text).replace(['.', ',', ';', ':', '!', '?', '\n'], " , ");
    let words = spaced.split(|c: char| !c.is_alphanumeric() && c != ',');
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn undoubled(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

fn sorted(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = text.chars().collect();
    letters.sort_unstable();
    letters
}

/// From 0 to 1. One slip turns a short word into another word, so the longer it is the more it is forgiven.
fn nearness(typed: &str, known: &str) -> f64 {
    let (own, length) = (typed.chars().count(), known.chars().count());
    let starts_alike = typed.chars().next() == known.chars().next();
    if own.abs_diff(length) > 2 || !starts_alike && length < 6 {
        return 0.0;
    }
    let is_shortened = || own < length || sorted(typed) == sorted(known);
    match strsim::osa_distance(typed, known) {
        1 if length >= 5 => 0.85,
        1 if length == 4 && is_shortened() => 0.8,
        1 if length == 4 || length == 3 && is_shortened() => 0.6,
        2 if length >= 6 && starts_alike => 0.7,
        _ => 0.0,
    }
}

/// Every word that is known, those that a misspelling is likeliest to be first.
pub(super) struct Lexicon<'d> {
    typing: &'d Typing,
    /// Each with its sound.
    known: IndexMap<String, String>,
}

impl<'d> Lexicon<'d> {
    pub fn new(typing: &'d Typing) -> Self {
        Lexicon { typing, known: IndexMap::new() }
    }

    pub fn learn(&mut self, word: &str) {
        if !self.known.contains_key(word) {
            self.known.insert(word.to_owned(), self.sound(word));
        }
    }

    fn sound(&self, text: &str) -> String {
        let sounds = self.typing.sounds.iter();
        let sound = sounds.fold(format!("{text}{END}"), |text, (letters, sound)| text.replace(letters, sound));
        undoubled(sound.trim_end_matches(END))
    }

    fn without_ending<'t>(&self, text: &'t str) -> Option<&'t str> {
        let mut stems = self.typing.endings.iter().filter_map(|ending| text.strip_suffix(ending.as_str()));
        stems.find(|stem| stem.chars().count() >= STEM)
    }

    /// A word that is spelt properly.
    pub fn word(&self, text: &str) -> Word {
        Word { text: text.to_owned(), stem: undoubled(self.without_ending(text).unwrap_or(text)), ..Word::default() }
    }

    /// What was probably meant: a known word, two that were run together, or else the word as it is.
    pub fn correct(&self, typed: &str) -> Vec<Word> {
        if self.known.contains_key(typed) || typed.chars().all(char::is_numeric) {
            return vec![self.word(typed)];
        }
        let (own, sound) = (self.word(typed), self.sound(typed));
        let (single, root) = (undoubled(typed), self.without_ending(typed).map(|root| (root, self.sound(root))));
        let (mut best, mut found) = (0.0, own.clone());
        for (known, known_sound) in &self.known {
            let whole = match undoubled(known) == single {
                true => 0.98,
                false if sound == *known_sound => 0.9,
                false => nearness(typed, known).max(nearness(&sound, known_sound) - 0.02),
            };
            let inflected = root.as_ref().map_or(0.0, |(root, sound)| match self.word(known).stem == own.stem {
                true => 0.95,
                false if sound == known_sound => 0.87,
                false => nearness(root, known) - 0.04,
            });
            if whole.max(inflected) > best {
                best = whole.max(inflected);
                let has_ending = inflected > whole && sound != *known_sound;
                found = Word { has_ending, is_guess: best < 0.75, ..self.word(known) };
            }
        }
        let mut halves = typed.char_indices().skip(2).map(|(at, _)| typed.split_at(at));
        let is_whole = |half: &str| half.chars().count() >= 2 && self.known.contains_key(half);
        match halves.find(|(first, second)| best < 0.75 && typed.len() > 5 && is_whole(first) && is_whole(second)) {
            Some((first, second)) => vec![self.word(first), self.word(second)],
            None => vec![found],
        }
    }
}
