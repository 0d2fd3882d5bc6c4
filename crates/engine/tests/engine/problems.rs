//! Every problem is an id with arguments, and the catalogue has the words for each.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::json;
use unscripted_engine::{Problem, Scenario, Source};
use unscripted_format::{Catalogue, Part, keys};

fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|end| end == "rs") => std::fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

fn catalogue() -> Catalogue {
    Catalogue::new(&[include_str!("../../../format/src/problems/en.txt")])
}

fn all_source() -> String {
    ["src", "../format/src"].map(|folder| source(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).concat()
}

#[test]
fn the_catalogue_has_every_id_that_is_used_and_no_other() {
    let (catalogue, source) = (catalogue(), all_source());
    let areas: BTreeSet<&str> = catalogue.keys().filter_map(|id| Some(id.split_once('.')?.0)).collect();
    let is_id = |text: &&str| {
        let is_word = |rest: &str| !rest.is_empty() && rest.chars().all(|c| c.is_ascii_lowercase() || c == '-');
        text.split_once('.').is_some_and(|(area, rest)| areas.contains(area) && is_word(rest))
    };
    let lines = source.lines().filter(|line| line.contains("say!") || !line.contains("=>") && !line.contains("const "));
    let paths = ["forces.friction", "forces.witness", "director.level", "director.target", "town.name"];
    let mut used: Vec<String> = lines
        .flat_map(|line| line.split('"'))
        .filter(is_id)
        .filter(|id| !paths.contains(id))
        .map(str::to_owned)
        .collect();
    // A map that only lends its keys to others is never read by itself.
    let maps = keys::bare().maps.iter().map(|map| map.name.replace('_', "-"));
    let lenders = ["feeling", "words", "guards", "thing", "response", "event-filter", "wish"];
    used.extend(maps.filter(|map| !lenders.contains(&map.as_str())).map(|map| format!("map.{map}")));
    used.extend(["place", "object", "fact"].map(|kind| format!("noun.{kind}")));
    let missing: Vec<&String> = used.iter().filter(|id| catalogue.key(id).is_none()).collect();
    let is_used = |id: &&str| used.iter().any(|own| own == id) || source.contains(&format!("\"{id}\""));
    assert_eq!((missing, catalogue.keys().filter(|id| !is_used(id)).collect()), (Vec::new(), Vec::<&str>::new()));
}

#[test]
fn every_use_of_an_id_fills_its_blanks() {
    let (catalogue, source) = (catalogue(), all_source());
    let mut uses = 0;
    for (at, _) in source.match_indices("say!(") {
        let mut depth = 0;
        let call = source[at..].split_inclusive(['(', ')']).take_while(|part| {
            let was_open = depth > 0 || part.starts_with("say!");
            depth += if part.ends_with('(') { 1 } else { -1 };
            was_open
        });
        let call: String = call.collect();
        let Some(id) = call.strip_prefix("say!(").and_then(|rest| rest.trim_start().strip_prefix('"')) else {
            continue;
        };
        for part in catalogue.parts(catalogue.key(id.split('"').next().unwrap()).unwrap()) {
            if let Part::Blank(blank) = part {
                assert!(call.contains(&format!(" {} = ", blank.split('|').next().unwrap())), "{call}");
                uses += 1;
            }
        }
    }
    assert!(uses > 200, "{uses}");
}

#[test]
fn a_problem_has_its_id_and_arguments_with_no_english_in_them() {
    let text = "format: 1\ntitle: T\ncharacters: {Ada: {mind: affect}}\nactions: {sing: {roles: agent, txt: La.}}";
    let problem = Scenario::check(&Source::new("f", text), &[]).unwrap_err().remove(0).to_json();
    assert_eq!(problem["message"], "no key in the action `sing` called `txt`");
    let action = json!({"id": "map.action", "arguments": {"name": "sing"}});
    assert_eq!(problem["id"], "name.unknown");
    assert_eq!(
        problem["arguments"],
        json!({"what": {"id": "noun.key-in", "arguments": {"map": action}}, "name": "txt"})
    );
    assert_eq!(problem["fix"], json!({"id": "fix.did-you-mean", "arguments": {"nearest": "text"}}));
}

#[test]
fn a_problem_that_was_stored_without_an_id_is_still_read() {
    let stored =
        r#"{"severity":"Error","source":"f","line":1,"column":2,"message":"m","hint":null,"excerpt":["","",""]}"#;
    assert_eq!(serde_json::from_str::<Problem>(stored).unwrap().to_string(), "f:1:2: error: m");
}
