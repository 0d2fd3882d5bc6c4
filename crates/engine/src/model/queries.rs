//! The functions of an expression that ask about more than one piece of state.

use super::advice::AdviceOutcome;
use super::affect::EmotionKind;
use super::ids::{AdviceId, ArchetypeId, DeedId, EpisodeId, GoalId, RelationId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Query {
    Conflict,
    Rival,
    Friend,
    Hostility,
    Rivals,
    Friends,
    Mood,
    Feels(EmotionKind),
    Wants(GoalId),
    GaveUp(GoalId),
    Witnessed(DeedId),
    Advised(AdviceId),
    Record(AdviceId, AdviceOutcome),
    During(EpisodeId),
    Played(Option<EpisodeId>),
    Elapsed,
    Heard,
    Done(usize),
    Turns,
    /// Whether they have a trait, by its place.
    Is(usize),
    HasGoal(GoalId),
    /// Its arguments need not be characters, so it is answered apart from the others.
    Town(TownQuery),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TownQuery {
    Year,
    Month,
    Population,
    Count(ArchetypeId),
    IsA(ArchetypeId),
    Provider(usize),
    Curve(usize),
    /// The first who is present, of those to whom a relation holds.
    Tied(RelationId),
    Level,
    Children,
    Dwellers,
    Staff,
    Room,
    Outdated,
    Kinship,
    ChildOf,
    Siblings,
    Affinity,
    Chemistry,
    Opening,
    CanOwn,
}

impl TownQuery {
    /// Whether it tests the conditions of occupations.
    pub fn is_about_work(self) -> bool {
        matches!(self, TownQuery::Opening | TownQuery::CanOwn)
    }

    pub fn cost(self) -> u64 {
        match self {
            TownQuery::Opening | TownQuery::CanOwn => 500,
            TownQuery::Kinship | TownQuery::Provider(_) | TownQuery::Affinity | TownQuery::Tied(_) => 50,
            _ => 5,
        }
    }
}
