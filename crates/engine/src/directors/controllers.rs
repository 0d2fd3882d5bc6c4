//! What characters do when nobody directs them.

use rand::RngExt;
use unscripted_reports::Refusal;

use super::story::Story;
use super::{ddm, plot};
use crate::minds;
use crate::minds::Offer;
use crate::model::Controller;
use crate::state::{Budget, Purpose, Turn};

/// A character does what their controller likes best, if it likes anything.
pub(crate) fn pick(
    world: &impl Story,
    turn: &Turn,
    controller: Controller,
    budget: &Budget,
) -> Result<Option<Offer>, Refusal> {
    match controller {
        Controller::Policy(index) => return world.definition().policies[index].pick(world, turn, budget),
        Controller::Model => return plot::as_modelled(world, turn, budget),
        Controller::Contrary => return ddm::contrary(world, turn, budget),
        _ => {}
    }
    if controller == Controller::Random {
        let mut open = minds::possibilities(world, turn, usize::MAX, budget)?;
        let mut rng = world.dice.stream(Purpose::Policy, world.step, Some(turn.actor));
        return Ok((!open.is_empty()).then(|| open.swap_remove(rng.random_range(0..open.len() as u32) as usize)));
    }
    let favourite = minds::offers(world, turn, 1, budget)?.pop();
    Ok(favourite.filter(|offer| offer.is_welcome || turn.answering.is_some()))
}
