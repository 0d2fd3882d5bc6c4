//! The table as a JSON Schema, for editors.

use serde_json::{Map, Value as Json, json};

use super::{KeyInfo, KeyTable, MapInfo, Type};
use crate::value::Value;

/// It asks for no key, as a file that includes a pack may leave any of them to it, and takes `~` for any value.
pub fn schema(table: &KeyTable) -> String {
    let maps: Map<String, Json> = table.maps.iter().map(|map| (map.name.clone(), of_map(table, map))).collect();
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "An Unscripted story",
        "allOf": [{"$ref": "#/definitions/story"}],
        "definitions": maps,
    });
    format!("{schema:#}\n")
}

fn of_map(table: &KeyTable, map: &MapInfo) -> Json {
    let keys: Map<String, Json> = map.keys.iter().map(|key| (key.name.clone(), of_key(table, key))).collect();
    json!({"type": "object", "properties": keys, "additionalProperties": false})
}

fn of_key(table: &KeyTable, key: &KeyInfo) -> Json {
    let mut schema = or_nothing(of_type(table, &key.kind, key));
    let help = format!("{}{}", key.help(), if key.is_required() { " It is required." } else { "" });
    schema["description"] = help.into();
    if *key.default() != Value::Nothing {
        schema["default"] = typed(key.default());
    }
    schema["examples"] = json!([typed(key.entry.get("example"))]);
    schema
}

fn or_nothing(ways: Vec<Json>) -> Json {
    json!({"anyOf": ways.into_iter().chain([json!({"type": "null"})]).collect::<Vec<_>>()})
}

/// Each way to write it.
fn of_type(table: &KeyTable, kind: &Type, key: &KeyInfo) -> Vec<Json> {
    match kind {
        Type::Either(both) => both.iter().flat_map(|kind| of_type(table, kind, key)).collect(),
        Type::List(item) => {
            let mut ways = of_type(table, item, key);
            ways.push(json!({"type": "array", "items": {"anyOf": ways}}));
            ways
        }
        Type::Map(entry) => {
            let mut map = json!({"type": "object", "additionalProperties": or_nothing(of_type(table, entry, key))});
            if let Some(names) = closed(key, "named") {
                map["propertyNames"] = json!({"enum": names});
            }
            vec![map]
        }
        Type::Named(name) => match table.types.iter().find(|known| known.name == *name) {
            None => vec![json!({"$ref": format!("#/definitions/{name}")})],
            Some(known) => known.is.as_ref().map_or_else(|| vec![scalar(name, key)], |is| of_type(table, is, key)),
        },
    }
}

/// The words under a part of a key, if they do not depend on the story.
fn closed<'k>(key: &'k KeyInfo, part: &str) -> Option<Vec<&'k str>> {
    let (fixed, lists) = key.words(part);
    (!fixed.is_empty() && lists.is_empty()).then_some(fixed)
}

fn scalar(name: &str, key: &KeyInfo) -> Json {
    match (name, closed(key, "words")) {
        ("number" | "whole", _) => {
            let mut number = json!({"type": if name == "whole" { "integer" } else { "number" }});
            if *key.entry.get("range") != Value::Nothing {
                (number["minimum"], number["maximum"]) = (json!(key.range().start()), json!(key.range().end()));
            }
            number
        }
        ("flag", _) => json!({"enum": [true, false, "yes", "no"]}),
        // YAML gives these two as booleans.
        ("word", Some(words)) if words == ["true", "false"] => json!({"enum": [true, false, "true", "false"]}),
        ("word", Some(words)) => json!({"enum": words}),
        _ => json!({"type": ["string", "number", "boolean"]}),
    }
}

/// As an ordinary YAML reader would take it.
fn typed(value: &Value) -> Json {
    match value {
        Value::Nothing => Json::Null,
        Value::Text(text) => {
            let read = serde_json::from_str(text).ok().filter(|read: &Json| read.is_number() || read.is_boolean());
            read.unwrap_or_else(|| text.as_str().into())
        }
        Value::List(items) => items.iter().map(typed).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (key.clone(), typed(value))).collect(),
    }
}
