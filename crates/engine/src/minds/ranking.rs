//! Putting a turn's options in order of score.

use rand::seq::SliceRandom;
use unscripted_reports::Refusal;

use super::offer::Offer;
use crate::casting::{ScoredCasting, Scorer};
use crate::model::{CharacterId, EPSILON, MindKind, RelationId};
use crate::state::{Budget, Purpose, State, Turn, View};

/// Each offer is the first option within `EPSILON` of the best, among the actions that are not yet offered.
pub(super) fn rank(
    view: &impl View,
    turn: &Turn,
    scorer: &impl Scorer,
    shuffle: bool,
    count: usize,
    budget: &Budget,
) -> Result<Vec<Offer>, Refusal> {
    let world = view.truth();
    let mut actions = turn.actions(world.state);
    let mut others: Vec<CharacterId> = world.company(turn.actor).collect();
    if shuffle {
        let mut rng = world.dice.stream(Purpose::Ties, world.step, Some(turn.actor));
        actions.shuffle(&mut rng);
        others.shuffle(&mut rng);
    }
    keep_in_mind(world.state, turn, &mut others);
    let mut casting = ScoredCasting::new(view, turn, scorer, budget, &others);
    // An action has either a ceiling or, once it has been cast, its best score. Minus infinity is neither.
    let mut ceilings =
        scorer.ceilings(turn.actor, &actions, &others).unwrap_or_else(|| vec![f64::INFINITY; actions.len()]);
    let mut bests = vec![f64::NEG_INFINITY; actions.len()];
    let mut offers = Vec::new();
    let mut top = f64::NEG_INFINITY;
    while offers.len() < count {
        if top > f64::NEG_INFINITY {
            top = bests.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        }
        // Starting with the most promising leaves the fewest to be cast.
        let promising =
            ceilings.iter().copied().enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best });
        for at in promising.map(|(at, _)| at).into_iter().chain(0..actions.len()) {
            if ceilings[at] > f64::NEG_INFINITY && ceilings[at] >= top - EPSILON {
                ceilings[at] = f64::NEG_INFINITY;
                bests[at] = casting.best(actions[at])?.unwrap_or(f64::NEG_INFINITY);
                top = top.max(bests[at]);
            }
        }
        let place = bests.iter().position(|&best| best > f64::NEG_INFINITY && best >= top - EPSILON);
        let Some(place) = place.filter(|_| top > scorer.floor()) else {
            break;
        };
        bests[place] = f64::NEG_INFINITY;
        let (action, is_welcome) = (actions[place], top >= -EPSILON);
        offers.extend(casting.first(action, top - EPSILON)?.map(|binding| Offer {
            action,
            binding,
            is_welcome,
            motive: None,
        }));
    }
    Ok(offers)
}

/// Leaves an `affect` mind as many others as its `attention` allows: whoever asked, and then those to whom it is tied.
fn keep_in_mind(state: &State, turn: &Turn, others: &mut Vec<CharacterId>) {
    let definition = state.definition();
    let most = definition.affect.attention.filter(|_| state.mind(turn.actor) == MindKind::Affect);
    let Some(most) = most.filter(|&most| others.len() > most) else { return };
    let relations = (0..definition.names.relations.len()).map(RelationId::new);
    let tied: Vec<CharacterId> = relations.flat_map(|id| state.store.related(id, turn.actor)).collect();
    let asker = turn.answering.as_ref().map(|question| question.binding[0]);
    others.sort_by_cached_key(|who| if Some(who.value()) == asker { 0 } else { 2 - u32::from(tied.contains(who)) });
    others.truncate(most);
}
