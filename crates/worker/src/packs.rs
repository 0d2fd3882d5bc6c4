//! A scenario, from its text, the packs that it includes and what has been chosen beside it.

use unscripted_engine::workbench::document::{self, Obstacle};
use unscripted_engine::{Problem, Scenario, Setting, Source};
use unscripted_link::Preparation;
use unscripted_protocol::Pack;

#[derive(Default)]
pub struct Packs {
    /// The bundled stories that the page has handed over.
    pub given: Vec<Pack>,
    pub language: String,
}

impl Packs {
    pub fn find(&self, name: &str) -> Option<Source> {
        self.given.iter().find(|(own, _)| own == name).map(|(_, pack)| Source::new(name, pack))
    }

    pub fn source(&self, text: &str) -> Source {
        Source::new("", text).with_packs(|name| self.find(name))
    }

    /// The text with its new names, and the settings.
    pub fn parts(&self, text: &str, preparation: &Preparation) -> Result<(String, Vec<Setting>), Obstacle> {
        let settings: Result<_, _> = preparation.settings.iter().map(|setting| setting.parse()).collect();
        Ok((document::recast(text, &preparation.names, &|name| self.find(name))?, settings.map_err(Obstacle::Problem)?))
    }

    pub fn check(&self, text: &str, settings: &[Setting]) -> Result<Scenario, Vec<Problem>> {
        Scenario::check(&self.source(text).preferring(&self.language), settings)
    }

    /// The outer error is a renaming that cannot be made, or a setting that is not one.
    pub fn prepare(&self, text: &str, preparation: &Preparation) -> Result<Result<Scenario, Vec<Problem>>, Obstacle> {
        self.parts(text, preparation).map(|(text, settings)| self.check(&text, &settings))
    }

    /// A file that needs no preparation to tell the same story.
    pub fn written_out(&self, text: &str, preparation: &Preparation) -> Result<String, Obstacle> {
        let (text, settings) = self.parts(text, preparation)?;
        document::with_settings(&self.source(&text), &settings)
    }
}
