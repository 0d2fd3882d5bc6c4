//! Inside an `affect` mind: its feelings over time, its intentions, and its plan.

use leptos::prelude::*;
use unscripted_format::descending;
use unscripted_reports::words::{odds, stopped};
use unscripted_reports::{Cast, Intent, MindReport, PlanGraph};

use super::curves;
use crate::app::{Messages, Session, session};
use crate::chart::{self, Chart, Plot, Stroke, Trace};
use crate::views::{Company, percent};
use crate::words::numbers::{plain, signed};
use crate::words::spaced;

/// How many emotions, the strongest, have their curves named.
const NAMED: usize = 4;
/// In the order of `vocabulary("emotion")`. Those that are most often felt together are the furthest apart.
const COLOURS: [&str; 22] = [
    "#e69f00", "#b8860b", "#6b8e23", "#c9a227", "#a0522d", "#e75480", "#2e8b8b", "#56b4e9", "#009e73", "#4c9a2a",
    "#20b2c4", "#0072b2", "#a64d79", "#cc79a7", "#808000", "#6495ed", "#c0392b", "#708090", "#d55e00", "#7b5aa6",
    "#9370db", "#8c6d31",
];
const ROW: f64 = 34.0;
const MARGIN: f64 = 44.0;

fn colour(emotion: &str) -> &'static str {
    let mut known = unscripted_format::vocabulary("emotion").iter().zip(COLOURS);
    known.find(|(name, _)| **name == emotion).map_or(chart::TEXT, |(_, colour)| colour)
}

/// The `named` emotions stand out, with the mood.
fn traces(curves: &unscripted_reports::EmotionCurves, named: &[&str]) -> Vec<Trace> {
    let trace = |label, colour, stroke, values: &[f32]| Trace {
        who: None,
        label,
        colour,
        stroke,
        points: chart::points(curves.steps, curves.stride, values.iter().copied()),
    };
    let emotions = curves.emotions.iter().map(|(name, values)| {
        trace(spaced(name), colour(name), if named.contains(&&**name) { Stroke::Strong } else { Stroke::Faint }, values)
    });
    emotions.chain([trace(t!("mind.mood"), chart::TEXT, Stroke::Strong, &curves.mood)]).collect()
}

pub(super) fn plot(frame: Messages) -> Plot {
    let charts = frame.charts.read();
    let Some(now) = &charts.emotions else { return Plot::default() };
    let before = charts.original_emotions.as_ref();
    let mut felt: Vec<(&str, f32)> = now.emotions.iter().map(|(name, levels)| (&**name, levels.iter().sum())).collect();
    felt.sort_by_cached_key(|each| descending(each.1.into()));
    // Two futures have twice the curves to name.
    let named: Vec<&str> =
        felt.iter().take(if before.is_some() { NAMED / 2 } else { NAMED }).map(|one| one.0).collect();
    curves::of_run(frame, traces(now, &named), before.map(|before| traces(before, &named)), 14)
}

pub(super) fn title(cast: &Cast, who: Option<usize>) -> String {
    t!("mind.curves", name = who.and_then(|who| cast.members.get(who)).map_or("", |member| &member.name))
}

#[component]
pub(super) fn EmotionCurves(company: Company) -> impl IntoView {
    let session = session();
    let first = company.get().advisee.or_else(|| company.get().members.iter().position(|member| member.has_affect));
    let who = Memo::new(move |_| {
        session.selected.get().filter(|&who| company.get().members.get(who).is_some_and(|one| one.has_affect)).or(first)
    });
    let plot = Memo::new(move |_| plot(session.frame));
    Effect::new(move || session.focus.write().who = who.get());
    let title = move || title(&company.get(), who.get());
    view! {
        <section class="card curves">
            <h2>{title}</h2>
            <Chart plot label=Signal::derive(title) on_pick=move |(step, _)| session.seek(step) />
        </section>
    }
}

#[component]
pub(super) fn Mind(company: Company, who: usize) -> impl IntoView {
    let Session { frame, focus, .. } = session();
    Effect::new(move || focus.write().who = Some(who));
    let mind = Memo::new(move |_| Some((frame.simulate.read().mind.clone()?, frame.person(who).emotions)));
    move || mind.get().map(|(mind, levels)| report(&company.name(who), mind, levels))
}

fn gauge(label: String, level: f64) -> impl IntoView {
    view! { <li><span class="state">{label}</span><span class="meter" style=("--filled", percent(level / 10.0)) /><span class="number">{plain(level)}</span></li> }
}

fn report(name: &str, mind: MindReport, levels: Vec<(String, f64)>) -> impl IntoView + use<> {
    let stopped = mind.goals.iter().filter_map(|goal| Some(stopped(name, &goal.label, goal.limit?)));
    let stopped: Vec<String> = stopped.collect();
    let intention = |intent: Intent| {
        view! {
            <h3>{t!(if intent.is_in_focus { "mind.focus" } else { "mind.intention" }, goal = intent.goal.label)}</h3>
            <ul class="gauges">{gauge(t!("mind.hope"), intent.hope)} {gauge(t!("mind.fear"), intent.fear)}</ul>
            {intent.plan.filter(|plan| !plan.steps.is_empty()).map(|graph| plan(&graph))}
        }
    };
    view! {
        <h2>{t!("mind.feelings", mood = signed(mind.mood))}</h2>
        <p class="help" hidden=!levels.is_empty()>{t!("mind.none")}</p>
        <ul class="gauges">{levels.into_iter().map(|(name, level)| gauge(spaced(&name), level)).collect_view()}</ul>
        {mind.advice.map(|advice| view! { <p class="help">{t!("mind.advice", advice = advice)}</p> })}
        <h2>{t!("mind.intentions")}</h2>
        <p class="help" hidden=!mind.intentions.is_empty()>{t!("mind.none")}</p>
        <p class="help" hidden=stopped.is_empty()>{stopped.join(" ")}</p>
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
        <p class="help fine">{t!("mind.plan", odds = odds(graph.probability), threats = graph.threats.len(), open = graph.open.len())}</p>
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_emotion_has_a_colour_of_its_own() {
        let all = unscripted_format::vocabulary("emotion");
        let colours: BTreeSet<_> = all.iter().map(|name| colour(name)).filter(|&own| own != chart::TEXT).collect();
        assert_eq!(colours.len(), all.len());
    }
}
