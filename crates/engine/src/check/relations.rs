//! Relations that are mutual, or carry tags and bonuses.

use indexmap::IndexMap;
use unscripted_format::limits::MAX_STATE_ENTRIES;
use unscripted_format::{Entry, Node, Sort, Span};

use super::Checker;
use super::state::ANY_NUMBER;
use crate::model::{Domain, Field, RelationId, RelationRules};

const RULE_KEYS: [&str; 3] = ["mutual", "tags", "bonus"];

/// The relations that have values of their own.
fn kept(relations: Option<&Node>) -> impl Iterator<Item = &Entry> {
    relations.and_then(Node::entries).unwrap_or_default().iter().filter(|entry| entry.value.get("same_as").is_none())
}

/// Declares a relation that is the `same_as` another, to the scale of its own range.
pub(super) fn declare_alias(checker: &mut Checker, name: &str, field: &Field, other: &Node) {
    let Some(id) = checker
        .file
        .word(other, "wanted.name")
        .and_then(|word| read_relation(checker, word, other.span, matches!(field.domain, Domain::Flag)))
    else {
        return;
    };
    match (&field.domain, &checker.names.relations[id.index()].domain) {
        (&Domain::Range(_, own), &Domain::Range(_, high)) if own > 0.0 && high > 0.0 => {
            checker.names.aliases.insert(name.to_owned(), (id, own / high));
        }
        (Domain::Range(..) | Domain::Words(_) | Domain::Character, Domain::Range(..)) => {
            checker.file.error(other.span, "relation.no-scale");
        }
        _ => _ = checker.names.aliases.insert(name.to_owned(), (id, 1.0)),
    }
}

pub(super) fn read_relation_tags(checker: &mut Checker, node: Option<&Node>) -> IndexMap<String, Vec<RelationId>> {
    let mut tags: IndexMap<String, Vec<RelationId>> = IndexMap::new();
    for (index, entry) in kept(node).enumerate().take(MAX_STATE_ENTRIES) {
        for (tag, span) in
            entry.value.get("tags").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.tag"))
        {
            checker.mention(Sort::Relation, tag, span);
            if node.is_some_and(|relations| relations.get(tag).is_some()) {
                checker.file.error(span, say!("relation.tag-taken", tag = tag));
            }
            tags.entry(tag.to_owned()).or_default().push(RelationId::new(index));
        }
    }
    tags
}

pub(super) fn read_relation_rules(checker: &mut Checker, node: Option<&Node>) -> Vec<RelationRules> {
    let fields: Vec<Field> = checker.names.relations.values().cloned().collect();
    let bonds = kept(node).zip(fields).map(|(entry, field)| {
        let is_modifier = matches!(field.domain, Domain::Flag | Domain::Broken) && field.start == 0.0;
        if let Some(node) = RULE_KEYS.iter().find_map(|key| entry.value.get(key)).filter(|_| !is_modifier) {
            checker.file.error(node.span, "relation.not-a-flag");
        }
        let bonus = entry
            .value
            .get("bonus")
            .map_or(&[][..], |node| checker.file.entries(node, &say!("noun.key", key = "bonus")));
        let bonus = bonus.iter().filter_map(|bonus| {
            read_relation(checker, &bonus.key, bonus.key_span, false).zip(checker.file.number(
                &bonus.value,
                &say!("noun.key", key = "bonus"),
                ANY_NUMBER,
            ))
        });
        let bonus = bonus.collect();
        RelationRules {
            field,
            is_mutual: entry.value.get("mutual").and_then(|node| checker.file.flag(node)) == Some(true),
            bonus,
        }
    });
    bonds.collect()
}

/// One that is true or false, or else one that is a number.
pub(super) fn read_relation(checker: &mut Checker, name: &str, span: Span, is_flag: bool) -> Option<RelationId> {
    checker.mention(Sort::Relation, name, span);
    let relations = &checker.names.relations;
    let Some((id, _, field)) = relations.get_full(name) else {
        checker.file.unknown(span, "noun.relation", name, relations.keys().map(String::as_str));
        return None;
    };
    if !matches!((&field.domain, is_flag), (Domain::Flag, true) | (Domain::Range(..), false) | (Domain::Broken, _)) {
        let wanted = if is_flag { "wanted.flag" } else { "wanted.number" };
        checker.file.error(span, say!("relation.wrong-type", name = name, wanted = say!(wanted)));
    }
    Some(RelationId::new(id))
}
