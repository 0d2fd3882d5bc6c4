//! Why a step went as it did. The step is decided again, on a copy of the world, by the code that first decided it.

mod explain;
mod feelings;

use serde::{Deserialize, Serialize};

pub use feelings::{Advised, Between, Coped, How, Reason};

use super::{Director, Felt, Prompt, Shown};
use crate::Input;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub step: u32,
    pub actor: Option<usize>,
    pub manner: Manner,
    /// The question that was being answered.
    pub answering: Option<Recollection>,
    /// The most welcome first.
    pub pulls: Vec<Pull>,
    pub ties: Vec<Tie>,
    /// The conditions that held, as their author wrote them.
    pub conditions: Vec<String>,
    /// The urge, as its author wrote it.
    pub urge: Option<String>,
    /// What made the conditions hold, or the urge grow.
    pub enablers: Vec<Recollection>,
    /// The best first. The one that was taken is among them.
    pub alternatives: Vec<Alternative>,
    /// The largest first.
    pub moved: Vec<Moved>,
    pub changes: Vec<Changed>,
    pub ending: Option<EndingReason>,
    /// What moved the actor, if they have an `affect` mind.
    pub reason: Option<Reason>,
    /// The advice that was behind that.
    pub advice: Option<Advised>,
    /// If it was only an attempt, the conditions that they believed to hold and that did not.
    pub unmet: Vec<String>,
    /// In order, by anyone who thought in this step, even if they then handed the turn on.
    pub copings: Vec<Coped>,
    /// The emotions that the action gave its witnesses, the strongest first.
    pub felt: Vec<Felt>,
    /// For a step between episodes, in which `manner` is `Nobody`.
    pub between: Option<Between>,
    /// The plot points, directions, triggers and sounds behind the action: its goal, its order, or what its conditions read.
    pub prompts: Vec<Prompt>,
    /// The plot points, directions and triggers that followed it in this step.
    pub staged: Vec<Prompt>,
    /// When `manner` is `Directed`. [`Run::backstage`](super::Run::backstage) has the director's reasons.
    pub directed: Option<Directed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directed {
    pub director: Director,
    /// Its place among the actor's offers, with 0 for their favourite.
    pub preference: usize,
}

/// How the turn was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Manner {
    /// Nobody was there to take it.
    #[default]
    Nobody,
    Chosen,
    /// A simulated player drew it by lot.
    Drawn,
    /// The simulated player `contrary` took the move that led furthest from the target.
    Contrary,
    /// A director picked it from the actor's own offers, of which it need not be their favourite.
    Directed,
    /// The drama manager called for a happening, as no offer suited. There is no actor.
    Happening,
    /// An input said what to do.
    Imposed,
    /// They could act, but liked nothing.
    Declined,
    /// No action was possible.
    Blocked,
    Passed,
}

/// An earlier event, as someone remembers it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recollection {
    pub step: u32,
    pub actor: usize,
    /// "hushed him", if the author has said how the action is recalled.
    pub phrase: Option<String>,
    /// Whether the one who remembers it had no part in it.
    pub was_witnessed: bool,
    pub label: String,
}

/// What the action does to one quality of the scene, as the actor sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pull {
    pub quality: usize,
    pub shift: f64,
    pub score: f64,
}

/// What another holder adds to the score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tie {
    pub holder: usize,
    pub hostility: f64,
    pub score: f64,
    /// Whether the memories are wrongs, and not favours.
    pub is_grudge: bool,
    /// The earliest first.
    pub memories: Vec<Recollection>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub label: String,
    /// The score for themselves, for the other holders, and from the urge less any penalty.
    pub scores: [f64; 3],
    pub is_taken: bool,
    /// The input that would make it happen.
    pub input: Input,
}

/// A change in someone's conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moved {
    pub who: usize,
    pub by: f64,
    pub is_witness: bool,
}

/// A change in state other than a quality.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    /// Nobody for the world, one character for an attribute, and two for a relation.
    pub owners: Vec<usize>,
    pub name: String,
    pub before: Shown,
    pub after: Shown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndingReason {
    pub label: String,
    pub conditions: Vec<String>,
    pub causes: Vec<Recollection>,
}
