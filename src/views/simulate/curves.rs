//! Conflict over time: everyone's, their mean, or one character's.

use leptos::prelude::*;
use unscripted_protocol::{SHORT_RUN, rivals};
use unscripted_reports::{Cast, Curves};

use super::{Detail, dials, mind};
use crate::app::{CurvesShown, Messages, Session, session};
use crate::chart::{self, Axis, Chart, Key, Mark, Plot, Stroke, Trace};
use crate::controls::{switch, tick};
use crate::views::Company;
use crate::words::numbers::count;

fn traces(cast: &Cast, curves: &Curves, shown: CurvesShown, strong: &[usize]) -> Vec<Trace> {
    if shown == CurvesShown::Mean {
        let length = curves.series.first().map_or(0, |(_, values)| values.len());
        let mean =
            |at: usize| curves.series.iter().map(|(_, values)| values[at]).sum::<f32>() / curves.series.len() as f32;
        let points = chart::points(curves.steps, curves.stride, (0..length).map(mean));
        return vec![Trace {
            who: None,
            label: t!("curves.mean"),
            colour: chart::TEXT,
            stroke: Stroke::Strong,
            points,
        }];
    }
    let series = curves.series.iter().filter(|(who, _)| shown == CurvesShown::All || strong.contains(who));
    let traces = series.map(|(who, values)| Trace {
        who: Some(*who),
        label: cast.members.get(*who).map(|member| member.name.clone()).unwrap_or_default(),
        colour: chart::colour(*who),
        stroke: if strong.contains(who) { Stroke::Strong } else { Stroke::Faint },
        points: chart::points(curves.steps, curves.stride, values.iter().copied()),
    });
    traces.collect()
}

/// The selected character and their rival stand out, or else the biggest rivals. A small cast all do.
fn plot(cast: &Cast, frame: Messages, shown: CurvesShown, selected: Option<usize>) -> Plot {
    let (charts, now) = (frame.charts.read(), frame.now.read());
    let minds: Vec<usize> = charts.curves.series.iter().map(|&(who, _)| who).collect();
    let selected = selected.filter(|who| minds.contains(who));
    let strong: Vec<usize> = match (shown, selected) {
        (CurvesShown::One, _) => selected.or(minds.first().copied()).into_iter().collect(),
        (_, Some(who)) if charts.original_curves.is_some() => vec![who],
        (_, Some(who)) => [who].into_iter().chain(rivals::biggest_rival_of(&now, who)).collect(),
        (_, None) if minds.len() <= 4 => minds,
        (_, None) => rivals::extreme(&now, 1.0).into_iter().flatten().collect(),
    };
    let drawn = |curves| traces(cast, curves, shown, &strong);
    let before = charts.original_curves.as_ref().map(drawn);
    let label_width = cast.members.iter().map(|member| member.name.chars().count()).max().unwrap_or(0).max(4);
    of_run(frame, drawn(&charts.curves), before, label_width)
}

/// A run's chart, with its changes of setting and, after a "what if", the curves that stood out `before`.
pub(super) fn of_run(
    frame: Messages,
    mut traces: Vec<Trace>,
    before: Option<Vec<Trace>>,
    mut label_width: usize,
) -> Plot {
    if let Some(before) = before {
        traces.extend(before.into_iter().filter(|trace| trace.stroke == Stroke::Strong).map(|trace| Trace {
            label: t!("curves.original", name = trace.label),
            stroke: Stroke::Dashed,
            ..trace
        }));
        label_width += t!("curves.original", name = "").chars().count();
    }
    let (cursor, steps) = (frame.cursor.read(), Axis::Steps(frame.charts.read().window));
    Plot::of_run(steps, traces, cursor.step, dials::changes(&cursor), Key::Beside(label_width))
}

/// The chart as it stands in Simulate, as a file that names all that the run has been given.
pub fn chart_svg(session: Session) -> String {
    let cast = session.cast.get_untracked().unwrap_or_default();
    let (frame, cursor, recipe) =
        (session.frame, session.frame.cursor.read_untracked(), session.recipe.read_untracked());
    let (mut plot, subject) = match frame.charts.read_untracked().curves.series.is_empty() {
        true => (mind::plot(frame), mind::title(&cast, session.focus.read_untracked().who)),
        false => {
            (plot(&cast, frame, session.curves.get_untracked(), session.selected.get_untracked()), t!("curves.title"))
        }
    };
    let later =
        cursor.settings.iter().map(|(step, path, value)| t!("curves.from", path = path, value = value, step = step));
    let settings = recipe.preparation.settings.iter().cloned().chain(later).collect::<Vec<_>>().join("; ");
    let note = if settings.is_empty() { settings } else { t!("curves.settings", settings = settings) };
    let title = t!("curves.chart-title", title = cast.title, seed = recipe.seed, subject = subject);
    for panel in &mut plot.panels {
        panel.title = title.clone();
        panel.marks.retain(|mark| !matches!(mark, Mark::Cursor(_)));
    }
    chart::file(&plot, [960.0, 420.0], &title, &note)
}

#[component]
pub(super) fn ConflictCurves(company: Company, detail: RwSignal<Detail>) -> impl IntoView {
    let session = session();
    let shown = session.curves;
    let plot = Memo::new(move |_| plot(&company.get(), session.frame, shown.get(), session.selected.get()));
    let rivals = Memo::new(move |_| rivals::extreme(&session.frame.now.read(), 1.0));
    let window = Memo::new(move |_| session.frame.charts.read().window);
    let description = move || t!("curves.description", from = count(window.get()[0]), to = count(window.get()[1]));
    let on_pick = move |(step, who): (u32, Option<usize>)| {
        session.seek(step);
        session.selected.update(|selected| *selected = who.or(*selected));
        detail.set(Detail::Why);
    };
    let is_long = Memo::new(move |_| session.length() > SHORT_RUN);
    view! {
        <section class="card curves">
            <div class="heading">
                <h2>{t!("curves.title")}</h2>
                <p class="help rivals">
                    {move || rivals.get().map(|pair| view! { {t!("curves.rivals")} " " <strong>{company.pair(pair)}</strong> })}
                </p>
                <Show when=move || is_long.get()>
                    {tick(t!("curves.whole"), Signal::derive(move || session.focus.read().is_whole), move |on| session.focus.write().is_whole = on)}
                </Show>
                {switch(shown, vec![(CurvesShown::All, t!("curves.all")), (CurvesShown::Mean, t!("curves.mean")), (CurvesShown::One, t!("curves.one"))])}
            </div>
            <Chart plot label=Signal::derive(description) on_pick />
        </section>
    }
}
