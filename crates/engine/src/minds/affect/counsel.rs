//! Advice that a character has been given, and how it went.

use std::collections::BTreeMap;

use super::{Believed, Mind, Profile, Tendency};
use crate::expr::all_hold;
use crate::ids::{ActionId, AdviceId, CharacterId, EventId, GoalId};
use crate::scenario::{Advice, Definition};
use crate::world::World;

/// What accepted advice adds to an importance, and takes from what a tendency needs.
const SWAY: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Worked,
    Failed,
    Untried,
    Refused,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Counsel {
    pub heeded: Option<Heeded>,
    /// Whether, in this episode, they have acted on it, and whether one of its goals has succeeded.
    pub(super) is_tried: bool,
    pub(super) has_succeeded: bool,
    /// How it has gone since they last spoke of it.
    pub news: Option<Outcome>,
    record: BTreeMap<(AdviceId, Outcome), u32>,
}

/// The advice that is in force.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heeded {
    pub advice: AdviceId,
    /// How many times running it has been accepted.
    times: u32,
    pub event: EventId,
}

impl Counsel {
    pub fn times(&self, advice: AdviceId, outcome: Outcome) -> u32 {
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

fn change(world: &mut World, who: CharacterId, change: impl FnOnce(&Profile, &mut Mind)) {
    let scenario = world.scenario().clone();
    if let Some(profile) = scenario.0.affect.profile(who) {
        change(profile, world.minds.affect.mind_mut(profile));
    }
}

pub(crate) fn heed(world: &mut World, who: CharacterId, advice: AdviceId, event: EventId) {
    change(world, who, |_, mind| {
        let earlier = mind.counsel.heeded.filter(|heeded| heeded.advice == advice).map_or(0, |heeded| heeded.times);
        mind.counsel.heeded = Some(Heeded { advice, times: earlier + 1, event });
        mind.counsel.news = Some(Outcome::Untried);
    });
}

pub(crate) fn refuse(world: &mut World, who: CharacterId, advice: AdviceId) {
    change(world, who, |_, mind| *mind.counsel.record.entry((advice, Outcome::Refused)).or_default() += 1);
}

impl World {
    /// How the advice in force has gone, unless that has been said already.
    pub(crate) fn take_news(&mut self, who: CharacterId) -> Option<(Heeded, Outcome)> {
        let mut news = None;
        change(self, who, |_, mind| news = mind.counsel.heeded.zip(mind.counsel.news.take()));
        news
    }
}

/// Settles how each one's advice went, and lets their intentions lapse: the next scene has other people and means.
pub(crate) fn close_episode(world: &mut World) {
    let scenario = world.scenario().clone();
    for &who in &scenario.0.affect.minds {
        let Some((_, mind)) = super::mind(world, who) else { continue };
        let counsel = &mind.counsel;
        let verdict = counsel.heeded.filter(|_| counsel.is_tried).map(|heeded| {
            let worked = match &scenario.0.advice[heeded.advice.index()].worked[..] {
                [] => counsel.has_succeeded,
                conditions => all_hold(conditions, &Believed { world, who }, &[who.value()]),
            };
            (heeded.advice, if worked { Outcome::Worked } else { Outcome::Failed })
        });
        change(world, who, |_, mind| {
            if let Some(verdict) = verdict {
                *mind.counsel.record.entry(verdict).or_default() += 1;
                mind.counsel.news = Some(verdict.1);
            }
            (mind.counsel.is_tried, mind.counsel.has_succeeded, mind.focus) = (false, false, None);
            mind.intentions.clear();
        });
    }
}
