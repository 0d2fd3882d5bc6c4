//! What the forces add up to: hostility, rivals, friends and faces.

use unscripted_reports::Feeling;

use super::{ForcesView, conflict, distance};
use crate::model::{CharacterId, EPSILON};

pub(crate) fn hostility(world: &ForcesView, from: CharacterId, to: CharacterId) -> f64 {
    world.definition().forces.mind(from).map_or(0.0, |mind| world.own.hostility(mind.row, to))
}

/// How strongly a pair are rivals, for a `sign` of 1, or friends, for -1, if they are.
fn bond(world: &ForcesView, a: CharacterId, b: CharacterId, sign: f64) -> Option<f64> {
    let strength = sign * (hostility(world, a, b) + hostility(world, b, a));
    (strength > EPSILON && strength >= world.definition().forces.bond - EPSILON).then_some(strength)
}

pub(crate) fn are_bonded(world: &ForcesView, a: CharacterId, b: CharacterId, sign: f64) -> bool {
    bond(world, a, b, sign).is_some()
}

pub(crate) fn strongest_bond(world: &ForcesView, who: CharacterId, sign: f64) -> Option<CharacterId> {
    let bonds = world.present().filter_map(|other| Some((other, bond(world, who, other, sign)?)));
    bonds.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(other, _)| other)
}

/// Pleasure follows how near someone is to their ideals, out of the furthest that they could be. Anger follows their
/// grudge against the one they face; facing nobody, their worst grudge shows only as far as they are unhappy.
pub(crate) fn feeling(world: &ForcesView, who: CharacterId, facing: Option<CharacterId>) -> Feeling {
    let model = &world.definition().forces;
    let worst_of = |proposition| {
        let at = |end| model.ideals(who, proposition).fold(0.0, |sum, (_, ideal)| sum + distance(ideal, end));
        f64::max(at(0.0), at(1.0))
    };
    let worst = (0..model.propositions.len()).map(worst_of).fold(0.0, |sum, cell| sum + cell);
    if worst < EPSILON {
        return Feeling::default();
    }
    let share = conflict(world, who) * model.cells() as f64 / worst;
    let pleasure = (1.0 - 2.6 * share).clamp(-1.0, 1.0);
    let towards = |other| (hostility(world, who, other) / (0.25 * worst)).clamp(-1.0, 1.0);
    match facing.map(towards) {
        Some(grudge) if grudge > 0.0 => {
            Feeling { pleasure: (pleasure - 0.6 * grudge).max(-1.0), anger: grudge, ..Feeling::default() }
        }
        Some(goodwill) => Feeling { pleasure: (pleasure - 0.6 * goodwill).min(1.0), ..Feeling::default() },
        None => {
            let grudge = world.present().map(towards).fold(0.0, f64::max);
            Feeling { pleasure, anger: grudge * (0.3 - 1.2 * pleasure).clamp(0.0, 1.0), ..Feeling::default() }
        }
    }
}
