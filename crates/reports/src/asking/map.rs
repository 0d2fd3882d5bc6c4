//! The story's map: its endings over many seeds, and the moves that best tell them apart.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use unscripted_format::descending;

use super::{Aim, Done, Outline, Plan, Task};

/// The most moves that part the runs in one column.
const FORKS: usize = 3;
/// The least share of the runs that a move has to take, and to leave.
const LEAST: f64 = 0.08;
/// How far the G statistic has to pass its degrees of freedom. Hundreds of moves are tried, so it has to be far.
const SURE: f64 = 13.0;

/// One run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub ending: Option<usize>,
    pub steps: u32,
    /// The labels of the moves in its first half, and then in the rest but for the very end.
    pub moves: [BTreeSet<String>; 2],
}

/// Some runs that have a move or an ending in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// `None` is the runs that have none of the others in its column.
    pub label: Option<String>,
    pub runs: usize,
}

/// The runs that go from one stop to one in the next column.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub from: usize,
    pub to: usize,
    pub runs: usize,
    /// The first of them, and its length.
    pub seed: u64,
    pub steps: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flow {
    pub runs: usize,
    /// The early moves, the later ones and the endings. The second is left out if no such move tells the endings apart.
    pub columns: Vec<Vec<Stop>>,
    /// Those that leave each column but the last.
    pub bands: Vec<Vec<Band>>,
}

#[derive(Default)]
pub struct Mapping {
    is_begun: bool,
    outline: Option<Outline>,
    pub aim: Aim,
    unasked: Range<u64>,
    routes: BTreeMap<u64, Route>,
    pub fault: Option<String>,
}

/// The G statistic of a table of two rows, less its degrees of freedom.
fn contrast(counts: &BTreeMap<Option<usize>, [f64; 2]>) -> f64 {
    let spread = |count: f64| if count > 0.0 { count * libm::log(count) } else { 0.0 };
    let [one, other] = counts.values().fold([0.0; 2], |[one, other], own| [one + own[0], other + own[1]]);
    let within: f64 = counts.values().map(|&[one, other]| spread(one) + spread(other) - spread(one + other)).sum();
    2.0 * (within - spread(one) - spread(other) + spread(one + other)) - (counts.len() - 1) as f64
}

impl Mapping {
    /// The moves of one half that tell the endings apart. A run goes under the first of them that it has.
    fn forks(&self, half: usize, taken: &[&String]) -> Vec<&String> {
        let (mut left, mut forks): (Vec<&Route>, Vec<&String>) = (self.routes.values().collect(), Vec::new());
        let least = LEAST * left.len() as f64;
        while forks.len() < FORKS {
            let mut endings = BTreeMap::new();
            left.iter().for_each(|route| endings.entry(route.ending).or_insert([0.0; 2])[0] += 1.0);
            let mut tables: BTreeMap<&String, (f64, BTreeMap<_, _>)> = BTreeMap::new();
            for route in &left {
                for label in route.moves[half].iter().filter(|label| !taken.contains(label)) {
                    let (runs, table) = tables.entry(label).or_insert_with(|| (0.0, endings.clone()));
                    *runs += 1.0;
                    table.entry(route.ending).and_modify(|[others, own]| (*others, *own) = (*others - 1.0, *own + 1.0));
                }
            }
            let tables = tables.into_iter().filter(|(_, (runs, _))| runs.min(left.len() as f64 - runs) >= least);
            let scores = tables.map(|(label, (_, table))| (label, contrast(&table)));
            let best = scores.filter(|&(_, score)| score > SURE).min_by_key(|&(_, score)| descending(score));
            let Some((label, _)) = best else { break };
            left.retain(|route| !route.moves[half].contains(label));
            forks.push(label);
        }
        forks
    }

    /// Of the runs so far.
    pub fn flow(&self) -> Option<Flow> {
        let outline = self.outline.as_ref().filter(|_| !self.routes.is_empty())?;
        let early = self.forks(0, &[]);
        let late = self.forks(1, &early);
        let mut endings: Vec<usize> = (0..outline.endings.len()).collect();
        let runs_with = |ending| self.routes.values().filter(|route| route.ending == Some(ending)).count();
        endings.sort_by_cached_key(|&ending| std::cmp::Reverse(runs_with(ending)));
        // For each column, its labels, and where each run stops in it.
        let mut placed: Vec<(Vec<&String>, Vec<usize>)> = Vec::new();
        for (half, forks) in [early, late].into_iter().enumerate().filter(|(half, own)| *half == 0 || !own.is_empty()) {
            let stop = |route: &Route| forks.iter().position(|label| route.moves[half].contains(*label));
            let stops = self.routes.values().map(|route| stop(route).unwrap_or(forks.len())).collect();
            placed.push((forks, stops));
        }
        let stop = |route: &Route| endings.iter().position(|&own| Some(own) == route.ending).unwrap_or(endings.len());
        let labels = endings.iter().map(|&ending| &outline.endings[ending].1).collect();
        placed.push((labels, self.routes.values().map(stop).collect()));

        let column = |(labels, stops): &(Vec<&String>, Vec<usize>)| {
            let labels = labels.iter().map(|&label| Some(label.clone())).chain([None]).enumerate();
            let all = labels.map(|(at, label)| Stop { label, runs: stops.iter().filter(|&&own| own == at).count() });
            all.filter(|stop| stop.label.is_some() || stop.runs > 0).collect()
        };
        let bands = placed.windows(2).map(|pair| {
            let mut bands = BTreeMap::new();
            for ((&from, &to), (&seed, route)) in pair[0].1.iter().zip(&pair[1].1).zip(&self.routes) {
                bands.entry((from, to)).or_insert(Band { from, to, runs: 0, seed, steps: route.steps }).runs += 1;
            }
            bands.into_values().collect()
        });
        Some(Flow { runs: self.routes.len(), columns: placed.iter().map(column).collect(), bands: bands.collect() })
    }
}

impl Plan for Mapping {
    fn next_task(&mut self) -> Option<Task> {
        if !std::mem::replace(&mut self.is_begun, true) {
            return Some(Task::Outline);
        }
        Some(Task::Route(self.aim.clone(), self.unasked.next().filter(|_| self.fault.is_none())?))
    }

    fn hear(&mut self, task: Task, done: Done) {
        match (task, done) {
            (_, Done::Outline(outline)) => {
                self.aim.settings.extend(outline.stand_in.clone());
                (self.unasked, self.outline) = (0..if outline.is_costly { 60 } else { 200 }, Some(outline));
            }
            (Task::Route(_, seed), Done::Route(route)) => _ = self.routes.insert(seed, route),
            (_, done) => self.fault = Some(done.into_fault()),
        }
    }

    fn progress(&self) -> f64 {
        self.routes.len() as f64 / self.unasked.end.max(1) as f64
    }
}
