//! The names that a scenario declares, for menus and completion. They are read from its text, so they are there even
//! while it has problems.

use unscripted_format::document::Value;

/// The values that something can take.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number,
    Flag,
    Words(Vec<String>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    pub characters: Vec<String>,
    pub actions: Vec<String>,
    pub tags: Vec<String>,
    /// Roles and picks, across all actions.
    pub roles: Vec<String>,
    pub qualities: Vec<String>,
    pub themes: Vec<String>,
    pub attributes: Vec<(String, Kind)>,
    pub relations: Vec<(String, Kind)>,
    pub world: Vec<(String, Kind)>,
    pub rules: Vec<String>,
    /// Those with no shared version, of which every character needs their own.
    pub own_rules: Vec<String>,
    pub places: Vec<String>,
    pub goals: Vec<String>,
    pub facts: Vec<String>,
    pub properties: Vec<String>,
    pub points: Vec<String>,
    pub archetypes: Vec<String>,
}

/// The keys of a map, or the items of a list.
pub fn listed(value: &Value) -> Vec<String> {
    let names = value.items().iter().flat_map(|item| match item {
        Value::Text(name) => vec![name.clone()],
        _ => item.entries().iter().map(|(name, _)| name.clone()).collect(),
    });
    names.collect()
}

fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = std::collections::BTreeSet::new();
    names.filter(|name| seen.insert(name.clone())).collect()
}

impl Kind {
    pub fn of(declaration: &Value) -> Kind {
        match (declaration.get("range"), declaration.get("one_of")) {
            (Value::Nothing, Value::Nothing) => Kind::Flag,
            (Value::Nothing, words) => Kind::Words(listed(words)),
            _ => Kind::Number,
        }
    }
}

impl Names {
    pub fn of(root: &Value) -> Names {
        let state = |key| {
            root.get(key).entries().iter().map(|(name, declaration)| (name.clone(), Kind::of(declaration))).collect()
        };
        let within =
            |section, key| root.get(section).entries().iter().flat_map(move |(_, entry)| listed(entry.get(key)));
        let shared = listed(root.get("grammar"));
        Names {
            characters: listed(root.get("characters")),
            actions: listed(root.get("actions")),
            tags: distinct(within("actions", "tags")),
            roles: distinct(within("actions", "roles").chain(within("actions", "pick"))),
            qualities: listed(root.get("forces").get("propositions")),
            themes: listed(root.get("forces").get("themes")),
            places: listed(root.get("places")),
            facts: listed(root.get("facts")),
            properties: listed(root.get("properties")),
            points: listed(root.get("plot")),
            archetypes: listed(root.get("archetypes")),
            goals: distinct(within("characters", "goals")),
            attributes: state("attributes"),
            relations: state("relations"),
            world: state("world"),
            own_rules: distinct(within("characters", "grammar").filter(|rule| !shared.contains(rule))),
            rules: distinct(shared.into_iter().chain(within("characters", "grammar"))),
        }
    }

    /// All that can follow a character and a dot.
    pub fn personal(&self) -> Vec<(String, Kind)> {
        let qualities = self.qualities.iter().map(|name| (name.clone(), Kind::Number));
        let place = (!self.places.is_empty()).then(|| ("place".to_owned(), Kind::Words(self.places.clone())));
        qualities
            .chain(self.attributes.iter().cloned())
            .chain([("present".to_owned(), Kind::Flag)])
            .chain(place)
            .collect()
    }
}

/// A name as an expression has to write it.
pub fn quoted(name: &str) -> String {
    let is_simple =
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == ' ');
    if is_simple { name.to_owned() } else { format!("`{name}`") }
}
