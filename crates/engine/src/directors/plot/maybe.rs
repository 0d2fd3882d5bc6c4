//! Working out an expression over all the values that the state may come to have.

use smallvec::{SmallVec, smallvec};

use super::reach::Reach;
use crate::model::{Address, Binary, CharacterId, Expr, Query, Slot, ThingId, Value};
use crate::state::{binary, unary};

/// In a binding, a variable that could be anything.
pub(super) const ANY: Value = Value::NAN;
/// More values than this are not told apart from all of them.
const DISTINCT: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Maybe {
    Any,
    Among(SmallVec<[Value; 4]>),
}

impl Maybe {
    pub fn just(value: Value) -> Maybe {
        if value.is_nan() { Maybe::Any } else { Maybe::Among(smallvec![value]) }
    }

    pub fn of(values: impl Iterator<Item = Value>) -> Maybe {
        values.fold(Maybe::Among(SmallVec::new()), |all, value| all.or(&Maybe::just(value)))
    }

    pub fn or(self, other: &Maybe) -> Maybe {
        let (Maybe::Among(mut own), Maybe::Among(more)) = (self, other) else { return Maybe::Any };
        for value in more {
            if !own.contains(value) {
                own.push(*value);
            }
        }
        if own.len() > DISTINCT { Maybe::Any } else { Maybe::Among(own) }
    }

    pub fn may_be(&self, test: impl Fn(Value) -> bool) -> bool {
        match self {
            Maybe::Any => true,
            Maybe::Among(values) => values.iter().any(|&value| test(value)),
        }
    }

    pub fn may_hold(&self) -> bool {
        self.may_be(|value| value != 0.0)
    }

    /// Those that are an index below `count`.
    pub fn indices(&self, count: usize) -> SmallVec<[u32; 4]> {
        match self {
            Maybe::Any => (0..count as u32).collect(),
            Maybe::Among(values) => values.iter().filter(|&&value| value >= 0.0).map(|&value| value as u32).collect(),
        }
    }
}

impl Reach<'_> {
    pub(super) fn eval(&self, expr: &Expr, binding: &[Value]) -> Maybe {
        self.count(1);
        match expr {
            _ if let Some(known) = self.scrutinise(expr, binding) => known,
            Expr::Constant(value) => Maybe::just(*value),
            Expr::Variable(place) => Maybe::just(binding[*place]),
            Expr::Read(place) => {
                let owners = self.owners(place, binding);
                // The state of nobody, or of a pair who are one, is a default.
                if matches!(**place, Address::Relation(..)) && owners[0] == owners[1]
                    || owners.iter().any(|owner| owner.may_be(|who| who < 0.0))
                {
                    return Maybe::Any;
                }
                self.slots(place, &owners)
                    .into_iter()
                    .map(|slot| self.get(slot))
                    .reduce(|all, more| all.or(&more))
                    .unwrap_or(Maybe::Any)
            }
            Expr::Query(Query::Done(point), _) if !self.performed[*point] => Maybe::just(0.0),
            Expr::Unary(operator, operand) if expr.is_steady() => match self.eval(operand, binding) {
                Maybe::Among(values) => Maybe::of(values.iter().map(|&value| unary(*operator, value))),
                Maybe::Any => Maybe::Any,
            },
            Expr::Binary(operator, sides) if expr.is_steady() => {
                let is_logic = matches!(operator, Binary::And | Binary::Or);
                let side = |side| match self.eval(side, binding) {
                    Maybe::Any if is_logic => Maybe::Among(smallvec![0.0, 1.0]),
                    known => known,
                };
                let [Maybe::Among(left), Maybe::Among(right)] = sides.each_ref().map(side) else { return Maybe::Any };
                self.count(left.len() * right.len());
                Maybe::of(left.iter().flat_map(|&a| right.iter().map(move |&b| binary(*operator, a, b, self.world))))
            }
            Expr::If(parts) => self.eval(&parts[1], binding).or(&self.eval(&parts[2], binding)),
            _ => Maybe::Any,
        }
    }

    pub(super) fn owners(&self, place: &Address, binding: &[Value]) -> SmallVec<[Maybe; 2]> {
        place.owners().map(|owner| self.eval(owner, binding)).collect()
    }

    /// Every slot that a place could be. There are none once the work has run out.
    pub(super) fn slots(&self, place: &Address, owners: &[Maybe]) -> SmallVec<[Slot; 2]> {
        let definition = self.world.definition();
        let (cast, things) = (definition.characters.len(), definition.things().subjects());
        let (first, second) = match place {
            Address::Global(id) => return smallvec![Slot::Global(*id)],
            Address::Attribute(..) => (owners[0].indices(cast), smallvec![0]),
            Address::Property(..) => (owners[0].indices(things), smallvec![0]),
            Address::Relation(..) => (owners[0].indices(cast), owners[1].indices(cast)),
            Address::Knows(_) => (owners[0].indices(cast), owners[1].indices(things)),
        };
        if !self.count(first.len() * second.len()) {
            return SmallVec::new();
        }
        let pairs = first.iter().flat_map(|&a| second.iter().map(move |&b| (a, b)));
        let slots = pairs.map(|(a, b)| match *place {
            Address::Global(id) => Slot::Global(id),
            Address::Attribute(_, id) => Slot::Attribute(CharacterId(a), id),
            Address::Property(_, id) => Slot::Property(ThingId(a), id),
            Address::Relation(id, _) => Slot::Relation(id, CharacterId(a), CharacterId(b)),
            Address::Knows(_) => Slot::Knows(CharacterId(a), ThingId(b)),
        });
        slots.collect()
    }
}
