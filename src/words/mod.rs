//! The interface's words, by way of [`t!`]. They are Fluent files, in a folder for each language, and `site/words.ts` formats them.
//!
//! What the command says too, such as "why?" and the words round the stage, is in [`unscripted_reports::words`].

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
use unscripted_reports::words::{STAGE, translation};
#[cfg(not(test))]
use wasm_bindgen::prelude::*;

#[cfg(test)]
use tests::{language, say, shared_words};

#[cfg(not(test))]
#[wasm_bindgen(js_namespace = unscripted)]
extern "C" {
    /// `blanks` has each name and then its value.
    fn say(key: &str, blanks: Vec<String>) -> String;
    fn language() -> String;
    #[wasm_bindgen(js_name = sharedWords)]
    fn shared_words() -> String;
}

thread_local! {
    static ON_STAGE: Catalogue = Catalogue::new(&[STAGE, translation()]);
    /// What the open story's translation has for the same words.
    static TRANSLATED: RefCell<Catalogue> = RefCell::new(Catalogue::new(&[]));
}

pub fn start() {
    unscripted_reports::words::translate(shared_words());
}

/// What a reader should know of the page's translation, if it is in one.
pub fn caveat() -> Option<String> {
    (language() != "en").then(|| t!("shell.caveat"))
}

/// Each is a key and its text. A key that is not one of the stage's is passed over.
pub fn translate_stage(words: &[(String, String)]) {
    let words = words.iter().filter(|(key, _)| ON_STAGE.with(|stage| stage.key(key).is_some()));
    let file: String = words.map(|(key, text)| format!("{key} = {}\n", text.replace('\n', " "))).collect();
    TRANSLATED.set(Catalogue::new(&[file.leak()]));
}

pub fn fill(key: &'static str, values: &[(&str, &dyn Display)]) -> String {
    let filled = |words: &Catalogue| words.key(key).map(|key| words.fill(key, values));
    let blanks = || values.iter().flat_map(|(name, value)| [(*name).to_owned(), value.to_string()]).collect();
    TRANSLATED.with_borrow(filled).or_else(|| ON_STAGE.with(filled)).unwrap_or_else(|| say(key, blanks()))
}

/// An emotion, by the name that the engine has for it.
pub fn emotion(name: &str) -> String {
    let key = ON_STAGE.with(|words| words.key(&format!("felt.{}", name.replace('_', "-"))));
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
