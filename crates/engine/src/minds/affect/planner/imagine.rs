//! Acting a step out in the mind, by the rules that the world will hold it to.
//!
//! Causal links know nothing of what follows from an effect: that an object goes with its holder, or that a walk passes
//! through the places between. This does, so it has the last word on whether a plan works.

use std::ops::Range;
use std::sync::Arc;

use smallvec::smallvec;

use super::Planner;
use super::plan::{PlanStep, Write};
use super::steps::effects;
use crate::model::{
    ActionId, AttributeId, Binary, Binding, CharacterId, Kind, Literal, NOBODY, PropertyId, Slot, ThingId, Value,
};
use crate::state::View;

/// Where an imagined world differs from the believed one, in order of slot. The values are bits, so that two compare.
pub(super) type Situation = Vec<(Slot, u64)>;

/// A step, with those of its uncertain effects, by number, that are taken to happen.
#[derive(Clone)]
pub(super) struct ImaginedStep {
    pub step: Arc<PlanStep>,
    pub lucky: Vec<usize>,
}

/// What a move turned out to depend on, and to do.
#[derive(Default)]
pub(super) struct Trace {
    pub reads: Vec<Slot>,
    /// The conditions that it found to hold, each with its part of `reads`.
    pub needs: Vec<(Literal, Range<usize>)>,
    pub writes: Vec<Write>,
    /// Whether someone who is counted on had to walk there first.
    pub has_walked: bool,
}

impl Trace {
    /// Whether it could matter which of the two comes first.
    pub fn clashes_with(&self, other: &Trace) -> bool {
        let informs = |a: &Trace, b: &Trace| a.writes.iter().any(|write| b.reads.contains(&write.slot));
        let commute = |a: &Write, b: &Write| {
            a.slot != b.slot
                || a.is_sum == b.is_sum && if a.is_sum { a.value * b.value >= 0.0 } else { a.value == b.value }
        };
        informs(self, other)
            || informs(other, self)
            || !self.writes.iter().all(|a| other.writes.iter().all(|b| commute(a, b)))
    }
}

pub(super) struct Imagining<'i> {
    planner: &'i Planner<'i>,
    pub situation: Situation,
    pub trace: Trace,
}

impl<'i> Imagining<'i> {
    pub fn new(planner: &'i Planner<'i>) -> Self {
        Imagining { planner, situation: Situation::new(), trace: Trace::default() }
    }

    /// Starts afresh from a situation.
    pub fn resume(&mut self, situation: &Situation) {
        self.planner.count(1 + situation.len());
        self.situation.clone_from(situation);
        self.trace.reads.clear();
        self.trace.needs.clear();
        self.trace.writes.clear();
        self.trace.has_walked = false;
    }

    pub fn meets_goal(&mut self) -> bool {
        self.planner.goal.literals.iter().all(|&literal| self.require(literal))
    }

    /// False if it cannot be made, and the situation is then of no use.
    pub fn make(&mut self, ImaginedStep { step, lucky }: &ImaginedStep) -> bool {
        let (planner, action) = (self.planner, step.action);
        let may_walk = step.reliance.is_some() && !planner.definition.action(action).is_reply;
        let Some(place) = planner.definition.place.filter(|_| may_walk && planner.walk_role(action).is_none()) else {
            return self.carry_out(action, &step.binding, lucky);
        };
        // Someone who is counted on goes to the nearest place where they can do it.
        let (start, actor, things) = (self.situation.clone(), step.binding[0], planner.definition.things());
        let from = self.read(Slot::Attribute(CharacterId(actor as u32), place));
        if self.carry_out(action, &step.binding, lucky) {
            return true;
        }
        let mut sites: Vec<Value> = planner.definition.every(Kind::Place).filter(|&site| site != from).collect();
        planner.count(sites.len());
        sites.sort_by_cached_key(|&site| things.distance(from, site));
        self.trace.has_walked = true;
        planner.walks().any(|walk| {
            let mut binding: Binding = smallvec![NOBODY; planner.definition.action(walk).variables.len()];
            sites.iter().any(|&site| {
                self.situation.clone_from(&start);
                self.trace.needs.clear();
                self.trace.writes.clear();
                binding[..2].copy_from_slice(&[actor, site]);
                self.carry_out(walk, &binding, &[]) && self.carry_out(action, &step.binding, lucky)
            })
        })
    }

    /// A walk is done once for each way along it.
    fn carry_out(&mut self, action: ActionId, binding: &Binding, lucky: &[usize]) -> bool {
        let definition = self.planner.definition;
        let Some((role, place)) = self.planner.walk_role(action).zip(definition.place) else {
            return self.act(action, binding, lucky);
        };
        let (walker, mut stage) = (Slot::Attribute(CharacterId(binding[0] as u32), place), binding.clone());
        loop {
            stage[role] = definition.things().towards(self.read(walker), binding[role]);
            if !self.act(action, &stage, lucky) {
                return false;
            }
            if stage[role] == binding[role] || self.stored(walker) != stage[role] {
                return stage[role] == binding[role];
            }
        }
    }

    fn act(&mut self, action: ActionId, binding: &[Value], lucky: &[usize]) -> bool {
        let operator = &self.planner.definition.affect.operators[action.index()];
        let is_possible = self.can_meet(action, binding)
            && operator.needs.iter().filter_map(|need| need.ground(binding)).all(|need| self.require(need))
            && operator.constraints.iter().all(|(constraint, _)| constraint.holds(self.planner, binding));
        if is_possible {
            self.apply(action, binding, lucky);
        }
        is_possible
    }

    /// Whether everyone and everything that holds a role is within the actor's reach.
    fn can_meet(&mut self, id: ActionId, binding: &[Value]) -> bool {
        let definition = self.planner.definition;
        let (action, things) = (definition.action(id), definition.things());
        let holder = |role: usize| CharacterId(binding[role] as u32);
        let is_present = |role| Literal::equal(Slot::Attribute(holder(role), AttributeId::PRESENT), 1.0);
        if !(0..action.roles.len()).all(|role| self.require(is_present(role))) {
            return false;
        }
        let is_local = (1..action.parts()).any(|role| !matches!(action.kind(role), Kind::Place | Kind::Fact));
        let Some(place) = definition.place.filter(|_| is_local) else { return true };
        let here = self.read(Slot::Attribute(holder(0), place));
        let is_lit = ThingId::from_value(here).map(|here| Literal {
            slot: Slot::Property(here, PropertyId::LIGHT),
            comparison: Binary::NotEqual,
            value: things.lights[0] as Value,
        });
        (0..action.parts()).all(|role| match action.kind(role) {
            Kind::Character => self.require(Literal::equal(Slot::Attribute(holder(role), place), here)),
            Kind::Object => {
                let lies = Slot::Property(ThingId::new(binding[role] as usize), PropertyId::PLACE);
                self.require(Literal::equal(lies, here)) && is_lit.is_none_or(|is_lit| self.require(is_lit))
            }
            Kind::Way => things.ways_from(here).iter().any(|way| way.value() == binding[role]),
            Kind::Place | Kind::Fact | Kind::Tale(_) => true,
        })
    }

    fn apply(&mut self, action: ActionId, binding: &[Value], lucky: &[usize]) {
        let planner = self.planner;
        let outcomes = &planner.definition.affect.operators[action.index()].outcomes;
        planner.count(1 + outcomes.len());
        // Each effect so far, with the value that it leaves.
        let mut done: Vec<(Write, Value)> = Vec::new();
        let left = |done: &[(Write, Value)], slot: Slot, before: usize| {
            done.iter().rfind(|(write, _)| write.slot == slot && write.outcome < before).map(|&(_, value)| value)
        };
        for write in effects(planner, planner.learned, action, binding) {
            let mut needs = write.needs.iter().zip(&outcomes[write.outcome].guard.tested_at);
            let happens = (write.chance >= 1.0 || lucky.contains(&write.outcome))
                && needs.all(|(&need, &tested_at)| match left(&done, need.slot, tested_at) {
                    Some(value) => {
                        self.trace.reads.push(need.slot);
                        need.accepts(value)
                    }
                    None => self.require(need),
                });
            if happens {
                let before = left(&done, write.slot, usize::MAX).unwrap_or_else(|| self.stored(write.slot));
                let after = write.applied(before, &planner.truth());
                done.push((write, after));
            }
        }
        // An object that is put somewhere leaves its holder, and one that is let go stays where it was.
        for index in 0..done.len() {
            let (outcome, chance) = (done[index].0.outcome, done[index].0.chance);
            let Slot::Property(object, PropertyId::PLACE | PropertyId::HOLDER) = done[index].0.slot else { continue };
            let [place, holder] = [PropertyId::PLACE, PropertyId::HOLDER].map(|id| Slot::Property(object, id));
            let (slot, value) = match [place, holder].map(|slot| left(&done, slot, usize::MAX)) {
                [Some(_), None] => (holder, NOBODY),
                [None, Some(who)] => (place, if who == NOBODY { self.read(place) } else { planner.read(place) }),
                _ => continue,
            };
            done.push((Write { outcome, slot, is_sum: false, value, chance, needs: Vec::new() }, value));
        }
        for (write, value) in done {
            self.store(write.slot, value);
            self.trace.writes.push(write);
        }
    }

    fn require(&mut self, literal: Literal) -> bool {
        let first = self.trace.reads.len();
        let holds = literal.accepts(self.read(literal.slot));
        // What a walk needs on its later ways may be its own doing.
        if holds && self.trace.writes.iter().all(|write| write.slot != literal.slot) {
            self.trace.needs.push((literal, first..self.trace.reads.len()));
        }
        holds
    }

    /// An object that is held is wherever its holder is.
    fn read(&mut self, slot: Slot) -> Value {
        if let (Slot::Property(object, PropertyId::PLACE), Some(place)) = (slot, self.planner.definition.place)
            && let Some(holder) = CharacterId::from_value(self.read(Slot::Property(object, PropertyId::HOLDER)))
        {
            return self.read(Slot::Attribute(holder, place));
        }
        self.trace.reads.push(slot);
        self.stored(slot)
    }

    fn find(&self, slot: Slot) -> Result<usize, usize> {
        self.planner.count(1);
        self.situation.binary_search_by_key(&slot, |&(slot, _)| slot)
    }

    fn stored(&self, slot: Slot) -> Value {
        self.find(slot).map_or_else(|_| self.planner.read(slot), |at| Value::from_bits(self.situation[at].1))
    }

    fn store(&mut self, slot: Slot, value: Value) {
        let at = self.find(slot).inspect(|&at| _ = self.situation.remove(at)).unwrap_or_else(|at| at);
        if value != self.planner.beliefs.read(slot) {
            self.situation.insert(at, (slot, value.to_bits()));
        }
    }
}
