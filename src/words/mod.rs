//! The interface's words. They all come from the catalogue, which is the files in `en`, by way of [`t!`].
//!
//! A line there is `key = text`, and `{blank}` is filled in by the page. `{runs|run|runs}` is the first word if the blank
//! `runs` is 1, and otherwise the second.

/// The catalogue's text for a key, with its `{blanks}` filled: `t!("relations.step", step = 3)`.
macro_rules! t {
    ($key:expr $(, $blank:ident = $value:expr)* $(,)?) => {
        $crate::words::fill($key, &[$((stringify!($blank), &$value as &dyn std::fmt::Display)),*])
    };
}

pub mod feelings;
pub mod numbers;
#[cfg(test)]
mod tests;
pub mod why;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

static CATALOGUE: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let files = [
        include_str!("en/boot.txt"),
        include_str!("en/edit.txt"),
        include_str!("en/lessons.txt"),
        include_str!("en/play.txt"),
        include_str!("en/reports.txt"),
        include_str!("en/shell.txt"),
        include_str!("en/why-not.txt"),
    ];
    let entries = files.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
    entries.filter_map(|line| line.split_once(" = ")).collect()
});

/// A part of an entry.
pub enum Part {
    Text(&'static str),
    Blank(&'static str),
}

pub fn parts(key: &'static str) -> impl Iterator<Item = Part> {
    let entry = CATALOGUE.get(key).copied().unwrap_or(key);
    entry
        .split(['{', '}'])
        .enumerate()
        .map(|(index, part)| if index % 2 == 0 { Part::Text(part) } else { Part::Blank(part) })
}

/// A value is never searched for blanks, so an author's `{name}` stays as they wrote it.
pub fn fill(key: &'static str, values: &[(&str, &dyn Display)]) -> String {
    let value = |blank: &str| values.iter().find(|(name, _)| *name == blank).map(|(_, value)| value.to_string());
    let filled = parts(key).map(|part| match part {
        Part::Text(text) => text.to_owned(),
        Part::Blank(blank) => match blank.split('|').collect::<Vec<_>>()[..] {
            [number, one, many] => if value(number).as_deref() == Some("1") { one } else { many }.to_owned(),
            _ => value(blank).unwrap_or_default(),
        },
    });
    filled.collect()
}

/// A name from a scenario, as words: `secret_out` is "secret out".
pub fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// Why an edit cannot be made.
pub fn obstacle(obstacle: &unscripted_format::document::Obstacle) -> String {
    use unscripted_format::document::Obstacle;
    match obstacle {
        Obstacle::Broken => t!("obstacle.broken"),
        Obstacle::Layout => t!("obstacle.layout"),
        Obstacle::NameTaken => t!("obstacle.taken"),
        // The name of a limit's constant is for someone who has the manual open.
        Obstacle::Problem(problem) => {
            t!("obstacle.problem", problem = problem.split(" (MAX_").next().unwrap_or(problem))
        }
    }
}
