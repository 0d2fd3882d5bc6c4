//! Why someone with an `affect` mind did what they did, in sentences.

use unscripted_format::limits::MAX_PLAN_STEPS;
use unscripted_format::spaced;

use super::spans::{Span, Spans, deed, listed, member, name, phrase, strong, text};
use super::why::Telling;
use crate::{Between, Cast, Coped, How, Manner, PlanLimit, Reason, Why};

pub fn odds(probability: f64) -> String {
    t!("number.percent", percent = (100.0 * probability).round())
}

pub fn stopped(name: &str, goal: &str, limit: PlanLimit) -> String {
    let key = if limit == PlanLimit::Steps { "stopped.steps" } else { "stopped.work" };
    t!(key, name = name, goal = goal, steps = MAX_PLAN_STEPS)
}

/// As a noun.
pub(super) fn emotion(name: &str) -> String {
    match name {
        "gloating" => t!("emotion.gloating"),
        "happy_for" => t!("emotion.happy-for"),
        "fears_confirmed" => t!("emotion.fears-confirmed"),
        // In English an emotion is known by its name, and a translation has the stage's word for it.
        _ => super::CATALOGUE.key(&format!("felt.{name}")).map_or_else(|| spaced(name), |key| t!(key)),
    }
}

/// Someone who has just been named, as the subject of a verb in the past.
fn themself(cast: &Cast, who: usize) -> Spans {
    match cast.members.get(who).map(|member| member.pronouns.as_str()) {
        Some("she") => phrase("pronoun.she", &[]),
        Some("he") => phrase("pronoun.he", &[]),
        Some("they") => phrase("pronoun.they", &[]),
        _ => name(cast, who),
    }
}

fn coping(cast: &Cast, Coped { who, goal, how, .. }: &Coped) -> Spans {
    let name = member(cast, *who);
    text(match how {
        How::Unlikely { deed, failures: 0 } => t!("feel.unlikely", name = name, goal = goal, deed = deed),
        How::Unlikely { deed, failures: 1 } => t!("feel.failed-once", name = name, goal = goal, deed = deed),
        How::Unlikely { deed, failures } => t!("feel.failed", name = name, goal = goal, deed = deed, count = failures),
        How::NoWay => t!("feel.no-way", name = name, goal = goal),
        How::Stopped(limit) => stopped(name, goal, *limit),
        How::Braved { deed, interest } => t!("feel.braved", name = name, deed = deed, interest = interest),
        How::TooRisky { deed, interest } => t!("feel.too-risky", name = name, deed = deed, interest = interest),
        How::Denied { deed, .. } => t!("feel.denied", name = name, deed = deed),
        How::Disengaged => t!("feel.disengaged", name = name, goal = goal),
    })
}

pub(super) fn between(cast: &Cast, between: &Between) -> Spans {
    match between {
        Between::Episode { title, .. } => text(t!("feel.episode", title = title)),
        Between::Finale => text(t!("feel.finale")),
        Between::Talk => text(t!("feel.talk")),
        Between::NoAdvice => text(t!("feel.no-advice")),
        Between::Advice { who, label, refusal } => phrase(
            if refusal.is_some() { "feel.refuses" } else { "feel.accepts" },
            &[("name", &name(cast, *who)), ("advice", &text(label))],
        ),
    }
}

pub(super) fn motives(cast: &Cast, why: &Why, actor: &Spans, telling: &mut Telling) {
    let me = [("name", actor)];
    match &why.reason {
        Some(Reason::Ordered) => telling.lead.push(phrase("feel.ordered", &me)),
        Some(Reason::Tendency { felt, .. }) => {
            let emotion = strong(emotion(&felt.emotion));
            telling.told.extend(felt.cause.as_ref().map(|cause| cause.step));
            telling.lead.push(match &felt.cause {
                None => phrase("feel.tendency", &[me[0], ("emotion", &emotion)]),
                Some(cause) => {
                    let (other, deed) = (
                        if why.actor == Some(cause.actor) {
                            themself(cast, cause.actor)
                        } else {
                            name(cast, cause.actor)
                        },
                        deed(cause),
                    );
                    phrase("feel.tendency-since", &[me[0], ("emotion", &emotion), ("other", &other), ("deed", &deed)])
                }
            });
        }
        Some(Reason::Goal(intent)) => {
            let odds = text(match intent.plan.as_ref().map_or(0.0, |plan| plan.probability) {
                1.0.. => t!("feel.sure"),
                probability => t!("feel.likely", odds = odds(probability)),
            });
            telling.lead.push(phrase("feel.goal", &[me[0], ("goal", &strong(intent.goal.label.clone()))]));
            let steps: Vec<Spans> =
                intent.plan.iter().flat_map(|plan| &plan.steps).map(|step| text(&step.label)).collect();
            telling
                .more
                .extend((steps.len() > 1).then(|| phrase("feel.plan", &[("steps", &listed(steps, "list.then"))])));
            let key = if intent.hope >= intent.fear { "feel.hopeful" } else { "feel.fearful" };
            telling.more.push(phrase(key, &[me[0], ("odds", &odds)]));
        }
        Some(Reason::Urge) => telling.urge(cast, why, actor, "feel.urge"),
        None => {}
    }
    telling.lead.extend((!why.unmet.is_empty()).then(|| phrase("feel.unmet", &me)));
    let advice = why.advice.as_ref().map(|advice| vec![Span::Link(advice.label.clone(), advice.step)]);
    telling.lead.extend(advice.map(|advice| phrase("feel.advised", &[("advice", &advice)])));
    // When nothing is done, what they have just given up is the reason.
    let is_idle = matches!(why.manner, Manner::Declined | Manner::Blocked);
    for coped in &why.copings {
        let is_reason = is_idle && Some(coped.who) == why.actor && coped.how != How::Disengaged;
        if is_reason { &mut telling.lead } else { &mut telling.more }.push(coping(cast, coped));
    }
}
