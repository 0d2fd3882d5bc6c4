//! The checker reads what the table of keys says, and every example in the table passes.

use unscripted_engine::{Problem, Scenario, Severity, Source};
use unscripted_format::document::{Document, Edit, Key, Path, Value};
use unscripted_format::keys::{self, KeyInfo, MapInfo, Shape};

fn fixture(name: &str) -> Source {
    let path = format!("{}/tests/keys/{name}.yaml", env!("CARGO_MANIFEST_DIR"));
    Source::new(name, &std::fs::read_to_string(path).unwrap())
}

fn problems(document: &Document) -> Vec<Problem> {
    let source = Source::new("example", document.text()).with_packs(|name| (name == "lift").then(|| fixture(name)));
    Scenario::check(&source, &[]).map_or_else(|problems| problems, |scenario| scenario.warnings().to_vec())
}

fn errors(document: &Document) -> Vec<Problem> {
    problems(document).into_iter().filter(|problem| problem.severity == Severity::Error).collect()
}

/// Its fixture, with a value in place of its example.
fn with(map: &MapInfo, key: &KeyInfo, value: &Value) -> Document {
    let at = [&key.entry, &map.entry].map(|entry| entry.get("at").text()).into_iter().find(|at| !at.is_empty());
    let mut steps = at.unwrap().split('.');
    let document = Document::parse(fixture(steps.next().unwrap()).text()).unwrap();
    let path: Path = steps.map(|step| step.parse::<usize>().map_or(step.into(), Key::Index)).collect();
    let entries = key.entry.get("beside").entries().iter().map(|(key, value)| (key, value)).chain([(&key.name, value)]);
    entries.fold(document, |document, (key, value)| {
        let path = [&path[..], &[key.as_str().into()]].concat();
        let edit = if *value == Value::Nothing { Edit::Remove(path) } else { Edit::Set(path, value.clone()) };
        document.edited(&edit).unwrap()
    })
}

/// Each key for which a test finds something wrong, with what that is.
fn faults(test: impl Fn(&MapInfo, &KeyInfo) -> Option<String>) -> Vec<String> {
    let keys = keys::whole().maps.iter().flat_map(|map| map.keys.iter().map(move |key| (map, key)));
    let own = keys.filter(|(map, key)| key.owner == map.name);
    own.filter_map(|(map, key)| Some(format!("{}: {}", key.anchor(), test(map, key)?))).collect()
}

const NONE: [&str; 0] = [];

#[test]
fn every_keys_example_passes_the_checker() {
    let found = faults(|map, key| errors(&with(map, key, key.entry.get("example"))).first().map(Problem::to_string));
    assert_eq!(found, NONE, "{found:#?}");
}

#[test]
fn every_key_is_read() {
    let nonsense = Value::List(vec![Value::List(vec![Value::map([("?", Value::list(["1", "2", "3"]))])]); 3]);
    let found = faults(|map, key| {
        let said = |value| problems(&with(map, key, value)).into_iter().map(|problem| problem.message);
        let usual: Vec<String> = said(key.entry.get("example")).collect();
        said(&nonsense).all(|message| usual.contains(&message)).then(|| "takes nonsense".to_owned())
    });
    assert_eq!(found, NONE, "{found:#?}");
}

#[test]
fn a_required_key_cannot_be_left_out() {
    let found = faults(|map, key| {
        let is_missed = || {
            let errors = errors(&with(map, key, &Value::Nothing));
            errors.iter().any(|error| error.message.ends_with(&format!("needs `{}`", key.name)))
        };
        // Without these, the map is taken for one of another kind.
        let is_telling = ["pack_part-pack", "variant-text"].contains(&&*key.anchor());
        (key.is_required() && !is_telling && !is_missed()).then(|| "is not missed".to_owned())
    });
    assert_eq!(found, NONE, "{found:#?}");
}

/// An example with each of its numbers or words replaced.
fn replaced(example: &Value, new: &str) -> Value {
    match example {
        Value::List(items) => Value::List(items.iter().map(|item| replaced(item, new)).collect()),
        Value::Map(entries) => {
            Value::Map(entries.iter().map(|(key, value)| (key.clone(), replaced(value, new))).collect())
        }
        _ => new.into(),
    }
}

#[test]
fn a_number_outside_its_range_is_refused_and_one_at_either_end_is_not() {
    let found = faults(|map, key| {
        let passes =
            |number: f64| errors(&with(map, key, &replaced(key.entry.get("example"), &number.to_string()))).is_empty();
        let (low, high) = key.range().into_inner();
        // An end can clash with another key, as an arc's last step does with its next point.
        let is_bounded = || !passes(low - 1.0) && !passes(high + 1.0) && (passes(low) || passes(high));
        (*key.entry.get("range") != Value::Nothing && !is_bounded()).then(|| "is not held to its range".to_owned())
    });
    assert_eq!(found, NONE, "{found:#?}");
}

#[test]
fn a_word_that_is_not_among_the_fixed_ones_is_refused() {
    let found = faults(|map, key| {
        let (fixed, lists) = key.words("words");
        let passes = || errors(&with(map, key, &replaced(key.entry.get("example"), "zzz"))).is_empty();
        (!fixed.is_empty() && lists.is_empty() && passes()).then(|| "takes any word".to_owned())
    });
    assert_eq!(found, NONE, "{found:#?}");
}

#[test]
fn a_default_is_a_value_that_its_key_can_have() {
    let found = faults(|map, key| {
        let is_flag = matches!(keys::whole().shapes(&key.kind)[..], [Shape::Scalar("flag")]);
        match key.default() {
            Value::Nothing => is_flag.then(|| "has no default".to_owned()),
            usual => errors(&with(map, key, usual)).first().map(Problem::to_string),
        }
    });
    assert_eq!(found, NONE, "{found:#?}");
}

#[test]
fn every_functions_example_passes_and_gives_what_the_table_says() {
    for function in &keys::whole().functions {
        let (story, action) = if function.needs_archetypes() { ("town", "visit") } else { ("story", "tease") };
        let example = function.entry.get("example").text();
        assert!(example.starts_with(&format!("{}(", function.name)));
        let condition = match function.entry.get("gives").text() {
            "flag" => example.to_owned(),
            "character" => format!("{example} == nobody"),
            "tale" => format!("is_false({example})"),
            "place" => format!("{example} == nowhere"),
            "job" => format!("{example} == none"),
            _ => format!("{example} > 0"),
        };
        let edit = Edit::Set(["actions", action, "when"].map(Key::from).into(), condition.as_str().into());
        assert_eq!(errors(&Document::parse(fixture(story).text()).unwrap().edited(&edit).unwrap()), [], "{example}");
    }
}
