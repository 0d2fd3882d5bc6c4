//! The actor layer: each character's offers, tried on the Virtual User, and what the others would do next.

use std::borrow::Cow;

use unscripted_reports::Refusal;

use super::aim::{Aim, Impact};
use crate::directors::controllers::pick;
use crate::directors::foresight::Foresight;
use crate::directors::story::Story;
use crate::minds;
use crate::minds::Offer;
use crate::model::{CharacterId, Controller};
use crate::state::Turn;

pub(crate) struct TriedOffer {
    pub offer: Offer,
    pub impact: Impact,
}

pub(crate) struct Proposer<'w, S: Story> {
    pub turn: Turn,
    /// The world once they have thought.
    world: Cow<'w, S>,
    /// In their own order of preference.
    pub offers: Vec<TriedOffer>,
}

/// The characters on stage whom a director may move.
pub(super) fn troupe(world: &impl Story) -> impl Iterator<Item = CharacterId> + Clone {
    world.turn_takers().filter(|&who| !world.is_played(who))
}

/// A world in which someone has thought as they would at the start of their turn. It keeps the real luck, as what
/// they come up with may really be done.
fn after_thought<'w, S: Story>(world: &'w S, who: CharacterId, foresight: &Foresight) -> Result<Cow<'w, S>, Refusal> {
    if world.profile(who).is_none() {
        return Ok(Cow::Borrowed(world));
    }
    let mut fork = foresight.fork(world)?;
    minds::deliberate(&mut fork, who, &foresight.budget)?;
    Ok(Cow::Owned(fork))
}

fn try_out(
    offer: Offer,
    turn: &Turn,
    world: &impl Story,
    aim: &Aim,
    foresight: &Foresight,
) -> Result<TriedOffer, Refusal> {
    foresight.budget.spend(aim.measure.cost, "director")?;
    let mut after = foresight.imagine(world)?;
    after.directors_mut().sole_perceiver = aim.is_tried_alone.then_some(aim.who);
    after.perform(turn, offer.clone(), &foresight.budget)?;
    Ok(TriedOffer { impact: aim.impact(&after), offer })
}

impl<'w, S: Story> Proposer<'w, S> {
    /// The one whose turn it is, who has already thought.
    pub(super) fn with_turn(world: &'w S, turn: &Turn) -> Self {
        Proposer { turn: turn.clone(), world: Cow::Borrowed(world), offers: Vec::new() }
    }

    pub(super) fn out_of_turn(world: &'w S, who: CharacterId, foresight: &Foresight) -> Result<Self, Refusal> {
        let world = after_thought(world, who, foresight)?;
        Ok(Proposer { turn: Turn { actor: who, answering: None }, world, offers: Vec::new() })
    }

    /// If the allowance runs out, those that were tried are kept.
    pub(super) fn try_offers(&mut self, aim: &Aim, foresight: &Foresight) -> Result<(), Refusal> {
        for offer in foresight.offers(&self.world, &self.turn)? {
            self.offers.push(try_out(offer, &self.turn, &*self.world, aim, foresight)?);
        }
        Ok(())
    }

    /// The places of the offers that they propose, the nearest first.
    pub fn shortlist(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (0..self.offers.len()).collect();
        places.sort_by_cached_key(|&place| self.offers[place].impact.rank());
        places.truncate(self.world.definition().director.story.shortlist);
        places
    }

    /// What each of the others would do after one of these offers, by their ordinary choice. Those `passed_over` only reply.
    pub(super) fn follow_ups(
        &self,
        place: usize,
        passed_over: &[CharacterId],
        foresight: &Foresight,
    ) -> Result<Vec<TriedOffer>, Refusal> {
        let mut next = foresight.after(&*self.world, &self.turn, &self.offers[place].offer)?;
        next.step += 1;
        minds::pass_time(&mut next);
        let turns: Vec<Turn> = match minds::open_reply(&next, &foresight.budget)? {
            Some(reply) => vec![reply],
            None => troupe(&next)
                .filter(|who| passed_over.binary_search(who).is_err())
                .map(|actor| Turn { actor, answering: None })
                .collect(),
        };
        let Some(aim) = Aim::of(&next) else { return Ok(Vec::new()) };
        let mut follow_ups = Vec::new();
        for turn in turns.iter().filter(|turn| turn.actor != self.turn.actor && !next.is_played(turn.actor)) {
            let world = match turn.answering {
                Some(_) => Cow::Borrowed(&next),
                None => after_thought(&next, turn.actor, foresight)?,
            };
            if let Some(offer) = pick(&*world, turn, Controller::Own, &foresight.budget)? {
                follow_ups.push(try_out(offer, turn, &*world, &aim, foresight)?);
            }
        }
        Ok(follow_ups)
    }
}
