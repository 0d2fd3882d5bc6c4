//! The stable ways to read a file.

use std::sync::Arc;

use unscripted_format::{Line, Problem, Setting, Source};
use unscripted_reports::words::{STAGE, STAGE_PREFIX};

use crate::check;
use crate::directors::plot;
use crate::model::{Patterns, Scenario};

impl Scenario {
    /// Reads a scenario with some settings changed, or gives all its problems.
    pub fn check(source: &Source, settings: &[Setting]) -> Result<Scenario, Vec<Problem>> {
        check::check(source, settings, None, plot::unreachable).map(|definition| Scenario(Arc::new(definition)))
    }
}

impl Patterns {
    /// Reads the `patterns` of a scenario, or of a file that has nothing else.
    pub fn check(source: &Source) -> Result<Patterns, Vec<Problem>> {
        check::patterns(source)
    }
}

/// Everything in a scenario and its packs that a reader can see, with the words that the page puts on the stage.
pub fn lines(source: &Source, settings: &[Setting]) -> Result<Vec<Line>, Vec<Problem>> {
    let stage = STAGE.lines().filter_map(|line| line.split_once(" = "));
    let stage = stage
        .map(|(key, text)| Line::new(&format!("{STAGE_PREFIX}{key}"), text, "", "the page’s own words, on the stage"));
    Ok(check::lines(source, settings)?.into_iter().chain(stage).collect())
}
