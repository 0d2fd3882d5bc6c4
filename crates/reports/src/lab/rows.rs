//! An experiment's runs as CSV, with all that is needed to make each again.

use sha2::{Digest, Sha256};
use unscripted_format::{Source, sources};

use super::experiment::{Experiment, path_of};
use super::outcome::Outcome;
use crate::cells::{as_text, csv_line, decimal};

pub struct Rows<'e> {
    experiment: &'e Experiment,
    hash: String,
    beneath: &'e [String],
}

impl<'e> Rows<'e> {
    pub fn new(experiment: &'e Experiment, source: &Source) -> Rows<'e> {
        let texts = sources(source, &[], &[]).into_iter().map(Source::text);
        let digest = texts.fold(Sha256::new(), Sha256::chain_update).finalize();
        Rows { experiment, hash: digest[..8].iter().map(|byte| format!("{byte:02x}")).collect(), beneath: &[] }
    }

    /// For a scenario that already had these settings.
    pub fn over(self, beneath: &'e [String]) -> Rows<'e> {
        Rows { beneath, ..self }
    }

    pub fn header(&self) -> String {
        let Experiment { factors, measures, .. } = self.experiment;
        let names = ["seed"].into_iter().chain(factors.iter().map(|factor| &*factor.name)).chain([
            "scenario",
            "engine",
            "settings",
            "step_limit",
        ]);
        csv_line(names.chain(measures.iter().map(String::as_str)).chain(["error"]).map(as_text))
    }

    pub fn row(&self, run: u64, outcome: &Outcome) -> String {
        let (seed, condition) = self.experiment.run(run);
        let levels = self.experiment.levels(condition).map(|(_, level)| match level.label() {
            number if number.parse().is_ok_and(f64::is_finite) => number.to_owned(),
            label => as_text(label),
        });
        let origin = [
            self.hash.clone(),
            env!("CARGO_PKG_VERSION").to_owned(),
            as_text(&overlaid(self.beneath, &self.experiment.settings_of(condition)).join("; ")),
            self.experiment.steps.map(|steps| steps.to_string()).unwrap_or_default(),
        ];
        let values = (0..self.experiment.measures.len())
            .map(|at| outcome.values.get(at).copied().flatten().map(decimal).unwrap_or_default());
        let error = as_text(outcome.error.as_deref().unwrap_or_default());
        csv_line([seed.to_string()].into_iter().chain(levels).chain(origin).chain(values).chain([error]))
    }
}

/// Those of the `old` settings that the `new` do not replace, and then the new.
pub fn overlaid(old: &[String], new: &[String]) -> Vec<String> {
    old.iter().filter(|&old| new.iter().all(|new| path_of(new) != path_of(old))).chain(new).cloned().collect()
}

/// A line of CSV with one more cell of text.
pub fn with_cell(row: &str, text: &str) -> String {
    format!("{}{}", row.trim_end_matches('\n'), csv_line([String::new(), as_text(text)].into_iter()))
}
