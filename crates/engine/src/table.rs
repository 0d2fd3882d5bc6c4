//! A run as CSV, with a row for each step.

use std::sync::Arc;

use unscripted_reports::{as_text, csv_line, decimal};

use crate::event::Event;
use crate::measure::Measure;
use crate::model::Scenario;
use crate::world::World;

/// Writes the lines of the `csv` format.
#[derive(Clone, Debug)]
pub struct Table {
    scenario: Scenario,
    columns: Vec<(String, Measure)>,
}

impl Table {
    /// A table of these [measures](World::measure) or, given none, of each character's conflict or mood, and the scenario's own.
    pub fn new(scenario: &Scenario, measures: &[&str]) -> Result<Table, String> {
        let definition = &scenario.0;
        let columns = match measures {
            [] => Measure::usual(definition),
            _ => measures
                .iter()
                .map(|&name| Ok((name.to_owned(), Measure::named(name, definition)?)))
                .collect::<Result<_, String>>()?,
        };
        Ok(Table { scenario: scenario.clone(), columns })
    }

    /// The first line, with its line ending.
    pub fn header(&self) -> String {
        let names = ["step", "action", "holders"].into_iter().chain(self.columns.iter().map(|(name, _)| name.as_str()));
        csv_line(names.map(as_text))
    }

    /// The line for the step that `world` has just taken, in which `events` happened.
    ///
    /// # Panics
    ///
    /// If the world is of another scenario.
    pub fn row(&self, world: &World, events: &[Event]) -> String {
        assert!(Arc::ptr_eq(&self.scenario.0, &world.0.scenario.0), "the table was made for another scenario");
        let done = events
            .iter()
            .find(|event| event.done().is_some_and(|action| action.is_open(false) || event.year().is_none()));
        let holders: Vec<String> = done.iter().flat_map(|event| event.roles()).map(|(_, name)| holder(name)).collect();
        let cells = [world.steps().to_string(), as_text(done.map_or("", Event::action)), as_text(&holders.join(" "))];
        csv_line(cells.into_iter().chain(self.columns.iter().map(|(_, measure)| decimal(measure.read(&world.0)))))
    }
}

fn holder(name: &str) -> String {
    match name.contains(|c: char| c.is_whitespace() || c == '"') {
        true => format!("\"{}\"", name.replace('"', "\"\"")),
        false => name.to_owned(),
    }
}
