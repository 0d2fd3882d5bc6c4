//! Which of a goal's conditions could be met if no step ever undid another. What this rules out, no plan can do.

use super::Planner;
use super::plan::{Condition, PlanStep};
use crate::model::{ActionId, Literal};

/// The conditions and the castings that are looked at, past which nothing is ruled out.
const MOST_NEEDS: usize = 500;
const MOST_CASTINGS: usize = 20_000;

pub(crate) struct Need {
    pub literal: Literal,
    /// Each step that would help, with the needs that it has in turn, by position.
    pub ways: Vec<(ActionId, Vec<usize>)>,
    pub can_be_met: bool,
}

impl Planner<'_> {
    /// The goal's conditions, and then all that they lead back to. `None` if there are too many.
    pub fn needs(&self) -> Option<Vec<Need>> {
        let need = |literal: Literal| Need { literal, ways: Vec::new(), can_be_met: literal.holds(self) };
        let mut needs: Vec<Need> = self.goal.literals.iter().copied().map(need).collect();
        let (mut at, mut left) = (0, MOST_CASTINGS);
        while at < needs.len() {
            let literal = needs[at].literal;
            for (action, literals) in if needs[at].can_be_met { Vec::new() } else { self.ways(literal, &mut left)? } {
                let mut place = |literal| {
                    needs.iter().position(|own| own.literal == literal).unwrap_or_else(|| {
                        needs.push(need(literal));
                        needs.len() - 1
                    })
                };
                let way = (action, literals.into_iter().map(&mut place).collect());
                needs[at].ways.push(way);
                if needs.len() > MOST_NEEDS {
                    return None;
                }
            }
            at += 1;
        }
        let is_within_reach = |need: &Need, needs: &[Need]| {
            !need.can_be_met && need.ways.iter().any(|(_, own)| own.iter().all(|&at| needs[at].can_be_met))
        };
        while let Some(at) = needs.iter().rposition(|need| is_within_reach(need, &needs)) {
            needs[at].can_be_met = true;
        }
        Some(needs)
    }

    /// Each step that would help to make a literal true, with what it needs and what any question before it does.
    fn ways(&self, literal: Literal, left: &mut usize) -> Option<Vec<(ActionId, Vec<Literal>)>> {
        let of_state = |step: &PlanStep| -> Vec<Literal> {
            step.needs
                .iter()
                .filter_map(|need| if let Condition::State(own) = need { Some(*own) } else { None })
                .collect()
        };
        let mut ways = Vec::new();
        for (step, outcome) in self.producers(literal) {
            for step in self.cast_fully(vec![step], left)? {
                let Some(write) = step.write(outcome) else { continue };
                let own = [of_state(&step), write.needs.clone()].concat();
                if !step.is_reply() {
                    ways.push((step.action, own));
                    continue;
                }
                let questions = self.questions(&step).into_iter().map(|(question, _)| question).collect();
                let questions = self.cast_fully(questions, left)?;
                ways.extend(questions.iter().map(|question| (step.action, [own.clone(), of_state(question)].concat())));
            }
        }
        Some(ways)
    }

    /// Every way to bind the roles that some steps leave open.
    fn cast_fully(&self, mut pending: Vec<PlanStep>, left: &mut usize) -> Option<Vec<PlanStep>> {
        let mut cast = Vec::new();
        while let Some(step) = pending.pop() {
            let Some(role) = step.unbound() else {
                cast.push(step);
                continue;
            };
            for holder in self.definition.every(self.definition.action(step.action).kind(role)) {
                *left = left.checked_sub(1)?;
                let mut bound = step.clone();
                bound.binding[role] = holder;
                pending.extend(self.settle(bound));
            }
        }
        cast.reverse();
        Some(cast)
    }
}
