//! What a player can do, and what they perceive. A place is its position in [`Sight::rooms`].

use serde::{Deserialize, Serialize};
use unscripted_format::Input;

use crate::news::Makings;
use crate::now::Shown;

/// What a person can do with the next step. [`Input::pass`] is always open too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub step: u32,
    pub who: usize,
    /// Whose question they are answering.
    pub asker: Option<usize>,
    /// One to six. If that is all there is, they are in the author's order. Otherwise they are different actions,
    /// and those that the character's own mind likes best.
    pub first: Vec<Choice>,
    /// Empty if `first` is all there is. Otherwise every choice, by addressee and with the best liked first.
    pub more: Vec<ChoiceGroup>,
    /// Whether they can pick a tale of their own to tell or deny. If so, the lists have only those that they have thought of.
    pub can_tell: bool,
    /// Empty unless they can make one up.
    pub makings: Vec<Makings>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChoiceGroup {
    /// `None` for actions that are addressed to nobody.
    pub to: Option<usize>,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub to: Option<usize>,
    pub input: Input,
}

/// The Virtual User.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub who: usize,
    /// False while their own mind or a simulated player moves for them.
    pub is_person: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub label: String,
    pub input: Input,
    /// The place, the position in [`Sight::things`] and the character that it is aimed at.
    pub place: Option<usize>,
    pub thing: Option<usize>,
    pub to: Option<usize>,
    /// Whether it takes them to that place.
    pub goes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub player: usize,
    /// How many turns they have had.
    pub turns: u32,
    pub here: usize,
    /// The others who are here.
    pub people: Vec<Seen>,
    /// None can be seen in the dark.
    pub things: Vec<Thing>,
    /// The place that they are listening to, and who is in it.
    pub listening: Option<(usize, Vec<usize>)>,
    /// The latest from another place, while they have it in mind.
    pub sound: Option<Noise>,
    pub rooms: Vec<Room>,
    /// Each pair once.
    pub ways: Vec<[usize; 2]>,
    /// In the order in which they were learned.
    pub notebook: Vec<Note>,
    /// All that they can do besides passing, in the author's order. Empty unless the next step is theirs to choose.
    pub moves: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub who: usize,
    /// Their `visible` attributes.
    pub state: Vec<(String, Shown)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub label: String,
    pub holder: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    pub caption: String,
    pub step: u32,
    pub from: usize,
    /// The next place on the way to it.
    pub way: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub label: String,
    pub backdrop: String,
    /// Its column and row.
    pub grid: [u32; 2],
    pub is_visited: bool,
    /// One of `vocabulary("light")`, for the place that they are in and those next to it.
    pub light: Option<String>,
}

/// A fact that they have learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub label: String,
    pub text: String,
    /// 0 if no event taught it.
    pub step: u32,
}
