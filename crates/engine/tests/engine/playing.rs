//! Playing a character in a run, and the reports on its arc.

use unscripted_engine::workbench::document::Document;
use unscripted_engine::workbench::{ArcPoint, Choice, DirectorKind, Gap, Player, Policy, Run, Study, draw_arc};
use unscripted_engine::{Event, Input};

use crate::drama::panel;
use crate::{assert_near, at, check, deed, file, go, scenario};

fn labels(choices: &[Choice]) -> Vec<&str> {
    choices.iter().map(|choice| &*choice.label).collect()
}

fn finished(mut study: Study) -> Study {
    while !study.step().unwrap() {}
    study
}

#[test]
fn a_run_waits_for_the_player_who_can_undo() {
    let mut run = at(&scenario(&panel("director: {kind: ddm, user: Jo, slope: 1}")), 0, 0, &[]);
    go(&mut run, 50);
    let choices = run.choices().unwrap();
    assert_eq!((run.step(), run.is_awaiting(), run.last_move()), (2, true, None));
    assert_eq!((choices.step, choices.who, labels(&choices.first)), (3, 2, vec!["Hum", "Sulk"]));
    assert!(run.why().is_some() && run.backstage().is_some());

    run.give(choices.first[1].input.clone(), false);
    go(&mut run, 50);
    assert_eq!((run.step(), deed(run.events(3..=3).next().unwrap())), (5, "sulk Jo".into()));
    go(&mut run, 2);
    assert_eq!((run.choices().as_ref(), run.is_awaiting()), (Some(&choices), false));
    go(&mut run, 3);
    assert_eq!((run.choices(), run.backstage()), (None, None));

    go(&mut run, 5);
    assert_eq!(run.undo(), Some(2));
    go(&mut run, 50);
    assert_eq!((run.step(), run.inputs().len(), run.choices(), run.undo()), (2, 0, Some(choices), None));
}

#[test]
fn a_player_to_whom_nothing_is_open_is_not_waited_for() {
    let mut run = at(&scenario("director: {user: Bram}\nactions: {wave: {roles: agent, only: Ada}}"), 0, 0, &[]);
    go(&mut run, 7);
    assert_eq!(run.events(1..=7).map(Event::step).collect::<Vec<_>>(), [1, 4, 7]);
}

#[test]
fn whoever_is_taken_over_is_the_virtual_user() {
    let mut run = at(&scenario(&panel("director: {kind: ddm, user: Jo, slope: 1}")), 0, 0, &[]);
    assert_eq!(run.player(), Some(Player { who: 2, is_person: true }));
    run.give(run.take_over(Some(0)).unwrap(), false);
    assert_eq!(run.player(), Some(Player { who: 0, is_person: true }));
    assert_eq!(labels(&run.choices().unwrap().first), ["Praise", "Scold", "Tut"]);

    run.give(Input::pass(1), false);
    go(&mut run, 2);
    let backstage = run.backstage().unwrap();
    assert_eq!(backstage.wish.unwrap().who, 0);
    assert_eq!(backstage.actors.iter().map(|actor| actor.who).collect::<Vec<_>>(), [1, 2]);

    run.give(run.take_over(None).unwrap(), false);
    assert_eq!((run.player(), run.take_over(None)), (Some(Player { who: 2, is_person: false }), None));
    go(&mut run, 30);
    assert_eq!(run.step(), 30);
}

#[test]
fn many_choices_are_grouped_by_addressee_with_the_favourites_first() {
    let actions: String = (1..=20).map(|n| format!("  a{n}: {{roles: [agent, recipient], urge: {n}}}\n")).collect();
    let yaml = format!("director: {{user: Ada}}\nactions:\n{actions}  nap: {{roles: agent, urge: 18.5}}");
    let mut run = at(&scenario(&yaml), 0, 0, &[]);
    let choices = run.choices().unwrap();
    assert_eq!(labels(&choices.first), ["A20 (Bram)", "A19 (Bram)", "Nap", "A18 (Bram)", "A17 (Bram)", "A16 (Bram)"]);
    let groups: Vec<_> = choices.more.iter().map(|group| (group.to, group.choices.len())).collect();
    assert_eq!(groups, [(None, 1), (Some(1), 20), (Some(2), 20)]);
    run.give(choices.more[2].choices[11].input.clone(), false);
    go(&mut run, 1);
    assert_eq!(deed(run.events(1..=1).next().unwrap()), "a9 Ada Cleo");
}

#[test]
fn the_course_is_what_was_lived_up_to_the_cursor() {
    let yaml = panel("director: {user: Jo, measure: distress - joy, arc: [[0, 0], [2, 2]]}");
    let run = at(&scenario(&yaml), 0, 2, &[]);
    let course = run.course(100).unwrap();
    assert_eq!((course.lived, course.wanted), ([0.0, -2.0, 3.0].map(Some).into(), [0.0, 1.0, 2.0].map(Some).into()));
    assert_near(course.distance.unwrap(), 5f64.sqrt());
    let thinned = run.course(2).unwrap();
    assert_eq!((thinned.stride, thinned.lived), (2, vec![Some(-1.0), Some(3.0)]));
    assert_eq!(at(&scenario(""), 0, 2, &[]).course(100), None);
}

#[test]
fn a_study_of_directors_tells_the_runs_that_each_would() {
    let story = |kind: &str, more: &str| {
        scenario(&panel(&format!("director: {{kind: {kind}, user: Jo, arc: [[0, 0], [12, 9]]}}{more}")))
    };
    let courses = finished(Study::of_directors(&at(&story("ddm", ""), 7, 2, &[]), Policy::Random)).courses();
    let real =
        ["none", "double_appraisal", "ddm"].map(|kind| at(&story(kind, "\nplayer: {policy: random}"), 7, 12, &[]));
    assert_eq!(courses, real.map(|run| run.course(100).unwrap()));
    assert_eq!(courses[1].director, DirectorKind::DoubleAppraisal);
}

#[test]
fn a_band_marks_where_the_cast_had_nothing_to_offer() {
    let yaml = "
director: {kind: ddm, user: Cleo, measure: world.n, tolerance: 2, arc: [[3, 0], [4, 50], [9, 50], [10, -50], [12, -50]]}
world: {n: {range: [-99, 99]}}
actions:
  up: {roles: agent, do: world.n += 1}
  down: {roles: agent, do: world.n -= 1}";
    let mut study = Study::of_seeds(&at(&scenario(yaml), 0, 0, &[]), Policy::Random, 20);
    assert!(!study.step().unwrap() && study.progress() == (0, 20) && study.band().levels.is_empty());
    let band = finished(study).band();
    assert_eq!(band.gaps, [Gap { from: 4, to: 8, wants_more: true }, Gap { from: 10, to: 11, wants_more: false }]);
    assert_eq!((band.runs, band.levels.len(), band.wanted[5]), (20, 13, Some(50.0)));
    let [low, median, high] = band.levels[9].unwrap();
    assert!(0.0 < low && low < high && (low..=high).contains(&median));
}

#[test]
fn a_drawn_arc_is_spliced_into_the_file() {
    let points = [(20, -0.0001), (0, 1.0), (10, 9.0), (10, -2.34567)].map(|(step, level)| ArcPoint { step, level });
    for yaml in ["", "director:\n  # Who.\n  user: Ada\n  arc:\n    - {step: 3, level: 1}"] {
        let document = Document::parse(&file(yaml)).unwrap().edited(&draw_arc(&points)).unwrap();
        let drawn = Run::new(&check(document.text()).unwrap(), 0, Vec::new()).drama().arc;
        assert_eq!(drawn, [(0, 1.0), (10, -2.346), (20, 0.0)].map(|(step, level)| ArcPoint { step, level }));
        assert_eq!(document.comments().len(), yaml.matches('#').count());
    }
}

#[test]
fn an_action_with_very_many_castings_does_not_hide_the_next() {
    let others: String = (0..30).map(|who| format!(", P{who}: {{mind: forces}}")).collect();
    let scenario = crate::scenario(&format!(
        "characters: {{You: {{mind: player}}{others}}}\nactions: {{gossip: {{roles: [a, b, c, d]}}, leave: {{roles: [a]}}}}"
    ));
    let choices = crate::at(&scenario, 0, 0, &[]).choices().unwrap();
    assert!(choices.first.iter().any(|choice| choice.label.to_lowercase().contains("leave")));
}
