//! An experiment or a question, whose tasks the page hands out a few at a time.

use std::collections::BTreeMap;

use unscripted_engine::Scenario;
use unscripted_engine::workbench::asking::{Done, Task};
use unscripted_engine::workbench::document::Obstacle;
use unscripted_engine::workbench::lab::{Experiment, Outcome, Trial};
use unscripted_engine::workbench::limits::MAX_READY_CONDITIONS;
use unscripted_engine::workbench::{Asker, first_error};
use unscripted_protocol::{Recipe, decode, encode};

use crate::packs::Packs;

#[derive(Default)]
pub struct Study {
    recipe: Recipe,
    experiment: Experiment,
    /// By condition, once it has been needed.
    trials: BTreeMap<usize, Result<Trial, String>>,
    asker: Option<Result<Asker, String>>,
}

fn scenario(packs: &Packs, recipe: &Recipe, experiment: &Experiment, condition: usize) -> Result<Scenario, String> {
    let mut preparation = recipe.preparation.clone();
    preparation.settings.extend(experiment.settings_of(condition));
    packs.prepare(&recipe.text, &preparation).map_err(in_words)?.map_err(first_error)
}

fn in_words(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Problem(problem) => problem,
        _ => "the characters cannot be given their new names".to_owned(),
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
        Study { recipe, experiment, trials: BTreeMap::new(), asker: None }
    }

    /// Both the tasks and what came of them are encoded.
    pub fn answer(&mut self, packs: &Packs, tasks: &[u8]) -> Vec<u8> {
        let tasks: Vec<Task> = decode(tasks).expect("the page is of this build");
        encode(&Vec::from_iter(tasks.iter().map(|task| self.perform(packs, task))))
    }

    fn perform(&mut self, packs: &Packs, task: &Task) -> Done {
        if let &Task::Run(run) = task {
            return Done::Run(self.run(packs, run));
        }
        let Recipe { text, seed, inputs, preparation } = &self.recipe;
        let make = || {
            let (text, settings) = packs.parts(text, preparation).map_err(in_words)?;
            Ok(Asker::new(packs.source(&text), settings, *seed, inputs.clone()))
        };
        match self.asker.get_or_insert_with(make) {
            Ok(asker) => asker.answer(task),
            Err(cause) => Done::Failed(cause.clone()),
        }
    }

    fn run(&mut self, packs: &Packs, run: u64) -> Outcome {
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
