//! Why an action was not taken at one step, in a sentence. Code is in backticks.

use super::plain;
use super::spans::member;
use crate::{Cast, Drive, Verdict, WhyNot};

fn drive(drive: &Drive) -> String {
    match drive {
        Drive::Tendency(emotion, level) => {
            t!("not.tendency", emotion = super::feelings::emotion(emotion), level = plain(*level))
        }
        Drive::Plan(goal) => t!("not.plan", goal = goal),
        Drive::Urge(urge) => t!("not.urge", urge = plain(*urge)),
    }
}

/// `None` is a step in which nobody had a turn.
pub fn verdict(cast: &Cast, why_not: Option<&WhyNot>) -> String {
    let Some(WhyNot { actor, verdict, .. }) = why_not else { return t!("not.no-turn") };
    let name = member(cast, *actor);
    match verdict {
        Verdict::Taken => t!("not.taken", name = name),
        Verdict::NotAsked => t!("not.asked", name = name),
        Verdict::NotChosen => t!("not.chosen"),
        Verdict::Answering => t!("not.answering", name = name),
        Verdict::TooFewPresent => t!("not.too-few", name = name),
        Verdict::NoWordFits => t!("not.no-word", name = name),
        Verdict::Blocked { condition, others } => {
            let key = if others.is_empty() { "not.blocked" } else { "not.blocked-with" };
            let others = others.iter().map(|&who| member(cast, who)).collect::<Vec<_>>().join(", ");
            t!(key, name = name, condition = condition, others = others)
        }
        Verdict::Beaten { by, margin } if *margin < 1e-9 => t!("not.tied", name = name, by = by),
        Verdict::Beaten { by, margin } => t!("not.beaten", name = name, by = by, margin = plain(margin.max(0.01))),
        Verdict::Outranked { by, own, stronger } => {
            let rule = t!(match (own, stronger) {
                (Drive::Tendency(..), _) => "not.stronger-feeling",
                (_, Drive::Tendency(..)) => "not.feeling-first",
                (Drive::Plan(_), _) => "not.focus-first",
                (_, Drive::Plan(_)) => "not.plan-first",
                _ => "not.stronger-urge",
            });
            t!("not.outranked", name = name, own = drive(own), by = by, stronger = drive(stronger), rule = rule)
        }
        Verdict::Unwelcome { score } => t!("not.unwelcome", name = name, score = plain(score.min(-0.01))),
        Verdict::Unprompted => t!("not.unprompted", name = name),
        Verdict::Overruled => t!("not.overruled", name = name),
    }
}
