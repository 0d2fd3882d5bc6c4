//! What the page needs beyond a world: a run with its history, and reports on it as plain data.
//!
//! This module changes with the page, and is no part of the crate's stable interface. In its reports a character is their
//! position in [`Cast::members`].

#![allow(missing_docs)]

mod cast;
mod choices;
mod coverage;
mod curves;
mod decks;
pub mod document;
mod drama;
mod finds;
pub mod game;
mod graph;
mod history;
pub mod inputs;
pub mod lab;
mod mind;
mod moves;
mod player_model;
mod plot;
mod readable;
mod retelling;
mod run;
mod samples;
mod scene;
mod script;
mod sight;
mod sighting;
mod snapshot;
mod strings;
mod town;
mod typed;
mod why;
mod why_not;

pub mod limits {
    pub use crate::limits::*;
}

pub use cast::{AdviceKind, Cast, Member, Place, Quality};
pub use choices::{Choice, ChoiceGroup, Choices, Player};
pub use coverage::{Coverage, Survey};
pub use curves::{Curves, EmotionCurves, PairHistory, Turning};
pub use drama::{
    Actor, Backstage, Band, Course, Drama, Foreseen, Gap, Policy, Proposal, Sequence, Study, Wish, draw_arc,
};
pub use finds::{Find, Finds, Sought};
pub use graph::{PlanGraph, PlanLink, PlanNode, PlanThreat};
pub use history::{Beat, Told};
pub use mind::{Felt, GoalReport, Intent, MindReport};
pub use moves::Deed;
pub use player_model::{Assumed, Habit, PlayerModel};
pub use plot::{PlotCondition, PlotNode, PlotReport, Standing};
pub use run::Run;
pub use scene::{Asking, Scene};
pub use script::{Origin, Passage, script};
pub use sight::{Noise, Note, Room, Seen, Sight, Thing};
pub use sighting::{Entry, Named};
pub use snapshot::{Person, Prop, Shown, Snapshot};
pub use strings::{Grounds, Intervention, Prompt, PromptKind, Tried};
pub use town::{
    Acquaintance, Almanac, Directory, FamilyTree, Life, Listing, Lookup, Lot, Miscast, Notation, Pastime, Premises,
    Records, Relative, SceneOffer, Spell, TownReport,
};
pub use typed::{Understanding, understand};
pub use why::{
    Advised, Alternative, Between, Changed, Coped, Directed, EndingReason, How, Manner, Moved, Pull, Reason,
    Recollection, Tie, Why,
};
pub use why_not::{Drive, Verdict, WhyNot};

pub use crate::arrange::Arrange;
pub use crate::check::{Sort, Symbol};
pub use crate::directors::Kind as Director;
pub use crate::directors::Symptom;
pub use crate::directors::ddm::{Fit, Point};
pub use crate::directors::plot::{Cue, Mode, Occasion};
pub use crate::minds::Feeling;
pub use crate::minds::affect::planner::PlanLimit;
pub use crate::scenario::{Lesson, Switch, vocabulary};
