//! What characters do when nobody directs them.

use rand::RngExt;

use crate::minds::{self, Offer};
use crate::world::{Budget, Controller, Purpose, Refusal, Turn, World};

/// A character does what their controller likes best, if it likes anything.
pub(crate) fn pick(
    world: &World,
    turn: &Turn,
    controller: Controller,
    budget: &Budget,
) -> Result<Option<Offer>, Refusal> {
    match controller {
        Controller::Policy(index) => return world.definition().policies[index].pick(world, turn, budget),
        Controller::Model => return super::plot::as_modelled(world, turn, budget),
        Controller::Contrary => return super::ddm::contrary(world, turn, budget),
        _ => {}
    }
    if controller == Controller::Random {
        let mut open = minds::possibilities(world, turn, usize::MAX, budget)?;
        let mut rng = world.dice.stream(Purpose::Policy, world.steps(), Some(turn.actor));
        return Ok((!open.is_empty()).then(|| open.swap_remove(rng.random_range(0..open.len() as u32) as usize)));
    }
    let favourite = minds::offers(world, turn, 1, budget)?.pop();
    Ok(favourite.filter(|offer| offer.is_welcome || turn.answering.is_some()))
}
