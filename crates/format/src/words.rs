//! The words that keys of the format can take.

use crate::director::{DirectorKind, Mode, Symptom};

/// The words that a key of the format can take, such as `gesture` or `hair`, for forms and completion to offer.
pub fn vocabulary(key: &str) -> &'static [&'static str] {
    match key {
        "gesture" => &GESTURES,
        "backdrop" => &BACKDROPS,
        "director" => &DirectorKind::NAMES,
        "emotion" => &EMOTION_NAMES,

        "mode" => &Mode::NAMES,
        "class" => &CLASSES,
        "on" => &Symptom::NAMES,
        "light" => &LIGHTS,

        "sheet" => &SHEET,
        "shape" => &SHAPES,
        "day" => &DAYS,
        "reply" => &TYPED_REPLIES,
        "feature" => &FEATURE_NAMES,
        _ => FEATURES.iter().find(|feature| feature.name == key).map_or(&[], |feature| feature.words),
    }
}

pub const SHAPES: [&str; 3] = ["dish", "jug", "paper"];

pub const GESTURES: [&str; 23] = [
    "point",
    "shrug",
    "look_down",
    "nod",
    "shake_head",
    "raise_glass",
    "bang_table",
    "offer",
    "laugh",
    "cross_arms",
    "lean_in",
    "hands_up",
    "wave",
    "sigh",
    "cry",
    "push",
    "cower",
    "comfort",
    "grab",
    "whisper",
    "stomp",
    "turn_away",
    "phone",
];

pub const BACKDROPS: [&str; 22] = [
    "plain",
    "room",
    "hall",
    "garden",
    "playground",
    "classroom",
    "corridor",
    "canteen",
    "gate",
    "office",
    "bedroom",
    "landing",
    "parlour",
    "lobby",
    "taproom",
    "library",
    "kitchen",
    "yard",
    "cellar",
    "street",
    "lift",
    "phones",
];

pub const LIGHTS: [&str; 3] = ["dark", "lit", "bright"];

pub const DAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// The parts of a character sheet other than ties, after Table 1 of Louchart and others (2005).
pub const SHEET: [&str; 7] = ["appearance", "biography", "traits", "quirks", "occupation", "passions", "virtues"];

pub struct Feature {
    pub name: &'static str,
    pub words: &'static [&'static str],
    /// How many of the first words may be dealt to someone whose author did not choose.
    pub dealt: usize,
}

pub const FEATURES: [Feature; 10] = [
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

const FEATURE_NAMES: [&str; FEATURES.len()] = {
    let (mut names, mut at) = ([""; FEATURES.len()], 0);
    while at < names.len() {
        names[at] = FEATURES[at].name;
        at += 1;
    }
    names
};

/// The classes that can be told from a condition's form.
pub const CLASSES: [&str; 3] = ["proximity", "knowledge", "possession"];

/// Those of Ortony, Clore and Collins, with the pleasant ones first.
pub const EMOTION_NAMES: [&str; 22] = [
    "joy",
    "pride",
    "admiration",
    "happy_for",
    "gloating",
    "love",
    "gratification",
    "gratitude",
    "hope",
    "satisfaction",
    "relief",
    "distress",
    "shame",
    "reproach",
    "resentment",
    "pity",
    "hate",
    "remorse",
    "anger",
    "fear",
    "fears_confirmed",
    "disappointment",
];

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A name from a file as words, for where its author has given none.
pub fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// The keys of `replies` in a language's `typing`. A talk may have its own words for the first three.
pub const TYPED_REPLIES: [&str; 10] = [
    "do_you_mean",
    "not_understood",
    "about_themselves",
    "not_on_offer",
    "cruel",
    "unsure",
    "friendly",
    "tell",
    "helpline",
    "adult",
];

/// Whether it is shaped like `fr` or `pt-BR`.
pub fn is_language_tag(code: &str) -> bool {
    let mut parts = code.split('-');
    let is_primary = |part: &str| (2..=3).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphabetic());
    let is_subtag = |part: &str| (1..=8).contains(&part.len()) && part.chars().all(|c| c.is_ascii_alphanumeric());
    parts.next().is_some_and(is_primary) && parts.all(is_subtag)
}
