//! Expressions: typed trees that can be inspected as well as worked out.

use serde::{Deserialize, Serialize};
use unscripted_format::Span;
use unscripted_format::limits::MAX_NUMBER;

use super::ids::{AttributeId, DeedId, GlobalId, PropertyId, RelationId, Value};
use super::news::NewsQuery;
use super::queries::Query;

/// About the work of looking through someone's emotions.
const QUERY_COST: u64 = 10;

#[derive(Clone, Debug)]
pub(crate) enum Expr {
    Constant(Value),
    /// A place in the binding: a role's holder, or a pick.
    Variable(usize),
    Step,
    Read(Box<Address>),
    Last(Last),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<[Expr; 2]>),
    If(Box<[Expr; 3]>),
    /// A look back at a deed, by someone and to someone. `None` is anyone.
    Recall(Recall, DeedId, Box<[Option<Expr>; 2]>),
    /// A question, perhaps about someone, and their feelings towards someone else.
    Query(Query, Box<[Option<Expr>; 2]>),
    /// A question about claims. An argument that is `None` is anyone.
    News(NewsQuery, Box<[Option<Expr>; 3]>),
    /// A look at beliefs or at the past, as the action's actor has them.
    Known(Box<Expr>),
    /// Worked out for each who is present.
    Over(Over, Box<Expr>),
    /// The one for whom it is being worked out, who is last in the binding.
    Each,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Over {
    Total,
    Most,
}

/// Where a value is kept.
#[derive(Clone, Debug)]
pub(crate) enum Address {
    Attribute(Expr, AttributeId),
    Relation(RelationId, [Expr; 2]),
    Global(GlobalId),
    Property(Expr, PropertyId),
    Knows([Expr; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Last {
    Action,
    Actor,
    Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unary {
    Not,
    Negate,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Binary {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Distance,
    Towards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Recall {
    Happened,
    Times,
    Since,
    Lately,
}

/// A condition or an urge, with the words that its author wrote, for "why?" and for refusals.
#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub expr: Expr,
    pub text: String,
    /// The roles, as bits, that have to be filled before it can be worked out.
    pub roles: u8,
    /// Where it is written, unless it stands for something else, such as `once`.
    pub span: Option<Span>,
}

impl Clause {
    pub fn new(expr: Expr, text: impl Into<String>) -> Self {
        Self { expr, text: text.into(), roles: 0, span: None }
    }
}

impl Address {
    /// The expressions that say whose value it is.
    pub fn owners(&self) -> std::slice::Iter<'_, Expr> {
        match self {
            Address::Attribute(who, _) | Address::Property(who, _) => std::slice::from_ref(who).iter(),
            Address::Relation(_, pair) | Address::Knows(pair) => pair.iter(),
            Address::Global(_) => [].iter(),
        }
    }
}

impl Expr {
    pub fn binary(operator: Binary, left: Expr, right: Expr) -> Expr {
        Expr::Binary(operator, Box::new([left, right]))
    }

    pub fn read(place: Address) -> Expr {
        Expr::Read(Box::new(place))
    }

    /// Whether `left` equals one of `values`, as a balanced tree so that a long list stays shallow.
    pub fn is_among(left: &Expr, values: &[Value]) -> Expr {
        match values {
            [] => Expr::Constant(0.0),
            [only] => Expr::binary(Binary::Equal, left.clone(), Expr::Constant(*only)),
            _ => {
                let (first, second) = values.split_at(values.len() / 2);
                Expr::binary(Binary::Or, Expr::is_among(left, first), Expr::is_among(left, second))
            }
        }
    }

    /// Calls `each` on this expression and on every part of it.
    pub fn visit(&self, each: &mut impl FnMut(&Expr)) {
        each(self);
        match self {
            Expr::Constant(_) | Expr::Variable(_) | Expr::Step | Expr::Last(_) | Expr::Each => {}
            Expr::Read(place) => place.owners().for_each(|part| part.visit(each)),
            Expr::Unary(_, part) | Expr::Known(part) | Expr::Over(_, part) => part.visit(each),
            Expr::News(_, parts) => parts.iter().flatten().for_each(|part| part.visit(each)),
            Expr::Binary(_, parts) => parts.iter().for_each(|part| part.visit(each)),
            Expr::If(parts) => parts.iter().for_each(|part| part.visit(each)),
            Expr::Recall(_, _, parts) | Expr::Query(_, parts) => {
                parts.iter().flatten().for_each(|part| part.visit(each))
            }
        }
    }

    /// Has each look at beliefs or at the past go by what the actor knows.
    pub fn limit_to_actor(&mut self) {
        match self {
            Expr::News(..) | Expr::Recall(..) | Expr::Last(_) => {
                *self = Expr::Known(std::mem::replace(self, Expr::Each).into())
            }
            Expr::Read(place) => match &mut **place {
                Address::Attribute(who, _) | Address::Property(who, _) => who.limit_to_actor(),
                Address::Relation(_, pair) | Address::Knows(pair) => pair.iter_mut().for_each(Expr::limit_to_actor),
                Address::Global(_) => {}
            },
            Expr::Unary(_, part) | Expr::Over(_, part) => part.limit_to_actor(),
            Expr::Binary(_, parts) => parts.iter_mut().for_each(Expr::limit_to_actor),
            Expr::If(parts) => parts.iter_mut().for_each(Expr::limit_to_actor),
            Expr::Query(_, parts) => parts.iter_mut().flatten().for_each(Expr::limit_to_actor),
            Expr::Constant(_) | Expr::Variable(_) | Expr::Step | Expr::Known(_) | Expr::Each => {}
        }
    }

    /// Whether this node, apart from its parts, stays the same all through an episode.
    pub fn is_steady(&self) -> bool {
        match self {
            Expr::Constant(_) | Expr::Variable(_) | Expr::If(_) | Expr::Unary(..) | Expr::Binary(..) => true,
            Expr::Query(query, _) => {
                matches!(
                    query,
                    Query::During(_)
                        | Query::Played(_)
                        | Query::Advised(_)
                        | Query::Record(..)
                        | Query::Is(_)
                        | Query::HasGoal(_)
                )
            }
            Expr::Step | Expr::Read(_) | Expr::Last(_) | Expr::Recall(..) => false,
            Expr::News(..) | Expr::Known(_) | Expr::Over(..) | Expr::Each => false,
        }
    }

    /// Whether it asks only who holds the first `roles` places, so that nothing which happens can change it.
    pub fn is_fixed(&self, roles: usize) -> bool {
        let mut is_fixed = true;
        self.visit(&mut |part| {
            is_fixed &= match *part {
                Expr::Variable(place) => place < roles,
                Expr::Constant(_) | Expr::Unary(..) | Expr::Binary(..) | Expr::If(_) => true,
                _ => false,
            }
        });
        is_fixed
    }

    /// An upper bound on the work of evaluating it.
    pub fn cost(&self, scale: Scale) -> u64 {
        let mut cost = 0;
        self.visit(&mut |part| {
            cost += match part {
                Expr::Query(Query::Rival | Query::Friend, _) => scale.characters * scale.cells,
                Expr::Query(Query::Conflict | Query::Hostility | Query::Rivals | Query::Friends, _) => scale.cells,
                Expr::Query(Query::Town(ask), _) => ask.cost(),
                Expr::Over(_, part) => scale.characters * part.cost(scale),
                Expr::News(..) | Expr::Known(_) => 3 * QUERY_COST,
                Expr::Query(..) | Expr::Binary(Binary::Towards, _) => QUERY_COST,
                _ => 0,
            } + 1;
        });
        cost
    }
}

/// The sizes on which the cost of an expression depends.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scale {
    pub characters: u64,
    pub cells: u64,
}

/// Numbers this close are equal, so that 0.1 + 0.2 == 0.3.
pub(crate) const EPSILON: f64 = 1e-9;

pub(crate) fn saturate(number: f64) -> f64 {
    number.clamp(-MAX_NUMBER, MAX_NUMBER)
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
