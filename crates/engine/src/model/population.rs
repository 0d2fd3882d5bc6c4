//! Who and what can be in a story: archetypes of people and places, their work, and the rules of their relations.
//!
//! People and places are both characters to an expression, and share one run of ids. Expressions here are about `self`.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use unscripted_format::{DAYS, FEATURES, document};

use super::expr::{Clause, Expr};
use super::fields::Field;
use super::ids::{ArchetypeId, AttributeId, RelationId, Value};
use super::text::Variants;
use super::types::Type;

pub(crate) const HOURS_A_YEAR: u32 = 8760;
/// The parts of a name that text can ask for.
pub(crate) const NAME_PARTS: [&str; 2] = ["given", "family"];

/// The attributes that everything has in a story with archetypes, which follow `present`.
impl AttributeId {
    pub const KIND: Self = Self(1);
    pub const AGE: Self = Self(2);
    pub const BORN: Self = Self(3);
    pub const AT: Self = Self(4);
    pub const HOME: Self = Self(5);
    pub const WORK: Self = Self(6);
    pub const JOB: Self = Self(7);
    pub const OWNER: Self = Self(8);

    /// Whether the engine works it out, so that no effect can change it.
    pub fn is_derived(self) -> bool {
        (Self::KIND..=Self::AT).contains(&self)
    }
}

/// The names that the expressions about a population know.
#[derive(Debug, Default)]
pub(crate) struct PopulationNames {
    pub is_town: bool,
    pub has_archetypes: bool,
    pub has_visits: bool,
    /// Each with its word, like the next.
    pub kinds: IndexMap<String, usize>,
    pub occupations: IndexMap<String, usize>,
    /// The word for no job.
    pub none: usize,
    pub curves: IndexSet<String>,
    pub services: IndexSet<String>,
    /// Each tag of relations, with those that have it.
    pub tags: IndexMap<String, Vec<RelationId>>,
}

#[derive(Debug)]
pub(crate) struct Population {
    /// Whether it has `turns: calendar`.
    pub is_town: bool,
    /// Whether its author has written any. Without a calendar, one more is added for the characters who are of none.
    pub has_archetypes: bool,
    /// Outside a town it has one step in a year, and stands still.
    pub calendar: Calendar,
    pub name: Variants,
    pub values: Vec<AttributeId>,
    /// The share of a child's values that comes from their parents.
    pub heredity: f64,
    /// By feature of looks, whether it comes from a parent.
    pub inherited: [bool; FEATURES.len()],
    /// The relation by which friends and rivals are listed.
    pub liking: Option<RelationId>,
    /// The relations that put two people side by side in a family tree.
    pub partners: Vec<RelationId>,
    pub attributes: Vec<Field>,
    pub relations: Vec<RelationRules>,
    pub kinds: Vec<Archetype>,
    pub occupations: Vec<Occupation>,
    /// By word, the occupation that it names.
    pub occupation_words: Vec<Option<usize>>,
    pub no_job: Value,
    /// Each is points in order.
    pub curves: Vec<Vec<(f64, f64)>>,
    /// By service, the kinds that offer it.
    pub providers: Vec<Vec<ArchetypeId>>,

    pub scenes: Vec<TownScene>,
}

impl Population {
    pub fn kind(&self, id: ArchetypeId) -> &Archetype {
        &self.kinds[id.index()]
    }

    /// The archetype of a written character, given any `kind` that they start with. In a town everyone has one.
    pub fn kind_of_written(&self, word: Option<Value>) -> ArchetypeId {
        let people = || self.kinds.iter().filter(|kind| kind.is_person);
        let usual =
            || if self.is_town { people().max_by(|a, b| a.weight.total_cmp(&b.weight)) } else { self.kinds.last() };
        people().find(|kind| Some(kind.word) == word).or_else(usual).map_or(ArchetypeId(0), |kind| kind.lineage[0])
    }

    /// Its text that is no event's.
    pub fn texts(&self) -> impl Iterator<Item = &Variants> {
        let names = self.kinds.iter().flat_map(|kind| kind.parts.iter().chain([&kind.name]));
        names.chain([&self.name]).chain(self.scenes.iter().map(|scene| &scene.introduction))
    }

    pub fn occupation(&self, word: Value) -> Option<usize> {
        *self.occupation_words.get(word as usize)?
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Calendar {
    pub start: i32,
    /// How long a run lasts, unless someone asks for more or less.
    pub years: u32,
    /// In a year.
    pub steps: u32,
    /// The steps from one turn of a played resident's own to the next.
    pub between_turns: u32,
}

impl Calendar {
    pub fn year(self, step: u32) -> i32 {
        self.start + (step.saturating_sub(1) / self.steps) as i32
    }

    /// The years that have passed at the start of a step.
    pub fn time(self, step: u32) -> f64 {
        f64::from(step.saturating_sub(1)) / f64::from(self.steps)
    }
}

#[derive(Debug)]
pub(crate) struct RelationRules {
    pub field: Field,
    pub is_mutual: bool,
    /// What it adds to other relations while it holds.
    pub bonus: Vec<(RelationId, f64)>,
}

/// From one hour until before another, perhaps through midnight.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hours(pub u32, pub u32);

impl Hours {
    pub fn contains(self, hour: u32) -> bool {
        if self.0 <= self.1 { (self.0..self.1).contains(&hour) } else { hour >= self.0 || hour < self.1 }
    }
}

#[derive(Debug)]
pub(crate) enum Draw {
    Between(f64, f64),
    Among(Vec<Value>),
}

#[derive(Debug, Default)]
pub(crate) struct Archetype {
    pub word: Value,
    /// Itself, and then what it inherits from.
    pub lineage: Vec<ArchetypeId>,
    pub is_person: bool,
    pub weight: f64,
    /// The attributes that it and its forebears declare.
    pub own: Vec<AttributeId>,
    pub start: Vec<(AttributeId, Draw)>,
    /// By `NAME_PARTS`.
    pub parts: [Variants; 2],
    pub name: Variants,
    /// The first set whose conditions hold.
    pub pronouns: Vec<(usize, Vec<Clause>)>,
    /// Each gives the words that some features are drawn from. A later one overrides an earlier.
    pub looks: Vec<(Vec<Clause>, [Vec<usize>; FEATURES.len()])>,
    /// When a person is awake, or a place is open.
    pub hours: Hours,
    /// By action, the conditions on which they refuse it.
    pub refuses: Vec<Option<Arc<[Clause]>>>,
    /// By action, whether it leaves them untouched.
    pub unaware: Vec<bool>,
    pub era: [f64; 2],
    /// The residents that the first of its kind needs, and that each one more does.
    pub population: f64,
    pub serves: f64,
    pub capacity: usize,
    pub is_dwelling: bool,
    /// Each, with its appeal to each of the values.
    pub activities: Vec<(String, Vec<f64>)>,
    pub admits: Vec<Clause>,
    pub owner: Option<usize>,
    /// Each occupation with its number of posts, the best first.
    pub jobs: Vec<(usize, u32)>,
}

#[derive(Debug)]
pub(crate) struct Occupation {
    pub word: Value,
    pub when: Vec<Clause>,
    pub hours: Hours,
    pub days: [bool; DAYS.len()],
    pub level: f64,
}

/// A scene that residents can be cast in. Its expressions read `self`, `other` and `seat`.
#[derive(Debug)]
pub(crate) struct TownScene {
    pub name: String,
    pub label: String,
    pub about: String,
    pub size: [usize; 2],
    pub when: Vec<Clause>,
    pub introduction: Variants,
    /// By theme, and then by proposition.
    pub ideals: Vec<(String, Vec<(String, Expr)>)>,
    pub hostility: Option<Expr>,
    pub start: Vec<(String, Expr, Type)>,
    pub relations: Vec<(String, Expr, Type)>,
    /// The scenario, without its characters.
    pub story: document::Value,
}
