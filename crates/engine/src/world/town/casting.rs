//! Finding who takes part in a life event. No search looks at more than a few dozen people, whatever the town's size.

use std::borrow::Cow;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::Town;
use super::perform::Sequel;
use crate::arrange::Arrange;
use crate::expr::all_hold;
use crate::ids::{AttributeId, CharacterId, EventId, NOBODY, Value};
use crate::limits::MAX_CANDIDATES;
use crate::scenario::{Action, Filling, LifeEvent, Part, Pool, Search};
use crate::world::{Binding, Budget, Refusal, World, writers_behind};

pub(super) struct Caster<'c> {
    pub world: &'c World,
    pub action: &'c Action,
    pub event: &'c LifeEvent,
    /// Who holds the first part, if the action has come up for them.
    pub subject: Option<CharacterId>,
    pub sequel: Option<&'c Sequel>,
    pub budget: &'c Budget,
    pub rng: &'c mut ChaCha8Rng,
    pub binding: Binding,
    /// One casting, or one for each who fits a part that takes `every`. Those who will be newly made are `NOBODY`.
    pub found: SmallVec<[Binding; 1]>,
}

impl Caster<'_> {
    /// Casts the parts from this one on. False if they cannot be.
    pub fn fill(&mut self, at: usize) -> Result<bool, Refusal> {
        let Some(part) = self.event.parts.get(at) else {
            self.found.push(self.binding.clone());
            return Ok(true);
        };
        let holder = match (&part.filling, self.subject) {
            (Filling::From(search), Some(subject)) if at == 0 => {
                return Ok(self.suits(part, search, subject) && self.are_met(part) && self.fill(1)?);
            }
            (Filling::From(search), _) => return self.search(at, part, search),
            (Filling::New(_), _) => return Ok(self.are_met(part) && self.fill(at + 1)?),
            (Filling::Is(who), _) => who.eval(self.world, &self.binding),
            (Filling::Was(variable), _) => self.sequel.map_or(NOBODY, |sequel| sequel.holder(*variable, self.world)),
        };
        Ok(self.seat(part, holder) && self.are_met(part) && self.fill(at + 1)?)
    }

    /// Gives someone the part. False if it is a role, and they are gone or hold another.
    fn seat(&mut self, part: &Part, holder: Value) -> bool {
        self.binding[part.place] = NOBODY;
        let is_free = !part.is_role
            || CharacterId::from_value(holder).is_some_and(|who| self.world.the_town().is_present(who))
                && !self.binding[..self.action.roles.len()].contains(&holder);
        self.binding[part.place] = if is_free { holder } else { NOBODY };
        is_free
    }

    fn are_met(&self, part: &Part) -> bool {
        part.due.iter().all(|&clause| self.action.when[clause].expr.holds(self.world, &self.binding))
    }

    fn suits(&mut self, part: &Part, search: &Search, who: CharacterId) -> bool {
        self.world.the_town().is_present(who)
            && self.seat(part, who.value())
            && all_hold(&search.when, self.world, &self.binding)
    }

    fn search(&mut self, at: usize, part: &Part, search: &Search) -> Result<bool, Refusal> {
        let of = search.of.character(self.world, &self.binding);
        let pool = self.world.the_town().pool(&search.pool, of);
        let count = if search.is_every { pool.len() } else { pool.len().min(MAX_CANDIDATES) };
        let first =
            if pool.len() > 1 && !search.is_every { self.rng.random_range(0..pool.len() as u32) as usize } else { 0 };
        let (mut ranked, mut is_cast): (SmallVec<[(f64, CharacterId); 8]>, bool) = Default::default();
        let mut is_empty = true;
        self.budget.spend(pool.len().min(MAX_CANDIDATES) as u64, &self.action.name)?;
        for &who in pool[first..].iter().chain(&pool[..first]).take(count) {
            self.budget.spend(self.event.cost, &self.action.name)?;
            self.unseat_after(at);
            let suits = self.suits(part, search, who);
            is_empty &= !suits;
            if !suits || !self.are_met(part) {
                continue;
            }
            match &search.best {
                Some(best) => ranked.push((best.eval(self.world, &self.binding), who)),
                None => is_cast |= self.fill(at + 1)?,
            }
            if is_cast && !search.is_every {
                return Ok(true);
            }
        }
        ranked.greatest_first(|&(score, _)| score);
        for (_, who) in ranked {
            self.unseat_after(at);
            self.binding[part.place] = who.value();
            is_cast |= self.fill(at + 1)?;
            if is_cast && !search.is_every {
                break;
            }
        }
        // An extra is nobody only if nobody meets their own conditions.
        if !is_empty || part.is_role {
            return Ok(is_cast);
        }
        self.unseat_after(at);
        Ok(self.seat(part, NOBODY) && self.are_met(part) && self.fill(at + 1)?)
    }

    /// Forgets what a search that failed, or has been finished with, had cast.
    fn unseat_after(&mut self, at: usize) {
        self.event.parts[at + 1..].iter().for_each(|later| self.binding[later.place] = NOBODY);
    }
}

impl World {
    /// The events that put a part's holder among those who were searched, and made them fit.
    pub(super) fn causes_of_casting(&self, part: &Part, binding: &[Value]) -> Vec<EventId> {
        let (Filling::From(search), Some(who)) = (&part.filling, CharacterId::from_value(binding[part.place])) else {
            return Vec::new();
        };
        let (town, of) = (self.the_town(), search.of.character(self, binding));
        let moved = |id| Vec::from_iter(town.ledger.get(who, id).writer);
        let mut causes = match (&search.pool, of) {
            (Pool::Ties(ids), Some(of)) => ids.iter().filter_map(|&id| town.tie_writer(id, of, who)).collect(),
            (Pool::Dwellers, _) => moved(AttributeId::HOME),
            (Pool::Staff, _) => moved(AttributeId::WORK),
            _ => Vec::new(),
        };
        let read = search.when.iter().map(|clause| &clause.expr).chain([&search.of]);
        causes.extend(writers_behind(read, self, binding).lasting);
        causes
    }
}

impl Town {
    /// It may hold some who are gone.
    pub(super) fn pool(&self, pool: &Pool, of: Option<CharacterId>) -> Cow<'_, [CharacterId]> {
        let merged = |mut people: Vec<CharacterId>| {
            people.arrange();
            people.dedup();
            people.retain(|&other| Some(other) != of);
            Cow::Owned(people)
        };
        Cow::Borrowed(match (pool, of) {
            (Pool::Residents, _) => &self.residents,
            (Pool::Kind(kind), _) => &self.of_kind[kind.index()],
            (_, None) => &[],
            (Pool::Ties(ids), Some(of)) if ids.len() == 1 => self.tied(ids[0], of),
            (Pool::Ties(ids), Some(of)) => {
                return merged(ids.iter().flat_map(|&id| self.tied(id, of)).copied().collect());
            }
            (Pool::Here, Some(of)) => self.company(of),
            (Pool::Parents, Some(of)) => &self.entity(of).identity.parents,
            (Pool::Children, Some(of)) => &self.entity(of).children,
            (Pool::Siblings, Some(of)) => {
                let parents = self.entity(of).identity.parents.iter();
                let youngest = |&parent| self.entity(parent).children.iter().rev().take(MAX_CANDIDATES);
                return merged(parents.flat_map(youngest).copied().collect());
            }
            (Pool::Dwellers, Some(of)) => &self.entity(of).dwellers,
            (Pool::Staff, Some(of)) => &self.entity(of).staff,
            (Pool::Neighbours, Some(of)) => return Cow::Owned(self.neighbours(of).take(4 * MAX_CANDIDATES).collect()),
        })
    }
}
