//! The Lift mixes both kinds of mind under one director, with patterns on top.

use unscripted_engine::workbench::lab::{Experiment, Trial};
use unscripted_engine::{Scenario, Source};

/// The means over some seeds of the distance from the arc, and of Ade's pity.
fn means(director: &str) -> [f64; 2] {
    let settings =
        [format!("director.kind={director}"), "player.policy=random".into()].map(|setting| setting.parse().unwrap());
    let scenario = Scenario::check(&Source::new("lift", unscripted_stories::text("lift").unwrap()), &settings).unwrap();
    assert_eq!(scenario.warnings(), []);
    let measures = ["director.distance", "mean:pity.Ade"];
    let trial =
        Trial::new(&scenario, &Experiment { measures: measures.map(str::to_owned).into(), ..Experiment::default() })
            .unwrap();
    let runs: Vec<_> = (0..20).map(|seed| trial.run(seed).values).collect();
    std::array::from_fn(|at| runs.iter().map(|values| values[at].unwrap()).sum::<f64>() / 20.0)
}

#[test]
fn the_director_steers_both_kinds_of_mind() {
    let ([distance, pity], [undirected, _]) = (means("ddm"), means("none"));
    assert!(distance < 0.8 * undirected && pity > 0.0, "{distance} against {undirected}; {pity}");
}
