//! Everything that a scenario names, and the paths by which inputs, measures and events refer to state.

use indexmap::{IndexMap, IndexSet};
use unscripted_format::{Lesson, unknown};

use super::fields::{Domain, Field, Slot};
use super::ids::{ActionId, AttributeId, CharacterId, GlobalId, PropertyId, RelationId, ThingId, Value, VariableId};
use super::population::PopulationNames;
use super::things::Things;
use super::types::Type;

static KNOWN: Field = Field { domain: Domain::Flag, start: 0.0 };

/// Each table is in declared order, and a name's position in it is its id.
#[derive(Debug, Default)]
pub(crate) struct Names {
    pub characters: IndexSet<String>,
    /// By character and by word, as a line of the story has each.
    pub shown: Vec<String>,
    pub spoken: Vec<String>,
    /// The language's sets.
    pub pronouns: Vec<String>,
    pub attributes: IndexMap<String, Field>,
    pub relations: IndexMap<String, Field>,
    /// The relations that are another under a second name, each with that one and what its values are multiplied by.
    pub aliases: IndexMap<String, (RelationId, f64)>,
    pub globals: IndexMap<String, Field>,
    pub properties: IndexMap<String, Field>,
    pub things: Things,
    pub words: IndexSet<String>,
    /// The word of each action.
    pub actions: IndexMap<String, usize>,
    /// The actions' names, in the same order, and then the tags.
    pub deeds: IndexSet<String>,
    /// Roles and picks, across all actions.
    pub variables: IndexMap<String, Type>,
    pub rules: IndexSet<String>,
    /// Across all characters.
    pub goals: IndexSet<String>,
    /// Each with the first character who has it.
    pub traits: IndexMap<String, Option<CharacterId>>,
    pub has_news: bool,
    pub episodes: IndexSet<String>,
    pub advice: IndexSet<String>,
    /// The plot points.
    pub points: IndexSet<String>,
    pub lesson: Option<Lesson>,
    pub population: PopulationNames,
}

impl Names {
    pub fn character(&self, id: CharacterId) -> &str {
        &self.characters[id.index()]
    }

    pub fn variable(&self, id: VariableId) -> &str {
        key(&self.variables, id.index())
    }

    pub fn find_character(&self, name: &str) -> Result<CharacterId, String> {
        let found = self.characters.get_index_of(name).map(CharacterId::new);
        found.ok_or_else(|| unknown("character", name, self.characters.iter()))
    }

    pub fn find_action(&self, name: &str) -> Result<ActionId, String> {
        let found = self.actions.get_index_of(name).map(ActionId::new);
        found.ok_or_else(|| unknown("action", name, self.actions.keys()))
    }

    /// A place, an object or a fact.
    pub fn thing(&self, name: &str) -> Option<ThingId> {
        self.words.get_index_of(name).filter(|&word| word < self.things.list.len()).map(ThingId::new)
    }

    /// A word as a line of the story has it.
    pub fn spoken(&self, word: usize) -> String {
        self.spoken.get(word).cloned().unwrap_or_default()
    }

    /// The same, for an action's name.
    pub fn action_in_words(&self, name: &str) -> String {
        self.actions.get(name).map(|&word| self.spoken(word)).unwrap_or_default()
    }

    pub fn field(&self, slot: Slot) -> &Field {
        match slot {
            Slot::Attribute(_, id) => &self.attributes[id.index()],
            Slot::Relation(id, ..) => &self.relations[id.index()],
            Slot::Global(id) => &self.globals[id.index()],
            Slot::Property(_, id) => &self.properties[id.index()],
            Slot::Knows(..) => &KNOWN,
        }
    }

    pub fn field_name(&self, slot: Slot) -> &str {
        let (table, index) = match slot {
            Slot::Attribute(_, id) => (&self.attributes, id.index()),
            Slot::Relation(id, ..) => (&self.relations, id.index()),
            Slot::Global(id) => (&self.globals, id.index()),
            Slot::Property(_, id) => (&self.properties, id.index()),
            Slot::Knows(..) => return "knows",
        };
        key(table, index)
    }

    /// `Ada.purse`, `trust.Ada.Bram`, `world.servings`, `cellar.light` or `knows.Ada.secret`.
    pub fn path<'n>(&self, slot: Slot, name: impl Fn(CharacterId) -> &'n str) -> String {
        let field = self.field_name(slot);
        match slot {
            Slot::Attribute(who, _) => format!("{}.{field}", name(who)),
            Slot::Relation(_, from, to) => format!("{field}.{}.{}", name(from), name(to)),
            Slot::Global(_) => format!("world.{field}"),
            Slot::Property(thing, _) => format!("{}.{field}", self.words[thing.index()]),
            Slot::Knows(who, thing) => format!("{field}.{}.{}", name(who), self.words[thing.index()]),
        }
    }

    /// The inverse of [`Names::path`].
    pub fn find_slot(&self, path: &str) -> Result<Slot, String> {
        let mut problem = None;
        for (head, rest) in splits(path) {
            let found = if head == "world" {
                let id = self.globals.get_index_of(rest).map(GlobalId::new);
                id.map(Slot::Global).ok_or_else(|| unknown("entry of `world`", rest, self.globals.keys()))
            } else if let Some(who) = self.characters.get_index_of(head).map(CharacterId::new) {
                let id = self.attributes.get_index_of(rest).map(AttributeId::new);
                id.map(|id| Slot::Attribute(who, id)).ok_or_else(|| unknown("attribute", rest, self.attributes.keys()))
            } else if let Some(id) = self.relations.get_index_of(head) {
                self.find_pair(rest).map(|(from, to)| Slot::Relation(RelationId::new(id), from, to))
            } else if let Some(thing) = self.thing(head) {
                let id = self.properties.get_index_of(rest).map(PropertyId::new);
                id.map(|id| Slot::Property(thing, id)).ok_or_else(|| unknown("property", rest, self.properties.keys()))
            } else if head == "knows" {
                let known = |(who, thing)| Some(Slot::Knows(self.find_character(who).ok()?, self.thing(thing)?));
                splits(rest).find_map(known).ok_or_else(|| format!("`{rest}` should be a character, a dot and a fact"))
            } else {
                continue;
            };
            match found {
                Ok(slot) => return Ok(slot),
                Err(error) => problem = Some(error),
            }
        }
        Err(problem.unwrap_or_else(|| {
            let head = path.split('.').next().unwrap_or_default();
            match self.characters.contains(head) {
                true => format!("`{head}` needs an attribute after it, such as `{head}.present`"),
                false => unknown("character or relation", head, self.characters.iter().chain(self.relations.keys())),
            }
        }))
    }

    /// Two different characters, joined by a dot.
    pub fn find_pair(&self, path: &str) -> Result<(CharacterId, CharacterId), String> {
        let mut found = Err(format!("`{path}` should be two characters joined by a dot"));
        for (from, to) in splits(path) {
            found = self.find_character(from).and_then(|from| Ok((from, self.find_character(to)?)));
            match found {
                Ok((from, to)) if from == to => return Err(format!("`{path}` names the same character twice")),
                Ok(_) => break,
                Err(_) => {}
            }
        }
        found
    }

    /// A value as JSON, in its own type.
    pub fn json<'n>(&self, slot: Slot, value: Value, name: impl Fn(CharacterId) -> &'n str) -> serde_json::Value {
        match self.field(slot).domain {
            Domain::Flag => (value != 0.0).into(),
            Domain::Character => CharacterId::from_value(value).map_or("nobody", name).into(),
            Domain::Words(_) => self.words[value as usize].as_str().into(),
            Domain::Range(..) | Domain::Broken => value.into(),
        }
    }
}

fn key<T>(table: &IndexMap<String, T>, index: usize) -> &str {
    table.get_index(index).map_or("", |(key, _)| key)
}

/// Every way to cut a path at a dot, as a name may have dots of its own.
fn splits(path: &str) -> impl Iterator<Item = (&str, &str)> {
    path.match_indices('.').take(16).map(|(at, _)| (&path[..at], &path[at + 1..]))
}
