//! Whose turn it is, who moves for them, and what is waiting to happen.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{As, Same, VecSkipError};
use smallvec::smallvec;
use unscripted_format::limits::MAX_REPLY_CHAIN;

use super::{State, Visit};
use crate::model::{
    ActionId, AdviceId, AsPairs, Binding, CharacterId, Controller, Definition, EventId, MindKind, NOBODY, Pairs, Value,
    VariableId, kept, or_default,
};

/// An action that is waiting for its reply.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Question {
    pub event: EventId,
    pub action: ActionId,
    pub binding: Binding,
    /// How many replies have led up to it.
    pub chain: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub actor: CharacterId,
    pub answering: Option<Question>,
}

impl Turn {
    /// A binding with the actor in it and, for a reply, the asker and the inherited picks.
    pub fn binding(&self, definition: &Definition, id: ActionId) -> Binding {
        let action = definition.action(id);
        let mut binding: Binding = smallvec![NOBODY; action.variables.len()];
        binding[0] = self.actor.value();
        let Some(question) = &self.answering else { return binding };
        if action.roles.len() > 1 {
            binding[1] = question.binding[0];
        }
        let asked = &definition.action(question.action).variables;
        for place in action.parts() + action.picks.len()..binding.len() {
            let source = asked.iter().position(|&variable| variable == action.variables[place]);
            binding[place] = source.map_or(NOBODY, |source| question.binding[source]);
        }
        binding
    }

    /// The actions that may be offered, in declared order.
    pub fn actions(&self, state: &State) -> Vec<ActionId> {
        let definition = state.definition();
        match &self.answering {
            None => definition.open[usize::from(state.lives_by_calendar(self.actor))].clone(),
            Some(question) => {
                let may_ask = question.chain + 1 < MAX_REPLY_CHAIN;
                let replies = definition.action(question.action).expects.iter().copied();
                replies.filter(|&id| may_ask || definition.action(id).expects.is_empty()).collect()
            }
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Schedule {
    /// Where a round robin has got to.
    pub next: usize,
    #[serde(deserialize_with = "or_default")]
    pub question: Option<Question>,
    /// For a character's next turn: an action, its holders, and what told them to.
    #[serde(with = "AsPairs")]
    pub orders: BTreeMap<CharacterId, (ActionId, Binding, EventId)>,
    /// What has been set in motion, by the step at which it is due.
    #[serde(with = "As::<Pairs<Same, VecSkipError<Same>>>")]
    pub pending: BTreeMap<u32, Vec<Sequel>>,
    pub waiting: usize,
    /// Whether the actions with `founding` have been tried.
    pub is_founded: bool,
    /// Those whom an input has taken from their usual controller, or given back.
    #[serde(with = "AsPairs")]
    pub control: BTreeMap<CharacterId, Controller>,
    /// Who moves for a person when there is no input.
    #[serde(skip)]
    pub stand_in: Option<Controller>,
    /// The life events that wait for a played resident's answer, the earliest first.
    #[serde(deserialize_with = "kept::<_, _, Vec<_>, _>")]
    pub proposals: Vec<Proposal>,
    /// The time before which no played resident has a turn of their own.
    pub next_own_turn: u32,
    /// Who is to move for the newcomer that this step brings.
    #[serde(deserialize_with = "or_default")]
    pub newcomer: Option<Controller>,
    #[serde(deserialize_with = "or_default")]
    pub visit: Option<Arc<Visit>>,
    /// The steps that visits have taken.
    pub paused: u32,
    /// Only in a telling that asks what would have happened without some move.
    #[serde(skip)]
    pub bar: Option<Arc<Bar>>,
}

/// A move that cannot be made.
#[derive(Debug)]
pub(crate) enum Bar {
    Action {
        action: ActionId,
        /// By role. One whom it would make is `NOBODY`.
        holders: Binding,
        turn: Option<RetakenTurn>,
    },
    Advice(AdviceId),
}

/// The turn on which a barred move was made, which goes to the same actor again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RetakenTurn {
    pub step: u32,
    pub actor: CharacterId,
    /// Where it left a round robin.
    pub next: usize,
}

/// A life event that wants a played resident.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub action: ActionId,
    pub binding: Binding,
    pub cause: Option<EventId>,
    /// The role whose holder is asked. Those of the earlier ones have agreed.
    pub role: usize,
}

impl Proposal {
    pub fn asked(&self) -> CharacterId {
        CharacterId(self.binding[self.role] as u32)
    }
}

impl Schedule {
    pub fn new(definition: &Definition) -> Schedule {
        Schedule { stand_in: definition.stand_in, ..Schedule::default() }
    }

    pub fn bytes(&self) -> usize {
        self.waiting * size_of::<Sequel>()
    }
}

impl State {
    /// The holders with whom an action is barred, if it is.
    #[inline]
    pub fn barred_holders(&self, id: ActionId) -> Option<&[Value]> {
        match self.schedule.bar.as_deref()? {
            Bar::Action { action, holders, .. } if *action == id => Some(holders),
            _ => None,
        }
    }

    #[inline]
    pub fn is_barred(&self, id: ActionId, binding: &[Value]) -> bool {
        self.barred_holders(id).is_some_and(|holders| binding.starts_with(holders))
    }

    /// If it is this step's.
    #[inline]
    pub fn retaken_turn(&self) -> Option<RetakenTurn> {
        let Bar::Action { turn, .. } = self.schedule.bar.as_deref()? else { return None };
        turn.filter(|turn| turn.step == self.step)
    }

    /// The turn of the one who was asked, if they are there to take it.
    pub fn reply_turn(&self) -> Option<Turn> {
        let question = self.schedule.question.clone()?;
        let actor = CharacterId::from_value(question.binding[1]).filter(|&actor| self.store.is_present(actor))?;
        Some(Turn { actor, answering: Some(question) })
    }

    pub fn controller(&self, who: CharacterId) -> Controller {
        match self.holder_of(who) {
            Controller::Person => self.schedule.stand_in.unwrap_or(Controller::Person),
            other => other,
        }
    }

    /// Who has the character, before anyone stands in for a person.
    pub fn holder_of(&self, who: CharacterId) -> Controller {
        let definition = self.definition();
        let is_players = definition.mind(who) == MindKind::Player || definition.director.user == Some(who);
        self.schedule.control.get(&who).copied().unwrap_or(if is_players {
            Controller::Person
        } else {
            Controller::Own
        })
    }

    /// Whether what they do is life events.
    pub fn lives_by_calendar(&self, who: CharacterId) -> bool {
        let mind = self.definition().mind(who);
        self.schedule.visit.is_none()
            && (mind == MindKind::Resident || mind == MindKind::Player && self.definition().is_town())
    }

    /// Those in a town whom a person plays or, until they have been given up, has played to the end.
    pub fn played(&self) -> impl Iterator<Item = CharacterId> {
        let definition = self.definition();
        let made = self.schedule.control.range(CharacterId::new(definition.characters.len())..).map(|(&who, _)| who);
        definition.cast().chain(made).filter(|&who| definition.is_town() && self.controller(who) == Controller::Person)
    }

    /// Those on stage who take turns, in order. A resident takes none unless they are a guest, or someone has taken them over.
    pub fn turn_takers(&self) -> impl Iterator<Item = CharacterId> + Clone {
        let definition = self.definition();
        let made = self.schedule.control.range(CharacterId::new(definition.characters.len())..).map(|(&who, _)| who);
        let own = definition.cast().chain(made).filter(move |&who| {
            self.schedule.visit.is_none()
                && (definition.mind(who) != MindKind::Resident
                    || self.holder_of(who) != Controller::Own && self.time() >= self.schedule.next_own_turn)
        });
        own.chain(self.guests().iter().copied()).filter(|&who| self.is_on_stage(who))
    }
}

/// An action that another has set in motion.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sequel {
    pub action: ActionId,
    pub leader: ActionId,
    pub binding: Binding,
    pub cause: Option<EventId>,
}

impl Sequel {
    /// Whoever had a name in the action that it follows.
    pub fn holder(&self, definition: &Definition, variable: VariableId) -> Value {
        let place = definition.action(self.leader).variables.iter().position(|&own| own == variable);
        place.map_or(NOBODY, |place| self.binding[place])
    }
}
