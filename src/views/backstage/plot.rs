//! The plot as a graph, the forecast, and the director's idea of the player.

use leptos::prelude::*;
use unscripted_format::Mode;
use unscripted_format::document::Edit;
use unscripted_reports::words::odds;
use unscripted_reports::{Assumed, Habit, Lure, PlayerModel, PlotCondition, PlotNode, PlotReport, Standing};

use super::{Interventions, Moment};
use crate::app::workspace;
use crate::views::Company;
use crate::words::numbers;

const MODES: [(Mode, &str, &str); 4] = [
    (Mode::Watch, "watch", "plot.watch"),
    (Mode::Reactive, "reactive", "plot.reactive"),
    (Mode::Predictive, "predictive", "plot.predictive"),
    (Mode::Blind, "blind", "plot.blind"),
];
/// The habits that are listed.
const HABITS: usize = 4;

fn standing(point: &PlotNode) -> (&'static str, String) {
    match (point.standing, point.chance, point.deadline) {
        (Standing::Waiting, ..) => ("waiting-point", t!("plot.waiting")),
        (Standing::Late, ..) => ("late", t!("plot.late", turns = point.lateness)),
        (Standing::Done { turn, .. }, ..) => {
            ("done", t!(if point.lateness > 0 { "plot.done-late" } else { "plot.done" }, turn = turn))
        }
        (Standing::Active, Some(chance), Some(turn)) => {
            ("active", t!("plot.forecast", odds = odds(chance), turn = turn))
        }
        (Standing::Active, _, Some(turn)) => ("active", t!("plot.due", turn = turn)),
        (Standing::Active, ..) => ("active", t!("plot.active")),
    }
}

fn graph(points: &[PlotNode]) -> impl IntoView + use<> {
    let (depths, lanes) =
        points.iter().fold((1, 1), |(depths, lanes), point| (depths.max(point.depth + 1), lanes.max(point.lane + 1)));
    let links = points.iter().flat_map(|point| point.after.iter().map(move |&before| (&points[before], point)));
    let path: String = links
        .map(|(a, b)| {
            format!(
                "M{0}.9 {1}.5C{2}.1 {1}.5 {4} {3}.5 {5}.1 {3}.5",
                a.depth,
                a.lane,
                a.depth + 1,
                b.lane,
                b.depth as f64 - 0.1,
                b.depth
            )
        })
        .collect();
    let node = |point: &PlotNode| {
        let (class, state) = standing(point);
        let after: Vec<&str> = point.after.iter().map(|&before| &*points[before].label).collect();
        view! {
            <li class=class style=("grid-area", format!("{} / {}", point.lane + 1, point.depth + 1))>
                <strong dir="auto">{point.label.clone()}</strong>
                <span>{state}</span>
                {(!after.is_empty()).then(|| view! { <span class="unseen">{t!("plot.after", points = after.join(", "))}</span> })}
            </li>
        }
    };
    view! {
        <div class="plot" style=("--columns", depths.to_string()) style=("--rows", lanes.to_string())>
            <svg aria-hidden="true" viewBox=format!("0 0 {depths} {lanes}") preserveAspectRatio="none"><path d=path /></svg>
            <ul>{points.iter().map(node).collect_view()}</ul>
        </div>
    }
}

fn wanting(point: &PlotNode) -> impl IntoView + use<> {
    let condition = |PlotCondition { text, holds, is_impossible, .. }: &PlotCondition| {
        let state = t!(if *is_impossible {
            "plot.impossible"
        } else if *holds == Some(true) {
            "plot.met"
        } else {
            "plot.unmet"
        });
        view! { <li><code>{text.clone()}</code> " " <span class="cue">{state}</span></li> }
    };
    view! { <li><strong>{point.label.clone()}</strong> " " <span class="help">{standing(point).1}</span><ul>{point.conditions.iter().map(condition).collect_view()}</ul></li> }
}

fn model(player: PlayerModel) -> impl IntoView {
    let list = |title: String, items: Vec<String>| view! { <p><strong>{title}</strong> " " {if items.is_empty() { t!("plot.nothing") } else { items.join(" · ") }}</p> };
    let habit = |Habit { action, cue, .. }: &Habit| {
        let key = match cue {
            Lure::Pass => "habit.pass",
            Lure::Fresh => "habit.fresh",
            Lure::Again => "habit.again",
            Lure::Sound => "habit.sound",
            Lure::Light => "habit.light",
            Lure::Company => "habit.company",
            Lure::Unvisited => "habit.unvisited",
            Lure::Back => "habit.back",
        };
        t!(key, action = action.clone().unwrap_or_default())
    };
    let mut habits: Vec<String> = player.habits.iter().take(HABITS).map(habit).collect();
    habits.dedup();
    let row = |Assumed { label, believed, real }| {
        view! { <tr><th scope="row">{label}</th><td>{believed.unwrap_or_else(|| t!("plot.no-idea"))}</td><td>{real.unwrap_or_else(|| t!("plot.nowhere"))}</td></tr> }
    };
    view! {
        {list(t!("plot.knows"), player.facts.into_iter().map(|note| note.label).collect())}
        {list(t!("plot.unknown"), player.unknown_facts)}
        {list(t!("plot.visited"), player.visited)}
        {list(t!("plot.habits"), habits)}
        <table class="numbers">
            <thead><tr>{["plot.who", "plot.believed", "plot.real"].map(|heading| view! { <th class="help">{t!(heading)}</th> })}</tr></thead>
            <tbody>{player.people.into_iter().chain(player.things).map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
pub(super) fn Plot(company: Company, report: Memo<Option<PlotReport>>) -> impl IntoView {
    let workspace = workspace();
    let mode = move |&(mode, name, title): &(Mode, &'static str, &'static str)| {
        view! { <option value=name prop:selected=move || report.read().as_ref().is_some_and(|report| report.mode == mode)>{t!(title)}</option> }
    };
    let set_mode = move |event| {
        workspace.edit(&[Edit::Set(vec!["director".into(), "mode".into()], event_target_value(&event).as_str().into())])
    };
    let score = move || {
        report.get().map(|report| {
            t!(
                "plot.score",
                turns = report.turns,
                done = odds(report.done),
                missed = report.missed,
                price = numbers::short(report.obtrusiveness)
            )
        })
    };
    let open = move || {
        let points = report.get()?.points;
        Some(
            points
                .iter()
                .filter(|point| matches!(point.standing, Standing::Active | Standing::Late))
                .map(wanting)
                .collect_view(),
        )
    };
    view! {
        <section class="card steering">
            <div class="heading">
                <h2>{t!("section.plot")}</h2>
                <p class="help">{score}</p>
                <select class="small" aria-label=t!("field.mode") on:change=set_mode>{MODES.iter().map(mode).collect_view()}</select>
            </div>
            <div class="wide" tabindex="0" role="group" aria-label=t!("section.plot")>{move || report.get().map(|report| graph(&report.points))}</div>
        </section>
        <section class="card" aria-label=t!("plot.awaited")>
            <div class="scroll weighed" tabindex="0" role="group" aria-label=t!("plot.awaited")>
                <Moment company />
                <h2>{t!("plot.awaited")}</h2>
                <ul class="strings">{open}</ul>
                <h2>{t!("strings.title")}</h2>
                <Interventions />
            </div>
        </section>
        <section class="card" aria-label=t!("plot.model")>
            <div class="scroll weighed" tabindex="0" role="group" aria-label=t!("plot.model")>
                <h2>{t!("plot.model")}</h2>
                {move || report.get().map(|report| model(report.player))}
            </div>
        </section>
    }
}
