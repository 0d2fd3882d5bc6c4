//! What a world keeps of its past: an index, whose size does not depend on the number of steps.

use std::collections::BTreeMap;

use crate::ids::{ActionId, CharacterId, DeedId, EventId, VariableId};
use crate::scenario::Definition;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Latest {
    pub event: EventId,
    pub action: ActionId,
    pub actor: CharacterId,
    pub target: Option<CharacterId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    pub count: u32,
    /// The latest time.
    pub step: u32,
    pub event: EventId,
}

/// A deed, by someone or anyone, to someone or anyone.
type Key = (DeedId, Option<CharacterId>, Option<CharacterId>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    pub last: Option<Latest>,
    tallies: BTreeMap<Key, Tally>,
    /// How often each word of each pick has been drawn.
    drawn: BTreeMap<(VariableId, usize), u32>,
}

impl Memory {
    pub fn tally(&self, deed: DeedId, by: Option<CharacterId>, to: Option<CharacterId>) -> Option<Tally> {
        self.tallies.get(&(deed, by, to)).copied()
    }

    pub(super) fn times_drawn(&self, pick: VariableId, word: usize) -> u32 {
        self.drawn.get(&(pick, word)).copied().unwrap_or(0)
    }

    pub(super) fn record(&mut self, definition: &Definition, latest: Latest, binding: &[f64], step: u32) {
        self.last = Some(latest);
        let action = definition.action(latest.action);
        for &deed in action.deeds.iter().filter(|deed| definition.watched[deed.index()]) {
            for by in [None, Some(latest.actor)] {
                for to in std::iter::once(None).chain(latest.target.map(Some)) {
                    let count = self.tally(deed, by, to).map_or(0, |tally| tally.count) + 1;
                    self.tallies.insert((deed, by, to), Tally { count, step, event: latest.event });
                }
            }
        }
        for (&pick, &word) in action.variables.iter().zip(binding).skip(action.parts()).take(action.picks.len()) {
            *self.drawn.entry((pick, word as usize)).or_default() += 1;
        }
    }

    /// For deeds that nobody did.
    pub(super) fn record_actorless(&mut self, definition: &Definition, deeds: &[DeedId], event: EventId, step: u32) {
        for &deed in deeds.iter().filter(|deed| definition.watched[deed.index()]) {
            let count = self.tally(deed, None, None).map_or(0, |tally| tally.count) + 1;
            self.tallies.insert((deed, None, None), Tally { count, step, event });
        }
    }

    pub(super) fn bytes(&self) -> usize {
        (self.tallies.len() + self.drawn.len()) * size_of::<(Key, Tally)>()
    }
}
