//! What a mind puts forward.

use unscripted_format::Input;

use super::affect::Emotion;
use crate::model::{ActionId, Binding, CharacterId, Claim, Definition, EventId};
use crate::state::State;

/// An action that a character could take, with its roles cast.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub action: ActionId,
    pub binding: Binding,
    /// Whether they would rather do this than nothing.
    pub is_welcome: bool,
    /// What moves them to it, unless that is only an urge or a score.
    pub motive: Option<Motive>,
}

impl Offer {
    pub fn new(action: ActionId, binding: Binding) -> Offer {
        Offer { action, binding, is_welcome: true, motive: None }
    }

    pub fn actor(&self) -> CharacterId {
        CharacterId(self.binding[0] as u32)
    }

    pub fn holders(&self, definition: &Definition) -> impl Iterator<Item = CharacterId> + Clone {
        definition.action(self.action).holders(&self.binding)
    }

    /// The input that would make it happen in the step that `state` is in.
    pub fn input(&self, state: &State) -> Input {
        let (names, action) = (&state.definition().names, state.definition().action(self.action));
        let input = Input::action(state.step, &action.name, action.roles(names, &self.binding, |who| state.name(who)));
        let tale =
            action.tale_role().and_then(|role| Some((action.variables[role], Claim::from_value(self.binding[role])?)));
        tale.into_iter().fold(input, |input, (role, claim)| {
            input.with_tale(names.variable(role), state.definition().named(claim, &|who| state.name(who)))
        })
    }
}

/// Why an action is offered. Tendencies and goals are places in the profile.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Motive {
    Tendency(usize, Emotion),
    Goal(usize),
    /// A director told them to, in this event. Any mind can be told.
    Order(EventId),
}
