//! A scenario, from its text and what has been chosen beside it.

use unscripted_engine::workbench::document::{self, Obstacle};
use unscripted_engine::{Problem, Scenario, Setting, Severity, Source};
use unscripted_link::Preparation;

/// The outer error is a renaming that cannot be made, or a setting that is not one.
pub(super) fn scenario(text: &str, preparation: &Preparation) -> Result<Result<Scenario, Vec<Problem>>, Obstacle> {
    let settings: Vec<Setting> = preparation
        .settings
        .iter()
        .map(|setting| setting.parse())
        .collect::<Result<_, _>>()
        .map_err(Obstacle::Problem)?;
    Ok(Scenario::check(&Source::new("", &document::recast(text, &preparation.names)?), &settings))
}

pub(super) fn first_error(problems: Vec<Problem>) -> String {
    problems
        .into_iter()
        .filter(|problem| problem.severity == Severity::Error)
        .take(1)
        .map(|problem| problem.message)
        .collect()
}
