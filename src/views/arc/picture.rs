//! The chart of an arc, with what was lived against it.

use leptos::html::Div;
use leptos::prelude::*;
use unscripted_engine::workbench::{Band, Course, Point};

use super::director_name;
use crate::app::session;
use crate::chart::figure::{self, Align, Figure, Panel};
use crate::chart::{self, AsTable, Series, colour, place};
use crate::views::drawn;
use crate::words::numbers;

const WANTED: &str = "currentColor";
const WANTED_DASHES: &str = "5 4";
const LIVED: &str = "#c2410c";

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

/// A name, a colour, dashes and points.
type Line = (String, &'static str, &'static str, Vec<chart::Point>);

pub(super) struct Picture<'p> {
    pub arc: &'p [Point],
    pub course: Option<&'p Course>,
    pub overlay: Option<&'p Overlay>,
}

impl Picture<'_> {
    /// Each line of what was lived.
    fn lines(&self) -> Vec<Line> {
        let lived = |course: &Course| points(course.stride, course.steps, course.lived.iter().copied());
        match self.overlay {
            Some(Overlay::Compared(courses)) => {
                let styles = [(colour(4), "2 2"), (colour(2), "8 2"), (colour(0), "none")];
                let line = |(course, (colour, dashes)): (&Course, _)| {
                    (with_distance(director_name(course.director), course.distance), colour, dashes, lived(course))
                };
                courses.iter().zip(styles).map(line).collect()
            }
            Some(Overlay::Band(band)) => {
                let medians = band.levels.iter().map(|levels| levels.map(|[_, median, _]| median));
                vec![(
                    with_distance(t!("arc.band", runs = band.runs), band.distance),
                    colour(0),
                    "none",
                    points(1, u32::MAX, medians),
                )]
            }
            None => self
                .course
                .iter()
                .map(|course| (with_distance(t!("arc.lived"), course.distance), LIVED, "none", lived(course)))
                .collect(),
        }
    }

    fn band(&self) -> Vec<(f64, [f64; 2])> {
        let Some(Overlay::Band(band)) = self.overlay else { return Vec::new() };
        (0..)
            .zip(&band.levels)
            .filter_map(|(step, levels)| levels.map(|[low, _, high]| (f64::from(step), [low.into(), high.into()])))
            .collect()
    }

    /// With no points drawn, the target is a slope or an episode's level, which only a run can show.
    fn wanted(&self) -> Vec<chart::Point> {
        match (self.arc, self.course) {
            ([], Some(course)) => points(course.stride, course.steps, course.wanted.iter().copied()),
            (arc, _) => arc.iter().map(|point| ([point.step; 2], point.level)).collect(),
        }
    }

    pub fn series(&self) -> Vec<Series> {
        let edges = [("arc.low", 0), ("arc.high", 1)].map(|(name, edge)| {
            (t!(name), self.band().iter().map(|(step, edges)| ([*step as u32; 2], edges[edge])).collect::<Vec<_>>())
        });
        let lines = self.lines().into_iter().map(|(name, _, _, points)| (name, points));
        [(t!("arc.wanted"), self.wanted())]
            .into_iter()
            .chain(lines)
            .chain(edges)
            .filter(|(_, points)| !points.is_empty())
            .collect()
    }

    /// There is some room round the arc, to drag its points into.
    pub fn panel(&self, [width, height]: [f64; 2]) -> Panel {
        let wanted = self.wanted();
        let [low, high] = figure::range(wanted.iter().map(|point| point.1));
        let room = if self.arc.is_empty() { 0.0 } else { (high - low) / 10.0 };
        let edges = self.band().into_iter().flat_map(|(step, edges)| edges.map(|edge| (step, edge)));
        let lines = self.lines().into_iter().flat_map(|line| line.3).chain(wanted);
        let all: Vec<_> = lines.map(|point| place(&point)).chain(edges).collect();
        let up = figure::range(
            all.iter().map(|point| point.1).chain([if low < 0.0 { low - room } else { 0.0 }, high + room]),
        );
        let top = 12.0 + self.legend(&mut Figure::new(width, 0.0));
        Panel {
            area: [34.0, top, width - 52.0, height - top - 22.0],
            across: [0.0, all.iter().fold(10.0, |last: f64, point| last.max(point.0))],
            up,
        }
    }

    /// Gives the height that it took.
    fn legend(&self, figure: &mut Figure) -> f64 {
        let (wanted, lines) = (t!("arc.wanted"), self.lines());
        let lived = lines.iter().map(|(name, colour, dashes, _)| (&**name, *colour, *dashes));
        figure.legend([34.0, 0.0], [(&*wanted, WANTED, WANTED_DASHES)].into_iter().chain(lived))
    }

    pub fn svg(&self, panel: &Panel, size: [f64; 2], cursor: Option<u32>) -> String {
        let (mut figure, lines) = (Figure::new(size[0], size[1]), self.lines());
        self.legend(&mut figure);
        figure.axes(panel);
        for gap in
            self.overlay.iter().flat_map(|overlay| if let Overlay::Band(band) = overlay { &band.gaps[..] } else { &[] })
        {
            let [[left, _], [right, _]] =
                [f64::from(gap.from) - 0.5, f64::from(gap.to) + 0.5].map(|step| panel.at(step, 0.0));
            figure.block([left, panel.area[1], right - left, panel.area[3]], LIVED, 0.14);
            figure.text(
                [left.midpoint(right), panel.area[1] + 8.0],
                Align::Middle,
                if gap.wants_more { "▲" } else { "▼" },
            );
        }
        figure.band(panel, &self.band(), colour(0));
        figure.line(panel, self.wanted().iter().map(place), WANTED, 1.6, WANTED_DASHES);
        for (_, colour, dashes, points) in &lines {
            figure.line(panel, points.iter().map(place), colour, 2.0, dashes);
        }
        if let Some(step) = cursor.map(f64::from) {
            figure.rule(panel.at(step, panel.up[0]), panel.at(step, panel.up[1]), 1.0, 0.45);
        }
        figure.svg(&t!("arc.chart", lines = lines.iter().map(|line| &*line.0).collect::<Vec<_>>().join("; ")))
    }
}

/// A small chart of this run.
#[component]
pub fn Lived() -> impl IntoView {
    let (frame, node) = (session().frame, NodeRef::<Div>::new());
    let (course, width) = (Memo::new(move |_| frame.read().course.clone()), drawn::width_of(node));
    let svg = move || {
        let (course, size) = (course.get(), [width.get(), 160.0]);
        let picture = Picture { arc: &[], course: course.as_ref(), overlay: None };
        picture.svg(&picture.panel(size), size, None)
    };
    let series = move || Picture { arc: &[], course: course.get().as_ref(), overlay: None }.series();
    view! { <div class="arc lived" hidden=move || course.read().is_none() node_ref=node><div class="drawn" inner_html=svg /><AsTable series /></div> }
}
