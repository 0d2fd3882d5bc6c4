//! Other runs of the same story, with a simulated player: under each director, or over many seeds.

use unscripted_format::limits::MAX_STUDY_STEPS;
use unscripted_format::{DirectorKind, Input, ascending};
use unscripted_reports::{Band, Course, Gap, Policy, Refusal};

use super::course::{ArcReading, course_of, distance, mean};
use crate::directors::Story;
use crate::model::{Controller, Scenario};
use crate::sim::Simulation;
use crate::state::Dice;
use crate::workbench::run::Run;

/// The share of runs that lie below a band, and also above it.
const TAIL: f64 = 0.1;

/// Tells runs a step at a time. They keep the settings and changes of control of the run that they are made from, but
/// none of its moves, which another story might not allow.
pub struct Study {
    /// The worlds at step 0, in the order in which they are told.
    starts: Vec<Simulation>,
    inputs: Vec<Input>,
    steps: u32,
    /// The run that is being told.
    current: Option<(Simulation, Vec<Option<ArcReading>>)>,
    finished: Vec<(Simulation, Vec<Option<ArcReading>>)>,
}

impl Study {
    /// The run's own seed under no director, double appraisal and the drama manager.
    pub fn of_directors(run: &Run, policy: Policy) -> Study {
        let directors = [DirectorKind::None, DirectorKind::DoubleAppraisal, DirectorKind::Ddm];
        Study::new(run, policy, directors.map(|director| (director, run.start().dice)))
    }

    /// Seeds 0, 1, 2 and so on under the run's own director.
    pub fn of_seeds(run: &Run, policy: Policy, runs: u32) -> Study {
        Study::new(run, policy, (0..runs).map(|seed| (run.world.directors.kind, Dice::new(seed.into()))))
    }

    fn new(run: &Run, policy: Policy, each: impl IntoIterator<Item = (DirectorKind, Dice)>) -> Study {
        let controller = match policy {
            Policy::Own => Controller::Own,
            Policy::Random => Controller::Random,
            Policy::Contrary => Controller::Contrary,
        };
        let start = |(director, dice)| {
            let mut world = run.start().fork();
            (world.directors.kind, world.dice, world.schedule.stand_in) = (director, dice, Some(controller));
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
        let next = || self.starts.get(self.finished.len()).map(|world| (world.clone(), vec![ArcReading::of(world)]));
        let Some((mut world, mut readings)) = self.current.take().or_else(next) else { return Ok(true) };
        let due: Vec<Input> = self.inputs.iter().filter(|input| input.step() == world.step + 1).cloned().collect();
        world.step_or_pass(&due)?;
        readings.push(ArcReading::of(&world));
        if world.ending.is_some() || world.step >= self.steps {
            self.finished.push((world, readings));
        } else {
            self.current = Some((world, readings));
        }
        Ok(self.finished.len() == self.starts.len())
    }

    /// Each finished run, with a point for every step.
    pub fn courses(&self) -> Vec<Course> {
        self.finished.iter().map(|(world, readings)| course_of(world, readings, u32::MAX)).collect()
    }

    /// Of the runs that are finished so far.
    pub fn band(&self) -> Band {
        let runs = || self.finished.iter().map(|(_, readings)| readings);
        let mut band =
            Band { runs: runs().len(), distance: mean(runs().filter_map(|run| distance(run))), ..Band::default() };
        let mut is_in_gap = false;
        for step in 0..runs().map(Vec::len).max().unwrap_or(0) {
            let readings: Vec<ArcReading> = runs().filter_map(|run| *run.get(step)?).collect();
            band.levels.push(percentiles(readings.iter().map(|reading| reading.level)));
            band.wanted.push(percentiles(readings.iter().map(|reading| reading.target)).map(|[_, median, _]| median));
            let managed: Vec<f32> = readings.iter().filter_map(|reading| reading.shortfall).collect();
            // A step that no run managed, such as the player's turn, does not break a stretch.
            if !managed.is_empty() {
                is_in_gap = note_gap(&mut band, step as u32, &managed, is_in_gap);
            }
        }
        band
    }
}

/// Gives whether the step is in a gap.
fn note_gap(band: &mut Band, step: u32, shortfalls: &[f32], may_extend: bool) -> bool {
    let is_gap = 2 * shortfalls.iter().filter(|&&by| by != 0.0).count() >= shortfalls.len();
    let wants_more = shortfalls.iter().sum::<f32>() > 0.0;
    match band.gaps.last_mut() {
        _ if !is_gap => {}
        Some(gap) if may_extend && gap.wants_more == wants_more => gap.to = step,
        _ => band.gaps.push(Gap { from: step, to: step, wants_more }),
    }
    is_gap
}

fn percentiles(values: impl Iterator<Item = f32>) -> Option<[f32; 3]> {
    let mut values: Vec<f32> = values.collect();
    values.sort_by_cached_key(|&value| ascending(value.into()));
    let last = values.len().checked_sub(1)? as f64;
    Some([TAIL, 0.5, 1.0 - TAIL].map(|share| values[(share * last).round() as usize]))
}
