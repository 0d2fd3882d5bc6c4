//! Why someone with an `affect` mind did what they did, in sentences.

use unscripted_format::limits::MAX_PLAN_STEPS;
use unscripted_reports::{Between, Cast, Coped, How, PlanLimit, Reason, Why};

use super::spaced;
use super::why::{Span, Spans, deed, name, phrase, text};

pub fn odds(probability: f64) -> String {
    t!("mind.percent", percent = (100.0 * probability).round())
}

fn strong(words: String) -> Spans {
    vec![Span::Strong(words)]
}

pub fn stopped(name: &str, goal: &str, limit: PlanLimit) -> String {
    let key = if limit == PlanLimit::Steps { "stopped.steps" } else { "stopped.work" };
    t!(key, name = name, goal = goal, steps = MAX_PLAN_STEPS)
}

fn coping(cast: &Cast, Coped { who, goal, how, .. }: &Coped) -> Spans {
    let name = cast.members.get(*who).map_or("", |member| &member.name);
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

/// The reason first, and then any coping that led up to it.
pub(super) fn motives(cast: &Cast, why: &Why, actor: &Spans) -> Vec<Spans> {
    let mut sentences = Vec::new();
    match &why.reason {
        Some(Reason::Ordered) => sentences.push(phrase("feel.ordered", &[("name", actor)])),
        Some(Reason::Tendency { felt, .. }) => {
            sentences.push(phrase("feel.tendency", &[("name", actor), ("emotion", &strong(spaced(&felt.emotion)))]));
            let cause = felt
                .cause
                .as_ref()
                .map(|cause| phrase("feel.cause", &[("other", &name(cast, cause.actor)), ("deed", &deed(cause))]));
            sentences.extend(cause);
        }
        Some(Reason::Goal(intent)) => {
            let odds = text(odds(intent.plan.as_ref().map_or(0.0, |plan| plan.probability)));
            let key = if intent.hope >= intent.fear { "feel.hopeful" } else { "feel.fearful" };
            sentences
                .push(phrase(key, &[("name", actor), ("goal", &strong(intent.goal.label.clone())), ("odds", &odds)]));
        }
        Some(Reason::Urge) => sentences.push(phrase("feel.urge", &[("name", actor)])),
        None => {}
    }
    sentences.extend(
        why.advice
            .as_ref()
            .map(|advice| phrase("feel.advised", &[("advice", &vec![Span::Link(advice.label.clone(), advice.step)])])),
    );
    sentences.extend((!why.unmet.is_empty()).then(|| phrase("feel.unmet", &[("name", actor)])));
    sentences.extend(why.copings.iter().map(|coped| coping(cast, coped)));
    sentences
}
