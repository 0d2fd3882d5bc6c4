//! The 22 emotions of Ortony, Clore and Collins.

use serde::{Deserialize, Serialize};

/// The pleasant ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum EmotionKind {
    Joy,
    Pride,
    Admiration,
    HappyFor,
    Gloating,
    Love,
    Gratification,
    Gratitude,
    Hope,
    Satisfaction,
    Relief,
    Distress,
    Shame,
    Reproach,
    Resentment,
    Pity,
    Hate,
    Remorse,
    Anger,
    Fear,
    FearsConfirmed,
    Disappointment,
}

pub(crate) const EMOTIONS: [(&str, EmotionKind); 22] = [
    ("joy", EmotionKind::Joy),
    ("pride", EmotionKind::Pride),
    ("admiration", EmotionKind::Admiration),
    ("happy_for", EmotionKind::HappyFor),
    ("gloating", EmotionKind::Gloating),
    ("love", EmotionKind::Love),
    ("gratification", EmotionKind::Gratification),
    ("gratitude", EmotionKind::Gratitude),
    ("hope", EmotionKind::Hope),
    ("satisfaction", EmotionKind::Satisfaction),
    ("relief", EmotionKind::Relief),
    ("distress", EmotionKind::Distress),
    ("shame", EmotionKind::Shame),
    ("reproach", EmotionKind::Reproach),
    ("resentment", EmotionKind::Resentment),
    ("pity", EmotionKind::Pity),
    ("hate", EmotionKind::Hate),
    ("remorse", EmotionKind::Remorse),
    ("anger", EmotionKind::Anger),
    ("fear", EmotionKind::Fear),
    ("fears_confirmed", EmotionKind::FearsConfirmed),
    ("disappointment", EmotionKind::Disappointment),
];

impl EmotionKind {
    pub fn named(name: &str) -> Option<EmotionKind> {
        EMOTIONS.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind)
    }

    pub fn name(self) -> &'static str {
        EMOTIONS[self as usize].0
    }

    pub fn valence(self) -> f64 {
        if self < EmotionKind::Distress { 1.0 } else { -1.0 }
    }

    pub fn is_compound(self) -> bool {
        matches!(self, EmotionKind::Gratification | EmotionKind::Gratitude | EmotionKind::Remorse | EmotionKind::Anger)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Disposition {
    pub threshold: f64,
    pub half_life: f64,
}

impl Disposition {
    /// That of a character who says nothing of theirs.
    pub fn usual() -> Disposition {
        let map = unscripted_format::keys::bare().map("disposition");
        let [threshold, half_life] =
            ["threshold", "half_life"].map(|key| map.key(key).default().text().parse().unwrap_or_default());
        Disposition { threshold, half_life }
    }
}
