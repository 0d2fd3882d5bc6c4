//! The drama manager: ranks the sequences that the actors propose, and authorises the first action of the best.

use super::actors::{Actor, troupe};
use super::{Aim, Impact, Tried};
use crate::arrange::Arrange;
use crate::directors::foresight::{Foresight, rounded};
use crate::expr::all_hold;
use crate::ids::IncidentId;
use crate::world::{Refusal, Turn, World};

/// A shortlisted offer, and perhaps what someone else would do next.
pub(crate) struct Sequence {
    /// Places in [`Rehearsal::actors`], and in that actor's offers.
    pub actor: usize,
    pub offer: usize,
    pub follow_up: Option<Tried>,
    /// These two are means over its actions.
    pub distance: f64,
    stirring: f64,
}

/// All that is weighed in one step. The step and Backstage both read it.
pub(crate) struct Rehearsal<'w> {
    pub aim: Aim<'w>,
    pub tolerance: f64,
    /// The one whose turn it is comes first.
    pub actors: Vec<Actor<'w>>,
    /// The best first.
    pub sequences: Vec<Sequence>,
    /// The happenings that were tried because no offer suited, the nearest first.
    pub incidents: Vec<(IncidentId, Impact)>,
    /// Whether the allowance of work ran out before everything was tried.
    pub is_cut_short: bool,
}

/// How many sequences are worked out. The ruling is the same for both.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// Only those that could come first.
    Ruling,
    Whole,
}

#[derive(Clone, Copy)]
pub(crate) enum Ruling<'r> {
    Authorise(&'r Sequence),
    Incident(IncidentId),
}

impl<'w> Rehearsal<'w> {
    /// `None` if there is nothing to aim at.
    pub fn of(world: &'w World, turn: &Turn, depth: Depth) -> Option<Rehearsal<'w>> {
        let (story, foresight) = (&world.definition().director.story, Foresight::new(world));
        let mut rehearsal = Rehearsal {
            aim: Aim::of(world)?,
            tolerance: story.tolerance,
            actors: vec![Actor::with_turn(world, turn)],
            sequences: Vec::new(),
            incidents: Vec::new(),
            is_cut_short: false,
        };
        rehearsal.is_cut_short = rehearsal.hear_offers(world, turn, &foresight).is_err();
        if story.use_happenings && turn.answering.is_none() && rehearsal.shortfall() != 0.0 {
            rehearsal.is_cut_short |= rehearsal.try_incidents(world, &foresight).is_err();
            rehearsal.incidents.arrange_by_key(|(_, impact)| impact.rank());
        }
        rehearsal.rank_sequences(depth, &foresight);
        Some(rehearsal)
    }

    /// A question is answered by the one who was asked. Any other turn is open to all.
    fn hear_offers(&mut self, world: &'w World, turn: &Turn, foresight: &Foresight) -> Result<(), Refusal> {
        self.actors[0].try_offers(&self.aim, foresight)?;
        let others = troupe(world).filter(|_| turn.answering.is_none());
        for who in others.clone().filter(|&who| who > turn.actor).chain(others.filter(|&who| who < turn.actor)) {
            let actor = self.actors.push_mut(Actor::out_of_turn(world, who, foresight)?);
            actor.try_offers(&self.aim, foresight)?;
        }
        Ok(())
    }

    fn try_incidents(&mut self, world: &World, foresight: &Foresight) -> Result<(), Refusal> {
        for (index, incident) in world.definition().incidents.iter().enumerate() {
            foresight.budget.spend(incident.cost + self.aim.gauge.cost, "happenings")?;
            if all_hold(&incident.when, world, &[]) {
                let (id, mut imagined) = (IncidentId::new(index), foresight.imagine(world)?);
                imagined.befall(id, &foresight.budget)?;
                self.incidents.push((id, self.aim.impact(&imagined)));
            }
        }
        Ok(())
    }

    /// The nearest proposals are followed up first, so that both depths do the same work until the ruling is certain.
    fn rank_sequences(&mut self, depth: Depth, foresight: &Foresight) {
        let actors = self.actors.iter().enumerate();
        let mut proposals: Vec<(usize, usize, Impact)> = actors
            .flat_map(|(index, actor)| {
                actor.shortlist().into_iter().map(move |at| (index, at, actor.offers[at].impact))
            })
            .collect();
        proposals.arrange_by_key(|(.., impact)| impact.rank());
        let mut best = i128::MAX;
        for (actor, offer, first) in proposals {
            // Even a perfect follow-up only halves the distance.
            if depth == Depth::Ruling && rounded(first.distance / 2.0) > best {
                break;
            }
            let found = (!self.is_cut_short).then(|| self.actors[actor].follow_ups(offer, foresight).ok()).flatten();
            self.is_cut_short = found.is_none();
            let found = found.unwrap_or_default();
            for follow_up in found.is_empty().then_some(None).into_iter().chain(found.into_iter().map(Some)) {
                let second = follow_up.as_ref().map_or(first, |tried| tried.impact);
                let distance = (first.distance + second.distance) / 2.0;
                let stirring = (first.stirring + second.stirring) / 2.0;
                best = best.min(rounded(distance));
                self.sequences.push(Sequence { actor, offer, follow_up, distance, stirring });
            }
        }
        self.sequences.arrange_by_key(|each| (rounded(each.distance), rounded(each.stirring), each.offer, each.actor));
    }

    /// The change that the nearest offer would make, and its distance. With no offers, those of doing nothing.
    fn nearest(&self) -> (f64, f64) {
        let impacts = self.actors.iter().flat_map(|actor| &actor.offers).map(|tried| tried.impact);
        let idle = (0.0, self.aim.fit.distance(0.0, self.aim.wanted));
        impacts.min_by_key(Impact::rank).map_or(idle, |impact| (impact.change, impact.distance))
    }

    /// 0 if some offer is within the tolerance. Otherwise the change that is wanted beyond that of the nearest.
    pub fn shortfall(&self) -> f64 {
        let (change, distance) = self.nearest();
        if rounded(distance) > rounded(self.tolerance) { self.aim.wanted - change } else { 0.0 }
    }

    /// `None` if nobody offers anything, and no happening would help.
    pub fn ruling(&self) -> Option<Ruling<'_>> {
        match self.incidents.first() {
            Some(&(id, impact)) if rounded(impact.distance) < rounded(self.nearest().1) => Some(Ruling::Incident(id)),
            _ => self.sequences.first().map(Ruling::Authorise),
        }
    }
}
