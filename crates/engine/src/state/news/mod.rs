//! What each character believes has happened, and how they came to.

mod answers;
mod belief;
mod learn;
mod notice;
mod tales;

pub(crate) use answers::{Gist, Supposed, credence, credence_after, weight_of};
pub(crate) use belief::{Basis, Belief, Origin, Voice, Word, is_belief};
pub(crate) use learn::{Learning, Teaching, Turning};
pub(crate) use notice::{Notice, with_self};
