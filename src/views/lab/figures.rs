//! The three figures: curves with bands, distributions, and a heat map. A pickable part's key is the run that it opens.

use super::results::{Condition, Results};
use crate::chart::colour;
use crate::chart::figure::{self, Align, Figure, LETTER, Panel};
use crate::words::{numbers, spaced};

/// The most dots in one condition's row.
const DOTS: usize = 200;
const HEAT: &str = "#e69f00";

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

    pub fn draw(self, results: &Results, measure: usize, width: f64) -> Figure {
        match self {
            Kind::Curves => curves(results, width),
            Kind::Distribution => distribution(results, measure, width),
            Kind::Heat => heat(results, measure, width),
        }
    }
}

fn curves(results: &Results, width: f64) -> Figure {
    let (all, mut figure) = (&results.conditions, Figure::new(width, 0.0));
    let (names, has_example) = (&results.experiment.curves, !results.experiment.example.is_empty());
    let strong = |curve: usize| if has_example && names.len() == 1 { "currentColor" } else { colour(curve) };
    let dashes = |curve: usize| ["none", "6 3", "2 2"][curve % 3];
    let examples = all[0]
        .example
        .iter()
        .enumerate()
        .filter(|_| all.len() == 1)
        .map(|(at, (name, _))| (&**name, colour(at), "none"));
    let top = figure.legend(
        [40.0, 0.0],
        names.iter().enumerate().map(|(at, name)| (&**name, strong(at), dashes(at))).chain(examples),
    );
    let means = |condition: &Condition, curve: usize| {
        (1..).map(|at| f64::from(at * condition.stride)).zip(condition.curves[curve].clone()).collect::<Vec<_>>()
    };
    let drawn = |condition: &Condition, values: &[f32]| {
        (1..)
            .map(|at| f64::from(at * condition.stride))
            .zip(values.iter().map(|&value| f64::from(value)))
            .collect::<Vec<_>>()
    };
    let mut points: Vec<(f64, f64)> = Vec::new();
    for condition in all {
        points
            .extend((0..names.len()).flat_map(|curve| means(condition, curve)).map(|(step, point)| (step, point.mean)));
        points.extend(condition.example.iter().flat_map(|(_, values)| drawn(condition, values)));
    }
    // A band is cut short only at 0, and only if no curve goes below it.
    let floor = if points.iter().any(|point| point.1 < 0.0) { f64::NEG_INFINITY } else { 0.0 };
    let samples = all.iter().flat_map(|condition| condition.curves.iter().flatten());
    let edges = samples.filter_map(|point| point.interval(false)).flatten().map(|edge| edge.max(floor));
    let (last, up) = (
        points.iter().fold(1.0, |last: f64, point| last.max(point.0)),
        figure::range(points.iter().map(|point| point.1).chain(edges)),
    );
    let in_row = results.experiment.factors.last().map_or(1, |factor| factor.levels.len());
    let columns = in_row.min((width / 200.0) as usize).max(1);
    let (wide, high) = (width / columns as f64, if all.len() > columns { 176.0 } else { 300.0 });
    for (index, condition) in all.iter().enumerate() {
        let [left, top] = [(index % columns) as f64 * wide + 40.0, top + (index / columns) as f64 * high];
        let panel = Panel { area: [left, top + 24.0, wide - 56.0, high - 50.0], across: [0.0, last], up };
        figure.heading([left, top + 10.0], Align::Start, &results.label(index));
        figure.axes(&panel);
        figure.pickable(index as u64, &t!("lab.open-seed", seed = results.experiment.seeds[0]), |figure| {
            figure.block(panel.area, "currentColor", 0.0);
            for (at, (_, values)) in condition.example.iter().enumerate() {
                figure.line(
                    &panel,
                    drawn(condition, values).into_iter(),
                    colour(at),
                    if names.is_empty() { 1.6 } else { 0.7 },
                    "none",
                );
            }
            for curve in 0..names.len() {
                let points = means(condition, curve);
                let band: Vec<_> = points
                    .iter()
                    .filter_map(|(step, point)| {
                        Some((*step, point.interval(false)?.map(|edge| edge.clamp(up[0], up[1]))))
                    })
                    .collect();
                figure.band(&panel, &band, strong(curve));
                figure.line(
                    &panel,
                    points.iter().map(|(step, point)| (*step, point.mean)),
                    strong(curve),
                    1.8,
                    dashes(curve),
                );
            }
        });
        figure.height = top + high + 16.0;
    }
    figure.text([width / 2.0, figure.height - 9.0], Align::Middle, &t!("lab.step"));
    figure
}

fn distribution(results: &Results, measure: usize, width: f64) -> Figure {
    let count = results.conditions.len();
    let labels: Vec<String> = (0..count).map(|condition| results.label(condition)).collect();
    let longest = 14.0 + LETTER * labels.iter().map(|label| label.chars().count()).max().unwrap_or(0) as f64;
    // With no room beside the rows, each label goes above its own.
    let (left, above) = if longest > width / 3.0 { (14.0, 16.0) } else { (longest, 0.0) };
    let row = (300.0 / count as f64).clamp(24.0, 110.0) + above;
    let mut figure = Figure::new(width, row * count as f64 + 46.0);
    let values =
        || (0_u64..).zip(&results.outcomes).filter_map(|(run, outcome)| Some((run, (*outcome.values.get(measure)?)?)));
    let intervals = (0..count).filter_map(|condition| results.interval(condition, measure)).flatten();
    let across = figure::range(values().map(|(_, value)| value).chain(intervals));
    let panel = Panel { area: [left, 2.0, width - left - 20.0, row * count as f64], across, up: [count as f64, 0.0] };
    figure.axis_across(&panel, true);
    figure.heading(
        [left + panel.area[2] / 2.0, figure.height - 10.0],
        Align::Middle,
        &results.experiment.measures[measure],
    );
    let at = |condition: usize, value: f64, off: f64| {
        let [x, y] = panel.at(value, condition as f64 + 0.5);
        [x, y + above / 2.0 + off * (row - above)]
    };
    for (run, value) in values().take_while(|&(run, _)| run < (DOTS * count) as u64) {
        let (seed, condition) = results.experiment.run(run);
        // Steps of the golden ratio spread the dots evenly, and the same way each time.
        let off = ((run / count as u64) as f64 * 0.618_034).fract() * 0.64 - 0.32;
        let title = t!("lab.dot", seed = seed, value = numbers::figure(value));
        figure.pickable(run, &title, |figure| figure.dot(at(condition, value, off), 3.2, colour(0), 0.4));
    }
    for (condition, label) in labels.iter().enumerate() {
        let ([_, y], sample) = (at(condition, 0.0, 0.0), results.conditions[condition].samples[measure]);
        match above > 0.0 {
            true => figure.text([left, y - row / 2.0], Align::Start, label),
            false => figure.text([left - 12.0, y], Align::End, label),
        }
        if let Some([low, high]) = results.interval(condition, measure) {
            figure.rule(at(condition, low, 0.0), at(condition, high, 0.0), 3.0, 1.0);
        }
        if sample.count > 0 {
            figure.rule(at(condition, sample.mean, -0.3), at(condition, sample.mean, 0.3), 2.0, 1.0);
        }
    }
    figure
}

fn heat(results: &Results, measure: usize, width: f64) -> Figure {
    let [down, across] = &results.experiment.factors[..] else { return Figure::new(width, 0.0) };
    let left =
        14.0 + LETTER * down.levels.iter().map(|level| level.label().chars().count()).max().unwrap_or(0).max(5) as f64;
    let (wide, high) =
        ((width - left) / across.levels.len() as f64, (300.0 / down.levels.len() as f64).clamp(38.0, 90.0));
    let mut figure = Figure::new(width, 46.0 + high * down.levels.len() as f64 + 24.0);
    figure.heading([0.0, 10.0], Align::Start, &format!("↓ {}", down.name));
    figure.heading([width, 10.0], Align::End, &format!("{} →", across.name));
    figure.heading(
        [left + (width - left) / 2.0, figure.height - 10.0],
        Align::Middle,
        &results.experiment.measures[measure],
    );
    let means = results.conditions.iter().map(|condition| condition.samples[measure]).filter(|sample| sample.count > 0);
    let [low, top] = means
        .fold([f64::INFINITY, f64::NEG_INFINITY], |[low, top], sample| [low.min(sample.mean), top.max(sample.mean)]);
    for (index, condition) in results.conditions.iter().enumerate() {
        let ((row, column), sample) =
            ((index / across.levels.len(), index % across.levels.len()), condition.samples[measure]);
        let [x, y] = [left + column as f64 * wide, 46.0 + row as f64 * high];
        if row == 0 {
            figure.text([x + wide / 2.0, 34.0], Align::Middle, &spaced(across.levels[column].label()));
        }
        if column == 0 {
            figure.text([left - 10.0, y + high / 2.0], Align::End, &spaced(down.levels[row].label()));
        }
        if sample.count > 0 {
            figure.pickable(index as u64, &t!("lab.open-seed", seed = results.experiment.seeds[0]), |figure| {
                figure.block(
                    [x + 1.0, y + 1.0, wide - 2.0, high - 2.0],
                    HEAT,
                    0.08 + 0.62 * (sample.mean - low) / (top - low).max(1e-12),
                );
                figure.heading([x + wide / 2.0, y + high / 2.0 - 7.0], Align::Middle, &numbers::figure(sample.mean));
                if let Some([low, high_end]) = results.interval(index, measure) {
                    figure.text(
                        [x + wide / 2.0, y + high / 2.0 + 8.0],
                        Align::Middle,
                        &format!("±{}", numbers::figure((high_end - low) / 2.0)),
                    );
                }
            });
        }
    }
    figure
}
