//! The table of keys is complete, and what is written from it is up to date.

use unscripted_format::document::Value;
use unscripted_format::keys::{self, Shape};

fn is_sentence(text: &str) -> bool {
    text.ends_with(['.', '”']) && !text.starts_with(char::is_lowercase)
}

#[test]
fn the_reference_and_the_schema_are_those_of_the_table() {
    let table = keys::whole();
    for (file, text) in
        [("docs/reference.md", keys::reference(table)), ("public/story.schema.json", keys::schema(table))]
    {
        let path = format!("{}/../../{file}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE_EXPECT").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        let is_fresh = std::fs::read_to_string(path).unwrap() == text;
        assert!(is_fresh, "{file} is stale; run `UPDATE_EXPECT=1 cargo test -p unscripted-format`");
    }
}

#[test]
fn every_entry_has_help_and_an_example() {
    let table = keys::whole();
    for key in table.maps.iter().flat_map(|map| &map.keys) {
        assert!(is_sentence(key.help()) && !key.label().is_empty(), "{}", key.anchor());
        assert_ne!(*key.entry.get("example"), Value::Nothing, "{}", key.anchor());
        assert!(key.range().start() <= key.range().end() && key.most().0 > 0, "{}", key.anchor());
    }
    let (maps, types) = (table.maps.iter().map(|map| &map.entry), table.types.iter().map(|known| &known.entry));
    for entry in maps.chain(types).chain(table.functions.iter().map(|function| &function.entry)) {
        assert!(is_sentence(entry.get("help").text()), "{entry:?}");
    }
}

#[test]
fn every_part_of_a_key_is_one_that_is_read() {
    let known = "type required default range most words named label help example beside at form";
    for key in keys::whole().maps.iter().flat_map(|map| &map.keys) {
        for (part, _) in key.entry.entries() {
            assert!(known.split(' ').any(|known| known == part), "`{part}` in {}", key.anchor());
        }
    }
}

#[test]
fn every_map_can_be_reached_from_the_top_of_a_file() {
    let table = keys::whole();
    let (mut reached, mut open) = (vec!["story"], Vec::from_iter(table.maps[0].keys.iter().map(|key| &key.kind)));
    while let Some(kind) = open.pop() {
        for shape in table.shapes(kind) {
            match shape {
                Shape::MapOf(inner) => open.push(inner),
                Shape::Keyed(map) if !reached.contains(&&*map.name) => {
                    reached.extend(map.keys.iter().map(|key| &*key.owner).chain([&*map.name]));
                    open.extend(map.keys.iter().map(|key| &key.kind));
                }
                _ => {}
            }
        }
    }
    let unreached: Vec<_> = table.maps.iter().map(|map| &*map.name).filter(|name| !reached.contains(name)).collect();
    assert_eq!(unreached, [""; 0]);
}

#[test]
fn the_engines_copy_has_the_same_rules_and_no_help() {
    let rules = |table: &'static keys::KeyTable| -> Vec<_> {
        let keys = table.maps.iter().flat_map(|map| &map.keys);
        keys.map(|key| {
            (key.anchor(), &key.kind, key.is_required(), key.default(), key.range(), key.most(), key.words("words"))
        })
        .collect()
    };
    assert_eq!(rules(keys::bare()), rules(keys::whole()));
    assert!(keys::bare().maps.iter().flat_map(|map| &map.keys).all(|key| key.help().is_empty()));
}

#[test]
fn a_path_leads_to_its_key_through_lists_and_lone_items() {
    let text = "actions: {a: {do: [x, {chance: 1, text: {text: Hi, by: Jo}}], cast: {b: {new: p, age: 3}}}}";
    let document = unscripted_format::document::Document::parse(text).unwrap();
    let anchor = |path: &str| {
        let path: Vec<_> = path.split('.').map(|step| step.parse::<usize>().map_or(step.into(), Into::into)).collect();
        let found = keys::bare().along(document.value(), &path);
        if found.len() == path.len() { found[found.len() - 1].key.anchor() } else { String::new() }
    };
    let paths = ["actions.a", "actions.a.do.0", "actions.a.do.1.text.by", "actions.a.cast.b.age", "actions.a.oops"];
    assert_eq!(paths.map(anchor), ["story-actions", "action-do", "guards-by", "cast_new-age", ""]);
}
