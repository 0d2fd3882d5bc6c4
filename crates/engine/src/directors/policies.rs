//! Simulated players that are written as data: weighted preferences, read through the player's own beliefs.

use crate::expr::{Clause, Expr, all_hold};
use crate::ids::{ActionId, CharacterId};
use crate::minds::Offer;
use crate::minds::affect::shared_binding;
use crate::minds::beliefs::Believed;
use crate::world::{Budget, Purpose, Refusal, Turn, World, lottery};

#[derive(Debug)]
pub(crate) struct Policy {
    pub name: String,
    /// The weight of doing nothing. Its only variable is `self`.
    pub pass: Option<Expr>,
    pub preferences: Vec<Preference>,
    /// An upper bound on the work of weighing one option.
    pub cost: u64,
}

/// Its expressions index a shared binding, as a reaction's do.
#[derive(Debug)]
pub(crate) struct Preference {
    /// `None` is any.
    pub action: Option<ActionId>,
    pub when: Vec<Clause>,
    pub weight: Expr,
}

impl Policy {
    /// An option's weight is the sum of the preferences that fit it.
    pub fn pick(&self, world: &World, turn: &Turn, budget: &Budget) -> Result<Option<Offer>, Refusal> {
        let (view, open) = (Believed { world, who: turn.actor }, world.options(turn, budget)?);
        budget.spend(self.cost * (1 + open.len() as u64), &self.name)?;
        let weigh = |offer: &Offer| {
            let shared = shared_binding(world.definition(), offer.action, &offer.binding, turn.actor);
            let own =
                self.preferences.iter().filter(|liking| liking.action.is_none_or(|action| action == offer.action));
            own.filter(|liking| all_hold(&liking.when, &view, &shared))
                .map(|liking| liking.weight.eval(&view, &shared))
                .sum()
        };
        let pass = self.pass.as_ref().map_or(0.0, |pass| pass.eval(&view, &[turn.actor.value()]));
        Ok(draw(world, turn.actor, open.into_iter().map(|offer| (weigh(&offer), offer)).collect(), pass))
    }
}

/// One of the options by its weight, or none by the weight of passing.
pub(super) fn draw(world: &World, who: CharacterId, open: Vec<(f64, Offer)>, pass: f64) -> Option<Offer> {
    let mut rng = world.dice.stream(Purpose::Policy, world.steps(), Some(who));
    lottery(&open, |(weight, _)| weight.max(0.0), pass.max(0.0), &mut rng).map(|(_, offer)| offer.clone())
}
