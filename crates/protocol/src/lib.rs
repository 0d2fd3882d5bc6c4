//! What the page and the worker say to each other. The page sends commands, and is sent a message for each view.

mod frame;
pub mod rivals;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use unscripted_format::Symbol;
use unscripted_format::document::{Obstacle, Path, Renaming};
use unscripted_format::{Input, Line, Problem};
use unscripted_link::Preparation;
use unscripted_reports::Refusal;
use unscripted_reports::lab::Experiment;
use unscripted_reports::{
    Asked, Band, Cast, Course, Coverage, Finding, Lookup, Miscast, Notation, Passage, Picked, Policy, Records,
    SceneOffer, Tellings, Understanding,
};

pub use frame::*;

/// The steps that a run is meant to have at first, and that it is lengthened by.
pub const DEFAULT_STEPS: u32 = 150;
/// How long a story that can end is given to do so.
pub const PATIENCE: u32 = 10_000;
/// The longest run whose chart always shows all of it.
pub const SHORT_RUN: u32 = 400;
/// The most steps that are replayed after an edit.
pub const REPLAY: u32 = 300;

/// All that is needed to tell a story again, which is all that the page keeps of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub text: String,
    pub seed: u64,
    pub inputs: Vec<Input>,
    pub preparation: Preparation,
}

/// What the page is looking at, which decides what a frame holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    /// The steps that the run is meant to have.
    pub length: u32,
    /// Whether a long run's curves show all of it, and not only the steps near the cursor.
    pub is_whole: bool,
    pub wants_pair: bool,
    /// `None` is the biggest rivals.
    pub pair: Option<[usize; 2]>,
    /// How often more of their history has been asked for.
    pub more_turnings: usize,
    /// The story's own relation that the matrix shows. Empty for hostility.
    pub relation: String,
    /// Whether Simulate shows the selected character, and not "why?".
    pub is_on_character: bool,
    /// Whether the whole run is wanted beside an editor.
    pub is_editing: bool,
    /// The action that is being edited.
    pub action: Option<String>,
    /// Whose `affect` mind is being looked into.
    pub who: Option<usize>,
    pub is_backstage: bool,
    /// What is being looked for in a town, and the person or place that is being looked at.
    pub lookup: Option<Lookup>,
    pub visited: Option<usize>,
    /// The residents who are chosen for a scene.
    pub chosen: Vec<usize>,
    /// Whether finds are wanted, and of which pattern if not of all.
    pub is_sifting: bool,
    pub pattern: Option<String>,
    /// How many more pages of them have been asked for.
    pub more_finds: usize,
    /// Whether Who knows what is open, and the tale or else the person that it follows. A town traces the tale from them.
    pub is_tracing: bool,
    pub tale: Option<u64>,
    pub knower: Option<usize>,
    /// Whether a player should be shown only what they perceive.
    pub is_staged: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    /// Tells the story as far as `frontier`, and then goes to `step`.
    Open {
        recipe: Recipe,
        frontier: u32,
        step: u32,
    },
    /// Replays the run from a new text or, if that has errors, keeps it as it is.
    Revise(String),
    /// Takes effect with the next [`Command::Revise`].
    Prepare(Preparation),
    Seek(u32),
    /// Ends any long work.
    Stop,
    /// Changes a number from the next step on.
    Set {
        path: String,
        value: f64,
    },
    /// Answers a talk or makes a person's move, and goes on as far as a step. No frame on the way is a settled one.
    Respond(Input, u32),
    /// Takes back the latest such input.
    Undo,
    /// Plays someone from the next step on, or nobody.
    TakeOver(Option<usize>),
    /// The same, for a resident of a town.
    LiveAs(Option<usize>),
    /// Forks the story at the input's step.
    WhatIf(Input),
    /// Ends a fork, keeping the new future or the original.
    Resolve {
        keep_new: bool,
    },
    /// Drops the inputs from this step on.
    Forget(u32),
    Look(Focus),
    /// Gets ready for [`Question::Tasks`]. It opens no story.
    Study(Box<Recipe>, #[serde(with = "as_json")] Box<Experiment>),
    /// One about the run is answered once the cursor has arrived.
    Ask(Question),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    Export(Records, Notation),
    /// What some residents could be cast in at a step.
    Scenes(u32, Vec<usize>),
    CastScene(u32, Vec<usize>, String),
    /// A table of every step, which also names the settings that the run began with.
    Measures(Measured, Vec<String>),
    Prose,
    Fingerprint,
    Coverage,
    /// One that is overtaken by another gets no answer.
    WhyNot(Asked),
    /// This seed under each director.
    Compare(Policy),
    /// Many seeds under this one.
    Band(Policy),
    /// The lesson as it would be if it were prepared in this way. One that is overtaken by another gets no answer.
    Prepare(Preparation),
    /// The same, with no preparation.
    AsWritten,
    /// A text with the run's names and settings written into it.
    WrittenOut(String),
    /// A text with one of its names changed.
    Rename(String, Renaming),
    /// Where a text declares or refers to a name.
    Uses(String, Symbol),
    /// What the player could do with a tale.
    Tellings(Picked),
    /// Typed advice.
    Understand(String),
    Save,
    /// Goes on from a save as far as a step, unless the run has come to just the same state by itself.
    Resume(String, u32),
    /// Everything that a reader can see.
    Lines,
    /// The entries of a PO file, if the story can be told with them.
    Translation(String),
    /// Whether an experiment fits the story, and the measures that it would take.
    Plan(#[serde(with = "as_json")] Box<Experiment>),
    /// Some encoded [`unscripted_reports::asking::Task`]s about the story that is being studied. As bytes, they keep their
    /// decoders out of the modules that every story needs.
    Tasks(Vec<u8>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Measured {
    Usual,
    /// Each `affect` mind's mood, and each emotion that it has felt.
    Feelings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// There was no run to ask about, or it was stopped.
    None,
    Scenes(Vec<SceneOffer>),
    Miscast(Miscast),
    Text(String),
    /// The cursor's step, and the fingerprint up to it.
    Fingerprint(u32, u32),
    Coverage(Coverage),
    /// There are none if the story has no such thing.
    Findings(Vec<Finding>),
    Compared(Vec<Course>),
    Band(Band),
    Refused(Refusal),
    Prepared(Result<(Box<Cast>, Vec<Passage>), Obstacle>),
    Renamed(Result<String, Obstacle>),
    Uses(Vec<Path>),
    Understood(Understanding),
    Tellings(Tellings),
    /// With the step that it is at.
    Saved(u32, String),
    /// What was lost, if the save was needed.
    Resumed(Option<Vec<String>>),
    Lines(Vec<Line>),
    /// Its language, if it says, and each id with its text.
    Translation(Option<String>, Vec<(String, String)>),
    Problems(Vec<Problem>),
    Planned(Result<Vec<String>, String>),
    /// What came of each task, encoded in the same way.
    Done(Vec<u8>),
}

/// A bundled story's name under `include`, and its text.
pub type Pack = (String, String);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    /// By this the page knows when the worker has caught up.
    pub number: u32,
    pub command: Command,
    /// Those that the command's story includes, unless this worker has been given them before.
    pub packs: Vec<Pack>,
    /// The page's. A story is told in it, if it has that translation.
    pub language: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The text of this order has been checked. If it has a cast, it is now the run's, and `inputs` are in its names.
    Checked {
        order: u32,
        text: String,
        problems: Vec<Problem>,
        cast: Option<Box<Cast>>,
        inputs: Vec<Input>,
    },
    /// The recipe's preparation does not fit its text, and has been left out.
    Unprepared,
    Frame(Box<Frame>),
    Answer(u32, Answer),
    /// Work goes on, or has finished, for the orders up to this one. `progress` is that of an answer, from 0 to 1.
    Heard {
        order: u32,
        is_done: bool,
        progress: f64,
    },
    /// A pack could not be fetched, and the worker has gone on without it. This is the page's own sentence.
    Unfetched(String),
    Panicked(String),
}

impl Focus {
    /// Whether its frames need the worker's second module.
    pub fn needs_tools(&self) -> bool {
        self.wants_pair || self.is_editing || self.is_backstage || self.is_tracing
    }
}

impl Question {
    /// Whether it needs the worker's second module, which is everything that a story can begin without.
    pub fn needs_tools(&self) -> bool {
        !matches!(self, Question::Fingerprint | Question::Tellings(_))
    }
}

impl Command {
    /// The text of the story that it has the worker check.
    pub fn story(&self) -> Option<&str> {
        match self {
            Command::Open { recipe, .. } => Some(&recipe.text),
            Command::Study(recipe, _) => Some(&recipe.text),
            Command::Revise(text) => Some(text),
            _ => None,
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> postcard::Result<T> {
    postcard::from_bytes(bytes)
}

/// For a type that only a format with field names can carry.
mod as_json {
    use serde::de::{DeserializeOwned, Error};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&serde_json::to_string(value).map_err(serde::ser::Error::custom)?)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
        serde_json::from_str(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
