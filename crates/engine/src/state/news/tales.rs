//! The claims that could hold a role.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;
use unscripted_format::descending;
use unscripted_format::limits::{MAX_LIES, MAX_TALES};

use crate::model::{Action, ActionId, Binding, CharacterId, Claim, Kind, NOBODY, RelationId, Stance, Value};
use crate::state::{Purpose, State};

impl State {
    /// Whether someone stands so towards a claim.
    pub fn has_stance(&self, who: CharacterId, stance: Stance, claim: Claim) -> bool {
        let is_believed = self.beliefs.of_claim(who, claim).map(|belief| belief.is_believed());
        match stance {
            Stance::Believes => is_believed == Some(true),
            Stance::Doubts => is_believed == Some(false),
            Stance::Lies => is_believed != Some(true),
        }
    }

    /// Those whom someone could name in a tale. In a town they are the other guests or, outside a visit, the people with whom
    /// they have any tie.
    pub fn known_to(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> {
        let mut known: Vec<CharacterId> = match self.town() {
            Some(_) if self.schedule.visit.is_some() => self.guests().to_vec(),
            None => return self.store.roll.people.clone().into_iter(),
            Some(town) => {
                let relations = (0..self.definition().names.relations.len()).map(RelationId::new);
                let tied = relations.flat_map(|id| town.tied(id, who).iter().copied());
                tied.chain(town.company(who).iter().copied()).filter(|&other| town.archetype(other).is_person).collect()
            }
        };
        known.sort_unstable();
        known.dedup();
        known.into_iter()
    }

    /// All that someone believes or doubts and that is still fresh, the most salient first.
    pub fn fresh_tales(&self, who: CharacterId, is_believed: bool) -> Vec<(Claim, f64)> {
        let held = self.beliefs.claims(who).iter().filter(|(_, belief)| belief.is_believed() == is_believed);
        let mut tales: Vec<_> = held.map(|(claim, belief)| (*claim, self.salience(belief))).collect();
        tales.retain(|&(_, salience)| salience > 0.0);
        tales.sort_by_cached_key(|&(_, salience)| descending(salience));
        tales
    }

    /// The few that a mind weighs for a role.
    pub(in crate::state) fn tales(&self, who: CharacterId, stance: Stance) -> SmallVec<[Value; 8]> {
        match stance {
            Stance::Lies => self.lies(who).into_iter().map(Claim::value).collect(),
            _ => self
                .fresh_tales(who, stance == Stance::Believes)
                .iter()
                .take(MAX_TALES)
                .map(|tale| tale.0.value())
                .collect(),
        }
    }

    /// By turns, a claim that they hold with one holder changed, and any deed cast from the people whom they know.
    fn lies(&self, who: CharacterId) -> Vec<Claim> {
        let definition = self.definition();
        let is_plain = |id: &ActionId| self.can_be_made_up(definition.action(*id));
        let deeds: Vec<ActionId> =
            definition.news.iter().flat_map(|news| &news.code.actions).copied().filter(is_plain).collect();
        let held: Vec<Claim> = self.beliefs.claims(who).iter().map(|&(claim, _)| claim).collect();
        let (known, mut lies): (Vec<CharacterId>, Vec<Claim>) = (self.known_to(who).collect(), Vec::new());
        let mut rng = self.dice.stream(Purpose::Lies, self.step, Some(who));
        for tried in 0..2 * MAX_LIES {
            let old = held.choose(&mut rng).filter(|&&old| tried % 2 == 0 && is_plain(&definition.claimed_id(old)));
            let (id, start) = match (old, deeds.choose(&mut rng)) {
                (Some(&old), _) => {
                    let mut holders = definition.holders_of(old);
                    holders[rng.random_range(0..definition.claimed(old).roles.len() as u32) as usize] = NOBODY;
                    (definition.claimed_id(old), holders)
                }
                (None, Some(&id)) => (id, Binding::from_elem(NOBODY, definition.action(id).variables.len())),
                (None, None) => break,
            };
            let lie = self.make_up(id, start, &known, &mut rng);
            lies.extend(lie.filter(|lie| !lies.contains(lie) && self.has_stance(who, Stance::Lies, *lie)));
        }
        lies.truncate(MAX_LIES);
        lies
    }

    /// Whether any people would do for a lie about it. In a town that has visits, a life event needs its own cast.
    pub fn can_be_made_up(&self, action: &Action) -> bool {
        action.tale_role().is_none() && !(action.is_life_event() && self.definition().names.population.has_visits)
    }

    /// A claim with each part that is still open filled by lot.
    pub fn make_up(
        &self,
        id: ActionId,
        mut holders: Binding,
        known: &[CharacterId],
        rng: &mut ChaCha8Rng,
    ) -> Option<Claim> {
        let (definition, action) = (self.definition(), self.definition().action(id));
        for role in 0..action.parts() {
            if holders[role] == NOBODY {
                let peers =
                    if role < action.roles.len() { 0..action.roles.len() } else { action.roles.len()..action.parts() };
                let mut free: Vec<Value> = match action.kind(role) {
                    Kind::Character => known.iter().map(|who| who.value()).collect(),
                    kind => definition.every(kind).collect(),
                };
                free.retain(|holder| !holders[peers.clone()].contains(holder));
                holders[role] = *free.choose(rng)?;
            }
        }
        definition.claim(id, &holders)
    }
}
