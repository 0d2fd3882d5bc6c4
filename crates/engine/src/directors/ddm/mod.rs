//! The Distributed Drama Management of Weallans, Louchart and Aylett (2012). `docs/drama.md` has the model.
//!
//! It never invents an action. It picks among what the characters already want to do, by what that would do to the
//! Virtual User.

mod actors;
mod aim;

mod manager;

mod user;

pub(crate) use actors::TriedOffer;
pub(crate) use aim::{Aim, Impact, level};
pub(crate) use manager::{Depth, Rehearsal, Ruling};
pub(crate) use user::{VirtualUser, contrary, follow_control, shortfall, take_bearings};

use unscripted_reports::Refusal;

use super::Decision;
use super::story::Story;
use crate::minds;
use crate::state::{Budget, Turn};

/// What is done with a turn that has come to one of the actors, unless it is left to them.
pub(super) fn direct(world: &mut impl Story, turn: &Turn, budget: &Budget) -> Result<Option<Decision>, Refusal> {
    let Some(rehearsal) = Rehearsal::of(world, turn, Depth::Ruling) else { return Ok(None) };
    let (ruling, shortfall) = (rehearsal.ruling(), rehearsal.shortfall());
    let directed = ruling.map(|ruling| match ruling {
        Ruling::Happening(id) => Decision::Happening(id),
        Ruling::Authorise(sequence) => {
            let actor = &rehearsal.actors[sequence.actor];
            Decision::Offer(actor.turn.clone(), actor.offers[sequence.offer].offer.clone())
        }
    });
    world.directors_mut().user.shortfall = Some((world.step, shortfall));
    // The others thought on copies. Only the one who is picked has really done so.
    if let Some(Decision::Offer(picked, _)) = &directed
        && picked.actor != turn.actor
    {
        minds::deliberate(world, picked.actor, budget)?;
    }
    Ok(directed)
}
