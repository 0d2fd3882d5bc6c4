//! Story sifting: finding the runs of events that fit a pattern, in a story or in any game's log.

mod log;
mod matcher;
mod vocabulary;

pub(crate) use matcher::{Found, Matcher, Sighting};
pub(crate) use vocabulary::{Vocabulary, Word};

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

use crate::model::Patterns;

impl Patterns {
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
    /// By pattern, those that [`Sifter::hold`] has found.
    held: Vec<Vec<Found>>,
}

impl Sifter {
    /// A sifter that has seen nothing yet.
    pub fn new(patterns: &Patterns) -> Sifter {
        let matcher = Matcher::new(patterns, |pattern| !pattern.needs_state());
        Sifter {
            patterns: patterns.clone(),
            matcher,
            log: log::Log::new(patterns),
            held: vec![Vec::new(); patterns.0.len()],
        }
    }

    /// Takes the next line of JSON, and gives the matches that end with it, or what is wrong with the line.
    pub fn push(&mut self, line: &str) -> Result<Vec<Match>, String> {
        Ok(self.read(line)?.iter().map(|found| self.spelt_out(found)).collect())
    }

    /// Takes the next line as [`Sifter::push`] does, but keeps its matches for [`Sifter::finish`].
    pub fn hold(&mut self, line: &str) -> Result<(), String> {
        for found in self.read(line)? {
            self.held[found.pattern].push(found);
        }
        let stopped = self.held.iter_mut().enumerate().filter(|&(pattern, _)| self.matcher.matches(pattern).is_none());
        stopped.for_each(|(_, held)| *held = Vec::new());
        Ok(())
    }

    /// Why each pattern that has gone past a limit was stopped. Its held matches are dropped, and the others carry on.
    pub fn stopped(&self) -> impl Iterator<Item = &str> {
        self.matcher.stopped()
    }

    /// Where the patterns and the log so far seem not to speak of the same things, such as `ROB` and `rob`.
    pub fn warnings(&self) -> Vec<String> {
        let (known, holders) = (&self.log.vocabulary, self.matcher.names());
        if self.patterns.0.is_empty() {
            return vec!["there are no `patterns` to look for".to_owned()];
        }
        if known.is_empty() {
            return vec!["the log has no events".to_owned()];
        }
        let mut warnings = Vec::new();
        for (index, pattern) in self.patterns.0.iter().enumerate() {
            let (name, Some(matches)) = (&pattern.name, self.matcher.matches(index)) else { continue };
            let bar = pattern.stages.iter().filter(|_| matches == 0).find_map(|stage| known.bar(&stage.filter));
            let effect = if bar.is_some() { "found nothing" } else { "may be misspelt" };
            if let Some((lack, hint)) = bar.or_else(|| pattern.filters().find_map(|filter| known.slip(filter))) {
                let hint = hint.map(|hint| format!("; {hint}")).unwrap_or_default();
                warnings.push(format!("`{name}` {effect}, as the log has {lack}{hint}"));
            }
            if let Some(variable) = pattern.variables.iter().find(|variable| holders.contains(*variable)) {
                warnings.push(format!("in `{name}`, `{variable}` is a variable, so it stands for anyone and not only for the log's `{variable}`"));
            }
        }
        let blanks = ["-1", ""].into_iter().filter(|blank| holders.contains(*blank));
        warnings.extend(
            blanks.map(|blank| format!("the holder \"{blank}\" is matched like any other; for nobody, write null")),
        );
        let mut looks = IndexMap::new();
        let look = |name: &str| name.to_lowercase().replace(|c: char| c.is_whitespace() || c.is_control(), "");
        if let Some((one, other)) = holders.iter().find_map(|name| Some((looks.insert(look(name), name)?, name))) {
            warnings.push(format!("{one:?} and {other:?} differ only in capitals or spaces, but count as two holders"));
        }
        warnings
    }

    /// The matches that were held, in the order of their patterns and then of their events.
    pub fn finish(mut self) -> impl Iterator<Item = Match> {
        let in_order = |mut held: Vec<Found>| {
            held.sort_by(|a, b| a.events.cmp(&b.events));
            held
        };
        std::mem::take(&mut self.held).into_iter().flat_map(in_order).map(move |found| self.spelt_out(&found))
    }

    fn read(&mut self, line: &str) -> Result<Vec<Found>, String> {
        let mut found = Vec::new();
        self.log.read(line, |line| self.matcher.see(line, &mut found))?;
        Ok(found)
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
