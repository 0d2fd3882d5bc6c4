use std::collections::BTreeSet;

use unscripted_engine::Scenario;
use unscripted_format::document::{Document, Edit, Key, Path, Value};
use unscripted_format::{Severity, Source};

use super::faults::Fault;
use super::inputs::decimal;
use super::layout::{Control, Field, has_hint, hint, pages, sections};
use super::{Page, fresh_name};
use crate::views::edit::names::{Names, listed};
use crate::views::edit::table::table;

const EVERYTHING: &str = include_str!("../../../../crates/engine/tests/everything.yaml");

#[test]
fn a_comma_is_a_decimal_point_unless_it_could_mark_thousands() {
    let read = |typed: [&str; 5]| typed.map(|typed| decimal(typed).unwrap_or_default());
    assert_eq!(read(["0,5", " −1,25", "0,125", "3,", "2.500"]), ["0.5", "-1.25", "0.125", "3", "2.500"]);
    assert_eq!(read(["1,250", "1,2,3", "0.5x", "inf", "-"]), [""; 5]);
}

/// The parts of a value that its form has no box, menu or tick for.
fn unshown(field: Field, value: &Value) -> Vec<String> {
    use Control::*;
    let below = |inner: Option<Field>, values: Vec<&Value>| {
        values.into_iter().flat_map(|value| unshown(inner.unwrap(), value)).collect()
    };
    let is_on_offer = |word: &String| {
        let (fixed, lists) = field.key.words("words");
        !lists.is_empty() || fixed.contains(&word.as_str())
    };
    let is_shown = match field.control(value) {
        Group(map) => {
            let of_key = |(key, value): &(String, _)| match field.fields(map).iter().find(|field| field.name() == key) {
                Some(&inner) => unshown(inner, value),
                None if table().map(map).find(key).is_some_and(|key| has_hint(key, "sort")) => Vec::new(),
                None => vec![format!("{map}: {key}")],
            };
            return value.entries().iter().flat_map(of_key).collect();
        }
        Rows | Conditions | Effects | Variants | Arc => return below(field.item(), value.items().iter().collect()),
        Each | Named | OwnRules | Start | Ideals | Relations => {
            return below(field.entry(), value.entries().iter().map(|(_, value)| value).collect());
        }
        Choice | Ticks => listed(value).iter().all(is_on_offer),
        Slider => value.items().iter().all(|number| number.text().parse::<f64>().is_ok()),
        Words | Numbers | Roles | Ends => value.items().iter().all(|item| item.entries().is_empty()),
        Line | Note | Formula | Figure | Tick | OwnValue => value.items().len() < 2 && value.entries().is_empty(),
        Translations => true,
        AsText => false,
    };
    if is_shown { Vec::new() } else { vec![format!("{}: {value:?}", field.key.anchor())] }
}

/// Every field that can be come to from the outline, by way of the buttons and menus that add things.
fn reachable() -> Vec<Field> {
    let mut open: Vec<Field> = pages().iter().flat_map(|(_, fields)| fields.clone()).collect();
    open.extend(sections().iter().map(|section| section.field));
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(field) = open.pop() {
        found.push(field);
        // A section that can be a list or a map is added to as a map.
        let item = field.item().filter(|_| !has_hint(field.key, "sort") || field.entry().is_none());
        open.extend([item, field.entry()].into_iter().flatten());
        let is_offered = |map: &&str| {
            let is_special = ["arc", "ideals"].contains(&field.hint("control"));
            let is_in_menu = field.choices().len() > 1 && field.long_form().is_none();
            let is_long_form = field.long_form().is_some_and(|key| table().map(map).keys[0].anchor() == key.anchor());
            is_special
                || is_in_menu
                || is_long_form
                || matches!(field.control(&Value::Nothing), Control::Group(own) if own == *map)
        };
        for map in field.maps().into_iter().map(|map| &*map.name).filter(is_offered) {
            open.extend(seen.insert(map).then(|| field.fields(map)).into_iter().flatten());
        }
    }
    found
}

#[test]
fn every_key_has_a_field_that_shows_its_example() {
    let reached: BTreeSet<String> = reachable().iter().map(|field| field.key.anchor()).collect();
    for key in table().maps.iter().flat_map(|map| &map.keys) {
        // Only "Keep this run as a test" writes a claim, which then has a form like any other map.
        assert!(
            reached.contains(&key.anchor()) || key.anchor().starts_with("claim-"),
            "no form leads to {}",
            key.anchor()
        );
        assert_eq!(unshown(Field::of(key), key.entry.get("example")), [""; 0]);
    }
}

#[test]
fn the_forms_show_all_of_every_bundled_story() {
    let story = Field::of(table().map("story").key("needs"));
    for text in unscripted_stories::editions().map(|(_, text)| text).chain([EVERYTHING]) {
        assert_eq!(unshown(story, Document::parse(text).unwrap().value()), [""; 0]);
    }
    let wrong = Document::parse("title: [a]\nstage: {table: true, chair: true}").unwrap();
    assert_eq!(unshown(story, wrong.value()).len(), 2);
}

#[test]
fn whatever_a_button_adds_has_a_form() {
    let names = Names::of(Document::parse(EVERYTHING).unwrap().value());
    for field in reachable().into_iter().filter(|field| !field.is_whole()) {
        assert_eq!(unshown(field, &field.fresh(&names)), [""; 0]);
        for map in field.choices().into_iter().filter(|_| field.choices().len() > 1) {
            assert_eq!(field.control(&field.fresh_map(&map.name, &names)), Control::Group(&map.name));
        }
    }
}

#[test]
fn every_hint_and_every_list_of_names_means_something() {
    let (explained, names) = (include_str!("layout.rs"), Names::of(&Value::Nothing));
    let is_explained = |hint: &str| {
        let mut first_cells = explained.lines().filter_map(|line| line.strip_prefix("//! | ")?.split('|').next());
        first_cells.any(|cell| cell.contains(&format!("`{hint}`")))
    };
    for (map, key) in table().maps.iter().flat_map(|map| map.keys.iter().map(move |key| (map, key))) {
        let (field, place) = (Field::of(key), key.anchor());
        assert!(listed(key.entry.get("form")).iter().all(|hint| is_explained(hint)), "{place}");
        let others = [listed(hint(key, "only")), listed(hint(key, "without"))].concat();
        assert!(others.iter().all(|other| map.find(other).is_some()), "{place}");
        assert_eq!(
            has_hint(key, "control"),
            field.control(&Value::Nothing) != field.plain_control(&Value::Nothing),
            "{place}"
        );
        if has_hint(key, "sort") {
            assert!(sections().iter().any(|section| section.field.key.anchor() == place), "{place}");
            assert!(["one", "add", "stem"].iter().all(|hint| has_hint(key, hint)), "{place}");
            let has_keys =
                field.entry().is_none_or(|entry| matches!(entry.control(&Value::Nothing), Control::Group(_)));
            assert_ne!(has_keys, has_hint(key, "each"), "{place}");
        }
        for list in [key.words("words").1, key.words("named").1].concat() {
            assert!(names.find(list).is_some() || table().maps[0].find(list).is_some(), "${list} in {place}");
        }
    }
}

#[test]
fn a_new_thing_in_the_starter_has_no_errors_unless_it_needs_another_first() {
    let story = Document::parse(unscripted_stories::STARTER).unwrap();
    let is_faulty = |section: &&super::layout::Section| {
        let name = section.field.hint("stem");
        let value = section.field.entry().map_or(name.into(), |entry| entry.fresh(&Names::of(story.value())));
        let edited = story.edited(&Edit::Set(section.path_of(1, name), value)).unwrap();
        Scenario::check(&Source::new("", edited.text()), &[]).is_err()
    };
    let faulty: Vec<&str> = sections().iter().filter(is_faulty).map(|section| section.field.name()).collect();
    // These need places, a player, a talk or a town.
    assert_eq!(
        faulty,
        ["objects", "plot", "triggers", "episodes", "advice", "occupations", "activities", "scenes", "visits"]
    );
}

/// Each field that is drawn from `start`, with its path.
fn fields(start: Path, field: Field, found: &mut Vec<(Path, Field)>) {
    match field.control(&Value::Nothing) {
        Control::Group(map) if map != "story" => field
            .fields(map)
            .into_iter()
            .for_each(|inner| fields([&start[..], &[inner.name().into()]].concat(), inner, found)),
        _ => found.push((start, field)),
    }
}

/// One of the edits that the forms make: adding a thing, deleting one, or filling in or clearing a field.
fn some_edit(root: &Value, mut draw: impl FnMut(usize) -> usize) -> Edit {
    let (names, index) = (Names::of(root), draw(sections().len()));
    let (section, taken) = (&sections()[index], sections()[index].names(root));
    let page = match draw(4) {
        0 => Page::Whole(draw(pages().len())),
        1 => Page::Item(0, names.list("characters").first().cloned().unwrap_or_default()),
        _ if !taken.is_empty() => Page::Item(index, taken[draw(taken.len())].clone()),
        _ => {
            let name = fresh_name(section.field.hint("stem"), &|name| taken.contains(name));
            let value = section.field.entry().map_or(name.as_str().into(), |entry| entry.fresh(&names));
            return Edit::Set(section.path_of(taken.len(), &name), value);
        }
    };
    let (own, mut found) = (page.path(root), Vec::new());
    match page {
        Page::Whole(index) => {
            pages()[index].1.iter().for_each(|&field| fields(vec![field.name().into()], field, &mut found))
        }
        Page::Item(index, _) => {
            sections()[index].field.entry().into_iter().for_each(|entry| fields(own.clone(), entry, &mut found))
        }
        Page::Names => {}
    }
    if !own.is_empty() && (found.is_empty() || draw(3) == 0) {
        return Edit::Remove(own);
    }
    let (path, field) = found.swap_remove(draw(found.len()));
    let below = |key: Key| [&path[..], &[key]].concat();
    match (field.control(&Value::Nothing), field.item(), field.entry()) {
        _ if draw(4) == 0 => Edit::Remove(path),
        (Control::Rows, Some(item), _) => Edit::Set(below(root.at(&path).items().len().into()), item.fresh(&names)),
        (Control::Named, _, Some(entry)) => Edit::Set(below("extra".into()), entry.fresh(&names)),
        _ => Edit::Set(path, ["affect", "forces", "0.5", "nonsense", "<nobody>"][draw(5)].into()),
    }
}

#[test]
fn each_error_after_some_form_edits_has_a_field_or_a_cure() {
    let stories = [unscripted_stories::STARTER, EVERYTHING];
    let [mut in_fields, mut cured] = [0, 0];
    for seed in 0..200_u64 {
        let mut state = seed;
        let mut draw = |count: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) as usize % count
        };
        let mut story = Document::parse(stories[seed as usize % 2]).unwrap();
        for _ in 0..4 {
            story = story.edited(&some_edit(story.value(), &mut draw)).unwrap();
        }
        let problems = Scenario::check(&Source::new("", story.text()), &[]).err().unwrap_or_default();
        for problem in problems.iter().filter(|problem| problem.severity == Severity::Error) {
            let fault = Fault::new(&story, problem);
            let own = fault.page.path(story.value());
            let has_field = fault.page.holder(story.value(), &fault.path[own.len()..]).is_some();
            // A thing that is wrong as a whole has its own Delete button, and the story as a whole has the outline.
            assert!(has_field || fault.cure.is_some() || fault.path == own, "seed {seed}: {problem}");
            in_fields += usize::from(has_field);
            if let Some(path) = fault.cure {
                assert_ne!(story.edited(&Edit::Remove(path)).unwrap(), story, "seed {seed}: {problem}");
                cured += 1;
            }
        }
    }
    assert!(in_fields > 100 && cured > 100, "{in_fields}, {cured}");
}
