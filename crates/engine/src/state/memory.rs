//! What a world keeps of its past: an index, whose size does not depend on the number of steps.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::{As, Same};

use super::State;
use super::schedule::Question;
use crate::model::{
    ActionId, AsId, AsPairs, Binding, CharacterId, Claim, DeedId, Definition, EventId, Pairs, VariableId, WordId, kept,
    or_default,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Latest {
    pub event: EventId,
    pub action: ActionId,
    pub actor: CharacterId,
    pub target: Option<CharacterId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub count: u32,
    /// The latest time.
    pub step: u32,
    pub event: EventId,
}

/// A deed, by someone or anyone, to someone or anyone.
type DeedKey = (DeedId, Option<CharacterId>, Option<CharacterId>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// Whether it counts every deed, for a game that may ask about any.
    pub is_total: bool,
    #[serde(deserialize_with = "or_default")]
    pub last: Option<Latest>,
    #[serde(with = "AsPairs")]
    tallies: BTreeMap<DeedKey, Tally>,
    /// How often each word of each pick has been drawn.
    #[serde(with = "As::<Pairs<(Same, AsId<WordId>), Same>>")]
    drawn: BTreeMap<(VariableId, usize), u32>,
    /// The claims that are true.
    #[serde(deserialize_with = "kept::<_, _, BTreeSet<_>, _>")]
    pub done: Arc<BTreeSet<Claim>>,
}

impl Memory {
    pub fn tally(&self, deed: DeedId, by: Option<CharacterId>, to: Option<CharacterId>) -> Option<Tally> {
        self.tallies.get(&(deed, by, to)).copied()
    }

    pub fn times_drawn(&self, pick: VariableId, word: usize) -> u32 {
        self.drawn.get(&(pick, word)).copied().unwrap_or(0)
    }

    pub fn bytes(&self) -> usize {
        (self.tallies.len() + self.drawn.len()) * size_of::<(DeedKey, Tally)>() + self.done.len() * size_of::<Claim>()
    }

    /// Counts an event of some step under each of its deeds that anything looks back at.
    pub fn count(
        &mut self,
        definition: &Definition,
        (event, step): (EventId, u32),
        deeds: &[DeedId],
        people: [Option<CharacterId>; 2],
    ) {
        let [doers, targets] = people.map(|who| std::iter::once(None).chain(who.map(Some)));
        let is_total = self.is_total;
        for &deed in deeds.iter().filter(|deed| is_total || definition.watched[deed.index()]) {
            for (by, to) in doers.clone().flat_map(|by| targets.clone().map(move |to| (by, to))) {
                let count = self.tally(deed, by, to).map_or(0, |tally| tally.count) + 1;
                self.tallies.insert((deed, by, to), Tally { count, step, event });
            }
        }
    }
}

impl State {
    /// Counts an event. Of an action it also notes the words that were drawn, and any question that now awaits its reply.
    pub fn remember(
        &mut self,
        event: EventId,
        deeds: &[DeedId],
        people: [Option<CharacterId>; 2],
        done: Option<(ActionId, &Binding)>,
        answered: Option<&Question>,
    ) {
        let (time, definition, memory) = (self.time(), &self.scenario.0, &mut self.memory);
        memory.count(definition, (event, time), deeds, people);
        let (Some((id, binding)), [Some(actor), target]) = (done, people) else { return };
        let action = definition.action(id);
        memory.last = Some(Latest { event, action: id, actor, target });
        for (&pick, &word) in action.variables.iter().zip(binding).skip(action.parts()).take(action.picks.len()) {
            *memory.drawn.entry((pick, word as usize)).or_default() += 1;
        }
        if !action.expects.is_empty() {
            let chain = answered.map_or(0, |question| question.chain + 1);
            self.schedule.question = Some(Question { event, action: id, binding: binding.clone(), chain });
        }
    }
}
