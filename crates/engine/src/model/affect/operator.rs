//! What a planner can see of an action.

use super::literal::{Test, constant, is_plain};
use crate::model::action::Action;
use crate::model::effect::{Effect, Operation};
use crate::model::expr::{Address, Binary, Expr};
use crate::model::fields::Slot;
use crate::model::ids::{AttributeId, CharacterId, GlobalId, NOBODY, PropertyId, RelationId, ThingId, Value};

#[derive(Debug, Default)]
pub(crate) struct Operator {
    pub needs: Vec<Test>,
    /// Conditions on who can hold the roles, each with the roles, as bits, that it reads.
    pub constraints: Vec<(Expr, u8)>,
    pub outcomes: Vec<ForeseenEffect>,
}

/// An effect that can be foreseen, with what the blocks around it ask.
#[derive(Clone, Debug)]
pub(crate) struct ForeseenEffect {
    pub place: Address,
    pub is_sum: bool,
    pub value: Value,
    /// The role whose holder is the value, in place of a constant.
    pub role: Option<usize>,
    pub guard: Guard,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Guard {
    pub chances: Vec<Expr>,
    pub needs: Vec<Test>,
    /// For each need, how many of the action's outcomes come before its block.
    pub tested_at: Vec<usize>,
    /// Conditions that cannot be planned for, and so are taken to stay as they are.
    pub others: Vec<Expr>,
}

/// What the planner makes of one condition.
pub(crate) enum Plannable<'e> {
    Need(Test),
    /// It reads nothing that can change while an intention lasts.
    Constraint(&'e Expr),
    Tested(&'e Expr),
}

impl<'e> Plannable<'e> {
    /// One for each side of an `and`. `roles` is the number of variables that are roles.
    pub fn of(expr: &'e Expr, roles: usize) -> Vec<Plannable<'e>> {
        if let Expr::Binary(Binary::And, sides) = expr {
            return sides.iter().flat_map(|side| Plannable::of(side, roles)).collect();
        }
        let mut is_steady = true;
        expr.visit(&mut |part| {
            is_steady &= part.is_steady() && !matches!(part, Expr::Variable(pick) if *pick >= roles)
        });
        vec![match Test::of(expr, roles) {
            Some(test) => Plannable::Need(test),
            None if is_steady => Plannable::Constraint(expr),
            None => Plannable::Tested(expr),
        }]
    }
}

/// A piece of state, whoever's it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StateField {
    Attribute(AttributeId),
    Relation(RelationId),
    Global(GlobalId),
    Property(PropertyId),
    Knows,
}

impl StateField {
    pub fn of_place(place: &Address) -> StateField {
        match *place {
            Address::Attribute(_, id) => StateField::Attribute(id),
            Address::Relation(id, _) => StateField::Relation(id),
            Address::Global(id) => StateField::Global(id),
            Address::Property(_, id) => StateField::Property(id),
            Address::Knows(_) => StateField::Knows,
        }
    }

    /// One of its slots, by which to look up what they all share.
    pub fn some_slot(self) -> Slot {
        let (who, thing) = (CharacterId(0), ThingId(0));
        match self {
            StateField::Attribute(id) => Slot::Attribute(who, id),
            StateField::Relation(id) => Slot::Relation(id, who, who),
            StateField::Global(id) => Slot::Global(id),
            StateField::Property(id) => Slot::Property(thing, id),
            StateField::Knows => Slot::Knows(who, thing),
        }
    }

    pub fn of_slot(slot: Slot) -> StateField {
        match slot {
            Slot::Attribute(_, id) => StateField::Attribute(id),
            Slot::Relation(id, ..) => StateField::Relation(id),
            Slot::Global(id) => StateField::Global(id),
            Slot::Property(_, id) => StateField::Property(id),
            Slot::Knows(..) => StateField::Knows,
        }
    }
}

impl Operator {
    pub fn new(action: &Action) -> Operator {
        let mut operator = Operator::default();
        // Who would hold the roles of any other is not the planner's to say.
        if !action.cast.is_plain {
            return operator;
        }
        for reading in action.when.iter().flat_map(|clause| Plannable::of(&clause.expr, action.parts())) {
            match reading {
                Plannable::Need(test) => operator.needs.push(test),
                Plannable::Constraint(expr) => operator.constraints.push((expr.clone(), action.roles_behind(expr))),
                Plannable::Tested(_) => {}
            }
        }
        operator.add_outcomes(&action.script.effects, &Guard::default(), action.parts());
        operator
    }

    fn add_outcomes(&mut self, effects: &[Effect], guard: &Guard, roles: usize) {
        for effect in effects {
            match effect {
                Effect::Assign { place, operator, value } => {
                    let role =
                        if let Expr::Variable(role) = *value { Some(role).filter(|&role| role < roles) } else { None };
                    let Some(value) = constant(value).or(role.map(|_| NOBODY)).filter(|_| is_plain(place)) else {
                        continue;
                    };
                    let (is_sum, value) = match operator {
                        Operation::Set => (false, value),
                        Operation::Add => (true, value),
                        Operation::Subtract => (true, -value),
                        Operation::Multiply => continue,
                    };
                    self.outcomes.push(ForeseenEffect {
                        place: place.clone(),
                        is_sum,
                        value,
                        role,
                        guard: guard.clone(),
                    });
                }
                Effect::Block { when, chance, effects, .. } => {
                    let mut inner = guard.clone();
                    inner.chances.extend(chance.clone());
                    for reading in when.iter().flat_map(|clause| Plannable::of(&clause.expr, roles)) {
                        match reading {
                            Plannable::Need(test) => inner.needs.push(test),
                            Plannable::Constraint(expr) | Plannable::Tested(expr) => inner.others.push(expr.clone()),
                        }
                    }
                    inner.tested_at.resize(inner.needs.len(), self.outcomes.len());
                    self.add_outcomes(effects, &inner, roles);
                }
            }
        }
    }
}
