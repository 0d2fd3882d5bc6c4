//! The Virtual User: the character whose feelings the story is shaped to, and whom the director never moves.

use super::{Aim, Point};
use crate::directors::foresight::{Foresight, rounded};
use crate::ids::CharacterId;
use crate::minds::{self, Offer};
use crate::world::{Budget, Controller, Refusal, Turn, World};

#[derive(Clone, Copy, Debug)]
pub(crate) struct VirtualUser {
    pub who: Option<CharacterId>,
    /// Where their measure stood when the story or the episode began, or when they were taken over.
    pub(super) start: Point,
    /// The latest step that was managed, and the change that was wanted in it beyond what anyone offered.
    pub(super) shortfall: Option<(u32, f64)>,
}

impl VirtualUser {
    pub fn new(who: Option<CharacterId>) -> VirtualUser {
        VirtualUser { who, start: Point { step: 0, level: 0.0 }, shortfall: None }
    }
}

impl World {
    /// Starts the line of a `level` or a `slope` from here.
    pub(crate) fn take_bearings(&mut self) {
        self.user.start = Point { step: self.steps(), level: self.drama_level() };
    }

    /// Whoever is taken from their own mind becomes the Virtual User, until they are given back.
    pub(crate) fn follow_control(&mut self, who: CharacterId, controller: Controller) {
        let user = match controller {
            Controller::Own if self.user.who == Some(who) => self.definition().director.user,
            Controller::Own => self.user.who,
            _ => Some(who),
        };
        if std::mem::replace(&mut self.user.who, user) != user {
            self.take_bearings();
        }
    }

    /// For the step just taken, if the drama manager had it: 0 if some offer suited, and otherwise by how much the
    /// nearest fell short of the change that was wanted.
    pub(crate) fn shortfall(&self) -> Option<f64> {
        self.user.shortfall.filter(|&(step, _)| step == self.steps()).map(|(_, by)| by)
    }
}

/// The simulated player who always makes the move that leads furthest from the target. Ties are drawn by lot.
pub(crate) fn contrary(world: &World, turn: &Turn, budget: &Budget) -> Result<Option<Offer>, Refusal> {
    let open = minds::possibilities(world, turn, usize::MAX, budget)?;
    let (aim, foresight) = (Aim::of(world), Foresight::new(world));
    let gap = |offer: &Offer| {
        let aim = aim.filter(|aim| foresight.budget.spend(aim.gauge.cost, "director").is_ok())?;
        let change = aim.impact(&foresight.after(world, turn, offer).ok()?).change;
        Some(rounded((aim.level + change - aim.target).abs()))
    };
    Ok(open.into_iter().min_by_key(|offer| std::cmp::Reverse(gap(offer))))
}
