//! A scenario, from its text and what has been chosen beside it.

use unscripted_engine::workbench::document::{self, Obstacle};
use unscripted_engine::{Problem, Scenario, Setting, Source};
use unscripted_link::Preparation;

/// The outer error is a renaming that cannot be made, or a setting that is not one.
pub(super) fn scenario(text: &str, preparation: &Preparation) -> Result<Result<Scenario, Vec<Problem>>, Obstacle> {
    let settings: Result<Vec<Setting>, _> = preparation.settings.iter().map(|setting| setting.parse()).collect();
    let settings = settings.map_err(Obstacle::Problem)?;
    Ok(Scenario::check(&Source::new("", &document::recast(text, &preparation.names)?), &settings))
}
