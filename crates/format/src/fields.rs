//! Reading a map by the table of keys, which gives each key's type, default and limits.

use crate::keys::{self, KeyInfo, MapInfo};
use crate::message::Message;
use crate::problem::{Reader, did_you_mean};
use crate::read::as_flag;

use crate::tree::{Entry, Node, NodeKind, Span};

/// The known keys of one map.
pub struct Fields<'n> {
    pub span: Span,
    map: &'static MapInfo,
    /// Its key, if it has one that an author chose.
    name: &'n str,
    found: Vec<(&'static str, &'n Node)>,
    /// Whether the map has a problem that explains any missing key.
    is_broken: bool,
}

impl<'n> Fields<'n> {
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.found.iter().find(|(name, _)| *name == key).map(|&(_, node)| node)
    }

    pub fn key(&self, key: &str) -> &'static KeyInfo {
        self.map.key(key)
    }

    fn what(&self) -> Message {
        Message::new(&format!("map.{}", self.map.name.replace('_', "-")), &[("name", &self.name)])
    }
}

impl Reader<'_> {
    /// Reads a node as one of the table's maps.
    pub fn fields<'n>(&mut self, node: &'n Node, map: &str) -> Fields<'n> {
        let fields = self.some_fields(node, map, "");
        self.complete(fields)
    }

    /// The same for an entry of a section, whose own problems are placed at its name.
    pub fn fields_of<'n>(&mut self, entry: &'n Entry, map: &str) -> Fields<'n> {
        let fields = self.some_fields(&entry.value, map, &entry.key);
        self.complete(Fields { span: entry.key_span, ..fields })
    }

    /// The same for a map under a key. If that is left out, each of its own keys has its default.
    pub fn fields_at<'n>(&mut self, outer: &Fields<'n>, key: &str) -> Fields<'n> {
        let map = keys::bare().map(outer.key(key).kind.name());
        match outer.get(key) {
            Some(node) => self.fields(node, &map.name),
            None => Fields { span: outer.span, map, name: "", found: Vec::new(), is_broken: true },
        }
    }

    /// Asks for no key. A misspelt one is reported, and then read as the one that it most likely stands for.
    pub fn some_fields<'n>(&mut self, node: &'n Node, map: &str, name: &'n str) -> Fields<'n> {
        let (map, is_broken) = (keys::bare().map(map), node.entries().is_none() && !node.is_nothing());
        let mut fields = Fields { span: node.span, map, name, found: Vec::new(), is_broken };
        let entries = node.entries().unwrap_or_else(|| self.entries(node, &fields.what()));
        let keys = || map.keys.iter().map(|key| key.name.as_str());
        for (index, entry) in entries.iter().enumerate() {
            if self.report_bare_key(entry, index.checked_sub(1).map(|before| &entries[before])) {
                fields.is_broken = true;
            } else if let Some(key) = map.find(&entry.key) {
                fields.found.push((&key.name, &entry.value));
            } else if !self.is_hopeless() {
                self.unknown(entry.key_span, say!("noun.key-in", map = fields.what()), &entry.key, keys());
                let meant = Reader::nearest(&entry.key, keys().filter(|key| node.get(key).is_none()));
                fields.found.extend(meant.filter(|key| fields.get(key).is_none()).map(|key| (key, &entry.value)));
            }
        }
        fields
    }

    fn complete<'n>(&mut self, fields: Fields<'n>) -> Fields<'n> {
        for key in fields.map.keys.iter().filter(|key| key.is_required()) {
            self.required(&fields, &key.name);
        }
        fields
    }

    /// Reports words in braces that have no colon after them, as in `{text: Fine, thanks}`.
    fn report_bare_key(&mut self, entry: &Entry, before: Option<&Entry>) -> bool {
        let after = self.source_text(entry.key_span.source).get(entry.key_span.end..).unwrap_or_default();
        if !matches!(entry.value.kind, NodeKind::Empty) || after.trim_start().starts_with([':', '=']) {
            return false;
        }
        let (key, span) = (&*entry.key, entry.key_span);
        match before.filter(|before| before.value.plain_text().is_some()) {
            _ if key.contains(':') => {
                self.error(span, say!("yaml.one-word", key = key)).hint("fix.space-after-colon");
            }
            Some(before) => {
                let message = say!("yaml.comma-ends-value", before = before.key, key = key);
                self.error(span, message).hint("fix.quote-comma");
            }
            None => _ = self.error(span, say!("key.no-value", key = key)),
        }
        true
    }

    /// For a key that is needed only sometimes. The table marks those that always are.
    pub fn required<'n>(&mut self, fields: &Fields<'n>, key: &str) -> Option<&'n Node> {
        let found = fields.get(key);
        if found.is_none() && !fields.is_broken {
            self.error(fields.span, say!("key.missing", map = fields.what(), key = key));
        }
        found
    }

    /// The entries of a map whose keys the author chooses, cut to its limit.
    pub fn entries_at<'n>(&mut self, fields: &Fields<'n>, key: &str) -> &'n [Entry] {
        self.section(fields.get(key), key, fields.key(key).most())
    }

    /// The items of a list, cut to its limit.
    pub fn items_at<'n>(&mut self, fields: &Fields<'n>, key: &str) -> &'n [Node] {
        self.list(fields.get(key), key, fields.key(key).most())
    }

    /// A number that is all or part of a key's value.
    pub fn number_for(&mut self, node: &Node, key: &KeyInfo) -> Option<f64> {
        let (range, given) = (key.range(), node.text().and_then(|text| text.parse::<f64>().ok()));
        if let Some(limit) = key.top_limit().filter(|_| given.is_some_and(|given| given > *range.end())) {
            self.error(node.span, say!("limit.key", key = key.name, most = range.end(), limit = limit));
            return None;
        }
        let number = self.number(node, &say!("noun.key", key = key.name), range)?;
        let is_whole = key.entry.get("type").text().contains("whole");
        Some(if is_whole { self.whole(node, &key.name, number) } else { number })
    }

    /// A key's number, or else its default.
    pub fn number_at(&mut self, fields: &Fields, key: &str) -> Option<f64> {
        let given = fields.get(key).and_then(|node| self.number_for(node, fields.key(key)));
        given.or_else(|| fields.key(key).default().text().parse().ok())
    }

    /// The same, for a key that has a default.
    pub fn setting(&mut self, fields: &Fields, key: &str) -> f64 {
        self.number_at(fields, key).unwrap_or_default()
    }

    /// Whether a key is true, or else its default is.
    pub fn is_set(&mut self, fields: &Fields, key: &str) -> bool {
        let given = fields.get(key).and_then(|node| self.flag(node));
        given.or_else(|| as_flag(fields.key(key).default().text())) == Some(true)
    }

    /// The position of a word among those that a key can take.
    pub fn choice_for(&mut self, node: &Node, key: &KeyInfo) -> Option<usize> {
        let (word, known) = (self.word(node, "wanted.word")?, key.words("words").0);
        let found = known.iter().position(|known| *known == word);
        if found.is_none() {
            self.error(node.span, say!("key.wrong-word", key = key.name, word = word))
                .maybe_hint(did_you_mean(word, known));
        }
        found
    }

    /// The position of a key's word, or else of its default.
    pub fn choice_at(&mut self, fields: &Fields, key: &str) -> Option<usize> {
        let info = fields.key(key);
        let given = fields.get(key).and_then(|node| self.choice_for(node, info));
        given.or_else(|| info.words("words").0.iter().position(|word| *word == info.default().text()))
    }

    /// The same, as the word itself.
    pub fn word_at(&mut self, fields: &Fields, key: &str) -> Option<&'static str> {
        self.choice_at(fields, key).map(|at| fields.key(key).words("words").0[at])
    }

    /// The least and the most, or else the key's default.
    pub fn span_at(&mut self, fields: &Fields, key: &str) -> Option<[f64; 2]> {
        self.stretch(fields.get(key), key, fields.key(key).range()).or_else(|| default_pair(fields.key(key)))
    }

    /// Two whole numbers, or else the key's default.
    pub fn pair_at(&mut self, fields: &Fields, key: &str) -> Option<[f64; 2]> {
        let info = fields.key(key);
        let given = fields.get(key).and_then(|node| match node.items() {
            [first, second] => {
                let [first, second] = [first, second].map(|node| self.whole_number(node, key, info.range()));
                Some([first?, second?])
            }
            _ => {
                self.error(node.span, say!("number.not-a-pair", key = key)).hint("fix.write-a-pair");
                None
            }
        });
        given.or_else(|| default_pair(info))
    }

    pub fn words_at(&mut self, fields: &Fields, key: &str) -> Vec<String> {
        let items = self.items_at(fields, key);
        items.iter().filter_map(|item| self.word(item, "wanted.word").map(str::to_owned)).collect()
    }

    pub fn text_at<'n>(&mut self, fields: &Fields<'n>, key: &str) -> Option<&'n str> {
        self.prose(fields.get(key)?)
    }
}

fn default_pair(key: &KeyInfo) -> Option<[f64; 2]> {
    let [first, second] = key.default().items() else { return None };
    Some([first.text().parse().ok()?, second.text().parse().ok()?])
}
