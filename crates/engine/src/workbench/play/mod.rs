//! What a player can see and do.

mod choices;
mod moves;
mod sight;

pub(super) use choices::choice_of;
