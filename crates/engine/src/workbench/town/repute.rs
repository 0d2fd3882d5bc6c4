//! What is said in a town, and the way that a tale has gone.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use unscripted_format::descending;
use unscripted_reports::{Entry, Repute, Rumour};

use crate::model::{AttributeId, CharacterId, Claim, EventKind};
use crate::state::is_belief;
use crate::workbench::news::tale_of;
use crate::workbench::run::Run;

/// The most tales about one person, and the most believers who are named.
const TALES: usize = 16;
const BELIEVERS: usize = 24;
/// The least `news` that a deed has to be, to count in someone's name.
const NOTEWORTHY: f64 = 4.0;

impl Run {
    /// Up to `count` of the tales that are believed by the most people now, among those that are still being told.
    pub fn talk_of_the_town(&self, count: usize) -> Vec<Repute> {
        let mut salience: BTreeMap<Claim, f64> = BTreeMap::new();
        for who in self.world.present().filter(|_| self.world.town().is_some()) {
            let held =
                self.world.beliefs.claims(who).iter().filter(|held| held.1.is_believed() && held.1.source.is_some());
            held.for_each(|(claim, belief)| *salience.entry(*claim).or_default() += self.world.salience(belief));
        }
        let mut claims: Vec<(Claim, f64)> = salience.into_iter().filter(|own| own.1 > 0.0).collect();
        claims.sort_by_cached_key(|own| descending(own.1));
        claims.truncate(count);
        self.reputes(&|claim| claims.iter().any(|own| own.0 == claim))
    }

    pub(super) fn repute_of(&self, who: CharacterId) -> Vec<Repute> {
        let definition = self.world.definition();
        let mut all = self.reputes(&|claim| {
            definition.people_of(claim)[0] == Some(who) && definition.claimed(claim).news.worth >= NOTEWORTHY
        });
        all.truncate(TALES);
        all
    }

    /// The most widely believed first.
    fn reputes(&self, is_wanted: &dyn Fn(Claim) -> bool) -> Vec<Repute> {
        let (world, definition) = (&self.world, self.world.definition());
        let mut all: IndexMap<Claim, (i32, BTreeSet<CharacterId>)> = IndexMap::new();
        for event in self.events(0..=self.step()) {
            for own in event.beliefs().iter().filter(|own| is_wanted(own.claim)) {
                let (_, believers) =
                    all.entry(own.claim).or_insert_with(|| (event.year().unwrap_or_default(), BTreeSet::new()));
                let is_other = definition.people_of(own.claim)[0] != Some(own.who);
                believers.extend(Some(own.who).filter(|_| is_other && is_belief(own.credence)));
            }
        }
        let repute = |(claim, (since, ever)): (Claim, (i32, BTreeSet<CharacterId>))| Repute {
            tale: tale_of(world, claim, None),
            is_true: world.is_true(claim),
            believers: ever.iter().filter(|&&who| self.believes(who, claim)).count(),
            ever: ever.len(),
            since,
        };
        let mut all: Vec<Repute> = all.into_iter().map(repute).collect();
        all.sort_by_cached_key(|own| std::cmp::Reverse((own.believers, own.ever)));
        all
    }

    fn believes(&self, who: CharacterId, claim: Claim) -> bool {
        self.world.store.is_present(who) && self.world.beliefs.of_claim(who, claim).is_some_and(|own| own.is_believed())
    }

    /// `None` unless someone has had the tale by now. It is traced from one believer: this one, or else the latest.
    pub fn rumour(&self, tale: u64, traced: Option<usize>) -> Option<Rumour> {
        let (world, town, claim) = (&self.world, self.world.town()?, Claim(tale));
        let repute = self.reputes(&|own| own == claim).pop()?;
        let others = world.present().filter(|&who| world.definition().people_of(claim)[0] != Some(who));
        let mut holders: Vec<_> = others.filter_map(|who| Some((who, world.beliefs.of_claim(who, claim)?))).collect();
        let mut homes: BTreeMap<usize, bool> = BTreeMap::new();
        for (home, belief) in
            holders.iter().filter_map(|&(who, belief)| Some((town.holder(who, AttributeId::HOME)?, belief)))
        {
            *homes.entry(home.index()).or_default() |= belief.is_believed();
        }
        holders.retain(|own| own.1.is_believed());
        holders.sort_by_cached_key(|own| std::cmp::Reverse(own.1.event));
        let traced = holders.iter().find(|own| Some(own.0.index()) == traced).or(holders.first());
        Some(Rumour {
            repute,
            homes: homes.into_iter().collect(),
            believers: holders.iter().take(BELIEVERS).map(|own| self.name_in_town(own.0)).collect(),
            way: traced.map(|&(who, _)| (self.name_in_town(who), self.way_to(who, claim))),
        })
    }

    /// An event of a visit comes after that visit's opening.
    fn way_to(&self, mut who: CharacterId, claim: Claim) -> Vec<Entry> {
        let (mut way, mut next) = (Vec::new(), self.world.beliefs.of_claim(who, claim).map(|belief| belief.event));
        while let Some(event) = next.map(|id| self.history.event(id)) {
            let opening =
                self.history.during(0..=event.step).iter().rev().take_while(|own| self.history.is_paused(own.step));
            way.extend(
                [event]
                    .into_iter()
                    .chain(opening.map(|own| &**own).find(|own| matches!(own.what, EventKind::Arrival(_)))),
            );
            let learned = event.beliefs().iter().find(|own| (own.who, own.claim) == (who, claim));
            (who, next) = (learned.and_then(|own| own.teller).unwrap_or(who), learned.and_then(|own| own.via));
        }
        way.sort_by_key(|event| event.id);
        way.dedup_by_key(|event| event.id);
        way.into_iter().map(|event| self.entry_of(event)).collect()
    }
}
