//! Trying things out on imagined worlds, within an allowance of work.

use crate::ids::CharacterId;
use crate::limits::MAX_FORESIGHT_WORK;
use crate::minds::affect::{self, EMOTIONS};
use crate::minds::{self, Offer, forces};
use crate::world::{Budget, Refusal, Turn, World};

/// One step's looking ahead. A refusal from it means only that the allowance is spent, and never stops the step.
pub(super) struct Foresight {
    pub budget: Budget,
    copying: u64,
}

impl Foresight {
    pub fn new(world: &World) -> Foresight {
        Foresight { budget: Budget::of(world.steps(), MAX_FORESIGHT_WORK), copying: world.copying_cost() }
    }

    /// A copy with the same luck.
    pub fn fork(&self, world: &World) -> Result<World, Refusal> {
        self.budget.spend(self.copying, "director")?;
        Ok(world.clone())
    }

    /// Every option is tried with the same imagined luck, so that they differ only in themselves.
    pub fn imagine(&self, world: &World) -> Result<World, Refusal> {
        self.budget.spend(self.copying, "director")?;
        Ok(world.imagine(0))
    }

    /// The world as it might be after an offer.
    pub fn after(&self, world: &World, turn: &Turn, offer: &Offer) -> Result<World, Refusal> {
        let mut imagined = self.imagine(world)?;
        imagined.perform(turn, offer.clone(), &self.budget)?;
        Ok(imagined)
    }

    /// All that is in character now, the favourite first. Someone who likes no reply still has to give one.
    pub fn offers(&self, world: &World, turn: &Turn) -> Result<Vec<Offer>, Refusal> {
        let mut offers = minds::offers(world, turn, usize::MAX, &self.budget)?;
        let welcome = offers.iter().take_while(|offer| offer.is_welcome).count();
        offers.truncate(welcome.max(usize::from(turn.answering.is_some())));
        Ok(offers)
    }
}

/// All that someone feels: the level of each emotion, and then their conflict.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passions(pub [f64; Passions::CONFLICT + 1]);

impl Passions {
    pub const CONFLICT: usize = EMOTIONS.len();

    pub fn of(world: &World, who: CharacterId) -> Passions {
        let mut levels = [0.0; Passions::CONFLICT + 1];
        if let Some((_, mind)) = affect::mind(world, who) {
            levels.iter_mut().zip(EMOTIONS).for_each(|(level, (_, kind))| *level = mind.feelings.level(kind, None));
        }
        levels[Passions::CONFLICT] = forces::conflict(world, who);
        Passions(levels)
    }

    pub fn name(index: usize) -> &'static str {
        EMOTIONS.get(index).map_or("conflict", |&(name, _)| name)
    }

    /// How each has changed.
    pub fn since(self, before: Passions) -> Passions {
        Passions(std::array::from_fn(|index| self.0[index] - before.0[index]))
    }
}

/// A number as a key to sort by, so that two which differ only by rounding are a tie.
pub(super) fn rounded(value: f64) -> i128 {
    (value / crate::expr::EPSILON).round() as i128
}
