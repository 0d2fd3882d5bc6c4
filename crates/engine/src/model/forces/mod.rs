//! What `forces` minds are given: the propositions, their ideals, and the parts of each action that they score.

mod slice;

pub(crate) use slice::Nudge;

use indexmap::IndexMap;

use super::action::Action;
use super::fields::Slot;
use super::ids::{AttributeId, CharacterId};
use slice::ScoredEffects;

/// The fixed part of the model: a scenario's `forces`, its characters' ideals, and what scoring needs of its actions.
#[derive(Debug, Default)]
pub(crate) struct ForcesModel {
    pub propositions: Vec<Proposition>,
    /// The id of the first as an attribute. The others follow it.
    pub first: usize,
    pub themes: Vec<String>,
    pub subject: Option<String>,
    pub friction: f64,
    pub witness: f64,
    pub greedy: bool,
    pub random_ties: bool,
    pub repeat_penalty: f64,
    pub bond: f64,
    /// By character.
    pub minds: Vec<Option<ForcesProfile>>,
    /// By action.
    pub plans: Vec<ScoredEffects>,
    /// Each that any plan has, once.
    pub nudges: Vec<Nudge>,
}

#[derive(Debug)]
pub(crate) struct Proposition {
    pub name: String,
    /// The words for more of it and for less.
    pub directions: Option<[String; 2]>,
}

#[derive(Debug)]
pub(crate) struct ForcesProfile {
    /// Its place among the `forces` minds.
    pub row: usize,
    /// By cell: all the themes of the first proposition, then those of the next.
    pub ideals: Vec<Option<Ideal>>,
    pub starting_hostility: Vec<(CharacterId, f64)>,
}

/// The values that satisfy. A plain ideal is a single one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ideal {
    pub low: f64,
    pub high: f64,
}

impl ForcesModel {
    pub fn study(&mut self, actions: &[Action]) {
        let mut known = IndexMap::new();
        self.plans = actions.iter().map(|action| ScoredEffects::new(action, self, &mut known)).collect();
        self.nudges = known.into_values().collect();
    }

    pub fn cells(&self) -> usize {
        self.propositions.len() * self.themes.len()
    }

    pub fn mind(&self, who: CharacterId) -> Option<&ForcesProfile> {
        self.minds.get(who.index())?.as_ref()
    }

    #[inline]
    pub fn attribute(&self, proposition: usize) -> AttributeId {
        AttributeId::new(self.first + proposition)
    }

    #[inline]
    pub fn proposition(&self, id: AttributeId) -> Option<usize> {
        Some(id.index().wrapping_sub(self.first)).filter(|&at| at < self.propositions.len())
    }

    /// Whose proposition a slot holds, and which, if it holds one.
    pub fn proposition_in(&self, slot: Slot) -> Option<(CharacterId, usize)> {
        match slot {
            Slot::Attribute(who, id) => Some((who, self.proposition(id)?)),
            _ => None,
        }
    }

    /// The cells of one proposition, each with someone's ideal in it. Without a `forces` mind they have none.
    #[inline]
    pub fn ideals(&self, who: CharacterId, proposition: usize) -> impl Iterator<Item = (usize, Option<Ideal>)> {
        let cells = proposition * self.themes.len()..(proposition + 1) * self.themes.len();
        let ideals = self.mind(who).map_or(&[][..], |mind| &mind.ideals[cells.clone()]);
        cells.zip(ideals.iter().copied())
    }
}
