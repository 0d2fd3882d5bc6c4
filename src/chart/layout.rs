//! Where the parts of a plot go, in CSS pixels.

use plotters::coord::cartesian::Cartesian2d;
use plotters::coord::types::RangedCoordf64;
use plotters::coord::{CoordTranslate, ReverseCoordTranslate};

use super::sheet::{SCALE, length, units};
use super::{Axis, Key, Plot, Stroke, Trace};

/// Narrower than this, a chart gives its labels' room to its curves.
const NARROW: f64 = 340.0;
pub(super) const LONGEST_LABEL: usize = 22;
/// The room that the key leaves for the table's button.
const BUTTON: f64 = 52.0;

/// A panel's plotting area, and the values at the ends of its axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub(super) left: f64,
    pub(super) top: f64,
    pub(super) right: f64,
    pub(super) bottom: f64,
    pub(super) across: [f64; 2],
    pub up: [f64; 2],
    /// The room for a name at the top of each row, if there is none beside it.
    pub(super) above_row: f64,
}

impl Area {
    pub(super) fn space(&self) -> Cartesian2d<RangedCoordf64, RangedCoordf64> {
        let ((left, top), (right, bottom)) = (units([self.left, self.top]), units([self.right, self.bottom]));
        Cartesian2d::new(self.across[0]..self.across[1], self.up[0]..self.up[1], (left..right, bottom..top))
    }

    pub fn at(&self, [across, up]: [f64; 2]) -> [f64; 2] {
        <[i32; 2]>::from(self.space().translate(&(across, up))).map(|units| f64::from(units) / SCALE)
    }

    /// The values at a place, kept within the axes.
    pub fn value_at(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let within = units([x.clamp(self.left, self.right), y.clamp(self.top, self.bottom)]);
        self.space().reverse_translate(within).map_or([self.across[0], self.up[0]], Into::into)
    }

    /// The place of a value in a row, `off` its middle by a share of its height.
    pub(super) fn in_row(&self, value: f64, row: usize, off: f64) -> [f64; 2] {
        let [[x, top], [_, bottom]] = [row, row + 1].map(|edge| self.at([value, edge as f64]));
        [x, bottom - (0.5 - off) * (bottom - top - self.above_row)]
    }
}

pub struct Layout<'p> {
    /// By panel.
    pub areas: Vec<Area>,
    pub(super) key: Key,
    /// Where each entry of a key that is above starts.
    pub(super) entries: Vec<([f64; 2], &'p Trace)>,
    pub(super) height: f64,
}

impl Layout<'_> {
    pub fn new(plot: &Plot, [width, height]: [f64; 2]) -> Layout<'_> {
        let key = if matches!(plot.key, Key::Beside(_)) && width < NARROW { Key::Above } else { plot.key };
        let entries = if key == Key::Above { entries(plot, width - BUTTON) } else { Vec::new() };
        let start = if key == Key::Above { entries.last().map_or(8.0, |([_, y], _)| *y) + 12.0 } else { 0.0 };
        let is_grid = matches!(plot.across, Axis::Names(..));
        let names = if let Axis::Names(_, names) = &plot.up { Some(names) } else { None };
        let (left, above_row) = match names.map(|names| names.iter().map(|name| length(name)).fold(24.0, f64::max)) {
            None => (38.0, 0.0),
            Some(longest) if longest > width / 3.0 && !is_grid => (14.0, 16.0),
            Some(longest) => (14.0 + longest, 0.0),
        };
        let labels = if let Key::Beside(letters) = key { 8.0 + 6.4 * letters.min(LONGEST_LABEL) as f64 } else { 0.0 };
        let title = if plot.panels.iter().any(|panel| !panel.title.is_empty()) { 20.0 } else { 0.0 };
        let [top, right, bottom] = if is_grid { [46.0, 0.0, 4.0] } else { [8.0 + title, 16.0 + labels, 22.0] };

        let columns = plot.columns.unwrap_or(1).min((width / 200.0) as usize).max(1);
        let rows = plot.panels.len().div_ceil(columns).max(1) as f64;
        let foot = if plot.foot.is_empty() { 0.0 } else { 20.0 };
        let inner = match names.map(|names| names.len() as f64) {
            _ if plot.columns.is_none() => (height - start - foot) / rows - top - bottom,
            Some(count) => count * ((300.0 / count).clamp(if is_grid { 38.0 } else { 24.0 }, 100.0) + above_row),
            None if rows > 1.0 => 126.0,
            None => 250.0,
        };
        let (wide, high, [low, most]) = (width / columns as f64, top + inner + bottom, plot.up.ends());
        let area = |index: usize| {
            let [x, y] = [(index % columns) as f64 * wide + left, start + (index / columns) as f64 * high + top];
            Area {
                left: x,
                top: y,
                right: x + (wide - left - right).max(1.0),
                bottom: y + inner.max(1.0),
                across: plot.across.ends(),
                // Rows are counted from the top.
                up: if names.is_some() { [most, low] } else { [low, most] },
                above_row,
            }
        };
        Layout { areas: (0..plot.panels.len()).map(area).collect(), key, entries, height: start + rows * high + foot }
    }
}

/// The traces that all the panels have, in rows that wrap.
fn entries(plot: &Plot, width: f64) -> Vec<([f64; 2], &Trace)> {
    const LEFT: f64 = 12.0;
    let is_shared = |trace: &&Trace| {
        let is_same = |other: &Trace| (&other.label, other.colour) == (&trace.label, trace.colour);
        let least = if plot.panels.len() > 1 { Stroke::Dashed } else { Stroke::Thin };
        trace.stroke >= least && plot.panels.iter().all(|panel| panel.traces.iter().any(is_same))
    };
    let [mut x, mut y] = [LEFT, 8.0];
    let entry = |trace: &Trace| {
        let room = 25.0 + length(&trace.label);
        if x > LEFT && x + room > width {
            [x, y] = [LEFT, y + 16.0];
        }
        let at = [x, y];
        x += room + 12.0;
        at
    };
    let traces = plot.panels.iter().take(1).flat_map(|panel| &panel.traces).filter(is_shared);
    traces.clone().map(entry).zip(traces).collect()
}
