//! The arc that an author draws, the one that a run lives, and how the director got from one to the other.

mod backstage;
mod course;
mod study;

use serde::{Deserialize, Serialize};

pub use backstage::{Actor, Backstage, Foreseen, Proposal, Sequence, Wish};
pub use course::Course;
pub(super) use course::{Reading, distance};
pub use study::{Band, Gap, Policy, Study};

use super::document::{Edit, Value};
use super::{Director, Point, Run};

/// The director's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drama {
    pub director: Director,
    /// What the arc measures, as an author writes it. `None` while there is no Virtual User.
    pub measure: Option<String>,
    /// In order of step. Empty if none is drawn.
    pub arc: Vec<Point>,
    /// How many the scenario has.
    pub happenings: usize,
    pub use_happenings: bool,
}

impl Run {
    pub fn drama(&self) -> Drama {
        let definition = self.world.definition();
        let story = &definition.director.story;
        Drama {
            director: self.world.director,
            measure: self.upcoming().user.who.map(|who| story.gauge.text(definition, who)),
            arc: story.arc().to_vec(),
            happenings: definition.incidents.len(),
            use_happenings: story.use_happenings,
        }
    }
}

/// The edit that makes these points the scenario's arc. They are put in order with one for each step, the last given,
/// and levels are rounded to three decimals.
pub fn draw_arc(points: &[Point]) -> Edit {
    let levels: std::collections::BTreeMap<u32, f64> = points.iter().map(|point| (point.step, point.level)).collect();
    let written = levels.into_iter().map(|(step, level)| {
        // Adding zero turns -0 into 0.
        let level = (level * 1000.0).round() / 1000.0 + 0.0;
        Value::list([&*step.to_string(), &level.to_string()])
    });
    Edit::Set(vec!["director".into(), "arc".into()], Value::List(written.collect()))
}
