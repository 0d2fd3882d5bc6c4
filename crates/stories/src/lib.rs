//! The stories that come with Unscripted, as the text of their scenario files.
//!
//! A story has editions, and the text of a released edition never changes, because links and files name it.

// To revise a story, copy its file to `stories/editions/NAME-N.yaml`, and list that before the story's own file below.

#![warn(missing_docs)]

/// Each story's name and its editions, from the first to the latest. An edition has the name that links give it.
const STORIES: &[(&str, &[(&str, &str)])] = &[
    ("negotiation", &[("negotiation-1", include_str!("../stories/negotiation.yaml"))]),
    ("dinner", &[("dinner-1", include_str!("../stories/dinner.yaml"))]),
    (
        "break-time",
        &[
            ("break-time-1", include_str!("../stories/editions/break-time-1.yaml")),
            ("break-time-2", include_str!("../stories/break-time.yaml")),
        ],
    ),
    ("new-kid", &[("new-kid-1", include_str!("../stories/new-kid.yaml"))]),
    ("interview", &[("interview-1", include_str!("../stories/interview.yaml"))]),
    ("interview-tables", &[("tables-1", include_str!("../stories/interview-tables.yaml"))]),
    (
        "inn",
        &[("inn-1", include_str!("../stories/editions/inn-1.yaml")), ("inn-2", include_str!("../stories/inn.yaml"))],
    ),
    ("town", &[("town-1", include_str!("../stories/town.yaml"))]),
    ("fantasy", &[("fantasy-1", include_str!("../stories/fantasy.yaml"))]),
    ("lift", &[("lift-1", include_str!("../stories/lift.yaml"))]),
];

/// The template that a new story starts from.
pub const STARTER: &str = include_str!("../stories/starter.yaml");

/// Editions that are not on offer as stories. Links name them, so one that has been released stays here for good.
const OTHER_EDITIONS: [(&str, &str); 1] = [("starter-1", STARTER)];

/// The name of each story.
pub fn names() -> impl Iterator<Item = &'static str> {
    STORIES.iter().map(|&(name, _)| name)
}

/// Whether a story is a paper's worked example, which is there to be studied and not to be enjoyed.
#[doc(hidden)]
pub fn is_example(name: &str) -> bool {
    name == "interview-tables"
}

fn texts(story: &str) -> impl Iterator<Item = &'static str> {
    STORIES.iter().filter(move |(name, _)| *name == story).flat_map(|&(_, editions)| editions).map(|&(_, text)| text)
}

fn numbered(name: &str) -> Option<&'static str> {
    let (story, number) = name.rsplit_once('-')?;
    (1..).zip(texts(story)).find(|(own, _): &(u32, _)| own.to_string() == number).map(|(_, text)| text)
}

/// The scenario file of a story's latest edition or, for a name such as `inn-1`, of the edition with that number.
pub fn text(name: &str) -> Option<&'static str> {
    texts(name).last().or_else(|| numbered(name))
}

/// The file that a name under `include` stands for. It never changes: `inn` is the first edition, and `inn-2` the second.
pub fn pack(name: &str) -> Option<&'static str> {
    texts(name).next().or_else(|| numbered(name))
}

/// The name by which the latest edition of each story is included.
#[doc(hidden)]
pub fn pack_names() -> impl Iterator<Item = String> {
    STORIES.iter().map(|&(name, editions)| match editions.len() {
        1 => name.to_owned(),
        latest => format!("{name}-{latest}"),
    })
}

/// Every text that a link can name, such as `dinner-1`. An edition's text never changes.
pub fn editions() -> impl Iterator<Item = (&'static str, &'static str)> {
    STORIES.iter().flat_map(|&(_, editions)| editions).copied().chain(OTHER_EDITIONS)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_name_includes_the_first_edition_and_runs_the_latest() {
        for (&(name, editions), latest) in STORIES.iter().zip(pack_names()) {
            let [first, last] = [editions.first(), editions.last()].map(|edition| edition.map(|&(_, text)| text));
            assert!(pack(name) == first && pack(&format!("{name}-1")) == first, "{name}");
            assert!(text(name) == last && pack(&latest) == last && text(&format!("{name}-1")) == first, "{name}");
            for number in ["0", "01", "99"] {
                assert!(pack(&format!("{name}-{number}")).is_none(), "{name}-{number}");
            }
        }
    }
}
