//! The description of a chart.

/// One or more panels, all with the same axes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub panels: Vec<Panel>,
    pub across: Axis,
    pub up: Axis,
    pub key: Key,
    /// What is measured, written under the panels.
    pub foot: String,
    /// With this the plot is as tall as it needs, and has at most so many panels in a row. Without, it fills its box.
    pub columns: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Axis {
    Steps([u32; 2]),
    Years([u32; 2]),
    Values([f64; 2]),
    /// A title, and the names of the rows or columns.
    Names(String, Vec<String>),
}

/// Where the traces are named.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Key {
    #[default]
    None,
    Above,
    /// At their ends, in room for so many letters. A narrow chart names them above instead.
    Beside(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub traces: Vec<Trace>,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub who: Option<usize>,
    pub label: String,
    pub colour: &'static str,
    pub stroke: Stroke,
    pub points: Vec<Point>,
}

/// A first and a last step, and the mean over them.
pub type Point = ([u32; 2], f64);

/// A line's name and points.
pub type Series = (String, Vec<Point>);

/// The number that `picked` gives for a click on a mark, and the mark's tooltip.
pub type Pick = (u64, String);

/// In the order in which they are drawn. A faint trace is not in the key, nor is a thin one of several panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    Faint,
    Thin,
    Dashed,
    Dotted,
    LongDashed,
    Strong,
}

/// Whatever a panel has besides its traces.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Its low and high edge. An edge that has a name is also in the table.
    Band([Series; 2], &'static str),
    /// Shaded steps, under a sign.
    Stretch([u32; 2], &'static str),
    /// A step at which something was changed, and what that was. They come in order.
    Change(u32, String),
    Cursor(u32),
    /// Makes the whole panel pickable.
    Cover(Pick),
    /// `off` is how far it is from the middle of its row, as a share of the row's height.
    Dot {
        row: usize,
        off: f64,
        value: f64,
        pick: Pick,
    },
    Mean {
        row: usize,
        value: f64,
        interval: Option<[f64; 2]>,
    },
    /// `heat` is from 0 to 1.
    Cell {
        row: usize,
        column: usize,
        heat: f64,
        text: String,
        note: String,
        pick: Pick,
    },
}

/// Each value is the mean of `stride` steps, or of as many as are left.
pub fn points([from, to]: [u32; 2], stride: u32, values: impl IntoIterator<Item = f32>) -> Vec<Point> {
    let spans = (0..).map(|at| from + at * stride).map(|first| [first, to.min(first + stride.saturating_sub(1))]);
    spans.zip(values.into_iter().map(f64::from)).collect()
}

/// Where a point is drawn.
pub(super) fn place(&([first, last], value): &Point) -> [f64; 2] {
    [f64::from(first).midpoint(last.into()), value]
}

/// Round ends for an axis that holds 0 and all these values.
pub fn range(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let values = values.into_iter().filter(|value| value.is_finite());
    let [low, high] = values.fold([0.0_f64; 2], |[low, high], value| [low.min(value), high.max(value)]);
    let high = if high - low < 1e-9 { low + 1.0 } else { high };
    let least = (high - low) / 6.0;
    let scale = 10_f64.powf(least.log10().floor());
    let gap = [1.0, 2.0, 5.0].into_iter().map(|gap| gap * scale).find(|&gap| least <= gap).unwrap_or(10.0 * scale);
    [(low / gap + 1e-9).floor() * gap, (high / gap - 1e-9).ceil() * gap]
}

impl Default for Axis {
    fn default() -> Axis {
        Axis::Values([0.0, 1.0])
    }
}

impl Axis {
    pub(super) fn ends(&self) -> [f64; 2] {
        match *self {
            Axis::Steps([from, to]) | Axis::Years([from, to]) => [from, to.max(from + 1)].map(f64::from),
            Axis::Values(ends) => ends,
            Axis::Names(_, ref names) => [0.0, names.len().max(1) as f64],
        }
    }
}

impl Panel {
    /// Those of its traces and bands.
    pub fn points(&self) -> impl Iterator<Item = &Point> {
        self.traces.iter().flat_map(|trace| &trace.points).chain(self.edges().flat_map(|(_, points)| points))
    }

    fn edges(&self) -> impl Iterator<Item = &Series> {
        self.marks.iter().flat_map(|mark| if let Mark::Band(edges, _) = mark { &edges[..] } else { &[] })
    }

    /// The step nearest to a place, of those that have been told, and whose trace is nearest there.
    pub(super) fn nearest(&self, [across, up]: [f64; 2], first: f64) -> (u32, Option<usize>) {
        let step = across.min(self.points().fold(first, |told, &([_, last], _)| told.max(last.into()))).round();
        let distance = |trace: &Trace| {
            let places = trace.points.iter().map(place);
            let nearest = places.min_by(|a, b| (a[0] - step).abs().total_cmp(&(b[0] - step).abs()));
            nearest.map_or(f64::INFINITY, |[_, value]| (value - up).abs())
        };
        (step as u32, self.traces.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).and_then(|trace| trace.who))
    }
}

impl Plot {
    /// One panel of a run, whose axis does not jump about while the values are small.
    pub fn of_run(across: Axis, traces: Vec<Trace>, cursor: u32, changes: Vec<(u32, String)>, key: Key) -> Plot {
        let changes = changes.into_iter().map(|(step, change)| Mark::Change(step, change));
        let panel = Panel { traces, marks: changes.chain([Mark::Cursor(cursor)]).collect(), ..Panel::default() };
        let up = Axis::Values(range(panel.points().map(|point| point.1).chain([0.5])));
        Plot { panels: vec![panel], across, up, key, ..Plot::default() }
    }

    /// The columns of its table.
    pub(super) fn series(&self) -> Vec<Series> {
        let mut series = Vec::new();
        for panel in &self.panels {
            let traces = panel.traces.iter().map(|trace| (trace.label.clone(), trace.points.clone()));
            let all = traces.chain(panel.edges().filter(|(name, _)| !name.is_empty()).cloned());
            series.extend(all.filter(|(_, points)| !points.is_empty()).map(|(name, points)| {
                (if panel.title.is_empty() { name } else { t!("form.of", label = panel.title, name = name) }, points)
            }));
        }
        series
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_ends_and_holds_zero() {
        assert_eq!(
            [range([0.3, 47.0]), range([-0.75, 0.66]), range([0.0]), range([1.0])],
            [[0.0, 50.0], [-1.0, 1.0], [0.0, 1.0], [0.0, 1.0]]
        );
    }
}
