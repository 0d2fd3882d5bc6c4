//! A scenario, from its text, the packs that it includes and what has been chosen beside it.

use unscripted_engine::workbench::document::{self, Obstacle};
use unscripted_engine::{Problem, Scenario, Setting, Severity, Source};
use unscripted_link::Preparation;

/// It may include any bundled story.
pub fn source(text: &str) -> Source {
    Source::new("", text).with_packs(|name| Some(Source::new(name, unscripted_stories::pack(name)?)))
}

pub fn check(text: &str, settings: &[Setting]) -> Result<Scenario, Vec<Problem>> {
    Scenario::check(&source(text), settings)
}

/// The outer error is a renaming that cannot be made, or a setting that is not one.
pub(super) fn prepare(text: &str, preparation: &Preparation) -> Result<Result<Scenario, Vec<Problem>>, Obstacle> {
    let settings = preparation.settings.iter().map(|setting| setting.parse());
    let settings: Vec<Setting> = settings.collect::<Result<_, _>>().map_err(Obstacle::Problem)?;
    Ok(check(&document::recast(text, &preparation.names)?, &settings))
}

pub(super) fn first_error(problems: Vec<Problem>) -> String {
    problems
        .into_iter()
        .filter(|problem| problem.severity == Severity::Error)
        .take(1)
        .map(|problem| problem.hint.iter().fold(problem.message.clone(), |said, hint| format!("{said}; {hint}")))
        .collect()
}
