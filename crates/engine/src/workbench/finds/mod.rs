//! The stories that the sifter finds in a run, ranked and retold.

mod retelling;

use std::collections::{BTreeMap, BTreeSet};

use unscripted_format::descending;
use unscripted_format::limits::MAX_MATCHES;
use unscripted_reports::{Finds, Sought};

use super::run::{Run, SiftedEvent, bind};
use crate::event::Event;
use crate::model::{CharacterId, EventId, NOBODY, Pattern, Value};
use crate::sift::{Found, Matcher};
use crate::state::all_hold;
use crate::text::Wording;

/// How many of the best finds are searched for ones that have not been told already.
const SHORTLIST: usize = 400;

/// The matches of one pattern that have the same cast.
pub(super) struct Merged {
    pub found: Found,
    pub binding: Vec<Value>,
    pub times: usize,
    score: f64,
}

impl Run {
    /// Up to `count` finds in what has happened up to the cursor: of every pattern, or of the one that is named.
    pub fn finds(&self, only: Option<&str>, count: usize) -> Finds {
        self.finds_about(None, only, count)
    }

    /// The same, with only those told that someone is part of.
    pub(crate) fn finds_about(&self, who: Option<CharacterId>, only: Option<&str>, count: usize) -> Finds {
        let patterns = &self.world.definition().patterns;
        let is_wanted = |pattern: &Pattern| only.is_none_or(|name| name == pattern.name);
        let (mut matcher, mut matches) = (Matcher::new(patterns, is_wanted), Vec::new());
        let mut merged: BTreeMap<(usize, Vec<u32>), Merged> = BTreeMap::new();
        let mut frequency: BTreeMap<&str, f64> = BTreeMap::new();
        let mut stopped = 0;
        for event in self.events(0..=self.step()) {
            *frequency.entry(event.action()).or_default() += 1.0;
            matcher.see(&SiftedEvent::new(event, &self.history.passed), &mut matches);
            matches.drain(..).for_each(|found| self.merge(found, &mut merged));
            // What a stopped pattern has found is still told, unless it takes the room that the others need.
            if merged.len() > MAX_MATCHES && matcher.stopped().count() > stopped {
                stopped = matcher.stopped().count();
                merged.retain(|&(pattern, _), _| matcher.matches(pattern).is_some());
            }
        }
        let wanted = patterns.0.iter().enumerate().filter(|(_, pattern)| is_wanted(pattern));
        let sought = wanted.map(|(index, pattern)| {
            let own = merged.range((index, Vec::new())..(index + 1, Vec::new())).map(|(_, merged)| merged.times);
            Sought {
                name: pattern.name.clone(),
                label: pattern.label.clone(),
                matches: own.clone().sum(),
                finds: own.count(),
            }
        });
        let sought = sought.collect();
        let mut wording = Wording::new(self.world.definition().grammar.variants);
        let is_theirs = |merged: &Merged| who.is_none_or(|who| merged.binding.contains(&who.value()));
        let best = self.ranked(merged.into_values().filter(is_theirs).collect(), &frequency, count);
        Finds {
            patterns: sought,
            finds: best.iter().map(|merged| self.retell(merged, &matcher, &mut wording)).collect(),
            stopped: matcher.stopped().map(str::to_owned).collect(),
        }
    }

    pub(super) fn events_of<'r>(&'r self, found: &'r Found) -> impl Iterator<Item = &'r Event> + Clone {
        found.events.iter().map(|&id| self.history.event(EventId(id)))
    }

    fn merge(&self, found: Found, merged: &mut BTreeMap<(usize, Vec<u32>), Merged>) {
        let pattern = &self.world.definition().patterns.0[found.pattern];
        let mut binding = vec![NOBODY; pattern.variables.len()];
        for (stage, event) in pattern.stages.iter().zip(self.events_of(&found)) {
            bind(&stage.filter, event, &mut binding);
        }
        if !all_hold(&pattern.when, &self.world, &binding) {
            return;
        }
        let mut cast = found.holders.to_vec();
        cast.sort_unstable();
        let length = |found: &Found| found.events[found.events.len() - 1] - found.events[0];
        let fresh = || Merged { found: found.clone(), binding: binding.clone(), times: 0, score: 0.0 };
        let known = merged.entry((found.pattern, cast)).or_insert_with(fresh);
        known.times += 1;
        if length(&found) < length(&known.found) {
            (known.found, known.binding) = (found, binding);
        }
    }

    /// The rare above the common. Each find makes the next of its pattern count for less, and more so any that shares its events.
    fn ranked(&self, mut all: Vec<Merged>, frequency: &BTreeMap<&str, f64>, count: usize) -> Vec<Merged> {
        let (patterns, total) = (&self.world.definition().patterns.0, frequency.values().sum::<f64>());
        let (mut casts, mut told) = (vec![0.0; patterns.len()], vec![0.0; patterns.len()]);
        all.iter().for_each(|merged| casts[merged.found.pattern] += 1.0);
        for merged in &mut all {
            let surprise: f64 =
                self.events_of(&merged.found).map(|event| libm::log(1.0 + total / frequency[event.action()])).sum();
            let (pattern, repeats) = (merged.found.pattern, 1.0 + libm::log(merged.times as f64) / 10.0);
            merged.score =
                patterns[pattern].interest * surprise.sqrt() * repeats / libm::log(2.0 + casts[pattern]).sqrt();
        }
        all.sort_by_cached_key(|each| descending(each.score));
        for merged in &mut all {
            told[merged.found.pattern] += 1.0;
            merged.score /= told[merged.found.pattern];
        }
        all.sort_by_cached_key(|each| descending(each.score));
        all.truncate(SHORTLIST.max(count));
        let mut used = BTreeSet::new();
        for merged in &mut all {
            let shared = merged.found.events.iter().filter(|&&event| !used.insert(event)).count();
            merged.score /= (1 + shared) as f64;
        }
        all.sort_by_cached_key(|each| descending(each.score));
        all.truncate(count);
        all
    }
}
