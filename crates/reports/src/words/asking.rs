//! What a search, a test and a weighing of moves have found, in sentences. Code is in backticks.

use super::{Line, chain, count, list};
use crate::asking::{Demand, Miss, Moments, Target, Verdict, Weighed};

fn many(number: u64) -> String {
    count(number.min(u32::MAX.into()) as u32)
}

/// How much was tried, what came nearest, and why that was not enough.
pub fn miss(Miss { tried, seeds, findings, stages }: &Miss) -> Vec<Line> {
    let (seed, step) = (tried.nearest.seed, count(tried.nearest.step));
    let mut lines = vec![match tried.is_exhausted {
        true => t!("find.one-story", seed = seed),
        false => t!("find.spent", steps = many(tried.spent), seeds = many(*seeds)),
    }];
    let unmet: Vec<String> = tried.unmet.iter().map(|condition| format!("`{condition}`")).collect();
    lines.extend((!unmet.is_empty() && !tried.is_exhausted).then(|| t!("find.unmet", conditions = list(&unmet))));
    lines.push(match stages {
        Some([came, all]) => t!("find.stages", seed = seed, came = came, all = all),
        None => t!("find.nearest", seed = seed, step = step),
    });
    let own = lines.into_iter().map(|text| Line { indent: 0, is_first: false, text });
    own.chain(chain(findings).into_iter().map(|line| Line { is_first: line.is_first && line.indent > 0, ..line }))
        .collect()
}

/// How a test that has been settled went.
pub fn verdict(verdict: &Verdict) -> String {
    if let Some((seed, cause)) = verdict.fault() {
        return t!("test.fault", seed = seed, cause = cause);
    }
    let happens = match verdict.test.aim.target.as_ref() {
        Some(Target::Ending(name)) => t!("test.ending", name = name),
        Some(Target::Pattern(name)) => t!("test.pattern", name = name),
        Some(Target::Until(name)) => t!("test.until", name = name),
        None => String::new(),
    };
    let percent = |share: f64| super::short(100.0 * share);
    let (held, runs) = (many(verdict.held), many(verdict.runs()));
    let mut said = match (verdict.test.demand, verdict.first_held, verdict.excess()) {
        (Demand::Sometimes, Some(seed), _) => return t!("test.first", happens = happens, seed = seed),
        (Demand::Share(Some(least), _), _, Some(false)) => {
            t!("test.too-few", happens = happens, held = held, runs = runs, share = percent(least))
        }
        (Demand::Share(_, Some(most)), _, Some(true)) => {
            t!("test.too-many", happens = happens, held = held, runs = runs, share = percent(most))
        }
        _ => t!("test.count", happens = happens, held = held, runs = runs),
    };
    if verdict.cut_short > 0 && verdict.test.aim.steps.is_none() {
        said = t!("test.cut-short", said = said, runs = many(verdict.cut_short));
    }
    let against = if verdict.excess() == Some(true) { "test.with" } else { "test.without" };
    verdict
        .counter_example()
        .map_or(said.clone(), |(step, seed)| t!(against, said = said, seed = seed, step = count(step)))
}

/// "the ending “Mended”".
pub fn outcome(moments: &Moments) -> String {
    let key = match moments.target {
        Target::Ending(_) => "turn.ending",
        Target::Pattern(_) => "turn.pattern",
        Target::Until(_) => "turn.until",
    };
    t!(key, label = moments.label)
}

/// What is being weighed, and in which run.
pub fn heading(moments: &Moments) -> String {
    let said = match moments.held_at {
        Some(step) => t!("turn.came", outcome = outcome(moments), step = count(step)),
        None => t!("turn.never-came", outcome = outcome(moments), steps = count(moments.steps)),
    };
    let (weighed, moves) = (moments.list.len(), many(moments.moves as u64));
    if weighed < moments.moves { t!("turn.shortlist", said = said, weighed = weighed, moves = moves) } else { said }
}

/// "about 7 tellings of 10". Only a share that was all or none of the tries is put as that.
fn tenths(share: f64) -> String {
    match (10.0 * share).round() as u32 {
        0 | 10 if share == 0.0 || share == 1.0 => t!(if share == 0.0 { "turn.none" } else { "turn.all" }),
        0 => t!("turn.hardly"),
        10 => t!("turn.nearly-all"),
        tenths => t!("turn.tenths", tenths = tenths),
    }
}

/// What a move did to the outcome's chance.
pub fn difference(moments: &Moments, weighed: &Weighed) -> String {
    let Weighed { moment, with, without, .. } = weighed;
    if !weighed.is_turning_point && !weighed.is_setback {
        return t!("turn.flat");
    }
    let key = match &moment.advice {
        Some(_) => "turn.advice",
        None if moment.is_own => "turn.own",
        None => "turn.other",
    };
    let (advice, outcome) = (moment.advice.as_deref().unwrap_or_default(), outcome(moments));
    let said =
        t!(key, who = moment.who, advice = advice, outcome = outcome, with = tenths(*with), without = tenths(*without));
    match weighed.instead.as_ref().filter(|(_, share)| weighed.is_turning_point && *share >= 0.25) {
        Some((label, share)) => t!("turn.instead", said = said, label = label, share = tenths(*share)),
        None => said,
    }
}

/// For a run in which no move stands out.
pub fn no_turning_point(moments: &Moments) -> String {
    t!(if moments.moves == 0 { "turn.no-moves" } else { "turn.no-points" })
}
