//! What does not change during a run, and the state at one step.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unscripted_format::Lesson;

use crate::town::Almanac;
use crate::typed::Replies;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub title: String,
    pub about: String,
    pub language: String,
    pub right_to_left: bool,
    /// The tags of those that it can be told in, its own first.
    pub languages: Vec<String>,
    /// A translation's words for the stage, by their keys in [`crate::words::STAGE`].
    pub words: Vec<(String, String)>,
    /// Those whom the file names, and then any whom the run has made so far. A town lists only the guests of a visit.
    pub members: Vec<Member>,
    /// How many the file names.
    pub written: usize,
    pub actions: usize,
    pub has_ending: bool,
    /// Whether a person plays someone from the start.
    pub is_game: bool,
    /// Whether they have places to explore, and so perceive only what is near.
    pub is_explored: bool,
    /// The opening, as step 1 will tell it if no input comes first.
    pub opening: Option<String>,
    /// What the audience is then told of the characters' past.
    pub backstory: String,
    /// The ids of the lines that the opening is made from.
    pub opening_lines: Vec<String>,
    pub qualities: Vec<Quality>,
    pub themes: Vec<String>,
    pub subject: Option<String>,
    /// The summed hostility at which a pair are rivals.
    pub bond: f64,
    pub backdrop: String,
    pub table: bool,
    pub places: Vec<Place>,
    /// How many episodes are written. A run meets only some.
    pub episodes: usize,
    /// Who asks for advice.
    pub advisee: Option<usize>,
    /// Leaves out any that a switch has turned off.
    pub advice: Vec<AdviceKind>,
    pub lesson: Option<Lesson>,
    /// Only a town has this.
    pub town: Option<Almanac>,
    pub has_patterns: bool,
    pub has_news: bool,
    /// Whether it has a director, or a target for one.
    pub is_directed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub name: String,
    pub label: String,
    /// One of `vocabulary("backdrop")`.
    pub backdrop: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdviceKind {
    /// For [`Input::advice`].
    pub name: String,
    /// For its button.
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// Their name as the story tells it, which a translation may have changed.
    pub shown: String,
    pub about: String,
    pub looks: BTreeMap<String, String>,
    /// The name of their set of pronouns.
    pub pronouns: String,
    /// With a `forces` mind: by quality and then by theme, the values that satisfy them.
    pub ideals: Option<Vec<Vec<Option<[f64; 2]>>>>,
    pub has_affect: bool,
    /// The parts of their character sheet that are filled in, each by its name in `vocabulary("sheet")`.
    pub sheet: Vec<(String, Vec<String>)>,
    /// What their sheet says of other characters.
    pub ties: Vec<(usize, String)>,
}

/// A proposition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub name: String,
    /// The words for more of it and for less.
    pub directions: Option<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The current episode's or, after its close, the latest one's. In a town it is the visit's.
    pub title: String,
    /// How many episodes have begun, with this one.
    pub number: u32,
    /// Where the audience is looking, as a position in [`Cast::places`]. A talk may move it.
    pub place: usize,
    /// That place's.
    pub backdrop: String,
}

/// A talk whose question has been asked. The next step is the answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asking {
    pub who: usize,
    /// The names of the kinds of advice to offer now. One that the lesson's switches have them always refuse is left out.
    pub offered: Vec<String>,
    /// Those that have been refused in this talk.
    pub refused: Vec<String>,
    pub replies: Replies,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub people: Vec<Person>,
    /// The entries of `world`.
    pub state: Vec<(String, Shown)>,
    pub friction: f64,
    pub witness: f64,
    pub props: Vec<Prop>,
    /// The label of the ending that has been reached.
    pub ending: Option<String>,
    /// `None` in a story without episodes, and before the first.
    pub scene: Option<Scene>,
    /// Those who are present and, in a story with episodes, in the scene's place. Nobody is before the first episode.
    pub on_stage: Vec<usize>,
    /// Also after going back to a talk that has had its answer; `Run::is_awaiting` tells the two apart.
    pub asking: Option<Asking>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub present: bool,
    pub sitting: bool,
    pub conflict: f64,
    pub feeling: Feeling,
    /// By quality.
    pub perceived: Vec<f64>,
    /// Towards each character. Empty for a `player` mind; from -1 to 1 for an `affect` mind.
    pub hostility: Vec<f64>,
    /// The scenario's `attributes`.
    pub state: Vec<(String, Shown)>,
    /// From -10 to 10, and 0 without an `affect` mind.
    pub mood: f64,
    /// The level of each emotion that they feel, up to 10, the strongest first.
    pub emotions: Vec<(String, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    pub shape: String,
    pub holder: Option<usize>,
    pub amount: f64,
}

/// A value in its own type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shown {
    Number(f64),
    Flag(bool),
    Word(String),
}

/// What a face shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Feeling {
    /// From -1 to 1.
    pub pleasure: f64,
    /// From 0 to 1.
    pub anger: f64,
    /// From 0 to 1.
    pub fear: f64,
    /// From 0 to 1.
    pub sadness: f64,
}
