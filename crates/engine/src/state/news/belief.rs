//! One character's hold on one claim.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
pub(crate) use unscripted_reports::Basis;

use crate::model::{ActionId, BELIEF, CharacterId, EPSILON, EventId, Slot, kept, or_default};

/// Where a tale began. It is handed on from teller to teller, though none of them knows it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub how: Basis,
    pub who: CharacterId,
    pub step: u32,
}

/// What speaks for a claim or against it. Each counts once on each side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Voice {
    Person(CharacterId),
    /// An action that is evidence.
    Sign(ActionId),
}

/// One telling or denial, to one listener.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Word {
    pub by: Voice,
    pub to: CharacterId,
    pub weight: f64,
    pub is_denial: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Belief {
    pub how: Basis,
    pub credence: f64,
    /// Whether no talk can change it.
    pub is_settled: bool,
    /// The event at which they first came by it, and the latest that changed it.
    pub event: EventId,
    pub latest: EventId,
    /// The step of that latest one.
    pub step: u32,
    /// Who first told it to them, unless they had it at first hand. Someone who denies it is no source.
    #[serde(deserialize_with = "or_default")]
    pub source: Option<CharacterId>,
    pub origin: Origin,
    /// Its worth, times how near it touches them.
    pub weight: f64,
    /// How often they have seen it done.
    pub times: u32,
    /// All that they have heard said of it, to them or to others.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub words: Vec<Word>,
    /// The others whom they saw see it.
    #[serde(deserialize_with = "kept::<_, _, SmallVec<[_; 4]>, _>")]
    pub sure: SmallVec<[CharacterId; 4]>,
    /// What believing it has added to each piece of state.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub made: Vec<(Slot, f64)>,
}

pub(crate) fn is_belief(credence: f64) -> bool {
    credence >= BELIEF - EPSILON
}

/// The credence of someone who has only heard these.
pub(super) fn weighed<'w>(words: impl Iterator<Item = &'w Word>) -> f64 {
    let (mut doubt, mut told, mut denied) = (1.0, 0.0, 0.0);
    for word in words {
        if word.is_denial {
            denied += word.weight;
        } else {
            (doubt, told) = (doubt * (1.0 - word.weight), told + word.weight);
        }
    }
    if told > 0.0 { (1.0 - doubt) * (told / (told + denied)) } else { 0.0 }
}

impl Belief {
    pub fn is_believed(&self) -> bool {
        is_belief(self.credence)
    }

    pub fn words_to(&self, who: CharacterId) -> impl Iterator<Item = &Word> + Clone {
        self.words.iter().filter(move |word| word.to == who)
    }

    pub fn has_heard(&self, new: &Word) -> bool {
        self.words_to(new.to).any(|word| (word.by, word.is_denial) == (new.by, new.is_denial))
    }

    /// What its holder takes another's credence to be, unless as far as they know the other has never heard it. `actor` is the
    /// claim's.
    pub fn guess(&self, other: CharacterId, actor: Option<CharacterId>) -> Option<f64> {
        let latest = self.words.iter().rposition(|word| word.to == other || word.by == Voice::Person(other));
        let latest = latest.map(|at| self.words[at]);
        match latest {
            _ if self.sure.contains(&other) => Some(1.0),
            _ if actor == Some(other) && self.is_believed() => Some(1.0),
            None => None,
            Some(_) if actor == Some(other) => Some(0.0),
            // People are taken to believe what they say, until someone else has had a word with them.
            Some(word) if word.to != other => Some(f64::from(!word.is_denial)),
            Some(_) => Some(weighed(self.words_to(other))),
        }
    }
}
