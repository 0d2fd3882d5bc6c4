//! How each key in the table of keys becomes a field of a form.
//!
//! Its control follows from its type, its words, its range and what is written there, as [`Field::control`] says. So a new
//! key needs nothing here. These hints, under its `form`, say where it goes and what is special about it.
//!
//! | Hint | Says |
//! | --- | --- |
//! | `page` | the page about the whole story that a key at the top of a file is on |
//! | `sort` | that its entries are a section of the outline, and the `Sort` by which one is renamed |
//! | `one`, `add`, `stem` | for a section: what one entry is called, the button that adds one, and the start of a new one's name |
//! | `each` | for a section whose entries have no keys: the label of an entry's value |
//! | `always` | that the outline shows the section even when it is empty |
//! | `new` | a new item or entry; `$places` is the first name in that list, `[$characters]` all of them, and `$mind` the usual mind |
//! | `named`, `by` | for the maps inside it: the list that their keys come from, or what to call a key that is typed |
//! | `fold` | the heading that it is folded away under, with the other keys that have the same |
//! | `last` | that it comes after the keys of the maps that its own is `like` |
//! | `only`, `without` | that it is offered only when another key has one of some values, or when some other keys are missing |
//! | `chosen` | that it is one of the keys between which a piece of state's type chooses |
//! | `short` | that its value can be written in place of its whole map, and the button that writes the map out |
//! | `control` | a control other than its type's, from `SPECIAL` |

use std::sync::OnceLock;

use serde::Deserialize;
use unscripted_format::document::{Path, Value};
use unscripted_format::keys::{KeyInfo, MapInfo, Shape, Type};
use unscripted_format::{Sort, capitalised};

use super::super::names::{self, Names};
use super::super::table::{self, table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Line,
    Note,
    /// An expression.
    Formula,
    /// A number, a name or a short formula, which can stand beside others.
    Figure,
    /// From 0 to 1.
    Slider,
    Tick,
    Choice,
    Ticks,
    /// Names, typed with commas between.
    Words,
    /// One value, or the two ends of a range.
    Numbers,
    Conditions,
    Effects,
    Variants,
    /// The fields of the map with this name.
    Group(&'static str),
    /// Any other list.
    Rows,
    /// A map that has a row for each name that could be in it.
    Each,
    /// A map whose keys the author adds.
    Named,
    /// What is written has a shape that no control can show.
    AsText,
    Roles,
    Arc,
    Ideals,
    /// Starting values of state.
    Start,
    Relations,
    /// A character's own versions of grammar rules.
    OwnRules,
    /// They are imported, and not typed.
    Translations,
    /// The lowest and the highest.
    Ends,
    /// A value of the piece of state that it is in.
    OwnValue,
}

const SPECIAL: [(&str, Control); 10] = [
    ("translations", Control::Translations),
    ("figure", Control::Figure),
    ("roles", Control::Roles),
    ("arc", Control::Arc),
    ("ideals", Control::Ideals),
    ("start", Control::Start),
    ("relations", Control::Relations),
    ("own_rules", Control::OwnRules),
    ("ends", Control::Ends),
    ("value", Control::OwnValue),
];

/// A key's value, or an item or entry of it.
#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static KeyInfo,
    kind: &'static Type,
    /// How many lists and maps of the key's it is inside.
    depth: u8,
    /// Whether it is in a story within the story, whose sections are not in the outline.
    is_nested: bool,
}

pub fn hint(key: &'static KeyInfo, name: &str) -> &'static Value {
    key.entry.get("form").get(name)
}

pub fn has_hint(key: &'static KeyInfo, name: &str) -> bool {
    *hint(key, name) != Value::Nothing
}

/// The first of the types that it can be.
fn first_name(kind: &Type) -> &str {
    if let Type::Either(both) = kind { first_name(&both[0]) } else { kind.name() }
}

/// A hint's value, with the story's names in it. An entry is left out if there is no name for it.
fn filled(template: &Value, names: &Names) -> Value {
    let words = |text: &str| text.strip_prefix('$').map_or(vec![text.to_owned()], |list| names.list(list).to_vec());
    match template {
        Value::Nothing => Value::Nothing,
        Value::Text(text) => words(text).into_iter().next().map_or(Value::Nothing, Value::Text),
        Value::List(items) => {
            let all = items.iter().flat_map(|item| match item {
                Value::Text(text) => words(text).into_iter().map(Value::Text).collect(),
                _ => vec![filled(item, names)],
            });
            Value::List(all.collect())
        }
        Value::Map(entries) => {
            let all =
                entries.iter().filter_map(|(key, value)| Some((words(key).into_iter().next()?, filled(value, names))));
            Value::Map(all.filter(|(_, value)| *value != Value::Nothing).collect())
        }
    }
}

impl Field {
    pub fn of(key: &'static KeyInfo) -> Field {
        Field { key, kind: &key.kind, depth: 0, is_nested: false }
    }

    pub fn name(self) -> &'static str {
        &self.key.name
    }

    pub fn hint(self, name: &str) -> &'static str {
        hint(self.key, name).text()
    }

    /// Whether it is the key's value, and not a part of it.
    pub fn is_whole(self) -> bool {
        self.depth == 0
    }

    pub fn default(self) -> String {
        if self.is_whole() { table::default_of(self.key) } else { String::new() }
    }

    fn shapes(self) -> Vec<Shape<'static>> {
        table().shapes(self.kind)
    }

    fn inner(self, is_entry: bool) -> Option<Field> {
        let kind = self.shapes().into_iter().find_map(|shape| match shape {
            Shape::ListOf(kind) if !is_entry => Some(kind),
            Shape::MapOf(kind) if is_entry => Some(kind),
            _ => None,
        })?;
        Some(Field { kind, depth: self.depth + 1, ..self })
    }

    pub fn item(self) -> Option<Field> {
        self.inner(false)
    }

    pub fn entry(self) -> Option<Field> {
        self.inner(true)
    }

    /// The kinds of map that it can be, other than as the only item of a list.
    pub fn maps(self) -> Vec<&'static MapInfo> {
        let own = self.shapes().into_iter().take_while(|shape| !matches!(shape, Shape::ListOf(_)));
        own.filter_map(|shape| if let Shape::Keyed(map) = shape { Some(map) } else { None }).collect()
    }

    /// Those that a menu chooses between. A story is too large to be one.
    pub fn choices(self) -> Vec<&'static MapInfo> {
        self.maps().into_iter().filter(|map| map.name != "story").collect()
    }

    /// Whether it can be written in more than one way.
    pub fn is_either(self) -> bool {
        self.shapes().len() > 1
    }

    /// The key that holds it when it is written out as a map.
    pub fn long_form(self) -> Option<&'static KeyInfo> {
        let first_keys = self.maps().into_iter().map(|map| &map.keys[0]);
        first_keys.into_iter().find(|key| has_hint(key, "short") && self.is_either())
    }

    /// The fields of one of its kinds of map, in the order of the form.
    pub fn fields(self, map: &str) -> Vec<Field> {
        let is_nested = self.is_nested || map == "story";
        let drawn = table().map(map).keys.iter().filter(|key| is_nested || !has_hint(key, "sort"));
        let (last, first): (Vec<_>, _) = drawn.partition(|key| has_hint(key, "last"));
        first.into_iter().chain(last).map(|key| Field { is_nested, ..Field::of(key) }).collect()
    }

    pub fn control(self, value: &Value) -> Control {
        let special = SPECIAL.iter().find(|(name, _)| self.is_whole() && *name == self.hint("control"));
        special.map_or_else(|| self.plain_control(value), |&(_, control)| control)
    }

    /// The one that its type gives.
    pub fn plain_control(self, value: &Value) -> Control {
        let (shapes, maps) = (self.shapes(), self.maps());
        let is_map = matches!(value, Value::Map(_));
        let meant = table().map_for(self.kind, value).filter(|meant| maps.iter().any(|map| map.name == meant.name));
        let starts_as_map =
            *value == Value::Nothing && self.depth == 1 && matches!(hint(self.key, "new"), Value::Map(_));
        if let Some(map) = meant
            .or(maps.first().copied().filter(|_| starts_as_map))
            .filter(|_| is_map || starts_as_map || maps.len() == shapes.len())
        {
            return if is_map || *value == Value::Nothing { Control::Group(&map.name) } else { Control::AsText };
        }
        let has_words = *self.key.entry.get("words") != Value::Nothing;
        let is_plain = value.items().iter().all(|item| matches!(item, Value::Text(word) if !word.contains(',')));
        match (first_name(self.kind), self.item(), self.entry()) {
            (_, item, Some(entry)) if is_map || item.is_none() => {
                let has_names = match self.is_whole() {
                    true => *self.key.entry.get("named") != Value::Nothing && !has_hint(self.key, "new"),
                    false => has_hint(self.key, "named"),
                };
                match value {
                    Value::Text(_) | Value::List(_) => Control::AsText,
                    _ if has_names && entry.control(&Value::Nothing).is_brief() => Control::Each,
                    _ => Control::Named,
                }
            }
            ("variants" | "narration", ..) => Control::Variants,
            (_, Some(item), _) => match first_name(item.kind) {
                "condition" => Control::Conditions,
                "effect" => Control::Effects,
                "word" if is_plain && has_words => Control::Ticks,
                "word" if is_plain => Control::Words,
                "number" | "value" if is_plain => Control::Numbers,
                _ => Control::Rows,
            },
            _ if is_map || matches!(value, Value::List(_)) => Control::AsText,
            ("text", ..) => Control::Line,
            ("note" | "line", ..) => Control::Note,
            ("flag", ..) => Control::Tick,
            ("word", ..) if has_words => Control::Choice,
            ("number", ..) if self.key.range() == (0.0..=1.0) => Control::Slider,
            ("expression" | "condition" | "effect", ..) => Control::Formula,
            _ => Control::Figure,
        }
    }

    /// The words that it can be.
    pub fn words(self, names: &Names) -> Vec<String> {
        names.for_key(self.key, "words")
    }

    /// The words that its keys can be, unless they can be any.
    pub fn keys(self, names: &Names) -> Option<Vec<String>> {
        match self.is_whole() {
            true => (*self.key.entry.get("named") != Value::Nothing).then(|| names.for_key(self.key, "named")),
            false => self.hint("named").strip_prefix('$').map(|list| names.list(list).to_vec()),
        }
    }

    /// Whether it is on offer in a map of which this is what has been written.
    pub fn applies(self, map: &Value) -> bool {
        let is_met = |(other, wanted): &(String, Value)| {
            let default = table().map(&self.key.owner).find(other).map(KeyInfo::default);
            let value = Some(map.get(other)).filter(|value| **value != Value::Nothing).or(default);
            value.is_some_and(|value| wanted.items().contains(value))
        };
        !has_hint(self.key, "chosen")
            && hint(self.key, "only").entries().iter().all(is_met)
            && names::listed(hint(self.key, "without")).iter().all(|other| *map.get(other) == Value::Nothing)
    }

    /// What it starts as.
    pub fn fresh(self, names: &Names) -> Value {
        match (self.control(&Value::Nothing), self.depth) {
            (_, 1) if has_hint(self.key, "new") => match filled(hint(self.key, "new"), names) {
                Value::Nothing => "".into(),
                value => value,
            },
            (Control::Group(map), _) => self.fresh_map(map, names),
            (Control::Each | Control::Named, _) => Value::Map(Vec::new()),
            (Control::Choice | Control::Ticks, _) => self.words(names).first().map_or("", String::as_str).into(),
            (Control::Conditions | Control::Effects | Control::Rows, _) => Value::List(Vec::new()),
            (Control::Slider | Control::Figure, 1..) => "0".into(),
            _ => self.default().as_str().into(),
        }
    }

    /// It has its first key, by which it is told from other kinds of map, and any that are required.
    pub fn fresh_map(self, map: &str, names: &Names) -> Value {
        let needed = self.fields(map).into_iter().enumerate().filter(|(at, field)| *at == 0 || field.key.is_required());
        Value::Map(needed.map(|(_, field)| (field.name().to_owned(), field.fresh(names))).collect())
    }
}

impl Control {
    /// Whether it is one box or menu.
    pub fn is_brief(self) -> bool {
        use Control::*;
        matches!(self, Line | Formula | Figure | Slider | Tick | Choice | Words | Numbers | OwnValue)
    }
}

/// Fields by their headings, in the order in which each first comes.
pub type Groups = Vec<(&'static str, Vec<Field>)>;

pub fn grouped(fields: Vec<Field>, heading: fn(Field) -> &'static str) -> Groups {
    let mut groups = Groups::new();
    for field in fields {
        match groups.iter_mut().find(|(own, _)| *own == heading(field)) {
            Some((_, group)) => group.push(field),
            None => groups.push((heading(field), vec![field])),
        }
    }
    groups
}

/// A part of the outline, such as the characters.
pub struct Section {
    pub path: Path,
    pub field: Field,
    pub sort: Sort,
}

fn outline() -> &'static (Groups, Vec<Section>) {
    static OUTLINE: OnceLock<(Groups, Vec<Section>)> = OnceLock::new();
    static NONE: (Groups, Vec<Section>) = (Vec::new(), Vec::new());
    let Some(story) = table().maps.first() else { return &NONE };
    OUTLINE.get_or_init(|| {
        let (mut whole, mut sections) = (Vec::new(), Vec::new());
        let mut add = |above: Option<&str>, key: &'static KeyInfo| {
            let sort = Sort::deserialize(&serde_json::Value::from(capitalised(hint(key, "sort").text()))).ok()?;
            let path = above.into_iter().chain([&*key.name]).map(Into::into).collect();
            sections.push(Section { path, field: Field::of(key), sort });
            Some(())
        };
        for key in &story.keys {
            if add(None, key).is_none() {
                let inner = Field::of(key).choices().into_iter().flat_map(|map| &map.keys);
                inner.for_each(|inner| _ = add(Some(&key.name), inner));
                whole.push(Field::of(key));
            }
        }
        (grouped(whole, page_title), sections)
    })
}

/// A key that names no page has one to itself.
pub fn page_title(field: Field) -> &'static str {
    Some(field.hint("page")).filter(|page| !page.is_empty()).unwrap_or(field.key.label())
}

/// The pages that are about the whole story.
pub fn pages() -> &'static Groups {
    &outline().0
}

pub fn sections() -> &'static [Section] {
    &outline().1
}
