//! Drawing a plot, on a canvas or as SVG.

use plotters::coord::Shift;
use plotters::coord::types::RangedCoordf64;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unscripted_engine::workbench::Arrange;

use super::figure::{LETTER, wrapped};
use super::{INK, Plot, Stroke, Trace, place};
use crate::words::numbers;

/// The colours of text, of quiet text and of rules, as in `style/tokens.css`.
pub(super) type Inks = [&'static str; 3];
pub(super) const ON_LIGHT: Inks = [INK, "#6b6157", "#e4ddd0"];
pub(super) const ON_DARK: Inks = ["#f1ebe1", "#b5aa9c", "#40372f"];
const FONT: &str = "Inter, sans-serif";
const LABEL_HEIGHT: f64 = 14.0;
const LONGEST_LABEL: usize = 22;

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

/// The room round the plotting area, in CSS pixels: top, right, bottom and left.
pub(super) fn margins(plot: &Plot) -> [f64; 4] {
    let labels = if plot.label_width == 0 { 0.0 } else { 8.0 + 6.4 * plot.label_width.min(LONGEST_LABEL) as f64 };
    [8.0, 14.0 + labels, 22.0, 38.0]
}

fn rgb(colour: &str) -> RGBColor {
    let [_, red, green, blue] = u32::from_str_radix(&colour[1..], 16).unwrap_or(0).to_be_bytes();
    RGBColor(red, green, blue)
}

fn font(size: f64, colour: &str, across: HPos) -> TextStyle<'static> {
    (FONT, size).into_font().color(&rgb(colour)).pos(Pos::new(across, VPos::Center))
}

/// `scale` is the backend's pixels to one CSS pixel.
pub(super) fn draw<B: DrawingBackend>(
    plot: &Plot,
    root: &DrawingArea<B, Shift>,
    scale: f64,
    [ink, muted, faint]: Inks,
) -> Drawn<B> {
    let colour_of = |trace: &Trace| rgb(if trace.colour == INK { ink } else { trace.colour });
    let pixels = |size: f64| (size * scale).round() as i32;
    let pen = |colour: RGBAColor, width: f64| colour.stroke_width(pixels(width).max(1) as u32);
    let [top, right, bottom, left] = margins(plot).map(pixels);
    let (width, height) = root.dim_in_pixel();
    let ([from, to], (low, high, gap)) = (plot.steps.map(f64::from), plot.axis());
    let area = (left..width as i32 - right, height as i32 - bottom..top);
    let space = Cartesian2d::<RangedCoordf64, RangedCoordf64>::new(from..to.max(from + 1.0), low..high, area);
    let at = |point: (f64, f64)| plotters::coord::CoordTranslate::translate(&space, &point);

    for value in (0..=((high - low) / gap).round() as u32).map(|line| low + f64::from(line) * gap) {
        let (start, rule) = (at((from, value)), if value == 0.0 && low < 0.0 { muted } else { faint });
        root.draw(&PathElement::new([start, at((to, value))], pen(rgb(rule).to_rgba(), 1.0)))?;
        root.draw_text(
            &if gap >= 5.0 { numbers::figure(value) } else { numbers::plain(value) },
            &font(11.0 * scale, muted, HPos::Right),
            (start.0 - pixels(6.0), start.1),
        )?;
    }
    let ticks = ((width as i32 - left - right) / pixels(70.0)).max(2) as usize;
    for step in space.x_spec().key_points(ticks).into_iter().filter(|step| step.fract() == 0.0) {
        let (x, y) = at((step, low));
        root.draw_text(
            &if plot.is_dated { step.to_string() } else { numbers::count(step as u32) },
            &font(11.0 * scale, muted, HPos::Center),
            (x, y + pixels(13.0)),
        )?;
    }

    let mut traces: Vec<&Trace> = plot.traces.iter().collect();
    traces.arrange_by_key(|trace| trace.stroke);
    for trace in &traces {
        let (points, colour) = (trace.points.iter().map(place).map(at).collect::<Vec<_>>(), colour_of(trace));
        match trace.stroke {
            Stroke::Faint => root.draw(&PathElement::new(points, pen(colour.mix(0.28), 1.0)))?,
            Stroke::Strong => root.draw(&PathElement::new(points, pen(colour.to_rgba(), 2.0)))?,
            Stroke::Dashed => {
                root.draw(&DashedPathElement::new(points, pixels(4.0), pixels(3.0), pen(colour.mix(0.85), 1.5)))?
            }
        }
    }
    // The latest change is named first, and an earlier one only if it has room.
    let mut free = width as i32;
    for (step, change) in plot.marks.iter().rev().filter(|(step, _)| (from..=to).contains(&f64::from(*step))) {
        let [foot, (x, y)] = [low, high].map(|value| at((f64::from(*step), value)));
        root.draw(&PathElement::new([foot, (x, y)], pen(rgb(muted).to_rgba(), 1.0)))?;
        let room = pixels(LETTER * change.chars().count() as f64);
        let start = if x + room <= free { x + pixels(4.0) } else { x - room };
        if start >= left && start + room <= free + pixels(4.0) {
            root.draw_text(change, &font(11.0 * scale, ink, HPos::Left), (start, y + pixels(8.0)))?;
            free = start.min(x);
        }
    }
    if let Some(step) = plot.cursor.map(f64::from).filter(|step| (from..=to).contains(step)) {
        let line = [at((step, low)), at((step, high))];
        root.draw(&DashedPathElement::new(line, pixels(2.0), pixels(3.0), pen(rgb(ink).to_rgba(), 1.0)))?;
    }

    let labelled = traces.iter().filter(|trace| trace.stroke != Stroke::Faint && plot.label_width > 0);
    let mut labels: Vec<(i32, &Trace)> =
        labelled.filter_map(|&trace| Some((at(place(trace.points.last()?)).1, trace))).collect();
    spread(&mut labels, pixels(LABEL_HEIGHT), height as i32 - bottom);
    for (y, trace) in labels {
        let (x, colour) = (width as i32 - right + pixels(10.0), colour_of(trace).to_rgba());
        let dot = if trace.stroke == Stroke::Dashed { pen(colour, 1.0) } else { colour.filled() };
        root.draw(&Circle::new((x, y), pixels(3.5), dot))?;
        root.draw_text(&clipped(&trace.label), &font(11.5 * scale, ink, HPos::Left), (x + pixels(8.0), y))?;
    }
    root.present()
}

/// Moves labels apart, and keeps them above `floor`.
fn spread<T>(labels: &mut [(i32, T)], gap: i32, floor: i32) {
    labels.arrange_by_key(|&(y, _)| y);
    let mut least = i32::MIN;
    for (y, _) in labels.iter_mut() {
        *y = least.max(*y);
        least = *y + gap;
    }
    let mut most = floor;
    for (y, _) in labels.iter_mut().rev() {
        *y = most.min(*y);
        most = *y - gap;
    }
}

fn clipped(label: &str) -> String {
    match label.chars().count() > LONGEST_LABEL {
        true => label.chars().take(LONGEST_LABEL - 1).chain(['…']).collect(),
        false => label.to_owned(),
    }
}

/// The plot as a file of its own, under a title and over some small print.
pub fn svg(plot: &Plot, title: &str, note: &str) -> String {
    const SCALE: f64 = 2.0;
    let (mut text, lines) = (String::new(), wrapped(note, 140));
    let foot = 30 * lines.len() as u32;
    let drawn = {
        let root = SVGBackend::with_string(&mut text, (1920, 840 + foot)).into_drawing_area();
        let write = |text: &str, size: f64, y| root.draw_text(text, &font(size * SCALE, INK, HPos::Left), (40, y));
        root.fill(&WHITE)
            .and_then(|()| write(title, 17.0, 46))
            .and_then(|()| (0..).zip(&lines).try_for_each(|(at, line)| write(line, 11.0, 840 + 30 * at)))
            .and_then(|()| draw(plot, &root.margin(84, 24 + foot, 24, 24), SCALE, ON_LIGHT))
    };
    drawn.expect("writing to memory cannot fail");
    text
}
