//! Story sifting: finding the runs of events that fit a pattern, in a story or in any game's log.

mod log;
mod matcher;
mod pattern;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

pub(crate) use matcher::{Found, Matcher, Sighting};
pub(crate) use pattern::{Filter, Pattern, Stage, Unless};

use crate::arrange::Arrange;
use crate::source::{Problem, Source};

/// Patterns that have passed the checker. Copies are cheap.
#[derive(Clone, Debug, Default)]
pub struct Patterns(pub(crate) Arc<[Pattern]>);

impl Patterns {
    /// Reads the `patterns` of a scenario, or of a file that has nothing else.
    pub fn check(source: &Source) -> Result<Patterns, Vec<Problem>> {
        crate::check::patterns(source)
    }

    /// The names of those that have conditions on state. A log holds no state, so a [`Sifter`] passes them over.
    pub fn needing_state(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|pattern| pattern.needs_state()).map(|pattern| pattern.name.as_str())
    }
}

/// One event for each entry of a pattern. It serialises as a line of `unscripted sift`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Match {
    /// The pattern's name.
    pub pattern: String,
    /// The events' ids, as the log gives them.
    pub events: Vec<Value>,
    bindings: IndexMap<String, String>,
}

impl Match {
    /// Each variable with its holder's name.
    pub fn bindings(&self) -> impl Iterator<Item = (&str, &str)> {
        self.bindings.iter().map(|(variable, holder)| (variable.as_str(), holder.as_str()))
    }
}

/// Matches patterns against the lines of a log, as they arrive.
///
/// ```
/// use unscripted_engine::{Patterns, Sifter, Source};
///
/// let file = "
/// patterns:
///   revenge:
///     events: [{action: rob, roles: {by: a, of: b}}, {action: rob, roles: {by: b, of: a}}]
/// ";
/// let mut sifter = Sifter::new(&Patterns::check(&Source::new("patterns.yaml", file)).expect("sound patterns"));
/// assert_eq!(sifter.push(r#"{"id": 1, "action": "rob", "roles": {"by": "Ada", "of": "Bram"}}"#)?, []);
/// let matches = sifter.push(r#"{"id": 2, "action": "rob", "roles": {"by": "Bram", "of": "Ada"}}"#)?;
/// assert_eq!(matches[0].events, [1, 2]);
/// # Ok::<(), String>(())
/// ```
pub struct Sifter {
    patterns: Patterns,
    matcher: Matcher,
    log: log::Log,
    /// Those that [`Sifter::hold`] has found.
    held: Vec<Found>,
}

impl Sifter {
    /// A sifter that has seen nothing yet.
    pub fn new(patterns: &Patterns) -> Sifter {
        let matcher = Matcher::new(patterns, |pattern| !pattern.needs_state());
        let is_timed = patterns.0.iter().any(|pattern| pattern.is_timed() && !pattern.needs_state());
        Sifter { patterns: patterns.clone(), matcher, log: log::Log::new(is_timed), held: Vec::new() }
    }

    /// Takes the next line of JSON, and gives the matches that end with it, or what is wrong with the line.
    pub fn push(&mut self, line: &str) -> Result<Vec<Match>, String> {
        let before = self.held.len();
        self.hold(line)?;
        Ok(self.held.split_off(before).iter().map(|found| self.spelt_out(found)).collect())
    }

    /// Takes the next line as [`Sifter::push`] does, but keeps its matches for [`Sifter::finish`].
    pub fn hold(&mut self, line: &str) -> Result<(), String> {
        self.log.read(line, |line| self.matcher.see(line, &mut self.held))
    }

    /// Why each pattern that has gone past a limit was stopped. The others carry on.
    pub fn stopped(&self) -> impl Iterator<Item = &str> {
        self.matcher.stopped()
    }

    /// The matches that were held, in the order of their patterns and then of their events.
    pub fn finish(mut self) -> impl Iterator<Item = Match> {
        let mut held = std::mem::take(&mut self.held);
        held.arrange_by(|a, b| (a.pattern, &a.events).cmp(&(b.pattern, &b.events)));
        held.into_iter().map(move |found| self.spelt_out(&found))
    }

    fn spelt_out(&self, found: &Found) -> Match {
        let pattern = &self.patterns.0[found.pattern];
        let names = found.holders.iter().map(|&holder| self.matcher.name(holder).to_owned());
        Match {
            pattern: pattern.name.clone(),
            events: found.events.iter().map(|&position| self.log.id(position).clone()).collect(),
            bindings: pattern.variables.iter().cloned().zip(names).collect(),
        }
    }
}
