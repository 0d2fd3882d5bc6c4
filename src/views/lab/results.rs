//! An experiment's runs so far, and what they add up to.

use std::collections::BTreeMap;

use unscripted_engine::workbench::lab::statistics::Sample;
use unscripted_engine::workbench::lab::{Experiment, Outcome, Rows};

use crate::chart::Series;
use crate::words::{numbers, spaced};

#[derive(Default)]
pub(super) struct Results {
    pub experiment: Experiment,
    pub runs: u64,
    /// Without their curves.
    pub outcomes: BTreeMap<u64, Outcome>,
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Default)]
pub(super) struct Condition {
    /// By measure.
    pub samples: Vec<Sample>,
    /// By curve, and then by point.
    pub curves: Vec<Vec<Sample>>,
    pub example: Vec<(String, Vec<f32>)>,
    pub stride: u32,
    pub finished: u32,
    pub failed: u32,
    /// Why the latest of those did.
    pub error: Option<String>,
}

impl Results {
    pub fn new(experiment: Experiment, runs: u64) -> Results {
        let (samples, curves) =
            (vec![Sample::default(); experiment.measures.len()], vec![Vec::new(); experiment.curves.len()]);
        let conditions = vec![Condition { samples, curves, ..Condition::default() }; experiment.conditions()];
        Results { experiment, runs, outcomes: BTreeMap::new(), conditions }
    }

    pub fn add(&mut self, run: u64, mut outcome: Outcome) {
        let condition = &mut self.conditions[self.experiment.run(run).1];
        match &outcome.error {
            Some(error) => (condition.failed, condition.error) = (condition.failed + 1, Some(error.clone())),
            None => (condition.finished, condition.stride) = (condition.finished + 1, outcome.stride),
        }
        condition
            .samples
            .iter_mut()
            .zip(&outcome.values)
            .for_each(|(sample, value)| value.iter().for_each(|&value| sample.add(value)));
        for (points, curve) in condition.curves.iter_mut().zip(std::mem::take(&mut outcome.curves)) {
            points.resize(points.len().max(curve.len()), Sample::default());
            points.iter_mut().zip(curve).for_each(|(point, value)| point.add(value.into()));
        }
        condition.example.append(&mut outcome.example);
        self.outcomes.insert(run, outcome);
    }

    pub fn is_complete(&self) -> bool {
        self.outcomes.len() as u64 == self.runs
    }

    /// A number alone would not say what it is the value of.
    pub fn label(&self, condition: usize) -> String {
        let parts = self.experiment.levels(condition).map(|(factor, level)| match level.label() {
            label if label.starts_with(char::is_alphabetic) && !["true", "false"].contains(&label) => spaced(label),
            label => format!("{} {label}", spaced(factor.name.rsplit('.').next().unwrap_or_default())),
        });
        parts.reduce(|so_far, next| format!("{so_far} · {next}")).unwrap_or_else(|| t!("lab.all-runs"))
    }

    /// A measure's confidence interval. Unless it is a count, it is taken for a share if it is only ever 0 or 1, in every condition.
    pub fn interval(&self, condition: usize, measure: usize) -> Option<[f64; 2]> {
        let name = &self.experiment.measures[measure];
        let is_count = ["steps", "cycle.period"].contains(&&**name)
            || name.starts_with("finds:")
            || name.split_once('.').is_some_and(|(of, _)| of == "plot");
        let is_share = !is_count && self.conditions.iter().all(|condition| condition.samples[measure].is_share());
        self.conditions[condition].samples[measure].interval(is_share)
    }

    /// The experiment's sentence, once there is a number for each of its blanks.
    pub fn finding(&self) -> Option<String> {
        let parts = self.experiment.finding.split(['{', '}']).enumerate().map(|(index, part)| {
            if index % 2 == 0 {
                return Some(part.to_owned());
            }
            let (condition, name) = part.split_once(':')?;
            let measure = self.experiment.measures.iter().position(|own| own == name.trim_end_matches('%'))?;
            let sample = self.conditions.get(condition.parse::<usize>().ok()?.checked_sub(1)?)?.samples[measure];
            (sample.count > 0).then(|| {
                if name.ends_with('%') { format!("{:.0}%", 100.0 * sample.mean) } else { numbers::figure(sample.mean) }
            })
        });
        parts.collect()
    }

    /// Every curve's mean, and every example.
    pub fn series(&self) -> Vec<Series> {
        let mut series = Vec::new();
        for (index, condition) in self.conditions.iter().enumerate() {
            let steps = || (1..).map(|at| f64::from(at * condition.stride));
            let named = |name: &str| t!("form.of", label = self.label(index), name = name);
            let means = self.experiment.curves.iter().zip(&condition.curves);
            series.extend(
                means.map(|(name, points)| (named(name), steps().zip(points.iter().map(|point| point.mean)).collect())),
            );
            series.extend(
                condition.example.iter().map(|(name, values)| {
                    (named(name), steps().zip(values.iter().map(|&value| value.into())).collect())
                }),
            );
        }
        series
    }

    pub fn csv(&self, text: &str) -> String {
        let rows = Rows::new(&self.experiment, &crate::worker::source(text));
        [rows.header()].into_iter().chain(self.outcomes.iter().map(|(&run, outcome)| rows.row(run, outcome))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_blank_in_a_preset_is_filled_from_its_own_condition() {
        for name in unscripted_stories::experiments() {
            let experiment = Experiment::read(unscripted_stories::experiment(name).unwrap().1).unwrap();
            let (conditions, measures) = (experiment.conditions() as u64, experiment.measures.len());
            let mut results = Results::new(experiment, conditions);
            assert_eq!(results.finding(), None);
            (0..conditions).for_each(|run| {
                results.add(run, Outcome { values: vec![Some(run as f64 / 100.0); measures], ..Outcome::default() })
            });
            let finding = results.finding().unwrap();
            assert!(
                name != "advice" || finding.contains("0% of stories") && finding.contains("6% when it is to hit back"),
                "{finding}"
            );
        }
    }
}
