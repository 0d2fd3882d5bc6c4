//! Trying things out on imagined worlds, within an allowance of work.

use unscripted_format::limits::MAX_FORESIGHT_WORK;
use unscripted_reports::Refusal;

use super::story::Story;
use crate::minds;
use crate::minds::{Moment, Offer};
use crate::model::{CONFLICT, CharacterId, EPSILON};
use crate::state::{Budget, State, Turn};

/// One step's looking ahead. A refusal from it means only that the allowance is spent, and never stops the step.
pub(super) struct Foresight {
    pub budget: Budget,
    copying: u64,
}

impl Foresight {
    pub fn new(world: &State) -> Foresight {
        Foresight { budget: Budget::of(world.step, MAX_FORESIGHT_WORK), copying: world.copying_cost() }
    }

    /// A copy with the same luck.
    pub fn fork<S: Story>(&self, world: &S) -> Result<S, Refusal> {
        self.budget.spend(self.copying, "director")?;
        Ok(world.fork())
    }

    /// Every option is tried with the same imagined luck, so that they differ only in themselves.
    pub fn imagine<S: Story>(&self, world: &S) -> Result<S, Refusal> {
        self.budget.spend(self.copying, "director")?;
        Ok(world.imagine(0))
    }

    /// The world as it might be after an offer.
    pub fn after<S: Story>(&self, world: &S, turn: &Turn, offer: &Offer) -> Result<S, Refusal> {
        let mut imagined = self.imagine(world)?;
        imagined.perform(turn, offer.clone(), &self.budget)?;
        Ok(imagined)
    }

    /// All that is in character now, the favourite first. Someone who likes no reply still has to give one.
    pub fn offers(&self, world: &Moment, turn: &Turn) -> Result<Vec<Offer>, Refusal> {
        let mut offers = minds::offers(world, turn, usize::MAX, &self.budget)?;
        let welcome = offers.iter().take_while(|offer| offer.is_welcome).count();
        offers.truncate(welcome.max(usize::from(turn.answering.is_some())));
        Ok(offers)
    }
}

/// All that someone feels: the level of each emotion, and then their conflict.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FeelingLevels(pub [f64; CONFLICT + 1]);

impl FeelingLevels {
    pub fn of(now: &Moment, who: CharacterId) -> FeelingLevels {
        FeelingLevels(minds::feeling_levels(now, who))
    }

    /// How each has changed.
    pub fn since(self, before: FeelingLevels) -> FeelingLevels {
        FeelingLevels(std::array::from_fn(|index| self.0[index] - before.0[index]))
    }
}

/// A number as a key to sort by, so that two which differ only by rounding are a tie.
pub(super) fn rounded(value: f64) -> i128 {
    (value / EPSILON).round() as i128
}
