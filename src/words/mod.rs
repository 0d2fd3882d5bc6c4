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

use std::fmt::Display;
use std::sync::LazyLock;

use unscripted_format::Catalogue;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::new(&[
        include_str!("en/ask.txt"),
        include_str!("en/boot.txt"),
        include_str!("en/edit.txt"),
        include_str!("en/lessons.txt"),
        include_str!("en/news.txt"),
        include_str!("en/play.txt"),
        include_str!("en/reports.txt"),
        include_str!("en/shell.txt"),
        include_str!("en/town.txt"),
        include_str!("en/why-not.txt"),
    ])
});

pub fn fill(key: &'static str, values: &[(&str, &dyn Display)]) -> String {
    CATALOGUE.fill(key, values)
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
