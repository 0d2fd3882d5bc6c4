//! Leaving out the inputs that make no difference: first whole stretches of them, and then one at a time (Zeller and Hildebrandt, 2002).

use unscripted_format::Input;

use super::{Aim, Done, Example, Manner, Task};

pub(super) struct Trimming {
    aim: Aim,
    manner: Manner,
    /// It has the outcome.
    best: Example,
    /// How many inputs are cut at a time. `None` while all the passes are.
    size: Option<usize>,
    /// Where the next cut ends. They go from the last input to the first.
    end: usize,
    /// Whether any cut of this size has been kept.
    has_cut: bool,
    /// The cuts that have been asked about, in order: where each starts, its task, and the run that it left if that has the outcome.
    trials: Vec<(usize, Task, Option<Option<Example>>)>,
}

impl Trimming {
    pub fn new(aim: Aim, found: Example, manner: Manner) -> Trimming {
        Trimming { aim, manner, best: found, size: None, end: 1, has_cut: false, trials: Vec::new() }
    }

    /// A pass that would be written down again is not there to be cut.
    fn inputs(&self) -> Vec<Input> {
        let is_idle = |input: &Input| input.pass && (self.size.is_none() || self.manner == Manner::Attended);
        self.best.inputs.iter().filter(|input| !is_idle(input)).cloned().collect()
    }

    pub fn next_task(&mut self) -> Option<Task> {
        if self.end == 0 || self.trials.iter().any(|trial| matches!(trial.2, Some(Some(_)))) {
            return None;
        }
        let (mut inputs, start) = (self.inputs(), self.size.map_or(0, |size| self.end.saturating_sub(size)));
        if self.size.is_some() {
            inputs.drain(start..self.end);
        }
        let task = Task::Tell { aim: self.aim.clone(), seed: self.best.seed, inputs, manner: self.manner };
        self.trials.push((start, task.clone(), None));
        self.end = start;
        Some(task)
    }

    /// Gives the run once no more can be cut.
    pub fn hear(&mut self, task: &Task, done: Done) -> Option<Example> {
        let trial = self.trials.iter_mut().find(|trial| trial.1 == *task && trial.2.is_none())?;
        trial.2 = Some(if let Done::Told(ran) = done { ran.has_held.then_some(ran.example) } else { None });
        if self.trials.iter().any(|trial| trial.2.is_none()) {
            return None;
        }
        let kept = std::mem::take(&mut self.trials).into_iter().find_map(|(start, _, run)| Some((start, run??)));
        if let Some((start, run)) = kept {
            (self.best, self.has_cut) = (run, true);
            self.end = start.min(self.inputs().len());
        }
        if self.end > 0 {
            return None;
        }
        let is_last = self.size == Some(1) && !std::mem::take(&mut self.has_cut);
        self.size = Some(self.size.unwrap_or(self.best.inputs.len()).div_ceil(2).max(1));
        (self.end, self.has_cut) = (self.inputs().len(), false);
        (is_last || self.end == 0).then(|| self.best.clone())
    }
}
