//! Who knows what: the tales of a run, the way that one has gone, and one person's picture of things.

use indexmap::IndexMap;
use unscripted_format::descending;
use unscripted_reports::{Basis, Hop, Knowledge, Outlook, Spread, Talk};

use super::{hold_of, tale_of};
use crate::event::Event;
use crate::model::{CharacterId, Claim};
use crate::state::{Learning, is_belief};
use crate::workbench::run::Run;

/// The most that are listed of each.
const TALES: usize = 40;
const HOPS: usize = 200;
/// A tale about a telling counts for less, so that the tale that was told is listed before it.
const SECOND_HAND: f64 = 0.3;

impl Run {
    /// With no `tale` and no `who`, it follows the first of its tales. `None` in a town, and in a story without news.
    pub fn knowledge(&self, tale: Option<u64>, who: Option<usize>) -> Option<Knowledge> {
        let definition = Some(self.world.definition()).filter(|own| own.news.is_some() && !own.is_town())?;
        // Each with its first step, and how much there is to say of it.
        let mut all: IndexMap<Claim, (u32, f64)> = IndexMap::new();
        for event in self.events(0..=self.frontier()) {
            for Learning { claim, how, is_true, .. } in event.beliefs() {
                let (_, talk) = all.entry(*claim).or_insert((event.step, 0.0));
                let weight = match how {
                    Basis::Did if event.step == 1 => 1.0,
                    Basis::Did | Basis::Saw => 0.01,
                    _ => 2.0 - f64::from(*is_true),
                };
                let action = definition.claimed(*claim);
                *talk += weight * action.news.worth * if action.tale_role().is_some() { SECOND_HAND } else { 1.0 };
            }
        }
        all.sort_by_cached_key(|_, &(_, talk)| descending(talk));
        let talk = |(&claim, &(since, _)): (&Claim, &(u32, f64))| Talk {
            tale: tale_of(&self.world, claim, None),
            is_true: self.was_done(claim),
            believers: self
                .world
                .store
                .all()
                .filter(|&who| self.world.beliefs.of_claim(who, claim).is_some_and(|own| own.is_believed()))
                .count(),
            since,
        };
        let who = who.and_then(|who| self.world.store.all().nth(who));
        let followed = tale.and_then(|id| all.get_key_value(&Claim(id))).or(all.first()).filter(|_| who.is_none());
        Some(Knowledge {
            tales: all.iter().take(TALES).map(talk).collect(),
            spread: followed.map(|own| self.spread(*own.0, talk(own))),
            outlook: who.map(|who| self.outlook(who)),
        })
    }

    /// Whether it is true at the cursor or, if nobody has had it yet, when someone first does.
    fn was_done(&self, claim: Claim) -> bool {
        let mut learned = self.events(0..=self.frontier()).flat_map(Event::beliefs);
        self.world.is_true(claim) || learned.find(|own| own.claim == claim).is_some_and(|own| own.is_true)
    }

    fn spread(&self, claim: Claim, talk: Talk) -> Spread {
        let mut hops: Vec<Hop> = Vec::new();
        for event in self.events(0..=self.frontier()) {
            for own in event.beliefs().iter().filter(|own| own.claim == claim || own.meant == Some(claim)) {
                let is_result = own.claim == claim;
                let hop = Hop {
                    step: event.step,
                    how: own.how,
                    teller: own.teller.map(CharacterId::index),
                    is_denial: own.is_denial,
                    is_lie: own.teller.is_some() && event.passed().is_some_and(|passed| passed.is_lie),
                    reached: Vec::new(),
                    changed: own.meant.map(|meant| {
                        (tale_of(&self.world, if is_result { meant } else { own.claim }, None), is_result)
                    }),
                };
                if hops.last().is_none_or(|last| Hop { reached: Vec::new(), ..last.clone() } != hop) {
                    hops.push(hop);
                }
                hops.last_mut()
                    .into_iter()
                    .for_each(|hop| hop.reached.push((own.who.index(), is_belief(own.credence))));
            }
            if hops.len() >= HOPS {
                break;
            }
        }
        let holds = self
            .world
            .store
            .all()
            .map(|who| self.world.beliefs.of_claim(who, claim).map(|belief| hold_of(&self.world, belief)));
        Spread { talk, holds: holds.collect(), hops }
    }

    fn outlook(&self, who: CharacterId) -> Outlook {
        let (world, definition) = (&self.world, self.world.definition());
        let mut held: Vec<_> =
            world.beliefs.claims(who).iter().map(|(claim, belief)| (*claim, belief, world.is_true(*claim))).collect();
        held.sort_by_cached_key(|&(_, belief, is_true)| (belief.is_believed() == is_true, descending(belief.weight)));
        let mut unknown: Vec<Claim> =
            world.memory.done.iter().copied().filter(|&claim| world.beliefs.of_claim(who, claim).is_none()).collect();
        unknown.sort_by_cached_key(|&claim| descending(definition.claimed(claim).news.worth));
        Outlook {
            who: who.index(),
            held: held
                .into_iter()
                .take(TALES)
                .map(|(claim, belief, is_true)| (tale_of(world, claim, None), hold_of(world, belief), is_true))
                .collect(),
            unknown: unknown.into_iter().take(TALES).map(|claim| tale_of(world, claim, None)).collect(),
        }
    }
}
