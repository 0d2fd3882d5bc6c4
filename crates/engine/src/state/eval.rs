//! Working out an expression.

use std::ops::Deref;

use smallvec::SmallVec;

use super::State;
use super::news::{Gist, Supposed};
use super::queries::{last, look_back};
use crate::model::{
    Address, Advice, AttributeId, Binary, CharacterId, Clause, Definition, EventId, Expr, Literal, NOBODY, Over, Query,
    Slot, ThingId, Unary, Value, Variants, compare, saturate,
};

/// A way of reading the state: the truth, someone's beliefs, a preview of an action, or one that notes what was read.
pub(crate) trait View {
    fn truth(&self) -> Truth<'_>;

    #[inline]
    fn read(&self, slot: Slot) -> Value {
        self.truth().state.read(slot)
    }

    /// Hears of an event that an expression looked back at.
    fn recall(&self, _event: EventId) {}

    /// In a story with news, the one by whose knowledge beliefs and the past are read. With none, all of them are.
    fn knower(&self) -> Option<CharacterId> {
        None
    }

    /// The credences that differ from those that are held, the latest last.
    fn supposed(&self) -> &[Supposed] {
        &[]
    }

    /// Hears of the claims that an expression asked about.
    fn wonder(&self, _who: CharacterId, _gist: Gist) {}
}

/// A view of any type. Code that reads through this is compiled only once.
pub(crate) struct Any<'v>(pub &'v dyn View);

impl View for Any<'_> {
    fn truth(&self) -> Truth<'_> {
        self.0.truth()
    }

    fn read(&self, slot: Slot) -> Value {
        self.0.read(slot)
    }

    fn recall(&self, event: EventId) {
        self.0.recall(event);
    }

    fn knower(&self) -> Option<CharacterId> {
        self.0.knower()
    }

    fn supposed(&self) -> &[Supposed] {
        self.0.supposed()
    }

    fn wonder(&self, who: CharacterId, gist: Gist) {
        self.0.wonder(who, gist);
    }
}

/// Another view, which is limited to what one character knows of beliefs and the past.
pub(crate) struct AsKnownBy<'v>(pub CharacterId, pub &'v dyn View);

impl View for AsKnownBy<'_> {
    fn truth(&self) -> Truth<'_> {
        self.1.truth()
    }

    fn read(&self, slot: Slot) -> Value {
        self.1.read(slot)
    }

    fn recall(&self, event: EventId) {
        self.1.recall(event);
    }

    fn knower(&self) -> Option<CharacterId> {
        Some(self.0)
    }
}

/// All that the state knows of minds: that an expression can ask about them.
pub(crate) trait Introspect {
    /// `towards` is `None` if nobody was asked about, and `Some(None)` if `nobody` was.
    fn answer(&self, query: Query, who: CharacterId, towards: Option<Option<CharacterId>>, view: &dyn View) -> Value;
}

/// How things really are.
#[derive(Clone, Copy)]
pub(crate) struct Truth<'w> {
    pub state: &'w State,
    pub minds: &'w dyn Introspect,
}

impl<'w> Truth<'w> {
    #[inline]
    pub fn definition(self) -> &'w Definition {
        self.state.definition()
    }
}

impl Deref for Truth<'_> {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        self.state
    }
}

impl View for Truth<'_> {
    #[inline]
    fn truth(&self) -> Truth<'_> {
        *self
    }
}

pub(crate) fn all_hold(clauses: &[Clause], view: &impl View, binding: &[Value]) -> bool {
    clauses.iter().all(|clause| clause.expr.holds(view, binding))
}

impl Literal {
    pub fn holds(&self, view: &impl View) -> bool {
        self.accepts(view.read(self.slot))
    }
}

impl Address {
    /// `None` if it belongs to nobody, or to a pair who are the same character.
    #[inline]
    pub fn slot(&self, view: &impl View, binding: &[Value]) -> Option<Slot> {
        Some(match self {
            Address::Attribute(who, id) => Slot::Attribute(who.character(view, binding)?, *id),
            Address::Relation(id, [from, to]) => {
                let (from, to) = (from.character(view, binding)?, to.character(view, binding)?);
                (from != to).then_some(Slot::Relation(*id, from, to))?
            }
            Address::Global(id) => Slot::Global(*id),
            Address::Property(thing, id) => Slot::Property(ThingId::from_value(thing.eval(view, binding))?, *id),
            Address::Knows([who, thing]) => {
                Slot::Knows(who.character(view, binding)?, ThingId::from_value(thing.eval(view, binding))?)
            }
        })
    }

    fn value(&self, view: &impl View, binding: &[Value]) -> Value {
        if let Some(slot) = self.slot(view, binding) {
            return view.read(slot);
        }
        let names = &view.truth().definition().names;
        match self {
            Address::Attribute(_, AttributeId::PRESENT) | Address::Knows(_) => 0.0,
            Address::Attribute(_, id) => names.attributes[id.index()].start,
            Address::Relation(id, _) => names.relations[id.index()].start,
            Address::Global(id) => names.globals[id.index()].start,
            Address::Property(_, id) => names.properties[id.index()].start,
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
        let characters = |people: &[Option<Expr>; 2]| {
            people.each_ref().map(|who| who.as_ref().map(|who| who.character(view, binding)))
        };
        match self {
            Expr::Constant(_) | Expr::Variable(_) => self.eval(view, binding),
            Expr::Step => f64::from(view.truth().step),
            Expr::Read(place) => place.value(view, binding),
            Expr::Last(part) => last(*part, view),
            Expr::Unary(operator, operand) => unary(*operator, operand.eval(view, binding)),
            Expr::Binary(Binary::And, parts) => f64::from(parts.iter().all(|part| part.holds(view, binding))),
            Expr::Binary(Binary::Or, parts) => f64::from(parts.iter().any(|part| part.holds(view, binding))),
            Expr::Binary(operator, parts) => {
                let (left, right) = (parts[0].eval(view, binding), parts[1].eval(view, binding));
                binary(*operator, left, right, view.truth().state)
            }
            Expr::If(parts) => parts[if parts[0].holds(view, binding) { 1 } else { 2 }].eval(view, binding),
            Expr::Query(Query::Town(query), parts) => {
                let argument = |at: usize| parts[at].as_ref().map_or(NOBODY, |part| part.eval(view, binding));
                query.answer(view, [argument(0), argument(1)])
            }
            Expr::Query(query, people) => {
                let [who, towards] = characters(people);
                query.answer(view, who.flatten(), towards)
            }
            Expr::Recall(recall, deed, people) => look_back(*recall, *deed, characters(people), view),
            Expr::News(..) | Expr::Known(_) | Expr::Over(..) | Expr::Each => self.eval_social(&Any(view), binding),
        }
    }

    /// Apart from the others, so that it is compiled once, and does not slow the stories that never use it.
    #[inline(never)]
    fn eval_social(&self, view: &Any, binding: &[Value]) -> Value {
        match self {
            Expr::News(query, parts) => {
                query.answer(view.0, parts.each_ref().map(|part| part.as_ref().map(|part| part.eval(view, binding))))
            }
            // Someone who imagines another's turn still has only their own knowledge to do it with.
            Expr::Known(part) if view.knower().is_some() => part.eval(view, binding),
            Expr::Known(part) => part.eval(&Any(&AsKnownBy(CharacterId(binding[0] as u32), view.0)), binding),
            Expr::Over(over, part) => {
                let mut binding: SmallVec<[Value; 8]> = binding.iter().copied().chain([NOBODY]).collect();
                let values = view.truth().state.gathered().iter().map(|who| {
                    *binding.last_mut().expect("it has just been added") = who.value();
                    (who.value(), part.eval(view, &binding))
                });
                match over {
                    Over::Total => saturate(values.map(|(_, value)| value).fold(0.0, |sum, value| sum + value)),
                    Over::Most => values
                        .reduce(|best, next| if next.1 > best.1 { next } else { best })
                        .map_or(NOBODY, |best| best.0),
                }
            }
            _ => binding.last().copied().unwrap_or(NOBODY),
        }
    }
}

pub(crate) fn unary(operator: Unary, operand: Value) -> Value {
    match operator {
        Unary::Not => f64::from(operand == 0.0),
        Unary::Negate => -operand,
        Unary::Abs => operand.abs(),
    }
}

#[inline]
pub(crate) fn binary(operator: Binary, left: Value, right: Value, state: &State) -> Value {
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
        Binary::Min if left <= right => left,
        Binary::Max if left >= right => left,
        Binary::Min | Binary::Max => right,
        Binary::Distance => f64::from(state.definition().things().distance(left, right)),
        Binary::Towards => state.definition().things().towards(left, right),
    }
}

impl Advice {
    /// The conditions on which someone would refuse it now, and what they would say.
    pub fn refusal(&self, view: &impl View, who: CharacterId) -> Option<&(Vec<Clause>, Variants)> {
        self.refusals.iter().find(|(when, _)| all_hold(when, view, &[who.value()]))
    }
}
