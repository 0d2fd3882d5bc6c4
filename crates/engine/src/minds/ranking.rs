//! Putting a turn's options in order of score.

use rand::seq::SliceRandom;

use super::Offer;
use crate::expr::EPSILON;
use crate::ids::{ActionId, CharacterId, Value};
use crate::world::{Budget, Casting, Purpose, Refusal, Scorer, Turn, World};

/// Scores everything 0.
pub(super) struct Indifferent;

impl Scorer for Indifferent {
    fn parts(&self, _: ActionId) -> &[u8] {
        &[]
    }

    fn score(&self, _: ActionId, _: usize, _: &[Value]) -> f64 {
        0.0
    }
}

/// Each offer is the first option within `EPSILON` of the best, among the actions that are not yet offered.
pub(super) fn rank(
    world: &World,
    turn: &Turn,
    scorer: &impl Scorer,
    shuffle: bool,
    count: usize,
    budget: &Budget,
) -> Result<Vec<Offer>, Refusal> {
    let mut actions = turn.actions(world.definition());
    let mut others: Vec<CharacterId> = world.company(turn.actor).collect();
    if shuffle {
        let mut rng = world.dice.stream(Purpose::Ties, world.steps(), Some(turn.actor));
        actions.shuffle(&mut rng);
        others.shuffle(&mut rng);
    }
    let mut casting = Casting::new(world, turn, scorer, budget, &others);
    let mut open = Vec::with_capacity(actions.len());
    for action in actions {
        open.extend(casting.best(action)?.map(|best| (action, best)));
    }
    let mut offers = Vec::new();
    while offers.len() < count {
        let top = open.iter().fold(f64::NEG_INFINITY, |top, &(_, best)| top.max(best));
        let Some(place) = open.iter().position(|&(_, best)| best >= top - EPSILON) else { break };
        let (action, _) = open.remove(place);
        let binding = casting.first(action, top - EPSILON)?;
        offers.extend(binding.map(|binding| Offer { action, binding, is_welcome: top >= -EPSILON, motive: None }));
    }
    Ok(offers)
}
