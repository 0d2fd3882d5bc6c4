//! The conditions that the planner can reason about: one piece of state against a constant.

use serde::{Deserialize, Serialize};

use crate::model::expr::{Address, Binary, Expr, Unary, compare};
use crate::model::fields::{Domain, Slot};
use crate::model::ids::{CharacterId, NOBODY, ThingId, Value};
use crate::model::names::Names;

/// A comparison whose owners are roles or names.
#[derive(Clone, Debug)]
pub(crate) struct Test {
    pub place: Address,
    pub comparison: Binary,
    pub value: Value,
    /// The role whose holder it is compared with, in place of a constant.
    role: Option<usize>,
}

/// A [`Test`] with its roles filled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Literal {
    pub slot: Slot,
    pub comparison: Binary,
    pub value: Value,
}

/// Each comparison, with its negation and its mirror image.
const COMPARISONS: [(Binary, Binary, Binary, &str); 6] = [
    (Binary::Equal, Binary::NotEqual, Binary::Equal, "=="),
    (Binary::NotEqual, Binary::Equal, Binary::NotEqual, "!="),
    (Binary::Less, Binary::AtLeast, Binary::Greater, "<"),
    (Binary::AtMost, Binary::Greater, Binary::AtLeast, "<="),
    (Binary::Greater, Binary::AtMost, Binary::Less, ">"),
    (Binary::AtLeast, Binary::Less, Binary::AtMost, ">="),
];

pub(crate) fn constant(expr: &Expr) -> Option<Value> {
    match expr {
        Expr::Constant(value) => Some(*value),
        Expr::Unary(Unary::Negate, value) => constant(value).map(|value| -value),
        _ => None,
    }
}

/// Whether its owners are known as soon as the roles are.
pub(super) fn is_plain(place: &Address) -> bool {
    place.owners().all(|owner| matches!(owner, Expr::Constant(_) | Expr::Variable(_)))
}

/// The slot of a plain place. `None` if it belongs to nobody, or to a pair who are the same character.
pub(crate) fn plain_slot(place: &Address, binding: &[Value]) -> Option<Slot> {
    let value = |owner: &Expr| match owner {
        Expr::Variable(role) => Some(binding[*role]),
        _ => constant(owner),
    };
    let who = |owner| value(owner).and_then(CharacterId::from_value);
    let thing = |owner| value(owner).and_then(ThingId::from_value);
    match place {
        Address::Attribute(owner, id) => Some(Slot::Attribute(who(owner)?, *id)),
        Address::Relation(id, [from, to]) => {
            who(from).zip(who(to)).filter(|(from, to)| from != to).map(|(from, to)| Slot::Relation(*id, from, to))
        }
        Address::Global(id) => Some(Slot::Global(*id)),
        Address::Property(owner, id) => Some(Slot::Property(thing(owner)?, *id)),
        Address::Knows([owner, known]) => Some(Slot::Knows(who(owner)?, thing(known)?)),
    }
}

impl Test {
    /// `roles` is the number of variables that are roles.
    pub fn of(expr: &Expr, roles: usize) -> Option<Test> {
        let row = |comparison: Binary| COMPARISONS.iter().find(|row| row.0 == comparison);
        let test = |read: &Expr, comparison, value| match read {
            Expr::Read(place) if is_plain(place) => {
                Some(Test { place: (**place).clone(), comparison, value, role: None })
            }
            _ => None,
        };
        match expr {
            Expr::Read(_) => test(expr, Binary::Equal, 1.0),
            Expr::Unary(Unary::Not, inner) => {
                let inner = Test::of(inner, roles)?;
                Some(Test { comparison: row(inner.comparison)?.1, ..inner })
            }
            Expr::Binary(comparison, sides) => match (constant(&sides[0]), constant(&sides[1]), row(*comparison)?) {
                (_, Some(value), _) => test(&sides[0], *comparison, value),
                (Some(value), _, row) => test(&sides[1], row.2, value),
                _ => match &**sides {
                    [read, Expr::Variable(role)] | [Expr::Variable(role), read] if *role < roles => {
                        Some(Test { role: Some(*role), ..test(read, *comparison, NOBODY)? })
                    }
                    _ => None,
                },
            },
            _ => None,
        }
    }

    pub fn ground(&self, binding: &[Value]) -> Option<Literal> {
        Some(Literal {
            slot: plain_slot(&self.place, binding)?,
            comparison: self.comparison,
            value: self.role.map_or(self.value, |role| binding[role]),
        })
    }
}

impl Literal {
    pub fn equal(slot: Slot, value: Value) -> Literal {
        Literal { slot, comparison: Binary::Equal, value }
    }

    pub fn accepts(&self, value: Value) -> bool {
        compare(self.comparison, value, self.value)
    }

    /// Whether adding `amount` could bring a number nearer to it.
    pub(crate) fn is_helped_by(&self, amount: Value) -> bool {
        match self.comparison {
            Binary::Greater | Binary::AtLeast => amount > 0.0,
            Binary::Less | Binary::AtMost => amount < 0.0,
            _ => amount != 0.0,
        }
    }

    /// As an author would write it.
    pub fn written<'n>(&self, names: &Names, name: impl Fn(CharacterId) -> &'n str) -> String {
        let field = names.field_name(self.slot);
        let read = match self.slot {
            Slot::Relation(_, from, to) => format!("{field}({}, {})", name(from), name(to)),
            Slot::Knows(who, thing) => format!("{field}({}, {})", name(who), names.words[thing.index()]),
            _ => names.path(self.slot, &name),
        };
        let sign = COMPARISONS.iter().find(|row| row.0 == self.comparison).map_or("", |row| row.3);
        match names.field(self.slot).domain {
            Domain::Flag if self.accepts(1.0) => read,
            Domain::Flag => format!("not {read}"),
            Domain::Character => {
                format!("{read} {sign} {}", CharacterId::from_value(self.value).map_or("nobody", name))
            }
            Domain::Words(_) => format!("{read} {sign} {}", names.words[self.value as usize]),
            Domain::Range(..) | Domain::Broken => format!("{read} {sign} {}", self.value),
        }
    }
}
