//! Advice that a character has been given, and how it went.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::state::{AffectMind, AffectMinds, Rethought};
use super::{AffectView, mind};
use crate::model::{
    ActionId, Advice, AdviceId, AdviceOutcome, AsPairs, CharacterId, Definition, EventId, GoalId, Profile, Tendency,
    or_default,
};
use crate::state::{Believed, all_hold};

/// What accepted advice adds to an importance, and takes from what a tendency needs.
const SWAY: f64 = 2.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct AdviceRecord {
    #[serde(deserialize_with = "or_default")]
    pub heeded: Option<Heeded>,
    /// Whether, in this episode, they have acted on it, and whether one of its goals has succeeded.
    pub(super) is_tried: bool,
    pub(super) has_succeeded: bool,
    /// How it has gone since they last spoke of it.
    pub news: Option<AdviceOutcome>,
    #[serde(with = "AsPairs")]
    record: BTreeMap<(AdviceId, AdviceOutcome), u32>,
}

/// The advice that is in force.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Heeded {
    pub advice: AdviceId,
    /// How many times running it has been accepted.
    times: u32,
    pub event: EventId,
}

impl AdviceRecord {
    pub fn times(&self, advice: AdviceId, outcome: AdviceOutcome) -> u32 {
        self.record.get(&(advice, outcome)).copied().unwrap_or(0)
    }

    fn matching(&self, definition: &Definition, matches: impl Fn(&Advice) -> bool) -> Option<Heeded> {
        self.heeded.filter(|heeded| matches(&definition.advice[heeded.advice.index()]))
    }

    pub fn for_goal(&self, definition: &Definition, goal: GoalId) -> Option<Heeded> {
        self.matching(definition, |advice| advice.goals.contains(&goal))
    }

    /// The intensity that sets a tendency off.
    pub fn needed(&self, definition: &Definition, tendency: &Tendency) -> f64 {
        tendency.at_least - sway(self.for_tendency(definition, tendency.action))
    }

    pub fn for_tendency(&self, definition: &Definition, action: ActionId) -> Option<Heeded> {
        self.matching(definition, |advice| advice.tendencies.contains(&action))
    }
}

pub(super) fn sway(heeded: Option<Heeded>) -> f64 {
    heeded.map_or(0.0, |heeded| SWAY * f64::from(heeded.times))
}

impl AffectMinds {
    pub fn heed(&mut self, profile: &Profile, advice: AdviceId, event: EventId) {
        let record = &mut self.mind_mut(profile).advice;
        let earlier = record.heeded.filter(|heeded| heeded.advice == advice).map_or(0, |heeded| heeded.times);
        (record.heeded, record.news) =
            (Some(Heeded { advice, times: earlier + 1, event }), Some(AdviceOutcome::Untried));
    }

    pub fn refuse(&mut self, profile: &Profile, advice: AdviceId) {
        *self.mind_mut(profile).advice.record.entry((advice, AdviceOutcome::Refused)).or_default() += 1;
    }

    /// How the advice in force has gone, unless that has been said already.
    pub fn take_news(&mut self, profile: &Profile) -> Option<(Heeded, AdviceOutcome)> {
        let record = &mut self.mind_mut(profile).advice;
        record.heeded.zip(record.news.take())
    }
}

/// Settles how someone's advice went, and lets their intentions lapse: the next scene has other people and means.
pub(crate) fn close_episode(world: &AffectView, who: CharacterId) -> Rethought {
    let (profile, mind) = mind(world, who)?;
    let mut mind = AffectMind { focus: None, intentions: Vec::new(), ..mind.clone() };
    let record = &mut mind.advice;
    if let Some(heeded) = record.heeded.filter(|_| record.is_tried) {
        let worked = match &world.definition().advice[heeded.advice.index()].worked[..] {
            [] => record.has_succeeded,
            conditions => all_hold(conditions, &Believed::by(who, world), &[who.value()]),
        };
        let outcome = if worked { AdviceOutcome::Worked } else { AdviceOutcome::Failed };
        *record.record.entry((heeded.advice, outcome)).or_default() += 1;
        record.news = Some(outcome);
    }
    (record.is_tried, record.has_succeeded) = (false, false);
    Some((profile.row, Arc::new(mind)))
}
