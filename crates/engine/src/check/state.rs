//! `attributes`, `relations` and `world`.

use super::{Checker, Fields, Sort};
use crate::ids::{AttributeId, CharacterId, NOBODY, Value};
use crate::limits::{MAX_NUMBER, MAX_STATE_ENTRIES, MAX_WORDS};
use crate::scenario::{Domain, Field, Kind};
use crate::source::{Entry, Node, Span, syntax};

const LIMIT: (usize, &str) = (MAX_STATE_ENTRIES, "MAX_STATE_ENTRIES");
const FORMS: &str = "write `{range: [0, 10]}`, `{one_of: [this, that]}` or `{start: false}`";

impl Checker<'_> {
    pub(super) fn declare_presence(&mut self) {
        self.names.attributes.insert("present".into(), Field { domain: Domain::Flag, start: 1.0 });
    }

    /// False if the name is taken.
    pub(crate) fn declare_attribute(&mut self, name: &str, span: Span, field: Field) -> bool {
        self.check_spelling(name, span);
        self.mention(Sort::Attribute, name, span);
        if self.names.attributes.contains_key(name) {
            self.problems.error(span, format!("every character already has `{name}`")).hint("use another name");
            return false;
        }
        self.names.attributes.insert(name.to_owned(), field);
        true
    }

    pub(super) fn declare_state(&mut self, top: &Fields) {
        for entry in self.section(top.get("attributes"), "attributes", LIMIT) {
            let field = self.field_with(entry, &["range", "one_of", "kind", "start", "visible"]);
            let is_new = self.declare_attribute(&entry.key, entry.key_span, field);
            if entry.value.get("visible").and_then(|node| self.flag(node)) == Some(true) && is_new {
                self.names.atlas.visible.push(AttributeId::new(self.names.attributes.len() - 1));
            }
        }
        for entry in self.section(top.get("relations"), "relations", LIMIT) {
            self.check_name(&entry.key, entry.key_span, "relation");
            let field = self.field(&self.plain_relation(entry));
            self.mention(Sort::Relation, &entry.key, entry.key_span);
            self.names.relations.insert(entry.key.to_string(), field);
        }
        for entry in self.section(top.get("world"), "world", LIMIT) {
            self.check_spelling(&entry.key, entry.key_span);
            let field = self.field(entry);
            self.mention(Sort::Global, &entry.key, entry.key_span);
            self.names.globals.insert(entry.key.to_string(), field);
        }
    }

    pub(super) fn field(&mut self, entry: &Entry) -> Field {
        self.field_with(entry, &["range", "one_of", "kind", "start"])
    }

    /// The state that holds one of a kind, and starts with none.
    pub(super) fn field_of_kind(&self, kind: Kind) -> Field {
        let words: Vec<usize> = self.names.atlas.or_none(kind).collect();
        match kind {
            Kind::Character => Field { domain: Domain::Character, start: NOBODY },
            _ => Field { start: words[0] as Value, domain: Domain::Words(words.into()) },
        }
    }

    fn field_with(&mut self, entry: &Entry, keys: &[&'static str]) -> Field {
        if let Some(field) = self.holder_field(entry) {
            return field;
        }
        let name = format!("`{}`", entry.key);
        if entry.value.entries().is_none() {
            self.problems.error(entry.value.span, format!("{name} needs a type")).hint(FORMS);
            return Field { domain: Domain::Broken, start: 0.0 };
        }
        let fields = self.fields(&entry.value, &name, keys);
        let is_flag = fields.get("start").and_then(Node::text).and_then(super::read::as_flag).is_some();
        let domain = match (fields.get("range"), fields.get("one_of")) {
            (None, None) if let Some(node) = fields.get("kind") => {
                self.kind(node, &super::atlas::KINDS).map_or(Domain::Broken, |kind| self.field_of_kind(kind).domain)
            }
            _ if let Some(node) = fields.get("kind") => {
                self.problems.error(node.span, format!("{name} has a `kind`, so it needs no `range` or `one_of`"));
                Domain::Broken
            }
            (Some(range), None) => self.range(range),
            (None, Some(words)) => self.one_of(words),
            (None, None) if is_flag => Domain::Flag,
            (range, _) => {
                let fault =
                    if range.is_some() { "has both `range` and `one_of`" } else { "needs a `range` or `one_of`" };
                self.problems.error(entry.key_span, format!("{name} {fault}")).hint(FORMS);
                Domain::Broken
            }
        };
        let usual = match &domain {
            Domain::Range(low, high) => 0.0_f64.clamp(*low, *high),
            Domain::Words(words) => words[0] as Value,
            Domain::Character => NOBODY,
            Domain::Flag | Domain::Broken => 0.0,
        };
        let start = fields.get("start").and_then(|node| self.value(node, &entry.key, &domain));
        Field { domain, start: start.unwrap_or(usual) }
    }

    fn range(&mut self, node: &Node) -> Domain {
        let [low, high] = node.items() else {
            match node.items().iter().find_map(|item| syntax::decimal_comma_before(item.span, &self.problems)) {
                Some(number) => syntax::report_decimal_comma(number, &mut self.problems),
                None => self.problems.error(node.span, "a range is two numbers").hint("write it like `[0, 100]`"),
            }
            return Domain::Broken;
        };
        match [low, high].map(|end| self.number(end, "range", -MAX_NUMBER..=MAX_NUMBER)) {
            [Some(low), Some(high)] if low <= high => return Domain::Range(low, high),
            [Some(low), Some(high)] => {
                self.problems.error(node.span, "this range runs backwards").hint(format!("write `[{high}, {low}]`"));
            }
            _ => {}
        }
        Domain::Broken
    }

    fn one_of(&mut self, node: &Node) -> Domain {
        let words = self.distinct_names(node, "word");
        if let Some(&(_, span)) = words.get(MAX_WORDS) {
            self.over_limit(span, "words", MAX_WORDS, "MAX_WORDS");
        }
        let words: Vec<usize> =
            words.into_iter().map(|(word, span)| self.declare_word(Sort::Word, word, span)).collect();
        if words.is_empty() || words.len() > MAX_WORDS { Domain::Broken } else { Domain::Words(words.into()) }
    }

    pub(super) fn declare_word(&mut self, sort: Sort, word: &str, span: Span) -> usize {
        self.mention(sort, word, span);
        if crate::expr::KEYWORDS.contains(&word) {
            self.check_name(word, span, "word");
        }
        self.names.words.insert_full(word.to_owned()).0
    }

    /// A constant for the state called `name`.
    pub(super) fn value(&mut self, node: &Node, name: &str, domain: &Domain) -> Option<Value> {
        match domain {
            Domain::Range(low, high) => self.number(node, &format!("`{name}`"), *low..=*high),
            Domain::Flag => self.flag(node).map(f64::from),
            Domain::Character => match self.word(node, "a character")? {
                "nobody" => Some(NOBODY),
                name => self.character(name, node.span).map(CharacterId::value),
            },
            Domain::Words(words) => {
                let word = self.word(node, "a word")?;
                self.mention(Sort::Word, word, node.span);
                let found = self.names.words.get_index_of(word).filter(|word| words.contains(word));
                if found.is_none() {
                    let known = words.iter().map(|&word| self.names.words[word].as_str());
                    self.problems.unknown(node.span, &format!("value of `{name}` called"), word, known);
                }
                found.map(|word| word as Value)
            }
            Domain::Broken => None,
        }
    }
}
