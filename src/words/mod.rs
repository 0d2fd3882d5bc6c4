//! The interface's words. They all come from the catalogue, which is the files in `en`, by way of [`t!`].
//!
//! What the command says too, such as "why?", is in [`unscripted_reports::words`].

/// The catalogue's text for a key, with its `{blanks}` filled: `t!("relations.step", step = 3)`.
macro_rules! t {
    ($key:expr $(, $blank:ident = $value:expr)* $(,)?) => {
        $crate::words::fill($key, &[$((stringify!($blank), &$value as &dyn std::fmt::Display)),*])
    };
}

pub mod numbers;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::fmt::Display;

use unscripted_format::Catalogue;

const FIRST: [&str; 8] = [
    include_str!("en/boot.txt"),
    include_str!("en/lessons.txt"),
    include_str!("en/news.txt"),
    include_str!("en/play.txt"),
    include_str!("en/reports.txt"),
    include_str!("en/shell.txt"),
    include_str!("en/town.txt"),
    unscripted_reports::words::STAGE,
];

/// Only the views that no story opens in use these, so they come with those views' code.
const LATER: [&str; 5] = [
    include_str!("en/later/ask.txt"),
    include_str!("en/later/edit.txt"),
    include_str!("en/later/reports.txt"),
    include_str!("en/later/ship.txt"),
    include_str!("en/later/why-not.txt"),
];

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(Catalogue::new(&FIRST));
    /// What the open story's translation has for the words on the stage.
    static TRANSLATED: RefCell<Catalogue> = RefCell::new(Catalogue::new(&[]));
}

pub fn add_later_words() {
    if CATALOGUE.with_borrow(|known| known.key("ship.title").is_none()) {
        CATALOGUE.set(Catalogue::new(&[&FIRST[..], &LATER].concat()));
    }
}

/// Each is a key and its text. A key that is not one of the stage's is passed over.
pub fn translate_stage(words: &[(String, String)]) {
    let stage = Catalogue::new(&[unscripted_reports::words::STAGE]);
    let words = words.iter().filter(|(key, _)| stage.key(key).is_some());
    let file: String = words.map(|(key, text)| format!("{key} = {}\n", text.replace('\n', " "))).collect();
    TRANSLATED.set(Catalogue::new(&[file.leak()]));
}

pub fn fill(key: &'static str, values: &[(&str, &dyn Display)]) -> String {
    #[cfg(test)]
    add_later_words();
    let catalogue = if TRANSLATED.with_borrow(|words| words.key(key).is_some()) { &TRANSLATED } else { &CATALOGUE };
    catalogue.with_borrow(|words| words.fill(key, values))
}

/// An emotion, by the name that the engine has for it.
pub fn emotion(name: &str) -> String {
    let key = CATALOGUE.with_borrow(|words| words.key(&format!("felt.{}", name.replace('_', "-"))));
    key.map_or_else(|| spaced(name), |key| fill(key, &[]))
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
        Obstacle::InPack(pack) => t!("obstacle.in-pack", pack = pack),
        Obstacle::NameTaken => t!("obstacle.taken"),
        // The name of a limit's constant is for someone who has the manual open.
        Obstacle::Problem(problem) => {
            t!("obstacle.problem", problem = problem.split(" (MAX_").next().unwrap_or(problem))
        }
    }
}
