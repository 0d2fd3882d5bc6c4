//! Line charts over the steps of a run.

mod canvas;
mod draw;
pub mod figure;
mod table;

pub use canvas::Chart;
pub use draw::svg;
pub use table::{AsTable, Series};

/// A colour-blind-safe palette (Okabe and Ito, 2008, with three darker additions). It also dresses the characters.
const PALETTE: [&str; 9] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b5aa6", "#8c6d31", "#777777"];
pub const INK: &str = "#241d18";

pub fn colour(who: usize) -> &'static str {
    PALETTE[who % PALETTE.len()]
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub steps: [u32; 2],
    pub traces: Vec<Trace>,
    pub cursor: Option<u32>,
    /// The steps at which something was changed, in order, each with what that was.
    pub marks: Vec<(u32, String)>,
    /// Room for the labels, in letters.
    pub label_width: usize,
    /// Whether its steps are years.
    pub is_dated: bool,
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

/// In the order in which they are drawn. A faint trace has no label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    Faint,
    Dashed,
    Strong,
}

/// Each value is the mean of `stride` steps, or of as many as are left.
pub fn points([from, to]: [u32; 2], stride: u32, values: impl IntoIterator<Item = f32>) -> Vec<Point> {
    let spans = (0..).map(|at| from + at * stride).map(|first| [first, to.min(first + stride.saturating_sub(1))]);
    spans.zip(values.into_iter().map(f64::from)).collect()
}

/// Where a point is drawn.
pub fn place(&([first, last], value): &Point) -> (f64, f64) {
    (f64::from(first).midpoint(last.into()), value)
}

impl Plot {
    /// The lowest and highest value on the axis, and the gap between its lines.
    fn axis(&self) -> (f64, f64, f64) {
        let values = self.traces.iter().flat_map(|trace| &trace.points).map(|&(_, value)| value);
        let (low, high) = values.fold((0.0_f64, 0.5_f64), |(low, high), value| (low.min(value), high.max(value)));
        let gap = std::iter::successors(Some(0.1), |scale| Some(scale * 10.0))
            .flat_map(|scale| [2.5 * scale, 5.0 * scale, 10.0 * scale])
            .find(|gap| high - low <= 4.0 * gap)
            .unwrap_or(1.0);
        ((low / gap).floor() * gap, (high / gap).ceil() * gap, gap)
    }

    /// The step at a place in the plotting area, given as shares from its bottom left, and whose curve is nearest there.
    fn pick(&self, across: f64, up: f64) -> (u32, Option<usize>) {
        let [from, to] = self.steps.map(f64::from);
        let told = self
            .traces
            .iter()
            .filter_map(|trace| trace.points.last())
            .fold(from, |last, &([_, step], _)| last.max(step.into()));
        let step = (from + across.clamp(0.0, 1.0) * (to - from)).min(told).round();
        let (low, high, _) = self.axis();
        let distance = |trace: &Trace| {
            let nearest =
                trace.points.iter().map(place).min_by(|a, b| (a.0 - step).abs().total_cmp(&(b.0 - step).abs()));
            nearest.map_or(f64::INFINITY, |(_, value)| (value - low - up * (high - low)).abs())
        };
        (step as u32, self.traces.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).and_then(|trace| trace.who))
    }
}
