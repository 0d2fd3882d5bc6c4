//! Scoring an option.

use super::preview::Preview;
use super::{Model, distance};
use crate::expr::EPSILON;
use crate::ids::{ActionId, CharacterId, Value};
use crate::world::{Scorer, World};

/// One character's view of their options.
pub(crate) struct Judge<'w> {
    world: &'w World,
    model: &'w Model,
    pub(super) row: usize,
}

/// What an option does to one cell of a holder's position.
pub(super) struct Term {
    pub proposition: usize,
    /// How the holder's perceived value changes.
    pub shift: f64,
    /// This and the score are shares of the mean over all cells.
    pub movement: f64,
    pub score: f64,
}

/// A cell's part in the paper's Algorithm 4.
#[inline]
fn similarity(desired: f64, actual: f64) -> f64 {
    let size = |value: f64| if value.abs() < EPSILON { 0.0 } else { value.abs() };
    let (wanted, moved) = (size(desired), size(actual));
    if wanted > 0.0 && moved > 0.0 && (desired < 0.0) != (actual < 0.0) {
        -(wanted + moved)
    } else if moved > wanted + EPSILON {
        wanted - moved
    } else {
        moved
    }
}

impl<'w> Judge<'w> {
    pub fn new(world: &'w World, actor: CharacterId) -> Self {
        let model = &world.definition().forces;
        Self { world, model, row: model.mind(actor).map_or(0, |mind| mind.row) }
    }

    /// Calls `each` for every cell of a holder's that the option touches. The others score 0.
    #[inline]
    pub(super) fn terms(&self, action: ActionId, role: usize, binding: &[Value], mut each: impl FnMut(Term)) {
        let effects = &self.model.plans[action.index()].moves[role];
        if effects.is_empty() || self.model.greedy && role > 0 {
            return;
        }
        let holder = CharacterId(binding[role] as u32);
        let force = self.world.minds.forces.force(self.row, holder);
        let share = 1.0 / self.model.cells() as f64;
        for (proposition, before, after) in Preview::of(effects, self.world, binding).shifts(holder) {
            for (cell, ideal) in self.model.ideals(holder, proposition) {
                let position = distance(ideal, before);
                let movement = distance(ideal, after) - position;
                let score = match role {
                    _ if self.model.greedy => -movement,
                    0 => similarity(-position, movement),
                    _ => similarity(force(cell), movement),
                };
                each(Term { proposition, shift: after - before, movement: movement * share, score: score * share });
            }
        }
    }

    fn urge(&self, action: ActionId, binding: &[Value]) -> f64 {
        let urge = self.world.definition().action(action).urge.as_ref();
        urge.map_or(0.0, |urge| urge.expr.eval(self.world, binding))
    }

    fn penalty(&self, action: ActionId) -> f64 {
        self.model.repeat_penalty * self.world.minds.forces.repeats(self.row, action) as f64
    }
}

impl Scorer for Judge<'_> {
    fn parts(&self, action: ActionId) -> &[u8] {
        &self.model.plans[action.index()].parts
    }

    fn score(&self, action: ActionId, part: usize, binding: &[Value]) -> f64 {
        if part + 1 == self.parts(action).len() {
            return self.urge(action, binding) - self.penalty(action);
        }
        let mut sum = 0.0;
        self.terms(action, part, binding, |term| sum += term.score);
        sum
    }
}
