//! A partially ordered plan.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::learned::Odds;
use crate::model::{ActionId, Binding, CharacterId, EPSILON, Literal, Slot, Value};
use crate::state::{Believed, State, View};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// Its place among all that its intention has kept.
    pub number: u64,
    pub steps: Vec<Arc<PlanStep>>,
    /// For each step, as bits, all those that have to come before it.
    pub before: Vec<u16>,
    pub links: Vec<Link>,
    /// The threatening effects, by step and number, that it takes not to happen.
    pub denied: Vec<(usize, usize)>,
    /// Its links were then worked out from its steps, and not the other way round.
    pub is_found_forwards: bool,
    /// From here on, as of the latest review.
    pub flaws: Vec<Flaw>,
    pub probability: f64,
    pub cost: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PlanStep {
    pub action: ActionId,
    /// A role that is not bound yet is held by nobody. Its needs and writes are empty until all are.
    pub binding: Binding,
    /// How many it has, and how many of them characters hold.
    pub roles: usize,
    pub people: usize,
    /// If it is someone else's, the place in the profile of what is counted on.
    pub reliance: Option<usize>,
    /// That it is done when its time comes.
    pub chance: f64,
    pub needs: Vec<Condition>,
    pub writes: Vec<Write>,
}

/// An effect of a step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Write {
    /// Its number in the operator.
    pub outcome: usize,
    pub slot: Slot,
    pub is_sum: bool,
    pub value: Value,
    pub chance: f64,
    pub needs: Vec<Literal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Condition {
    State(Literal),
    /// A reply needs its question.
    Asked,
}

/// One step makes a condition true for another. A number may have several links.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    /// `None` is how things are now.
    pub from: Option<usize>,
    /// The effect that is relied on.
    pub outcome: Option<usize>,
    /// `None` is the goal.
    pub to: Option<usize>,
    pub condition: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Flaw {
    Unbound {
        step: usize,
        role: usize,
    },
    /// A step's effect could undo a link.
    Threat {
        step: usize,
        outcome: usize,
        link: Link,
    },
    /// A number comes out right in some orders and not in others, and these two steps are in no order yet.
    Race {
        steps: [usize; 2],
        to: Option<usize>,
        literal: Literal,
    },
    Open {
        to: Option<usize>,
        condition: Condition,
    },
}

impl Write {
    pub fn applied(&self, value: Value, world: &State) -> Value {
        world.definition().names.field(self.slot).clamp(if self.is_sum { value + self.value } else { self.value })
    }

    /// Whether the world looks as if this had happened to a value that was `before`.
    pub fn explains(&self, before: Value, world: &State) -> bool {
        let now = world.read(self.slot);
        (now - self.applied(before, world)).abs() <= EPSILON || self.is_sum && (now - before) * self.value > 0.0
    }
}

impl PlanStep {
    pub fn holders(&self) -> impl Iterator<Item = Option<CharacterId>> {
        self.binding[..self.people].iter().map(|&who| CharacterId::from_value(who))
    }

    pub fn unbound(&self) -> Option<usize> {
        self.binding[..self.roles].iter().position(|&holder| holder < 0.0)
    }

    /// Whether it is this action with these holders, whatever the picks.
    pub fn is(&self, action: ActionId, binding: &[Value]) -> bool {
        self.action == action && self.binding[..self.roles] == binding[..self.roles]
    }

    pub fn is_reply(&self) -> bool {
        self.needs.last() == Some(&Condition::Asked)
    }

    pub fn deed(&self) -> (ActionId, Binding) {
        (self.action, self.binding.clone())
    }

    pub fn doing(&self) -> Odds {
        Odds::of_doing(self.action, CharacterId(self.binding[0] as u32))
    }

    pub fn odds(&self, write: &Write) -> Odds {
        Odds::of_effect(self.action, write.outcome, self.holders().nth(1).flatten())
    }

    pub fn write(&self, outcome: usize) -> Option<&Write> {
        self.writes.iter().find(|write| write.outcome == outcome)
    }
}

impl Plan {
    pub fn precedes(&self, earlier: usize, later: usize) -> bool {
        self.before[later] & 1 << earlier != 0
    }

    /// Adds an ordering and all that follows from it. False if it would make a circle.
    pub(super) fn order(&mut self, earlier: usize, later: usize) -> bool {
        if earlier == later || self.precedes(later, earlier) {
            return false;
        }
        let added = self.before[earlier] | 1 << earlier;
        for step in 0..self.steps.len() {
            if step == later || self.precedes(later, step) {
                self.before[step] |= added;
            }
        }
        true
    }

    /// False if it would make a circle.
    pub(super) fn link(&mut self, link: Link) -> bool {
        self.links.push(link);
        link.from.zip(link.to).is_none_or(|(from, to)| self.order(from, to))
    }

    /// Takes a step out, with its links.
    pub(super) fn remove(&mut self, gone: usize) {
        let shift = |step: usize| step - usize::from(step > gone);
        self.steps.remove(gone);
        self.before.remove(gone);
        let low = (1 << gone) - 1;
        self.before.iter_mut().for_each(|bits| *bits = *bits & low | *bits >> 1 & !low);
        self.links.retain(|link| link.from != Some(gone) && link.to != Some(gone));
        self.links.iter_mut().for_each(|link| (link.from, link.to) = (link.from.map(shift), link.to.map(shift)));
        self.denied.retain(|&(step, _)| step != gone);
        self.denied.iter_mut().for_each(|(step, _)| *step = shift(*step));
    }

    /// Whether a step cannot come between the two ends of a link.
    pub fn is_outside(&self, step: usize, link: &Link) -> bool {
        link.from.is_some_and(|from| from == step || self.precedes(step, from))
            || link.to.is_some_and(|to| to == step || self.precedes(to, step))
    }

    pub fn relies_on(&self, step: usize, write: &Write) -> bool {
        self.links.iter().any(|link| link.from == Some(step) && link.outcome == Some(write.outcome))
    }

    /// Everything that it relies on that has a chance.
    pub(super) fn gambles(&self) -> impl Iterator<Item = (&PlanStep, Odds, f64)> {
        self.steps.iter().enumerate().flat_map(move |(index, step)| {
            let relied = step.writes.iter().filter(move |write| self.relies_on(index, write));
            let effects = relied.map(move |write| (&**step, step.odds(write), write.chance));
            effects.chain(step.reliance.map(|_| (&**step, step.doing(), step.chance)))
        })
    }

    pub fn weakest(&self) -> Option<(&PlanStep, Odds)> {
        self.gambles().min_by(|a, b| a.2.total_cmp(&b.2)).map(|(step, odds, _)| (step, odds))
    }

    /// The steps that nothing comes before.
    pub fn first_steps(&self) -> impl Iterator<Item = &PlanStep> {
        self.steps.iter().zip(&self.before).filter(|(_, before)| **before == 0).map(|(step, _)| &**step)
    }

    /// The first steps that are someone else's.
    pub fn awaited(&self) -> impl Iterator<Item = &PlanStep> {
        self.first_steps().filter(|step| step.reliance.is_some())
    }

    pub fn wished_away(&self) -> impl Iterator<Item = (&PlanStep, &Write)> {
        self.denied.iter().filter_map(|&(step, outcome)| Some((&*self.steps[step], self.steps[step].write(outcome)?)))
    }

    /// Whether an effect's own conditions are true now, or could be made so by some step.
    pub(super) fn may_happen(&self, write: &Write, view: &impl View) -> bool {
        let is_supplied = |need: &Literal| {
            let mut writes = self.steps.iter().flat_map(|step| &step.writes).filter(|other| other.slot == need.slot);
            writes.any(|other| if other.is_sum { need.is_helped_by(other.value) } else { need.accepts(other.value) })
        };
        write.needs.iter().all(|need| need.holds(view) || is_supplied(need))
    }

    /// The effects that would break a condition which holds now.
    pub fn threats_to(&self, literal: &Literal, view: Believed) -> Vec<(&PlanStep, &Write)> {
        let now = view.read(literal.slot);
        let writes = self.steps.iter().flat_map(|step| step.writes.iter().map(move |write| (&**step, write)));
        let breaks = |write: &Write| write.slot == literal.slot && !literal.accepts(write.applied(now, &view.truth));
        writes.filter(|(_, write)| literal.accepts(now) && breaks(write) && self.may_happen(write, &view)).collect()
    }
}
