//! What an action changes.

use super::expr::{Address, Clause, Expr};
use super::text::Variants;

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Assign {
        place: Address,
        operator: Operation,
        value: Expr,
    },
    /// One that `stops` is the last of its list to be applied, if it is applied.
    Block {
        when: Vec<Clause>,
        chance: Option<Expr>,
        effects: Vec<Effect>,
        text: Option<Variants>,
        stops: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operation {
    Set,
    Add,
    Subtract,
    Multiply,
}

impl Effect {
    /// Calls `each` on every expression in it.
    pub fn expressions(&self, each: &mut impl FnMut(&Expr)) {
        match self {
            Effect::Assign { place, value, .. } => place.owners().chain([value]).for_each(each),
            Effect::Block { when, chance, effects, .. } => {
                when.iter().map(|clause| &clause.expr).chain(chance).for_each(&mut *each);
                effects.iter().for_each(|effect| effect.expressions(each));
            }
        }
    }
}
