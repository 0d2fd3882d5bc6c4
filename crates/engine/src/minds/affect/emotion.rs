//! The 22 emotions of Ortony, Clore and Collins, the mood, and how both rise and fade.

use serde::{Deserialize, Serialize};
use serde_with::As;
use unscripted_reports::Feeling;

use super::{AffectView, mind};
use crate::model::{AsId, CharacterId, EMOTIONS, EmotionKind, EventId, EventKind, OwnGoalId, Profile, kept};
use crate::state::State;

/// The top of the scale, for an intensity, an importance and a mood.
pub(super) const FULL: f64 = 10.0;
/// The intensity at which an emotion ends.
const FADED: f64 = 0.1;
const MOOD_HALF_LIFE: f64 = 60.0;
/// How much of an emotion goes into the mood.
const MOOD_SHARE: f64 = 0.3;
/// The level at which a face shows all that it can.
const FULL_FACE: f64 = 8.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Emotion {
    pub kind: EmotionKind,
    pub intensity: f64,
    pub target: Option<CharacterId>,
    pub about: About,
    /// The latest event to feed it.
    pub cause: Option<EventId>,
    /// The step in which it began.
    pub since: u32,
}

/// What an emotion is about. Two of one kind and target that are about the same thing are one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum About {
    /// An attempt counts as its action.
    Event(EventKind),
    /// A goal, by its place in the profile.
    Goal(#[serde(with = "As::<AsId<OwnGoalId>>")] usize),
}

impl Emotion {
    pub fn goal(&self) -> Option<usize> {
        match self.about {
            About::Goal(goal) => Some(goal),
            About::Event(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Feelings {
    pub mood: f64,
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub emotions: Vec<Emotion>,
}

impl Feelings {
    /// An emotion of this moment, whose intensity is 0 if it is not felt.
    pub(super) fn emotion(
        &self,
        kind: EmotionKind,
        base: f64,
        (about, cause): (About, Option<EventId>),
        profile: &Profile,
        state: &State,
    ) -> Emotion {
        let coloured = base + state.definition().affect.mood_influence * kind.valence() * self.mood;
        let beyond = (coloured - profile.dispositions[kind as usize].threshold).clamp(0.0, FULL);
        Emotion {
            kind,
            intensity: if base <= 0.0 { 0.0 } else { beyond },
            target: None,
            about,
            cause,
            since: state.step,
        }
    }

    /// Feels all of one moment's emotions, whose intensities were worked out with the mood from before it.
    pub(super) fn feel(&mut self, felt: &[Emotion]) {
        let simple = felt.iter().filter(|emotion| !emotion.kind.is_compound());
        let sum = simple.fold(0.0, |sum, emotion| sum + emotion.kind.valence() * emotion.intensity);
        self.mood = (self.mood + MOOD_SHARE * sum).clamp(-FULL, FULL);
        for new in felt.iter().filter(|emotion| emotion.intensity > 0.0) {
            match self.find(new) {
                // The scale is logarithmic, so the tenth insult hurts less than the first.
                Some(live) => {
                    live.intensity = libm::log(libm::exp(live.intensity) + libm::exp(new.intensity)).min(FULL);
                    live.cause = new.cause;
                }
                None => self.emotions.push(*new),
            }
        }
    }

    /// Keeps a hope or fear at an intensity. Only its arrival moves the mood, or brooding would never stop.
    pub(super) fn hold(&mut self, prospect: Emotion) {
        match self.find(&prospect) {
            Some(live) => live.intensity = prospect.intensity,
            None => self.feel(&[prospect]),
        }
        self.emotions.retain(|emotion| emotion.intensity > 0.0);
    }

    fn find(&mut self, like: &Emotion) -> Option<&mut Emotion> {
        self.emotions
            .iter_mut()
            .find(|live| (live.kind == like.kind) & (live.target == like.target) && live.about == like.about)
    }

    pub(super) fn fade(&mut self, profile: &Profile, steps: f64) {
        self.mood *= libm::exp2(-steps / MOOD_HALF_LIFE);
        // Most kinds share a half-life, so the last factor usually serves again.
        let mut last = (f64::NAN, 0.0);
        self.emotions.retain_mut(|emotion| {
            let half_life = profile.dispositions[emotion.kind as usize].half_life;
            if half_life != last.0 {
                last = (half_life, libm::exp2(-steps / half_life));
            }
            emotion.intensity *= last.1;
            emotion.intensity > FADED
        });
    }

    /// The live emotions of one kind, perhaps only those towards someone.
    pub fn of(&self, kind: EmotionKind, towards: Option<CharacterId>) -> impl Iterator<Item = &Emotion> {
        self.emotions.iter().filter(move |live| live.kind == kind && (towards.is_none() || live.target == towards))
    }

    pub fn level(&self, kind: EmotionKind, towards: Option<CharacterId>) -> f64 {
        self.of(kind, towards).fold(0.0, |sum, emotion| sum + emotion.intensity).min(FULL)
    }
}

/// Ill feeling less good feeling, from -1 to 1.
pub(crate) fn hostility(world: &AffectView, from: CharacterId, to: CharacterId) -> f64 {
    let Some((_, mind)) = mind(world, from).filter(|_| from != to) else { return 0.0 };
    let towards = mind.feelings.emotions.iter().filter(|emotion| emotion.target == Some(to));
    let sum = towards.fold(0.0, |sum, emotion| {
        // Pity hurts and gloating pleases, but it is the first that is on the other's side.
        let is_reversed = matches!(emotion.kind, EmotionKind::Pity | EmotionKind::Gloating);
        sum + emotion.intensity * emotion.kind.valence() * if is_reversed { 1.0 } else { -1.0 }
    });
    libm::tanh(sum / (2.0 * FULL))
}

pub(crate) fn feeling(world: &AffectView, who: CharacterId) -> Feeling {
    let Some((_, mind)) = mind(world, who) else { return Feeling::default() };
    let shown = |shares: &[(EmotionKind, f64)]| {
        let levels = shares.iter().map(|&(kind, share)| share * mind.feelings.level(kind, None));
        (levels.fold(0.0, f64::max) / FULL_FACE).min(1.0)
    };
    let anger = shown(&[
        (EmotionKind::Anger, 1.0),
        (EmotionKind::Hate, 0.8),
        (EmotionKind::Resentment, 0.7),
        (EmotionKind::Reproach, 0.5),
    ]);
    let fear = shown(&[(EmotionKind::Fear, 1.0), (EmotionKind::FearsConfirmed, 0.5)]);
    let sad = [EmotionKind::Distress, EmotionKind::Disappointment, EmotionKind::FearsConfirmed, EmotionKind::Remorse]
        .map(|kind| (kind, 1.0));
    let sadness = shown(&sad).max(shown(&[(EmotionKind::Shame, 0.7), (EmotionKind::Pity, 0.6)]));
    // Hope alone is no reason to beam.
    let pleasant = EMOTIONS.map(|(_, kind)| (kind, kind.valence() * if kind == EmotionKind::Hope { 0.3 } else { 1.0 }));
    let pleasure = shown(&pleasant) - sadness.max(anger).max(fear) + 0.3 * mind.feelings.mood / FULL;
    Feeling { pleasure: pleasure.clamp(-1.0, 1.0), anger, fear, sadness }
}
