//! A scenario, from its text, the packs that it includes and what has been chosen beside it.

use unscripted_engine::workbench::document::{self, Obstacle};
use unscripted_engine::{Problem, Scenario, Setting, Severity, Source};
use unscripted_link::Preparation;

/// The bundled stories, each with its name.
#[derive(Default)]
pub(super) struct Shelf(pub Vec<(String, String)>);

impl Shelf {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, text)| &**text)
    }

    pub fn check(&self, text: &str, settings: &[Setting]) -> Result<Scenario, Vec<Problem>> {
        Scenario::check(&Source::new("", text).with_packs(|name| Some(Source::new(name, self.text(name)?))), settings)
    }

    /// The outer error is a renaming that cannot be made, or a setting that is not one.
    pub fn prepare(&self, text: &str, preparation: &Preparation) -> Result<Result<Scenario, Vec<Problem>>, Obstacle> {
        let settings: Vec<Setting> = preparation
            .settings
            .iter()
            .map(|setting| setting.parse())
            .collect::<Result<_, _>>()
            .map_err(Obstacle::Problem)?;
        Ok(self.check(&document::recast(text, &preparation.names)?, &settings))
    }
}

pub(super) fn first_error(problems: Vec<Problem>) -> String {
    problems
        .into_iter()
        .filter(|problem| problem.severity == Severity::Error)
        .take(1)
        .map(|problem| problem.message)
        .collect()
}
