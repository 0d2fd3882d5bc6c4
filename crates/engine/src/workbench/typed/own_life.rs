//! Noticing that someone is writing about themselves. It would rather be wrong in saying so than in missing it.

use super::words::{BREAK, Reader, Word};
use crate::arrange::Arrange;

/// The words that may come between two of a sign's.
const GAP: usize = 1;
/// How alike a word has to be. Short words have to be the same.
const ALIKE: f64 = 0.85;
const SHORT: usize = 2;

pub(super) fn is_told(reader: &Reader, typed: &str) -> bool {
    let typing = reader.typing;
    let choices = |part: &str| part.split('|').map(|word| reader.word(word)).collect();
    let signs: Vec<Vec<Vec<Word>>> =
        typing.own_life.iter().map(|sign| sign.split_whitespace().map(choices).collect()).collect();
    reader.respelt(typed).split(|word| word == BREAK || typing.breaks.contains(word)).any(|clause| {
        let quoted = clause.iter().position(|word| typing.quoting.contains(word)).map_or(clause.len(), |at| at + 1);
        let words: Vec<Word> = clause.iter().map(|word| reader.word(word)).collect();
        signs.iter().any(|sign| has(&words, sign, quoted))
    })
}

/// Whether a sign starts among the first `starts` words.
fn has(words: &[Word], sign: &[Vec<Word>], starts: usize) -> bool {
    let is = |word: &Word, known: &Word| {
        word.text == known.text || known.text.chars().count() > SHORT && word.likeness(known) >= ALIKE
    };
    let mut reach: Vec<usize> = (0..starts).collect();
    for choices in sign {
        reach.retain(|&at| words.get(at).is_some_and(|word| choices.iter().any(|known| is(word, known))));
        reach = reach.iter().flat_map(|at| at + 1..=at + 1 + GAP).collect();
        reach.arrange();
        reach.dedup();
    }
    !sign.is_empty() && !reach.is_empty()
}
