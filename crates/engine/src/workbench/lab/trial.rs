//! One condition of an experiment, ready to be run with any seed.

use unscripted_format::limits::MAX_HISTORY_BYTES;
use unscripted_reports::lab::statistics::{deviation, mean};
use unscripted_reports::lab::{Experiment, Outcome};

use super::record::Conflicts;
use super::summary;
use super::summary::{Curve, Finder, Summary};
use crate::directors::Story;
use crate::measure::Measure;
use crate::model::Scenario;
use crate::sim::Simulation;
use crate::workbench::drama::{ArcReading, distance};
use crate::workbench::run::Run;

/// The most points that a curve is given as.
const POINTS: usize = 300;

pub struct Trial {
    scenario: Scenario,
    steps: u32,
    first_seed: u64,
    watched: Vec<Measure>,
    summaries: Vec<Summary>,
    curves: Vec<Curve>,
    example: Vec<(String, Curve)>,
}

impl Trial {
    /// The measures that an experiment takes of this scenario if it names none.
    pub fn usual_measures(scenario: &Scenario) -> Vec<String> {
        summary::usual(&scenario.0)
    }

    /// The scenario has had the condition's settings applied.
    pub fn new(scenario: &Scenario, experiment: &Experiment) -> Result<Trial, String> {
        let mut finder = Finder { definition: &scenario.0, watched: Vec::new() };
        let summaries = experiment.measures.iter().map(|name| finder.summary(name)).collect::<Result<_, _>>()?;
        let curves: Vec<Curve> = experiment.curves.iter().map(|name| finder.curve(name)).collect::<Result<_, _>>()?;
        if let Some(at) = curves.iter().position(|curve| matches!(curve, Curve::Everyone | Curve::Pair(_))) {
            return Err(format!("`{}` is several curves, so it can only be an example", experiment.curves[at]));
        }
        let example = experiment
            .example
            .iter()
            .map(|name| Ok((name.clone(), finder.curve(name)?)))
            .collect::<Result<_, String>>()?;
        let steps = experiment.steps.unwrap_or(scenario.usual_steps());
        Ok(Trial {
            scenario: scenario.clone(),
            steps,
            first_seed: experiment.seeds[0],
            watched: finder.watched,
            summaries,
            curves,
            example,
        })
    }

    /// By pattern, how many each has. Only those that are measured are looked for.
    fn finds(&self, seed: u64) -> Result<Vec<usize>, String> {
        let run =
            Run::new(&self.scenario, seed, Vec::new()).unattended(self.steps).map_err(|refusal| refusal.to_string())?;
        let counts = self.scenario.0.patterns.0.iter().enumerate().map(|(at, pattern)| {
            if !self
                .summaries
                .iter()
                .any(|&summary| matches!(summary, Summary::Finds(own) | Summary::Found(own) if own == at))
            {
                return Ok(0);
            }
            let finds = run.finds(Some(&pattern.name), 0);
            finds.stopped.into_iter().next().map_or(Ok(finds.patterns[0].finds), Err)
        });
        counts.collect()
    }

    /// Whether anything is worked out from each step's conflicts.
    fn wants_conflicts(&self) -> bool {
        let mut curves = self.curves.iter().chain(self.example.iter().map(|(_, curve)| curve));
        curves.any(|curve| !matches!(curve, Curve::Watched(_)))
            || self.summaries.iter().any(|summary| {
                matches!(
                    summary,
                    Summary::Level | Summary::Swing | Summary::Mirroring(_) | Summary::Cycles | Summary::Period
                )
            })
    }

    pub fn run(&self, seed: u64) -> Outcome {
        let example = if seed == self.first_seed { &self.example[..] } else { &[] };
        let wants_pairs = self.summaries.iter().any(|summary| matches!(summary, Summary::Mirroring(_)))
            || example.iter().any(|(_, curve)| matches!(curve, Curve::Pair(_)));
        let mut world = Simulation::new(&self.scenario, seed).fork();
        let (mut conflicts, mut watched) = (Conflicts::new(&world, wants_pairs), vec![Vec::new(); self.watched.len()]);
        // Sifting needs the run's history, which nothing else does.
        let is_sifted = |summary: &Summary| matches!(summary, Summary::Finds(_) | Summary::Found(_));
        let finds = match self.summaries.iter().any(is_sifted).then(|| self.finds(seed)).transpose() {
            Ok(finds) => finds.unwrap_or_default(),
            Err(error) => return Outcome::failed(error),
        };
        let is_needed = !(self.summaries.iter().all(is_sifted) && self.curves.is_empty() && example.is_empty());
        let wants_distance = self.summaries.iter().any(|summary| matches!(summary, Summary::Distance));
        let (mut readings, wants_conflicts) = (vec![None], self.wants_conflicts());
        let numbers = watched.len() + if wants_conflicts { conflicts.who.len() } else { 0 };
        let bytes_a_step = numbers * size_of::<f64>() + if wants_distance { size_of_val(&readings[0]) } else { 0 };
        while is_needed && world.step < self.steps && world.ending.is_none() {
            if let Err(refusal) = world.step_or_pass(&[]) {
                return Outcome::failed(refusal.to_string());
            }
            readings.extend(wants_distance.then(|| ArcReading::of(&world)));
            if bytes_a_step.saturating_mul(world.step as usize) > MAX_HISTORY_BYTES {
                return Outcome::failed(format!(
                    "by step {}, its measures need more than the limit of {MAX_HISTORY_BYTES} bytes (MAX_HISTORY_BYTES)",
                    world.step
                ));
            }
            if wants_conflicts {
                conflicts.note(&world, world.step > self.steps / 2 || world.ending.is_some());
            }
            self.watched.iter().zip(&mut watched).for_each(|(measure, values)| values.push(measure.read(&world)));
        }
        let values = self.summaries.iter().map(|&summary| match summary {
            Summary::Steps => Some(world.step.into()),
            Summary::Last(measure) => Some(measure.read(&world)),
            Summary::Mean(at) => mean(&watched[at]),
            Summary::Deviation(at) => deviation(&watched[at]),
            Summary::Distance => distance(&readings),
            Summary::Finds(at) => Some(finds[at] as f64),
            Summary::Found(at) => Some((finds[at] > 0).into()),
            Summary::Level => conflicts.level(),
            Summary::Swing => conflicts.swing(),
            Summary::Mirroring(sign) => conflicts.mirroring(sign),
            Summary::Cycles => Some(conflicts.period().is_some().into()),
            Summary::Period => conflicts.period().map(|period| period as f64),
        });
        // A story that ends is seldom long, whatever it is allowed, and every run of a trial needs the same stride.
        let stride = if self.scenario.has_ending() { 1 } else { (self.steps as usize).div_ceil(POINTS).max(1) };
        let thinned = |values: &[f64]| {
            values.iter().skip(stride - 1).step_by(stride).map(|&value| value as f32).collect::<Vec<_>>()
        };
        let own =
            |at: usize| (self.scenario.0.names.character(conflicts.who[at]).to_owned(), thinned(&conflicts.curves[at]));
        let drawn = |name: &str, curve: Curve| match curve {
            Curve::Watched(at) => vec![(name.to_owned(), thinned(&watched[at]))],
            Curve::MeanConflict => vec![(name.to_owned(), thinned(&conflicts.mean()))],
            Curve::Everyone => (0..conflicts.who.len()).map(own).collect(),
            Curve::Pair(sign) => conflicts.pair(sign).into_iter().flatten().map(own).collect(),
        };
        Outcome {
            values: values.collect(),
            steps: if is_needed { world.step } else { self.steps },
            stride: stride as u32,
            curves: self.curves.iter().flat_map(|&curve| drawn("", curve)).map(|(_, values)| values).collect(),
            example: example.iter().flat_map(|(name, curve)| drawn(name, *curve)).collect(),
            error: None,
        }
    }
}
