//! Rivals and friends, read from a snapshot.

use unscripted_reports::Snapshot;

/// The most characters that a graph or a matrix can be read with.
pub const SHOWN: usize = 24;
/// Hostility below this is shown as none.
pub const SLIGHT: f64 = 0.005;

pub fn hostility(now: &Snapshot, from: usize, to: usize) -> f64 {
    now.people.get(from).and_then(|person| person.hostility.get(to)).copied().unwrap_or(0.0)
}

/// The sum of both directions.
pub fn mutual(now: &Snapshot, [a, b]: [usize; 2]) -> f64 {
    hostility(now, a, b) + hostility(now, b, a)
}

/// The biggest rivals, for a `sign` of 1, or the closest friends, for -1.
pub fn extreme(now: &Snapshot, sign: f64) -> Option<[usize; 2]> {
    let count = now.people.len();
    let minded = (0..count).filter(|&who| !now.people[who].hostility.is_empty());
    let pairs = minded.flat_map(|a| (0..count).map(move |b| [a.min(b), a.max(b)]));
    strongest(pairs, |&pair| sign * mutual(now, pair))
}

pub fn biggest_rival_of(now: &Snapshot, who: usize) -> Option<usize> {
    strongest(0..now.people.len(), |&other| mutual(now, [who, other]))
}

fn strongest<T>(candidates: impl Iterator<Item = T>, strength: impl Fn(&T) -> f64) -> Option<T> {
    candidates.filter(|one| strength(one) > SLIGHT).max_by(|a, b| strength(a).total_cmp(&strength(b)))
}
