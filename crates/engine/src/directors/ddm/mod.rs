//! The Distributed Drama Management of Weallans, Louchart and Aylett (2012). `docs/drama.md` has the model.
//!
//! It never invents an action. It picks among what the characters already want to do, by what that would do to the
//! Virtual User.

mod actors;
mod aim;
mod gauge;
mod manager;
mod specification;
mod user;

pub(crate) use actors::Tried;
pub(crate) use aim::{Aim, Impact};
pub(crate) use gauge::Gauge;
pub(crate) use manager::{Depth, Rehearsal, Ruling};
pub use specification::{Fit, Point};
pub(crate) use specification::{Shape, Specification, Target};
pub(crate) use user::{VirtualUser, contrary};

use crate::minds::affect;
use crate::world::{Budget, Move, Refusal, Turn, World};

/// What is done with a turn that has come to one of the actors, unless it is left to them.
pub(super) fn direct(world: &mut World, turn: &Turn, budget: &Budget) -> Result<Option<Move>, Refusal> {
    let Some(rehearsal) = Rehearsal::of(world, turn, Depth::Ruling) else { return Ok(None) };
    let (ruling, shortfall) = (rehearsal.ruling(), rehearsal.shortfall());
    let directed = ruling.map(|ruling| match ruling {
        Ruling::Incident(id) => Move::Incident(id),
        Ruling::Authorise(sequence) => {
            let actor = &rehearsal.actors[sequence.actor];
            Move::Directed(actor.turn.clone(), actor.offers[sequence.offer].offer.clone())
        }
    });
    world.user.shortfall = Some((world.steps(), shortfall));
    // The others thought on copies. Only the one who is picked has really done so.
    if let Some(Move::Directed(picked, _)) = &directed
        && picked.actor != turn.actor
    {
        affect::deliberate(world, picked.actor, budget)?;
    }
    Ok(directed)
}
