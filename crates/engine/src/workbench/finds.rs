//! The stories that the sifter finds in a run, ranked and retold.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::sighting::Seen;
use super::{Entry, Named, Run};
use crate::arrange::Arrange;
use crate::chronicle::Event;
use crate::expr::all_hold;
use crate::ids::{EventId, NOBODY, Value};
use crate::limits::MAX_MATCHES;
use crate::sift::{Found, Matcher, Pattern};
use crate::text::Wording;

/// How many of the best finds are searched for ones that have not been told already.
const SHORTLIST: usize = 400;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finds {
    /// Each that was looked for, in declared order.
    pub patterns: Vec<Sought>,
    /// The best first.
    pub finds: Vec<Find>,
    /// Why each pattern that went past a limit was stopped.
    pub stopped: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sought {
    pub name: String,
    pub label: String,
    pub matches: usize,
    /// The matches, once those with the same cast are merged.
    pub finds: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub pattern: String,
    pub label: String,
    pub title: String,
    /// The passages and the closing words, as one paragraph.
    pub prose: String,
    /// By event, the part of the prose that tells it. It may be empty.
    pub passages: Vec<String>,
    pub closing: String,
    pub events: Vec<Entry>,
    /// Each variable with its holder.
    pub cast: Vec<(String, Named)>,
    /// How many matches have this cast. The one that is told is the shortest.
    pub times: usize,
    /// In a town: the latest step of the story at which the most of its people were there, and who they were.
    pub together: Option<(u32, Vec<usize>)>,
}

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
        let patterns = &self.world.definition().patterns;
        let is_wanted = |pattern: &Pattern| only.is_none_or(|name| name == pattern.name);
        let (mut matcher, mut matches) = (Matcher::new(patterns, is_wanted), Vec::new());
        let mut merged: BTreeMap<(usize, Vec<u32>), Merged> = BTreeMap::new();
        let mut frequency: BTreeMap<&str, f64> = BTreeMap::new();
        let mut stopped = 0;
        for event in self.events(0..=self.step()) {
            *frequency.entry(event.action()).or_default() += 1.0;
            matcher.see(&Seen { event, passed: &self.history.passed }, &mut matches);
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
        let mut wording = Wording::new(self.world.definition().grammar.cards);
        let best = self.ranked(merged.into_values().collect(), &frequency, count);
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
            super::sighting::bind(&stage.filter, event, &mut binding);
        }
        if !all_hold(&pattern.when, &self.world, &binding) {
            return;
        }
        let mut cast = found.holders.to_vec();
        cast.arrange();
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
        all.greatest_first(|each| each.score);
        for merged in &mut all {
            told[merged.found.pattern] += 1.0;
            merged.score /= told[merged.found.pattern];
        }
        all.greatest_first(|each| each.score);
        all.truncate(SHORTLIST.max(count));
        let mut used = BTreeSet::new();
        for merged in &mut all {
            let shared = merged.found.events.iter().filter(|&&event| !used.insert(event)).count();
            merged.score /= (1 + shared) as f64;
        }
        all.greatest_first(|each| each.score);
        all.truncate(count);
        all
    }
}
