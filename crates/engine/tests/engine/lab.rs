//! Experiments, and their statistics.

use unscripted_engine::workbench::lab::statistics::Sample;
use unscripted_engine::workbench::lab::{Experiment, Factor, Trial};

use crate::check;

fn interval(values: &[f64]) -> [String; 2] {
    let mut sample = Sample::default();
    values.iter().for_each(|&value| sample.add(value));
    sample.interval(true).unwrap().map(|edge| format!("{edge:.3}"))
}

#[test]
fn intervals_are_students_or_for_a_share_wilsons() {
    assert_eq!(interval(&[2.0, 4.0]), ["-9.706", "15.706"]);
    assert_eq!(interval(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0]), ["3.334", "7.666"]);
    assert_eq!(interval(&[1.0; 10]), ["0.722", "1.000"]);
}

#[test]
fn a_comma_in_brackets_or_quotes_stays_in_its_value() {
    let factor = Factor::new("x", r#"[[0, 1], [5, 2]], "a, (b", c,"#);
    assert_eq!(
        factor.levels.iter().map(|level| level.label()).collect::<Vec<_>>(),
        ["[[0, 1], [5, 2]]", r#""a, (b""#, "c"]
    );
}

#[test]
fn a_newer_or_misspelt_experiment_is_refused() {
    assert!(Experiment::read(r#"{"format": 2, "novel": 1}"#).unwrap_err().contains("format is 2"));
    assert!(Experiment::read(r#"{"seed": [1, 2]}"#).unwrap_err().contains("`seed`"));
}

#[test]
fn a_tug_of_war_cycles_and_its_rivals_mirror_each_other() {
    let story = check(
        "
format: 1
title: T
turns: round_robin
forces: {propositions: [P], themes: [T], witness: 1, friction: 1}
characters:
  Up: {mind: forces, ideals: {T: {P: 1}}}
  Down: {mind: forces, ideals: {T: {P: 0}}}
actions:
  raise: {roles: [a], do: a.P += 0.25}
  lower: {roles: [a], do: a.P -= 0.25}
",
    );
    let measures = [
        "cycle.period",
        "rivals.correlation",
        "conflict.level",
        "conflict.swing",
        "mean:conflict.Up",
        "sd:conflict.Up",
    ];
    let experiment =
        Experiment { measures: measures.map(str::to_owned).into(), steps: Some(40), ..Experiment::default() };
    let values = Trial::new(&story.unwrap(), &experiment).unwrap().run(0).values;
    assert_eq!(
        values.iter().map(|value| format!("{:.3}", value.unwrap())).collect::<Vec<_>>(),
        ["2.000", "-1.000", "0.500", "0.125", "0.375", "0.125"]
    );
}

#[test]
fn the_hash_of_a_scenario_covers_its_packs() {
    use unscripted_engine::Source;
    use unscripted_engine::workbench::lab::{Experiment, Outcome, Rows};
    let experiment = Experiment::default();
    let row = |pack: &str| {
        let source = Source::new("f", "include: more").with_packs(|name| Some(Source::new(name, pack)));
        Rows::new(&experiment, &source).row(0, &Outcome::failed("stopped".into()))
    };
    assert_eq!(row("title: A"), row("title: A"));
    assert_ne!(row("title: A"), row("title: B"));
}

#[test]
fn a_setting_that_a_condition_would_override_is_refused() {
    let json = r#"{"settings": ["turns=random"], "factors": [{"name": "kind", "levels": [{"label": "a", "settings": ["turns = round_robin"]}]}]}"#;
    let refusal = unscripted_engine::workbench::lab::Experiment::read(json).unwrap().runs().unwrap_err();
    assert!(refusal.starts_with("`turns` would be set twice"));
}
