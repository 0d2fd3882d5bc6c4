//! What a director does around a step's move: it notes what the player did, and then follows the plot.

use super::plot::{self, Conduct};
use super::{Kind, triggers};
use crate::chronicle::Event;
use crate::ids::CharacterId;
use crate::minds::affect::Motive;
use crate::minds::{self, Offer};
use crate::world::{Budget, Controller, Move, Refusal, Turn, World};

/// Before the move is made. `None` unless it is the player's.
pub(crate) fn observe(world: &mut World, taken: &Move, budget: &Budget) -> Result<Option<Conduct>, Refusal> {
    let (turn, offer) = match taken {
        Move::Nobody | Move::Everyone | Move::Interlude(_) | Move::Incident(_) => return Ok(None),
        Move::Awaited(turn) | Move::Passed(turn) => (turn, None),
        Move::Chosen(turn, offer) => (turn, offer.as_ref()),
        Move::Imposed(turn, offer) | Move::Directed(turn, offer) => (turn, Some(offer)),
    };
    if world.definition().director.user != Some(turn.actor) {
        return Ok(None);
    }
    if world.director == Kind::Plot {
        plot::study(world, turn, offer, budget)?;
    }
    world.plot.turns += 1;
    let is_watched = !world.definition().triggers.is_empty();
    let was_idle = is_watched && offer.is_none() && !minds::possibilities(world, turn, 1, budget)?.is_empty();
    Ok(Some(Conduct { action: offer.map(|offer| offer.action), was_idle }))
}

/// After it.
pub(crate) fn follow(world: &mut World, conduct: Option<Conduct>, budget: &Budget) -> Result<Vec<Event>, Refusal> {
    let has_plot = world.director == Kind::Plot;
    let mut events = Vec::new();
    if let Some((player, conduct)) = world.definition().director.user.zip(conduct) {
        events = triggers::watch(world, player, conduct, budget)?;
    }
    if has_plot {
        events.extend(plot::perform_due(world, budget)?);
    }
    if has_plot && conduct.is_some() {
        events.extend(plot::steer(world));
    }
    Ok(events)
}

/// The one action that a character has been told to do. If it cannot be done on their next turn, it lapses.
pub(super) fn ordered(world: &mut World, turn: &Turn, budget: &Budget) -> Option<Offer> {
    if turn.answering.is_some() || world.controller(turn.actor) != Controller::Own {
        return None;
    }
    let (action, holders, event) = world.plot.orders.remove(&turn.actor)?;
    let (people, things) = holders.split_at(world.definition().action(action).roles.len());
    let people: Vec<CharacterId> = people.iter().map(|&who| CharacterId::from_value(who)).collect::<Option<_>>()?;
    let is_doubled = |role: usize| world.definition().action(action).is_taken(role, holders[role], &holders);
    match world.impose(action, (&people, things), turn.clone(), budget) {
        Ok(Move::Imposed(_, offer)) if !(0..holders.len()).any(is_doubled) => {
            Some(Offer { motive: Some(Motive::Order(event)), ..offer })
        }
        _ => None,
    }
}
