//! What the worker reports of a run. No message grows with the length of the run.

use serde::{Deserialize, Serialize};
use unscripted_format::Input;
use unscripted_reports::Refusal;
use unscripted_reports::{
    Backstage, Choices, Circle, Course, Curves, Directory, Drama, EmotionCurves, Entry, Finds, Intervention,
    Invitation, Knowledge, Life, Living, MindReport, Named, Notes, PairHistory, Player, PlotReport, Premises, Recap,
    Repute, Rumour, Shown, Sight, Snapshot, Told, TownReport, Why, WhyNot,
};

/// A message for each view, or for a part that views share. They travel together, so that all are of one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub cursor: Cursor,
    pub now: Snapshot,
    /// Those whom the run has added to the cast.
    pub newcomers: Vec<unscripted_reports::Member>,
    pub story: StoryMessage,
    pub turn: TurnMessage,
    pub charts: ChartsMessage,
    pub simulate: SimulateMessage,
    pub relations: RelationsMessage,
    pub edit: EditMessage,
    pub backstage: BackstageMessage,
    pub town: TownMessage,
    pub outings: Outings,
    /// For Play, what an explorer perceives.
    pub sight: Option<Sight>,
    /// For Stories, and for a pattern that is being edited.
    pub finds: Option<Finds>,
    /// For Who knows what.
    pub knowledge: Option<Knowledge>,
}

/// Where the run is, and what it has been given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    pub step: u32,
    pub frontier: u32,
    /// Whether the story ends at its frontier.
    pub is_complete: bool,
    /// Whether the cursor has arrived. Until then there is no `why`, and there are few lines.
    pub is_settled: bool,
    /// Whether the story needs advice or a move before it can go on.
    pub is_awaiting: bool,
    /// Why the story cannot go on from its frontier.
    pub halted: Option<Refusal>,
    pub inputs: Vec<Input>,
    /// The step, path and value of each change that the inputs make.
    pub settings: Vec<(u32, String, String)>,
    /// The step of the latest move or advice up to the cursor.
    pub last_move: Option<u32>,
    /// Of the events up to the cursor, in a short run that has inputs, and otherwise 0.
    pub fingerprint: u32,
}

/// The lines round the cursor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StoryMessage {
    pub step: u32,
    /// The first and last step that `lines` covers.
    pub page: [u32; 2],
    pub lines: Vec<Told>,
    pub original: Option<Original>,
    /// Whether the lines are only those that reach the player.
    pub is_partial: bool,
    pub recap: Option<Recap>,
}

impl StoryMessage {
    /// The lines of the step at the cursor.
    pub fn current(&self) -> impl Iterator<Item = &Told> + Clone {
        self.lines.iter().filter(|line| line.step == self.step)
    }
}

/// The future that a "what if" has left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Original {
    /// The step at which the two part.
    pub step: u32,
    pub frontier: u32,
    pub lines: Vec<Told>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TurnMessage {
    pub player: Option<Player>,
    pub choices: Option<Choices>,
    pub notes: Option<Notes>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChartsMessage {
    /// The first and last step of a chart.
    pub window: [u32; 2],
    pub curves: Curves,
    pub emotions: Option<EmotionCurves>,
    /// The same two, in the future that a "what if" has left.
    pub original_curves: Option<Curves>,
    pub original_emotions: Option<EmotionCurves>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SimulateMessage {
    pub why: Option<Why>,
    pub mind: Option<MindReport>,
    pub speed: Speed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Speed {
    /// Steps that the engine has taken in this run, replays included, and the time that they took.
    pub steps: u32,
    pub milliseconds: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RelationsMessage {
    pub pair: Option<([usize; 2], PairHistory)>,
    /// The story's own relations, each from row to column.
    pub tables: Vec<(String, Vec<Vec<Shown>>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EditMessage {
    pub revised: Option<Revised>,
    pub probe: Option<Probe>,
}

/// What the latest edit did to the story.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Revised {
    Same,
    /// The step of the first line that changed.
    From(u32),
}

/// How one action fares in the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    pub samples: Vec<String>,
    pub why_not: Option<WhyNot>,
}

/// What the director wants and has done. Edit and a story's ending show some of it too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BackstageMessage {
    pub drama: Option<Drama>,
    pub course: Option<Course>,
    pub tables: Option<Backstage>,
    pub plot: Option<PlotReport>,
    /// The latest of the times that it has stepped in.
    pub interventions: Vec<Intervention>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TownMessage {
    pub report: Option<TownReport>,
    pub news: Vec<Entry>,
    pub directory: Option<Directory>,
    pub chosen: Vec<Named>,
    pub life: Option<Life>,
    pub premises: Option<Premises>,
    /// The life that a person is playing, unless the cursor is in a visit.
    pub living: Option<Living>,
    /// The tale that is being followed.
    pub rumour: Option<Rumour>,
    pub talk: Vec<Repute>,
    pub occasions: Vec<Invitation>,
    /// For Relations.
    pub circle: Option<Circle>,
}

/// A town's visits, for which its calendar stands still.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outings {
    /// The first and last step of each that has been told.
    pub pauses: Vec<[u32; 2]>,
    /// The first step of the one at the cursor, and whether that has just closed.
    pub current: Option<(u32, bool)>,
}

impl Outings {
    /// The calendar's steps, up to one of the story's.
    pub fn time(&self, step: u32) -> u32 {
        step - self.pauses.iter().map(|&[first, last]| (last.min(step) + 1).saturating_sub(first)).sum::<u32>()
    }

    /// The story's first step at a time of the calendar.
    pub fn step(&self, time: u32) -> u32 {
        self.pauses.iter().fold(time, |step, &[first, last]| if first <= step { step + last + 1 - first } else { step })
    }
}
