//! Reports in sentences, for the page and the command alike. The words all come from the catalogue, `en.txt`.

/// The catalogue's text for a key, with its `{blanks}` filled.
macro_rules! t {
    ($key:expr $(, $blank:ident = $value:expr)* $(,)?) => {
        $crate::words::CATALOGUE.fill($key, &[$((stringify!($blank), &$value as &dyn std::fmt::Display)),*])
    };
}

pub mod asking;
mod chain;
pub mod coverage;
mod feelings;
mod forces;
mod spans;
mod why;
mod why_not;

pub use chain::{Line, chain};
pub use feelings::{odds, stopped};
pub use spans::{Span, unmarked};
pub use why::{Explanation, choice, ending};
pub use why_not::verdict;

use std::sync::{LazyLock, OnceLock};

use unscripted_format::Catalogue;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(&[include_str!("en.txt"), translation()]));
static TRANSLATION: OnceLock<String> = OnceLock::new();

/// Gives this catalogue and [`STAGE`] in another language. It has to come before any word is used.
pub fn translate(catalogue: String) {
    _ = TRANSLATION.set(catalogue);
}

pub fn translation() -> &'static str {
    TRANSLATION.get().map_or("", String::as_str)
}

/// To two decimals, with a true minus.
pub fn plain(number: f64) -> String {
    match format!("{number:.2}") {
        zero if zero == "-0.00" => "0.00".to_owned(),
        text => text.replace('-', "−"),
    }
}

/// Without needless zeros.
pub fn short(number: f64) -> String {
    plain(number).trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// With its thousands apart.
pub fn count(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => t!("number.thousands", thousands = count(number / 1000), rest = format!("{:03}", number % 1000)),
    }
}

#[test]
fn the_catalogue_has_every_key_that_is_used_and_no_other() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/words")).unwrap();
    let files = folder.map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("en.txt"));
    let source: String = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let is_key = |text: &&str| {
        text.split_once('.').is_some_and(|(section, rest)| {
            CATALOGUE.keys().any(|key| key.split('.').next() == Some(section))
                && rest.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        })
    };
    let used = source.split('"').filter(is_key);
    let missing: Vec<&str> = used.filter(|key| CATALOGUE.keys().all(|known| known != *key)).collect();
    let unused: Vec<&str> = CATALOGUE.keys().filter(|key| !source.contains(&format!("\"{key}\""))).collect();
    assert_eq!((missing, unused), (Vec::new(), Vec::new()));
}

/// "Ada, Bo and Cy".
pub fn list(names: &[String]) -> String {
    unmarked(&spans::listed(names.iter().map(spans::text).collect(), "list.and"))
}

/// The page's own words on the stage, as a catalogue. A translation has each under its key, after [`STAGE_PREFIX`].
pub const STAGE: &str = include_str!("stage.txt");
pub const STAGE_PREFIX: &str = "stage.";
