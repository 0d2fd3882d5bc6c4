//! `attributes`, `relations` and `world`.

use std::ops::RangeInclusive;

use unscripted_format::limits::{MAX_NUMBER, MAX_STATE_ENTRIES, MAX_WORDS};
use unscripted_format::{Entry, Fields, Node, Reader, Sort, Span, as_flag, syntax};

use super::Checker;
use super::relations::RULE_KEYS;
use super::things::{KINDS, read_kind};
use crate::model::{AttributeId, CharacterId, Domain, Field, Kind, NOBODY, Value};

const LIMIT: (usize, &str) = (MAX_STATE_ENTRIES, "MAX_STATE_ENTRIES");
const FORMS: &str = "write `{range: [0, 10]}`, `{one_of: [this, that]}` or `{start: false}`";

pub(super) fn declare_presence(checker: &mut Checker) {
    checker.names.attributes.insert("present".into(), Field { domain: Domain::Flag, start: 1.0 });
}

/// False if the name is taken.
pub(crate) fn declare_attribute(checker: &mut Checker, name: &str, span: Span, field: Field) -> bool {
    checker.file.check_spelling(name, span);
    checker.mention(Sort::Attribute, name, span);
    if checker.names.attributes.contains_key(name) {
        checker.file.error(span, format!("every character already has `{name}`")).hint("use another name");
        return false;
    }
    checker.names.attributes.insert(name.to_owned(), field);
    true
}

pub(super) fn declare_state(checker: &mut Checker, top: &Fields) {
    for entry in checker.file.section(top.get("attributes"), "attributes", LIMIT) {
        let field = read_field_with(checker, entry, &["range", "one_of", "kind", "start", "visible"]);
        let is_new = declare_attribute(checker, &entry.key, entry.key_span, field);
        if entry.value.get("visible").and_then(|node| checker.file.flag(node)) == Some(true) && is_new {
            checker.names.things.visible.push(AttributeId::new(checker.names.attributes.len() - 1));
        }
    }
    for entry in checker.file.section(top.get("relations"), "relations", LIMIT) {
        checker.check_name(&entry.key, entry.key_span, "relation");
        let field = read_field(checker, &Entry { value: entry.value.without(&RULE_KEYS), ..entry.clone() });
        checker.mention(Sort::Relation, &entry.key, entry.key_span);
        checker.names.relations.insert(entry.key.to_string(), field);
    }
    for entry in checker.file.section(top.get("world"), "world", LIMIT) {
        checker.file.check_spelling(&entry.key, entry.key_span);
        let field = read_field(checker, entry);
        checker.mention(Sort::Global, &entry.key, entry.key_span);
        checker.names.globals.insert(entry.key.to_string(), field);
    }
}

pub(super) fn read_field(checker: &mut Checker, entry: &Entry) -> Field {
    read_field_with(checker, entry, &["range", "one_of", "kind", "start"])
}

/// The state that holds one of a kind, and starts with none.
pub(super) fn field_of_kind(checker: &Checker, kind: Kind) -> Field {
    let words: Vec<usize> = checker.names.things.or_none(kind).collect();
    match kind {
        Kind::Character => Field { domain: Domain::Character, start: NOBODY },
        _ => Field { start: words[0] as Value, domain: Domain::Words(words.into()) },
    }
}

fn read_field_with(checker: &mut Checker, entry: &Entry, keys: &[&'static str]) -> Field {
    let name = format!("`{}`", entry.key);
    if entry.value.entries().is_none() {
        checker.file.error(entry.value.span, format!("{name} needs a type")).hint(FORMS);
        return Field { domain: Domain::Broken, start: 0.0 };
    }
    let fields = checker.file.fields(&entry.value, &name, keys);
    let is_flag = fields.get("start").and_then(Node::text).and_then(as_flag).is_some();
    let has_made_places = checker.names.population.has_archetypes && checker.names.things.places == 0;
    let domain = match (fields.get("range"), fields.get("one_of")) {
        // Without `places`, a place is one that an archetype makes, and is held as a character is.
        (None, None) if has_made_places && fields.get("kind").and_then(Node::text) == Some("place") => {
            Domain::Character
        }
        (None, None) if let Some(node) = fields.get("kind") => {
            read_kind(checker, node, &KINDS).map_or(Domain::Broken, |kind| field_of_kind(checker, kind).domain)
        }
        _ if let Some(node) = fields.get("kind") => {
            checker.file.error(node.span, format!("{name} has a `kind`, so it needs no `range` or `one_of`"));
            Domain::Broken
        }
        (Some(range), None) => read_range(&mut checker.file, range),
        (None, Some(words)) => read_one_of(checker, words),
        (None, None) if is_flag => Domain::Flag,
        (range, _) => {
            let fault = if range.is_some() { "has both `range` and `one_of`" } else { "needs a `range` or `one_of`" };
            checker.file.error(entry.key_span, format!("{name} {fault}")).hint(FORMS);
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
            None => file.error(node.span, "a range is two numbers").hint("write it like `[0, 100]`"),
        }
        return Domain::Broken;
    };
    match [low, high].map(|end| file.number(end, "range", -MAX_NUMBER..=MAX_NUMBER)) {
        [Some(low), Some(high)] if low <= high => return Domain::Range(low, high),
        [Some(low), Some(high)] => {
            file.error(node.span, "this range runs backwards").hint(format!("write `[{high}, {low}]`"));
        }
        _ => {}
    }
    Domain::Broken
}

fn read_one_of(checker: &mut Checker, node: &Node) -> Domain {
    let words = checker.file.distinct_names(node, "word");
    if let Some(&(_, span)) = words.get(MAX_WORDS) {
        checker.file.over_limit(span, "words", MAX_WORDS, "MAX_WORDS");
    }
    let words: Vec<usize> =
        words.into_iter().map(|(word, span)| checker.declare_word(Sort::Word, word, span)).collect();
    if words.is_empty() || words.len() > MAX_WORDS { Domain::Broken } else { Domain::Words(words.into()) }
}

/// A constant for the state called `name`.
pub(super) fn read_value(checker: &mut Checker, node: &Node, name: &str, domain: &Domain) -> Option<Value> {
    match domain {
        Domain::Range(low, high) => checker.file.number(node, &format!("`{name}`"), *low..=*high),
        Domain::Flag => checker.file.flag(node).map(f64::from),
        Domain::Character => match checker.file.word(node, "a character")? {
            "nobody" => Some(NOBODY),
            name => checker.character(name, node.span).map(CharacterId::value),
        },
        Domain::Words(words) => {
            let word = checker.file.word(node, "a word")?;
            checker.mention(Sort::Word, word, node.span);
            let found = checker.names.words.get_index_of(word).filter(|word| words.contains(word));
            if found.is_none() {
                let known = words.iter().map(|&word| checker.names.words[word].as_str());
                checker.file.unknown(node.span, &format!("value of `{name}` called"), word, known);
            }
            found.map(|word| word as Value)
        }
        Domain::Broken => None,
    }
}

pub(super) const ANY_NUMBER: RangeInclusive<f64> = -MAX_NUMBER..=MAX_NUMBER;
