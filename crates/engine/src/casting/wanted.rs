//! Finding holders for the variables of a plot point, a direction or a trigger.

use rand::seq::SliceRandom;
use smallvec::SmallVec;
use unscripted_reports::Refusal;

use crate::model::{Binding, CharacterId, Kind, Value, Wanted};
use crate::state::{Budget, Purpose, Truth, View};

/// A branch-and-bound search over the variables that have no holder.
struct VariableSearch<'s, G, F> {
    wanted: &'s Wanted,
    world: Truth<'s>,
    budget: &'s Budget,
    open: &'s [(usize, Kind)],
    /// For each of those, in an order that favours none.
    candidates: &'s [Vec<Value>],
    bound: f64,
    gap: G,
    found: F,
}

impl Wanted {
    /// `gap` prices a condition that does not hold. `found` hears of each casting whose gaps add up to less than the
    /// bound, and gives the next bound.
    pub fn search(
        &self,
        view: &impl View,
        mut binding: Binding,
        budget: &Budget,
        gap: impl Fn(usize, &[Value]) -> f64,
        found: impl FnMut(&Binding, f64) -> f64,
    ) -> Result<(), Refusal> {
        let world = view.truth();
        let things = world.definition().things();
        let is_open = |&(place, kind): &(usize, Kind)| match kind {
            Kind::Character => binding[place] < 0.0,
            _ => !things.is(kind, binding[place]),
        };
        let open: SmallVec<[_; 4]> = self.variables.iter().copied().filter(is_open).collect();
        let mut candidates: Vec<Vec<Value>> = open.iter().map(|&(_, kind)| world.every(kind).collect()).collect();
        if !open.is_empty() {
            budget.spend(candidates.iter().map(|all| all.len() as u64).sum(), "plot")?;
            let mut rng = world.dice.stream(Purpose::Whim, world.step, None);
            candidates.iter_mut().for_each(|all| all.shuffle(&mut rng));
        }
        let (open, candidates) = (&open[..], &candidates[..]);
        VariableSearch { wanted: self, world, budget, open, candidates, bound: f64::INFINITY, gap, found }.fill(
            0,
            0.0,
            &mut binding,
        )
    }

    /// A casting for which every condition holds.
    pub(crate) fn first(&self, world: &impl View, start: Binding, budget: &Budget) -> Result<Option<Binding>, Refusal> {
        let mut first = None;
        let found = |binding: &Binding, _| {
            first = Some(binding.clone());
            0.0
        };
        self.search(world, start, budget, |_, _| f64::INFINITY, found)?;
        Ok(first)
    }
}

impl<G: Fn(usize, &[Value]) -> f64, F: FnMut(&Binding, f64) -> f64> VariableSearch<'_, G, F> {
    fn fill(&mut self, filled: usize, mut sum: f64, binding: &mut Binding) -> Result<(), Refusal> {
        self.budget.spend(self.wanted.cost, "plot")?;
        let later = self.open[filled..].iter().fold(0, |bits, (place, _)| bits | 1 << place);
        let newest = filled.checked_sub(1).map(|last| 1 << self.open[last].0);
        for (index, (clause, reads)) in self.wanted.when.iter().enumerate() {
            let is_due = reads & later == 0 && newest.is_none_or(|newest: u32| reads & newest != 0);
            if is_due && sum < self.bound && !clause.expr.holds(&self.world, binding) {
                sum += (self.gap)(index, binding);
            }
        }
        let Some(&(place, kind)) = self.open.get(filled) else {
            if sum < self.bound {
                self.bound = (self.found)(binding, sum);
            }
            return Ok(());
        };
        let none = binding[place];
        for &holder in &self.candidates[filled] {
            if sum < self.bound && self.can_hold(kind, holder, binding) {
                binding[place] = holder;
                self.fill(filled + 1, sum, binding)?;
                binding[place] = none;
            }
        }
        Ok(())
    }

    /// Nothing holds two variables of one kind, and the player holds none.
    fn can_hold(&self, kind: Kind, holder: Value, binding: &[Value]) -> bool {
        let is_free = self.wanted.variables.iter().all(|&(place, other)| other != kind || binding[place] != holder);
        let who = CharacterId(holder as u32);
        is_free
            && (kind != Kind::Character
                || self.world.store.is_present(who) && self.world.definition().director.user != Some(who))
    }
}
