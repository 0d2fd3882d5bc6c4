//! The words that describe how a character looks.

use std::collections::BTreeMap;

use rand::RngExt;

use super::Character;
use crate::ids::CharacterId;
use crate::world::{Dice, Purpose};

pub(crate) struct Feature {
    pub name: &'static str,
    pub words: &'static [&'static str],
    /// How many of the first words may be dealt to someone whose author did not choose.
    pub dealt: usize,
}

pub(crate) const FEATURES: [Feature; 10] = [
    Feature { name: "skin", words: &["pale", "fair", "tan", "olive", "brown", "dark"], dealt: 6 },
    Feature { name: "hair", words: &["black", "brown", "auburn", "red", "blond", "grey", "white"], dealt: 5 },
    Feature {
        name: "hairstyle",
        words: &["short", "curly", "bob", "long", "bun", "braids", "ponytail", "bald"],
        dealt: 7,
    },
    Feature { name: "beard", words: &["none", "stubble", "moustache", "short", "long", "braided"], dealt: 1 },
    Feature { name: "ears", words: &["round", "pointed"], dealt: 1 },
    Feature { name: "build", words: &["medium", "slim", "broad", "stocky"], dealt: 1 },
    Feature { name: "age", words: &["adult", "young", "teen", "old"], dealt: 1 },
    Feature { name: "hat", words: &["none", "circlet", "helmet", "hood", "cap"], dealt: 1 },
    Feature { name: "glasses", words: &["none", "round", "square"], dealt: 1 },
    Feature { name: "form", words: &["solid", "ghost"], dealt: 1 },
];

pub(crate) fn deal_looks(id: CharacterId, character: &Character, dice: Dice) -> BTreeMap<String, String> {
    let mut rng = dice.stream(Purpose::Looks, 0, Some(id));
    let features = FEATURES.iter().zip(character.looks).map(|(feature, fixed)| {
        // Drawn even when fixed, so that fixing one feature leaves the others as they were.
        let dealt = rng.random_range(0..feature.dealt as u32) as usize;
        (feature.name.to_owned(), feature.words[fixed.unwrap_or(dealt)].to_owned())
    });
    features.collect()
}
