//! Scores typed advice against labelled phrases: `cargo run --example score_advice SCENARIO.yaml PHRASES.tsv`.
//!
//! Each line is a phrase, a tab, and what it means: a kind of advice, `not:KIND` for the negation of one, `none` for a
//! remark that is off the topic, or `self` for one about the writer's own life. A third column may name a kind that would
//! be its opposite. Every miss is printed, and then the totals.

use std::collections::BTreeMap;
use std::error::Error;

use unscripted_engine::workbench::{Understanding, understand};
use unscripted_engine::{Scenario, Source};

fn verdict(found: &Understanding, meant: &str, opposite: Option<&str>) -> &'static str {
    let negated = meant.strip_prefix("not:");
    match found {
        Understanding::Understood(kind) if kind == meant => "right",
        Understanding::Understood(kind) if [negated, opposite].contains(&Some(kind)) => "opposite",
        Understanding::Understood(_) | Understanding::Unknown if negated.is_some() => "right",
        Understanding::Understood(_) => "wrong",
        Understanding::DoYouMean(kinds) if kinds.iter().any(|kind| kind == meant) => "asked, with the right kind",
        Understanding::DoYouMean(_) => "asked, without it",
        Understanding::Unknown if meant == "none" => "right",
        Understanding::Unknown => "not understood",
        Understanding::AboutThemselves if meant == "self" => "right",
        Understanding::AboutThemselves => "taken for their own life",
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [story, phrases] = &arguments[..] else { return Err("usage: score_advice SCENARIO.yaml PHRASES.tsv".into()) };
    let source = Source::new(story, &std::fs::read_to_string(story)?);
    let scenario = Scenario::check(&source, &[]).map_err(|problems| problems[0].to_string())?;
    let mut totals: BTreeMap<&str, u32> = BTreeMap::new();
    for line in std::fs::read_to_string(phrases)?.lines().filter(|line| !line.trim().is_empty()) {
        let mut columns = line.split('\t').map(str::trim);
        let (Some(phrase), Some(meant)) = (columns.next(), columns.next()) else {
            return Err(format!("no tab in `{line}`").into());
        };
        let found = understand(&scenario, phrase);
        let verdict = verdict(&found, meant, columns.next());
        if verdict != "right" {
            println!("{verdict}: “{phrase}” means {meant}, and gave {found:?}");
        }
        *totals.entry(verdict).or_default() += 1;
    }
    let all: u32 = totals.values().sum();
    for (verdict, count) in totals {
        println!("{count:4} {:5.1}% {verdict}", 100.0 * f64::from(count) / f64::from(all));
    }
    Ok(())
}
