use std::collections::BTreeSet;
use std::path::Path;

use unscripted_format::Catalogue;

use super::{FIRST, LATER, numbers};

fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") => {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn the_catalogue_has_every_key_that_is_used_and_no_other() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) + include_str!("../../index.html");
    let catalogue = Catalogue::new(&[&FIRST[..], &LATER].concat());
    let sections: BTreeSet<&str> = catalogue.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key = |text: &&str| {
        text.split_once('.').is_some_and(|(section, rest)| {
            sections.contains(section) && rest.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        })
    };
    let missing: Vec<&str> =
        source.split('"').filter(is_key).filter(|key| catalogue.keys().all(|known| known != *key)).collect();
    let unused: Vec<&str> =
        catalogue.keys().filter(|key| !key.starts_with("felt.") && !source.contains(&format!("\"{key}\""))).collect();
    assert_eq!((missing, unused), (Vec::new(), Vec::new()));
}

#[test]
fn an_authors_braces_are_not_blanks() {
    assert_eq!(t!("pair", a = "{b}", b = "Bram"), "{b} and Bram");
}

#[test]
fn one_of_a_thing_is_singular() {
    assert_eq!(t!("home.size", characters = 1, actions = 11), "1 character · 11 actions");
}

#[test]
fn numbers_read_well() {
    assert_eq!([numbers::signed(0.126), numbers::signed(-0.5), numbers::signed(-0.001)], ["+0.13", "−0.50", "0.00"]);
    assert_eq!([numbers::short(20.0), numbers::short(0.5), numbers::short(0.0)], ["20", "0.5", "0"]);
    assert_eq!([0.2578, -0.0001, 100.0, 1234.5, -12.34].map(numbers::figure), ["0.258", "0", "100", "1234", "−12.3"]);
    assert_eq!([numbers::count(999), numbers::count(1_002_030)], ["999", "1,002,030"]);
}

#[test]
fn only_the_views_that_come_later_use_the_words_that_come_later() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let views = ["edit", "lab", "ask", "relations", "knowledge", "stories.rs"];
    let (all, later) = (source(&src), views.map(|view| source(&src.join("views").join(view))).concat());
    // This module looks for one key, to see whether they have come.
    let is_early =
        |key: &&str| all.matches(&format!("\"{key}\"")).count() > later.matches(&format!("\"{key}\"")).count();
    assert_eq!(Vec::from_iter(Catalogue::new(&LATER).keys().filter(is_early)), ["ship.title"]);
}
