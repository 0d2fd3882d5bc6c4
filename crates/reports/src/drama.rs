//! The arc that an author draws, the one that a run lives, and what a director weighed on the way.

use serde::{Deserialize, Serialize};
use unscripted_format::document::{Edit, Value};
use unscripted_format::{ArcPoint, DirectorKind};

/// The director's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drama {
    pub director: DirectorKind,
    /// What the arc measures, as an author writes it. `None` while there is no Virtual User.
    pub measure: Option<String>,
    /// In order of step. Empty if none is drawn.
    pub arc: Vec<ArcPoint>,
    /// How many the scenario has.
    pub happenings: usize,
    pub use_happenings: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backstage {
    pub step: u32,
    pub director: DirectorKind,
    /// `None` under double appraisal, which has no target.
    pub wish: Option<Wish>,
    /// The paper's Table 1, for each. The first is the one whose turn it was.
    pub actors: Vec<Actor>,
    /// Its Table 2, the best first. Empty under double appraisal.
    pub ranking: Vec<Sequence>,
    /// Those that were tried because no offer suited, the nearest first.
    pub happenings: Vec<Proposal>,
    /// Whether the director's allowance of work ran out before everything was tried.
    pub is_cut_short: bool,
}

/// What the drama manager wanted of the step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wish {
    /// The Virtual User, and their measure as an author writes it.
    pub who: usize,
    pub measure: String,
    pub fit: Fit,
    /// The measure before the action, and where it should be after it.
    pub level: f64,
    pub target: f64,
    /// The impact that was wanted.
    pub impact: f64,
    pub tolerance: f64,
    /// 0 if some offer was within the tolerance. Otherwise the impact that was wanted beyond that of the nearest.
    pub shortfall: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Actor {
    pub who: usize,
    /// In their own order of preference. There may be none.
    pub offers: Vec<Proposal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub foreseen: Foreseen,
    pub is_shortlisted: bool,
    pub is_taken: bool,
}

/// An action or a happening, as it went in the director's imagination.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Foreseen {
    pub label: String,
    /// The actor first. A happening has none.
    pub holders: Vec<usize>,
    /// The change in the measure or, under double appraisal, the sum of the changes in all the others' feelings.
    pub impact: f64,
    /// From the impact that was wanted. `None` under double appraisal.
    pub distance: Option<f64>,
    /// The Virtual User's emotion, or `conflict`, that moves most, and by how much.
    pub emotion: Option<(String, f64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequence {
    pub first: Foreseen,
    pub follow_up: Option<Foreseen>,
    /// The mean over its actions.
    pub distance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub director: DirectorKind,
    /// The steps that each point is the mean of. The first point is of step 0.
    pub stride: u32,
    /// The last step.
    pub steps: u32,
    /// `None` where there was no Virtual User or no target.
    pub lived: Vec<Option<f32>>,
    pub wanted: Vec<Option<f32>>,
    /// The root of the mean squared gap between the two, over every step from 1 that has both.
    pub distance: Option<f64>,
    /// The label of the ending that was reached.
    pub ending: Option<String>,
}

/// Who moves for the person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Policy {
    Own,
    Random,
    Contrary,
}

/// What many runs lived. Each list is by step, from 0, and has `None` where no run had a target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub runs: usize,
    /// The 10th, 50th and 90th percentiles.
    pub levels: Vec<Option<[f32; 3]>>,
    /// The median, as a `level` or a `slope` starts from where each run stands.
    pub wanted: Vec<Option<f32>>,
    /// The mean of the runs' own distances.
    pub distance: Option<f64>,
    pub gaps: Vec<Gap>,
}

/// Steps at which, in at least half the runs that were managed then, no offer came within the tolerance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    /// Both count.
    pub from: u32,
    pub to: u32,
    /// Whether the cast needed something to raise the measure, and not to lower it.
    pub wants_more: bool,
}

/// The edit that makes these points the scenario's arc. They are put in order with one for each step, the last given,
/// and levels are rounded to three decimals.
pub fn draw_arc(points: &[ArcPoint]) -> Edit {
    let levels: std::collections::BTreeMap<u32, f64> = points.iter().map(|point| (point.step, point.level)).collect();
    let written = levels.into_iter().map(|(step, level)| {
        // Adding zero turns -0 into 0.
        let level = (level * 1000.0).round() / 1000.0 + 0.0;
        Value::list([&*step.to_string(), &level.to_string()])
    });
    Edit::Set(vec!["director".into(), "arc".into()], Value::List(written.collect()))
}

/// How an action's impact is compared with what is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fit {
    Level,
    Slope,
}
