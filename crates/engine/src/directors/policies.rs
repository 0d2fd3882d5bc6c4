//! Simulated players that are written as data: weighted preferences, read through the player's own beliefs.

use unscripted_reports::Refusal;

use crate::minds;
use crate::minds::{Moment, Offer};
use crate::model::{CharacterId, Policy, shared_binding};
use crate::state::{Believed, Budget, Purpose, Turn, all_hold, lottery};

impl Policy {
    /// An option's weight is the sum of the preferences that fit it.
    pub fn pick(&self, world: &Moment, turn: &Turn, budget: &Budget) -> Result<Option<Offer>, Refusal> {
        let (view, open) = (Believed::by(turn.actor, world), minds::options(world, turn, budget)?);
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
pub(super) fn draw(world: &Moment, who: CharacterId, open: Vec<(f64, Offer)>, pass: f64) -> Option<Offer> {
    let mut rng = world.dice.stream(Purpose::Policy, world.step, Some(who));
    lottery(&open, |(weight, _)| weight.max(0.0), pass.max(0.0), &mut rng).map(|(_, offer)| offer.clone())
}
