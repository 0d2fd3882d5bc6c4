//! What is open to someone, whatever their mind thinks of it.

use unscripted_format::limits::MAX_ADDRESSEES;
use unscripted_reports::Refusal;

use super::offer::Offer;
use super::ranking::rank;
use super::{Moment, affect};
use crate::casting::{ScoredCasting, Scorer, cast_as_given, castings};
use crate::model::{ActionId, CharacterId, Value};
use crate::state::{Budget, Turn, View};

/// Up to `count` actions whose conditions hold, each cast at random.
pub(crate) fn possibilities(
    view: &impl View,
    turn: &Turn,
    count: usize,
    budget: &Budget,
) -> Result<Vec<Offer>, Refusal> {
    rank(view, turn, &Indifferent, true, count, budget)
}

/// Every casting of every action, in declared order. The limit is for each action, so that one cannot hide the next.
pub(crate) fn options(view: &impl View, turn: &Turn, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
    let mut open = Vec::new();
    for id in turn.actions(view.truth().state) {
        open.extend(castings(view, id, turn, budget)?.into_iter().map(|binding| Offer::new(id, binding)));
    }
    Ok(open)
}

/// The turn of someone who was asked a question, unless no reply is open to them.
pub(crate) fn open_reply(view: &impl View, budget: &Budget) -> Result<Option<Turn>, Refusal> {
    match view.truth().reply_turn() {
        Some(turn) if !possibilities(view, &turn, 1, budget)?.is_empty() => Ok(Some(turn)),
        _ => Ok(None),
    }
}

/// An action that an input or a director has named. What they would have done anyway is done for their own reasons.
pub(crate) fn impose(
    now: &Moment,
    id: ActionId,
    holders: &[Value],
    due: Turn,
    budget: &Budget,
) -> Result<(Turn, Offer), Refusal> {
    let (turn, binding) = cast_as_given(now, id, holders, due, budget)?;
    let own = affect::offers(&now.affect(), &turn, usize::MAX, budget)?;
    let motive = own.into_iter().find(|own| own.action == id && own.binding == binding).and_then(|own| own.motive);
    Ok((turn, Offer { motive, ..Offer::new(id, binding) }))
}

/// A person's menu: each possible action once for each addressee, place and object. Any further roles go to the first who fit.
/// An action that takes a tale is left out unless it `has_tales`.
pub(crate) fn moves(now: &Moment, turn: &Turn, has_tales: bool) -> Result<Vec<Offer>, Refusal> {
    let (definition, budget, others) =
        (now.definition(), Budget::new(now.step), now.company(turn.actor).collect::<Vec<_>>());
    let mut possible = possibilities(now, turn, usize::MAX, &budget)?;
    possible.retain(|offer| has_tales || definition.action(offer.action).tale_role().is_none());
    possible.sort_by_cached_key(|offer| offer.action);
    let mut moves = Vec::new();
    for offer in possible {
        let (action, count) = (definition.action(offer.action), moves.len());
        if !action.things.is_empty() || !action.cast.is_plain {
            moves.extend(
                castings(now, offer.action, turn, &budget)?
                    .into_iter()
                    .map(|binding| Offer::new(offer.action, binding)),
            );
            continue;
        }
        for &to in others.iter().take(MAX_ADDRESSEES).filter(|_| action.roles.len() > 1) {
            // In a cast too large to search, the casting that has been found will do.
            let found = ScoredCasting::new(now, turn, &Addressed(to), &budget, &others).first(offer.action, -0.5);
            moves.extend(found.ok().flatten().map(|binding| Offer { binding, ..offer.clone() }));
        }
        moves.extend((moves.len() == count).then_some(offer));
    }
    Ok(moves)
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

/// Scores everything 0.
struct Indifferent;

impl Scorer for Indifferent {
    fn parts(&self, _: ActionId) -> &[u8] {
        &[]
    }

    fn score(&self, _: ActionId, _: usize, _: &[Value]) -> f64 {
        0.0
    }
}
