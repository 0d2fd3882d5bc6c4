//! Warnings of conditions whose outcome is settled before the story starts.

use unscripted_format::{Span, say};

use super::Checker;
use crate::model::{Dead, DeadPart, Domain, EPSILON, Expr, StateField, Test, compare};

impl Checker<'_> {
    /// Warns of a comparison with a number that a piece of state can never get past.
    pub(super) fn check_ranges(&mut self, expr: &Expr, span: Span) {
        expr.visit(&mut |part| {
            let Some(test) = Test::of(part, 0).filter(|_| matches!(part, Expr::Binary(..))) else { return };
            let slot = StateField::of_place(&test.place).some_slot();
            let Domain::Range(low, high) = self.names.field(slot).domain else { return };
            let holds = |value| compare(test.comparison, value, test.value);
            let is_possible = holds(low) || holds(high) || holds(test.value.clamp(low, high));
            // `purse >= 0` is always true too, but it is no slip.
            if is_possible && (low - EPSILON..=high + EPSILON).contains(&test.value) {
                return;
            }
            let id = if is_possible { "comparison.always" } else { "comparison.never" };
            let message = say!(id, name = self.names.field_name(slot), low = low, high = high, number = test.value);
            self.file.warning(span, message).hint("fix.compare-within-range");
            self.out_of_range.push(span);
        });
    }

    pub(super) fn report_dead(&mut self, dead: Vec<Dead>) {
        for Dead { of, name, condition, span, is_second_hand } in dead {
            let (id, hint) = match of {
                _ if self.out_of_range.contains(&span) => continue,
                DeadPart::Action => ("action.dead-condition", "fix.add-an-effect"),
                DeadPart::Ending => ("ending.dead-condition", "fix.add-an-effect"),
                DeadPart::Goal => ("goal.dead-condition", "fix.add-an-effect"),
                DeadPart::UnservedGoal => ("goal.unserved", "fix.serve-the-goal"),
            };
            let message = say!(id, name = name, condition = condition);
            self.file.warning(span, message).hint(if is_second_hand { "fix.free-the-effect" } else { hint });
        }
    }
}
