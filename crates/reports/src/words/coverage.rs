//! What came up over many seeds, in words.

use crate::Coverage;

pub fn summary(coverage: &Coverage) -> String {
    let Coverage { seeds, actions, lines, unshown, .. } = coverage;
    let (taken, shown) = (actions.iter().filter(|&&(_, runs)| runs > 0).count(), lines - unshown.len());
    t!("coverage.summary", seeds = seeds, taken = taken, actions = actions.len(), shown = shown, lines = lines)
}

/// For a story that has a player.
pub fn player() -> String {
    t!("coverage.player")
}

/// A heading, with each name under it and the runs that it came up in, the rarest first.
pub struct Tally {
    /// The section of the story's file.
    pub section: &'static str,
    pub heading: String,
    pub rows: Vec<(String, u32)>,
}

/// Of the endings and of the actions, if there are any.
pub fn tallies(coverage: &Coverage) -> impl Iterator<Item = Tally> + use<> {
    let sections =
        [("endings", "coverage.endings", &coverage.endings), ("actions", "coverage.actions", &coverage.actions)];
    let tallies = sections.map(|(section, heading, rows)| {
        let mut rows = rows.clone();
        rows.sort_by_cached_key(|&(_, runs)| runs);
        Tally { section, heading: t!(heading), rows }
    });
    tallies.into_iter().filter(|tally| !tally.rows.is_empty())
}

pub fn runs(runs: u32, seeds: u64) -> String {
    t!(if runs == 0 { "coverage.never" } else { "coverage.runs" }, runs = runs, seeds = seeds)
}

/// The heading of the lines that were never shown.
pub fn unshown() -> String {
    t!("coverage.unshown")
}
