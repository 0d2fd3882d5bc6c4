//! Drawing a plot.

use plotters::coord::ranged1d::Ranged;
use plotters::style::ShapeStyle;
use plotters::style::text_anchor::HPos::{Center, Left, Right};

use super::layout::{Area, LONGEST_LABEL, Layout};
use super::plot::place;
use super::sheet::{BOLD, PLAIN, QUIET, SMALL, Sheet, length, paint, pen};
use super::{Axis, Key, Mark, Plot, RUST, Stroke, TEXT, Trace, colour};
use crate::words::numbers;

/// The plot as SVG for the page. `label` is its accessible name.
pub(super) fn svg(plot: &Plot, size: [f64; 2], label: &str) -> String {
    let (mut sheet, layout) = (Sheet::default(), Layout::new(plot, size));
    draw(&mut sheet, plot, &layout, size[0]);
    sheet.svg([size[0], layout.height], label)
}

/// The plot as a file of its own, on white and over some small print.
pub fn file(plot: &Plot, size: [f64; 2], label: &str, note: &str) -> String {
    let (mut sheet, layout, lines) = (Sheet::default(), Layout::new(plot, size), wrapped(note, size[0] as usize / 6));
    let whole = [size[0], layout.height + 8.0 + 15.0 * lines.len() as f64];
    sheet.block([[0.0; 2], whole], paint("#ffffff", 1.0));
    draw(&mut sheet, plot, &layout, size[0]);
    for (at, line) in (0..).zip(&lines) {
        sheet.text([12.0, layout.height + 11.0 + 15.0 * f64::from(at)], Left, QUIET, line);
    }
    sheet.svg(whole, label)
}

fn draw(sheet: &mut Sheet, plot: &Plot, layout: &Layout, width: f64) {
    sheet.group(r#"class="chart-key""#, |sheet| {
        for &([x, y], trace) in &layout.entries {
            stroke(sheet, trace.stroke, pen(trace.colour, 1.0, 2.5), vec![[x, y], [x + 20.0, y]]);
            sheet.text([x + 25.0, y], Left, PLAIN, &trace.label);
        }
    });
    for (panel, area) in plot.panels.iter().zip(&layout.areas) {
        sheet.text([area.left, area.top - 15.0], Left, BOLD, &panel.title);
        axis_across(sheet, plot, area);
        axis_up(sheet, &plot.up, area);
        let (behind, before): (Vec<_>, _) =
            panel.marks.iter().partition(|mark| matches!(mark, Mark::Band(..) | Mark::Stretch(..)));
        let mut traces: Vec<&Trace> = panel.traces.iter().collect();
        traces.sort_by_cached_key(|trace| trace.stroke);
        behind.into_iter().for_each(|one| mark(sheet, area, one));
        for trace in &traces {
            let places = trace.points.iter().map(|point| area.at(place(point))).collect();
            stroke(sheet, trace.stroke, pen_of(trace), places);
        }
        before.into_iter().for_each(|one| mark(sheet, area, one));
        name_changes(sheet, area, &panel.marks, width);
        if let Key::Beside(_) = layout.key {
            name_ends(sheet, area, &traces);
        }
    }
    if let Some(first) = layout.areas.first() {
        sheet.text([first.left.midpoint(width), layout.height - 10.0], Center, BOLD, &plot.foot);
    }
}

fn axis_across(sheet: &mut Sheet, plot: &Plot, area: &Area) {
    if let Axis::Names(title, names) = &plot.across {
        sheet.text([area.right, area.top - 36.0], Right, BOLD, title);
        for (column, name) in (0..).zip(names) {
            sheet.text([area.at([f64::from(column) + 0.5, 0.0])[0], area.top - 12.0], Center, PLAIN, name);
        }
        return;
    }
    for value in area.space().x_spec().key_points(((area.right - area.left) / 70.0).max(3.0) as usize + 1) {
        let text = match plot.across {
            Axis::Values(_) => numbers::figure(value),
            _ if (value - value.round()).abs() > 1e-6 => continue,
            Axis::Years(_) => (value.round() as u32).to_string(),
            _ => numbers::count(value.round() as u32),
        };
        let [x, y] = area.at([value, area.up[0]]);
        // Rows have no rules of their own to guide the eye.
        let top = if let Axis::Names(..) = plot.up { area.top } else { y };
        sheet.line([[x, y + 3.0], [x, top]], pen(TEXT, 0.15, 1.0));
        sheet.text([x, y + 13.0], Center, QUIET, &text);
    }
}

fn axis_up(sheet: &mut Sheet, axis: &Axis, area: &Area) {
    if let Axis::Names(title, names) = axis {
        sheet.text([2.0, area.top - 36.0], Left, BOLD, title);
        for (row, name) in names.iter().enumerate() {
            match area.above_row > 0.0 {
                true => sheet.text([area.left, area.in_row(0.0, row, -0.5)[1] - 8.0], Left, PLAIN, name),
                false => sheet.text([area.left - 10.0, area.in_row(0.0, row, 0.0)[1]], Right, PLAIN, name),
            }
        }
        return;
    }
    for value in area.space().y_spec().key_points(((area.bottom - area.top) / 24.0).max(3.0) as usize + 1) {
        let [x, y] = area.at([area.across[0], value]);
        sheet.line([[x, y], [area.right, y]], pen(TEXT, if value.abs() < 1e-12 { 0.4 } else { 0.12 }, 1.0));
        sheet.text([x - 6.0, y], Right, QUIET, &numbers::figure(value));
    }
}

fn pen_of(trace: &Trace) -> ShapeStyle {
    match trace.stroke {
        Stroke::Faint => pen(trace.colour, 0.28, 1.0),
        Stroke::Thin => pen(trace.colour, 0.55, 0.75),
        Stroke::Dashed => pen(trace.colour, 1.0, 1.5),
        _ => pen(trace.colour, 1.0, 2.0),
    }
}

fn stroke(sheet: &mut Sheet, stroke: Stroke, pen: ShapeStyle, places: Vec<[f64; 2]>) {
    let dashes = match stroke {
        Stroke::Dashed => [4.0, 3.0],
        Stroke::Dotted => [2.0, 2.0],
        Stroke::LongDashed => [7.0, 3.0],
        _ => return sheet.line(places, pen),
    };
    sheet.dashed(dashes, |sheet| sheet.line(places, pen));
}

/// The foot and the head of a rule at a step, if that is on the axis.
fn upright(area: &Area, step: u32) -> Option<[[f64; 2]; 2]> {
    (area.across[0]..=area.across[1]).contains(&step.into()).then(|| area.up.map(|end| area.at([step.into(), end])))
}

fn mark(sheet: &mut Sheet, area: &Area, mark: &Mark) {
    match *mark {
        Mark::Band([(_, ref low), (_, ref high)], colour) => {
            sheet.polygon(high.iter().chain(low.iter().rev()).map(|point| area.at(place(point))), paint(colour, 0.22));
        }
        Mark::Stretch([from, to], sign) => {
            let [left, right] = [f64::from(from) - 0.5, f64::from(to) + 0.5].map(|step| area.at([step, 0.0])[0]);
            sheet.block([[left, area.top], [right, area.bottom]], paint(RUST, 0.14));
            sheet.text([left.midpoint(right), area.top + 8.0], Center, PLAIN, sign);
        }
        Mark::Change(step, _) => upright(area, step).into_iter().for_each(|rule| sheet.line(rule, pen(TEXT, 0.6, 1.0))),
        Mark::Cursor(step) => {
            let Some(rule) = upright(area, step) else { return };
            sheet.dashed([2.0, 3.0], |sheet| sheet.line(rule, pen(TEXT, 1.0, 1.0)));
        }
        // Plotters would leave out a shape that was quite clear.
        Mark::Cover(ref pick) => sheet.pickable(pick, |sheet| {
            sheet.block([[area.left, area.top], [area.right, area.bottom]], paint(TEXT, 0.001));
        }),
        Mark::Dot { row, off, value, ref pick } => {
            sheet.pickable(pick, |sheet| sheet.dot(area.in_row(value, row, off), 3.25, paint(colour(0), 0.4)));
        }
        Mark::Mean { row, value, interval } => {
            sheet.line([-0.3, 0.3].map(|off| area.in_row(value, row, off)), pen(TEXT, 1.0, 2.0));
            if let Some(ends) = interval {
                sheet.line(ends.map(|end| area.in_row(end, row, 0.0)), pen(TEXT, 1.0, 3.0));
            }
        }
        Mark::Cell { row, column, heat, ref text, ref note, ref pick } => sheet.pickable(pick, |sheet| {
            let [[left, top], [x, y], [right, bottom]] =
                [0.0, 0.5, 1.0].map(|share| area.at([column as f64 + share, row as f64 + share]));
            sheet.block([[left + 1.0, top + 1.0], [right - 1.0, bottom - 1.0]], paint(colour(4), 0.08 + 0.62 * heat));
            sheet.text([x, y - 7.0], Center, BOLD, text);
            sheet.text([x, y + 8.0], Center, PLAIN, note);
        }),
    }
}

/// The latest change is named first, and an earlier one only if it has room.
fn name_changes(sheet: &mut Sheet, area: &Area, marks: &[Mark], mut free: f64) {
    for mark in marks.iter().rev() {
        let Mark::Change(step, change) = mark else { continue };
        let (Some([_, [x, y]]), room) = (upright(area, *step), length(change)) else { continue };
        let start = if x + room <= free { x + 4.0 } else { x - room };
        if start >= area.left && start + room <= free + 4.0 {
            sheet.text([start, y + 8.0], Left, SMALL, change);
            free = start.min(x);
        }
    }
}

/// Each name is level with the end of its trace, unless names have to move apart.
fn name_ends(sheet: &mut Sheet, area: &Area, traces: &[&Trace]) {
    const GAP: f64 = 14.0;
    let named = traces.iter().filter(|trace| trace.stroke != Stroke::Faint);
    let mut labels: Vec<_> = named.filter_map(|trace| Some((area.at(place(trace.points.last()?))[1], trace))).collect();
    labels.sort_by(|a, b| a.0.total_cmp(&b.0));
    for at in 1..labels.len() {
        labels[at].0 = labels[at].0.max(labels[at - 1].0 + GAP);
    }
    let mut y = area.bottom + GAP;
    for (level, trace) in labels.into_iter().rev() {
        y = level.min(y - GAP);
        let style = if trace.stroke == Stroke::Dashed { pen(trace.colour, 1.0, 1.0) } else { paint(trace.colour, 1.0) };
        sheet.dot([area.right + 10.0, y], 3.5, style);
        sheet.text([area.right + 18.0, y], Left, SMALL, &clipped(&trace.label));
    }
}

fn clipped(label: &str) -> String {
    match label.chars().count() > LONGEST_LABEL {
        true => label.chars().take(LONGEST_LABEL - 1).chain(['…']).collect(),
        false => label.to_owned(),
    }
}

/// In lines of at most `letters`, unless one word has more.
fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < letters) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chart::Panel;

    #[test]
    fn markup_stays_text() {
        let text = || r##"</svg><b a="#241D18">&"##.to_owned();
        let trace =
            Trace { who: None, label: text(), colour: TEXT, stroke: Stroke::Dashed, points: vec![([0; 2], 0.5)] };
        let cell = Mark::Cell { row: 0, column: 0, heat: 1.0, text: text(), note: text(), pick: (1, text()) };
        let panel = Panel { title: text(), traces: vec![trace], marks: vec![cell, Mark::Change(0, text())] };
        let names = Axis::Names(text(), vec![text()]);
        let plot = Plot { panels: vec![panel], across: names.clone(), up: names, foot: text(), ..Plot::default() };
        for key in [Key::Above, Key::Beside(22)] {
            let svg = file(&Plot { key, ..plot.clone() }, [900.0, 400.0], &text(), &text());
            assert_eq!(svg.matches("&lt;/svg&gt;&lt;b a=&quot;#241D18&quot;&gt;&amp;").count(), 13);
            assert_eq!([svg.matches("</svg>").count(), svg.matches("<b").count()], [1, 0]);
        }
    }
}
