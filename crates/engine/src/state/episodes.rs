//! Where a story in episodes has got to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::{As, DefaultOnError};

use crate::model::{AdviceId, AsId, AsPairs, EpisodeId, EventId, ThingId, kept, or_default};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Episodes {
    pub phase: Phase,
    #[serde(deserialize_with = "or_default")]
    pub latest: Option<EpisodeId>,
    /// The step of its opening.
    pub opened: u32,
    /// An index into the places: where the audience is looking.
    #[serde(with = "As::<DefaultOnError<Option<AsId<ThingId>>>>")]
    pub place: Option<usize>,
    #[serde(with = "AsPairs")]
    pub played: BTreeMap<EpisodeId, u32>,
    /// By cue, whether it has happened.
    pub cued: Vec<bool>,
    pub lull: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    #[default]
    Between,
    Playing,
    TalkDue,
    /// The `question` awaits advice.
    Talking {
        question: EventId,
        #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
        refused: Vec<AdviceId>,
    },
}

impl Episodes {
    /// How often one episode has begun, or any has.
    pub fn played(&self, id: Option<EpisodeId>) -> u32 {
        id.map_or_else(|| self.played.values().sum(), |id| self.played.get(&id).copied().unwrap_or(0))
    }
}
