//! Matching as events arrive. A partial match waits under the characters that its next event has to involve, so an event
//! meets only those that it could extend. Events are known by their positions, and characters by the order of first sight.

use indexmap::{IndexMap, IndexSet};
use smallvec::SmallVec;

use super::{Filter, Pattern, Patterns};
use crate::limits::{MAX_MATCHES, MAX_SIFT_WORK};

/// The events whose worth of [`MAX_SIFT_WORK`] a pattern has in hand at the start.
const HEAD_START: u64 = 10_000;

/// An event, as much as a pattern asks of it.
pub(crate) trait Sighting {
    fn action(&self) -> &str;
    fn has_tag(&self, tag: &str) -> bool;
    fn holder(&self, role: &str) -> Option<&str>;
    /// It never goes down from one event to the next.
    fn time(&self) -> f64;
    fn is_caused_by(&self, position: u32) -> bool;
    /// Whether the conditions of a pattern's stage held.
    fn passed(&self, pattern: usize, stage: usize) -> bool;
}

type Few = SmallVec<[u32; 4]>;

/// A match, or the start of one.
#[derive(Clone, Default)]
pub(crate) struct Found {
    pub pattern: usize,
    pub events: Few,
    /// By variable.
    pub holders: Few,
    began: f64,
}

#[derive(Default)]
struct Search {
    /// By the stage that they wait for, and then by the holders of the variables that it shares with earlier ones.
    waiting: Vec<IndexMap<Few, Vec<Found>>>,
    /// By `unless`, and then by the holders of its variables: the events that fit it.
    spoilers: Vec<IndexMap<Few, Vec<u32>>>,
    partial: usize,
    finished: usize,
    work: u64,
}

pub(crate) struct Matcher {
    patterns: Patterns,
    /// By pattern. `None` for one that is not wanted, or has been stopped.
    searches: Vec<Option<Search>>,
    stopped: Vec<String>,
    names: IndexSet<String>,
    seen: u32,
}

impl Matcher {
    pub fn new(patterns: &Patterns, is_wanted: impl Fn(&Pattern) -> bool) -> Matcher {
        let search = |pattern: &Pattern| Search {
            waiting: vec![IndexMap::new(); pattern.stages.len()],
            spoilers: vec![IndexMap::new(); pattern.unless.len()],
            ..Search::default()
        };
        let searches = patterns.0.iter().map(|pattern| is_wanted(pattern).then(|| search(pattern))).collect();
        Matcher { patterns: patterns.clone(), searches, stopped: Vec::new(), names: IndexSet::new(), seen: 0 }
    }

    pub fn name(&self, holder: u32) -> &str {
        &self.names[holder as usize]
    }

    pub fn stopped(&self) -> impl Iterator<Item = &str> {
        self.stopped.iter().map(String::as_str)
    }

    /// Adds the matches that end with this event.
    pub fn see(&mut self, event: &impl Sighting, found: &mut Vec<Found>) {
        let position = self.seen;
        self.seen += 1;
        for (index, (pattern, slot)) in self.patterns.0.iter().zip(&mut self.searches).enumerate() {
            let Some(search) = slot else { continue };
            // From the last stage back, so that the event does not extend what it has just begun.
            for (at, stage) in pattern.stages.iter().enumerate().rev() {
                if stage.filter.fits(event) && (stage.when.is_empty() || event.passed(index, at)) {
                    let holders = holders(&stage.filter, event, &mut self.names);
                    search.extend((index, pattern), at, (event, position), &holders, found);
                }
            }
            for (unless, spoilers) in pattern.unless.iter().zip(&mut search.spoilers) {
                if unless.filter.fits(event) {
                    spoilers.entry(holders(&unless.filter, event, &mut self.names)).or_default().push(position);
                }
            }
            if let Some(excess) = search.excess(pattern, event.time(), self.seen) {
                self.stopped.push(format!(
                    "the pattern `{}` was stopped after {} events, as it {excess}; \
                     tie its events together with shared variables, or narrow it with `within` or `unless`",
                    pattern.name, self.seen
                ));
                *slot = None;
            }
        }
    }
}

/// The holder of each of a filter's variables, in its own order.
fn holders(filter: &Filter, event: &impl Sighting, names: &mut IndexSet<String>) -> Few {
    let named = filter.variables().filter_map(|(role, _)| event.holder(role));
    named.map(|name| names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.to_owned()).0) as u32).collect()
}

/// The holders of those of a filter's variables that are bound.
fn key(filter: &Filter, bound: &[u32]) -> Few {
    filter.variables().filter_map(|(_, variable)| bound.get(variable).copied()).collect()
}

impl Search {
    fn extend(
        &mut self,
        (index, pattern): (usize, &Pattern),
        at: usize,
        (event, position): (&impl Sighting, u32),
        holders: &[u32],
        found: &mut Vec<Found>,
    ) {
        let (stage, now) = (&pattern.stages[at], event.time());
        let cast = || stage.filter.variables().map(|(_, variable)| variable).zip(holders.iter().copied());
        let shared: Few = cast().filter(|&(variable, _)| variable < stage.bound).map(|(_, holder)| holder).collect();
        let mut waiting = match at {
            0 => vec![Found { pattern: index, began: now, ..Found::default() }],
            _ => self.waiting[at].get_mut(&shared).map(std::mem::take).unwrap_or_default(),
        };
        let before = waiting.len();
        self.work += (before * (1 + pattern.unless.len())) as u64;
        waiting.retain(|partial| {
            if pattern.within.is_some_and(|within| now - partial.began > within) {
                return false;
            }
            let mut next = partial.clone();
            next.events.push(position);
            let is_caused = stage.caused_by.is_none_or(|cause| event.is_caused_by(partial.events[cause]));
            if !is_caused || !cast().all(|(variable, holder)| next.bind(variable, holder, pattern.is_distinct)) {
                return true;
            }
            let mut due = pattern.unless.iter().zip(&self.spoilers).filter(|(unless, _)| unless.due == at);
            let spoilt = due.find(|(unless, spoilers)| {
                let [from, to] = unless.between.map(|stage| next.events[stage]);
                let between = |seen: &Vec<u32>| seen.get(seen.partition_point(|&other| other <= from)).copied();
                spoilers.get(&key(&unless.filter, &next.holders)).and_then(between).is_some_and(|other| other < to)
            });
            if let Some((unless, _)) = spoilt {
                // If this event brought none of its variables, it would spoil any later one as well.
                return unless.filter.variables().any(|(_, variable)| variable >= stage.bound);
            }
            if let Some(following) = pattern.stages.get(at + 1) {
                self.partial += 1;
                self.waiting[at + 1].entry(key(&following.filter, &next.holders)).or_default().push(next);
            } else if pattern.lasting.is_none_or(|lasting| now - next.began >= lasting) {
                self.finished += 1;
                found.push(next);
            }
            true
        });
        if let Some(kept) = self.waiting[at].get_mut(&shared) {
            self.partial -= before - waiting.len();
            *kept = waiting;
        }
    }

    /// The limit that it has gone past, if any.
    fn excess(&mut self, pattern: &Pattern, now: f64, seen: u32) -> Option<String> {
        if let Some(within) = pattern.within.filter(|_| self.partial > MAX_MATCHES) {
            self.work += self.partial as u64;
            for waiting in self.waiting.iter_mut().flat_map(IndexMap::values_mut) {
                waiting.retain(|partial| now - partial.began <= within);
            }
            self.partial = self.waiting.iter().flat_map(IndexMap::values).map(Vec::len).sum();
        }
        if self.finished.max(self.partial) > MAX_MATCHES {
            let what = if self.finished > MAX_MATCHES { "matches" } else { "unfinished matches" };
            return Some(format!("has too many {what}: more than the limit of {MAX_MATCHES} (MAX_MATCHES)"));
        }
        (self.work > MAX_SIFT_WORK * (u64::from(seen) + HEAD_START))
            .then(|| format!("tries more matches than the limit of {MAX_SIFT_WORK} an event (MAX_SIFT_WORK)"))
    }
}

impl Found {
    /// Variables are numbered as they are first met, so a new one is always the next.
    fn bind(&mut self, variable: usize, holder: u32, is_distinct: bool) -> bool {
        if let Some(&bound) = self.holders.get(variable) {
            return bound == holder;
        }
        let is_free = !is_distinct || !self.holders.contains(&holder);
        self.holders.push(holder);
        is_free
    }
}
