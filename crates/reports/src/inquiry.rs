//! Why something never came about in a whole run, followed back from cause to cause.

use serde::{Deserialize, Serialize};

/// What "why not?" is asked about, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Asked {
    /// Every ending, goal and action that is called this.
    Anything(String),
    Action(String),
    Ending(String),
    GoalsOf(String),
    /// The condition that the story was checked with.
    Until,
}

/// The kind of thing that a finding is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    #[default]
    Action,
    Goal,
    Ending,
    Episode,
    Cue,
    Happening,
    Advice,
    Point,
    Direction,
    Trigger,
    /// A condition that is no part of the story.
    Outcome,
}

/// One link in the chain. Each [`Cause`] says which of the other fields it fills in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// It explains the nearest one before it that is less deep.
    pub depth: usize,
    pub cause: Cause,
    pub topic: Topic,
    pub name: String,
    /// The roles of an action that have to have certain holders if it is to help, as `agent: Ada`.
    pub roles: String,
    pub who: String,
    pub detail: String,
    pub step: u32,
    pub times: u32,
    pub number: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// It happened so many `times`, first at `step`.
    #[default]
    Happened,
    /// It never did, in a run that went as far as `step`. `detail` is the ending that stopped it, if one did.
    Never,
    /// It is `quiet`, so there is no telling.
    Quiet,
    /// It is explained elsewhere in the chain.
    Again,
    /// It is past the limits of an inquiry.
    Unexamined,

    /// The condition `detail` never held. If `times` is 1 it was tested on turns, which may all have been those of `who`.
    Unmet,
    /// The same, for a comparison whose one side got no higher, or no lower, than `number`.
    TooLow,
    TooHigh,
    /// Its conditions never held together. At `step`, on any turn of `who`, it came nearest, and lacked `detail`.
    Apart,
    /// The condition `detail` is false whatever happens.
    RuledOut,
    /// No effect could make the condition above hold.
    NoSetter,
    /// Only this could.
    OneSetter,
    /// So many `times` things could, of which `number` are followed.
    Setters,
    /// It happened, as for `Happened`, and the condition above still did not hold.
    NotEnough,
    /// The same, and the effect that matters has a chance.
    Chancy,
    /// The same, and that effect has the condition `detail`, which did not hold.
    Guarded,

    /// Nobody had a turn on which to start it, or nobody who fits `detail` did.
    NoTurn,
    /// Those whom its roles need were never at hand, or none who fits `detail` was.
    NotAtHand,
    NoWord,
    /// It is a reply, and its question was never put.
    NotAsked,
    /// It follows others, which never happened.
    NotLed,
    /// It is a life event that nothing is known to have stood in the way of.
    Unlucky,
    /// It was open to `who` so many `times`, of which `step` came nearest. But a person plays them,
    Played,
    /// or a simulated player does,
    Drawn,
    /// or an input or a director had its way,
    Overruled,
    /// or their `affect` mind had no reason to do it,
    Unprompted,
    /// or it scored below doing nothing,
    Unwelcome,
    /// or the option `detail` came first.
    Beaten,
    /// `who` tried it at `step`, but a holder refused,
    Refused,
    /// or its chance did not come up, or nobody could be made,
    Failed,
    /// or `detail` was not as they believed.
    Mistaken,
    /// `who` has a tendency to it, which the emotion `detail` sets off. That was at most `number` on their turns.
    Unstirred,

    /// Its conditions held at `step`, but the ending `detail` is written first.
    Forestalled,
    /// They held at `step`, while an episode or a question was open.
    Untimely,
    /// It is the ending for when no episode is left.
    Fallback,
    /// Nothing is known to have stood in its way, but whatever calls for such a thing never did.
    Uncalled,
    /// It is a plot point or a cue, and the point that it comes after, or its episode, never came.
    Waiting,
    /// It is the close of an episode that was still playing at the end.
    Unclosed,

    /// `who` reached the goal so many `times`, first at `step`.
    Reached,
    /// It protects something, which held throughout, or first failed to at `step`.
    Kept,
    Broken,
    /// `who` never took it up, for the reason below,
    NotTakenUp,
    /// or as they had no turn,
    Idle,
    /// or as they did not know that its `when` held at `step`,
    Unnoticed,
    /// or as at `step` it had no importance, was met, or had failed.
    Unimportant,
    AlreadyMet,
    AlreadyLost,
    /// They took it up, and at `step` its `fail` came to hold.
    Lost,
    /// They still had it at the end, with `detail` as the plan's next step if there was a plan.
    Pursued,
    /// They gave it up so many `times`, the last at `step`, as there was no plan,
    NoPlan,
    /// or none within the limit on steps, or on work,
    PlanTooLong,
    PlanTooHard,
    /// or the step `detail` was too unlikely to work, or put an interest at risk, or had to wait too long.
    PlanUnlikely,
    PlanRisky,
    PlanHeldUp,
    /// The planner could not meet the goal's condition `detail`.
    Unplanned,
    /// This action would meet the one above, but the planner could not meet its own `detail`.
    StepUnplanned,
    /// The condition above did hold, and `who` did not know.
    Unknown,
    /// No action could meet it, though it may come to hold in other ways.
    NoAction,
    /// This would meet it, but `who` cannot do it and does not count on anyone to,
    NotTheirs,
    /// or it helps only its own actor, and its condition `detail` bars `who`,
    BarredToThem,
    /// or its condition `detail` did not hold and cannot be planned for,
    Unplannable,
    /// or it is no action that anyone chooses, or its effect cannot be foreseen.
    Unchosen,
    Unforeseen,
    /// The condition `detail` is needed on the way to itself.
    Circular,
    /// Each condition could be met by itself.
    Tangled,
    /// A goal that is schemed for was given up.
    NoScheme,
}
