//! What a plot point, a direction or a trigger does, and whom it does it with.

use super::{Effect, Kind, Sound};
use crate::expr::{Clause, Expr};
use crate::ids::{ActionId, GoalId};
use crate::text::Deck;

/// Conditions, with variables that have to be found so that they hold.
#[derive(Debug, Default)]
pub(crate) struct Wanted {
    /// Each one's place in the binding.
    pub variables: Vec<(usize, Kind)>,
    /// Each with the places in the binding, as bits, that it reads.
    pub when: Vec<(Clause, u32)>,
    /// An upper bound on the work of testing one casting.
    pub cost: u64,
}

impl Wanted {
    pub fn clauses(&self) -> impl Iterator<Item = &Clause> {
        self.when.iter().map(|(clause, _)| clause)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Response {
    /// Where it happens. `None` is where the player is.
    pub at: Option<Expr>,
    pub text: Deck,
    pub effects: Vec<Effect>,
    pub teaches: Vec<Expr>,
    pub sound: Option<Sound>,
    pub scene: Vec<SceneLine>,
    /// Who is given each.
    pub goals: Vec<(Expr, GoalId)>,
    /// An action for its first holder's next turn, with all the holders.
    pub act: Option<(ActionId, Vec<Expr>)>,
    /// Whether the active plot points stop waiting for their windows to open.
    pub hastens: bool,
    /// An upper bound on the work of carrying it out.
    pub cost: u64,
}

#[derive(Debug)]
pub(crate) struct SceneLine {
    pub speaker: Option<Expr>,
    pub when: Vec<Clause>,
    pub lines: Deck,
    pub teaches: Vec<Expr>,
    pub gesture: Option<&'static str>,
}

impl Response {
    /// Calls `each` on every expression that is not inside its text.
    pub fn expressions(&self, each: &mut impl FnMut(&Expr)) {
        self.effects.iter().for_each(|effect| effect.expressions(each));
        let in_scene = self.scene.iter().flat_map(|line| {
            line.speaker.iter().chain(&line.teaches).chain(line.when.iter().map(|clause| &clause.expr))
        });
        let holders = self.goals.iter().map(|(who, _)| who).chain(self.act.iter().flat_map(|(_, holders)| holders));
        self.at.iter().chain(&self.teaches).chain(in_scene).chain(holders).for_each(each);
    }

    /// Its own text, without that of its blocks of effects.
    pub fn decks(&self) -> impl Iterator<Item = &Deck> {
        let sound = self.sound.iter().map(|sound| &sound.caption);
        [&self.text].into_iter().chain(sound).chain(self.scene.iter().map(|line| &line.lines))
    }
}
