//! The force-dynamic mind of Kybartas, Verbrugge and Lessard (2021). `docs/forces.md` has the model.

mod bonds;
mod field;
mod judge;
mod nudges;
mod preview;
mod reasons;

pub(crate) use bonds::{are_bonded, feeling, hostility, strongest_bond};
pub(crate) use field::{Dial, Forces, SavedForces};
pub(crate) use preview::shifts;
pub(crate) use reasons::{motives, pulls, scores, ties};

use unscripted_reports::Refusal;

use super::offer::Offer;
use super::ranking::rank;
use super::view::MindView;
use crate::model::{CharacterId, Ideal, Slot};
use crate::state::{Budget, Turn, View};
use judge::Judge;

type ForcesView<'w> = MindView<'w, Forces>;

/// Up to `count` offers, the highest score first.
pub(crate) fn offers(world: &ForcesView, turn: &Turn, count: usize, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
    rank(world, turn, &Judge::new(world, turn.actor), world.definition().forces.random_ties, count, budget)
}

/// A cell of a position.
#[inline]
fn distance(ideal: Option<Ideal>, perceived: f64) -> f64 {
    match ideal {
        Some(Ideal { low, .. }) if perceived < low => low - perceived,
        Some(Ideal { high, .. }) if perceived > high => perceived - high,
        _ => 0.0,
    }
}

#[inline]
pub(crate) fn perceived(view: &(impl View + ?Sized), who: CharacterId, proposition: usize) -> f64 {
    view.read(Slot::Attribute(who, view.truth().definition().forces.attribute(proposition)))
}

/// The mean of someone's position.
pub(crate) fn conflict(view: &(impl View + ?Sized), who: CharacterId) -> f64 {
    let model = &view.truth().definition().forces;
    let mut sum = 0.0;
    for proposition in 0..model.propositions.len() {
        let perceived = perceived(view, who, proposition);
        sum = model.ideals(who, proposition).fold(sum, |sum, (_, ideal)| sum + distance(ideal, perceived));
    }
    sum / model.cells().max(1) as f64
}
