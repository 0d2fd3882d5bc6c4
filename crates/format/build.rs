//! Joins the table of keys into one file, and writes a copy with only what the checker reads, which keeps the engine small.

use std::path::Path;
use std::{env, fs};

/// In the order of the reference.
const FILES: [&str; 12] = [
    "story",
    "characters",
    "actions",
    "news",
    "text",
    "episodes",
    "directors",
    "towns",
    "patterns",
    "tests",
    "types",
    "functions",
];
const FOR_PEOPLE: [&str; 7] = ["title", "label", "help", "example", "beside", "at", "form"];

fn main() {
    println!("cargo::rerun-if-changed=keys");
    let read = |name| fs::read_to_string(format!("keys/{name}.yaml")).expect("the table is part of the crate");
    let whole = FILES.map(read).concat();
    for (name, text) in [("bare.yaml", &without_prose(&whole)), ("whole.yaml", &whole)] {
        fs::write(Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join(name), text).expect("Cargo made it");
    }
}

/// The parts of a type, a function or a map are indented by 2, and those of a key by 6.
fn without_prose(text: &str) -> String {
    let mut skipped = None;
    let kept = text.split_inclusive('\n').filter(|line| {
        let content = line.trim_start();
        let indent = line.len() - content.len();
        if skipped.is_none_or(|outer| indent <= outer) {
            let is_prose = content.split(':').next().is_some_and(|key| FOR_PEOPLE.contains(&key));
            skipped = (is_prose && matches!(indent, 2 | 6)).then_some(indent);
        }
        skipped.is_none() && !content.is_empty() && !content.starts_with('#')
    });
    kept.collect()
}
