//! A run as CSV, with a row for each step.

use std::sync::Arc;

use super::Event;
use crate::measure::Measure;
use crate::scenario::Scenario;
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
        line(names.map(as_text))
    }

    /// The line for the step that `world` has just taken, in which `events` happened.
    ///
    /// # Panics
    ///
    /// If the world is of another scenario.
    pub fn row(&self, world: &World, events: &[Event]) -> String {
        assert!(Arc::ptr_eq(&self.scenario.0, &world.scenario().0), "the table was made for another scenario");
        let done = events.iter().find(|event| event.done().is_some() && event.year().is_none());
        let holders: Vec<String> = done.iter().flat_map(|event| event.roles()).map(|(_, name)| holder(name)).collect();
        let cells = [world.steps().to_string(), as_text(done.map_or("", Event::action)), as_text(&holders.join(" "))];
        line(cells.into_iter().chain(self.columns.iter().map(|(_, measure)| decimal(measure.read(world)))))
    }
}

pub(crate) fn line(cells: impl Iterator<Item = String>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(cells).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into_owned()
}

fn holder(name: &str) -> String {
    match name.contains(|c: char| c.is_whitespace() || c == '"') {
        true => format!("\"{}\"", name.replace('"', "\"\"")),
        false => name.to_owned(),
    }
}

/// A spreadsheet would run a cell that starts like a formula.
pub(crate) fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell.to_owned() }
}

pub(crate) fn decimal(value: f64) -> String {
    match format!("{value:.9}") {
        zero if zero == "-0.000000000" => zero[1..].to_owned(),
        other => other,
    }
}
