//! The plot director of Magerko and Laird's IDA (2004). `docs/plot.md` has the model.

mod casting;
mod forecast;
mod habits;
mod maybe;
mod needs;
mod points;
mod progress;
mod reach;
mod steer;
mod trial;
mod unseen;

use serde::{Deserialize, Serialize};

pub use habits::Cue;
pub(crate) use habits::{as_modelled, study};
pub(crate) use needs::{CLASSES, Need};
pub(crate) use points::perform_due;
pub(crate) use progress::{MEASURES, Progress};
pub(crate) use reach::Reach;
pub use steer::Occasion;
pub(crate) use steer::{Steering, steer};
pub(crate) use unseen::rehearse;

use crate::expr::Expr;
use crate::ids::{ActionId, GlobalId};
use crate::scenario::{Kind, Response, Wanted};

/// What a direction is told of the condition that it serves: the first places in its binding.
pub(crate) const GIVEN: [&str; 5] = ["who", "where", "fact", "thing", "left"];

#[derive(Debug, Default)]
pub(crate) struct Plot {
    /// Each is kept as an entry of `world`. A point's binding has them all, in this order.
    pub variables: Vec<(GlobalId, Kind)>,
    pub points: Vec<Point>,
    pub directions: Vec<Direction>,
    pub mode: Mode,
    /// How many turns before a window closes a forecast may bring a hint.
    pub lead: u32,
    /// The chance in each turn that the `blind` director steps in.
    pub rate: f64,
}

/// When the director steps in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub enum Mode {
    Watch,
    Reactive,
    #[default]
    Predictive,
    Blind,
}

impl Mode {
    pub(crate) const ALL: [Mode; 4] = [Mode::Watch, Mode::Reactive, Mode::Predictive, Mode::Blind];
    pub(crate) const NAMES: [&str; 4] = ["watch", "reactive", "predictive", "blind"];
}

#[derive(Debug)]
pub(crate) struct Point {
    pub label: String,
    pub after: Vec<usize>,
    /// The ends of its window, in the player's turns since its last predecessor.
    pub opens: u32,
    pub closes: Option<u32>,
    pub wanted: Wanted,
    /// By condition.
    pub needs: Vec<Need>,
    pub response: Response,
}

#[derive(Debug)]
pub(crate) struct Direction {
    pub name: String,
    pub label: String,
    pub class: String,
    pub obtrusiveness: f64,
    /// Whether it answers what has become impossible, and not what is unlikely.
    pub is_repair: bool,
    /// In the player's turns.
    pub cooldown: u32,
    /// The names of its own.
    pub variables: Vec<String>,
    pub wanted: Wanted,
    /// The castings for which this is highest are tried.
    pub prefer: Option<Expr>,
    pub response: Response,
}

/// What the player did with a turn.
#[derive(Clone, Copy)]
pub(crate) struct Conduct {
    pub action: Option<ActionId>,
    /// Whether they did nothing when they could have acted.
    pub was_idle: bool,
}
