//! The map: a grid that grows outwards from its centre as it is built on.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::Town;
use crate::ids::CharacterId;

/// How many of the most central free plots a builder chooses among.
const CHOICE: u32 = 6;

pub(crate) type Plot = (i32, i32);

#[derive(Clone, Debug, Default)]
pub(super) struct Plots {
    built: BTreeMap<Plot, CharacterId>,
    /// Those that have been built on or beside, by their distance from the centre. It has every free one of those.
    free: BTreeSet<(i32, Plot)>,
}

fn ranked((x, y): Plot) -> (i32, Plot) {
    // A screen is wider than it is high.
    (x * x + 2 * y * y, (x, y))
}

fn around((x, y): Plot) -> impl Iterator<Item = Plot> {
    (-1..=1).flat_map(move |dx| (-1..=1).map(move |dy| (x + dx, y + dy))).filter(move |&other| other != (x, y))
}

impl Plots {
    pub fn build(&mut self, place: CharacterId, rng: &mut ChaCha8Rng) -> Plot {
        let drawn = self.free.iter().nth(rng.random_range(0..CHOICE) as usize);
        let plot = drawn.or(self.free.first()).map_or((0, 0), |&(_, plot)| plot);
        self.free.remove(&ranked(plot));
        self.built.insert(plot, place);
        self.free.extend(around(plot).filter(|other| !self.built.contains_key(other)).map(ranked));
        plot
    }

    pub fn clear(&mut self, plot: Plot) {
        self.built.remove(&plot);
        self.free.insert(ranked(plot));
    }
}

impl Town {
    /// The places that stand, each on its plot.
    pub fn map(&self) -> impl Iterator<Item = (Plot, CharacterId)> {
        self.plots.built.iter().map(|(&plot, &place)| (plot, place))
    }

    /// Those who live beside a place, or beside a person's home.
    pub fn neighbours(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> {
        let place = self.holder(who, crate::ids::AttributeId::HOME).unwrap_or(who);
        let beside = self.entity(place).identity.plot.into_iter().flat_map(around);
        beside
            .filter_map(|plot| self.plots.built.get(&plot))
            .flat_map(|&home| self.entity(home).dwellers.iter().copied())
    }
}
