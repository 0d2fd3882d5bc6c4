//! The names that a story declares, for menus and completion. They are read from its text, so they are there even
//! while it has problems.

use unscripted_format::document::Value;
use unscripted_format::keys::KeyInfo;
use unscripted_format::{Includer, Reader, Source, parse, sources};

/// The values that something can take.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number,
    Flag,
    Words(Vec<String>),
}

pub type State = Vec<(String, Kind)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    /// Those that are not simply the keys of a section come first.
    lists: Vec<(String, Vec<String>)>,
    pub attributes: State,
    pub relations: State,
    pub world: State,
    pub properties: State,
}

/// The keys of a map, or the items of a list.
pub fn listed(value: &Value) -> Vec<String> {
    let names = value.items().iter().flat_map(|item| match item {
        Value::Text(name) => vec![name.clone()],
        _ => item.entries().iter().map(|(name, _)| name.clone()).collect(),
    });
    names.collect()
}

pub fn distinct(mut names: Vec<String>) -> Vec<String> {
    let mut seen = std::collections::BTreeSet::new();
    names.retain(|name| !name.is_empty() && seen.insert(name.clone()));
    names
}

/// All that is at the end of a path, in which `*` is any entry of a map and `#` any item of a list.
fn reached<'v>(layers: &[&'v Value], path: &str) -> Vec<&'v Value> {
    let mut found = layers.to_vec();
    for step in path.split('.') {
        for value in std::mem::take(&mut found) {
            match step {
                "*" => found.extend(value.entries().iter().map(|(_, entry)| entry)),
                "#" => found.extend(value.items()),
                key => found.push(value.get(key)),
            }
        }
    }
    found
}

/// The lists that are gathered from several places, or from deep in a file. The table of keys calls them `$roles` and so on.
const GATHERED: [(&str, &str); 13] = [
    ("roles", "actions.*.roles actions.*.cast actions.*.with"),
    ("picks", "actions.*.pick directions.*.with triggers.*.with"),
    (
        "own_tags",
        "actions.*.tags happenings.*.tags episodes.*.tags advice.*.tags endings.*.tags plot.*.tags directions.*.tags \
         triggers.*.tags episodes.*.cues.#.tags plot.*.scene.#.tags talk.tags opening.tags",
    ),
    ("goals", "goals characters.*.goals traits.*.goals"),
    ("qualities", "forces.propositions"),
    ("themes", "forces.themes"),
    ("values", "town.values.#"),
    ("points", "plot"),
    ("classes", "plot.*.when.#.class"),
    ("rules", "grammar characters.*.grammar traits.*.grammar"),
    ("attributes", "attributes archetypes.*.attributes town.values"),
    ("languages_pronouns", "language.pronouns"),
    (
        "state_words",
        "attributes.*.one_of relations.*.one_of world.*.one_of properties.*.one_of archetypes.*.attributes.*.one_of \
         actions.*.pick.*.#.word",
    ),
];

impl Names {
    /// With those of the packs that it includes.
    pub fn with_packs(source: &Source) -> Option<Names> {
        let sources = sources(source, &[], &[]);
        let mut reader = Reader::new(&sources);
        let root = parse(0, 0, &mut reader)?;
        Some(Names::of(&Value::of(&Includer::new(source, 1).gather(&root, &mut reader))))
    }

    pub fn of(root: &Value) -> Names {
        let (layers, mut names) = ([root, root.get("needs")], Names::default());
        let gather = |paths: &str| -> Vec<String> {
            paths.split(' ').flat_map(|path| reached(&layers, path)).flat_map(listed).collect()
        };
        let owned = |words: &str| words.split(' ').map(str::to_owned).collect::<Vec<_>>();
        GATHERED.iter().for_each(|(list, paths)| names.add(list, gather(paths)));
        // The name of a happening, or of another event that is felt, counts as a tag.
        let sections = layers.iter().flat_map(|layer| layer.entries()).filter(|(section, _)| section != "actions");
        let felt = sections.flat_map(|(section, entries)| {
            let is_felt = move |event: &Value| section == "happenings" || event.get("felt").text() == "true";
            entries.entries().iter().filter(move |(_, event)| is_felt(event)).map(|(name, _)| name.clone())
        });
        let picked = reached(&layers, "actions.*.pick.*.#").into_iter().map(|word| word.text().to_owned());
        let shared = gather("grammar");
        names.add("tags", names.list("own_tags").iter().cloned().chain(felt).collect());
        names.add("words", names.list("state_words").iter().cloned().chain(picked).collect());
        names.add("own_rules", names.list("rules").iter().filter(|rule| !shared.contains(rule)).cloned().collect());
        names.add("pronouns", [&owned("she he they it"), names.list("languages_pronouns")].concat());
        names.add("mind", owned(if names.list("qualities").is_empty() { "affect" } else { "forces" }));
        names.add("packs", unscripted_stories::pack_names().collect());
        for (section, entries) in layers.iter().flat_map(|layer| layer.entries()) {
            if matches!(entries, Value::Map(_)) {
                names.add(section, gather(section));
            }
        }
        let state = |paths: &str| -> State {
            let declared = paths.split(' ').flat_map(|path| reached(&layers, path)).flat_map(Value::entries);
            declared.map(|(name, declaration)| (name.clone(), names.kind_of(declaration))).collect()
        };
        let [attributes, relations, world, properties] =
            ["attributes archetypes.*.attributes", "relations", "world", "properties"].map(state);
        Names { attributes, relations, world, properties, ..names }
    }

    fn add(&mut self, list: &str, names: Vec<String>) {
        self.lists.push((list.to_owned(), distinct(names)));
    }

    /// The names in a section, such as `characters`, or in one of the lists that [`Names::of`] gathers.
    pub fn list(&self, list: &str) -> &[String] {
        self.find(list).unwrap_or_default()
    }

    pub fn find(&self, list: &str) -> Option<&[String]> {
        self.lists.iter().find(|(name, _)| name == list).map(|(_, names)| &names[..])
    }

    /// Those that are on offer under a key's `words` or `named`.
    pub fn for_key(&self, key: &KeyInfo, part: &str) -> Vec<String> {
        let (fixed, lists) = key.words(part);
        let own = lists.into_iter().flat_map(|list| self.list(list)).cloned();
        distinct(fixed.into_iter().map(str::to_owned).chain(own).collect())
    }

    pub fn kind_of(&self, declaration: &Value) -> Kind {
        match (declaration.get("range"), declaration.get("one_of"), declaration.get("kind").text()) {
            (Value::Nothing, Value::Nothing, "") => Kind::Flag,
            (Value::Nothing, Value::Nothing, kind) => self.holding(kind),
            (Value::Nothing, words, _) => Kind::Words(listed(words)),
            _ => Kind::Number,
        }
    }

    /// Of state that holds a character, a place, an object or a fact.
    pub fn holding(&self, kind: &str) -> Kind {
        let none = match kind {
            "character" => "nobody",
            "place" => "nowhere",
            _ => "nothing",
        };
        Kind::Words([self.list(&format!("{kind}s")), &[none.to_owned()]].concat())
    }

    /// All that can follow a character and a dot.
    pub fn personal(&self) -> State {
        let numbers = self.list("qualities").iter().chain(self.list("values")).map(|name| (name.clone(), Kind::Number));
        let places = self.list("places");
        let place = (!places.is_empty()).then(|| ("place".to_owned(), Kind::Words(places.to_vec())));
        numbers
            .chain(self.attributes.iter().cloned())
            .chain([("present".to_owned(), Kind::Flag)])
            .chain(place)
            .collect()
    }
}

pub fn keys(state: &[(String, Kind)]) -> Vec<String> {
    state.iter().map(|(name, _)| name.clone()).collect()
}

/// A name as an expression has to write it.
pub fn quoted(name: &str) -> String {
    let is_simple =
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == ' ');
    if is_simple { name.to_owned() } else { format!("`{name}`") }
}
