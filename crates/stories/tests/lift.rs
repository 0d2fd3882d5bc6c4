//! The Lift mixes both kinds of mind under one director, with patterns on top.

use unscripted_engine::workbench::lab::{Experiment, Trial};
use unscripted_engine::{Scenario, Source};

/// The means over some seeds of the distance from the arc, the finds of a thaw, Mrs Pike's grudge and Ade's pity.
fn means(director: &str) -> [f64; 4] {
    let settings =
        [format!("director.kind={director}"), "player.policy=random".into()].map(|setting| setting.parse().unwrap());
    let scenario = Scenario::check(&Source::new("lift", unscripted_stories::text("lift").unwrap()), &settings).unwrap();
    assert_eq!(scenario.warnings(), []);
    let measures = ["director.distance", "finds:thaw", "mean:hostility.Mrs Pike.Mr Bellamy", "mean:pity.Ade"];
    let trial =
        Trial::new(&scenario, &Experiment { measures: measures.map(str::to_owned).into(), ..Experiment::default() })
            .unwrap();
    let runs: Vec<_> = (0..20).map(|seed| trial.run(seed).values).collect();
    std::array::from_fn(|at| runs.iter().map(|values| values[at].unwrap()).sum::<f64>() / 20.0)
}

#[test]
fn the_director_steers_both_kinds_of_mind_and_the_sifter_finds_what_they_do() {
    let ([distance, thaws, grudge, pity], [undirected, ..]) = (means("ddm"), means("none"));
    assert!(
        distance < 0.8 * undirected && thaws >= 1.0 && grudge > 0.0 && pity > 0.0,
        "{distance} against {undirected}; {thaws}, {grudge}, {pity}"
    );
}
