//! Noting where one name is used while a file is checked, so that a rename reaches exactly what the engine would read.

use std::cell::RefCell;
use std::ops::Range;

use unscripted_format::{Mention, Sort, Span, Spelling, Symbol};

use super::Checker;

#[derive(Default)]
pub(crate) struct Mentions {
    wanted: Option<Symbol>,
    /// Those in the text that is being parsed, whose node the parser does not know.
    pending: RefCell<Vec<(Range<usize>, Spelling)>>,
    found: Vec<Mention>,
    /// What the variables of the expressions that are being read are.
    pub variables: Variables,
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Variables {
    #[default]
    Roles,
    /// Those of a plot, which are entries of `world`.
    OfThePlot,
    /// Roles, apart from these, which the engine names.
    Besides(&'static [&'static str]),
}

impl Mentions {
    pub(super) fn of(symbol: Option<&Symbol>) -> Mentions {
        Mentions { wanted: symbol.cloned(), ..Mentions::default() }
    }

    pub(super) fn wanted(&self) -> Option<&Symbol> {
        self.wanted.as_ref()
    }

    pub(super) fn add(&mut self, other: Mentions) {
        self.found.extend(other.found);
    }

    pub fn note_variable(&self, name: &str, at: Range<usize>) {
        match self.variables {
            Variables::Besides(given) if given.contains(&name) => {}
            Variables::OfThePlot => self.note(Sort::Global, name, at, Spelling::Expression),
            _ => self.note(Sort::Role, name, at, Spelling::Expression),
        }
    }

    fn wants(&self, sort: Sort, name: &str) -> bool {
        self.wanted.as_ref().is_some_and(|wanted| wanted.sort == sort && wanted.name == name)
    }

    pub fn note(&self, sort: Sort, name: &str, at: Range<usize>, spelling: Spelling) {
        if self.wants(sort, name) {
            self.pending.borrow_mut().push((at, spelling));
        }
    }

    /// Notes a character's name if it stands as a whole word at byte `at` of some prose.
    pub fn note_word(&self, text: &str, at: usize, spelling: Spelling) {
        let Some(Symbol { sort: Sort::Character, name }) = &self.wanted else { return };
        let is_whole =
            |after: &str| !after.starts_with(char::is_alphanumeric) && !text[..at].ends_with(char::is_alphanumeric);
        if text[at..].strip_prefix(name.as_str()).is_some_and(is_whole) {
            self.pending.borrow_mut().push((at..at + name.len(), spelling));
        }
    }

    /// Gives the pending mentions their node.
    pub(super) fn settle(&mut self, node: Span) {
        let pending = self.pending.get_mut().drain(..);
        self.found.extend(pending.map(|(at, spelling)| Mention { node, at: Some(at), spelling }));
    }

    /// In the order of the sources, and with none inside another.
    pub(super) fn finish(mut self) -> Vec<Mention> {
        let bounds = |mention: &Mention| mention.at.clone().unwrap_or(0..usize::MAX);

        self.found.sort_by_cached_key(|mention| (mention.node, bounds(mention).start));
        self.found.dedup_by(|later, earlier| later.node == earlier.node && bounds(later).start < bounds(earlier).end);
        self.found
    }
}

impl Checker<'_> {
    /// Reads something whose variables are not all an author's roles.
    pub(super) fn with_variables<T>(&mut self, variables: Variables, read: impl FnOnce(&mut Self) -> T) -> T {
        self.mentions.variables = variables;
        let read = read(self);
        self.mentions.variables = Variables::Roles;
        read
    }

    /// Notes a key or scalar that is a name and nothing else, where it is declared or referred to.
    pub(crate) fn mention(&mut self, sort: Sort, name: &str, node: Span) {
        if self.mentions.wants(sort, name) {
            self.mentions.found.push(Mention { node, at: None, spelling: Spelling::Bare });
        }
    }
}
