//! Matching as events arrive. A partial match waits under the characters that its next event has to involve, so an event
//! meets only those that it could extend. Events are known by their positions, and characters by the order of first sight.

use indexmap::{IndexMap, IndexSet};
use smallvec::SmallVec;
use unscripted_format::limits::{MAX_ALL_MATCHES, MAX_MATCHES, MAX_SIFT_WORK};

use crate::model::{Filter, Pattern, Patterns};

/// The events whose worth of [`MAX_SIFT_WORK`] a pattern has in hand at the start.
const HEAD_START: u64 = 10_000;

/// An event, as much as a pattern asks of it.
pub(crate) trait Sighting {
    fn action(&self) -> &str;
    fn has_tag(&self, tag: &str) -> bool;
    fn holder(&self, role: &str) -> Option<&str>;
    /// In a log, several may share a role.
    fn holders(&self, role: &str) -> impl Iterator<Item = &str> {
        self.holder(role).into_iter()
    }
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

#[derive(Clone, Default)]
struct Search {
    /// By the stage that they wait for, and then by the holders of the variables that it shares with earlier ones.
    waiting: Vec<IndexMap<Few, Vec<Found>>>,
    /// By `unless`, and then by the holders of its variables: the events that fit it.
    spoilers: Vec<IndexMap<Few, Vec<u32>>>,
    partial: usize,
    finished: usize,
    /// The entries of `spoilers` that come of a role with several holders.
    spread: usize,
    work: u64,
}

#[derive(Clone)]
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

    /// The holders whom its variables have met.
    pub fn names(&self) -> &IndexSet<String> {
        &self.names
    }

    /// How many matches a pattern has had, unless it is not wanted or has been stopped.
    pub fn matches(&self, pattern: usize) -> Option<usize> {
        self.searches[pattern].as_ref().map(|search| search.finished)
    }

    /// The most events that any unfinished match of a pattern has.
    pub fn furthest(&self, pattern: usize) -> usize {
        let waiting = self.searches[pattern].as_ref().map_or(&[][..], |search| &search.waiting);
        waiting.iter().rposition(|stage| !stage.is_empty()).unwrap_or(0)
    }

    pub fn stopped(&self) -> impl Iterator<Item = &str> {
        self.stopped.iter().map(String::as_str)
    }

    /// Adds the matches that end with this event.
    pub fn see(&mut self, event: &impl Sighting, found: &mut Vec<Found>) {
        let position = self.seen;
        self.seen += 1;
        let mut kept: usize = self.searches.iter().flatten().map(Search::kept).sum();
        for index in 0..self.searches.len() {
            let (pattern, Some(search)) = (&self.patterns.0[index], &mut self.searches[index]) else { continue };
            kept -= search.kept();
            let excess = search.see((index, pattern), (event, position), &mut self.names, found).err();
            kept += search.kept();
            if let Some(excess) = excess {
                kept -= self.stop(index, &excess);
            }
            if kept > MAX_ALL_MATCHES {
                let searches = self.searches.iter_mut().zip(self.patterns.0.iter());
                searches.for_each(|(search, pattern)| {
                    search.iter_mut().for_each(|own| own.forget_stale(pattern, event.time()))
                });
                kept = self.searches.iter().flatten().map(Search::kept).sum();
            }
            while kept > MAX_ALL_MATCHES {
                let size = |&index: &usize| self.searches[index].as_ref().map(Search::kept);
                let largest = (0..self.searches.len()).max_by_key(size).unwrap_or(index);
                let excess = format!(
                    "has the most matches, and together the patterns are past the limit of {MAX_ALL_MATCHES} (MAX_ALL_MATCHES)"
                );
                kept -= self.stop(largest, &excess);
            }
        }
    }

    /// Gives what it had kept.
    fn stop(&mut self, index: usize, excess: &str) -> usize {
        self.stopped.push(format!(
            "the pattern `{}` was stopped after {} events, as it {excess}; \
             tie its events together with shared variables, or narrow it with `within` or `unless`",
            self.patterns.0[index].name, self.seen
        ));
        self.searches[index].take().map_or(0, |search| search.kept())
    }
}

/// Each way to give one holder to each of a filter's variables, in its own order.
fn castings<S: Sighting>(
    filter: &Filter,
    event: &S,
    names: &mut IndexSet<String>,
) -> impl Iterator<Item = Few> + use<S> {
    let mut id = |name: &str| names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.to_owned()).0) as u32;
    let options: SmallVec<[Few; 4]> =
        filter.variables().map(|(role, _)| event.holders(role).map(&mut id).collect()).collect();
    let count = options.iter().fold(1_u64, |count, holders| count.saturating_mul(holders.len() as u64));
    (0..count).map(move |mut rest| {
        let pick = |holders: &Few| {
            let at = rest % holders.len() as u64;
            rest /= holders.len() as u64;
            holders[at as usize]
        };
        let mut casting: Few = options.iter().rev().map(pick).collect();
        casting.reverse();
        casting
    })
}

/// The holders of those of a filter's variables that are bound.
fn key(filter: &Filter, bound: &[u32]) -> Few {
    filter.variables().filter_map(|(_, variable)| bound.get(variable).copied()).collect()
}

impl Search {
    /// What it, or whoever takes its matches, may be holding in memory.
    fn kept(&self) -> usize {
        self.partial + self.finished + self.spread
    }

    /// Fails with the limit that it has gone past.
    fn see(
        &mut self,
        (index, pattern): (usize, &Pattern),
        (event, position): (&impl Sighting, u32),
        names: &mut IndexSet<String>,
        found: &mut Vec<Found>,
    ) -> Result<(), String> {
        // From the last stage back, so that the event does not extend what it has just begun.
        for (at, stage) in pattern.stages.iter().enumerate().rev() {
            if stage.filter.fits(event) && (stage.when.is_empty() || event.passed(index, at)) {
                for (nth, holders) in castings(&stage.filter, event, names).enumerate() {
                    self.work += u64::from(nth > 0);
                    self.extend((index, pattern), at, (event, position), &holders, found);
                    self.keep_to_limits(pattern, event.time(), position)?;
                }
            }
        }
        for (at, unless) in pattern.unless.iter().enumerate().filter(|(_, unless)| unless.filter.fits(event)) {
            for (nth, holders) in castings(&unless.filter, event, names).enumerate() {
                self.spread += usize::from(nth > 0);
                self.spoilers[at].entry(holders).or_default().push(position);
                self.keep_to_limits(pattern, event.time(), position)?;
            }
        }
        Ok(())
    }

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

    /// Drops the unfinished matches that are too old to be finished.
    fn forget_stale(&mut self, pattern: &Pattern, now: f64) {
        let Some(within) = pattern.within else { return };
        self.work += self.partial as u64;
        for waiting in &mut self.waiting {
            waiting.retain(|_, partials| {
                partials.retain(|partial| now - partial.began <= within);
                partials.shrink_to_fit();
                !partials.is_empty()
            });
        }
        self.partial = self.waiting.iter().flat_map(IndexMap::values).map(Vec::len).sum();
    }

    fn keep_to_limits(&mut self, pattern: &Pattern, now: f64, position: u32) -> Result<(), String> {
        if self.partial > MAX_MATCHES {
            self.forget_stale(pattern, now);
        }
        if self.finished.max(self.partial).max(self.spread) > MAX_MATCHES {
            let what = if self.finished > MAX_MATCHES { "matches" } else { "unfinished matches" };
            return Err(format!("has too many {what}: more than the limit of {MAX_MATCHES} (MAX_MATCHES)"));
        }
        if self.work > MAX_SIFT_WORK * (u64::from(position) + 1 + HEAD_START) {
            return Err(format!("tries more matches than the limit of {MAX_SIFT_WORK} an event (MAX_SIFT_WORK)"));
        }
        Ok(())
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

impl Filter {
    pub fn fits(&self, event: &impl Sighting) -> bool {
        (self.actions.is_empty() || self.actions.iter().any(|action| action == event.action()))
            && self.tags.iter().all(|tag| event.has_tag(tag))
            && !self.not_tags.iter().any(|tag| event.has_tag(tag))
            && self.roles.iter().all(|(role, _)| event.holder(role).is_some())
            && self.pinned.iter().all(|(role, name)| event.holders(role).any(|holder| holder == name))
    }
}
