//! What has happened: events, and the forms in which they leave the engine.

mod json;
mod table;

use smallvec::SmallVec;

pub use table::Table;

use crate::ids::{ActionId, CharacterId, EndingId, EventId, Value};
use crate::minds::Feeling;
use crate::scenario::{Action, Scenario, Slot};
use crate::text::Line;
use crate::world::Binding;

pub(crate) const MAX_CAUSES: usize = 3;

/// One thing that happened: an action, the opening or an ending. It serialises as a line of the `jsonl` format.
#[derive(Clone)]
pub struct Event {
    pub(crate) scenario: Scenario,
    pub(crate) id: EventId,
    pub(crate) step: u32,
    pub(crate) what: Happening,
    pub(crate) binding: Binding,
    pub(crate) line: Line,
    pub(crate) causes: SmallVec<[EventId; MAX_CAUSES]>,
    pub(crate) changes: Vec<Change>,
    /// The actor's, just after it, in a world that has text.
    pub(crate) feeling: Option<Feeling>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Happening {
    Action(ActionId),
    Opening,
    Ending(EndingId),
}

impl Event {
    /// Its place in the story, from 0.
    pub fn id(&self) -> u32 {
        self.id.0
    }

    /// The step in which it happened, from 1.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// The action's name, or `opening` or `ending` for an event that has no roles.
    pub fn action(&self) -> &str {
        match self.what {
            Happening::Action(id) => &self.scenario.0.action(id).name,
            Happening::Opening => "opening",
            Happening::Ending(_) => "ending",
        }
    }

    /// Each role with its holder's name, the actor first.
    pub fn roles(&self) -> impl Iterator<Item = (&str, &str)> {
        let roles = self.done().map_or(&[][..], |action| &action.roles).iter().map(String::as_str);
        roles.zip(self.holders().map(|who| self.scenario.0.names.character(who)))
    }

    /// Each pick with the word that was drawn or inherited.
    pub fn picks(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = &self.scenario.0.names;
        let (variables, roles) = self.done().map_or((&[][..], 0), |action| (&action.variables, action.roles.len()));
        let picks = variables.iter().zip(&self.binding).skip(roles);
        picks.map(|(id, &word)| (names.variable(*id), names.words[word as usize].as_str()))
    }

    /// The action's tags.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.done().into_iter().flat_map(|action| &action.tags).map(String::as_str)
    }

    /// The line of prose, with its narration and its speech.
    pub fn text(&self) -> &str {
        &self.line.prose
    }

    /// What the narrator says, which may be nothing.
    pub fn narration(&self) -> &str {
        &self.line.narration
    }

    /// What the actor says, without quotation marks, which may be nothing.
    pub fn speech(&self) -> &str {
        &self.line.speech
    }

    /// The ids of up to three earlier events that led to it.
    pub fn causes(&self) -> impl Iterator<Item = u32> {
        self.causes.iter().map(|cause| cause.0)
    }

    pub(crate) fn done(&self) -> Option<&Action> {
        match self.what {
            Happening::Action(id) => Some(self.scenario.0.action(id)),
            Happening::Opening | Happening::Ending(_) => None,
        }
    }

    pub(crate) fn holders(&self) -> impl Iterator<Item = CharacterId> {
        self.binding.iter().take(self.done().map_or(0, |action| action.roles.len())).map(|&who| CharacterId(who as u32))
    }
}

impl std::fmt::Debug for Event {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| std::fmt::Error)?)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Change {
    pub slot: Slot,
    pub before: Value,
    pub after: Value,
}

impl Change {
    /// One change for each slot that ended up different, in order of slot.
    pub fn merged(mut writes: Vec<Change>) -> Vec<Change> {
        writes.sort_by_key(|change| change.slot);
        writes.dedup_by(|later, earlier| {
            let same = later.slot == earlier.slot;
            if same {
                earlier.after = later.after;
            }
            same
        });
        writes.retain(|change| change.before != change.after);
        writes
    }
}
