//! Coming by a claim, changing one's mind about it, and forgetting it.

use std::sync::Arc;

use super::belief::{Basis, Belief, Origin, Voice, Word, is_belief, weighed};
use crate::model::{CharacterId, Claim, EventId, NOBODY};
use crate::state::{Introspect, State, Truth};

/// What an event teaches one person of one claim.
#[derive(Clone, Copy)]
pub(crate) struct Teaching {
    pub who: CharacterId,
    pub claim: Claim,
    pub how: Basis,
    /// With none, they have it at first hand.
    pub word: Option<Word>,
    /// Where the teller's tale began, and the event at which the teller came by it.
    pub handed: Option<(Origin, EventId)>,
    /// The claim that they would have had, but for a mistake.
    pub meant: Option<Claim>,
}

impl Teaching {
    pub fn first_hand(who: CharacterId, claim: Claim, how: Basis) -> Teaching {
        Teaching { who, claim, how, word: None, handed: None, meant: None }
    }
}

/// What a change in a belief means for its effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turning {
    Neither,
    /// They have seen it done, or have come to believe it.
    Believes,
    Disbelieves,
}

/// A change in a belief, as an event records it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Learning {
    pub who: CharacterId,
    pub claim: Claim,
    pub how: Basis,
    pub credence: f64,
    pub is_true: bool,
    /// The event at which the teller first came by the claim, unless it starts here.
    pub via: Option<EventId>,
    pub teller: Option<CharacterId>,
    pub is_denial: bool,
    pub turning: Turning,
    pub meant: Option<Claim>,
}

impl State {
    /// Whether it has happened, with anyone in place of `someone`.
    pub fn is_true(&self, claim: Claim) -> bool {
        let (definition, done) = (self.definition(), &self.memory.done);
        let (action, wanted) = (definition.claimed_id(claim), definition.holders_of(claim));
        let parts = definition.action(action).parts();
        let fits = |&other: &Claim| {
            let holders = || definition.holders_of(other).into_iter().zip(&wanted);
            definition.claimed_id(other) == action && holders().all(|(held, &wanted)| [NOBODY, held].contains(&wanted))
        };
        done.contains(&claim) || wanted[..parts].contains(&NOBODY) && done.iter().any(fits)
    }

    /// `None` if it changes nothing. An inference is drawn at the event, so no teller is behind it.
    pub fn learn(&mut self, teaching: Teaching, event: EventId, minds: &dyn Introspect) -> Option<Learning> {
        let Teaching { who, claim, how, word, handed, meant } = teaching;
        let (step, is_true) = (self.time(), self.is_true(claim));
        let is_named = self.definition().people_of(claim)[0] == Some(who);
        let old = self.beliefs.of_claim(who, claim).map(|belief| belief.credence);
        let origin = handed.map_or(Origin { how, who, step }, |(origin, _)| origin);
        let teller = word.and_then(|word| if let Voice::Person(teller) = word.by { Some(teller) } else { None });
        if old.is_none() {
            let belief = Belief {
                how: if is_named && is_true { Basis::Did } else { how },
                // Nobody needs telling whether they did it.
                credence: f64::from(is_named && is_true),
                is_settled: is_named || how == Basis::Invented,
                event,
                latest: event,
                step,
                source: None,
                origin,
                weight: self.weight_for(who, claim, minds),
                times: 0,
                words: Vec::new(),
                sure: Default::default(),
                made: Vec::new(),
            };
            self.beliefs.of(who).claims.push((claim, Arc::new(belief)));
        }
        let belief = self.beliefs.of_claim_mut(who, claim)?;
        match word {
            None if how == Basis::Invented => {}
            None => {
                (belief.how, belief.origin, belief.credence, belief.is_settled) = (how, origin, 1.0, true);
                belief.times += 1;
            }
            Some(word) if belief.has_heard(&word) => return None,
            Some(word) => {
                belief.words.push(word);
                if !word.is_denial && !matches!(belief.how, Basis::Did | Basis::Saw | Basis::Invented) {
                    belief.source = belief.source.or(teller);
                }
                if !belief.is_settled {
                    belief.credence = weighed(belief.words_to(who));
                }
            }
        }
        if word.is_some() && old == Some(belief.credence) {
            return None;
        }
        (belief.latest, belief.step) = (event, step);
        let turning = match (old.is_some_and(is_belief), belief.is_believed()) {
            _ if is_named => Turning::Neither,
            (was, true) if !was || word.is_none() => Turning::Believes,
            (true, false) => Turning::Disbelieves,
            _ => Turning::Neither,
        };
        let (credence, is_denial) = (belief.credence, word.is_some_and(|word| word.is_denial));
        let via = handed.map(|(_, via)| via).filter(|&via| via != event);
        Some(Learning { who, claim, how, credence, is_true, via, teller, is_denial, turning, meant })
    }

    fn weight_for(&self, who: CharacterId, claim: Claim, minds: &dyn Introspect) -> f64 {
        let (definition, truth) = (self.definition(), Truth { state: self, minds });
        let action = definition.claimed(claim);
        let nearness = match definition.news.as_ref().and_then(|news| news.matters.as_ref()) {
            Some(matters) => matters.eval(&truth, &[who.value(), claim.value()]).max(0.0),
            None => 1.0 + f64::from(action.holders(&definition.holders_of(claim)).any(|holder| holder == who)),
        };
        action.news.worth * nearness
    }

    /// Someone sees another told of a claim, or told that it is false.
    pub fn see_told(&mut self, who: CharacterId, claim: Claim, word: Word) {
        if self.beliefs.of_claim(who, claim).is_some_and(|belief| !belief.has_heard(&word)) {
            self.beliefs.of_claim_mut(who, claim).into_iter().for_each(|belief| belief.words.push(word));
        }
    }

    /// Someone sees others see a deed.
    pub fn see_seen(&mut self, who: CharacterId, claim: Claim, others: &[CharacterId]) {
        if let Some(belief) = self.beliefs.of_claim_mut(who, claim) {
            let new: Vec<_> = others.iter().filter(|&&other| other != who && !belief.sure.contains(&other)).collect();
            belief.sure.extend(new.into_iter().copied());
        }
    }

    /// The half-lives since a step.
    fn age_of(&self, step: u32) -> f64 {
        let Some(news) = &self.definition().news else { return 0.0 };
        let round = if self.definition().is_town() {
            f64::from(self.store.rules.calendar.steps)
        } else {
            self.store.roll.people.len().max(1) as f64
        };
        HALF_LIVES * f64::from(self.time() - step) / (round * news.fresh_for)
    }

    /// How much a tale is worth telling. Its age is counted from where it began, so it cannot go round for ever.
    pub fn salience(&self, belief: &Belief) -> f64 {
        let age = self.age_of(belief.origin.step);
        if age < HALF_LIVES { belief.weight * libm::exp2(-age) } else { 0.0 }
    }

    /// Drops the claims that they have no room for. That undoes nothing.
    pub fn forget(&mut self, who: CharacterId) {
        let keep = self.definition().news.as_ref().map_or(0, |news| news.keep);
        while self.beliefs.claims(who).len() > keep {
            let hold = |at: usize| {
                let belief = &self.beliefs.claims(who)[at].1;
                (
                    matches!(belief.how, Basis::Did | Basis::Invented),
                    libm::log2(belief.weight) - self.age_of(belief.step),
                )
            };
            let all = (0..self.beliefs.claims(who).len()).map(|at| (hold(at), at));
            let Some((_, weakest)) = all.reduce(|least, next| if next.0 < least.0 { next } else { least }) else {
                return;
            };
            self.beliefs.of(who).claims.remove(weakest);
        }
    }
}

/// In the time for which a tale is fresh.
const HALF_LIVES: f64 = 4.0;
