//! Other runs of the same story, with a simulated player: under each director, or over many seeds.

use serde::{Deserialize, Serialize};

use super::course::{Course, Reading, distance, mean};
use crate::arrange::Arrange;
use crate::limits::MAX_STUDY_STEPS;
use crate::workbench::{Director, Run};
use crate::world::{Controller, Dice, Input, World};
use crate::{Refusal, Scenario};

/// The share of runs that lie below a band, and also above it.
const TAIL: f64 = 0.1;

/// Who moves for the person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Policy {
    Own,
    Random,
    Contrary,
}

/// What many runs lived. Each list is by step, from 0, and has `None` where no run had a target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub runs: usize,
    /// The 10th, 50th and 90th percentiles.
    pub levels: Vec<Option<[f32; 3]>>,
    /// The median, as a `level` or a `slope` starts from where each run stands.
    pub wanted: Vec<Option<f32>>,
    /// The mean of the runs' own distances.
    pub distance: Option<f64>,
    pub gaps: Vec<Gap>,
}

/// Steps at which, in at least half the runs that were managed then, no offer came within the tolerance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    /// Both count.
    pub from: u32,
    pub to: u32,
    /// Whether the cast needed something to raise the measure, and not to lower it.
    pub wants_more: bool,
}

/// Tells runs a step at a time. They keep the settings and changes of control of the run that they are made from, but
/// none of its moves, which another story might not allow.
pub struct Study {
    /// The worlds at step 0, in the order in which they are told.
    starts: Vec<World>,
    inputs: Vec<Input>,
    steps: u32,
    /// The run that is being told.
    current: Option<(World, Vec<Option<Reading>>)>,
    finished: Vec<(World, Vec<Option<Reading>>)>,
}

impl Study {
    /// The run's own seed under no director, double appraisal and the drama manager.
    pub fn of_directors(run: &Run, policy: Policy) -> Study {
        let directors = [Director::None, Director::DoubleAppraisal, Director::Ddm];
        Study::new(run, policy, directors.map(|director| (director, run.origin().dice)))
    }

    /// Seeds 0, 1, 2 and so on under the run's own director.
    pub fn of_seeds(run: &Run, policy: Policy, runs: u32) -> Study {
        Study::new(run, policy, (0..runs).map(|seed| (run.world.director, Dice::new(seed.into()))))
    }

    fn new(run: &Run, policy: Policy, each: impl IntoIterator<Item = (Director, Dice)>) -> Study {
        let controller = match policy {
            Policy::Own => Controller::Own,
            Policy::Random => Controller::Random,
            Policy::Contrary => Controller::Contrary,
        };
        let start = |(director, dice)| {
            let mut world = run.origin().clone().without_text();
            (world.director, world.dice, world.stand_in) = (director, dice, Some(controller));
            world
        };
        let drawn = run.world.definition().director.story.arc().last().map_or(0, |point| point.step);
        let steps = match drawn {
            _ if run.scenario().has_ending() => MAX_STUDY_STEPS,
            0 => Scenario::DEFAULT_STEPS,
            _ => drawn.min(MAX_STUDY_STEPS),
        };
        let inputs = run.inputs().iter().filter_map(Input::without_turn).collect();
        Study { starts: each.into_iter().map(start).collect(), inputs, steps, current: None, finished: Vec::new() }
    }

    /// How many runs are finished, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.finished.len(), self.starts.len())
    }

    /// Does one step of one run. True once all are finished. A run lasts until its ending or, in a story that has
    /// none, until the arc's last point.
    pub fn step(&mut self) -> Result<bool, Refusal> {
        let next = || self.starts.get(self.finished.len()).map(|world| (world.clone(), vec![Reading::of(world)]));
        let Some((mut world, mut readings)) = self.current.take().or_else(next) else { return Ok(true) };
        let due: Vec<Input> = self.inputs.iter().filter(|input| input.step() == world.steps() + 1).cloned().collect();
        world.step_or_pass(&due)?;
        readings.push(Reading::of(&world));
        if world.ending.is_some() || world.steps() >= self.steps {
            self.finished.push((world, readings));
        } else {
            self.current = Some((world, readings));
        }
        Ok(self.finished.len() == self.starts.len())
    }

    /// Each finished run, with a point for every step.
    pub fn courses(&self) -> Vec<Course> {
        self.finished.iter().map(|(world, readings)| Course::of(world, readings, u32::MAX)).collect()
    }

    /// Of the runs that are finished so far.
    pub fn band(&self) -> Band {
        let runs = || self.finished.iter().map(|(_, readings)| readings);
        let mut band =
            Band { runs: runs().len(), distance: mean(runs().filter_map(|run| distance(run))), ..Band::default() };
        let mut is_in_gap = false;
        for step in 0..runs().map(Vec::len).max().unwrap_or(0) {
            let readings: Vec<Reading> = runs().filter_map(|run| *run.get(step)?).collect();
            band.levels.push(percentiles(readings.iter().map(|reading| reading.level)));
            band.wanted.push(percentiles(readings.iter().map(|reading| reading.target)).map(|[_, median, _]| median));
            let managed: Vec<f32> = readings.iter().filter_map(|reading| reading.shortfall).collect();
            // A step that no run managed, such as the player's turn, does not break a stretch.
            if !managed.is_empty() {
                is_in_gap = band.note_gap(step as u32, &managed, is_in_gap);
            }
        }
        band
    }
}

impl Band {
    /// Gives whether the step is in a gap.
    fn note_gap(&mut self, step: u32, shortfalls: &[f32], may_extend: bool) -> bool {
        let is_gap = 2 * shortfalls.iter().filter(|&&by| by != 0.0).count() >= shortfalls.len();
        let wants_more = shortfalls.iter().sum::<f32>() > 0.0;
        match self.gaps.last_mut() {
            _ if !is_gap => {}
            Some(gap) if may_extend && gap.wants_more == wants_more => gap.to = step,
            _ => self.gaps.push(Gap { from: step, to: step, wants_more }),
        }
        is_gap
    }
}

fn percentiles(values: impl Iterator<Item = f32>) -> Option<[f32; 3]> {
    let mut values: Vec<f32> = values.collect();
    values.arrange_by(f32::total_cmp);
    let last = values.len().checked_sub(1)? as f64;
    Some([TAIL, 0.5, 1.0 - TAIL].map(|share| values[(share * last).round() as usize]))
}
