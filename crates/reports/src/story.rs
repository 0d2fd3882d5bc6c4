//! The lines of a story, and the stories that the sifter finds in it.

use serde::{Deserialize, Serialize};

use crate::now::Feeling;

/// One line of the story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Told {
    pub id: u32,
    pub step: u32,
    pub beat: Beat,
    /// In a town, only the guests of a visit are members.
    pub holders: Vec<usize>,
    pub prose: String,
    pub narration: String,
    pub speech: String,
    pub gesture: Option<String>,
    /// The actor's.
    pub feeling: Feeling,
    /// Among a player's lines, whether it came from another place.
    pub is_overheard: bool,
    /// Among a player's lines, whether they only saw that its holders were talking. It then has no text.
    pub is_whisper: bool,
    /// The end of the prose, if that is for the audience alone.
    pub aside: String,
    /// Whether the speaker believes otherwise. A player is told this only of their own lines.
    pub is_lie: bool,
    /// The ids of the lines that it is made from, but for those of its aside.
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Beat {
    Opening,
    Action,
    Ending,
    /// An action that turned out to be impossible. It has holders, like any other.
    Attempt,
    /// The opening of an episode, which has its step to itself. It may have no text, like the next two.
    Episode,
    /// Something that happens in an episode with no actor, such as an entrance.
    Cue,
    /// An event with no actor that the drama manager called for.
    Happening,
    /// The close of an episode.
    Closing,
    /// What the one holder says in a talk: a greeting, a report, a question or a goodbye.
    Talk,
    /// Their answer to advice.
    Accepted,
    Refused,
    /// Its prose is the caption.
    Sound,
    /// The narration of a plot point, which may be nothing, as may that of the next two.
    Point,
    Direction,
    Trigger,
    /// A line in the scene of one of those. Its one holder, if it has one, is the speaker.
    Line,
}

/// A person or a place. In a town `id` is for `Run::life` or `Run::premises`, and elsewhere it is a member's position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named {
    pub id: usize,
    pub name: String,
    pub is_place: bool,
}

/// An event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u32,
    pub step: u32,
    pub year: Option<i32>,
    pub action: String,
    pub text: String,
    /// The holders of its roles, and then any others whom it concerns.
    pub about: Vec<Named>,
    /// Ids, for `Run::entry`.
    pub causes: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finds {
    /// Each that was looked for, in declared order.
    pub patterns: Vec<Sought>,
    /// The best first.
    pub finds: Vec<Find>,
    /// Why each pattern that went past a limit was stopped.
    pub stopped: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sought {
    pub name: String,
    pub label: String,
    pub matches: usize,
    /// The matches, once those with the same cast are merged.
    pub finds: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub pattern: String,
    pub label: String,
    pub title: String,
    /// The passages and the closing words, as one paragraph.
    pub prose: String,
    /// By event, the part of the prose that tells it. It may be empty.
    pub passages: Vec<String>,
    pub closing: String,
    pub events: Vec<Entry>,
    /// Each variable with its holder.
    pub cast: Vec<(String, Named)>,
    /// How many matches have this cast. The one that is told is the shortest.
    pub times: usize,
    /// In a town: the latest step of the story at which the most of its people were there, and who they were.
    pub together: Option<(u32, Vec<usize>)>,
}
