//! The chart of an arc, with what was lived against it.

use leptos::prelude::*;
use unscripted_format::ArcPoint;
use unscripted_reports::{Band, Course};

use super::director_name;
use crate::app::session;
use crate::chart::{self, Axis, Chart, Key, Mark, Panel, Plot, RUST, Stroke, TEXT, Trace, colour};
use crate::words::numbers;

/// Other runs of the story.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Overlay {
    Compared(Vec<Course>),
    Band(Band),
}

/// Each value is the mean of `stride` steps, up to the `last`.
fn points(stride: u32, last: u32, values: impl Iterator<Item = Option<f32>>) -> Vec<chart::Point> {
    let mut points = chart::points([0, last], stride, values.map(|value| value.unwrap_or(f32::NAN)));
    points.retain(|(_, value)| !value.is_nan());
    points
}

fn with_distance(name: String, distance: Option<f64>) -> String {
    distance.map_or(name.clone(), |distance| t!("arc.off-by", name = name, distance = numbers::figure(distance)))
}

fn trace(label: String, colour: &'static str, stroke: Stroke, points: Vec<chart::Point>) -> Trace {
    Trace { who: None, label, colour, stroke, points }
}

/// Each line of what was lived.
fn lived(course: Option<&Course>, overlay: Option<&Overlay>) -> Vec<Trace> {
    let line = |course: &Course, name, (colour, stroke)| {
        let points = points(course.stride, course.steps, course.lived.iter().copied());
        trace(with_distance(name, course.distance), colour, stroke, points)
    };
    match overlay {
        Some(Overlay::Compared(courses)) => {
            let styles = [(colour(4), Stroke::Dotted), (colour(2), Stroke::LongDashed), (colour(0), Stroke::Strong)];
            courses.iter().zip(styles).map(|(one, style)| line(one, director_name(one.director), style)).collect()
        }
        Some(Overlay::Band(band)) => {
            let name = with_distance(t!("arc.band", runs = band.runs), band.distance);
            vec![trace(name, colour(0), Stroke::Strong, levels(band, 1))]
        }
        None => course.iter().map(|course| line(course, t!("arc.lived"), (RUST, Stroke::Strong))).collect(),
    }
}

/// A band's low edge, median or high edge.
fn levels(band: &Band, which: usize) -> Vec<chart::Point> {
    points(1, u32::MAX, band.levels.iter().map(|levels| levels.map(|levels| levels[which])))
}

fn marks(band: &Band) -> Vec<Mark> {
    let gaps = band.gaps.iter().map(|gap| Mark::Stretch([gap.from, gap.to], if gap.wants_more { "▲" } else { "▼" }));
    gaps.chain([Mark::Band([(t!("arc.low"), levels(band, 0)), (t!("arc.high"), levels(band, 2))], colour(0))]).collect()
}

pub(super) fn plot(arc: &[ArcPoint], course: Option<&Course>, overlay: Option<&Overlay>) -> Plot {
    // With no points drawn, the target is a slope or an episode's level, which only a run can show.
    let wanted = match (arc, course) {
        ([], Some(course)) => points(course.stride, course.steps, course.wanted.iter().copied()),
        _ => arc.iter().map(|point| ([point.step; 2], point.level)).collect(),
    };
    // There is some room round the arc, to drag its points into.
    let [low, high] = chart::range(wanted.iter().map(|point| point.1));
    let room = if arc.is_empty() { 0.0 } else { (high - low) / 10.0 };
    let roomy = [if low < 0.0 { low - room } else { 0.0 }, high + room];
    let panel = Panel {
        title: String::new(),
        traces: [vec![trace(t!("arc.wanted"), TEXT, Stroke::Dashed, wanted)], lived(course, overlay)].concat(),
        marks: if let Some(Overlay::Band(band)) = overlay { marks(band) } else { Vec::new() },
    };
    Plot {
        across: Axis::Steps([0, panel.points().fold(10, |last, &([_, step], _)| step.max(last))]),
        up: Axis::Values(chart::range(panel.points().map(|point| point.1).chain(roomy))),
        key: Key::Above,
        panels: vec![panel],
        ..Plot::default()
    }
}

/// Names every line but the arc's own.
pub(super) fn label(plot: Memo<Plot>) -> Signal<String> {
    Signal::derive(move || {
        let lines: Vec<_> = plot.read().panels[0].traces[1..].iter().map(|trace| trace.label.clone()).collect();
        t!("arc.chart", lines = lines.join("; "))
    })
}

/// A small chart of this run.
#[component]
pub fn Lived() -> impl IntoView {
    let frame = session().frame;
    let course = Memo::new(move |_| frame.backstage.read().course.clone());
    let plot = Memo::new(move |_| plot(&[], course.read().as_ref(), None));
    view! { <div class="arc lived" hidden=move || course.read().is_none()><Chart plot label=label(plot) /></div> }
}
