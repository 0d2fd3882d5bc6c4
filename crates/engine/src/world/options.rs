//! Every casting of every action that is open to someone.

use super::{Binding, Budget, Refusal, Turn, World};
use crate::ids::ActionId;
use crate::limits::MAX_OPTIONS;
use crate::minds::Offer;

impl World {
    /// In declared order. The limit is for each action, so that one with many castings cannot hide the next.
    pub(crate) fn options(&self, turn: &Turn, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
        let mut open = Vec::new();
        for id in turn.actions(self.definition()) {
            let mut castings = Vec::new();
            self.add_options(id, turn, 1, &mut self.start_binding(id, turn), &mut castings, budget)?;
            open.append(&mut castings);
        }
        Ok(open)
    }

    /// The first `filled` roles have their holders.
    fn add_options(
        &self,
        id: ActionId,
        turn: &Turn,
        filled: usize,
        binding: &mut Binding,
        open: &mut Vec<Offer>,
        budget: &Budget,
    ) -> Result<(), Refusal> {
        let action = self.definition().action(id);
        budget.spend(action.cost, &action.name)?;
        let mut due = action.when.iter().filter(|clause| (clause.roles | 1).ilog2() as usize + 1 == filled);
        if open.len() == MAX_OPTIONS
            || !self.draw_picks(id, binding, (1 << filled) - 1)
            || !due.all(|clause| clause.expr.holds(self, binding))
        {
            return Ok(());
        }
        if filled == action.parts() {
            open.push(Offer { action: id, binding: binding.clone(), is_welcome: true, motive: None });
            return Ok(());
        }
        let asker = turn.answering.as_ref().filter(|_| filled == 1 && action.roles.len() > 1);
        for holder in self.at_hand(action.kind(filled), turn.actor) {
            if !action.is_taken(filled, holder, binding) && asker.is_none_or(|question| question.binding[0] == holder) {
                binding[filled] = holder;
                self.add_options(id, turn, filled + 1, binding, open, budget)?;
            }
        }
        Ok(())
    }
}
