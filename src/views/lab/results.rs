//! An experiment's runs so far, and what they add up to.

use std::collections::BTreeMap;

use unscripted_protocol::Recipe;
use unscripted_reports::lab::statistics::Sample;
use unscripted_reports::lab::{Experiment, Outcome, Rows, overlaid};

use crate::words::numbers::count;
use crate::words::{numbers, spaced};

#[derive(Default)]
pub(super) struct Results {
    /// The story as it was run, with the experiment as it was asked for.
    pub recipe: Recipe,
    pub title: String,
    /// With its measures named.
    pub experiment: Experiment,
    pub runs: u64,
    pub is_running: bool,
    pub seconds: f64,
    /// By run, and without their curves. Runs are counted in order, so no seed is skipped and the sums are always the same.
    pub outcomes: Vec<Outcome>,
    /// Those that have come before their turn.
    early: BTreeMap<u64, Outcome>,
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Default)]
pub(super) struct Condition {
    /// By measure.
    pub samples: Vec<Sample>,
    /// By curve, and then by point.
    pub curves: Vec<Vec<Sample>>,
    /// By curve, the runs' last values, which they keep while a longer run goes on.
    ends: Vec<Sample>,
    pub example: Vec<(String, Vec<f32>)>,
    pub stride: u32,
    pub finished: u32,
    pub failed: u32,
    /// Why the latest of those did.
    pub error: Option<String>,
}

impl Results {
    pub fn new(recipe: Recipe, title: String, experiment: Experiment, runs: u64) -> Results {
        let (measures, curves) = (experiment.measures.len(), experiment.curves.len());
        let [samples, ends] = [measures, curves].map(|count| vec![Sample::default(); count]);
        let condition = Condition { samples, ends, curves: vec![Vec::new(); curves], ..Condition::default() };
        let conditions = vec![condition; experiment.conditions()];
        Results { recipe, title, experiment, runs, is_running: true, conditions, ..Results::default() }
    }

    pub fn add(&mut self, run: u64, outcome: Outcome) {
        self.early.insert(run, outcome);
        while let Some(next) = self.early.remove(&(self.outcomes.len() as u64)) {
            self.count(next);
        }
        self.is_running &= !self.is_complete();
    }

    fn count(&mut self, mut outcome: Outcome) {
        let condition = &mut self.conditions[self.experiment.run(self.outcomes.len() as u64).1];
        match &outcome.error {
            Some(error) => (condition.failed, condition.error) = (condition.failed + 1, Some(error.clone())),
            None => (condition.finished, condition.stride) = (condition.finished + 1, outcome.stride),
        }
        condition
            .samples
            .iter_mut()
            .zip(&outcome.values)
            .for_each(|(sample, value)| value.iter().for_each(|&value| sample.add(value)));
        let curves = std::mem::take(&mut outcome.curves);
        for ((points, end), curve) in condition.curves.iter_mut().zip(&mut condition.ends).zip(curves) {
            let Some(&last) = curve.last() else { continue };
            points.resize(points.len().max(curve.len()), *end);
            let values = curve.into_iter().chain(std::iter::repeat(last));
            points.iter_mut().zip(values).for_each(|(point, value)| point.add(value.into()));
            end.add(last.into());
        }
        condition.example.append(&mut outcome.example);
        self.outcomes.push(outcome);
    }

    pub fn stop(&mut self) {
        (self.is_running, self.early) = (false, BTreeMap::new());
    }

    /// How far it has got.
    pub fn status(&self) -> String {
        let failed: u32 = self.conditions.iter().map(|condition| condition.failed).sum();
        let (done, runs) = (self.outcomes.len() as u32, self.runs as u32);
        let key = match self.is_running {
            true if done == 0 => "lab.starting",
            true => "lab.progress",
            false if done < runs => "lab.stopped",
            false if failed > 0 => "lab.done-some",
            false => "lab.done",
        };
        let left = (self.seconds * f64::from(runs - done) / f64::from(done)).ceil();
        let seconds = format!("{:.1}", self.seconds);
        t!(key, done = count(done), sound = count(done - failed), runs = count(runs), left = left, seconds = seconds)
            + &self.failures()
    }

    fn failures(&self) -> String {
        match self.conditions.iter().map(|condition| condition.failed).sum() {
            0 => String::new(),
            failed => format!(" {}", t!("lab.failures", count = count(failed))),
        }
    }

    /// What every run has that the story's text does not.
    fn settings(&self) -> Option<String> {
        let (mut shared, own) =
            (overlaid(&self.recipe.preparation.settings, &self.experiment.settings), &self.experiment);
        for condition in 0..self.conditions.len() {
            let all = overlaid(&shared, &own.settings_of(condition));
            shared.retain(|setting| all.contains(setting));
        }
        Some(shared.join("; ")).filter(|shared| !shared.is_empty())
    }

    /// The story, seeds and settings of the runs that have been made.
    pub fn source(&self) -> String {
        let Some(latest) = (self.outcomes.len() as u64).checked_sub(1) else { return t!("lab.no-runs") };
        let (first, last) = (self.experiment.seeds[0], self.experiment.run(latest).0);
        let key = if first == last { "lab.source-seed" } else { "lab.source" };
        let steps = self.experiment.steps.map(|steps| t!("lab.limit", steps = count(steps)));
        let settings = self.settings().map(|settings| t!("curves.settings", settings = settings));
        let made =
            t!(key, title = self.title, first = first, last = last, runs = count(latest as u32 + 1)) + &self.failures();
        steps.into_iter().chain(settings).fold(made, |so_far, next| format!("{so_far} {next}"))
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
        let whole = || self.settings().unwrap_or_else(|| t!("lab.all-runs"));
        parts.reduce(|so_far, next| format!("{so_far} · {next}")).unwrap_or_else(whole)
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

    /// The experiment that makes these runs again, from the story's text alone.
    pub fn to_repeat(&self) -> Experiment {
        let last = self.experiment.run((self.outcomes.len() as u64).saturating_sub(1)).0;
        let made = Experiment { seeds: [self.experiment.seeds[0], last], ..self.experiment.clone() };
        made.over(&self.recipe.preparation.settings)
    }

    pub fn csv(&self) -> String {
        let source = crate::bundled::source(&self.recipe.text);
        let rows = Rows::new(&self.experiment, &source).over(&self.recipe.preparation.settings);
        [rows.header()]
            .into_iter()
            .chain((0..).zip(&self.outcomes).map(|(run, outcome)| rows.row(run, outcome)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn results(json: &str, settings: &[&str]) -> Results {
        let (experiment, mut recipe) = (Experiment::read(json).unwrap(), Recipe::default());
        recipe.preparation.settings = settings.iter().map(|&setting| setting.to_owned()).collect();
        let runs = experiment.runs().unwrap();
        Results::new(recipe, "T".into(), experiment, runs)
    }

    #[test]
    fn a_run_that_has_ended_stays_in_a_curve() {
        let mut results = results(r#"{"seeds": [1, 4], "curves": ["ending.kept"]}"#, &[]);
        for (run, curve) in (0..).zip([&[0.0, 1.0][..], &[0.0; 4], &[1.0], &[0.0, 0.0, 1.0]]) {
            results.add(run, Outcome { curves: vec![curve.to_vec()], stride: 1, ..Outcome::default() });
        }
        let points = results.conditions[0].curves[0].iter().map(|point| (point.count, (100.0 * point.mean).round()));
        assert_eq!(points.collect::<Vec<_>>(), [(4, 25.0), (4, 50.0), (4, 75.0), (4, 75.0)]);
    }

    #[test]
    fn a_stopped_experiment_names_only_the_seeds_that_ran() {
        let mut results = results(r#"{"seeds": [5, 900]}"#, &[]);
        [1, 0, 2, 7].into_iter().for_each(|run| results.add(run, Outcome::default()));
        results.stop();
        assert_eq!([results.source(), results.status()], ["T, seeds 5 to 7, 3 runs.", "Stopped after 3 of 896 runs."]);
        assert_eq!(results.csv().lines().count(), 4);
    }

    #[test]
    fn a_failed_run_is_not_called_finished() {
        let mut results = results(r#"{"seeds": [1, 12]}"#, &[]);
        (0..12)
            .for_each(|run| results.add(run, if run < 8 { Outcome::failed("no".into()) } else { Outcome::default() }));
        assert_eq!(results.status(), "Finished 4 of 12 runs in 0.0 s. 8 failed.");
        assert!(results.source().ends_with("8 failed."));
    }

    #[test]
    fn the_settings_of_the_open_run_are_named_unless_the_experiment_replaces_them() {
        let mut results = results(r#"{"seeds": [1, 1], "settings": ["b=3"]}"#, &["a=1", "b=2"]);
        results.add(0, Outcome::default());
        assert_eq!([results.label(0), results.source()], ["a=1; b=3", "T, seed 1, 1 run. Settings: a=1; b=3."]);
        assert!(results.csv().contains(",a=1; b=3,"));
    }

    #[test]
    fn the_experiment_to_repeat_has_the_seeds_that_ran_and_every_runs_settings() {
        let json = r#"{"seeds": [5, 900], "settings": ["b=3"], "factors": [{"name": "c", "levels": ["1"]},
            {"name": "kind", "levels": [{"label": "x", "settings": ["d=1"]}, {"label": "y", "settings": ["e=1"]}]}]}"#;
        let mut results = results(json, &["a=0", "b=0", "c=0", "d=0"]);
        (0..4).for_each(|run| results.add(run, Outcome::default()));
        let again = results.to_repeat();
        assert_eq!((again.seeds, again.runs()), ([5, 6], Ok(4)));
        assert_eq!([0, 1].map(|at| again.settings_of(at).join(" ")), ["a=0 b=3 c=1 d=1", "a=0 b=3 c=1 d=0 e=1"]);
    }

    #[test]
    fn every_blank_in_a_preset_is_filled_from_its_own_condition() {
        for name in unscripted_stories::experiments() {
            let experiment = Experiment::read(unscripted_stories::experiment(name).unwrap().1).unwrap();
            let (conditions, measures) = (experiment.conditions() as u64, experiment.measures.len());
            let mut results = Results::new(Recipe::default(), String::new(), experiment, conditions);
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
