//! Who knows what, in a story with news.

use serde::{Deserialize, Serialize};

use crate::play::Choice;

/// A claim. Its `id` means something only in the story that it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tale {
    pub id: u64,
    /// A whole sentence.
    pub text: String,
}

/// How someone came by a claim.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    Did,
    Saw,
    Told,
    Invented,
    Inferred,
    Mistook,
}

impl Basis {
    pub fn name(self) -> &'static str {
        ["did", "saw", "told", "invented", "inferred", "mistook"][self as usize]
    }
}

/// One character's hold on a claim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    pub credence: f64,
    pub is_believed: bool,
    pub how: Basis,
    /// The name of whoever first told them.
    pub source: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Knowledge {
    /// The most talked of first, as far as the story has been told.
    pub tales: Vec<Talk>,
    pub spread: Option<Spread>,
    pub outlook: Option<Outlook>,
}

/// A tale, as things stand at the cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    pub tale: Tale,
    pub is_true: bool,
    pub believers: usize,
    /// The step at which anyone first had it.
    pub since: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub talk: Talk,
    /// By member, at the cursor.
    pub holds: Vec<Option<Hold>>,
    /// In order, with those that are still to come. Only the first of a long run's are given.
    pub hops: Vec<Hop>,
}

/// A tale reaches some people, or is denied to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hop {
    pub step: u32,
    pub how: Basis,
    pub teller: Option<usize>,
    pub is_denial: bool,
    /// Whether the teller believed otherwise.
    pub is_lie: bool,
    /// Each with whether they then believed it.
    pub reached: Vec<(usize, bool)>,
    /// After a mistake: the tale that it was, if this is what it became, or else what it became.
    pub changed: Option<(Tale, bool)>,
}

/// What someone thinks has happened, beside what has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub who: usize,
    /// Those that they are wrong about come first. Each has whether it is true.
    pub held: Vec<(Tale, Hold, bool)>,
    /// What has happened that they have never heard of, the weightiest first.
    pub unknown: Vec<Tale>,
}

/// What a played character has in mind. It says nothing of what is true.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// The labels of their goals.
    pub wants: Vec<String>,
    /// The most salient first, and their own deeds last.
    pub tales: Vec<(Tale, Hold)>,
}

/// What a lie can be made from: a deed, and who or what could hold each of its roles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Makings {
    /// "stole someone's purse".
    pub label: String,
    pub holders: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Picked {
    Held(u64),
    /// Positions in `Choices::makings`, and in each of its `holders`.
    MadeUp(usize, Vec<usize>),
}

/// What a player can do with a tale that they have picked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tellings {
    /// Empty if it makes no claim, as when someone is named twice.
    pub text: String,
    pub choices: Vec<Choice>,
}

/// A story that has ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recap {
    /// Its main events, in a paragraph.
    pub prose: String,
    /// Those that the player heard, each once.
    pub lies: Vec<Lie>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lie {
    pub step: u32,
    pub liar: usize,
    /// A clause: "Tom stole your purse".
    pub claim: String,
    pub is_denial: bool,
}
