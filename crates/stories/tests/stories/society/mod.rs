//! The `society` pack, The Green Room and Othello, on a sample of seeds.

mod provenance;
mod study;

use std::sync::LazyLock;

use study::*;
use unscripted_engine::workbench::document::{Document, Value};

static GREEN_ROOM: LazyLock<Vec<Telling>> = LazyLock::new(|| tellings(&checked(text("green-room"), &[]), 0..40));
static OTHELLO: LazyLock<Vec<Telling>> =
    LazyLock::new(|| tellings(&checked(text("othello"), &["player.policy=own"]), 0..40));

#[test]
fn no_action_is_anyones_in_particular_or_waits_for_its_moment() {
    fn texts(value: &Value) -> String {
        match value {
            Value::List(items) => items.iter().map(texts).collect(),
            Value::Map(entries) => entries.iter().map(|(key, value)| format!(" {key}: {}", texts(value))).collect(),
            _ => format!(" {} ", value.text()),
        }
    }
    for name in ["society", "green-room", "othello"] {
        let document = Document::parse(text(name)).unwrap();
        let (root, barred) = (document.value(), ["only:", "by:", "cooldown:", "once:", "since(", "elapsed("]);
        let cast = [root, root.get("needs")]
            .into_iter()
            .flat_map(|map| map.get("characters").entries())
            .map(|(name, _)| name.as_str());
        let cast: Vec<&str> = cast.chain(["step"]).collect();
        for (action, keys) in root.get("actions").entries() {
            let rules: String = ["when", "provided", "urge", "do", "seen", "believed", "suggests", "pick"]
                .map(|key| texts(keys.get(key)))
                .concat();
            assert!(rules.split(|c: char| !c.is_alphanumeric()).all(|word| !cast.contains(&word)), "{action}");
            assert!(barred.iter().all(|word| !texts(keys).contains(&format!(" {word}"))), "{action}");
        }
        assert!(name != "society" || root.get("actions").entries().len() >= 80);
        assert_eq!(checked(text(name), &[]).warnings(), []);
    }
    assert!(text("othello").lines().count() <= 150);
}

#[test]
fn the_green_room_ends_in_many_ways_and_has_lies_that_work_and_lies_that_fail() {
    let endings = endings(&GREEN_ROOM);
    assert!(endings.len() >= 5 && endings.values().all(|&share| share <= 0.45), "{endings:?}");
    assert!(share(&GREEN_ROOM, has_dupe) >= 0.5 && share(&GREEN_ROOM, has_exposure) >= 0.25);
    assert!(novelty(&GREEN_ROOM) >= 0.5);
}

#[test]
fn swapping_two_peoples_traits_and_goals_swaps_their_fortunes() {
    let other = tellings(&checked(&swapped(), &[]), 0..20);
    for (all, schemer, lover) in [(&*GREEN_ROOM, "Vivian", "Owen"), (&other, "Owen", "Vivian")] {
        let (schemer, lover) = (fortune(all, schemer), fortune(all, lover));
        assert!(
            schemer[0] > 0.7 && lover[0] < 0.2 && schemer[1] > lover[1] && schemer[2] > 0.0 && lover[2] == 0.0,
            "{schemer:?} {lover:?}"
        );
    }
}

#[test]
fn othello_is_a_tragedy_by_many_roads() {
    assert!(fatal_claims(&OTHELLO).len() >= 8, "{:?}", fatal_claims(&OTHELLO));
}

#[test]
fn an_emilia_who_acts_well_can_stop_it() {
    let (scenario, seeds) = (checked(text("othello"), &[]), Vec::from_iter(0..20));
    assert!(share(&seeds, |&seed| is_tragic_despite_emilia(&scenario, seed)) <= endings(&OTHELLO)["tragedy"] / 2.0);
}

#[test]
fn no_line_is_blank_or_badly_joined() {
    for event in GREEN_ROOM.iter().chain(&*OTHELLO).flatten() {
        let line = event["text"].as_str().unwrap();
        let faults = ["  ", " .", " ,", "..", ",.", "?.", "“ ", "“”", "nobody’s", " that .", "but cannot", "<", "["];
        assert!(line.ends_with(['.', '”']) && faults.iter().all(|fault| !line.contains(fault)), "{line}");
    }
}

#[test]
fn maki_and_thompsons_rumour_misses_a_fifth() {
    // One run strays by about 1.7 points, so the mean of twenty by 0.4.
    let missed = missed(0..20);
    assert!((missed - 0.203).abs() < 0.015, "{missed}");
}
