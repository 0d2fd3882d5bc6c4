//! What a character can do.

use std::ops::Range;

use super::Definition;
use super::expr::{Clause, Expr};
use super::ids::{ActionId, CharacterId, NOBODY, Value, VariableId};
use super::life::{CastList, Filling, Newcomer, Timing};
use super::names::Names;
use super::news::ActionNews;
use super::script::Script;
use super::text::Variants;
use super::things::Kind;

/// Its expressions index a binding: the roles' holders, then its things, then its own picks, then those that it inherits.
#[derive(Debug)]
pub(crate) struct Action {
    pub name: String,
    pub roles: Vec<String>,
    /// The kind of each role that a place, an object or a claim holds.
    pub things: Vec<Kind>,
    pub picks: Vec<Pick>,
    /// The name of each place in the binding.
    pub variables: Vec<VariableId>,
    pub cast: CastList,
    pub timing: Timing,
    /// With `provided`, and with `only`, `once`, `cooldown` and any switch that is off written out as conditions.
    pub when: Vec<Clause>,
    /// The part of `when` that is written under that key, and that a plan may try to bring about.
    pub sought: Range<usize>,
    pub urge: Option<Clause>,
    pub script: Script,
    pub news: ActionNews,
    pub expects: Vec<ActionId>,
    /// Whether some action expects it, so that it is offered only then.
    pub is_reply: bool,

    /// The text of a failed attempt.
    pub fails: Option<Variants>,

    pub label: Option<Variants>,
    pub recalled: Option<Variants>,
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

    /// The role that a claim holds, if one does. A reply may also have been handed a claim, which holds no role.
    pub fn tale_role(&self) -> Option<usize> {
        self.things.iter().position(|kind| matches!(kind, Kind::Tale(_))).map(|at| self.roles.len() + at)
    }

    /// Whether a mind could decide to do it, and choose who holds its roles.
    pub fn is_plannable(&self) -> bool {
        self.cast.is_plain && self.is_open(false)
    }

    /// Each role with its holder's name. One who has yet to be made is left out, and so is a claim.
    pub fn roles<'a>(
        &'a self,
        names: &'a Names,
        binding: &'a [Value],
        name: impl Fn(CharacterId) -> &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        (0..self.parts()).filter(|&role| Some(role) != self.tale_role()).filter_map(move |role| {
            let holder = if role < self.roles.len() {
                name(CharacterId::from_value(binding[role])?)
            } else {
                names.words.get_index(binding[role] as usize).filter(|_| binding[role] >= 0.0)?
            };
            Some((names.variable(self.variables[role]), holder))
        })
    }

    /// Those whom it makes, each with their place in the binding.
    pub fn newcomers(&self) -> impl Iterator<Item = (usize, &Newcomer)> {
        self.cast
            .parts
            .iter()
            .filter_map(|part| if let Filling::New(new) = &part.filling { Some((part.place, new)) } else { None })
    }

    /// Whether an earlier role has this holder.
    pub fn is_taken(&self, role: usize, holder: Value, binding: &[Value]) -> bool {
        binding[if role < self.roles.len() { 0 } else { self.roles.len() }..role].contains(&holder)
    }

    /// Those who hold its roles, without any who have yet to be made.
    pub fn holders<'b>(&self, binding: &'b [Value]) -> impl Iterator<Item = CharacterId> + Clone + use<'b> {
        binding[..self.roles.len()].iter().filter_map(|&who| CharacterId::from_value(who))
    }

    /// Whether someone can choose it on a turn of their own. A resident can start one that would otherwise come up at its rate.
    pub fn is_open(&self, to_resident: bool) -> bool {
        let Timing { rate, founding, follows, is_quiet, .. } = &self.timing;
        let is_led = || self.newcomers().all(|(role, _)| role > 0);
        !self.is_reply
            && !follows
            && if rate.is_some() { to_resident && is_led() && !is_quiet } else { founding.is_none() }
    }

    /// Whether it happens by itself, or after another.
    pub fn is_life_event(&self) -> bool {
        self.timing.rate.is_some() || self.timing.founding.is_some() || self.timing.follows
    }

    /// Whether a played resident who would hold a role is asked first.
    pub fn asks(&self, role: usize) -> bool {
        self.timing.asks.iter().any(|asked| asked.0 == role)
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

/// An action's binding by `VariableId`, so that one rule can serve many actions.
pub(crate) fn shared_binding(
    definition: &Definition,
    action: ActionId,
    binding: &[Value],
    me: CharacterId,
) -> Vec<Value> {
    let mut shared = vec![NOBODY; definition.names.variables.len()];
    shared[VariableId::ACTOR.index()] = binding[0];
    shared[VariableId::OWNER.index()] = me.value();
    for (variable, &value) in definition.action(action).variables.iter().zip(binding) {
        shared[variable.index()] = value;
    }
    shared
}
