//! Why a step went as it did. The step is decided again, on a copy of the world, by the code that first decided it.

mod explain;
mod feelings;
mod inquiry;
mod why_not;

pub use inquiry::{Inquiry, askable, unaskable};

pub(in crate::workbench) use feelings::coped_of;
pub(in crate::workbench) use inquiry::{conjuncts, ways_to};
