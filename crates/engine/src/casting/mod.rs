//! Finding who holds an action's roles. It knows conditions, and leaves scores to a mind.

mod caster;
mod given;
mod picks;
mod pools;
mod scored;
mod tales;
mod wanted;

pub(crate) use caster::{Caster, castings};
pub(crate) use given::cast_as_given;
pub(crate) use picks::{draw_picks, finish_casting};
pub(crate) use pools::{causes_of_casting, pool};
pub(crate) use scored::{ScoredCasting, Scorer};
