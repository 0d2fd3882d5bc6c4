//! The three figures: curves with bands, distributions, and a heat map. A pickable part's key is the run that it opens.

use super::results::Results;
use crate::chart::{self, Axis, Key, Mark, Panel, Plot, Stroke, TEXT, Trace, colour};
use crate::words::{numbers, spaced};

/// The most dots in one condition's row.
const DOTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Curves,
    Distribution,
    Heat,
}

impl Kind {
    /// Those that suit an experiment, the most telling first.
    pub fn all(results: &Results) -> Vec<Kind> {
        let experiment = &results.experiment;
        let curves = (!experiment.curves.is_empty() || !experiment.example.is_empty()).then_some(Kind::Curves);
        curves
            .into_iter()
            .chain((experiment.factors.len() == 2).then_some(Kind::Heat))
            .chain([Kind::Distribution])
            .collect()
    }

    pub fn title(self) -> String {
        match self {
            Kind::Curves => t!("lab.curves"),
            Kind::Distribution => t!("lab.distribution"),
            Kind::Heat => t!("lab.heat"),
        }
    }

    pub fn caption(self, results: &Results) -> String {
        match self {
            Kind::Curves if results.experiment.curves.is_empty() => {
                t!("lab.example-caption", seed = results.experiment.seeds[0])
            }
            Kind::Curves if results.experiment.example.is_empty() => t!("lab.curves-caption"),
            Kind::Curves => t!("lab.both-caption", seed = results.experiment.seeds[0]),
            Kind::Distribution => t!("lab.distribution-caption", dots = DOTS),
            Kind::Heat => t!("lab.heat-caption"),
        }
    }

    pub fn plot(self, results: &Results, measure: usize) -> Plot {
        match self {
            Kind::Curves => curves(results),
            Kind::Distribution => distribution(results, measure),
            Kind::Heat => heat(results, measure),
        }
    }
}

/// A condition's first run.
fn first_run(results: &Results, condition: usize) -> (u64, String) {
    (condition as u64, t!("lab.open-seed", seed = results.experiment.seeds[0]))
}

fn curves(results: &Results) -> Plot {
    let (all, names) = (&results.conditions, &results.experiment.curves);
    let is_plain = !results.experiment.example.is_empty() && names.len() == 1;
    // A band is cut short only at 0, and only if no curve goes below it.
    let is_signed = all.iter().any(|condition| {
        condition.curves.iter().flatten().any(|point| point.mean < 0.0)
            || condition.example.iter().flat_map(|(_, values)| values).any(|&value| value < 0.0)
    });
    let floor = if is_signed { f64::NEG_INFINITY } else { 0.0 };
    let mut panels = Vec::new();
    for (index, condition) in all.iter().enumerate() {
        let steps = || (1..).map(|at| [at * condition.stride; 2]);
        let (mut traces, mut marks) = (Vec::new(), vec![Mark::Cover(first_run(results, index))]);
        for (at, (name, samples)) in names.iter().zip(&condition.curves).enumerate() {
            let colour = if is_plain { TEXT } else { colour(at) };
            let stroke = [Stroke::Strong, Stroke::LongDashed, Stroke::Dotted][at % 3];
            let points = steps().zip(samples.iter().map(|sample| sample.mean)).collect();
            traces.push(Trace { who: None, label: name.clone(), colour, stroke, points });
            let edges = [0, 1].map(|edge| {
                let known = steps().zip(samples).filter_map(|(step, sample)| Some((step, sample.interval(false)?)));
                (String::new(), known.map(|(step, edges)| (step, edges[edge].max(floor))).collect())
            });
            marks.push(Mark::Band(edges, colour));
        }
        traces.extend(condition.example.iter().enumerate().map(|(at, (name, values))| Trace {
            who: None,
            label: name.clone(),
            colour: colour(at),
            stroke: if names.is_empty() { Stroke::Strong } else { Stroke::Thin },
            points: steps().zip(values.iter().map(|&value| value.into())).collect(),
        }));
        panels.push(Panel { title: results.label(index), traces, marks });
    }
    let points = || panels.iter().flat_map(Panel::points);
    Plot {
        across: Axis::Steps([0, points().map(|([_, step], _)| *step).max().unwrap_or(0)]),
        up: Axis::Values(chart::range(points().map(|point| point.1))),
        key: Key::Above,
        foot: t!("lab.step"),
        columns: Some(results.experiment.factors.last().map_or(1, |factor| factor.levels.len())),
        panels,
    }
}

fn of_measure(results: &Results, measure: usize, [across, up]: [Axis; 2], marks: Vec<Mark>) -> Plot {
    let (panels, foot) = (vec![Panel { marks, ..Panel::default() }], results.experiment.measures[measure].clone());
    Plot { panels, across, up, key: Key::None, foot, columns: Some(1) }
}

fn distribution(results: &Results, measure: usize) -> Plot {
    let count = results.conditions.len();
    let values =
        || (0_u64..).zip(&results.outcomes).filter_map(|(run, outcome)| Some((run, (*outcome.values.get(measure)?)?)));
    let dots = values().take_while(|&(run, _)| run < (DOTS * count) as u64).map(|(run, value)| {
        let (seed, row) = results.experiment.run(run);
        // Steps of the golden ratio spread the dots evenly, and the same way each time.
        let off = ((run / count as u64) as f64 * 0.618_034).fract() * 0.64 - 0.32;
        Mark::Dot { row, off, value, pick: (run, t!("lab.dot", seed = seed, value = numbers::figure(value))) }
    });
    let means = (0..count).filter_map(|row| {
        let sample = results.conditions[row].samples[measure];
        (sample.count > 0).then(|| Mark::Mean { row, value: sample.mean, interval: results.interval(row, measure) })
    });
    let intervals = (0..count).filter_map(|row| results.interval(row, measure)).flatten();
    let across = Axis::Values(chart::range(values().map(|(_, value)| value).chain(intervals)));
    let up = Axis::Names(String::new(), (0..count).map(|row| results.label(row)).collect());
    of_measure(results, measure, [across, up], dots.chain(means).collect())
}

fn heat(results: &Results, measure: usize) -> Plot {
    let [down, across] = &results.experiment.factors[..] else { return Plot::default() };
    let samples = results.conditions.iter().map(|condition| condition.samples[measure]).enumerate();
    let samples = samples.filter(|(_, sample)| sample.count > 0);
    let means = samples.clone().map(|(_, sample)| sample.mean);
    let [low, high] = [means.clone().fold(f64::INFINITY, f64::min), means.fold(f64::NEG_INFINITY, f64::max)];
    let spread = |[low, high]: [f64; 2]| format!("±{}", numbers::figure((high - low) / 2.0));
    let cells = samples.map(|(index, sample)| Mark::Cell {
        row: index / across.levels.len(),
        column: index % across.levels.len(),
        heat: (sample.mean - low) / (high - low).max(1e-12),
        text: numbers::figure(sample.mean),
        note: results.interval(index, measure).map(spread).unwrap_or_default(),
        pick: first_run(results, index),
    });
    let axes = [(format!("{} →", across.name), across), (format!("↓ {}", down.name), down)]
        .map(|(title, factor)| Axis::Names(title, factor.levels.iter().map(|level| spaced(level.label())).collect()));
    of_measure(results, measure, axes, cells.collect())
}
