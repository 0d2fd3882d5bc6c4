//! The released commands, flags, statuses, columns and messages. A table may gain columns, and an object keys.

use serde_json::Value;

use crate::{read, refreezer, run, write};

/// The column that names the version which made a row.
const VERSION: &str = "engine";

fn json(text: &str) -> Option<Vec<Value>> {
    serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().ok()
}

/// Each row as an object.
fn csv(text: &str) -> Option<Vec<Value>> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().ok().filter(|header| header.len() > 1)?.clone();
    let row = |row: csv::StringRecord| header.iter().zip(&row).filter(|(name, _)| *name != VERSION).collect();
    reader.records().map(|record| record.ok().map(row)).collect()
}

fn holds(now: &Value, frozen: &Value) -> bool {
    match (now, frozen) {
        (Value::Object(_), Value::Object(frozen)) => frozen.iter().all(|(key, frozen)| holds(&now[key], frozen)),
        (Value::Array(now), Value::Array(frozen)) => {
            now.len() == frozen.len() && now.iter().zip(frozen).all(|(now, frozen)| holds(now, frozen))
        }
        _ => now == frozen,
    }
}

fn agrees(arguments: &str, now: &str, frozen: &str) -> bool {
    let is_table = arguments.starts_with("sweep") || arguments.contains("csv") || arguments.contains("--measure");
    let parse = if is_table { csv } else { json };
    let rows = |text| {
        let mut rows = parse(text)?;
        // A sweep prints each row as soon as a thread has made it.
        if arguments.starts_with("sweep") {
            rows.sort_by_key(|row: &Value| row["seed"].to_string());
        }
        Some(rows)
    };
    now == frozen || rows(now).zip(rows(frozen)).is_some_and(|(now, frozen)| holds(&now.into(), &frozen.into()))
}

#[test]
fn each_command_answers_as_it_did() {
    let (frozen, mut again) = (format!("\n{}", read("commands.txt")), String::new());
    let cases: Vec<&str> = frozen.split("\n$ ").skip(1).collect();
    assert!(cases.len() > 30);
    for case in cases {
        let (arguments, answer) = case.split_once('\n').unwrap_or((case, ""));
        let output = run(arguments);
        let [printed, said] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let ending = format!("{}\n{said}", output.status.code().unwrap());
        again += &format!("$ {arguments}\n{printed}> exit {ending}\n");
        if refreezer().is_none() {
            let (frozen, frozen_ending) = answer.split_once("> exit ").unwrap();
            assert_eq!(ending.trim_end(), frozen_ending.trim_end(), "{arguments}");
            assert!(agrees(arguments, &printed, frozen), "{arguments}\nnow:\n{printed}\nreleased:\n{frozen}");
        }
    }
    if refreezer().is_some() {
        write("commands.txt", &again);
    }
}

#[test]
fn a_column_or_a_key_may_be_added_but_not_changed_or_lost() {
    let table = |now| agrees("--format csv", now, "a,b\n1,2\n");
    assert_eq!(["b,c,a\n2,3,1\n", "a,b\n1,3\n", "a,c\n1,2\n", "a,b\n"].map(table), [true, false, false, false]);
    let lines = |now| agrees("run", now, r#"{"a": [1]}"#);
    assert_eq!([r#"{"b": 2, "a": [1]}"#, r#"{"a": [2]}"#, "{}", ""].map(lines), [true, false, false, false]);
}
