//! A checked pattern. It names actions, tags and roles by their spelling, so it fits any log.

use std::sync::Arc;

use super::expr::Clause;
use super::ids::VariableId;
use super::text::Variants;

/// Its expressions and text index a binding: its variables, and then the numbers of [`Pattern::TIMES`].
#[derive(Debug)]
pub(crate) struct Pattern {
    pub name: String,
    pub label: String,
    /// In the order in which its entries first name them.
    pub variables: Vec<String>,
    /// The binding's names as grammar rules know them. Empty if it has no text.
    pub shared: Vec<VariableId>,
    /// One for each entry of `events`.
    pub stages: Vec<PatternEvent>,
    pub unless: Vec<Unless>,
    pub is_distinct: bool,
    /// The longest and the shortest time from its first event to its last.
    pub within: Option<f64>,
    pub lasting: Option<f64>,
    /// Conditions on how things stand when the story is read.
    pub when: Vec<Clause>,
    pub interest: f64,
    pub title: Option<Variants>,
    /// The last words of its retelling.
    pub closing: Option<Variants>,
}

impl Pattern {
    /// In a retelling: the time of an event, the time since the one before, and the time since the first.
    pub const TIMES: [&str; 3] = ["date", "gap", "span"];

    pub fn needs_state(&self) -> bool {
        !self.when.is_empty() || self.stages.iter().any(|stage| !stage.when.is_empty())
    }

    pub fn is_timed(&self) -> bool {
        self.within.or(self.lasting).is_some()
    }

    pub fn filters(&self) -> impl Iterator<Item = &Filter> {
        self.stages.iter().map(|stage| &stage.filter).chain(self.unless.iter().map(|unless| &unless.filter))
    }

    pub fn texts(&self) -> impl Iterator<Item = &Variants> {
        self.stages.iter().flat_map(|stage| &stage.text).chain(&self.title).chain(&self.closing)
    }
}

#[derive(Debug)]
pub(crate) struct PatternEvent {
    pub filter: Filter,
    /// How many variables the earlier stages have bound.
    pub bound: usize,
    /// An earlier stage, whose event has to be among this one's causes.
    pub caused_by: Option<usize>,
    /// Conditions on its own variables, at the end of its event's step.
    pub when: Vec<Clause>,
    pub text: Option<Variants>,
    /// Whether a retelling gives the event's own line, after any text.
    pub is_quoted: bool,
}

#[derive(Debug)]
pub(crate) struct Unless {
    pub filter: Filter,
    /// Two stages.
    pub between: [usize; 2],
    /// The first stage at which it can be judged.
    pub due: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Filter {
    /// Any of these. Empty for any action at all.
    pub actions: Vec<String>,
    pub tags: Vec<String>,
    pub not_tags: Vec<String>,
    /// Each role with its variable, or `None` for anyone.
    pub roles: Vec<(String, Option<usize>)>,
    /// The roles that one named character has to hold.
    pub pinned: Vec<(String, String)>,
}

impl Filter {
    /// Each role that has a variable, with that variable.
    pub fn variables(&self) -> impl Iterator<Item = (&str, usize)> {
        self.roles.iter().filter_map(|(role, variable)| Some((role.as_str(), (*variable)?)))
    }
}

/// Patterns that have passed the checker. Copies are cheap.
#[derive(Clone, Debug, Default)]
pub struct Patterns(pub(crate) Arc<[Pattern]>);

/// What an event's tale is like is matched as more tags and roles, whose names start with this: `tale.false`,
/// `tale.origin.invented` and `tale.action.steal` are tags, and `tale.agent` and `tale.began_by` are roles.
pub(crate) const TALE: &str = "tale.";
/// The role that the tale itself holds.
pub(crate) const WHOLE_TALE: &str = "tale.called";
