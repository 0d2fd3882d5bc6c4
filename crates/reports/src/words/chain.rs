//! Why something never came about, a sentence for each link of the chain. Code is in backticks.

use unscripted_format::limits::MAX_PLAN_STEPS;
use unscripted_format::{Part, capitalised};

use super::feelings::emotion;
use super::{CATALOGUE, count, short};
use crate::{Cause, Finding, Topic};

/// The chain runs straight down until it forks, and each fork is an item of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// How many lists it is in.
    pub indent: usize,
    /// Whether it starts an item or, with no indent, the answer about another thing.
    pub is_first: bool,
    pub text: String,
}

pub fn chain(findings: &[Finding]) -> Vec<Line> {
    // The indent at each depth, on the way to the latest finding.
    let (mut lines, mut indents) = (Vec::new(), Vec::new());
    for (at, finding) in findings.iter().enumerate() {
        let is_level = |other: Option<&Finding>| other.is_some_and(|other| other.depth == finding.depth);
        let has_peer = is_level(findings[..at].iter().rfind(|other| other.depth <= finding.depth))
            || is_level(findings[at + 1..].iter().find(|other| other.depth <= finding.depth));
        indents.truncate(finding.depth);
        let indent = indents.last().map_or(0, |above| above + usize::from(has_peer));
        let parent = findings[..at].iter().rfind(|other| other.depth < finding.depth);
        lines.push(Line { indent, is_first: has_peer || parent.is_none(), text: sentence(finding, parent) });
        indents.push(indent);
    }
    lines
}

/// `parent` is the finding that it explains.
fn sentence(finding: &Finding, parent: Option<&Finding>) -> String {
    let Finding { topic, name, roles, who, detail, step, times, number, .. } = finding;
    let key = key(finding);
    let is_named = parent.is_some_and(|parent| {
        let is_heading = matches!(parent.cause, Cause::Never | Cause::OneSetter | Cause::NotTheirs | Cause::Unchosen)
            || (parent.cause, parent.times) == (Cause::Setters, 1);
        is_heading && (parent.topic, &parent.name) == (*topic, name)
    });
    // A sentence that names the one holder need not do so twice.
    let is_cast_told =
        roles.split_once(": ").is_none_or(|(_, holder)| holder == who && finding.cause != Cause::NotTheirs);
    let thing = match topic {
        _ if is_named && matches!(CATALOGUE.parts(key).next(), Some(Part::Blank("thing"))) => "topic.it",
        Topic::Action if is_cast_told => "topic.action",
        Topic::Action => "topic.cast",
        Topic::Goal => "topic.goal",
        Topic::Ending => "topic.ending",
        Topic::Episode => "topic.episode",
        Topic::Cue => "topic.cue",
        Topic::Happening => "topic.happening",
        Topic::Advice => "topic.advice",
        Topic::Point => "topic.point",
        Topic::Direction => "topic.direction",
        Topic::Trigger => "topic.trigger",
        Topic::Outcome => "topic.outcome",
    };
    let (thing, step, count) = (t!(thing, name = name, roles = roles), count(*step), count(*times));
    let often = t!(if *times == 2 { "chain.twice" } else { "chain.times" }, count = count);
    let timed = |[one, many]: [&'static str; 2]| {
        t!(if *times == 1 { one } else { many }, step = step, count = count, often = often)
    };
    let never = match times {
        0 => "chain.ever",
        _ if who.is_empty() => "chain.any-turn",
        _ => "chain.own-turns",
    };
    let sentence = t!(
        key,
        thing = thing,
        who = who,
        detail = detail,
        emotion = emotion(detail),
        step = step,
        count = count,
        number = short(*number),
        most = MAX_PLAN_STEPS,
        when = timed(["chain.once", "chain.often"]),
        lastly = timed(["chain.once", "chain.lastly"]),
        turns = timed(["chain.one-turn", "chain.turns"]),
        never = t!(never, who = who),
    );
    // A name keeps the case that its author gave it.
    if !who.is_empty() && sentence.starts_with(who) { sentence } else { capitalised(&sentence) }
}

fn key(Finding { cause, topic, who, detail, times, number, .. }: &Finding) -> &'static str {
    let either = |with, without| if detail.is_empty() { without } else { with };
    match cause {
        Cause::Happened => "chain.happened",
        Cause::Never => either("chain.never-ended", "chain.never"),
        Cause::Quiet => "chain.quiet",
        Cause::Again => "chain.again",
        Cause::Unexamined => "chain.unexamined",
        Cause::Unmet => "chain.unmet",
        Cause::TooLow => "chain.too-low",
        Cause::TooHigh => "chain.too-high",
        Cause::Apart if who.is_empty() => "chain.apart",
        Cause::Apart => "chain.apart-for",
        Cause::RuledOut => "chain.ruled-out",
        Cause::NoSetter => "chain.no-setter",
        Cause::OneSetter => "chain.one-setter",
        Cause::Setters if *times == 1 => "chain.a-setter",
        Cause::Setters if f64::from(*times) > *number => "chain.many-setters",
        Cause::Setters => "chain.setters",
        Cause::NotEnough => "chain.not-enough",
        Cause::Chancy => "chain.chancy",
        Cause::Guarded => "chain.guarded",
        Cause::NoTurn => either("chain.no-turn-for", "chain.no-turn"),
        Cause::NotAtHand => either("chain.none-fit", "chain.not-at-hand"),
        Cause::NoWord => "chain.no-word",
        Cause::NotAsked => "chain.not-asked",
        Cause::NotLed => "chain.not-led",
        Cause::Unlucky => "chain.unlucky",
        Cause::Played => "chain.played",
        Cause::Drawn => "chain.drawn",
        Cause::Overruled => "chain.overruled",
        Cause::Unprompted => "chain.unprompted",
        Cause::Unwelcome => "chain.unwelcome",
        Cause::Beaten => "chain.beaten",
        Cause::Refused => "chain.refused",
        Cause::Failed => "chain.failed",
        Cause::Mistaken => "chain.mistaken",
        Cause::Unstirred if *number == 0.0 => "chain.unfelt",
        Cause::Unstirred => "chain.unstirred",
        Cause::Forestalled => "chain.forestalled",
        Cause::Untimely => "chain.untimely",
        Cause::Fallback => "chain.fallback",
        Cause::Uncalled => match topic {
            Topic::Episode => "chain.undrawn",
            Topic::Cue => "chain.uncued",
            Topic::Advice => "chain.unadvised",
            Topic::Point => "chain.unreached",
            Topic::Trigger => "chain.unfired",
            _ => "chain.uncalled",
        },
        Cause::Waiting if *topic == Topic::Cue => "chain.no-episode",
        Cause::Waiting => "chain.waiting",
        Cause::Unclosed => "chain.unclosed",
        Cause::Unnoticed => "chain.unnoticed",
        Cause::Reached => "chain.reached",
        Cause::Kept => "chain.kept",
        Cause::Broken => "chain.broken",
        Cause::NotTakenUp => "chain.not-taken-up",
        Cause::Idle => "chain.idle",
        Cause::Unimportant => "chain.unimportant",
        Cause::AlreadyMet => "chain.already-met",
        Cause::AlreadyLost => "chain.already-lost",
        Cause::Lost => "chain.lost",
        Cause::Pursued => either("chain.pursued", "chain.planning"),
        Cause::NoPlan => "chain.no-plan",
        Cause::PlanTooLong => "chain.too-long",
        Cause::PlanTooHard => "chain.too-hard",
        Cause::PlanUnlikely => "chain.unlikely",
        Cause::PlanRisky => "chain.risky",
        Cause::PlanHeldUp => "chain.held-up",
        Cause::Unplanned => "chain.unplanned",
        Cause::StepUnplanned => "chain.step-unplanned",
        Cause::Unknown => "chain.unknown",
        Cause::NoAction => "chain.no-action",
        Cause::NotTheirs => "chain.not-theirs",
        Cause::BarredToThem => "chain.barred-to-them",
        Cause::Unplannable => either("chain.unplannable", "chain.uncast"),
        Cause::Unchosen => "chain.unchosen",
        Cause::Unforeseen => "chain.unforeseen",
        Cause::Circular => "chain.circular",
        Cause::Tangled => "chain.tangled",
        Cause::NoScheme => "chain.no-scheme",
    }
}
