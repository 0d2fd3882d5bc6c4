//! Why a step went as it did, and why an action was not taken.

use serde::{Deserialize, Serialize};
use unscripted_format::{DirectorKind, Input};

use crate::mind::{Felt, Intent, PlanLimit};
use crate::now::Shown;
use crate::plot::Prompt;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub step: u32,
    pub actor: Option<usize>,
    pub manner: Manner,
    /// The question that was being answered.
    pub answering: Option<Recollection>,
    /// The most welcome first.
    pub pulls: Vec<Pull>,
    pub ties: Vec<Tie>,
    /// The conditions that held, as their author wrote them.
    pub conditions: Vec<String>,
    /// The urge, as its author wrote it.
    pub urge: Option<String>,
    /// What made the conditions hold, or the urge grow.
    pub enablers: Vec<Recollection>,
    /// The latest of those that the urge reads.
    pub urged_by: Option<Recollection>,
    /// The best first. The one that was taken is among them.
    pub alternatives: Vec<Alternative>,
    /// The largest first.
    pub moved: Vec<Moved>,
    pub changes: Vec<Changed>,
    pub ending: Option<EndingReason>,
    /// What moved the actor, if they have an `affect` mind.
    pub reason: Option<Reason>,
    /// The advice that was behind that.
    pub advice: Option<Advised>,
    /// If it was only an attempt, the conditions that they believed to hold and that did not.
    pub unmet: Vec<String>,
    /// In order, by anyone who thought in this step, even if they then handed the turn on.
    pub copings: Vec<Coped>,
    /// The emotions that the action gave its witnesses, the strongest first.
    pub felt: Vec<Felt>,
    /// For a step between episodes, in which `manner` is `Nobody`.
    pub between: Option<Between>,
    /// The plot points, directions, triggers and sounds behind the action: its goal, its order, or what its conditions read.
    pub prompts: Vec<Prompt>,
    /// The plot points, directions and triggers that followed it in this step.
    pub staged: Vec<Prompt>,
    /// When `manner` is `Directed`. `Run::backstage` has the director's reasons.
    pub directed: Option<Directed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directed {
    pub director: DirectorKind,
    /// Its place among the actor's offers, with 0 for their favourite.
    pub preference: usize,
}

/// How the turn was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Manner {
    /// Nobody was there to take it.
    #[default]
    Nobody,
    Chosen,
    /// A simulated player drew it by lot.
    Drawn,
    /// The simulated player `contrary` took the move that led furthest from the target.
    Contrary,
    /// A director picked it from the actor's own offers, of which it need not be their favourite.
    Directed,
    /// The drama manager called for a happening, as no offer suited. There is no actor.
    Happening,
    /// An input said what to do.
    Imposed,
    /// They could act, but liked nothing.
    Declined,
    /// No action was possible.
    Blocked,
    Passed,
}

/// An earlier event, as someone remembers it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recollection {
    pub step: u32,
    pub actor: usize,
    /// "hushed him", if the author has said how the action is recalled.
    pub phrase: Option<String>,
    /// Whether the one who remembers it had no part in it.
    pub was_witnessed: bool,
    pub label: String,
}

/// What the action does to one quality of the scene, as the actor sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pull {
    pub quality: usize,
    pub shift: f64,
    pub score: f64,
}

/// What another holder adds to the score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tie {
    pub holder: usize,
    pub hostility: f64,
    pub score: f64,
    /// Whether the memories are wrongs, and not favours.
    pub is_grudge: bool,
    /// The earliest first.
    pub memories: Vec<Recollection>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub label: String,
    /// The score for themselves, for the other holders, and from the urge less any penalty.
    pub scores: [f64; 3],
    pub is_taken: bool,
    /// The input that would make it happen.
    pub input: Input,
}

/// A change in someone's conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moved {
    pub who: usize,
    pub by: f64,
    pub is_witness: bool,
}

/// A change in state other than a quality.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    /// Nobody for the world, one character for an attribute, and two for a relation.
    pub owners: Vec<usize>,
    pub name: String,
    pub before: Shown,
    pub after: Shown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndingReason {
    pub label: String,
    pub conditions: Vec<String>,
    pub causes: Vec<Recollection>,
}

/// What moved an `affect` mind to act.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// A tendency was set off by this emotion, which had to reach `needed`.
    Tendency { felt: Felt, needed: f64 },
    /// It was the next step of this intention's plan, which is shown as it was just before.
    Goal(Intent),
    /// No feeling or plan called for anything, and this had the highest urge.
    Urge,
    /// A director told them to. It is among the prompts.
    Ordered,
}

/// Advice that was behind an action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advised {
    pub label: String,
    /// When it was given.
    pub step: u32,
}

/// One use of a coping strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coped {
    pub who: usize,
    pub step: u32,
    /// The label of the goal that was being pursued or, for `Disengaged`, of the one that now matters less.
    pub goal: String,
    pub how: How,
}

/// `deed` is an action's label, and `interest` is an interest goal's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum How {
    /// Acceptance: a plan was dropped as too unlikely. `deed` was its weakest step, and had failed so many times.
    Unlikely {
        deed: String,
        failures: u32,
    },
    /// Acceptance: no plan could be found.
    NoWay,
    /// Acceptance: there may be a plan, but none was found within this limit.
    Stopped(PlanLimit),
    /// Acceptance: the deed put an interest at risk, and was worth it.
    Braved {
        deed: String,
        interest: String,
    },
    /// Acceptance: the deed put an interest at risk, and was dropped.
    TooRisky {
        deed: String,
        interest: String,
    },
    /// Denial of what the deed could do to an interest or, with none, to the plan itself.
    Denied {
        deed: String,
        interest: Option<String>,
    },
    Disengaged,
}

/// Why a step had no turn in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Between {
    /// An episode was chosen, as these conditions held.
    Episode {
        title: String,
        conditions: Vec<String>,
    },
    /// No episode could be chosen.
    Finale,
    Talk,
    /// `refusal` has the conditions that made them refuse, and is `None` if they accepted.
    Advice {
        who: usize,
        label: String,
        refusal: Option<Vec<String>>,
    },
    /// The talk ended with no advice.
    NoAdvice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhyNot {
    pub step: u32,
    /// Whose turn it was.
    pub actor: usize,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Taken,
    /// It is a reply, and its question had not been put.
    NotAsked,
    /// It is a life event.
    NotChosen,
    /// They had a question to answer, and this is not one of its replies.
    Answering,
    TooFewPresent,
    NoWordFits,
    /// The first condition to fail, for the other holders with whom most hold.
    Blocked {
        condition: String,
        others: Vec<usize>,
    },
    Beaten {
        by: String,
        margin: f64,
    },
    /// An `affect` mind had `own` for it, and put first what it had `stronger` for.
    Outranked {
        by: String,
        own: Drive,
        stronger: Drive,
    },
    /// It scored below doing nothing.
    Unwelcome {
        score: f64,
    },
    /// It was possible, but the choice was not their mind's.
    Overruled,
    /// It was possible, but an `affect` mind had no tendency, plan or urge that called for it.
    Unprompted,
}

/// Why an `affect` mind would do something. Each kind comes before the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drive {
    /// The emotion that set it off, and its intensity.
    Tendency(String, f64),
    /// The label of the goal whose next step it is.
    Plan(String),
    Urge(f64),
}
