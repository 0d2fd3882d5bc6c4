//! What a schemer can do about each piece of state, worked out once by the checker.

use std::collections::BTreeMap;

use crate::model::action::Action;
use crate::model::affect::{StateField, constant};
use crate::model::effect::{Effect, Operation};
use crate::model::expr::Address;
use crate::model::ids::ActionId;

/// An effect on some state.
#[derive(Debug)]
pub(crate) struct Lever {
    pub action: ActionId,
    pub place: Address,
    pub pull: Pull,
    /// Whether it raises the value, if it is sure to raise it or to lower it.
    pub raises: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pull {
    /// It comes of doing the action,
    Doing,
    /// or of believing that it was done.
    Believing,
}

#[derive(Debug, Default)]
pub(crate) struct Levers {
    by_field: BTreeMap<StateField, Vec<Lever>>,
    /// The actions that tell or deny a claim of the actor's choice, on a turn of their own.
    pub tellings: Vec<ActionId>,
    /// Each piece of evidence, by its action and its place in that action's `suggests`.
    pub evidence: Vec<(ActionId, usize)>,
    /// For each reply, the actions that ask for it.
    pub questions: BTreeMap<ActionId, Vec<ActionId>>,
}

impl Levers {
    pub fn new(actions: &[Action]) -> Levers {
        let mut levers = Levers::default();
        for (id, action) in actions.iter().enumerate().map(|(index, action)| (ActionId::new(index), action)) {
            levers.add(id, &action.news.believed, Pull::Believing);
            if action.is_reply || action.is_plannable() {
                levers.add(id, &action.script.effects, Pull::Doing);
            }
            if action.is_plannable() {
                levers.tellings.extend(action.news.telling.map(|_| id));
                levers.evidence.extend((0..action.news.suggests.len()).map(|at| (id, at)));
                action.expects.iter().for_each(|&reply| levers.questions.entry(reply).or_default().push(id));
            }
        }
        levers
    }

    pub fn of(&self, field: StateField) -> &[Lever] {
        self.by_field.get(&field).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, action: ActionId, effects: &[Effect], pull: Pull) {
        for effect in effects {
            match effect {
                Effect::Block { effects, .. } => self.add(action, effects, pull),
                Effect::Assign { place, operator, value } => {
                    let raises = match operator {
                        Operation::Add => constant(value).map(|amount| amount > 0.0),
                        Operation::Subtract => constant(value).map(|amount| amount < 0.0),
                        Operation::Set | Operation::Multiply => None,
                    };
                    let lever = Lever { action, place: place.clone(), pull, raises };
                    self.by_field.entry(StateField::of_place(place)).or_default().push(lever);
                }
            }
        }
    }
}
