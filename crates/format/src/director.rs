//! The settings of `director` and `triggers` that the page shows too.

use serde::{Deserialize, Serialize};

/// A scenario's `director.kind`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum DirectorKind {
    #[default]
    None,
    DoubleAppraisal,
    Ddm,
    Plot,
}

impl DirectorKind {
    /// In the order of `NAMES`.
    pub const ALL: [DirectorKind; DirectorKind::NAMES.len()] =
        [DirectorKind::None, DirectorKind::DoubleAppraisal, DirectorKind::Ddm, DirectorKind::Plot];
    pub const NAMES: [&str; 4] = ["none", "double_appraisal", "ddm", "plot"];
}

/// When the director steps in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Watch,
    Reactive,
    #[default]
    Predictive,
    Blind,
}

impl Mode {
    pub const ALL: [Mode; 4] = [Mode::Watch, Mode::Reactive, Mode::Predictive, Mode::Blind];
    pub const NAMES: [&str; 4] = ["watch", "reactive", "predictive", "blind"];
}

/// What the player is doing that calls for a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Symptom {
    Idle,
    Reckless,
    Stuck,
    OutOfRole,
    WrongGoal,
}

impl Symptom {
    pub const ALL: [Symptom; 5] =
        [Symptom::Idle, Symptom::Reckless, Symptom::Stuck, Symptom::OutOfRole, Symptom::WrongGoal];
    pub const NAMES: [&str; 5] = ["idle", "reckless", "stuck", "out_of_role", "wrong_goal"];
}

/// One point of an arc.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArcPoint {
    pub step: u32,
    pub level: f64,
}

impl ArcPoint {
    /// The level on the line through some points, which is flat before the first and after the last.
    pub fn between(points: &[ArcPoint], step: u32) -> f64 {
        let next = points.partition_point(|point| point.step < step);
        let (from, to) = (points[next.saturating_sub(1)], points[next.min(points.len() - 1)]);
        match to.step - from.step {
            0 => to.level,
            span => from.level + (to.level - from.level) * f64::from(step - from.step) / f64::from(span),
        }
    }
}
