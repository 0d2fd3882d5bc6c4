//! What a town adds to state: attributes that hold someone, and relations that are mutual or carry tags and bonuses.

use indexmap::IndexMap;

use super::settings::ANY_NUMBER;
use crate::check::{Checker, Sort};
use crate::ids::{NOBODY, RelationId};
use crate::scenario::{Bond, Domain, Field};
use crate::source::{Entry, Node, Span};

const KEYS: [&str; 3] = ["mutual", "tags", "bonus"];

impl Checker<'_> {
    /// A town's `{kind: character}` or `{kind: place}`.
    pub(in crate::check) fn holder_field(&mut self, entry: &Entry) -> Option<Field> {
        let kind = entry.value.get("kind").filter(|_| self.names.town.is_some())?;
        self.fields(&entry.value, &format!("`{}`", entry.key), &["kind"]);
        self.choice(kind, "kind", &["character", "place"]);
        Some(Field { domain: Domain::Character, start: NOBODY })
    }

    /// A relation's declaration, less what only a town reads.
    pub(in crate::check) fn plain_relation(&self, entry: &Entry) -> Entry {
        let keys: &[&str] = if self.names.town.is_some() { &KEYS } else { &[] };
        Entry { value: entry.value.without(keys), ..entry.clone() }
    }

    pub(super) fn tags_of_relations(&mut self, node: Option<&Node>) -> IndexMap<String, Vec<RelationId>> {
        let mut tags: IndexMap<String, Vec<RelationId>> = IndexMap::new();
        let entries = node.and_then(Node::entries).unwrap_or_default();
        for (index, entry) in entries.iter().enumerate().take(crate::limits::MAX_STATE_ENTRIES) {
            for (tag, span) in entry.value.get("tags").map_or_else(Vec::new, |node| self.distinct_names(node, "tag")) {
                if node.is_some_and(|relations| relations.get(tag).is_some()) {
                    self.problems.error(span, format!("`{tag}` is a relation, so it cannot also be a tag"));
                }
                tags.entry(tag.to_owned()).or_default().push(RelationId::new(index));
            }
        }
        tags
    }

    pub(super) fn bonds(&mut self, node: Option<&Node>) -> Vec<Bond> {
        let entries = node.and_then(Node::entries).unwrap_or_default();
        let fields: Vec<Field> = self.names.relations.values().cloned().collect();
        let bonds = entries.iter().zip(fields).map(|(entry, field)| {
            let is_modifier = matches!(field.domain, Domain::Flag | Domain::Broken) && field.start == 0.0;
            if let Some(node) = KEYS.iter().find_map(|key| entry.value.get(key)).filter(|_| !is_modifier) {
                self.problems
                    .error(node.span, "only a relation with `start: false` can have `mutual`, `tags` or `bonus`");
            }
            let bonus = entry.value.get("bonus").map_or(&[][..], |node| self.entries(node, "`bonus`"));
            let bonus = bonus.iter().filter_map(|bonus| {
                self.relation(&bonus.key, bonus.key_span, false).zip(self.number(&bonus.value, "bonus", ANY_NUMBER))
            });
            let bonus = bonus.collect();
            Bond { field, is_mutual: entry.value.get("mutual").and_then(|node| self.flag(node)) == Some(true), bonus }
        });
        bonds.collect()
    }

    /// One that is true or false, or else one that is a number.
    pub(super) fn relation(&mut self, name: &str, span: Span, is_flag: bool) -> Option<RelationId> {
        self.mention(Sort::Relation, name, span);
        let relations = &self.names.relations;
        let Some((id, _, field)) = relations.get_full(name) else {
            self.problems.unknown(span, "relation", name, relations.keys().map(String::as_str));
            return None;
        };
        if !matches!((&field.domain, is_flag), (Domain::Flag, true) | (Domain::Range(..), false) | (Domain::Broken, _))
        {
            let wanted = if is_flag { "true or false" } else { "a number" };
            self.problems.error(span, format!("`{name}` has to be a relation that is {wanted}"));
        }
        Some(RelationId::new(id))
    }
}
