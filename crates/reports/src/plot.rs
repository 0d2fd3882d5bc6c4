//! The plot as the director sees it, and each time that it stepped in. A point is its position in [`PlotReport::points`].

use serde::{Deserialize, Serialize};
use unscripted_format::{Mode, Symptom};

use crate::play::Note;
use crate::why::Changed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlotReport {
    pub mode: Mode,
    /// How many the player has had.
    pub turns: u32,
    pub points: Vec<PlotNode>,
    /// Each with the name or label of its holder, once it is bound.
    pub variables: Vec<(String, Option<String>)>,
    /// The turn in which the latest forecast was made. Only the `predictive` mode makes any.
    pub forecast_turn: Option<u32>,
    /// The measures `plot.done`, `plot.missed`, `plot.late` and `plot.obtrusiveness`.
    pub done: f64,
    pub missed: u32,
    pub late: u32,
    pub obtrusiveness: f64,
    pub player: PlayerModel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlotNode {
    pub name: String,
    pub label: String,
    pub after: Vec<usize>,
    /// The longest chain of points before it.
    pub depth: usize,
    /// Its place among the points of that depth, from 0, in an order that keeps links from crossing.
    pub lane: usize,
    pub standing: Standing,
    /// As written, in the player's turns since its last predecessor.
    pub window: Option<[u32; 2]>,
    /// The last turn in which it is on time, once it is active.
    pub deadline: Option<u32>,
    /// The turns by which it was late, or is so far.
    pub lateness: u32,
    /// The latest forecast's chance that it is on time, while that is still open.
    pub chance: Option<f64>,
    pub conditions: Vec<PlotCondition>,
    /// How many directions it has had.
    pub directions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Waiting,
    Active,
    /// Active, with its window missed.
    Late,
    Done {
        step: u32,
        turn: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlotCondition {
    /// As its author wrote it.
    pub text: String,
    pub class: Option<String>,
    /// For an active point, with the casting that comes nearest to meeting it.
    pub holds: Option<bool>,
    /// For an active point, whether the search finds that only a direction could make it hold.
    pub is_impossible: bool,
}

/// What the director thinks the player knows, and is like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerModel {
    pub facts: Vec<Note>,
    /// The labels of the others.
    pub unknown_facts: Vec<String>,
    /// The labels of places.
    pub visited: Vec<String>,
    pub people: Vec<Assumed>,
    /// Those that they have seen.
    pub things: Vec<Assumed>,
    /// The strongest first.
    pub habits: Vec<Habit>,
}

/// Where the player takes someone or something to be, and where it is, as the labels of places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assumed {
    pub label: String,
    /// `None` if they have no idea.
    pub believed: Option<String>,
    /// `None` if it is nowhere.
    pub real: Option<String>,
}

/// A sort of option that has been open to the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    /// The action's name made readable. `None` is passing.
    pub action: Option<String>,
    pub cue: Lure,
    /// The model takes an option in proportion to this.
    pub weight: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Intervention {
    /// Its event's, as in [`Told::id`].
    pub id: u32,
    pub step: u32,
    /// How many turns the player had had.
    pub turn: u32,
    /// The direction's or the trigger's.
    pub label: String,
    /// The label of the place where it happened, if the author said.
    pub place: Option<String>,
    /// Its text, the caption of its sound and its scene, each with whether it reached the player.
    pub lines: Vec<(String, bool)>,
    pub grounds: Grounds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Grounds {
    Direction {
        /// The label of the plot point that it served.
        point: String,
        occasion: Occasion,
        /// Whether the search had found the point impossible, and not just unlikely.
        is_impossible: bool,
        is_repair: bool,
        /// The player's turns until its window closed. Below 0, how late it was.
        left: i64,
        /// The condition that did not hold, as its author wrote it, and its class.
        condition: String,
        class: String,
        /// `who`, `where`, `fact` and `thing`, if the condition has them, and then the direction's own variables, each
        /// with the name or label of its holder.
        cast: Vec<(String, String)>,
        obtrusiveness: f64,
        /// In the order in which they were tried.
        tried: Vec<Tried>,
    },
    /// The player had shown the symptom in so many turns.
    Trigger { symptom: Symptom, turns: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tried {
    pub label: String,
    pub obtrusiveness: f64,
    /// The share of imagined futures in which it worked.
    pub chance: f64,
}

/// A plot point, direction, trigger or sound that had a part in a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub step: u32,
    pub kind: PromptKind,
    /// For a sound, its caption.
    pub label: String,
    /// Those that held, as their author wrote them.
    pub conditions: Vec<String>,
    /// Only for one of the step that is being explained.
    pub changes: Vec<Changed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PromptKind {
    Point,
    Direction,
    Trigger,
    Sound,
}

/// What there is about an option that might draw someone to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lure {
    /// Doing nothing.
    Pass,
    /// Something that they have not tried.
    Fresh,
    Again,
    /// A way that leads towards a sound.
    Sound,
    /// A way to more light.
    Light,
    /// A way to where they think someone is.
    Company,
    Unvisited,
    /// Any other way.
    Back,
}

/// Why the director stepped in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    /// A window had been missed.
    Missed,
    /// A forecast gave this chance of meeting it.
    Foreseen(f64),
    /// The `blind` director's lot came up.
    Whim,
}
