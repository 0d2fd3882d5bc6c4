//! A scenario's text as something that forms can change, with the renaming that only the checker can guide.

pub use unscripted_format::document::{
    Document, Edit, FindPack, Key, Obstacle, Path, Renaming, Value, inlined, with_settings,
};

use unscripted_format::Symbol;

use crate::check;

/// Where a name is declared or referred to, in order.
pub fn uses(document: &Document, symbol: &Symbol, packs: FindPack) -> Vec<Path> {
    unscripted_format::document::uses(document, symbol, packs, check::mentions)
}

pub fn rename(document: &Document, renaming: &Renaming, packs: FindPack) -> Result<Document, Obstacle> {
    unscripted_format::document::rename(document, renaming, packs, check::mentions)
}

/// Renames several characters at once. Each pair is an old name and a new one.
pub fn recast(text: &str, names: &[(String, String)], packs: FindPack) -> Result<String, Obstacle> {
    unscripted_format::document::recast(text, names, packs, check::mentions)
}
