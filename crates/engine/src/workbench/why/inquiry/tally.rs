//! How a list of conditions fares over a run.

use unscripted_reports::Cause;

use super::chain::Chain;
use super::setters::{follow_condition, sides_holding};
use crate::model::{Binary, Binding, CharacterId, Clause, Expr, NOBODY, Recall, Value};
use crate::state::View;

/// Every place in a binding.
pub(super) const ALL: u128 = u128::MAX;
/// How many conditions that never held are followed.
const FOLLOWED: usize = 3;

/// The places in a binding, as bits, that an expression reads.
pub(super) fn places(expr: &Expr) -> u128 {
    let mut places = 0;
    expr.visit(&mut |part| {
        if let Expr::Variable(place) = *part {
            places |= 1 << place.min(127);
        }
    });
    places
}

/// The places that are not `NOBODY`.
pub(super) fn filled(binding: &[Value]) -> u128 {
    binding.iter().take(127).enumerate().fold(0, |bits, (place, &held)| bits | u128::from(held != NOBODY) << place)
}

/// Keeps the holders that two bindings have in common.
pub(super) fn narrow(common: &mut [Value], other: &[Value]) {
    common.iter_mut().zip(other).filter(|(own, other)| **own != **other).for_each(|(own, _)| *own = NOBODY);
}

struct Tested {
    clause: Clause,
    places: u128,
    is_fixed: bool,
    has_held: bool,
    /// The sides of its `and`, as bits, that have held.
    sides: u64,
    /// If it compares something with a number, the nearest that has come.
    nearest: Option<Value>,
}

/// The latest time when the fewest conditions failed, or the first when none did.
struct Miss {
    failed: usize,
    first: usize,
    /// The sides of that one's `and`, as bits, that held.
    sides: u64,
    step: u32,
    binding: Binding,
}

pub(super) struct Tally {
    tested: Vec<Tested>,
    miss: Option<Miss>,
    /// The holders that every casting has had, of those that no fixed condition rules out.
    common: Binding,
    /// A fixed condition that has ruled a casting out.
    miscast: Option<usize>,
    /// Whether some castings were not tried.
    pub is_partial: bool,
    /// Whether it is tested on the turns of whoever is first in the binding.
    pub is_on_turns: bool,
}

impl Tally {
    /// `roles` is the number of places in the binding that are roles.
    pub fn new(clauses: &mut dyn Iterator<Item = &Clause>, roles: usize) -> Tally {
        let tested = clauses.map(|clause| Tested {
            clause: clause.clone(),
            places: places(&clause.expr),
            is_fixed: clause.expr.is_fixed(roles),
            has_held: false,
            sides: 0,
            nearest: None,
        });
        let (tested, common) = (tested.collect(), Binding::new());
        Tally { tested, miss: None, common, miscast: None, is_partial: false, is_on_turns: false }
    }

    /// Whether they all hold now. One that reads a place which is not `known` is taken to.
    pub fn observe(&mut self, view: &impl View, binding: &[Value], known: u128) -> bool {
        let fails = |tested: &Tested| tested.places & !known == 0 && !tested.clause.expr.holds(view, binding);
        if let Some(at) = self.tested.iter().position(|tested| tested.is_fixed && fails(tested)) {
            // One about the others says more, as its actor has passed.
            if self.miscast.is_none_or(|old| self.tested[old].places < self.tested[at].places) {
                self.miscast = Some(at);
            }
            return false;
        }
        let (mut failed, mut first) = (0, 0);
        for (at, tested) in self.tested.iter_mut().enumerate().rev() {
            if !fails(tested) {
                tested.has_held = true;
                continue;
            }
            (failed, first) = (failed + 1, at);
            if tested.has_held {
                continue;
            }
            tested.sides |= sides_holding(&tested.clause.expr, view, binding);
            if let Some((measured, is_low)) = measured(&tested.clause.expr) {
                let now = measured.eval(view, binding);
                tested.nearest = tested.nearest.filter(|&old| (old > now) == is_low).or(Some(now));
            }
        }
        match self.miss {
            None => self.common = binding.into(),
            Some(_) => narrow(&mut self.common, binding),
        }
        if self.miss.as_ref().is_none_or(|miss| miss.failed > 0 && failed <= miss.failed) {
            let first_failed = self.tested.get(first).filter(|_| failed > 0);
            let sides = first_failed.map_or(0, |tested| sides_holding(&tested.clause.expr, view, binding));
            self.miss = Some(Miss { failed, first, sides, step: view.truth().step, binding: binding.into() });
        }
        failed == 0
    }

    /// The first step at which they all held.
    pub fn held_at(&self) -> Option<u32> {
        self.miss.as_ref().filter(|miss| miss.failed == 0).map(|miss| miss.step)
    }

    /// If they never all held, what was lacking when they came nearest: the condition, the sides of its `and` that held, and
    /// the binding.
    pub fn lacking(&self) -> Option<(&Clause, u64, &[Value])> {
        let miss = self.miss.as_ref().filter(|miss| miss.failed > 0)?;
        Some((&self.tested[miss.first].clause, miss.sides, &miss.binding))
    }

    /// Says what never held, and follows it. False if they have held together, or have never been tested.
    pub fn explain(&self, chain: &mut Chain, at: usize) -> bool {
        let Some(miss) = self.miss.as_ref() else {
            let Some(Tested { clause, places, .. }) = self.miscast.map(|at| &self.tested[at]) else { return false };
            let cause = match places {
                _ if *places == 0 || !self.is_on_turns => Cause::RuledOut,
                1 => Cause::NoTurn,
                _ => Cause::NotAtHand,
            };
            chain.say(at, cause, &clause.text);
            return true;
        };
        if miss.failed == 0 {
            return false;
        }
        let start = chain.start.clone();
        let actor = |binding: &[Value]| {
            let actor = binding.first().filter(|&&who| self.is_on_turns && who >= 0.0);
            let actor = actor.filter(|&&who| (who as usize) < start.definition().characters.len());
            actor.map_or("", |&who| start.name(CharacterId(who as u32))).to_owned()
        };
        let mut never = self.tested.iter().filter(|tested| !tested.has_held && !self.is_partial).peekable();
        if never.peek().is_none() {
            let clause = &self.tested[miss.first].clause;
            let (link, finding) = chain.say(at, Cause::Apart, &clause.text);
            (finding.step, finding.who) = (miss.step, actor(&miss.binding));
            follow_condition(chain, link, &clause.expr, miss.sides, &miss.binding);
            return true;
        }
        for Tested { clause, sides, nearest, .. } in never.take(FOLLOWED) {
            let cause = match measured(&clause.expr) {
                Some((_, true)) => Cause::TooLow,
                Some((_, false)) => Cause::TooHigh,
                None => Cause::Unmet,
            };
            let (link, finding) = chain.say(at, cause, &clause.text);
            (finding.who, finding.times) = (actor(&self.common), u32::from(self.is_on_turns));
            finding.number = nearest.unwrap_or_default();
            follow_condition(chain, link, &clause.expr, *sides, &self.common);
        }
        true
    }
}

/// What a condition compares with a number, and whether it fails by being too low.
fn measured(expr: &Expr) -> Option<(&Expr, bool)> {
    let Expr::Binary(comparison, sides) = expr else { return None };
    let is_low = match comparison {
        Binary::Greater | Binary::AtLeast => true,
        Binary::Less | Binary::AtMost => false,
        _ => return None,
    };
    // `since` has a value for never that is no measure of anything.
    let is_plain = !matches!(sides[0], Expr::Recall(Recall::Since, ..)) && sides[1].is_fixed(0);
    is_plain.then_some((&sides[0], is_low))
}
