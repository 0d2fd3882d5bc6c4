//! `attributes`, `relations` and `world`.

use std::ops::RangeInclusive;

use unscripted_format::limits::MAX_NUMBER;
use unscripted_format::{Entry, Fields, Node, Reader, Sort, Span, as_flag, syntax};

use unscripted_format::keys::Limit;

use super::Checker;

use super::relations::declare_alias;
use super::things::read_kind;
use crate::model::{AttributeId, CharacterId, Domain, Field, Kind, NOBODY, Value};

const FORMS: &str = "fix.write-state";

pub(super) fn declare_presence(checker: &mut Checker) {
    checker.names.attributes.insert("present".into(), Field { domain: Domain::Flag, start: 1.0 });
}

/// False if the name is taken.
pub(crate) fn declare_attribute(checker: &mut Checker, name: &str, span: Span, field: Field) -> bool {
    checker.file.check_spelling(name, span);
    checker.mention(Sort::Attribute, name, span);
    if checker.names.attributes.contains_key(name) {
        checker.file.error(span, say!("attribute.built-in", name = name)).hint("fix.use-another-name");
        return false;
    }
    checker.names.attributes.insert(name.to_owned(), field);
    true
}

pub(super) fn declare_state(checker: &mut Checker, top: &Fields) {
    for entry in checker.file.entries_at(top, "attributes") {
        let field = read_field(checker, entry, "attribute");
        let is_new = declare_attribute(checker, &entry.key, entry.key_span, field);
        if entry.value.get("visible").and_then(|node| checker.file.flag(node)) == Some(true) && is_new {
            checker.names.things.visible.push(AttributeId::new(checker.names.attributes.len() - 1));
        }
    }
    let mut aliases = Vec::new();
    for entry in checker.file.entries_at(top, "relations") {
        checker.check_name(&entry.key, entry.key_span, "noun.relation");
        let field = read_field(checker, entry, "relation");
        checker.mention(Sort::Relation, &entry.key, entry.key_span);
        match entry.value.get("same_as") {
            Some(other) => aliases.push((&entry.key, field, other)),
            None => _ = checker.names.relations.insert(entry.key.to_string(), field),
        }
    }
    aliases.into_iter().for_each(|(name, field, other)| declare_alias(checker, name, &field, other));
    for entry in checker.file.entries_at(top, "world") {
        checker.file.check_spelling(&entry.key, entry.key_span);
        let field = read_field(checker, entry, "state");
        checker.mention(Sort::Global, &entry.key, entry.key_span);
        checker.names.globals.insert(entry.key.to_string(), field);
    }
}

/// The state that holds one of a kind, and starts with none.
pub(super) fn field_of_kind(checker: &Checker, kind: Kind) -> Field {
    let words: Vec<usize> = checker.names.things.or_none(kind).collect();
    match kind {
        Kind::Character => Field { domain: Domain::Character, start: NOBODY },
        _ => Field { start: words[0] as Value, domain: Domain::Words(words.into()) },
    }
}

pub(super) fn read_field(checker: &mut Checker, entry: &Entry, map: &str) -> Field {
    let name = &*entry.key;
    if entry.value.entries().is_none() {
        checker.file.error(entry.value.span, say!("state.no-type", name = name)).hint(FORMS);
        return Field { domain: Domain::Broken, start: 0.0 };
    }
    let fields = checker.file.fields_of(entry, map);
    let is_flag = fields.get("start").and_then(Node::text).and_then(as_flag).is_some();
    let has_made_places = checker.names.population.has_archetypes && checker.names.things.places == 0;
    let domain = match (fields.get("range"), fields.get("one_of")) {
        // Without `places`, a place is one that an archetype makes, and is held as a character is.
        (None, None) if has_made_places && fields.get("kind").and_then(Node::text) == Some("place") => {
            Domain::Character
        }
        (None, None) if let Some(node) = fields.get("kind") => read_kind(checker, node, fields.key("kind"))
            .map_or(Domain::Broken, |kind| field_of_kind(checker, kind).domain),
        _ if let Some(node) = fields.get("kind") => {
            checker.file.error(node.span, say!("state.kind-and-more", name = name));
            Domain::Broken
        }
        (Some(range), None) => read_range(&mut checker.file, range),
        (None, Some(words)) => read_one_of(checker, words, fields.key("one_of").most()),
        (None, None) if is_flag => Domain::Flag,
        (range, _) => {
            let message = if range.is_some() {
                say!("state.two-types", name = name)
            } else {
                say!("state.no-values", name = name)
            };
            checker.file.error(entry.key_span, message).hint(FORMS);
            Domain::Broken
        }
    };
    let usual = match &domain {
        Domain::Range(low, high) => 0.0_f64.clamp(*low, *high),
        Domain::Words(words) => words[0] as Value,
        Domain::Character => NOBODY,
        Domain::Flag | Domain::Broken => 0.0,
    };
    let start = fields.get("start").and_then(|node| read_value(checker, node, &entry.key, &domain));
    Field { domain, start: start.unwrap_or(usual) }
}

fn read_range(file: &mut Reader, node: &Node) -> Domain {
    let [low, high] = node.items() else {
        match node.items().iter().find_map(|item| syntax::decimal_comma_before(item.span, file)) {
            Some(number) => syntax::report_decimal_comma(number, file),
            None => file.error(node.span, "range.not-a-pair").hint("fix.write-range"),
        }
        return Domain::Broken;
    };
    match [low, high].map(|end| file.number(end, &say!("noun.key", key = "range"), ANY_NUMBER)) {
        [Some(low), Some(high)] if low <= high => return Domain::Range(low, high),
        [Some(low), Some(high)] => {
            file.error(node.span, "range.backwards").hint(say!("fix.swap-range", high = high, low = low));
        }
        _ => {}
    }
    Domain::Broken
}

fn read_one_of(checker: &mut Checker, node: &Node, (most, limit): Limit) -> Domain {
    let words = checker.file.distinct_names(node, "noun.word");
    if let Some(&(_, span)) = words.get(most) {
        checker.file.over_limit(span, "noun.words", most, limit);
    }
    let words: Vec<usize> =
        words.into_iter().map(|(word, span)| checker.declare_word(Sort::Word, word, span)).collect();
    if words.is_empty() || words.len() > most { Domain::Broken } else { Domain::Words(words.into()) }
}

/// A constant for the state called `name`.
pub(super) fn read_value(checker: &mut Checker, node: &Node, name: &str, domain: &Domain) -> Option<Value> {
    match domain {
        Domain::Range(low, high) => checker.file.number(node, &say!("noun.key", key = name), *low..=*high),
        Domain::Flag => checker.file.flag(node).map(f64::from),
        Domain::Character => match checker.file.word(node, "wanted.character")? {
            "nobody" => Some(NOBODY),
            name => checker.character(name, node.span).map(CharacterId::value),
        },
        Domain::Words(words) => {
            let word = checker.file.word(node, "wanted.word")?;
            checker.mention(Sort::Word, word, node.span);
            let found = checker.names.words.get_index_of(word).filter(|word| words.contains(word));
            if found.is_none() {
                let known = words.iter().map(|&word| checker.names.words[word].as_str());
                checker.file.unknown(node.span, say!("noun.value-of", name = name), word, known);
            }
            found.map(|word| word as Value)
        }
        Domain::Broken => None,
    }
}

pub(super) const ANY_NUMBER: RangeInclusive<f64> = -MAX_NUMBER..=MAX_NUMBER;
