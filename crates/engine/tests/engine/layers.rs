//! The engine's modules lean only on those below them.

use std::fs;
use std::path::Path;

/// From the bottom. `docs/architecture.md` has the same order.
const LAYERS: [&str; 15] = [
    "model",
    "sift",
    "check",
    "state",
    "casting",
    "text",
    "minds",
    "directors",
    "event",
    "sim",
    "measure",
    "scenario",
    "world",
    "table",
    "workbench",
];

/// Each folder with what it must not name, though that is not above it.
const BARRED: [(&str, &[&str]); 12] = [
    ("state", &["crate::check"]),
    ("casting", &["crate::check"]),
    ("text", &["crate::check"]),
    ("minds", &["crate::check", "crate::text"]),
    ("minds/affect", &["forces::", "resident::", "Moment"]),
    ("minds/forces", &["affect::", "resident::", "Moment"]),
    ("minds/resident", &["affect::", "forces::", "Moment"]),
    ("directors", &["crate::check", "crate::text", "affect::", "forces::", "resident::", ".minds."]),
    ("event", &["crate::check"]),
    ("sim", &["crate::check"]),
    ("sift", &["crate::state"]),
    ("check", &["crate::state"]),
];

/// Each source file, by its path under `src`.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut found) = (vec![root.clone()], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if !path.ends_with("lib.rs") {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            found.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    found
}

/// What a file names that it should not. Anything reached through the crate's root counts as above everything.
fn faults(path: &str, text: &str) -> Vec<String> {
    let first_word = |text: &str| text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned();
    let height = |module: &str| LAYERS.iter().position(|layer| *layer == module);
    let own = height(&first_word(path)).unwrap_or_else(|| panic!("{path} is in no layer"));
    let depth = path.trim_end_matches("/mod.rs").split('/').count();
    let text = text.replace(&"super::".repeat(depth), "crate::");
    let paths = text.split("crate::").skip(1);
    let lists = paths.flat_map(|rest| {
        rest.strip_prefix('{').map_or(vec![rest], |list| list.split('}').next().unwrap().split(',').collect())
    });
    let named = lists.map(|name| first_word(name.trim()));
    let upward = named.filter(|module| height(module).is_none_or(|other| other > own));
    let barred =
        BARRED.iter().filter(|(folder, _)| path.starts_with(&format!("{folder}/"))).flat_map(|(_, names)| *names);
    let barred = barred.filter(|name| text.contains(**name)).map(|name| name.to_string());
    upward.chain(barred).map(|name| format!("{path} names {name}")).collect()
}

#[test]
fn no_import_points_up() {
    let faults: Vec<String> = sources().iter().flat_map(|(path, text)| faults(path, text)).collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn an_import_that_points_up_is_caught() {
    assert_eq!(faults("state/eval.rs", "use crate::minds::Minds;"), ["state/eval.rs names minds"]);
    assert_eq!(faults("state/mod.rs", "use super::sim::Step;"), ["state/mod.rs names sim"]);
    assert_eq!(faults("state/mod.rs", "use crate::{model, sim};"), ["state/mod.rs names sim"]);
    assert_eq!(faults("model/expr.rs", "use crate::World;"), ["model/expr.rs names World"]);
    assert_eq!(faults("minds/forces/judge.rs", "affect::mind(world)"), ["minds/forces/judge.rs names affect::"]);
}

#[test]
fn effects_are_applied_and_events_are_made_in_one_place_each() {
    let sources = sources();
    let having = |text: &str| {
        let found = sources.iter().filter(|(path, own)| !path.starts_with("workbench") && own.contains(text));
        found.map(|(path, _)| path.as_str()).collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    assert_eq!(
        having("interpret(effects"),
        ["minds/affect/planner/scheme/suppose.rs", "minds/forces/preview.rs", "state/effects.rs"]
    );
    assert_eq!(having("fn witnesses("), ["state/witnesses.rs"]);
    assert_eq!(having("world.events.push("), ["sim/commit.rs"]);
    assert_eq!(having("minds::perceive_"), ["sim/commit.rs"]);
}
