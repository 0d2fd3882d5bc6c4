//! How two people stand to each other, apart from their relations.

use super::Store;
use crate::model::{ArchetypeId, CharacterId};

/// The kinship of two people who have no forebear in common.
pub(crate) const UNRELATED: u8 = 99;

impl Store {
    /// Whether its era will be over by the next step.
    pub fn is_outdated(&self, kind: ArchetypeId) -> bool {
        f64::from(self.rules.calendar.year(self.clock + 1)) > self.rules.kind(kind).era[1]
    }

    /// The births between two people by way of their nearest common forebear: 1 for a parent, and 4 for a cousin.
    pub fn kinship(&self, a: CharacterId, b: CharacterId) -> u8 {
        let [ours, theirs] = [a, b].map(|who| &self.entity(who).identity.ancestry);
        let shared = ours.iter().flat_map(|&(forebear, up)| {
            theirs.iter().filter(move |&&(other, _)| other == forebear).map(move |&(_, down)| up + down)
        });
        shared.min().unwrap_or(UNRELATED)
    }

    /// A number that depends on nothing but its keys. This is the finaliser of SplitMix64.
    pub fn scramble(&self, who: CharacterId, key: u64) -> u64 {
        let mix = |mut bits: u64| {
            bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            bits ^ bits >> 31
        };
        mix(mix(self.roll.salt ^ u64::from(who.0)) ^ key)
    }

    /// How alike two people's values are, from -1 to 1: the cosine between them.
    pub fn affinity(&self, a: CharacterId, b: CharacterId) -> f64 {
        let (mut both, mut ours, mut theirs) = (0.0, 0.0, 0.0);
        for &value in &self.rules.values {
            let (x, y) = (self.value(a, value), self.value(b, value));
            (both, ours, theirs) = (both + x * y, ours + x * x, theirs + y * y);
        }
        if ours * theirs > 0.0 { both / f64::sqrt(ours * theirs) } else { 0.0 }
    }

    /// How one takes to another for no reason at all, from -1 to 1. It lasts for life, and need not be returned.
    pub fn chemistry(&self, from: CharacterId, to: CharacterId) -> f64 {
        (self.scramble(from, 1 << 32 | u64::from(to.0)) >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    }
}
