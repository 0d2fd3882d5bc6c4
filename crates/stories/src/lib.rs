//! The stories that come with Unscripted, as the text of their scenario files.

#![warn(missing_docs)]

/// Each story as it stands, with the name of its edition.
const STORIES: [(&str, &str, &str); 10] = [
    ("negotiation", "negotiation-1", include_str!("../stories/negotiation.yaml")),
    ("dinner", "dinner-1", include_str!("../stories/dinner.yaml")),
    ("break-time", "break-time-1", include_str!("../stories/break-time.yaml")),
    ("new-kid", "new-kid-1", include_str!("../stories/new-kid.yaml")),
    ("interview", "interview-1", include_str!("../stories/interview.yaml")),
    ("interview-tables", "tables-1", include_str!("../stories/interview-tables.yaml")),
    ("inn", "inn-1", include_str!("../stories/inn.yaml")),
    ("town", "town-1", include_str!("../stories/town.yaml")),
    ("fantasy", "fantasy-1", include_str!("../stories/fantasy.yaml")),
    ("lift", "lift-1", include_str!("../stories/lift.yaml")),
];

/// The template that a new story starts from.
pub const STARTER: &str = include_str!("../stories/starter.yaml");

/// Editions that are not on offer as stories. Links name them, so one that has been released stays here for good.
const OTHER_EDITIONS: [(&str, &str); 1] = [("starter-1", STARTER)];

/// The name of each story.
pub fn names() -> impl Iterator<Item = &'static str> {
    STORIES.into_iter().map(|(name, ..)| name)
}

/// Whether a story is a paper's worked example, which is there to be studied and not to be enjoyed.
#[doc(hidden)]
pub fn is_example(name: &str) -> bool {
    name == "interview-tables"
}

/// The scenario file of the story with this name.
pub fn text(name: &str) -> Option<&'static str> {
    STORIES.into_iter().find(|(known, ..)| *known == name).map(|(.., text)| text)
}

/// Every text that a link can name, such as `dinner-1`. An edition's text never changes.
pub fn editions() -> impl Iterator<Item = (&'static str, &'static str)> {
    STORIES.into_iter().map(|(_, edition, text)| (edition, text)).chain(OTHER_EDITIONS)
}

/// Each experiment's name, the story that it runs, and its file.
const EXPERIMENTS: &[(&str, &str, &str)] = &[
    ("forces-figure-2", "negotiation", include_str!("../experiments/forces-figure-2.json")),
    ("forces-figure-3", "negotiation", include_str!("../experiments/forces-figure-3.json")),
    ("forces-settings", "negotiation", include_str!("../experiments/forces-settings.json")),
    ("advice", "break-time", include_str!("../experiments/advice.json")),
    ("drama", "interview", include_str!("../experiments/drama.json")),
    ("plot", "inn", include_str!("../experiments/plot.json")),
    ("towns", "town", include_str!("../experiments/towns.json")),
];

/// The name of each experiment that repeats one of a paper's.
pub fn experiments() -> impl Iterator<Item = &'static str> {
    EXPERIMENTS.iter().map(|&(name, ..)| name)
}

/// The name of the story that an experiment runs, and the experiment as JSON.
pub fn experiment(name: &str) -> Option<(&'static str, &'static str)> {
    EXPERIMENTS.iter().find(|(known, ..)| *known == name).map(|&(_, story, json)| (story, json))
}
