//! The talk between episodes, and what can be advised in it. Expressions here are about `self`, the one who asks.

use super::Effect;
use crate::expr::{Clause, all_hold};
use crate::ids::{ActionId, AdviceId, CharacterId, GoalId};
use crate::text::Deck;
use crate::world::World;

#[derive(Debug)]
pub(crate) struct Talk {
    pub with: CharacterId,
    /// An index into the places.
    pub place: Option<usize>,
    pub when: Vec<Clause>,
    pub greet: Deck,
    pub ask: Deck,
    pub ask_again: Deck,
    pub leave: Deck,
    pub do_you_mean: Deck,
    pub not_understood: Deck,
    pub about_themselves: Deck,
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
    pub text: Deck,
    pub refusals: Vec<(Vec<Clause>, Deck)>,
    pub accept: Deck,
    pub effects: Vec<Effect>,
    pub worked: Vec<Clause>,
    /// For when it worked, failed and was not tried.
    pub reports: [Deck; 3],
}

impl Advice {
    /// The conditions on which someone would refuse it now, and what they would say.
    pub fn refusal(&self, world: &World, who: CharacterId) -> Option<&(Vec<Clause>, Deck)> {
        self.refusals.iter().find(|(when, _)| all_hold(when, world, &[who.value()]))
    }
}

/// A simulated player in a talk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adviser {
    Always(AdviceId),
    Random,
    /// There is a stand-in, who has nothing to say.
    Silent,
}
