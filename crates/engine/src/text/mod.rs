//! Writing an author's text out. Nothing that decides what happens may read anything in this module's state.

mod deal;
mod draft;
mod labels;
mod prose;
mod tales;
mod writer;

pub(crate) use deal::Wording;
pub(crate) use labels::{action_label, action_recalled, occasion_label, question};
pub(crate) use prose::Line;
pub(crate) use tales::claim_in_words;
pub(crate) use writer::Writer;
