//! What an event does and who notices it. Every kind of event compiles to a [`Script`], and one `commit` carries it out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::As;

use super::effect::Effect;
use super::expr::{Clause, Expr};
use super::ids::{
    ActionId, AdviceId, DeedId, DirectionId, EndingId, EpisodeId, GoalId, HappeningId, PointId, TriggerId,
};
use super::saved::AsId;
use super::text::Variants;

#[derive(Debug, Default)]
pub(crate) struct Script {
    /// Where it happens, if its author has said.
    pub at: Option<Expr>,
    pub text: Variants,
    pub effects: Vec<Effect>,
    /// The state that its witnesses learn.
    pub tells: Vec<Expr>,
    /// The facts that those in earshot learn.
    pub teaches: Vec<Expr>,
    /// An event of its own, whose text is its caption.
    pub sound: Option<Box<Script>>,
    pub scene: Vec<SceneLine>,
    /// Who is given each.
    pub goals: Vec<(Expr, GoalId)>,
    /// An action for its first holder's next turn, with all the holders.
    pub act: Option<(ActionId, Vec<Expr>)>,
    /// Whether the active plot points stop waiting for their windows to open.
    pub hastens: bool,
    pub audience: Audience,
    /// Whether its witnesses' minds make anything of it.
    pub is_felt: bool,
    pub tags: Arc<[String]>,
    /// What its author has to tell a game.
    pub cues: Option<Arc<serde_json::Value>>,
    /// Its name and its tags, for reactions and `happened` to refer to.
    pub deeds: Vec<DeedId>,
    /// An upper bound on the work of carrying it out. An action keeps its own.
    pub cost: u64,
}

/// Who witnesses an event, and so learns what it has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Audience {
    /// Those in the place where it happens.
    #[default]
    Nearby,
    /// The same, but nobody sees the director's hand. The cast are told of changes to `world`, and the rest has to be found.
    Hidden,
    Stage,
    /// Those on stage, though everyone learns what has changed.
    Everyone,
    /// Only the one who asks in a talk.
    Speaker,
    /// Those who are at most so many ways off hear it.
    Earshot(u16),
}

#[derive(Debug)]
pub(crate) struct SceneLine {
    pub speaker: Option<Expr>,
    pub when: Vec<Clause>,
    /// An index into `GESTURES`.
    pub gesture: Option<usize>,
    pub script: Script,
}

impl Script {
    /// One that has other words and does nothing, but is witnessed and felt as this is.
    pub fn only_saying(&self, text: Variants) -> Script {
        Script { text, audience: self.audience, is_felt: self.is_felt, deeds: self.deeds.clone(), ..Script::default() }
    }

    /// Calls `each` on every expression that is not inside its text.
    pub fn expressions(&self, each: &mut impl FnMut(&Expr)) {
        self.effects.iter().for_each(|effect| effect.expressions(each));
        let in_scene = self.scene.iter().flat_map(|line| {
            line.speaker.iter().chain(&line.script.teaches).chain(line.when.iter().map(|clause| &clause.expr))
        });
        let holders = self.goals.iter().map(|(who, _)| who).chain(self.act.iter().flat_map(|(_, holders)| holders));
        self.at.iter().chain(&self.teaches).chain(in_scene).chain(holders).for_each(each);
    }

    /// Its own text, without that of its blocks of effects.
    pub fn texts(&self) -> impl Iterator<Item = &Variants> {
        let parts = self.sound.as_deref().into_iter().chain(self.scene.iter().map(|line| &line.script));
        [self].into_iter().chain(parts).map(|script| &script.text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EventKind {
    Action(ActionId),
    /// An action that turned out to be impossible.
    Attempt(ActionId),
    Opening,
    Ending(EndingId),
    Episode(EpisodeId, EpisodePart),
    /// The start and the end of a visit to a town, by its position in `visits`.
    Arrival(usize),
    Parting(usize),
    /// One of the scenario's `happenings`.
    Happening(HappeningId),
    /// Something that is said in a talk, other than the answer to advice.
    Talk,
    Sound,
    /// By its position in the plot, like the next two in their lists.
    Point(#[serde(with = "As::<AsId<PointId>>")] usize),
    Direction(#[serde(with = "As::<AsId<DirectionId>>")] usize),
    Trigger(#[serde(with = "As::<AsId<TriggerId>>")] usize),
    /// A line in the scene of one of those, with its gesture.
    Line(Option<u32>),
    Advice {
        advice: AdviceId,
        is_accepted: bool,
    },
}

/// The events of an episode that have no actor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EpisodePart {
    Opening,
    Cue(u32),
    Closing,
}
