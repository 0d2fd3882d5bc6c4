//! The `resident` mind, after Johnson-Bey, Nelson and Mateas (2022): values, a weekly routine, and the right to refuse.
//!
//! A resident takes no turns, but answers when asked. Life events come up at their rates, and each holder has to consent.

mod rates;
mod routine;

pub(crate) use rates::subjects;
pub(crate) use routine::{Doing, choose_haunts, follow_routines, plan};

use unscripted_reports::Refusal;

use super::offer::Offer;
use super::ranking::rank;
use crate::casting::Scorer;
use crate::model::{ActionId, CharacterId, Value};
use crate::state::{Believed, Budget, Turn, View, all_hold};

/// The replies that are open, the most urgent first.
pub(crate) fn offers(view: &impl View, turn: &Turn, count: usize, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
    rank(view, turn, &Urges(Believed::by(turn.actor, view)), true, count, budget)
}

/// Whether no holder of a role refuses the action as things stand, by its own terms or by their kind's. Those who `choose`
/// are played, and answer for themselves.
pub(crate) fn all_consent(view: &impl View, id: ActionId, binding: &[Value], choose: &dyn Fn(usize) -> bool) -> bool {
    let world = view.truth();
    let action = world.definition().action(id);
    let refuses = |who: CharacterId| {
        let when = world.store.archetype(who).refuses.get(id.index()).and_then(Option::as_ref);
        when.is_some_and(|when| all_hold(when, view, &[who.value()]))
    };
    !action.timing.refusals.iter().any(|(role, when)| all_hold(when, view, binding) && !choose(*role))
        && !(0..action.roles.len())
            .any(|role| CharacterId::from_value(binding[role]).is_some_and(refuses) && !choose(role))
}

/// Scores a casting by its action's `urge`, as the actor sees things.
struct Urges<'w>(Believed<'w>);

impl Scorer for Urges<'_> {
    fn parts(&self, action: ActionId) -> &[u8] {
        self.0.truth.definition().action(action).urge.as_ref().map_or(&[], |urge| std::slice::from_ref(&urge.roles))
    }

    fn score(&self, action: ActionId, _: usize, binding: &[Value]) -> f64 {
        self.0.truth.definition().action(action).urge.as_ref().map_or(0.0, |urge| urge.expr.eval(&self.0, binding))
    }
}
