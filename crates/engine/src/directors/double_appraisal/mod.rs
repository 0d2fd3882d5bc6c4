//! Double appraisal, the baseline of Weallans, Louchart and Aylett (2012): whoever has the turn does the offer that
//! would stir the others most, in any way.

use std::cmp::Reverse;

use unscripted_reports::Refusal;

use super::Decision;
use super::foresight::{FeelingLevels, Foresight, rounded};
use super::story::Story;
use crate::minds::Offer;
use crate::model::CONFLICT;
use crate::state::Turn;

pub(super) fn direct(world: &impl Story, turn: &Turn) -> Option<Decision> {
    let mut appraisal = Appraisal::of(world, turn);
    appraisal.choice().map(|place| Decision::Offer(turn.clone(), appraisal.offers.swap_remove(place).0))
}

pub(crate) struct Appraisal {
    /// The favourite first, each with the sum of the changes that it would make in the others' feelings.
    pub offers: Vec<(Offer, f64)>,
    /// Whether the allowance of work ran out before all were tried.
    pub is_cut_short: bool,
}

impl Appraisal {
    pub fn of(world: &impl Story, turn: &Turn) -> Appraisal {
        let mut offers = Vec::new();
        let is_cut_short = try_offers(world, turn, &mut offers).is_err();
        Appraisal { offers, is_cut_short }
    }

    /// The place of the most stirring offer. Among equals it is the one that they like best.
    pub fn choice(&self) -> Option<usize> {
        (0..self.offers.len()).min_by_key(|&place| Reverse(rounded(self.offers[place].1)))
    }
}

fn try_offers(world: &impl Story, turn: &Turn, tried: &mut Vec<(Offer, f64)>) -> Result<(), Refusal> {
    let foresight = Foresight::new(world);
    let others: Vec<_> = world.company(turn.actor).map(|who| (who, FeelingLevels::of(world, who))).collect();
    for offer in foresight.offers(world, turn)? {
        foresight.budget.spend((others.len() * CONFLICT) as u64, "director")?;
        let after = foresight.after(world, turn, &offer)?;
        let changes = others.iter().flat_map(|&(who, before)| FeelingLevels::of(&after, who).since(before).0);
        tried.push((offer, changes.fold(0.0, |sum, change| sum + change.abs())));
    }
    Ok(())
}
