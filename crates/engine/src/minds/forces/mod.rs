//! The force-dynamic mind of Kybartas, Verbrugge and Lessard (2021). `docs/forces.md` has the model.

mod bonds;
mod field;
mod judge;
mod nudges;
mod preview;
mod reasons;
mod slice;

pub(crate) use bonds::{are_bonded, feeling, hostility, strongest_bond};
pub(crate) use field::{Dial, Field};
pub(crate) use judge::Judge;
pub(crate) use preview::witness;
pub(crate) use reasons::{motives, pulls, scores, ties};
use slice::Plan;

use crate::expr::View;
use crate::ids::{AttributeId, CharacterId};
use crate::scenario::{Action, Slot};
use indexmap::IndexMap;

/// The fixed part of the model: a scenario's `forces`, its characters' ideals, and what scoring needs of its actions.
#[derive(Debug, Default)]
pub(crate) struct Model {
    pub propositions: Vec<Proposition>,
    pub themes: Vec<String>,
    pub subject: Option<String>,
    pub friction: f64,
    pub witness: f64,
    pub greedy: bool,
    pub random_ties: bool,
    pub repeat_penalty: f64,
    pub bond: f64,
    /// By character.
    pub minds: Vec<Option<Mind>>,
    /// By action.
    pub plans: Vec<Plan>,
    /// Each that any plan has, once.
    pub nudges: Vec<nudges::Nudge>,
}

#[derive(Debug)]
pub(crate) struct Proposition {
    pub name: String,
    /// The words for more of it and for less.
    pub directions: Option<[String; 2]>,
}

#[derive(Debug)]
pub(crate) struct Mind {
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

/// A cell of a position.
#[inline]
fn distance(ideal: Option<Ideal>, perceived: f64) -> f64 {
    match ideal {
        Some(Ideal { low, .. }) if perceived < low => low - perceived,
        Some(Ideal { high, .. }) if perceived > high => perceived - high,
        _ => 0.0,
    }
}

impl Model {
    pub fn study(&mut self, actions: &[Action]) {
        let mut known = IndexMap::new();
        self.plans = actions.iter().map(|action| Plan::new(action, self.propositions.len(), &mut known)).collect();
        self.nudges = known.into_values().collect();
    }

    pub fn cells(&self) -> usize {
        self.propositions.len() * self.themes.len()
    }

    pub fn mind(&self, who: CharacterId) -> Option<&Mind> {
        self.minds[who.index()].as_ref()
    }

    /// Whose proposition a slot holds, and which, if it holds one.
    pub fn proposition_in(&self, slot: Slot) -> Option<(CharacterId, usize)> {
        match slot {
            Slot::Attribute(who, id) => Some((who, id.proposition(self.propositions.len())?)),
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

pub(crate) fn perceived(view: &impl View, who: CharacterId, proposition: usize) -> f64 {
    view.read(Slot::Attribute(who, AttributeId::of_proposition(proposition)))
}

/// The mean of someone's position.
pub(crate) fn conflict(view: &impl View, who: CharacterId) -> f64 {
    let model = &view.world().definition().forces;
    let mut sum = 0.0;
    for proposition in 0..model.propositions.len() {
        let perceived = perceived(view, who, proposition);
        sum = model.ideals(who, proposition).fold(sum, |sum, (_, ideal)| sum + distance(ideal, perceived));
    }
    sum / model.cells().max(1) as f64
}
