//! The drama manager: ranks the sequences that the actors propose, and authorises the first action of the best.

use unscripted_reports::Refusal;

use super::actors::{Proposer, TriedOffer, troupe};
use super::aim::{Aim, Impact, distance};
use crate::directors::foresight::{Foresight, rounded};
use crate::directors::story::{Call, Story};
use crate::model::{CharacterId, HappeningId};
use crate::state::{Turn, all_hold};

/// A shortlisted offer, and perhaps what someone else would do next.
pub(crate) struct Proposed {
    /// Places in [`Rehearsal::actors`], and in that actor's offers.
    pub actor: usize,
    pub offer: usize,
    pub follow_up: Option<TriedOffer>,
    /// These two are means over its actions.
    pub distance: f64,
    stirring: f64,
}

/// All that is weighed in one step. The step and Backstage both read it.
pub(crate) struct Rehearsal<'w, S: Story> {
    pub aim: Aim<'w>,
    pub tolerance: f64,
    /// The one whose turn it is comes first.
    pub actors: Vec<Proposer<'w, S>>,
    /// The best first.
    pub sequences: Vec<Proposed>,
    /// The happenings that were tried because no offer suited, the nearest first.
    pub happenings: Vec<(HappeningId, Impact)>,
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
    Authorise(&'r Proposed),
    Happening(HappeningId),
}

impl<'w, S: Story> Rehearsal<'w, S> {
    /// `None` if there is nothing to aim at.
    pub fn of(world: &'w S, turn: &Turn, depth: Depth) -> Option<Self> {
        let (story, foresight) = (&world.definition().director.story, Foresight::new(world));
        let mut rehearsal = Rehearsal {
            aim: Aim::of(world)?,
            tolerance: story.tolerance,
            actors: vec![Proposer::with_turn(world, turn)],
            sequences: Vec::new(),
            happenings: Vec::new(),
            is_cut_short: false,
        };
        rehearsal.is_cut_short = rehearsal.hear_offers(world, turn, &foresight).is_err();
        if story.use_happenings && turn.answering.is_none() && rehearsal.shortfall() != 0.0 {
            rehearsal.is_cut_short |= rehearsal.try_happenings(world, &foresight).is_err();
            rehearsal.happenings.sort_by_cached_key(|(_, impact)| impact.rank());
        }
        rehearsal.rank_sequences(world, depth, &foresight);
        Some(rehearsal)
    }

    /// A question is answered by the one who was asked. Any other turn is open to all.
    fn hear_offers(&mut self, world: &'w S, turn: &Turn, foresight: &Foresight) -> Result<(), Refusal> {
        let running = world.directors().running.zip(world.definition().director.story.in_a_row);
        let resting =
            running.filter(|&((_, turns), most)| turns >= most && turn.answering.is_none()).map(|((who, _), _)| who);
        if resting != Some(turn.actor) {
            self.actors[0].try_offers(&self.aim, foresight)?;
        }
        let others = troupe(world).filter(|&who| turn.answering.is_none() && resting != Some(who));
        for who in others.clone().filter(|&who| who > turn.actor).chain(others.filter(|&who| who < turn.actor)) {
            let actor = self.actors.push_mut(Proposer::out_of_turn(world, who, foresight)?);
            actor.try_offers(&self.aim, foresight)?;
        }
        Ok(())
    }

    fn try_happenings(&mut self, world: &S, foresight: &Foresight) -> Result<(), Refusal> {
        for (index, happening) in world.definition().happenings.iter().enumerate() {
            foresight.budget.spend(happening.cost + self.aim.measure.cost, "happenings")?;
            if all_hold(&happening.when, world, &[]) {
                let (id, mut imagined) = (HappeningId::new(index), foresight.imagine(world)?);
                imagined.stage(Call::for_happening(id, world), &foresight.budget)?;
                self.happenings.push((id, self.aim.impact(&imagined)));
            }
        }
        Ok(())
    }

    /// The nearest proposals are followed up first, so that both depths do the same work until the ruling is certain.
    fn rank_sequences(&mut self, world: &S, depth: Depth, foresight: &Foresight) {
        let actors = self.actors.iter().enumerate();
        let mut proposals: Vec<(usize, usize, Impact)> = actors
            .flat_map(|(index, actor)| {
                actor.shortlist().into_iter().map(move |at| (index, at, actor.offers[at].impact))
            })
            .collect();
        proposals.sort_by_cached_key(|(.., impact)| impact.rank());
        let passed_over = passed_over(world, proposals.iter().map(|&(actor, ..)| self.actors[actor].turn.actor));
        proposals.retain(|&(actor, ..)| passed_over.binary_search(&self.actors[actor].turn.actor).is_err());
        let mut best = i128::MAX;
        for (actor, offer, first) in proposals {
            // Even a perfect follow-up only halves the distance.
            if depth == Depth::Ruling && rounded(first.distance / 2.0) > best {
                break;
            }
            let found = (!self.is_cut_short)
                .then(|| self.actors[actor].follow_ups(offer, &passed_over, foresight).ok())
                .flatten();
            self.is_cut_short = found.is_none();
            let found = found.unwrap_or_default();
            for follow_up in found.is_empty().then_some(None).into_iter().chain(found.into_iter().map(Some)) {
                let second = follow_up.as_ref().map_or(first, |tried| tried.impact);
                let distance = (first.distance + second.distance) / 2.0;
                let stirring = (first.stirring + second.stirring) / 2.0;
                best = best.min(rounded(distance));
                self.sequences.push(Proposed { actor, offer, follow_up, distance, stirring });
            }
        }
        self.sequences
            .sort_by_cached_key(|each| (rounded(each.distance), rounded(each.stirring), each.offer, each.actor));
    }

    /// The change that the nearest offer would make, and its distance. With no offers, those of doing nothing.
    fn nearest(&self) -> (f64, f64) {
        let impacts = self.actors.iter().flat_map(|actor| &actor.offers).map(|tried| tried.impact);
        let idle = (0.0, distance(self.aim.fit, 0.0, self.aim.wanted));
        impacts.min_by_key(Impact::rank).map_or(idle, |impact| (impact.change, impact.distance))
    }

    /// 0 if some offer is within the tolerance. Otherwise the change that is wanted beyond that of the nearest.
    pub fn shortfall(&self) -> f64 {
        let (change, distance) = self.nearest();
        if rounded(distance) > rounded(self.tolerance) { self.aim.wanted - change } else { 0.0 }
    }

    /// `None` if nobody offers anything, and no happening would help.
    pub fn ruling(&self) -> Option<Ruling<'_>> {
        match self.happenings.first() {
            Some(&(id, impact)) if rounded(impact.distance) < rounded(self.nearest().1) => Some(Ruling::Happening(id)),
            _ => self.sequences.first().map(Ruling::Authorise),
        }
    }
}

/// Those of the troupe, in order, for whom `proposers` leaves no room. `ranked` has the owner of each proposal, the nearest first.
fn passed_over(world: &impl Story, ranked: impl Iterator<Item = CharacterId>) -> Vec<CharacterId> {
    let Some(most) = world.definition().director.story.proposers else { return Vec::new() };
    let mut proposers = Vec::new();
    for who in ranked.chain(troupe(world)) {
        if proposers.len() < most && !proposers.contains(&who) {
            proposers.push(who);
        }
    }
    let mut others: Vec<CharacterId> = troupe(world).filter(|who| !proposers.contains(who)).collect();
    others.sort_by_cached_key(|&who| who);
    others
}
