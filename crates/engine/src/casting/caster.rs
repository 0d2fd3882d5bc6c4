//! Filling an action's parts in order. No search looks at more than a few dozen people, whatever the size of a town.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use smallvec::{SmallVec, smallvec};
use unscripted_format::descending;
use unscripted_format::limits::{MAX_CANDIDATES, MAX_OPTIONS};
use unscripted_reports::Refusal;

use super::picks::{draw_picks, finish_casting};
use super::pools::{is_in_pool, pool};
use super::tales::{lies_about, order_tales};
use crate::model::{Action, ActionId, Binding, CharacterId, Filling, Kind, NOBODY, Part, PoolSearch, Stance, Value};
use crate::state::{Budget, Purpose, Sequel, Truth, Turn, View, all_hold};

pub(crate) struct Caster<'c> {
    world: Truth<'c>,
    id: ActionId,
    action: &'c Action,
    budget: &'c Budget,
    rng: &'c mut ChaCha8Rng,
    /// Who holds the first part, if the action has come up for them or it is their turn.
    pub subject: Option<CharacterId>,
    /// What it follows from.
    pub sequel: Option<&'c Sequel>,
    /// By place in the binding, any other holders who have been settled.
    pub(super) given: &'c [Value],
    /// Whether each way to cast it is wanted, up to `MAX_OPTIONS`.
    wants_all: bool,
    /// Whether it is cast for a lie, which has to fit all but its `when`.
    pub(super) is_pretence: bool,
    binding: Binding,
    found: SmallVec<[Binding; 1]>,
}

/// Every casting of an action that is open to whoever has a turn.
pub(crate) fn castings(
    view: &impl View,
    id: ActionId,
    turn: &Turn,
    budget: &Budget,
) -> Result<SmallVec<[Binding; 1]>, Refusal> {
    let world = view.truth();
    let (start, mut rng) =
        (turn.binding(world.definition(), id), world.dice.stream(Purpose::Things(id), world.step, Some(turn.actor)));
    let caster = Caster::new(view, id, &mut rng, budget);
    let action = caster.action;
    let given = &start[..action.roles.len()];
    let subject = (action.cast.parts[0].place == 0).then_some(turn.actor);
    let mut found = Caster { subject, given, wants_all: true, ..caster }.find(start.clone())?;
    found.retain(|binding| action.cast.is_plain || finish_casting(view, id, binding));
    Ok(found)
}

impl<'c> Caster<'c> {
    pub fn new(view: &'c impl View, id: ActionId, rng: &'c mut ChaCha8Rng, budget: &'c Budget) -> Self {
        let (world, binding, found) = (view.truth(), Binding::new(), SmallVec::new());
        let action = world.definition().action(id);
        Caster {
            world,
            id,
            action,
            budget,
            rng,
            subject: None,
            sequel: None,
            given: &[],
            wants_all: false,
            is_pretence: false,
            binding,
            found,
        }
    }

    /// One casting, or one for each who fits a part that takes `every`. Those who will be newly made are `NOBODY`.
    pub fn find(mut self, start: Binding) -> Result<SmallVec<[Binding; 1]>, Refusal> {
        self.binding = start;
        self.fill(0)?;
        Ok(self.found)
    }

    /// Casts the parts from this one on. False if they cannot be.
    fn fill(&mut self, at: usize) -> Result<bool, Refusal> {
        let Some(part) = self.action.cast.parts.get(at) else {
            let is_open = self.is_pretence || !self.world.is_barred(self.id, &self.binding);
            self.found.extend(is_open.then(|| self.binding.clone()));
            return Ok(is_open);
        };
        let settled = || self.given.get(part.place).copied().filter(|&holder| holder != NOBODY);
        let given = self.subject.filter(|_| at == 0).map(CharacterId::value).or_else(settled);
        let holder = match (&part.filling, given.and_then(CharacterId::from_value)) {
            (&Filling::AtHand(kind), _) => return self.look_around(at, kind, given),
            (Filling::From(search), Some(who)) => {
                let is_among = is_in_pool(&self.world, search, &self.binding, who);
                return Ok(is_among && self.suits(part, search, who) && self.are_met(part) && self.fill(at + 1)?);
            }
            (Filling::From(search), None) => return self.search(at, part, search),
            (Filling::New(_), _) => return Ok(self.are_met(part) && self.fill(at + 1)?),
            (Filling::Is(who), _) => who.eval(&self.world, &self.binding),
            (Filling::Was(variable), _) => {
                self.sequel.map_or(NOBODY, |sequel| sequel.holder(self.world.definition(), *variable))
            }
        };
        let is_held = |actor| self.world.is_at_hand(self.action.kind(part.place), actor, holder);
        Ok(given.is_none_or(|given| given == holder)
            && (self.action.tale_role() != Some(part.place)
                || CharacterId::from_value(self.binding[0]).is_some_and(is_held))
            && self.seat(part, holder)
            && self.are_met(part)
            && self.fill(at + 1)?)
    }

    /// Tries whoever or whatever is within the actor's reach. The actor is at hand, and so is anyone who is sought in a town.
    fn look_around(&mut self, at: usize, kind: Kind, given: Option<Value>) -> Result<bool, Refusal> {
        let (action, part) = (self.action, &self.action.cast.parts[at]);
        let mut holders = match (given, CharacterId::from_value(self.binding[0])) {
            (Some(given), _) if at == 0 || self.world.definition().is_town() => smallvec![given],
            (None, Some(actor)) if kind == Kind::Tale(Stance::Lies) && self.extras().next().is_some() => {
                let subjects: SmallVec<[CharacterId; 2]> = self.extras().collect();
                lies_about(self.world, actor, &subjects, self.rng, self.budget)?
            }
            (_, Some(actor)) => self.world.at_hand(kind, actor),
            (_, None) => SmallVec::new(),
        };
        holders.retain(|holder| given.is_none_or(|given| given == *holder));
        match (kind, CharacterId::from_value(self.binding[0])) {
            (Kind::Tale(_), Some(actor)) if let Some(given) = given => {
                holders = self.world.is_at_hand(kind, actor, given).then_some(given).into_iter().collect()
            }
            _ if self.wants_all => {}
            (Kind::Tale(Stance::Believes | Stance::Doubts), Some(actor)) => {
                order_tales(self.world.state, actor, &mut holders, self.rng)
            }
            _ => holders.shuffle(self.rng),
        }
        let peers = if kind == Kind::Character { 0..action.roles.len() } else { action.roles.len()..action.parts() };
        let mut is_cast = false;
        for holder in holders {
            self.unseat_after(at);
            self.binding[part.place] = NOBODY;
            if self.binding[peers.clone()].contains(&holder) {
                continue;
            }
            self.budget.spend(action.cost, &action.name)?;
            self.binding[part.place] = holder;
            // A plain action's picks are drawn as soon as they can be, as its conditions may read them.
            let is_drawn = !action.cast.is_plain || draw_picks(&self.world, self.id, &mut self.binding, (2 << at) - 1);
            is_cast |= !self.has_enough() && is_drawn && self.are_met(part) && self.fill(at + 1)?;
            if is_cast && !self.wants_all {
                break;
            }
        }
        Ok(is_cast)
    }

    fn extras(&self) -> impl Iterator<Item = CharacterId> {
        let parts = self.action.cast.parts.iter().filter(|part| part.place >= self.action.parts());
        parts.filter_map(|part| CharacterId::from_value(self.binding[part.place]))
    }

    fn has_enough(&self) -> bool {
        self.wants_all && self.found.len() >= MAX_OPTIONS
    }

    /// Gives someone the part. False if it is a role, and they are gone or hold another.
    fn seat(&mut self, part: &Part, holder: Value) -> bool {
        self.binding[part.place] = NOBODY;
        let is_free = !part.is_role
            || CharacterId::from_value(holder).is_some_and(|who| self.world.store.is_present(who))
                && !self.binding[..self.action.roles.len()].contains(&holder);
        self.binding[part.place] = if is_free { holder } else { NOBODY };
        is_free
    }

    fn are_met(&self, part: &Part) -> bool {
        let mut due = part.due.iter().filter(|clause| !(self.is_pretence && self.action.sought.contains(clause)));
        due.all(|&clause| self.action.when[clause].expr.holds(&self.world, &self.binding))
    }

    fn suits(&mut self, part: &Part, search: &PoolSearch, who: CharacterId) -> bool {
        self.world.store.is_present(who)
            && self.seat(part, who.value())
            && all_hold(&search.when, &self.world, &self.binding)
    }

    fn search(&mut self, at: usize, part: &Part, search: &PoolSearch) -> Result<bool, Refusal> {
        let (world, is_every) =
            (self.world, search.is_every || self.wants_all && search.best.is_none() && part.is_role);
        let pool = pool(world.state, &search.pool, search.of.character(&world, &self.binding));
        let count = if search.is_every { pool.len() } else { pool.len().min(MAX_CANDIDATES) };
        let first =
            if pool.len() > 1 && !search.is_every { self.rng.random_range(0..pool.len() as u32) as usize } else { 0 };
        let (mut ranked, mut is_cast): (SmallVec<[(f64, CharacterId); 8]>, bool) = Default::default();
        let mut is_empty = true;
        self.budget.spend(pool.len().min(MAX_CANDIDATES) as u64, &self.action.name)?;
        for &who in pool[first..].iter().chain(&pool[..first]).take(count) {
            self.budget.spend(self.action.timing.cost, &self.action.name)?;
            self.unseat_after(at);
            let suits = self.suits(part, search, who);
            is_empty &= !suits;
            if !suits || !self.are_met(part) {
                continue;
            }
            match &search.best {
                Some(best) => ranked.push((best.eval(&self.world, &self.binding), who)),
                None => is_cast |= self.fill(at + 1)?,
            }
            if is_cast && (!is_every || self.has_enough()) {
                return Ok(true);
            }
        }
        ranked.sort_by_cached_key(|each| descending(each.0));
        for (_, who) in ranked {
            self.unseat_after(at);
            self.binding[part.place] = who.value();
            is_cast |= self.fill(at + 1)?;
            if is_cast && (!search.is_every || self.has_enough()) {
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
        self.action.cast.parts[at + 1..].iter().for_each(|later| self.binding[later.place] = NOBODY);
    }
}
