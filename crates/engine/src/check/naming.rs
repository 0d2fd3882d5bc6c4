//! What may be a name, and references to characters.

use std::collections::BTreeSet;

use super::{Checker, Sort};
use crate::expr::KEYWORDS;
use crate::ids::CharacterId;
use crate::limits::MAX_NAME_CHARS;
use crate::source::{Node, Span};

impl Checker<'_> {
    /// Reports a name that expressions and paths could not refer to.
    pub(super) fn check_name(&mut self, name: &str, span: Span, what: &str) {
        if KEYWORDS.contains(&name) {
            let message = format!("`{name}` has a meaning of its own in expressions, so no {what} can be called that");
            self.problems.error(span, message);
        }
        self.check_spelling(name, span);
    }

    pub(super) fn check_spelling(&mut self, name: &str, span: Span) {
        let message = match name {
            "" => "a name cannot be empty".to_owned(),
            _ if name.chars().count() > MAX_NAME_CHARS => {
                format!("this name is longer than the limit of {MAX_NAME_CHARS} characters (MAX_NAME_CHARS)")
            }
            _ if name.contains(|c: char| c.is_control() || c == '`') => {
                "a name cannot hold a backtick, tab or line break".into()
            }
            _ => return,
        };
        self.problems.error(span, message);
    }

    /// A list of one or more names, none of them twice.
    pub(crate) fn distinct_names<'n>(&mut self, node: &'n Node, what: &str) -> Vec<(&'n str, Span)> {
        if node.items().is_empty() {
            self.problems.error(node.span, format!("there has to be at least one {what}"));
        }
        let mut seen = BTreeSet::new();
        let mut names = Vec::new();
        for item in node.items() {
            let Some(name) = self.word(item, &format!("the name of one {what}")) else { continue };
            self.check_spelling(name, item.span);
            if item.plain_text().is_some() && name.contains(',') {
                let message = format!("`{name}` is read as one {what}");
                self.problems.error(item.span, message).hint(format!("for a list, write `[{name}]`"));
            } else if seen.insert(name) {
                names.push((name, item.span));
            } else {
                self.problems.error(item.span, format!("the {what} `{name}` is listed twice"));
            }
        }
        names
    }

    pub(super) fn character(&mut self, name: &str, span: Span) -> Option<CharacterId> {
        self.mention(Sort::Character, name, span);
        let cast = &self.names.characters;
        let found = cast.get_index_of(name).map(CharacterId::new);
        // With no cast at all, that has been reported.
        if found.is_none() && (!cast.is_empty() || self.names.town.is_some()) {
            self.problems.unknown(span, "character", name, cast.iter().map(String::as_str));
        }
        found
    }

    pub(super) fn some_characters(&mut self, node: &Node) -> Vec<CharacterId> {
        let names = self.distinct_names(node, "character");
        names.into_iter().filter_map(|(name, span)| self.character(name, span)).collect()
    }

    pub(crate) fn other_character(&mut self, who: CharacterId, name: &str, span: Span) -> Option<CharacterId> {
        let other = self.character(name, span)?;
        if other == who {
            self.problems.error(span, format!("this is between two different characters, and both are {name}"));
        }
        Some(other).filter(|&other| other != who)
    }
}
