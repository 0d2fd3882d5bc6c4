//! The text of an expression to a typed tree.

mod arguments;
mod calls;
mod cursor;
mod declared;
mod news;
mod parse;
mod places;
mod terms;

pub(crate) use cursor::Mistake;
pub(crate) use parse::{Parser, Scope};
pub(crate) use terms::KEYWORDS;
