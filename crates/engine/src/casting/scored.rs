//! The best casting of an action, by a mind's scores.
//!
//! Most of a score depends on the actor and one other holder, so it is worked out once for each role and candidate.
//! Only what links two of the other roles is worked out for whole castings.

use rand::seq::SliceRandom;
use smallvec::SmallVec;
use unscripted_format::limits::MAX_ROLES;
use unscripted_reports::Refusal;

use super::caster::castings;
use super::picks::draw_picks;
use crate::model::{Action, ActionId, Binding, CharacterId, Kind, Value};
use crate::state::{Budget, Purpose, Truth, Turn, View};

/// A mind's score for a casting, as a sum of parts.
pub(crate) trait Scorer {
    /// The roles, as bits, that each part reads.
    fn parts(&self, action: ActionId) -> &[u8];

    fn score(&self, action: ActionId, part: usize, binding: &[Value]) -> f64;

    /// The score at or below which nothing is worth offering.
    fn floor(&self) -> f64 {
        f64::NEG_INFINITY
    }

    /// For each action, a score that no casting of it can pass, if that is quick to say.
    fn ceilings(&self, _actor: CharacterId, _actions: &[ActionId], _others: &[CharacterId]) -> Option<Vec<f64>> {
        None
    }
}

/// The roles beyond the first that something reads.
#[derive(Clone, Copy, PartialEq)]
enum Reads {
    Actor,
    One(usize),
    /// Several, of which this is the last.
    Linked(usize),
}

impl Reads {
    fn of(roles: u8) -> Reads {
        let others = roles & !1;
        match others.count_ones() {
            0 => Reads::Actor,
            1 => Reads::One(others.ilog2() as usize),
            _ => Reads::Linked(others.ilog2() as usize),
        }
    }
}

/// Casts one action after another for one turn.
pub(crate) struct ScoredCasting<'c, S> {
    world: Truth<'c>,
    turn: &'c Turn,
    scorer: &'c S,
    budget: &'c Budget,
    /// Those who could hold a role, in the order in which they are tried.
    others: &'c [CharacterId],
    id: ActionId,
    binding: Binding,
    /// For each role, those who pass its own conditions, with its share of the score.
    candidates: [Vec<(Value, f64)>; MAX_ROLES],
    is_linked: bool,
    /// By stance, once they have been called to mind.
    tales: [Option<SmallVec<[Value; 8]>>; 3],
}

impl<'c, S: Scorer> ScoredCasting<'c, S> {
    pub fn new(
        view: &'c impl View,
        turn: &'c Turn,
        scorer: &'c S,
        budget: &'c Budget,
        others: &'c [CharacterId],
    ) -> Self {
        let (id, binding, candidates) = (ActionId(0), Binding::new(), Default::default());
        Self {
            world: view.truth(),
            turn,
            scorer,
            budget,
            others,
            id,
            binding,
            candidates,
            is_linked: false,
            tales: Default::default(),
        }
    }

    /// The highest score of any casting whose conditions hold.
    pub fn best(&mut self, id: ActionId) -> Result<Option<f64>, Refusal> {
        if !self.world.definition().action(id).cast.is_plain {
            return Ok(self.each(id)?.into_iter().map(|(score, _)| score).reduce(f64::max));
        }
        match self.prepare(id)? {
            Some(base) => self.best_from(1, base),
            None => Ok(None),
        }
    }

    /// The first casting that scores at least `floor`, with the last role changing fastest.
    pub fn first(&mut self, id: ActionId, floor: f64) -> Result<Option<Binding>, Refusal> {
        if !self.world.definition().action(id).cast.is_plain {
            return Ok(self.each(id)?.into_iter().find(|&(score, _)| score >= floor).map(|(_, binding)| binding));
        }
        let Some(mut sum) = self.prepare(id)? else { return Ok(None) };
        'roles: for role in 1..self.action().parts() {
            for index in 0..self.candidates[role].len() {
                let Some(with) = self.try_candidate(role, index, sum)? else { continue };
                if self.best_from(role + 1, with)?.is_some_and(|best| best >= floor) {
                    sum = with;
                    continue 'roles;
                }
            }
            return Ok(None);
        }
        draw_picks(&self.world, id, &mut self.binding, u8::MAX);
        Ok((sum >= floor).then(|| self.binding.clone()))
    }

    /// An action with a `cast` has no such shortcut, so each of its castings is scored whole.
    fn each(&self, id: ActionId) -> Result<Vec<(f64, Binding)>, Refusal> {
        let score =
            |binding: &Binding| (0..self.scorer.parts(id).len()).map(|part| self.scorer.score(id, part, binding)).sum();
        Ok(castings(&self.world, id, self.turn, self.budget)?
            .into_iter()
            .map(|binding| (score(&binding), binding))
            .collect())
    }

    fn action(&self) -> &'c Action {
        self.world.definition().action(self.id)
    }

    /// Tests and scores what needs no search, and gives the actor's share of the score.
    fn prepare(&mut self, id: ActionId) -> Result<Option<f64>, Refusal> {
        self.id = id;
        let action = self.action();
        self.binding = self.turn.binding(self.world.definition(), id);
        let asker =
            self.binding.get(1).filter(|_| action.roles.len() > 1).and_then(|&who| CharacterId::from_value(who));
        let reads = action.when.iter().map(|clause| clause.roles).chain(action.picks.iter().map(|pick| pick.roles));
        self.is_linked = reads
            .chain(self.scorer.parts(id).iter().copied())
            .any(|roles| matches!(Reads::of(roles), Reads::Linked(_)));
        if let Some(holders) = self.world.barred_holders(id) {
            if holders == &self.binding[..1] {
                return Ok(None);
            }
            self.is_linked = true;
        }
        self.budget.spend(action.cost, &action.name)?;
        let Some(base) = self.assess(Reads::Actor, 1) else { return Ok(None) };
        for role in 1..action.roles.len() {
            self.budget.spend(action.cost * self.others.len() as u64, &action.name)?;
            self.candidates[role].clear();
            for &who in self.others.iter().filter(|&&who| role > 1 || asker.is_none_or(|asker| asker == who)) {
                self.binding[role] = who.value();
                if let Some(share) = self.assess(Reads::One(role), 1 | 1 << role) {
                    self.candidates[role].push((who.value(), share));
                }
            }
        }
        for role in action.roles.len()..action.parts() {
            let things = self.things(action.kind(role))?;
            self.candidates[role].clear();
            for thing in things {
                self.binding[role] = thing;
                if let Some(share) = self.assess(Reads::One(role), 1 | 1 << role) {
                    self.candidates[role].push((thing, share));
                }
            }
        }
        Ok(Some(base))
    }

    /// In the order in which they are tried. Of equal tales, the most salient is taken.
    fn things(&mut self, kind: Kind) -> Result<SmallVec<[Value; 8]>, Refusal> {
        let (action, world, actor) = (self.action(), self.world, self.turn.actor);
        if let Kind::Tale(stance) = kind {
            let tales = self.tales[stance as usize].get_or_insert_with(|| world.at_hand(kind, actor));
            return self.budget.spend((action.cost + 1) * tales.len() as u64, &action.name).map(|()| tales.clone());
        }
        let mut things = world.at_hand(kind, actor);
        self.budget.spend((action.cost + 1) * world.definition().things().list.len() as u64, &action.name)?;
        things.shuffle(&mut world.dice.stream(Purpose::Things(self.id), world.step, Some(actor)));
        Ok(things)
    }

    /// The share of the score that reads just these roles, unless a condition that does fails.
    fn assess(&mut self, reads: Reads, filled: u8) -> Option<f64> {
        let action = self.action();
        if !action.picks.is_empty() && !draw_picks(&self.world, self.id, &mut self.binding, filled) {
            return None;
        }
        let mut conditions = action.when.iter().filter(|clause| Reads::of(clause.roles) == reads);
        if !conditions.all(|clause| clause.expr.holds(&self.world, &self.binding)) {
            return None;
        }
        let parts = self.scorer.parts(self.id).iter().enumerate().filter(|&(_, &roles)| Reads::of(roles) == reads);
        Some(parts.fold(0.0, |sum, (part, _)| sum + self.scorer.score(self.id, part, &self.binding)))
    }

    /// Casts a candidate after the roles before theirs, and gives the score so far, unless they cannot be.
    fn try_candidate(&mut self, role: usize, index: usize, sum: f64) -> Result<Option<f64>, Refusal> {
        let (who, share) = self.candidates[role][index];
        if self.action().is_taken(role, who, &self.binding) {
            return Ok(None);
        }
        self.binding[role] = who;
        if !self.is_linked {
            return Ok(Some(sum + share));
        }
        if self.world.is_barred(self.id, &self.binding[..=role]) {
            return Ok(None);
        }
        self.budget.spend(self.action().cost, &self.action().name)?;
        Ok(self.assess(Reads::Linked(role), (2 << role) - 1).map(|linked| sum + share + linked))
    }

    fn best_from(&mut self, role: usize, sum: f64) -> Result<Option<f64>, Refusal> {
        let remaining = self.action().parts() - role;
        if remaining == 0 {
            return Ok(Some(sum));
        }
        self.budget.spend(self.candidates[role].len() as u64, &self.action().name)?;
        let shortlist = if self.is_linked { None } else { Some(self.shortlist(role, remaining)) };
        let mut best: Option<f64> = None;
        for tried in 0..shortlist.as_ref().map_or(self.candidates[role].len(), SmallVec::len) {
            let index = shortlist.as_ref().map_or(tried, |shortlist| shortlist[tried]);
            let Some(with) = self.try_candidate(role, index, sum)? else { continue };
            let score = self.best_from(role + 1, with)?;
            if score > best {
                best = score;
            }
        }
        Ok(best)
    }

    /// The `count` best free candidates. The later roles can take at most `count - 1` of them, so with nothing linking
    /// the roles, one of these is in a best casting.
    fn shortlist(&self, role: usize, count: usize) -> SmallVec<[usize; MAX_ROLES]> {
        let candidates = &self.candidates[role];
        let mut best: SmallVec<[usize; MAX_ROLES]> = SmallVec::new();
        for (index, &(who, share)) in candidates.iter().enumerate() {
            let place = best.iter().position(|&other| share > candidates[other].1).unwrap_or(best.len());
            if place < count && !self.action().is_taken(role, who, &self.binding) {
                best.insert(place, index);
                best.truncate(count);
            }
        }
        best
    }
}
