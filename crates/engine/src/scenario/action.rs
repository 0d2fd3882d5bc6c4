//! What a character can do.

use super::{Effect, Kind, Names, Sound};
use crate::expr::{Clause, Expr};
use crate::ids::{ActionId, DeedId, Value, VariableId};
use crate::text::Deck;

pub(crate) const GESTURES: [&str; 22] = [
    "point",
    "shrug",
    "look_down",
    "nod",
    "shake_head",
    "raise_glass",
    "bang_table",
    "offer",
    "laugh",
    "cross_arms",
    "lean_in",
    "hands_up",
    "wave",
    "sigh",
    "cry",
    "push",
    "cower",
    "comfort",
    "grab",
    "whisper",
    "stomp",
    "turn_away",
];

/// Its expressions index a binding: the roles' holders, then its things, then its own picks, then those that it inherits.
#[derive(Debug)]
pub(crate) struct Action {
    pub name: String,
    pub roles: Vec<String>,
    /// The kind of each role that a place or an object holds.
    pub things: Vec<Kind>,
    pub picks: Vec<Pick>,
    /// The name of each place in the binding.
    pub variables: Vec<VariableId>,
    pub tags: Vec<String>,
    /// Its own name and its tags.
    pub deeds: Vec<DeedId>,
    /// With `provided`, and with `only`, `once`, `cooldown` and any switch that is off written out as conditions.
    pub when: Vec<Clause>,
    pub urge: Option<Clause>,
    pub effects: Vec<Effect>,
    pub expects: Vec<ActionId>,
    /// Whether some action expects it, so that it is offered only then.
    pub is_reply: bool,
    pub lines: Deck,
    /// The text of a failed attempt.
    pub fails: Option<Deck>,
    /// The state that its witnesses learn.
    pub tells: Vec<Expr>,
    /// The facts that those in earshot learn.
    pub teaches: Vec<Expr>,
    pub sound: Option<Sound>,
    pub label: Option<Deck>,
    pub recalled: Option<Deck>,
    pub gesture: Option<&'static str>,
    /// An upper bound on the work of testing and applying one casting.
    pub cost: u64,
}

impl Action {
    /// How many roles it has, with those that things hold.
    pub fn parts(&self) -> usize {
        self.roles.len() + self.things.len()
    }

    pub fn kind(&self, role: usize) -> Kind {
        role.checked_sub(self.roles.len()).map_or(Kind::Character, |thing| self.things[thing])
    }

    /// Whether an earlier role has this holder.
    pub fn is_taken(&self, role: usize, holder: Value, binding: &[Value]) -> bool {
        binding[if role < self.roles.len() { 0 } else { self.roles.len() }..role].contains(&holder)
    }

    /// Each role with the name of its holder, as an input gives them.
    pub fn casting<'a>(&'a self, names: &'a Names, binding: &'a [Value]) -> impl Iterator<Item = (&'a str, &'a str)> {
        (0..self.parts()).map(move |role| {
            (names.variable(self.variables[role]), names.holder(role < self.roles.len(), binding[role]))
        })
    }

    /// The roles, as bits, that have to be filled before an expression can be worked out.
    pub fn roles_behind(&self, expr: &Expr) -> u8 {
        let mut roles = 0;
        expr.visit(&mut |part| {
            if let Expr::Variable(place) = *part {
                roles |= match place.checked_sub(self.parts()) {
                    None => 1 << place,
                    Some(pick) => self.picks.get(pick).map_or(0, |pick| pick.roles),
                };
            }
        });
        roles
    }
}

#[derive(Debug)]
pub(crate) struct Pick {
    /// Each word, with the conditions under which it may be drawn.
    pub words: Vec<(usize, Vec<Clause>)>,
    /// The roles, as bits, that those conditions read.
    pub roles: u8,
}
