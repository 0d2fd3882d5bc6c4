//! The `resident` mind, after Johnson-Bey, Nelson and Mateas (2022): values, a weekly routine, and the right to refuse.
//!
//! A resident does not rank actions. Life events come up at their rates, and each holder is asked.

mod routine;

pub(crate) use routine::{Doing, Whereabouts, choose_haunts, follow_routines, plan};

use crate::expr::all_hold;
use crate::ids::{ActionId, CharacterId, Value};
use crate::world::{Town, World};

/// A number that depends on nothing but its keys. This is the finaliser of SplitMix64.
fn scramble(town: &Town, who: CharacterId, key: u64) -> u64 {
    let mix = |mut bits: u64| {
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    mix(mix(town.salt ^ u64::from(who.0)) ^ key)
}

/// How alike two people's values are, from -1 to 1: the cosine between them.
pub(crate) fn affinity(town: &Town, a: CharacterId, b: CharacterId) -> f64 {
    let (mut both, mut ours, mut theirs) = (0.0, 0.0, 0.0);
    for &value in &town.charter.values {
        let (x, y) = (town.value(a, value), town.value(b, value));
        (both, ours, theirs) = (both + x * y, ours + x * x, theirs + y * y);
    }
    if ours * theirs > 0.0 { both / f64::sqrt(ours * theirs) } else { 0.0 }
}

/// How one takes to another for no reason at all, from -1 to 1. It lasts for life, and need not be returned.
pub(crate) fn chemistry(town: &Town, from: CharacterId, to: CharacterId) -> f64 {
    (scramble(town, from, 1 << 32 | u64::from(to.0)) >> 11) as f64 / (1u64 << 52) as f64 - 1.0
}

/// Whether no holder of a role is of a kind that refuses the action as things stand.
pub(crate) fn all_consent(world: &World, action: ActionId, binding: &[Value]) -> bool {
    let holders = binding[..world.definition().action(action).roles.len()].iter();
    holders.filter_map(|&who| CharacterId::from_value(who)).all(|who| {
        let refusal = &world.the_town().archetype(who).refuses[action.index()];
        refusal.as_ref().is_none_or(|when| !all_hold(when, world, &[who.value()]))
    })
}
