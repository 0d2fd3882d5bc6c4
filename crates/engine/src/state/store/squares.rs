//! The map: a grid that grows outwards from its centre as it is built on.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::model::{AsPairs, AttributeId, CharacterId};

/// How many of the most central free squares a builder chooses among.
const CHOICE: u32 = 6;

pub(crate) type Square = (i32, i32);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Squares {
    #[serde(with = "AsPairs")]
    built: BTreeMap<Square, CharacterId>,
    /// Those that have been built on or beside, by their distance from the centre. It has every free one of those.
    free: BTreeSet<(i32, Square)>,
}

fn ranked((x, y): Square) -> (i32, Square) {
    // A screen is wider than it is high.
    (x * x + 2 * y * y, (x, y))
}

fn around((x, y): Square) -> impl Iterator<Item = Square> {
    (-1..=1).flat_map(move |dx| (-1..=1).map(move |dy| (x + dx, y + dy))).filter(move |&other| other != (x, y))
}

impl Squares {
    pub fn build(&mut self, place: CharacterId, rng: &mut ChaCha8Rng) -> Square {
        let drawn = self.free.iter().nth(rng.random_range(0..CHOICE) as usize);
        let square = drawn.or(self.free.first()).map_or((0, 0), |&(_, square)| square);
        self.free.remove(&ranked(square));
        self.built.insert(square, place);
        self.free.extend(around(square).filter(|other| !self.built.contains_key(other)).map(ranked));
        square
    }

    pub fn clear(&mut self, square: Square) {
        self.built.remove(&square);
        self.free.insert(ranked(square));
    }
}

impl Store {
    /// The places that stand, each on its square.
    pub fn map(&self) -> impl Iterator<Item = (Square, CharacterId)> {
        self.roll.squares.built.iter().map(|(&square, &place)| (square, place))
    }

    /// Those who live beside a place, or beside a person's home.
    pub fn neighbours(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> {
        let place = self.holder(who, AttributeId::HOME).unwrap_or(who);
        let beside = self.entity(place).identity.square.into_iter().flat_map(around);
        beside
            .filter_map(|square| self.roll.squares.built.get(&square))
            .flat_map(|&home| self.entity(home).dwellers.iter().copied())
    }
}
