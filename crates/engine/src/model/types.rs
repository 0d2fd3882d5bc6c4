//! The types of expressions.

use std::sync::Arc;

use unscripted_format::Message;

use super::fields::Domain;
use super::names::Names;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Type {
    Number,
    Flag,
    Character,
    /// A claim, or none.
    Tale,
    /// One of these words, which are in ascending order.
    Word(Arc<[usize]>),
    /// From a declaration with a problem. It fits anywhere, so that the problem is reported once.
    Unknown,
}

impl Type {
    pub fn of(domain: &Domain) -> Type {
        match domain {
            Domain::Range(..) => Type::Number,
            Domain::Flag => Type::Flag,
            Domain::Character => Type::Character,
            Domain::Words(words) => Type::words(words.iter().copied()),
            Domain::Broken => Type::Unknown,
        }
    }

    pub fn words(words: impl Iterator<Item = usize>) -> Type {
        let mut words: Vec<usize> = words.collect();
        words.sort_unstable();
        words.dedup();
        Type::Word(words.into())
    }

    /// The type that holds both, if there is one.
    pub fn join(&self, other: &Type) -> Option<Type> {
        match (self, other) {
            (Type::Word(a), Type::Word(b)) => Some(Type::words(a.iter().chain(b.iter()).copied())),
            (Type::Unknown, _) | (_, Type::Unknown) => Some(Type::Unknown),
            _ => (self == other).then(|| self.clone()),
        }
    }

    /// Whether every value of `other` is a value of this type.
    pub fn accepts(&self, other: &Type) -> bool {
        match (self, other) {
            (Type::Word(a), Type::Word(b)) => b.iter().all(|word| a.binary_search(word).is_ok()),
            _ => self.join(other).is_some(),
        }
    }

    /// Whether a value of one could equal a value of the other.
    pub fn overlaps(&self, other: &Type) -> bool {
        match (self, other) {
            (Type::Word(a), Type::Word(b)) => b.iter().any(|word| a.binary_search(word).is_ok()),
            _ => self.accepts(other),
        }
    }

    pub fn describe(&self, names: &Names) -> Message {
        match self {
            Type::Number => say!("wanted.number"),
            Type::Flag => say!("wanted.flag"),
            Type::Character => say!("wanted.character"),
            Type::Tale => say!("wanted.tale"),
            Type::Word(words) if (2..=8).contains(&words.len()) => {
                say!("found.one-of", words = words.iter().map(|&word| names.words[word].as_str()).collect::<Vec<_>>())
            }
            Type::Word(words) if words.len() == 1 => say!("found.word", word = names.words[words[0]]),
            Type::Word(_) => say!("found.words"),
            Type::Unknown => say!("wanted.value"),
        }
    }
}
