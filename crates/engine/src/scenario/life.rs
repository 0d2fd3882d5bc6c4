//! When one of a town's actions happens, and who is cast in it. Expressions here index that action's binding.

use super::Effect;
use crate::expr::{Clause, Expr};
use crate::ids::{ActionId, KindId, RelationId, VariableId};

#[derive(Debug, Default)]
pub(crate) struct LifeEvent {
    pub rate: Option<Rate>,
    /// How many times it is tried in the first step.
    pub founding: Option<Expr>,
    pub chance: Option<Expr>,
    /// The least and the most years by which it follows another.
    pub delay: [f64; 2],
    /// The actions that are tried after it, and those that are tried if it is refused.
    pub followers: Vec<ActionId>,
    pub substitutes: Vec<ActionId>,
    /// Whether it leaves no event.
    pub is_quiet: bool,
    /// In the order in which they are cast.
    pub parts: Vec<Part>,
    /// The action's conditions that wait for its picks, by position.
    pub last: Vec<usize>,
    /// Each role with the conditions on which its holder refuses.
    pub refusals: Vec<(usize, Vec<Clause>)>,
    /// An upper bound on the work of trying one candidate.
    pub cost: u64,
}

/// Tries in a year for each holder of the first part or, if that is newly made, for the town.
#[derive(Debug)]
pub(crate) enum Rate {
    Yearly(Expr),
    /// Once in every step.
    Always,
}

/// A role, or an extra: someone who is only referred to, and may be gone or be nobody.
#[derive(Debug)]
pub(crate) struct Part {
    /// In the binding.
    pub place: usize,
    pub is_role: bool,
    pub filling: Filling,
    /// The action's conditions that can be tested once it is cast, by position.
    pub due: Vec<usize>,
}

#[derive(Debug)]
pub(crate) enum Filling {
    From(Search),
    Is(Expr),
    /// Whoever had this name in the action that it follows.
    Was(VariableId),
    New(Newcomer),
}

#[derive(Debug)]
pub(crate) struct Search {
    pub pool: Pool,
    /// Whose friends, children or staff.
    pub of: Expr,
    pub when: Vec<Clause>,
    pub best: Option<Expr>,
    /// Whether the action happens for each who fits, and not just for one.
    pub is_every: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Pool {
    Residents,
    Kind(KindId),
    Ties(Vec<RelationId>),
    Here,
    Parents,
    Children,
    Siblings,
    Dwellers,
    Staff,
    Neighbours,
}

impl Pool {
    pub const NAMED: [(&str, Pool); 8] = [
        ("residents", Pool::Residents),
        ("here", Pool::Here),
        ("parents", Pool::Parents),
        ("children", Pool::Children),
        ("siblings", Pool::Siblings),
        ("dwellers", Pool::Dwellers),
        ("staff", Pool::Staff),
        ("neighbours", Pool::Neighbours),
    ];
}

#[derive(Debug)]
pub(crate) struct Newcomer {
    /// The kinds that are drawn among.
    pub kinds: Vec<KindId>,
    /// Someone whose kind it takes instead.
    pub like: Option<Expr>,
    pub age: [f64; 2],
    pub parents: Vec<Expr>,
    pub owner: Option<Expr>,
    /// Applied before it is named.
    pub set_up: Vec<Effect>,
}
