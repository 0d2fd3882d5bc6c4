//! How closely each director follows an arc. Run with `--nocapture` to see the figures, and set `STUDY_SEEDS` to 200 for
//! those in `docs/drama.md`.

use std::collections::BTreeSet;

use unscripted_engine::workbench::Run;
use unscripted_engine::{Scenario, Source, World};

const DIRECTORS: [&str; 3] = ["none", "double_appraisal", "ddm"];

fn story(name: &str, settings: &[String]) -> Scenario {
    let settings: Vec<_> = settings.iter().map(|setting| setting.parse().unwrap()).collect();
    Scenario::check(&Source::new(name, unscripted_stories::text(name).unwrap()), &settings).unwrap()
}

fn seeds(usual: u64) -> u64 {
    std::env::var("STUDY_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

struct Figures {
    /// The root of the mean squared gap from the arc, over every step of every run.
    distance: f64,
    /// The share of runs that have a sequence of actions that no earlier one had.
    variety: f64,
    /// The height of the arc.
    span: f64,
}

fn study(name: &str, settings: &[String], seeds: u64, steps: u32) -> Figures {
    let scenario = story(name, settings);
    let (mut gaps, mut targets, mut sequences) = (Vec::new(), Vec::new(), BTreeSet::new());
    for seed in 0..seeds {
        let (mut world, mut actions) = (World::new(&scenario, seed).without_text(), Vec::new());
        while world.ending().is_none() && world.steps() < steps {
            actions.extend(world.step_or_pass(&[]).unwrap().iter().map(|event| event.action().to_owned()));
            let [level, target] = ["director.level", "director.target"].map(|name| world.measure(name).unwrap());
            gaps.push(level - target);
            targets.push(target);
        }
        assert_eq!(world.ending().is_some(), scenario.has_ending());
        sequences.insert(actions);
    }
    targets.sort_by(f64::total_cmp);
    Figures {
        distance: (gaps.iter().map(|gap| gap * gap).sum::<f64>() / gaps.len() as f64).sqrt(),
        variety: sequences.len() as f64 / seeds as f64,
        span: targets[targets.len() - 1] - targets[0],
    }
}

fn interview(settings: &[&str], arc: Option<&str>) -> Figures {
    let settings =
        settings.iter().map(|&setting| setting.to_owned()).chain(arc.map(|arc| format!("director.arc={arc}")));
    study("interview", &settings.collect::<Vec<_>>(), seeds(8), 100)
}

fn is_followed(name: &str, arc: Option<&str>) {
    for policy in ["own", "random", "contrary"] {
        let player = format!("player.policy={policy}");
        let [none, double, ddm] = DIRECTORS
            .map(|kind| interview(&[&format!("director.kind={kind}"), &player, "director.use_happenings=false"], arc));
        let helped = interview(&[&player], arc);
        println!(
            "{name}, {policy}: none {:.2}, double appraisal {:.2}, ddm {:.2} ({:.0}% of runs differ), with happenings {:.2}",
            none.distance,
            double.distance,
            ddm.distance,
            100.0 * ddm.variety,
            helped.distance
        );
        assert!(ddm.span >= 5.0);
        assert!(ddm.distance < none.distance.min(double.distance));
        if policy != "contrary" {
            assert!(ddm.distance <= 1.5 && ddm.distance <= none.distance.min(double.distance) * 2.0 / 3.0);
            assert!(ddm.variety >= 0.5);
        }
    }
}

#[test]
fn the_interview_follows_its_own_arc() {
    is_followed("its own arc", None);
}

#[test]
fn the_interview_follows_an_arc_that_starts_badly_and_ends_worse() {
    is_followed("false dawn", Some("[[0, 0], [10, 4], [34, -4], [46, -3], [68, 5]]"));
}

#[test]
fn the_interview_follows_three_waves() {
    is_followed("three waves", Some("[[0, 0], [10, 3], [20, -3], [32, 4], [44, -3], [56, 5], [68, -2]]"));
}

#[test]
fn aiming_at_the_arcs_next_point_follows_it_less_closely() {
    let settings = |horizon| ["player.policy=random", "director.use_happenings=false", horizon];
    let [near, far] =
        ["director.horizon=1", "director.horizon=100"].map(|set| interview(&settings(set), None).distance);
    println!("horizon 1: {near:.2}; the next point: {far:.2}");
    assert!(near < far);
}

#[test]
fn a_delegates_conflict_is_steered_towards_an_arc() {
    for policy in ["own", "random"] {
        let [none, double, ddm] = DIRECTORS.map(|kind| {
            let director = format!(
                "director={{kind: {kind}, user: Ophelia, arc: [[0, 0.3], [25, 0.1], [75, 0.55], [120, 0.15]]}}"
            );
            study("negotiation", &[director, format!("player.policy={policy}")], seeds(2), 120).distance
        });
        println!("Ophelia's conflict, {policy}: none {none:.3}, double appraisal {double:.3}, ddm {ddm:.3}");
        assert!(ddm < none * 2.0 / 3.0);
    }
}

#[test]
fn a_delegate_who_is_taken_over_can_make_every_move_on_offer() {
    let mut run = Run::new(&story("negotiation", &[]), 0, Vec::new());
    run.give(run.take_over(Some(1)).unwrap(), false);
    while !run.approach(1000).unwrap() {}
    let choices = run.choices().unwrap();
    assert_eq!((choices.who, choices.first.len(), choices.more.len()), (1, 6, 9));
    for choice in choices.first.iter().chain(choices.more.iter().flat_map(|group| &group.choices)) {
        run.give(choice.input.clone(), false);
        while !run.approach(choices.step).unwrap() {}
        let holders = run.lines(choices.step..=choices.step).pop().unwrap().holders;
        assert_eq!((holders[0], holders.get(1).copied()), (1, choice.to), "{}", choice.label);
    }
}
