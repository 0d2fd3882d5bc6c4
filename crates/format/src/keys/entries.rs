//! The entries of the table. Each keeps what was written, so a part that is only for people needs no code here.

use std::ops::RangeInclusive;

use super::types::Type;
use crate::limits::{self, MAX_NUMBER};
use crate::value::Value;
use crate::words::vocabulary;

/// A kind of map that has keys of its own, such as an action.
pub struct MapInfo {
    pub name: String,
    /// Its own keys, and then those of the maps that it is `like`.
    pub keys: Vec<KeyInfo>,
    /// Without its keys.
    pub entry: Value,
}

pub struct KeyInfo {
    pub name: String,
    /// The map that defines it.
    pub owner: String,
    pub kind: Type,
    pub entry: Value,
}

/// A type that has a name, such as `conditions`.
pub struct TypeInfo {
    pub name: String,
    /// What it stands for, unless it is one that the checker reads directly.
    pub is: Option<Type>,
    pub entry: Value,
}

pub struct Function {
    pub name: String,
    /// The kind of each argument, and whether it can be left out.
    pub takes: Vec<(String, bool)>,
    pub entry: Value,
}

/// The most that there can be of something, and the name of that limit.
pub type Limit<'n> = (usize, &'n str);

impl MapInfo {
    pub(super) fn new(name: &str, table: &Value) -> MapInfo {
        let (entry, mut keys) = (table.get(name), Vec::new());
        for owner in [name].into_iter().chain(entry.get("like").items().iter().map(Value::text)) {
            for (name, entry) in table.get(owner).get("keys").entries() {
                let kind = Type::parse(entry.get("type").text());
                keys.push(KeyInfo { name: name.clone(), owner: owner.to_owned(), kind, entry: entry.clone() });
            }
        }
        let entry = Value::Map(entry.entries().iter().filter(|(part, _)| part != "keys").cloned().collect());
        MapInfo { name: name.to_owned(), keys, entry }
    }

    pub fn find(&self, key: &str) -> Option<&KeyInfo> {
        self.keys.iter().find(|known| known.name == key)
    }

    /// One that the code knows to be there.
    pub fn key(&self, key: &str) -> &KeyInfo {
        self.find(key).unwrap_or_else(|| panic!("the table of keys has no `{key}` in `{}`", self.name))
    }
}

impl KeyInfo {
    pub fn label(&self) -> &str {
        self.entry.get("label").text()
    }

    pub fn help(&self) -> &str {
        self.entry.get("help").text()
    }

    /// Its place in the reference.
    pub fn anchor(&self) -> String {
        format!("{}-{}", self.owner, self.name)
    }

    pub fn is_required(&self) -> bool {
        self.entry.get("required").text() == "true"
    }

    pub fn default(&self) -> &Value {
        self.entry.get("default")
    }

    pub fn range(&self) -> RangeInclusive<f64> {
        match self.entry.get("range").items() {
            [low, high] => figure(low.text())..=figure(high.text()),
            _ => -MAX_NUMBER..=MAX_NUMBER,
        }
    }

    /// The limit that is the top of its range, if one is.
    pub fn top_limit(&self) -> Option<&str> {
        self.entry.get("range").items().last().map(Value::text).filter(|top| top.starts_with("MAX_"))
    }

    /// How many items or entries it can have.
    pub fn most(&self) -> Limit<'_> {
        match self.entry.get("most").text() {
            "" => (usize::MAX, ""),
            name => (figure(name) as usize, name),
        }
    }

    /// The fixed words under `words` or `named`, and then the lists of the story's own names there, such as `characters`.
    pub fn words(&self, part: &str) -> (Vec<&str>, Vec<&str>) {
        let (mut fixed, mut lists) = (Vec::new(), Vec::new());
        for word in self.entry.get(part).items().iter().map(Value::text) {
            match word.strip_prefix('$').map(|list| (list, vocabulary(list))) {
                None => fixed.push(word),
                Some((list, [])) => lists.push(list),
                Some((_, words)) => fixed.extend(words),
            }
        }
        (fixed, lists)
    }
}

/// A number, or the name of a limit with or without a minus.
fn figure(text: &str) -> f64 {
    let named = || text.strip_prefix('-').map_or(limits::named(text), |name| limits::named(name).map(|limit| -limit));
    text.parse().ok().or_else(named).unwrap_or_else(|| panic!("`{text}` is not among the limits that have names"))
}

impl TypeInfo {
    pub(super) fn new(name: &str, entry: &Value) -> TypeInfo {
        let is = Some(entry.get("is").text()).filter(|text| !text.is_empty()).map(Type::parse);
        TypeInfo { name: name.to_owned(), is, entry: entry.clone() }
    }
}

impl Function {
    pub(super) fn new(name: &str, entry: &Value) -> Function {
        let takes = entry.get("takes").items().iter().map(Value::text);
        let takes = takes.map(|kind| (kind.trim_end_matches('?').to_owned(), kind.ends_with('?'))).collect();
        Function { name: name.to_owned(), takes, entry: entry.clone() }
    }

    pub fn needs_archetypes(&self) -> bool {
        self.entry.get("needs_archetypes").text() == "true"
    }

    /// `feels(character, emotion, [character])`.
    pub fn signature(&self) -> String {
        let takes = self.takes.iter().map(|(kind, is_optional)| {
            let kind = match kind.as_str() {
                "anyone" => "character",
                "deed" => "action or tag",
                "flag" | "each_flag" => "condition",
                "each_number" => "number",
                "tale_or_deed" => "tale, action or tag",
                "knowable" => "tale, fact, place or object",
                "point" => "plot point",
                kind => kind,
            };
            if *is_optional { format!("[{kind}]") } else { kind.to_owned() }
        });
        format!("{}({})", self.name, takes.collect::<Vec<_>>().join(", "))
    }
}
