//! The Virtual User: the character whose feelings the story is shaped to, and whom the director never moves.

use serde::{Deserialize, Serialize};
use unscripted_format::ArcPoint;
use unscripted_reports::Refusal;

use super::aim::{Aim, level};
use crate::directors::foresight::{Foresight, rounded};
use crate::directors::story::Story;
use crate::minds;
use crate::minds::Offer;
use crate::model::{CharacterId, Controller, or_default};
use crate::state::{Budget, Turn};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct VirtualUser {
    #[serde(deserialize_with = "or_default")]
    pub who: Option<CharacterId>,
    /// Where their measure stood when the story or the episode began, or when they were taken over.
    pub(super) start: ArcPoint,
    /// The latest step that was managed, and the change that was wanted in it beyond what anyone offered.
    pub(super) shortfall: Option<(u32, f64)>,
}

impl VirtualUser {
    pub fn new(who: Option<CharacterId>) -> VirtualUser {
        VirtualUser { who, start: ArcPoint { step: 0, level: 0.0 }, shortfall: None }
    }
}

/// Starts the line of a `level` or a `slope` from here.
pub(crate) fn take_bearings(world: &mut impl Story) {
    world.directors_mut().user.start = ArcPoint { step: world.step, level: level(world) };
}

/// Whoever is taken from their own mind becomes the Virtual User, until they are given back.
pub(crate) fn follow_control(world: &mut impl Story, who: CharacterId, controller: Controller) {
    let user = match controller {
        Controller::Own if world.directors().user.who == Some(who) => world.definition().director.user,
        Controller::Own => world.directors().user.who,
        _ => Some(who),
    };
    if std::mem::replace(&mut world.directors_mut().user.who, user) != user {
        take_bearings(world);
    }
}

/// For the step just taken, if the drama manager had it: 0 if some offer suited, and otherwise by how much the
/// nearest fell short of the change that was wanted.
pub(crate) fn shortfall(world: &impl Story) -> Option<f64> {
    world.directors().user.shortfall.filter(|&(step, _)| step == world.step).map(|(_, by)| by)
}

/// The simulated player who always makes the move that leads furthest from the target. Ties are drawn by lot.
pub(crate) fn contrary(world: &impl Story, turn: &Turn, budget: &Budget) -> Result<Option<Offer>, Refusal> {
    let open = minds::possibilities(world, turn, usize::MAX, budget)?;
    let (aim, foresight) = (Aim::of(world), Foresight::new(world));
    let gap = |offer: &Offer| {
        let aim = aim.filter(|aim| foresight.budget.spend(aim.measure.cost, "director").is_ok())?;
        let change = aim.impact(&foresight.after(world, turn, offer).ok()?).change;
        Some(rounded((aim.level + change - aim.target).abs()))
    };
    Ok(open.into_iter().min_by_key(|offer| std::cmp::Reverse(gap(offer))))
}
