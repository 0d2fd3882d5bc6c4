//! When an action happens by itself, and who is cast in it. Expressions here index that action's binding.

use super::action::Action;
use super::effect::Effect;
use super::expr::{Clause, Expr};
use super::ids::{ActionId, ArchetypeId, RelationId, VariableId};
use super::text::Variants;
use super::things::Kind;

/// Where the holder of each role comes from.
#[derive(Debug, Default)]
pub(crate) struct CastList {
    /// In the order in which they are cast.
    pub parts: Vec<Part>,
    /// The action's conditions that wait for its picks, by position.
    pub last: Vec<usize>,
    /// Whether the actor has the turn, and every other role is simply for whoever or whatever is at hand.
    pub is_plain: bool,
}

/// When an action happens by itself, and what it sets off. Time is in years in a town, and otherwise in steps.
#[derive(Debug, Default)]
pub(crate) struct Timing {
    pub rate: Option<Rate>,
    /// How many times it is tried at the start.
    pub founding: Option<Expr>,
    pub chance: Option<Expr>,
    /// Whether it has `after` or `instead_of`.
    pub follows: bool,
    /// The least and the most time by which it follows another.
    pub delay: [f64; 2],
    /// The actions that are tried after it, and those that are tried if it is refused.
    pub followers: Vec<ActionId>,
    pub substitutes: Vec<ActionId>,
    /// Whether it leaves no event.
    pub is_quiet: bool,
    /// Each role with the conditions on which its holder refuses.
    pub refusals: Vec<(usize, Vec<Clause>)>,
    /// The roles in which a played resident is asked first, each with any question.
    pub asks: Vec<(usize, Option<Variants>)>,
    /// An upper bound on the work of trying one candidate.
    pub cost: u64,
}

impl Timing {
    /// The steps by which it follows another, given a draw from its `delay`.
    pub fn steps_later(years: f64, steps_a_year: u32) -> u32 {
        (years * f64::from(steps_a_year) + 0.5) as u32
    }
}

/// Actions that each set off the next at once, the last setting off the first. Only those that `counts` are followed.
pub(crate) fn instant_loop(
    actions: &[Action],
    steps_a_year: u32,
    starts: impl Iterator<Item = usize>,
    counts: &dyn Fn(usize) -> bool,
) -> Option<Vec<usize>> {
    let (mut is_met, mut is_on_path) = (vec![false; actions.len()], vec![false; actions.len()]);
    for start in starts {
        // Each action on the path, with how many of its sequels have been followed.
        let (mut path, mut next): (Vec<(usize, usize)>, _) = (Vec::new(), Some(start));
        loop {
            match next {
                Some(at) if is_on_path[at] => {
                    return Some(path.into_iter().map(|(at, _)| at).skip_while(|&earlier| earlier != at).collect());
                }
                Some(at)
                    if !is_met[at]
                        && Timing::steps_later(actions[at].timing.delay[0], steps_a_year) == 0
                        && counts(at) =>
                {
                    (is_met[at], is_on_path[at]) = (true, true);
                    path.push((at, 0));
                }
                Some(_) => {}
                None => path.pop().into_iter().for_each(|(at, _)| is_on_path[at] = false),
            }
            let Some((at, followed)) = path.last_mut() else { break };
            let timing = &actions[*at].timing;
            next = timing.followers.iter().chain(&timing.substitutes).nth(*followed).map(|id| id.index());
            *followed += 1;
        }
    }
    None
}

/// The start of a sentence about an [`instant_loop`].
pub(crate) fn loop_in_words(found: &[usize], actions: &[Action]) -> unscripted_format::Message {
    let first = &actions[found[0]].name;
    let last = if found.len() > 1 { say!("noun.key", key = first) } else { say!("loop.itself") };
    let next = found[1..].iter().rfold(last, |next, &at| say!("loop.which", action = actions[at].name, next = next));
    say!("loop.instant", chain = say!("loop.sets-off", action = first, next = next))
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
    /// Whoever or whatever is within the actor's reach.
    AtHand(Kind),
    From(PoolSearch),
    Is(Expr),
    /// Whoever had this name in the action that it follows.
    Was(VariableId),
    New(Newcomer),
}

#[derive(Debug)]
pub(crate) struct PoolSearch {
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
    Kind(ArchetypeId),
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
    pub kinds: Vec<ArchetypeId>,
    /// Someone whose kind it takes instead.
    pub like: Option<Expr>,
    pub age: [f64; 2],
    pub parents: Vec<Expr>,
    pub owner: Option<Expr>,
    /// Applied before it is named.
    pub set_up: Vec<Effect>,
}
