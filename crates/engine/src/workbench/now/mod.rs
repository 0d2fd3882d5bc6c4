//! Who is in the story, how things stand at the cursor, and how they have changed.

mod cast;
mod curves;
mod scene;
mod snapshot;

pub(crate) use cast::{cast_of, newcomer_of};
pub(crate) use snapshot::{entry, members_of, shown_of, snapshot_of};
