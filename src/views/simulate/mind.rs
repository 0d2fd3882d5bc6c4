//! Inside an `affect` mind: its feelings over time, its intentions, and its plan.

use leptos::prelude::*;
use unscripted_engine::workbench::Arrange;
use unscripted_engine::workbench::{Intent, MindReport, PlanGraph};

use crate::app::{Session, session};
use crate::chart::{self, Chart, Plot, Stroke, Trace};
use crate::views::{Company, percent};
use crate::words::numbers::{plain, signed};
use crate::words::{feelings, spaced};

/// How many emotions, the strongest, have their curves named.
const NAMED: usize = 4;
const ROW: f64 = 34.0;
const MARGIN: f64 = 44.0;

#[component]
pub(super) fn EmotionCurves(company: Company) -> impl IntoView {
    let session = session();
    let first = company.get().advisee.or_else(|| company.get().members.iter().position(|member| member.has_affect));
    let who = Memo::new(move |_| {
        session.selected.get().filter(|&who| company.get().members.get(who).is_some_and(|one| one.has_affect)).or(first)
    });
    let plot = Memo::new(move |_| {
        let frame = session.frame.read();
        let Some(curves) = &frame.emotions else { return Plot::default() };
        let points = |values: &[f32]| chart::points_from(curves.from, curves.stride, values.iter().copied());
        let mut emotions: Vec<_> = curves.emotions.iter().collect();
        emotions.arrange_by(|a, b| b.1.iter().sum::<f32>().total_cmp(&a.1.iter().sum()));
        let traces = emotions.into_iter().enumerate().map(|(rank, (name, values))| {
            let stroke = if rank < NAMED { Stroke::Strong } else { Stroke::Faint };
            Trace { who: None, label: spaced(name), colour: chart::colour(rank), stroke, points: points(values) }
        });
        let mood = Trace {
            who: None,
            label: t!("mind.mood"),
            colour: chart::INK,
            stroke: Stroke::Dashed,
            points: points(&curves.mood),
        };
        Plot {
            steps: frame.window,
            traces: traces.chain([mood]).collect(),
            cursor: Some(frame.step),
            label_width: 14,
            is_dated: false,
        }
    });
    Effect::new(move || session.focus.write().who = who.get());
    let title = move || t!("mind.curves", name = who.get().map(|who| company.name(who)).unwrap_or_default());
    view! {
        <section class="card curves">
            <h2>{title}</h2>
            <Chart plot label=Signal::derive(title) on_pick=move |step, _| session.seek(step) />
        </section>
    }
}

#[component]
pub(super) fn Mind(who: usize) -> impl IntoView {
    let Session { frame, focus, .. } = session();
    Effect::new(move || focus.write().who = Some(who));
    let mind = Memo::new(move |_| frame.read().mind.clone());
    move || mind.get().map(report)
}

fn gauge(label: String, level: f64) -> impl IntoView {
    view! { <li><span class="state">{label}</span><span class="meter" style=("--filled", percent(level / 10.0)) /><span class="number">{plain(level)}</span></li> }
}

fn report(mind: MindReport) -> impl IntoView {
    let mut levels: Vec<(String, f64)> = Vec::new();
    for felt in &mind.emotions {
        match levels.iter_mut().find(|(name, _)| *name == felt.emotion) {
            Some((_, level)) => *level = (*level + felt.intensity).min(10.0),
            None => levels.push((felt.emotion.clone(), felt.intensity)),
        }
    }
    let intention = |intent: Intent| {
        view! {
            <h2>{t!(if intent.is_in_focus { "mind.focus" } else { "mind.intention" }, goal = intent.goal.label)}</h2>
            <ul class="gauges">{gauge(t!("mind.hope"), intent.hope)} {gauge(t!("mind.fear"), intent.fear)}</ul>
            {intent.plan.filter(|plan| !plan.steps.is_empty()).map(|graph| plan(&graph))}
        }
    };
    view! {
        <h2>{t!("mind.feelings", mood = signed(mind.mood))}</h2>
        <ul class="gauges">{levels.into_iter().take(6).map(|(name, level)| gauge(spaced(&name), level)).collect_view()}</ul>
        {mind.advice.map(|advice| view! { <p class="help">{t!("mind.advice", advice = advice)}</p> })}
        {mind.intentions.into_iter().map(intention).collect_view()}
    }
}

/// The steps go down the page, from now to the goal. Links curve to their left, and threats to their right.
fn plan(graph: &PlanGraph) -> impl IntoView + use<> {
    let goal = graph.steps.len() + 1;
    let middle = |row: usize| ROW * (row as f64 + 0.5);
    let arc = |from: usize, to: usize, class: &'static str, title: String| {
        let (edge, side) = if class == "threat" { (300.0 - MARGIN, 1.0) } else { (MARGIN, -1.0) };
        let bow = edge + side * (14.0 * from.abs_diff(to) as f64 + 8.0).min(MARGIN + 8.0);
        let (y1, y2) = (middle(from) + 4.0, middle(to) - 4.0);
        let path = format!(
            "M{edge} {y1}C{bow} {y1} {bow} {y2} {edge} {y2}m{} -4l{} 4l{} 4",
            5.0 * side,
            -5.0 * side,
            5.0 * side
        );
        view! { <path class=class d=path><title>{title}</title></path> }
    };
    let row = |step: Option<usize>, otherwise: usize| step.map_or(otherwise, |step| step + 1);
    let links =
        graph.links.iter().map(|link| arc(row(link.from, 0), row(link.to, goal), "link", link.condition.clone()));
    let orderings =
        graph.orderings.iter().map(|&[before, after]| arc(before + 1, after + 1, "ordering", t!("mind.ordering")));
    let threats = graph
        .threats
        .iter()
        .map(|threat| arc(threat.step + 1, row(threat.to, goal), "threat", threat.condition.clone()));
    let labels =
        [t!("mind.now")].into_iter().chain(graph.steps.iter().map(|step| step.label.clone())).chain([t!("mind.goal")]);
    view! {
        <div class="plan">
            <svg viewBox=format!("0 0 300 {}", ROW * (goal + 1) as f64) preserveAspectRatio="none" aria-hidden="true">
                {links.chain(orderings).chain(threats).collect_view()}
            </svg>
            <ol>{labels.map(|label| view! { <li><span class="name" dir="auto">{label}</span></li> }).collect_view()}</ol>
        </div>
        <p class="help fine">{t!("mind.plan", odds = feelings::odds(graph.probability), threats = graph.threats.len(), open = graph.open.len())}</p>
    }
}
