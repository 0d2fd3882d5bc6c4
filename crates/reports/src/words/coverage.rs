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

/// A heading, with each name under it and the runs that it came up in, as a number and in words. The rarest is first.
pub struct Tally {
    /// The section of the story's file.
    pub section: &'static str,
    pub heading: String,
    pub rows: Vec<(String, u32, String)>,
}

/// Of the endings and of the actions, if there are any.
pub fn tallies(coverage: &Coverage) -> impl Iterator<Item = Tally> + use<> {
    let sections =
        [("endings", "coverage.endings", &coverage.endings), ("actions", "coverage.actions", &coverage.actions)];
    let tallies = sections.map(|(section, heading, rows)| {
        let row = |(name, runs): &(String, u32)| {
            let told =
                t!(if *runs == 0 { "coverage.never" } else { "coverage.runs" }, runs = runs, seeds = coverage.seeds);
            let first = coverage.first_seeds.iter().find(|(ending, _)| section == "endings" && ending == name);
            (
                name.clone(),
                *runs,
                first.map_or(told.clone(), |(_, seed)| t!("coverage.first-seed", runs = told, seed = seed)),
            )
        };
        let mut rows: Vec<_> = rows.iter().map(row).collect();
        rows.sort_by_cached_key(|&(_, runs, _)| runs);
        Tally { section, heading: t!(heading), rows }
    });
    tallies.into_iter().filter(|tally| !tally.rows.is_empty())
}

/// The heading of the lines that were never shown.
pub fn unshown() -> String {
    t!("coverage.unshown")
}
