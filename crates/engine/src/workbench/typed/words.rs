//! Text to words: their stems, their sounds, and which of them are negated.

use crate::arrange::Arrange;
use crate::limits::MAX_TYPED_CHARS;
use crate::scenario::Definition;
use crate::source::composed;
use crate::text::Typing;

/// What stands for the end of a clause.
pub(super) const BREAK: &str = ",";
/// The fewest letters that an ending may leave.
const STEM: usize = 3;
/// The most words in one synonym.
const COMPOUND: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    pub stem: String,
    sounds: [String; 2],
    /// How many words that count have come since a negator in its clause, if there was one.
    pub after_negator: Option<usize>,
}

impl Word {
    /// From 0 to 1, how likely it is to be `known`, as a child might spell that.
    pub fn likeness(&self, known: &Word) -> f64 {
        if self.text == known.text || self.stem == known.stem {
            return 1.0;
        }
        if self.sounds.iter().any(|sound| known.sounds.contains(sound)) {
            return 0.9;
        }
        // One slip turns a short word into another word, so the longer it is the more it is forgiven.
        let pairs = [
            (&self.text, &known.text),
            (&self.stem, &known.stem),
            (&self.sounds[0], &known.sounds[0]),
            (&self.sounds[1], &known.sounds[1]),
        ];
        let nearness = pairs.map(|(typed, known)| {
            let (length, starts_alike) = (known.chars().count(), typed.chars().next() == known.chars().next());
            let is_shortened = typed.chars().count() < length || sorted(typed) == sorted(known);
            match strsim::osa_distance(typed, known) {
                1 if length >= 6 || length == 5 && starts_alike => 0.85,
                1 if length == 4 && starts_alike => {
                    if is_shortened {
                        0.8
                    } else {
                        0.6
                    }
                }
                1 if length == 3 && starts_alike && is_shortened => 0.6,
                2 if length >= 6 && starts_alike => 0.7,
                _ => 0.0,
            }
        });
        nearness.into_iter().fold(0.0, f64::max)
    }
}

fn sorted(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = text.chars().collect();
    letters.arrange();
    letters
}

fn undoubled(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

fn split(text: &str) -> Vec<String> {
    let plain: String = composed(text).chars().flat_map(char::to_lowercase).filter(|c| !"'’‘`".contains(*c)).collect();
    let spaced = plain.replace(['.', ',', ';', ':', '!', '?', '\n'], " , ");
    spaced
        .split(|c: char| !c.is_alphanumeric() && c != ',')
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

pub(super) struct Reader<'d> {
    pub typing: &'d Typing,
    spellings: Vec<(Vec<String>, Vec<String>)>,
    /// Each list of synonyms, with those of several words run together.
    pub synonyms: Vec<Vec<Word>>,
    /// The parts of the characters' names.
    names: Vec<String>,
}

impl<'d> Reader<'d> {
    pub fn new(definition: &'d Definition) -> Self {
        let typing = &definition.language.typing;
        let spellings = typing.spellings.iter().map(|(typed, meant)| (split(typed), split(meant)));
        let spellings = spellings.filter(|(typed, _)| !typed.is_empty()).collect();
        let cast = &definition.names.characters;
        let mut reader = Reader {
            typing,
            spellings,
            synonyms: Vec::new(),
            names: cast.iter().flat_map(|name| split(name)).collect(),
        };
        let groups = definition.talk.iter().flat_map(|talk| &talk.synonyms).map(|group| {
            let members = group.iter().flat_map(|member| {
                let mut parts = reader.respelt(member);
                parts.retain(|part| part != BREAK);
                // Someone with a title is also known by their last name alone.
                let last = parts.last().filter(|_| parts.len() > 1 && cast.contains(member)).cloned();
                [parts.concat()].into_iter().chain(last)
            });
            members.filter(|member| !member.is_empty()).map(|member| reader.word(&member)).collect()
        });
        reader.synonyms = groups.collect();
        reader
    }

    /// Lower-case words and breaks, with the language's spellings put right.
    pub fn respelt(&self, text: &str) -> Vec<String> {
        let mut words = split(text);
        for (typed, meant) in &self.spellings {
            let mut at = 0;
            while at < words.len() && words.len() <= MAX_TYPED_CHARS {
                let fits = words[at..].starts_with(typed);
                if fits {
                    words.splice(at..at + typed.len(), meant.iter().cloned());
                }
                at += if fits { meant.len() } else { 1 };
            }
        }
        words
    }

    pub fn word(&self, text: &str) -> Word {
        let mut stems = self.typing.endings.iter().filter_map(|ending| text.strip_suffix(ending.as_str()));
        let stem = undoubled(stems.find(|stem| stem.chars().count() >= STEM).unwrap_or(text));
        let sound = |text: &str| {
            undoubled(
                &self.typing.sounds.iter().fold(text.to_owned(), |text, (letters, sound)| text.replace(letters, sound)),
            )
        };
        Word { text: text.to_owned(), sounds: [sound(text), sound(&stem)], stem, after_negator: None }
    }

    fn is_synonym(&self, word: &Word) -> bool {
        self.synonyms.iter().flatten().any(|known| known.text == word.text)
    }

    /// The first word, or the first few if together they are a synonym, and how many that is.
    fn first(&self, words: &[String]) -> (Word, usize) {
        let compounds = (2..=COMPOUND.min(words.len())).rev().find_map(|count| {
            let joined = self.word(&words[..count].concat());
            let known = self
                .synonyms
                .iter()
                .flatten()
                .find(|known| joined.sounds[0] == known.sounds[0] || joined.stem == known.stem)?;
            // Otherwise "teacher s" or "tell a" could swallow the word that follows.
            (self.word(&words[0]).stem != known.stem).then(|| (known.clone(), count))
        });
        compounds.unwrap_or_else(|| (self.word(&words[0]), 1))
    }

    /// The words that count.
    pub fn read(&self, text: &str) -> Vec<Word> {
        let typing = self.typing;
        let words = self.respelt(text);
        words
            .split(|word| word == BREAK || typing.breaks.contains(word))
            .flat_map(|clause| self.clause(clause))
            .collect()
    }

    fn clause(&self, mut rest: &[String]) -> Vec<Word> {
        let typing = self.typing;
        let (mut words, mut negator): (Vec<Word>, Option<(Word, usize)>) = (Vec::new(), None);
        while !rest.is_empty() {
            let (word, count) = self.first(rest);
            rest = &rest[count..];
            let (is_negator, is_doubt) = (typing.negators.contains(&word.text), typing.doubts.contains(&word.text));
            if let Some(subject) = words.first_mut().filter(|first| (is_negator || is_doubt) && self.has_ending(first))
            {
                subject.after_negator = Some(0);
            }
            let is_filler = typing.fillers.contains(&word.text) || self.names.contains(&word.text);
            if is_negator {
                negator = Some((word, 0));
            } else if !is_filler || self.is_synonym(&word) {
                words.push(Word { after_negator: negator.as_ref().map(|&(_, since)| since), ..word });
                // A small word that the author has made count still lets a negation through.
                negator.iter_mut().for_each(|(_, since)| *since += usize::from(!is_filler));
            }
        }
        words.extend(negator.filter(|&(_, since)| since == 0 && !words.is_empty()).map(|(word, _)| word));
        words
    }

    /// Whether it has one of the longer endings, which make a verb the subject of its clause.
    fn has_ending(&self, word: &Word) -> bool {
        word.text.chars().count() >= word.stem.chars().count() + 2
    }
}
