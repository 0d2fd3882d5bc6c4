//! Working out an expression.

use super::{Binary, Clause, Expr, Last, Place, Query, Recall, Unary};
use crate::ids::{AttributeId, CharacterId, EventId, NOBODY, ThingId, Value};
use crate::limits::{MAX_NUMBER, MAX_STEPS};
use crate::minds::{self, forces};
use crate::scenario::Slot;
use crate::world::World;

/// Numbers this close are equal, so that 0.1 + 0.2 == 0.3.
pub(crate) const EPSILON: f64 = 1e-9;

/// A way of reading the state: the truth, a preview of an action, or one that notes what was read.
pub(crate) trait View {
    fn world(&self) -> &World;

    fn read(&self, slot: Slot) -> Value;

    /// Hears of an event that an expression looked back at.
    fn recall(&self, _event: EventId) {}

    /// Whether `other` is present, and in the place where `who` is.
    fn is_with(&self, who: CharacterId, other: CharacterId) -> bool {
        let shares = |id| self.read(Slot::Attribute(who, id)) == self.read(Slot::Attribute(other, id));
        self.read(Slot::Attribute(other, AttributeId::PRESENT)) != 0.0
            && self.world().definition().place.is_none_or(shares)
    }
}

pub(crate) fn saturate(number: f64) -> f64 {
    number.clamp(-MAX_NUMBER, MAX_NUMBER)
}

pub(crate) fn all_hold(clauses: &[Clause], view: &impl View, binding: &[Value]) -> bool {
    clauses.iter().all(|clause| clause.expr.holds(view, binding))
}

impl Place {
    /// `None` if it belongs to nobody, or to a pair who are the same character.
    #[inline]
    pub fn slot(&self, view: &impl View, binding: &[Value]) -> Option<Slot> {
        Some(match self {
            Place::Attribute(who, id) => Slot::Attribute(who.character(view, binding)?, *id),
            Place::Relation(id, [from, to]) => {
                let (from, to) = (from.character(view, binding)?, to.character(view, binding)?);
                (from != to).then_some(Slot::Relation(*id, from, to))?
            }
            Place::Global(id) => Slot::Global(*id),
            Place::Property(thing, id) => Slot::Property(ThingId::from_value(thing.eval(view, binding))?, *id),
            Place::Knows([who, thing]) => {
                Slot::Knows(who.character(view, binding)?, ThingId::from_value(thing.eval(view, binding))?)
            }
        })
    }

    fn value(&self, view: &impl View, binding: &[Value]) -> Value {
        let names = &view.world().definition().names;
        match (self.slot(view, binding), self) {
            (Some(slot), _) => view.read(slot),
            (None, Place::Attribute(_, id)) if *id == AttributeId::PRESENT => 0.0,
            (None, Place::Attribute(_, id)) => names.attributes[id.index()].start,
            (None, Place::Relation(id, _)) => names.relations[id.index()].start,
            (None, Place::Global(id)) => names.globals[id.index()].start,
            (None, Place::Property(_, id)) => names.properties[id.index()].start,
            (None, Place::Knows(_)) => 0.0,
        }
    }
}

impl Expr {
    pub fn holds(&self, view: &impl View, binding: &[Value]) -> bool {
        self.eval(view, binding) != 0.0
    }

    #[inline]
    pub fn character(&self, view: &impl View, binding: &[Value]) -> Option<CharacterId> {
        CharacterId::from_value(self.eval(view, binding))
    }

    #[inline]
    pub fn eval(&self, view: &impl View, binding: &[Value]) -> Value {
        match self {
            Expr::Constant(value) => *value,
            Expr::Variable(place) => binding[*place],
            _ => self.eval_compound(view, binding),
        }
    }

    fn eval_compound(&self, view: &impl View, binding: &[Value]) -> Value {
        let world = view.world();
        match self {
            Expr::Constant(_) | Expr::Variable(_) => self.eval(view, binding),
            Expr::Step => f64::from(world.steps()),
            Expr::Read(place) => place.value(view, binding),
            Expr::Last(part) => world.memory.last.map_or(NOBODY, |last| {
                view.recall(last.event);
                match part {
                    Last::Action => world.definition().names.actions[last.action.index()] as f64,
                    Last::Actor => last.actor.value(),
                    Last::Target => last.target.map_or(NOBODY, CharacterId::value),
                }
            }),
            Expr::Unary(operator, operand) => unary(*operator, operand.eval(view, binding), view),
            Expr::Binary(Binary::And, parts) => f64::from(parts.iter().all(|part| part.holds(view, binding))),
            Expr::Binary(Binary::Or, parts) => f64::from(parts.iter().any(|part| part.holds(view, binding))),
            Expr::Binary(operator, parts) => {
                binary(*operator, parts[0].eval(view, binding), parts[1].eval(view, binding), world)
            }
            Expr::If(parts) => parts[if parts[0].holds(view, binding) { 1 } else { 2 }].eval(view, binding),
            Expr::Query(Query::Town(ask), parts) => {
                let argument = |at: usize| parts[at].as_ref().map_or(NOBODY, |part| part.eval(view, binding));
                ask.answer(view, [argument(0), argument(1)])
            }
            Expr::Query(query, people) => {
                let [who, towards] = people.each_ref().map(|who| who.as_ref().map(|who| who.character(view, binding)));
                query.answer(view, who.flatten(), towards)
            }
            Expr::Recall(recall, deed, people) => {
                let [by, to] = people.each_ref().map(|who| who.as_ref().map(|who| who.character(view, binding)));
                let asks_of_nobody = by == Some(None) || to == Some(None);
                let tally = world.memory.tally(*deed, by.flatten(), to.flatten()).filter(|_| !asks_of_nobody);
                match (recall, tally) {
                    (Recall::Since, Some(tally)) => {
                        // A town counts in years, so that its level of detail changes nothing.
                        f64::from(world.steps() - tally.step)
                            / world.town().map_or(1.0, |town| town.charter.calendar.steps.into())
                    }
                    (Recall::Since, None) => f64::from(MAX_STEPS),
                    (_, None) => 0.0,
                    (Recall::Lately, Some(tally)) if tally.step < world.programme.opened => 0.0,
                    (_, Some(tally)) => {
                        view.recall(tally.event);
                        if *recall == Recall::Times { f64::from(tally.count) } else { 1.0 }
                    }
                }
            }
        }
    }
}

pub(crate) fn unary(operator: Unary, operand: Value, view: &impl View) -> Value {
    let who = CharacterId::from_value(operand);
    let strongest = |sign| who.and_then(|who| forces::strongest_bond(view.world(), who, sign));
    match operator {
        Unary::Not => f64::from(operand == 0.0),
        Unary::Negate => -operand,
        Unary::Abs => operand.abs(),
        Unary::Conflict => who.map_or(0.0, |who| forces::conflict(view, who)),
        Unary::Rival => strongest(1.0).map_or(NOBODY, CharacterId::value),
        Unary::Friend => strongest(-1.0).map_or(NOBODY, CharacterId::value),
    }
}

/// False for an operator that is not a comparison.
#[inline]
pub(crate) fn compare(operator: Binary, left: Value, right: Value) -> bool {
    let difference = left - right;
    match operator {
        Binary::Equal => difference.abs() <= EPSILON,
        Binary::NotEqual => difference.abs() > EPSILON,
        Binary::Less => difference < -EPSILON,
        Binary::AtMost => difference <= EPSILON,
        Binary::Greater => difference > EPSILON,
        Binary::AtLeast => difference >= -EPSILON,
        _ => false,
    }
}

pub(crate) fn binary(operator: Binary, left: Value, right: Value, world: &World) -> Value {
    let pair = || CharacterId::from_value(left).zip(CharacterId::from_value(right));
    let bonded = |sign| f64::from(pair().is_some_and(|(a, b)| forces::are_bonded(world, a, b, sign)));
    match operator {
        Binary::And => f64::from(left != 0.0 && right != 0.0),
        Binary::Or => f64::from(left != 0.0 || right != 0.0),
        Binary::Equal | Binary::NotEqual | Binary::Less | Binary::AtMost | Binary::Greater | Binary::AtLeast => {
            f64::from(compare(operator, left, right))
        }
        Binary::Add => saturate(left + right),
        Binary::Subtract => saturate(left - right),
        Binary::Multiply => saturate(left * right),
        Binary::Divide if right == 0.0 => 0.0,
        Binary::Divide => saturate(left / right),
        Binary::Min => {
            if left <= right {
                left
            } else {
                right
            }
        }
        Binary::Max => {
            if left >= right {
                left
            } else {
                right
            }
        }
        Binary::Hostility => pair().map_or(0.0, |(a, b)| minds::hostility(world, a, b)),
        Binary::Rivals => bonded(1.0),
        Binary::Friends => bonded(-1.0),
        Binary::Distance => f64::from(world.definition().atlas().distance(left, right)),
        Binary::Towards => world.definition().atlas().towards(left, right),
    }
}
