//! Living in a town: playing a resident, dropping in on a visit, and following what is said.

use serde::{Deserialize, Serialize};

use crate::news::Tale;
use crate::play::Choice;
use crate::story::{Entry, Find, Named};
use crate::town::{Acquaintance, Listing};

/// The life that a person is playing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Living {
    pub who: Listing,
    /// The latest of what they have done, seen and heard, the earliest first.
    pub lines: Vec<Entry>,
    /// Whether the town has stopped for them. Until it has, the rest is empty.
    pub is_awaited: bool,
    pub question: Option<String>,
    /// The answers to that or, once they have gone, their heirs.
    pub answers: Vec<Choice>,
    /// What they could start: first by themselves, and then with each person.
    pub ventures: Vec<(Option<Named>, Vec<Choice>)>,
    /// Once they have gone: the stories that they were part of, and what is said of them.
    pub obituary: Option<(Vec<Find>, Vec<Repute>)>,
}

/// A tale in a town, as things stand at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repute {
    pub tale: Tale,
    pub is_true: bool,
    /// The living who believe it, apart from the one whom it names.
    pub believers: usize,
    /// How many of them there have been in all.
    pub ever: usize,
    /// The year in which anyone first had it.
    pub since: i32,
}

/// A tale that is being followed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rumour {
    pub repute: Repute,
    /// Each home in which it has been heard, with whether anyone there believes it.
    pub homes: Vec<(usize, bool)>,
    /// Some of those who believe it, the latest to hear it first.
    pub believers: Vec<Named>,
    /// One of them, and the events by which it reached them, from its start.
    pub way: Option<(Named, Vec<Entry>)>,
}

/// A visit that could be made at the next step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub label: String,
    /// As an input names them.
    pub kind: String,
    pub host: String,
    pub guests: Vec<String>,
}

/// One resident, among those who matter most to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    pub centre: Listing,
    pub people: Vec<Acquaintance>,
    /// Two positions in `people`, and the mean of their liking for each other, where that is strong.
    pub links: Vec<([usize; 2], f64)>,
}
