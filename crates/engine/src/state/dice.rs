//! Randomness. Each draw is keyed by what it is for, so changing one step does not reshuffle the luck of all later ones.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::model::{ActionId, CharacterId, EpisodePart, EventId};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Turn,
    Outcome,
    Wording,
    Ties,
    Policy,
    Looks,
    /// One of an action's picks, by its position.
    Pick(ActionId, usize),
    /// The order of equally good plans for a goal, by its place in the profile.
    Plan(usize),
    Episode,
    /// Whether a cue comes, by its position.
    Cue(usize),
    /// The outcomes of effects that have no actor.
    Staging(EpisodePart),
    /// The order in which places and objects are tried for an action's roles.
    Things(ActionId),
    /// The wording of an event that shares its step with others.
    Telling(EventId),
    /// The chances in a plot point, a direction or a trigger, by its position and a digest of its casting.
    Point(usize, u32),
    Direction(usize, u32),
    Trigger(usize, u32),
    /// When the `blind` director steps in, and the order in which a director tries its castings.
    Whim,
    /// The key of an imagined world, by its branch.
    Imagining(u32),
    /// The outcomes of a happening.
    Happening,
    /// All that comes of one of a town's actions, or of those that were waiting.
    Life(Option<ActionId>),
    Name,
    /// Which bystanders notice.
    Notice,
    /// Whether someone gets a claim about an action wrong, as they see it or as they hear of it.
    Mistake(ActionId, bool),
    /// The chances in what believing in an action does.
    Believing(ActionId),
    /// The lies that come to mind.
    Lies,
    /// How far each urge strays.
    Urges,
    /// Who comes to a visit.
    Guests,
}

/// Many draws from one key, each by keys of its own, so that none depends on which others are made.
#[derive(Clone, Copy)]
pub(crate) struct Lots(u64);

impl Lots {
    /// The finaliser of SplitMix64 (Steele, Lea and Flood, 2014).
    pub fn by(self, keys: &[f64]) -> Lots {
        Lots(keys.iter().fold(self.0, |mixed, key| {
            let mixed = mixed.wrapping_add(0x9e37_79b9_7f4a_7c15) ^ key.to_bits();
            let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ mixed >> 31
        }))
    }

    /// From 0 up to 1.
    pub fn draw(self, keys: &[f64]) -> f64 {
        (self.by(keys).0 >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// One of the items by its weight, or none by the weight that is `spare`. Rounding, too, may leave none.
pub(crate) fn lottery<'i, T>(
    items: &'i [T],
    weight: impl Fn(&T) -> f64,
    spare: f64,
    rng: &mut ChaCha8Rng,
) -> Option<&'i T> {
    let mut lot = rng.random::<f64>() * items.iter().fold(spare, |total, item| total + weight(item));
    items.iter().find(|item| {
        lot -= weight(item);
        lot < 0.0
    })
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Dice {
    /// JavaScript cannot hold every such number.
    #[serde(with = "serde_with::As::<serde_with::DisplayFromStr>")]
    pub seed: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice { seed }
    }

    pub fn imagined(self, step: u32, branch: u32) -> Dice {
        Dice { seed: self.stream(Purpose::Imagining(branch), step, None).random() }
    }

    pub fn lots(self, purpose: Purpose, step: u32, actor: Option<CharacterId>) -> Lots {
        Lots(self.stream(purpose, step, actor).random())
    }

    pub fn stream(self, purpose: Purpose, step: u32, actor: Option<CharacterId>) -> ChaCha8Rng {
        // These numbers are part of every story ever shared.
        let (purpose, action, index) = match purpose {
            Purpose::Turn => (1, 0, 0),
            Purpose::Outcome => (2, 0, 0),
            Purpose::Wording => (3, 0, 0),
            Purpose::Ties => (4, 0, 0),
            Purpose::Policy => (5, 0, 0),
            Purpose::Looks => (6, 0, 0),
            Purpose::Pick(action, index) => (7, action.0, index as u32),
            Purpose::Plan(goal) => (8, 0, goal as u32),
            Purpose::Episode => (9, 0, 0),
            Purpose::Cue(index) => (10, 0, index as u32),
            Purpose::Staging(EpisodePart::Opening) => (11, 0, 0),
            Purpose::Staging(EpisodePart::Cue(index)) => (11, 1, index),
            Purpose::Staging(EpisodePart::Closing) => (11, 2, 0),
            Purpose::Things(action) => (30, action.0, 0),
            Purpose::Telling(event) => (31, 0, event.0),
            Purpose::Point(index, casting) => (32, index as u32, casting),
            Purpose::Direction(index, casting) => (34, index as u32, casting),
            Purpose::Trigger(index, casting) => (35, index as u32, casting),
            Purpose::Whim => (33, 0, 0),
            Purpose::Imagining(branch) => (12, 0, branch),
            Purpose::Happening => (11, 3, 0),
            Purpose::Life(action) => (40, action.map_or(u32::MAX, |action| action.0), 0),
            Purpose::Name => (41, 0, 0),
            Purpose::Guests => (42, 0, 0),
            Purpose::Notice => (50, 0, 0),
            Purpose::Mistake(action, is_heard) => (51, action.0, u32::from(is_heard)),
            Purpose::Lies => (52, 0, 0),
            Purpose::Urges => (53, 0, 0),
            Purpose::Believing(action) => (54, action.0, 0),
        };
        let words = [purpose, step, actor.map_or(u32::MAX, |actor| actor.0), action, index];
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..28].copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
        ChaCha8Rng::from_seed(key)
    }
}
