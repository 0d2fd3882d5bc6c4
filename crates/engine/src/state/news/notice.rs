//! Who notices an event in a story with news, and whether they get it right.

use rand::RngExt;
use rand::seq::IndexedRandom;
use smallvec::SmallVec;

use crate::model::{Action, Binding, CharacterId, Claim, Controller, Expr, MindKind};
use crate::state::{Lots, Purpose, Sensed, State, Truth};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Notice {
    pub who: CharacterId,
    pub sensed: Sensed,
    pub is_holder: bool,
    /// Whether the others can tell that they noticed. One who overhears by chance is not seen to.
    pub is_open: bool,
}

impl Action {
    /// The holders who notice it.
    pub fn open_holders(&self, binding: &[f64]) -> impl Iterator<Item = CharacterId> {
        let roles = (0..self.roles.len()).filter(|role| self.news.hidden_from >> role & 1 == 0);
        roles.filter_map(|role| CharacterId::from_value(binding[role]))
    }
}

impl Truth<'_> {
    /// Those who notice an action in a place, or else whatever else happens there or on stage. The holders come first.
    ///
    /// Residents are left out of what is no news, as it would leave no mark on them.
    pub fn noticing(self, done: Option<(&Action, &Binding)>, place: Option<f64>, lots: Lots) -> Vec<Notice> {
        let holders = done.iter().flat_map(|(action, binding)| action.open_holders(binding));
        let mut noticing: Vec<Notice> =
            holders.map(|who| Notice { who, sensed: Sensed::Seen, is_holder: true, is_open: true }).collect();
        let seen = done.and_then(|(action, binding)| Some((action.news.seen.as_ref()?, binding)));
        if matches!(seen, Some((Expr::Constant(0.0), _))) {
            return noticing;
        }
        let crowd = self.town().zip(place.and_then(CharacterId::from_value)).map(|(town, place)| town.company(place));
        let is_news =
            done.is_some_and(|(action, _)| action.news.is_news()) && (crowd.is_some() || self.town().is_none());
        let near = crowd.unwrap_or(&self.store.roll.people).iter().copied();
        for who in near.filter(|&who| is_news || self.takes_note(who)) {
            let on_stage = if self.is_on_stage(who) { Sensed::Seen } else { Sensed::Nothing };
            let sensed = place.map_or(on_stage, |place| self.sense(who, place));
            if sensed == Sensed::Nothing
                || done.is_some_and(|(action, binding)| action.holders(binding).any(|own| own == who))
            {
                continue;
            }
            let chance = seen.map_or(1.0, |(seen, binding)| seen.eval(&self, &with_self(binding, who)));
            if lots.draw(&[who.value()]) < chance {
                noticing.push(Notice {
                    who,
                    sensed,
                    is_holder: false,
                    is_open: chance >= 1.0 && sensed == Sensed::Seen,
                });
            }
        }
        noticing
    }
}

/// An action's binding, as the expressions of its news index it.
pub(crate) fn with_self(binding: &[f64], who: CharacterId) -> SmallVec<[f64; 8]> {
    binding.iter().copied().chain([who.value()]).collect()
}

impl State {
    /// Whether they keep count of what they notice, which a resident has a use for only while they take turns.
    pub fn takes_note(&self, who: CharacterId) -> bool {
        self.town().is_none() || self.mind(who) != MindKind::Resident || self.holder_of(who) != Controller::Own
    }

    /// What someone takes a claim for, if they get one of its holders wrong.
    pub fn mistake(&self, who: CharacterId, claim: Claim, is_heard: bool) -> Option<Claim> {
        let definition = self.definition();
        let chance = definition.news.as_ref().map(|news| news.mistakes).filter(|&chance| chance > 0.0)?;
        let purpose = Purpose::Mistake(definition.claimed_id(claim), is_heard);
        let mut rng = self.dice.stream(purpose, self.step, Some(who));
        (rng.random::<f64>() < chance).then_some(())?;
        let mut holders = definition.holders_of(claim);
        let role = rng.random_range(0..definition.claimed(claim).roles.len() as u32) as usize;
        let others: Vec<CharacterId> =
            self.known_to(who).filter(|other| *other != who && !holders.contains(&other.value())).collect();
        holders[role] = others.choose(&mut rng)?.value();
        definition.claim(definition.claimed_id(claim), &holders)
    }
}
