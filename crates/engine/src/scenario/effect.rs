//! What an action changes.

use super::Slot;
use crate::expr::{Clause, Expr, Place, View, all_hold, saturate};
use crate::ids::Value;
use crate::text::Deck;

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Assign {
        place: Place,
        operator: Operator,
        value: Expr,
    },
    /// One that `stops` is the last of its list to be applied, if it is applied.
    Block {
        when: Vec<Clause>,
        chance: Option<Expr>,
        effects: Vec<Effect>,
        text: Option<Deck>,
        stops: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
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

/// Something that effects can be applied to: the world, or a preview of it.
pub(crate) trait Writable<'e>: View {
    fn write(&mut self, slot: Slot, value: Value);

    /// Whether a chance comes up.
    fn roll(&mut self, chance: f64) -> bool;

    /// Hears the text of a block that was applied.
    fn tell(&mut self, _text: &'e Deck) {}
}

pub(crate) fn apply<'e>(effects: &'e [Effect], binding: &[Value], target: &mut impl Writable<'e>) {
    for effect in effects {
        match effect {
            Effect::Assign { place, operator, value } => {
                let Some(slot) = place.slot(target, binding) else { continue };
                let (old, value) = (target.read(slot), value.eval(target, binding));
                let new = match operator {
                    Operator::Set => value,
                    Operator::Add => old + value,
                    Operator::Subtract => old - value,
                    Operator::Multiply => old * value,
                };
                let new = target.world().definition().names.field(slot).clamp(saturate(new));
                target.write(slot, new);
            }
            Effect::Block { when, chance, effects, text, stops } => {
                if !all_hold(when, target, binding) {
                    continue;
                }
                let chance = chance.as_ref().map(|chance| chance.eval(target, binding));
                if chance.is_none_or(|chance| target.roll(chance)) {
                    text.iter().for_each(|text| target.tell(text));
                    apply(effects, binding, target);
                    if *stops {
                        return;
                    }
                }
            }
        }
    }
}
