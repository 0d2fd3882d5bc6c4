//! What is on offer to a person whose input is awaited.

use serde::Serialize;

use super::{Budget, Casting, Input, Interlude, Move, Refusal, Scorer, Turn, World};
use crate::arrange::Arrange;
use crate::ids::{ActionId, AdviceId, CharacterId, Value};
use crate::limits::MAX_ADDRESSEES;
use crate::minds::{self, Offer};

/// A move or a kind of advice that is open to a person.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// Words for a button or a menu.
    pub label: String,
    /// What to give to [`World::step`] to take it.
    pub input: Input,
}

impl World {
    /// What is on offer if [`World::step`] would await a person after these same inputs, and otherwise nothing.
    ///
    /// The choices are in the author's order, with an action once for each person, place and object that it can be
    /// aimed at. There may be none, and [`Input::pass`] is always open too.
    pub fn choices(&self, inputs: &[Input]) -> Result<Vec<Choice>, Refusal> {
        if self.ending.is_some() {
            return Ok(Vec::new());
        }
        let mut next = self.clone();
        Ok(match next.begin_undirected(inputs, &Budget::new(self.step + 1))? {
            Move::Awaited(turn) => next.moves(&turn)?.iter().map(|offer| Choice::of_move(&next, offer)).collect(),
            Move::Interlude(Interlude::AdviceAwaited) => {
                next.advice_on_offer().into_iter().map(|id| Choice::of_advice(&next, id)).collect()
            }
            _ => Vec::new(),
        })
    }

    /// Each possible action once for each addressee, place and object. Any further roles go to the first who fit.
    pub(crate) fn moves(&self, turn: &Turn) -> Result<Vec<Offer>, Refusal> {
        let (budget, others) = (Budget::new(self.step), self.company(turn.actor).collect::<Vec<_>>());
        let mut possible = minds::possibilities(self, turn, usize::MAX, &budget)?;
        possible.arrange_by_key(|offer| offer.action);
        let mut moves = Vec::new();
        let has_things = |offer: &Offer| !self.definition().action(offer.action).things.is_empty();
        let every = if possible.iter().any(has_things) { self.options(turn, &budget)? } else { Vec::new() };
        for offer in possible {
            if has_things(&offer) {
                moves.extend(every.iter().filter(|cast| cast.action == offer.action).cloned());
                continue;
            }
            let count = moves.len();
            for &to in others.iter().take(MAX_ADDRESSEES).filter(|_| offer.holders(self.definition()).count() > 1) {
                // In a cast too large to search, the casting that has been found will do.
                let found = Casting::new(self, turn, &Addressed(to), &budget, &others).first(offer.action, -0.5);
                moves.extend(found.ok().flatten().map(|binding| Offer { binding, ..offer.clone() }));
            }
            moves.extend((moves.len() == count).then_some(offer));
        }
        Ok(moves)
    }
}

impl Choice {
    fn of_move(world: &World, offer: &Offer) -> Choice {
        Choice { label: world.label(offer.action, &offer.binding), input: Input::of(world, offer) }
    }

    fn of_advice(world: &World, id: AdviceId) -> Choice {
        let definition = world.definition();
        Choice {
            label: definition.advice[id.index()].label.clone(),
            input: Input::advice(world.step, &definition.names.advice[id.index()]),
        }
    }
}

/// Scores a casting 0 if it is addressed to someone, and -1 if not.
struct Addressed(CharacterId);

impl Scorer for Addressed {
    fn parts(&self, _: ActionId) -> &[u8] {
        &[0b10]
    }

    fn score(&self, _: ActionId, _: usize, binding: &[Value]) -> f64 {
        f64::from(binding[1] == self.0.value()) - 1.0
    }
}
