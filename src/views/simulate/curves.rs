//! Conflict over time: everyone's, their mean, or one character's.

use leptos::prelude::*;
use unscripted_engine::workbench::{Cast, Curves};

use super::Detail;
use crate::app::{Session, session};
use crate::chart::{self, Chart, Plot, Stroke, Trace};
use crate::controls::{switch, tick};
use crate::protocol::Frame;
use crate::views::Company;
use crate::words::numbers::count;
use crate::{bonds, worker};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shown {
    #[default]
    All,
    Mean,
    One,
}

fn traces(cast: &Cast, curves: &Curves, shown: Shown, strong: &[usize]) -> Vec<Trace> {
    if shown == Shown::Mean {
        let length = curves.series.first().map_or(0, |(_, values)| values.len());
        let mean =
            |at: usize| curves.series.iter().map(|(_, values)| values[at]).sum::<f32>() / curves.series.len() as f32;
        let points = chart::points(curves, (0..length).map(mean));
        return vec![Trace { who: None, label: t!("curves.mean"), colour: chart::INK, stroke: Stroke::Strong, points }];
    }
    let series = curves.series.iter().filter(|(who, _)| shown == Shown::All || strong.contains(who));
    let traces = series.map(|(who, values)| Trace {
        who: Some(*who),
        label: cast.members.get(*who).map(|member| member.name.clone()).unwrap_or_default(),
        colour: chart::colour(*who),
        stroke: if strong.contains(who) { Stroke::Strong } else { Stroke::Faint },
        points: chart::points(curves, values.iter().copied()),
    });
    traces.collect()
}

/// The selected character and their rival stand out, or else the biggest rivals. A small cast all do.
fn plot(cast: &Cast, frame: &Frame, shown: Shown, selected: Option<usize>) -> Plot {
    let minds: Vec<usize> = frame.curves.series.iter().map(|&(who, _)| who).collect();
    let selected = selected.filter(|who| minds.contains(who));
    let strong: Vec<usize> = match (shown, selected) {
        (Shown::One, _) => selected.or(minds.first().copied()).into_iter().collect(),
        (_, Some(who)) if frame.original.is_some() => vec![who],
        (_, Some(who)) => [who].into_iter().chain(bonds::biggest_rival_of(&frame.now, who)).collect(),
        (_, None) if minds.len() <= 4 => minds,
        (_, None) => bonds::extreme(&frame.now, 1.0).into_iter().flatten().collect(),
    };
    let mut drawn = traces(cast, &frame.curves, shown, &strong);
    let mut label_width = cast.members.iter().map(|member| member.name.chars().count()).max().unwrap_or(0).max(4);
    if let Some(original) = &frame.original {
        let before =
            traces(cast, &original.curves, shown, &strong).into_iter().filter(|trace| trace.stroke == Stroke::Strong);
        drawn.extend(before.map(|trace| Trace {
            label: t!("curves.original", name = trace.label),
            stroke: Stroke::Dashed,
            ..trace
        }));
        label_width += t!("curves.original", name = "").chars().count();
    }
    Plot { steps: frame.window, traces: drawn, cursor: Some(frame.step), label_width, is_dated: false }
}

/// The chart as it stands in Simulate, as a file.
pub fn conflict_svg(session: Session) -> String {
    let cast = session.cast.get_untracked().unwrap_or_default();
    let plot =
        plot(&cast, &session.frame.read_untracked(), session.curves.get_untracked(), session.selected.get_untracked());
    let title = t!("curves.chart-title", title = cast.title, seed = session.recipe.read_untracked().seed);
    chart::svg(&Plot { cursor: None, ..plot }, &title)
}

#[component]
pub(super) fn ConflictCurves(company: Company, detail: RwSignal<Detail>) -> impl IntoView {
    let session = session();
    let shown = session.curves;
    let plot = Memo::new(move |_| plot(&company.get(), &session.frame.read(), shown.get(), session.selected.get()));
    let rivals = Memo::new(move |_| bonds::extreme(&session.frame.read().now, 1.0));
    let description =
        move || plot.with(|plot| t!("curves.description", from = count(plot.steps[0]), to = count(plot.steps[1])));
    let on_pick = move |step, who: Option<usize>| {
        session.seek(step);
        session.selected.update(|selected| *selected = who.or(*selected));
        detail.set(Detail::Why);
    };
    let is_long = Memo::new(move |_| session.length() > worker::SHORT_RUN);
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
                {switch(shown, vec![(Shown::All, t!("curves.all")), (Shown::Mean, t!("curves.mean")), (Shown::One, t!("curves.one"))])}
            </div>
            <Chart plot label=Signal::derive(description) on_pick />
        </section>
    }
}
