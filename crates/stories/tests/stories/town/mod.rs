//! The bundled town and the pack over it, on a few seeds. `cargo run --release --example towns` takes the full samples.

mod invariants;
mod living;
mod study;

use study::{PAPERS_PATTERNS, TALK_PATTERNS, bundled, census, grown, mortality, vital_rates};
use unscripted_engine::workbench::Lookup;
use unscripted_engine::workbench::document::Document;
use unscripted_engine::{Scenario, Source, World};

#[test]
fn towns_grow_and_die_by_the_curve_and_have_the_papers_stories() {
    let (town, mortality) = (bundled("town", &[]), mortality());
    let censuses: Vec<_> = (0..6).map(|seed| census(&town, seed, &mortality)).collect();
    assert!(censuses.iter().all(|census| census.is_sound()));
    for band in 0..study::BANDS.len() {
        let [seen, expected] = [0, 1].map(|side| censuses.iter().map(|census| census.deaths[band][side]).sum::<f64>());
        assert!((seen - expected).abs() < 3.5 * expected.sqrt(), "band {band}: {seen} deaths, and {expected} expected");
    }
    for pattern in PAPERS_PATTERNS {
        assert!(censuses.iter().filter(|census| census.finds[pattern] > 0).count() >= 5, "{pattern}");
    }
    for (pattern, least) in TALK_PATTERNS.into_iter().zip([5, 3, 3, 3, 3, 3]) {
        assert!(censuses.iter().filter(|census| census.finds[pattern] > 0).count() >= least, "{pattern}");
    }
}

#[test]
fn vital_rates_do_not_depend_on_the_level_of_detail() {
    for (coarse, fine) in vital_rates(12, 60, 12).into_iter().zip(vital_rates(365, 60, 4)) {
        assert!((fine / coarse - 1.0).abs() < 0.15, "{fine} against {coarse}");
    }
}

#[test]
fn the_towns_text_needs_no_packs_and_tells_what_its_file_does() {
    let alone = Scenario::check(&Source::new("town", unscripted_stories::text("town").unwrap()), &[]).unwrap();
    let [one, other] = [alone, bundled("town", &[])].map(|town| {
        let mut world = World::new(&town, 0);
        format!("{:?}", Vec::from_iter((0..60).map(|_| world.step_or_pass(&[]).unwrap())))
    });
    assert!(one == other);
}

#[test]
fn the_town_is_as_large_as_promised() {
    let pack = Document::parse(unscripted_stories::text("town").unwrap()).unwrap();
    let section = |key| pack.value().get(key).entries();
    assert!(section("archetypes").iter().filter(|(_, kind)| kind.get("inherits").text() == "business").count() >= 25);
    assert!(section("actions").iter().filter(|(_, action)| action.get("quiet").text().is_empty()).count() >= 25);
    assert!(section("occupations").len() >= 40 && section("patterns").len() >= 12);
}

#[test]
fn rivals_take_their_grudge_into_each_scene() {
    let mut run = grown(&bundled("town", &[]), 0);
    let (step, rivals) = run.finds(Some("rivalry"), 1).finds[0].together.clone().unwrap();
    while !run.approach(step).unwrap() {}
    for occasion in run.scenes(&rivals) {
        let scene =
            Scenario::check(&Source::new("scene", &run.cast_scene(&occasion.name, &rivals).unwrap()), &[]).unwrap();
        let mut world = World::new(&scene, 0);
        let events: Vec<_> = (0..60).flat_map(|_| world.step_or_pass(&[]).unwrap()).collect();
        assert!(world.ending().is_some() && events.iter().take(6).any(|event| event.tags().any(|tag| tag == "barb")));
    }
}

#[test]
fn elves_outlive_their_neighbours_and_mourn_them() {
    let run = grown(&bundled("fantasy", &[]), 0);
    let elves = run.directory(&Lookup { text: "elf".into(), count: 999, ..Lookup::default() }).unwrap().listings;
    let eldest = elves.iter().max_by_key(|elf| elf.age).unwrap();
    assert!(eldest.age > 120 && eldest.looks["ears"] == "pointed");
    assert!(run.life(eldest.id).unwrap().state.iter().any(|(name, _)| name == "sorrow"));
    let planters: Vec<_> = run.events(0..=run.step()).filter(|event| event.action() == "plant_a_tree").collect();
    assert!(!planters.is_empty());
    assert!(planters.iter().all(|event| event.roles().all(|(_, name)| elves.iter().any(|elf| elf.name == name))));
}

#[test]
fn every_pattern_of_the_other_stories_is_found_in_some_run() {
    // Othello and the pack have the same patterns as The Green Room, without the cast for all of them.
    let left_out = ["town", "fantasy", "interview-tables", "othello", "society"];
    for name in unscripted_stories::names().filter(|name| !left_out.contains(name)) {
        let scenario = bundled(name, &["player.policy=random"]);
        let mut unseen: Vec<String> =
            grown(&scenario, 0).finds(None, 0).patterns.into_iter().map(|sought| sought.name).collect();
        assert!(unseen.len() >= 3, "{name}");
        for seed in 0..60 {
            if !unseen.is_empty() {
                let finds = grown(&scenario, seed).finds(None, 99).finds;
                unseen.retain(|pattern| finds.iter().all(|find| find.pattern != *pattern));
            }
        }
        assert_eq!(unseen, [""; 0], "{name}");
    }
}
