//! The stories that come with Unscripted, as the text of their scenario files.
//!
//! A story has editions, and the text of a released edition never changes, because links and files name it.

// To revise a story, copy its file to `stories/editions/NAME-N.yaml`, and list that before the story's own file below.
// An edition that has only been added to needs no copy, as it is the first so many bytes of that file.

#![warn(missing_docs)]

use std::sync::LazyLock;

/// All that is known of an edition without its text, which the page fetches.
#[doc(hidden)]
#[derive(Debug, PartialEq)]
pub struct Edition {
    /// Empty if it is not on offer as a story.
    story: &'static str,
    /// What links call it.
    pub name: &'static str,
    /// The path, under `stories`, of a file that starts with its text.
    pub file: &'static str,
    pub bytes: usize,
}

// The texts are a list of their own, so that a program that never asks for one is built without them.
macro_rules! editions {
    (@text $file:literal $($bytes:literal)?) => { include_str!(concat!("../stories/", $file))$(.split_at($bytes).0)? };
    ($($story:literal, $name:literal, $file:literal $([..$bytes:literal])?;)*) => {
        /// A story's editions run from the first to the latest. Links name them, so one that has been released stays for good.
        #[doc(hidden)]
        pub static EDITIONS: &[Edition] =
            &[$(Edition { story: $story, name: $name, file: $file, bytes: editions!(@text $file $($bytes)?).len() }),*];
        static TEXTS: &[&str] = &[$(editions!(@text $file $($bytes)?)),*];
    };
}

editions! {
    "green-room", "green-room-1", "green-room.yaml";
    "othello", "othello-1", "othello.yaml";
    "negotiation", "negotiation-1", "negotiation.yaml"[..149849];
    "negotiation", "negotiation-2", "negotiation.yaml";
    "dinner", "dinner-1", "dinner.yaml"[..24724];
    "dinner", "dinner-2", "dinner.yaml";
    "break-time", "break-time-1", "editions/break-time-1.yaml";
    "break-time", "break-time-2", "break-time.yaml";
    "new-kid", "new-kid-1", "editions/new-kid-1.yaml";
    "new-kid", "new-kid-2", "new-kid.yaml";
    "group-chat", "group-chat-1", "group-chat.yaml";
    "interview", "interview-1", "interview.yaml"[..76267];
    "interview", "interview-2", "interview.yaml";
    "interview-tables", "tables-1", "interview-tables.yaml"[..8372];
    "interview-tables", "tables-2", "interview-tables.yaml";
    "inn", "inn-1", "editions/inn-1.yaml";
    "inn", "inn-2", "inn.yaml";
    "town", "town-1", "editions/town-1.yaml";
    "town", "town-2", "town.yaml";
    "fantasy", "fantasy-1", "fantasy.yaml"[..3731];
    "fantasy", "fantasy-2", "fantasy.yaml";
    "lift", "lift-1", "lift.yaml"[..9090];
    "lift", "lift-2", "lift.yaml";
    "society", "society-1", "society.yaml";
    "", "starter-1", "starter.yaml";
}

/// The template that a new story starts from.
pub const STARTER: &str = include_str!("../stories/starter.yaml");

/// The name and title of the story that is a paper's worked example, which is there to be studied and not to be enjoyed.
#[doc(hidden)]
pub const EXAMPLE: (&str, &str) = ("interview-tables", "The Interview, by the Book");

/// The one that is there to be included, and has only stand-ins for a cast.
#[doc(hidden)]
pub const PACK: &str = "society";

/// Each story's editions.
fn stories() -> impl Iterator<Item = &'static [Edition]> {
    EDITIONS.chunk_by(|a, b| a.story == b.story).filter(|editions| !editions[0].story.is_empty())
}

impl Edition {
    /// The one that [`file`] gives.
    pub fn to_run(name: &str) -> Option<&'static Edition> {
        Edition::all_of(name).last().or_else(|| Edition::numbered(name))
    }

    /// The one that [`pack`] gives.
    pub fn to_include(name: &str) -> Option<&'static Edition> {
        Edition::all_of(name).first().or_else(|| Edition::numbered(name))
    }

    /// The name by which it is run, now and after any later edition.
    pub fn lasting_name(&self) -> Option<String> {
        let (number, _) = (1_u32..).zip(Edition::all_of(self.story)).find(|&(_, own)| own == self)?;
        Some(format!("{}-{number}", self.story))
    }

    fn all_of(story: &str) -> &'static [Edition] {
        stories().find(|editions| editions[0].story == story).unwrap_or_default()
    }

    fn numbered(name: &str) -> Option<&'static Edition> {
        let (story, number) = name.rsplit_once('-')?;
        (1_u32..).zip(Edition::all_of(story)).find(|(own, _)| own.to_string() == number).map(|(_, edition)| edition)
    }

    fn text(&self) -> Option<&'static str> {
        editions().find(|&(name, _)| name == self.name).map(|(_, text)| text)
    }
}

/// The name of each story.
pub fn names() -> impl Iterator<Item = &'static str> {
    stories().map(|editions| editions[0].story)
}

/// The scenario file of a story's latest edition or, for a name such as `inn-1`, of the edition with that number.
///
/// `town` has the pack that it uses written out in place, so that it can be checked with no packs at hand, as it always could.
pub fn text(name: &str) -> Option<&'static str> {
    static WHOLE_TOWN: LazyLock<Option<String>> = LazyLock::new(|| {
        let society: String = pack(PACK)?.lines().flat_map(|line| ["      ", line, "\n"]).collect();
        Some(file("town")?.replacen("    pack: society\n", &format!("    pack:\n{society}"), 1))
    });
    if name == "town" { WHOLE_TOWN.as_deref() } else { file(name) }
}

/// The same, but always as it is written, which is how a link knows it.
#[doc(hidden)]
pub fn file(name: &str) -> Option<&'static str> {
    Edition::to_run(name)?.text()
}

/// The file that a name under `include` stands for. It never changes: `inn` is the first edition, and `inn-2` the second.
pub fn pack(name: &str) -> Option<&'static str> {
    Edition::to_include(name)?.text()
}

/// The name by which the latest edition of each story is included.
#[doc(hidden)]
pub fn pack_names() -> impl Iterator<Item = String> {
    stories().map(|editions| match editions.len() {
        1 => editions[0].story.to_owned(),
        latest => format!("{}-{latest}", editions[0].story),
    })
}

/// Every text that a link can name, such as `dinner-1`. An edition's text never changes.
pub fn editions() -> impl Iterator<Item = (&'static str, &'static str)> {
    EDITIONS.iter().map(|edition| edition.name).zip(TEXTS.iter().copied())
}

/// Each experiment's name, the story that it runs, and its file.
const EXPERIMENTS: &[(&str, &str, &str)] = &[
    ("forces-figure-2", "negotiation", include_str!("../experiments/forces-figure-2.json")),
    ("forces-figure-3", "negotiation", include_str!("../experiments/forces-figure-3.json")),
    ("forces-settings", "negotiation", include_str!("../experiments/forces-settings.json")),
    ("advice", "break-time", include_str!("../experiments/advice.json")),
    ("drama", "interview", include_str!("../experiments/drama.json")),
    ("drama-green-room", "green-room", include_str!("../experiments/drama-green-room.json")),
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
    fn the_example_has_the_title_in_its_file() {
        assert!(text(EXAMPLE.0).unwrap().contains(&format!("\ntitle: {}\n", EXAMPLE.1)));
    }

    #[test]
    fn a_bare_name_includes_the_first_edition_and_runs_the_latest() {
        for ((name, editions), latest) in names().zip(stories()).zip(pack_names()) {
            let [first, last] = [editions.first(), editions.last()].map(|edition| edition.and_then(Edition::text));
            assert!(pack(name) == first && pack(&format!("{name}-1")) == first, "{name}");
            assert!(file(name) == last && pack(&latest) == last && text(&format!("{name}-1")) == first, "{name}");
            for number in ["0", "01", "99"] {
                assert!(pack(&format!("{name}-{number}")).is_none(), "{name}-{number}");
            }
        }
    }
}
