//! Which run an address opens.

use super::Bookmark;

/// What was asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// Just what the address holds: a link that has been followed, or an experiment that has been chosen.
    AsGiven,
    /// The run with the address's seed.
    Seed,
    /// No seed in particular, as from Home.
    Any,
    /// Wherever this device stopped, as from a class's link.
    Latest,
}

/// `given` is the run that the address holds, and `kept` are the story's own, the latest first. The flag says whether
/// the run is one of those.
pub fn choose(wanted: Wanted, given: Bookmark, kept: &[Bookmark]) -> (Bookmark, bool) {
    let Some(latest) = kept.first().filter(|_| wanted != Wanted::AsGiven) else { return (given, false) };
    let found = match wanted {
        Wanted::Seed => kept.iter().find(|run| run.seed == given.seed),
        _ => Some(latest).filter(|run| wanted == Wanted::Latest || run.is_unfinished_game()),
    };
    // A teacher's choices hold for the story, whichever of its runs is opened, until she takes them back.
    // A class's link has its own, which nothing on the device can override.
    let preparation = if wanted == Wanted::Latest { &given } else { latest }.preparation.clone();
    (Bookmark { preparation, ..found.cloned().unwrap_or(given) }, found.is_some())
}
