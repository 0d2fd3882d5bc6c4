use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unscripted_format::Catalogue;

use super::{STAGE, numbers};

const FIRST: &str = include_str!("en/first.ftl");
const LATER: &str = include_str!("en/later.ftl");

/// These three stand in for `site/words.ts`.
pub(super) fn say(key: &str, blanks: Vec<String>) -> String {
    thread_local! {
        static WORDS: FluentBundle<FluentResource> = {
            let mut words = FluentBundle::new(vec!["en".parse().unwrap()]);
            words.set_use_isolating(false);
            words.add_resource(FluentResource::try_new([FIRST, LATER].concat()).unwrap()).unwrap();
            words
        };
    }
    let value = |text: &String| text.parse::<u32>().map_or_else(|_| FluentValue::from(text.clone()), FluentValue::from);
    let blanks = FluentArgs::from_iter(blanks.chunks(2).map(|pair| (&*pair[0], value(&pair[1]))));
    WORDS.with(|words| {
        let (pattern, mut faults) = (words.get_message(&key.replace('.', "_")).unwrap().value().unwrap(), Vec::new());
        let said = words.format_pattern(pattern, Some(&blanks), &mut faults).into_owned();
        assert_eq!(faults, []);
        said
    })
}

pub(super) fn language() -> String {
    "en".to_owned()
}

pub(super) fn shared_words() -> String {
    String::new()
}

fn keys(fluent: &str) -> Vec<String> {
    let messages = fluent.lines().filter(|line| line.starts_with(char::is_alphabetic));
    messages.filter_map(|line| Some(line.split_once(" =")?.0.replace('_', "."))).collect()
}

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
    let catalogue = [keys(FIRST), keys(LATER), Catalogue::new(&[STAGE]).keys().map(str::to_owned).collect()].concat();
    let known = || catalogue.iter().map(String::as_str);
    let sections: BTreeSet<&str> = known().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key = |text: &&str| {
        text.split_once('.').is_some_and(|(section, rest)| {
            sections.contains(section) && rest.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        })
    };
    let missing: Vec<&str> =
        source.split('"').filter(is_key).filter(|key| known().all(|known| known != *key)).collect();
    let unused: Vec<&str> =
        known().filter(|key| !key.starts_with("felt.") && !source.contains(&format!("\"{key}\""))).collect();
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
    let views = ["edit", "lab", "ask", "relations", "knowledge", "stories.rs", "guide", "afterwards"];
    let (all, later) = (source(&src), views.map(|view| source(&src.join("views").join(view))).concat());
    let is_early =
        |key: &String| all.matches(&format!("\"{key}\"")).count() > later.matches(&format!("\"{key}\"")).count();
    assert_eq!(Vec::from_iter(keys(LATER).into_iter().filter(is_early)), [""; 0]);
}
