//! The text of an expression to a typed tree.

mod calls;
mod cursor;
mod parse;
mod places;
mod population;
mod queries;
mod terms;

pub(crate) use cursor::Mistake;
pub(crate) use parse::{Parser, Scope};
pub(crate) use terms::KEYWORDS;
