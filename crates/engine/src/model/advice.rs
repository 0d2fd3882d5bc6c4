//! The talk between episodes, and what can be advised in it. Expressions here are about `self`, the one who asks.

use serde::{Deserialize, Serialize};

use super::expr::Clause;
use super::ids::{ActionId, AdviceId, CharacterId, GoalId};
use super::script::Script;
use super::text::Variants;

#[derive(Debug)]
pub(crate) struct Talk {
    pub with: CharacterId,
    /// An index into the places.
    pub place: Option<usize>,
    pub when: Vec<Clause>,
    /// What its remarks have in common.
    pub script: Script,
    pub greet: Variants,
    pub ask: Variants,
    pub ask_again: Variants,
    pub leave: Variants,
    pub do_you_mean: Variants,
    pub not_understood: Variants,
    pub about_themselves: Variants,
    pub synonyms: Vec<Vec<String>>,
    /// An upper bound on the work of its expressions, and those of all the advice.
    pub cost: u64,
}

#[derive(Debug)]
pub(crate) struct Advice {
    pub label: String,
    pub phrases: Vec<String>,
    pub negated: Option<AdviceId>,
    /// Whether a switch of the lesson has taken it away.
    pub is_off: bool,
    pub when: Vec<Clause>,
    pub goals: Vec<GoalId>,
    pub tendencies: Vec<ActionId>,
    /// Its effects are those of accepting it.
    pub script: Script,
    pub refusals: Vec<(Vec<Clause>, Variants)>,
    pub accept: Variants,

    pub worked: Vec<Clause>,
    /// For when it worked, failed and was not tried.
    pub reports: [Variants; 3],
}

/// A simulated player in a talk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adviser {
    Always(AdviceId),
    Random,
    /// There is a stand-in, who has nothing to say.
    Silent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum AdviceOutcome {
    Worked,
    Failed,
    Untried,
    Refused,
}
