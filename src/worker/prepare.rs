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

/// The text with its new names, and the settings.
fn parts(text: &str, preparation: &Preparation) -> Result<(String, Vec<Setting>), Obstacle> {
    let settings: Result<_, _> = preparation.settings.iter().map(|setting| setting.parse()).collect();
    Ok((document::recast(text, &preparation.names)?, settings.map_err(Obstacle::Problem)?))
}

/// The outer error is a renaming that cannot be made, or a setting that is not one.
pub(super) fn prepare(text: &str, preparation: &Preparation) -> Result<Result<Scenario, Vec<Problem>>, Obstacle> {
    parts(text, preparation).map(|(text, settings)| check(&text, &settings))
}

/// A file that needs no preparation to tell the same story.
pub(super) fn written_out(text: &str, preparation: &Preparation) -> Result<String, Obstacle> {
    let (text, settings) = parts(text, preparation)?;
    document::with_settings(&source(&text), &settings)
}

pub(super) fn first_error(problems: Vec<Problem>) -> String {
    problems
        .into_iter()
        .filter(|problem| problem.severity == Severity::Error)
        .take(1)
        .map(|problem| problem.hint.iter().fold(problem.message.clone(), |said, hint| format!("{said}; {hint}")))
        .collect()
}
