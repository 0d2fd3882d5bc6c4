//! Scores typed advice: `cargo run --example score_advice SCENARIO.yaml LABELLED.tsv`.
//!
//! Each line is a label, a tab and what was typed. The label is a kind of advice, or `disclosure`, `cruel` or `off_topic`.
//! Every miss is printed, and then the rates.

use std::error::Error;

use unscripted_engine::workbench::score_typed;
use unscripted_engine::{Scenario, Source};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [story, labelled] = &arguments[..] else { return Err("usage: score_advice SCENARIO.yaml LABELLED.tsv".into()) };
    let source = Source::new(story, &std::fs::read_to_string(story)?);
    let scenario = Scenario::check(&source, &[]).map_err(|problems| problems[0].to_string())?;
    print!("{}", score_typed(&scenario, &std::fs::read_to_string(labelled)?)?);
    Ok(())
}
