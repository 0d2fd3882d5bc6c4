//! Whose turn it is, and who moves for them.

use rand::RngExt;

use super::{Binding, Purpose, World};
use crate::ids::{ActionId, CharacterId, EventId};
use crate::limits::MAX_REPLY_CHAIN;
use crate::minds::MindKind;
use crate::scenario::{Definition, Turns};

/// What chooses a character's actions. They go on feeling the same under any of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Controller {
    Own,
    Person,
    Random,
    /// One of the scenario's `policies`.
    Policy(usize),
    /// The plot director's model of the player, in a world that it is imagining.
    Model,
    /// Makes the move that leads furthest from the director's target.
    Contrary,
}

impl Controller {
    pub const POLICIES: [(&str, Controller); 3] =
        [("own", Controller::Own), ("random", Controller::Random), ("contrary", Controller::Contrary)];
}

/// An action that is waiting for its reply.
#[derive(Clone, Debug)]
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
    /// The actions that may be offered, in declared order.
    pub fn actions(&self, definition: &Definition) -> Vec<ActionId> {
        match &self.answering {
            None => {
                (0..definition.actions.len()).map(ActionId::new).filter(|&id| !definition.action(id).is_reply).collect()
            }
            Some(question) => {
                let may_ask = question.chain + 1 < MAX_REPLY_CHAIN;
                let replies = definition.action(question.action).expects.iter().copied();
                replies.filter(|&id| may_ask || definition.action(id).expects.is_empty()).collect()
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Schedule {
    /// Where a round robin has got to.
    next: usize,
    pub question: Option<Question>,
}

impl Schedule {
    pub fn start_with(&mut self, who: CharacterId) {
        self.next = who.index();
    }
}

impl World {
    /// The turn of the one who was asked, if they are there to take it.
    pub(super) fn reply_turn(&self) -> Option<Turn> {
        let question = self.schedule.question.clone()?;
        let actor = CharacterId::from_value(question.binding[1]).filter(|&actor| self.is_present(actor))?;
        Some(Turn { actor, answering: Some(question) })
    }

    /// Gives out the turn that comes in the usual order.
    pub(super) fn take_usual_turn(&mut self) -> Option<Turn> {
        let actor = match self.definition().turns {
            Turns::Random => {
                let count = self.on_stage().count() as u32;
                let drawn = self.dice.stream(Purpose::Turn, self.step, None).random_range(0..count.max(1));
                self.on_stage().nth(drawn as usize)?
            }
            Turns::RoundRobin => return self.take_next_turn(),
        };
        self.schedule.next = actor.index() + 1;
        Some(Turn { actor, answering: None })
    }

    /// Gives the turn to whoever is declared next.
    pub(super) fn take_next_turn(&mut self) -> Option<Turn> {
        let actor = self.on_stage().find(|who| who.index() >= self.schedule.next).or_else(|| self.on_stage().next())?;
        self.schedule.next = actor.index() + 1;
        Some(Turn { actor, answering: None })
    }

    pub(crate) fn controller(&self, who: CharacterId) -> Controller {
        match self.holder_of(who) {
            Controller::Person => self.stand_in.unwrap_or(Controller::Person),
            other => other,
        }
    }

    /// Who has the character, before anyone stands in for a person.
    pub(crate) fn holder_of(&self, who: CharacterId) -> Controller {
        let definition = self.definition();
        let is_players =
            definition.characters[who.index()].mind == MindKind::Player || definition.director.user == Some(who);
        self.control.get(&who).copied().unwrap_or(if is_players { Controller::Person } else { Controller::Own })
    }

    /// Whether their moves are a player's, real or simulated, and so no director's.
    pub(crate) fn is_played(&self, who: CharacterId) -> bool {
        self.holder_of(who) != Controller::Own || self.user.who == Some(who)
    }

    /// Whether any step could have to wait for a person.
    pub(crate) fn has_people(&self) -> bool {
        self.awaits_advice() || self.definition().cast().any(|who| self.controller(who) == Controller::Person)
    }
}
