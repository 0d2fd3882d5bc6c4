//! The part of a [`Why`] that `affect` minds give.

use serde::{Deserialize, Serialize};

use super::Why;
use crate::arrange::Arrange;
use crate::chronicle::Event;
use crate::ids::CharacterId;
use crate::minds::Offer;
use crate::minds::affect::{self, Coping, Motive, Profile, Strategy};
use crate::workbench::{Felt, Intent, PlanLimit, Run};
use crate::world::World;

/// What moved an `affect` mind to act.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// A tendency was set off by this emotion, which had to reach `needed`.
    Tendency { felt: Felt, needed: f64 },
    /// It was the next step of this intention's plan, which is shown as it was just before.
    Goal(Intent),
    /// No feeling or plan called for anything, and this had the highest urge.
    Urge,
    /// A director told them to. It is among the prompts.
    Ordered,
}

/// Advice that was behind an action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advised {
    pub label: String,
    /// When it was given.
    pub step: u32,
}

/// One use of a coping strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coped {
    pub who: usize,
    pub step: u32,
    /// The label of the goal that was being pursued or, for `Disengaged`, of the one that now matters less.
    pub goal: String,
    pub how: How,
}

/// `deed` is an action's label, and `interest` is an interest goal's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum How {
    /// Acceptance: a plan was dropped as too unlikely. `deed` was its weakest step, and had failed so many times.
    Unlikely {
        deed: String,
        failures: u32,
    },
    /// Acceptance: no plan could be found.
    NoWay,
    /// Acceptance: there may be a plan, but none was found within this limit.
    Stopped(PlanLimit),
    /// Acceptance: the deed put an interest at risk, and was worth it.
    Braved {
        deed: String,
        interest: String,
    },
    /// Acceptance: the deed put an interest at risk, and was dropped.
    TooRisky {
        deed: String,
        interest: String,
    },
    /// Denial of what the deed could do to an interest or, with none, to the plan itself.
    Denied {
        deed: String,
        interest: Option<String>,
    },
    Disengaged,
}

/// Why a step had no turn in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Between {
    /// An episode was chosen, as these conditions held.
    Episode {
        title: String,
        conditions: Vec<String>,
    },
    /// No episode could be chosen.
    Finale,
    Talk,
    /// `refusal` has the conditions that made them refuse, and is `None` if they accepted.
    Advice {
        who: usize,
        label: String,
        refusal: Option<Vec<String>>,
    },
    /// The talk ended with no advice.
    NoAdvice,
}

impl Coped {
    pub(in crate::workbench) fn of(world: &World, who: CharacterId, profile: &Profile, coping: &Coping) -> Coped {
        let goal = |goal: &usize| profile.goals[*goal].label.clone();
        let label = |(action, binding): &(_, crate::world::Binding)| world.label(*action, binding);
        let how = match &coping.strategy {
            Strategy::Unlikely { deed, failures } => How::Unlikely { deed: label(deed), failures: *failures },
            Strategy::NoWay(limit) => limit.map_or(How::NoWay, How::Stopped),
            Strategy::Braved { deed, interest } => How::Braved { deed: label(deed), interest: goal(interest) },
            Strategy::TooRisky { deed, interest } => How::TooRisky { deed: label(deed), interest: goal(interest) },
            Strategy::Denial { deed, interest } => {
                How::Denied { deed: label(deed), interest: interest.as_ref().map(goal) }
            }
            Strategy::Disengagement => How::Disengaged,
        };
        Coped { who: who.index(), step: coping.step, goal: goal(&coping.goal), how }
    }
}

impl Between {
    /// `world` is as the step found it.
    pub(super) fn of(world: &World, interlude: crate::world::Interlude) -> Between {
        use crate::world::Interlude;
        let definition = world.definition();
        let written = |when: &[crate::expr::Clause]| when.iter().map(|clause| clause.text.clone()).collect();
        match (interlude, &definition.talk) {
            (Interlude::Episode(id), _) => {
                let episode = &definition.episodes[id.index()];
                Between::Episode { title: episode.title.clone(), conditions: written(&episode.when) }
            }
            (Interlude::Finale, _) => Between::Finale,
            (Interlude::Talk, _) => Between::Talk,
            (Interlude::Advice(Some(id)), Some(talk)) => {
                let advice = &definition.advice[id.index()];
                let refusal = advice.refusal(world, talk.with).map(|(when, _)| written(when));
                Between::Advice { who: talk.with.index(), label: advice.label.clone(), refusal }
            }
            (Interlude::Advice(_) | Interlude::AdviceAwaited, _) => Between::NoAdvice,
        }
    }
}

impl Run {
    /// `world` is as it was when the offer was made.
    pub(super) fn add_motive(&self, why: &mut Why, world: &World, offer: &Offer) {
        let who = offer.actor();
        let Some((profile, mind)) = affect::mind(world, who) else { return };
        why.reason = match offer.motive {
            Some(Motive::Tendency(index, emotion)) => Some(Reason::Tendency {
                felt: self.felt(who, &emotion),
                needed: mind.counsel.needed(world.definition(), &profile.tendencies[index]).max(0.0),
            }),
            Some(Motive::Goal(goal)) => {
                let intention = mind.intentions.iter().find(|intention| intention.goal == goal);
                intention.and_then(|intention| Intent::of(world, who, intention)).map(Reason::Goal)
            }
            Some(Motive::Order(_)) => Some(Reason::Ordered),
            None => (why.manner == super::Manner::Chosen).then_some(Reason::Urge),
        };
        why.advice = offer.motive.and_then(|motive| motive.advice(world, who)).map(|heeded| Advised {
            label: world.definition().advice[heeded.advice.index()].label.clone(),
            step: self.history.event(heeded.event).step,
        });
    }

    /// The coping in the step at the cursor, and the emotions that its `events` gave.
    pub(super) fn add_feelings(&self, why: &mut Why, events: &[Event]) {
        for &who in &self.world.definition().affect.minds {
            let Some((profile, mind)) = affect::mind(&self.world, who) else { continue };
            let copings = mind.copings.iter().filter(|coping| coping.step == why.step);
            why.copings.extend(copings.map(|coping| Coped::of(&self.world, who, profile, coping)));
            let fresh = mind.latest.as_ref().filter(|memory| events.iter().any(|event| event.id == memory.event));
            why.felt
                .extend(fresh.into_iter().flat_map(|memory| memory.felt.iter()).map(|emotion| self.felt(who, emotion)));
        }
        why.felt.greatest_first(|each| each.intensity);
    }
}
