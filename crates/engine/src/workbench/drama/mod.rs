//! The arc that an author draws, the one that a run lives, and how the director got from one to the other.

mod backstage;
mod course;
mod study;

pub use study::Study;

pub(in crate::workbench) use course::{ArcReading, distance};

use unscripted_reports::Drama;

use super::run::Run;

impl Run {
    pub fn drama(&self) -> Drama {
        let definition = self.world.definition();
        let story = &definition.director.story;
        Drama {
            director: self.world.directors.kind,
            measure: self.upcoming().directors.user.who.map(|who| story.measure.text(definition, who)),
            arc: story.arc().to_vec(),
            happenings: definition.happenings.len(),
            use_happenings: story.use_happenings,
        }
    }
}
