//! News, secrets and lies: what the file says of them. `docs/news.md` has the model.

mod claim;
mod levers;

pub(crate) use claim::{Claim, Code, SOMEONE};
pub(crate) use levers::{Levers, Pull};

use super::effect::Effect;
use super::expr::{Clause, Expr};
use super::ids::{ActionId, Binding, CharacterId, DeedId, VariableId};
use super::text::Variants;

/// The credence at which someone believes a claim.
pub(crate) const BELIEF: f64 = 0.5;

/// What a story with news has.
#[derive(Debug)]
pub(crate) struct News {
    pub code: Code,
    /// Of a listener, a teller and a tale.
    pub credence: Expr,
    pub keep: usize,
    pub mistakes: f64,
    pub fresh_for: f64,
    /// Of `self` and a tale.
    pub matters: Option<Expr>,
    /// Of `self`, a teller and a tale.
    pub disbelieved: Vec<Effect>,
    pub past: Vec<PastDeed>,
    pub levers: Levers,
}

/// An action's part in the news. Its expressions index the action's binding, with `self` after it.
#[derive(Debug, Default)]
pub(crate) struct ActionNews {
    /// At 0 it leaves no claim.
    pub worth: f64,
    pub believed: Vec<Effect>,
    pub seen: Option<Expr>,
    /// Roles, as bits.
    pub hidden_from: u8,
    pub telling: Option<Telling>,
    pub suggests: Vec<Suggestion>,
    pub looks_like: Option<ActionId>,
    pub aside: Option<Variants>,
}

impl ActionNews {
    /// Whether noticing it could change what anyone believes.
    pub fn is_news(&self) -> bool {
        self.worth > 0.0 || self.telling.is_some() || !self.suggests.is_empty()
    }
}

/// What `passes` or `denies` says.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Telling {
    /// The claim's place in the binding.
    pub place: usize,
    pub is_denial: bool,
}

/// A rule of inference.
#[derive(Debug)]
pub(crate) struct Suggestion {
    pub action: ActionId,
    /// One for each of that action's parts.
    pub holders: Vec<Expr>,
    pub weight: Expr,
    pub when: Vec<Clause>,
}

#[derive(Debug)]
pub(crate) struct PastDeed {
    pub action: ActionId,
    pub binding: Binding,
    pub seen_by: Vec<CharacterId>,
    pub text: Option<Variants>,
}

/// How the actor has to stand towards a claim, for it to hold a role.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stance {
    Believes,
    /// They have heard it, and do not believe it.
    Doubts,
    /// They do not believe it, whether or not they have heard it.
    Lies,
}

/// What an expression can ask about claims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NewsQuery {
    /// These are of a character and a tale.
    Credence,
    Knows,
    Source,
    Began,
    Salience,
    /// Of a character and a fact.
    Teacher,
    /// These two are of a character, and of who did the deed and to whom.
    CredenceIn(DeedId),
    TaleOf(DeedId),
    /// These three are of a tale.
    Holder(VariableId),
    IsAbout(DeedId),
    IsFalse,
    /// Of a character.
    Overheard,
}
