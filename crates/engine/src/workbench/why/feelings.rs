//! The part of a [`Why`] that `affect` minds give.

use unscripted_format::descending;
use unscripted_reports::{Advised, Between, Coped, How, Manner, Reason, Why};

use crate::event::Event;
use crate::minds::affect::{Coping, Strategy};
use crate::minds::{Motive, Offer, affect};
use crate::model::{Binding, CharacterId, Clause, Profile};
use crate::sim::{Interlude, Simulation};
use crate::text::action_label;
use crate::workbench::mind::intent_of;
use crate::workbench::run::Run;

pub(in crate::workbench) fn coped_of(
    world: &Simulation,
    who: CharacterId,
    profile: &Profile,
    coping: &Coping,
) -> Coped {
    let goal = |goal: &usize| profile.goals[*goal].label.clone();
    let label = |(action, binding): &(_, Binding)| action_label(world, *action, binding);
    let how = match &coping.strategy {
        Strategy::Unlikely { deed, failures } => How::Unlikely { deed: label(deed), failures: *failures },
        Strategy::NoWay(limit) => limit.map_or(How::NoWay, How::Stopped),
        Strategy::Braved { deed, interest } => How::Braved { deed: label(deed), interest: goal(interest) },
        Strategy::TooRisky { deed, interest } => How::TooRisky { deed: label(deed), interest: goal(interest) },
        Strategy::Denial { deed, interest } => How::Denied { deed: label(deed), interest: interest.as_ref().map(goal) },
        Strategy::Disengagement => How::Disengaged,
    };
    Coped { who: who.index(), step: coping.step, goal: goal(&coping.goal), how }
}

/// `world` is as the step found it.
pub(super) fn between_of(world: &Simulation, interlude: Interlude) -> Between {
    let definition = world.definition();
    let written = |when: &[Clause]| when.iter().map(|clause| clause.text.clone()).collect();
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

impl Run {
    /// `world` is as it was when the offer was made.
    pub(super) fn add_motive(&self, why: &mut Why, world: &Simulation, offer: &Offer) {
        let who = offer.actor();
        let Some((profile, mind)) = affect::mind(&world.affect(), who) else { return };
        why.reason = match offer.motive {
            Some(Motive::Tendency(index, emotion)) => Some(Reason::Tendency {
                felt: self.felt(who, &emotion),
                needed: mind.advice.needed(world.definition(), &profile.tendencies[index]).max(0.0),
            }),
            Some(Motive::Goal(goal)) => {
                let intention = mind.intentions.iter().find(|intention| intention.goal == goal);
                intention.and_then(|intention| intent_of(world, who, intention)).map(Reason::Goal)
            }
            Some(Motive::Order(_)) => Some(Reason::Ordered),
            None => (why.manner == Manner::Chosen).then_some(Reason::Urge),
        };
        why.advice = offer.motive.and_then(|motive| motive.advice(&world.affect(), who)).map(|heeded| Advised {
            label: world.definition().advice[heeded.advice.index()].label.clone(),
            step: self.history.event(heeded.event).step,
        });
    }

    /// The coping in the step at the cursor, and the emotions that its `events` gave.
    pub(super) fn add_feelings(&self, why: &mut Why, events: &[Event]) {
        for &who in &self.world.definition().affect.minds {
            let Some((profile, mind)) = affect::mind(&self.world.affect(), who) else { continue };
            let copings = mind.copings.iter().filter(|coping| coping.step == why.step);
            why.copings.extend(copings.map(|coping| coped_of(&self.world, who, profile, coping)));
            let fresh = mind.latest.as_ref().filter(|memory| events.iter().any(|event| event.id == memory.event));
            why.felt
                .extend(fresh.into_iter().flat_map(|memory| memory.felt.iter()).map(|emotion| self.felt(who, emotion)));
        }
        why.felt.sort_by_cached_key(|each| descending(each.intensity));
    }
}
