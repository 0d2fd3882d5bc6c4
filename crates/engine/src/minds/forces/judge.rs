//! Scoring an option.

use super::nudges::NudgeTable;
use super::preview::{Preview, on_hearing};
use super::{ForcesView, distance, perceived};
use crate::casting::Scorer;
use crate::model::{Action, ActionId, CastList, CharacterId, Claim, EPSILON, ForcesModel, NOBODY, Value};

/// More than the order of a sum can change it by.
const ROUNDING: f64 = 1e-7;

/// One character's view of their options.
pub(crate) struct Judge<'w> {
    world: &'w ForcesView<'w>,
    model: &'w ForcesModel,
    pub(super) row: usize,
    /// One cell's share of the mean.
    share: f64,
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
pub(super) fn similarity(desired: f64, actual: f64) -> f64 {
    let size = |value: f64| if value.abs() < EPSILON { 0.0 } else { value.abs() };
    let (wanted, moved) = (size(desired), size(actual));
    let along = if moved > wanted + EPSILON { wanted - moved } else { moved };
    if (wanted * moved > 0.0) & (desired * actual < 0.0) { -(wanted + moved) } else { along }
}

impl<'w> Judge<'w> {
    pub fn new(world: &'w ForcesView<'w>, actor: CharacterId) -> Self {
        let model = &world.definition().forces;
        Self { world, model, row: model.mind(actor).map_or(0, |mind| mind.row), share: 1.0 / model.cells() as f64 }
    }

    /// Calls `each` for every cell of a holder's that the option touches. The others score 0.
    #[inline]
    pub(super) fn terms(&self, action: ActionId, role: usize, binding: &[Value], mut each: impl FnMut(Term)) {
        let effects = &self.model.plans[action.index()].moves[role];
        let definition = Some(self.world.definition()).filter(|own| role == 1 && own.news.is_some());
        let telling = definition.and_then(|own| own.action(action).news.telling).filter(|own| !own.is_denial);
        if effects.is_empty() && telling.is_none() || self.model.greedy && role > 0 || binding[role] == NOBODY {
            return;
        }
        let holder = CharacterId(binding[role] as u32);
        let force = self.world.own.force(self.row, holder);
        let share = self.share;
        let mut shift = |(proposition, before, after): (usize, f64, f64)| {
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
        };
        match &self.model.plans[action.index()].nudges {
            Some(roles) => roles[role].iter().map(|&nudge| self.model.nudges[nudge]).for_each(|nudge| {
                let before = perceived(self.world, holder, nudge.proposition);
                shift((nudge.proposition, before, nudge.applied(before)));
            }),
            None => Preview::of(effects, self.world, binding).shifts(holder).for_each(&mut shift),
        }
        if let Some(claim) = telling.and_then(|telling| Claim::from_value(binding[telling.place])) {
            on_hearing(self.world, CharacterId(binding[0] as u32), holder, claim).into_iter().for_each(shift);
        }
    }

    fn urge(&self, action: ActionId, binding: &[Value]) -> f64 {
        let urge = self.world.definition().action(action).urge.as_ref();
        urge.map_or(0.0, |urge| urge.expr.eval(self.world, binding))
    }

    fn penalty(&self, action: ActionId) -> f64 {
        self.model.repeat_penalty * self.world.own.repeats(self.row, action) as f64
    }
}

impl Scorer for Judge<'_> {
    fn ceilings(&self, actor: CharacterId, actions: &[ActionId], others: &[CharacterId]) -> Option<Vec<f64>> {
        // The table pays only if actions are about as many as nudges, and that also keeps its work within theirs.
        if self.model.nudges.len() > 4 * actions.len() {
            return None;
        }
        let table = NudgeTable::new(self.world, actor, self.row, others);
        let ceiling = |&action: &ActionId| match &self.model.plans[action.index()].nudges {
            Some(roles)
                if let Action { urge: None, cast: CastList { is_plain: true, .. }, .. } =
                    self.world.definition().action(action) =>
            {
                table.most(roles) * self.share - self.penalty(action) + ROUNDING
            }
            _ => f64::INFINITY,
        };
        Some(actions.iter().map(ceiling).collect())
    }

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
