//! An experiment, whose runs the page asks for a few at a time.

use std::collections::BTreeMap;

use unscripted_engine::Scenario;
use unscripted_engine::workbench::document::Obstacle;
use unscripted_engine::workbench::lab::{Experiment, Outcome, Trial};
use unscripted_engine::workbench::limits::MAX_READY_CONDITIONS;
use unscripted_protocol::Recipe;

use crate::packs::{Packs, first_error};

#[derive(Default)]
pub struct Study {
    recipe: Recipe,
    experiment: Experiment,
    /// By condition, once it has been needed.
    trials: BTreeMap<usize, Result<Trial, String>>,
}

fn scenario(packs: &Packs, recipe: &Recipe, experiment: &Experiment, condition: usize) -> Result<Scenario, String> {
    let mut preparation = recipe.preparation.clone();
    preparation.settings.extend(experiment.settings_of(condition));
    match packs.prepare(&recipe.text, &preparation) {
        Ok(checked) => checked.map_err(first_error),
        Err(Obstacle::Problem(problem)) => Err(problem),
        Err(_) => Err("the characters cannot be given their new names".to_owned()),
    }
}

/// The measures that it would take. Only its first condition is checked, and a fault in another shows in those runs.
pub fn plan(packs: &Packs, recipe: &Recipe, experiment: &Experiment) -> Result<Vec<String>, String> {
    experiment.runs()?;
    let scenario = scenario(packs, recipe, experiment, 0)?;
    Trial::new(&scenario, experiment)?;
    Ok(if experiment.measures.is_empty() { Trial::usual_measures(&scenario) } else { experiment.measures.clone() })
}

impl Study {
    pub fn new(recipe: Recipe, experiment: Experiment) -> Study {
        Study { recipe, experiment, trials: BTreeMap::new() }
    }

    pub fn run(&mut self, packs: &Packs, run: u64) -> Outcome {
        let (seed, condition) = self.experiment.run(run);
        // The conditions come round in turn, so it pays to keep the same ones.
        if self.trials.len() >= MAX_READY_CONDITIONS && !self.trials.contains_key(&condition) {
            self.trials.pop_last();
        }
        let make = || Trial::new(&scenario(packs, &self.recipe, &self.experiment, condition)?, &self.experiment);
        match self.trials.entry(condition).or_insert_with(make) {
            Ok(trial) => trial.run(seed),
            Err(problem) => Outcome::failed(problem.clone()),
        }
    }
}
