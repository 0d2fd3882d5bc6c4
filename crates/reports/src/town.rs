//! A town. A person or a place is known by an id, which is the same at every step.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::living::{Invitation, Repute};
use crate::now::Shown;
use crate::story::{Entry, Named};

/// What does not change about a town during a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Almanac {
    pub name: String,
    pub start: i32,
    /// How long it usually runs.
    pub years: u32,
    /// So the end of year `y` is step `(y + 1 - start) * steps_a_year`, with any that visits have taken.
    pub steps_a_year: u32,
    /// Whether a person can arrive as a newcomer.
    pub takes_newcomers: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TownReport {
    pub year: i32,
    /// The hour of the week that the step sampled, from midnight on Monday.
    pub hour: u32,
    pub population: usize,
    /// The population from step 0 to the frontier, at every `stride`th step, which is always the start of a year.
    pub curve: Vec<u32>,
    pub stride: u32,
    /// The least and the greatest `x` and `y` of the plots. The first place was built at 0, 0.
    pub bounds: [[i32; 2]; 2],
    pub plots: Vec<Lot>,
}

/// A plot, and what stands on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    pub x: i32,
    pub y: i32,
    pub id: usize,
    pub name: String,
    pub kind: String,
    /// The archetype that its kind inherits from, if that is not the root of them all; otherwise its kind.
    pub group: String,
    pub is_dwelling: bool,
    pub dwellers: usize,
    pub staff: usize,
    /// How many were there at the step's hour.
    pub crowd: usize,
    pub capacity: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lookup {
    /// Each of its words has to be in the name, the kind or the job.
    pub text: String,
    /// Whether to list places, and not people.
    pub places: bool,
    /// Only those who are there, or only those who are gone.
    pub present: Option<bool>,
    pub skip: usize,
    pub count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Directory {
    /// How many fit the lookup.
    pub total: usize,
    /// Those who are there first. People are in order of family name and then of age, and places are before dwellings.
    pub listings: Vec<Listing>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: usize,
    pub name: String,
    pub kind: String,
    /// The year of a person's birth, or of a place's opening.
    pub born: i32,
    /// Now, or when they went.
    pub age: u32,
    /// The year in which they went, and the name of the action that took them, such as `death`. That is empty if it was quiet.
    pub gone: Option<(i32, String)>,
    /// Their job now, or when they went.
    pub job: Option<String>,
    /// As in `Member::looks`. Empty for a place.
    pub looks: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Records {
    People,
    Ties,
    Events,
    Beliefs,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notation {
    Csv,
    /// A list of objects.
    Json,
}

/// A relative is their position in `people`, of whom the first is the one whose tree it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FamilyTree {
    pub people: Vec<Relative>,
    /// A parent and a child.
    pub descents: Vec<[usize; 2]>,
    /// Two people, and the position in `partners` of the first that holds between them. A child does not make a couple.
    pub couples: Vec<([usize; 2], usize)>,
    /// The relations that the town's `partners` names.
    pub partners: Vec<String>,
    pub rows: usize,
    pub columns: f64,
}

/// Two in one row are at least one column apart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relative {
    pub listing: Listing,
    /// From 0, for the oldest generation and for the left edge.
    pub row: usize,
    pub column: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Life {
    pub listing: Listing,
    /// The name of their set of pronouns.
    pub pronouns: String,
    /// Each from -1 to 1.
    pub values: Vec<(String, f64)>,
    /// The attributes that their archetype declares.
    pub state: Vec<(String, Shown)>,
    pub home: Option<Named>,
    pub work: Option<Named>,
    /// Where they were at the step's hour.
    pub at: Option<Named>,
    pub story: Vec<Entry>,
    pub family: FamilyTree,
    /// By day from Monday, spells that cover its 24 hours. Empty for someone who has gone.
    pub week: Vec<Vec<Spell>>,
    /// Those whom they like best and least, the strongest first. For someone who has gone, as things were then.
    pub friends: Vec<Acquaintance>,
    pub rivals: Vec<Acquaintance>,
    /// Those of the story's that they have.
    pub traits: Vec<String>,
    /// What is said of them, and what they have done that is news.
    pub repute: Vec<Repute>,
    pub invitations: Vec<Invitation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spell {
    pub from: u32,
    pub to: u32,
    pub pastime: Pastime,
    pub place: Option<Named>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pastime {
    Sleep,
    /// School counts as work.
    Work,
    Home,
    Visit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acquaintance {
    pub listing: Listing,
    /// From -1 to 1, as shares of the range of the town's `liking`: theirs for the other, and the other's for them.
    pub liking: f64,
    /// `None` if the other forgot them as they went.
    pub returned: Option<f64>,
    /// The true-or-false relations that hold towards the other.
    pub ties: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Premises {
    pub listing: Listing,
    /// Its last, if it has closed.
    pub owner: Option<Listing>,
    pub staff: Vec<Listing>,
    pub dwellers: Vec<Listing>,
    pub activities: Vec<String>,
    pub invitations: Vec<Invitation>,
    pub state: Vec<(String, Shown)>,
    pub story: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneOffer {
    pub name: String,
    pub label: String,
    pub about: String,
    /// The fewest residents that it takes, and the most.
    pub size: [usize; 2],
    /// Why those who have been chosen cannot be cast in it, if they cannot.
    pub obstacle: Option<Miscast>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Miscast {
    NoSuchScene,
    /// There are too few or too many, or one is chosen twice.
    Size,
    /// The one with this id is no resident at the cursor.
    Absent(usize),
    /// The one with this id fails the scene's conditions, the first of which is given as its author wrote it.
    Unfit(usize, String),
    /// The scenario would have this problem.
    Problem(String),
}
