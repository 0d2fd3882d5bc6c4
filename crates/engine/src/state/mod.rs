//! How things stand in a run: a plain value, which knows nothing of minds, directors or text.

mod beliefs;
mod budget;
mod dice;
mod effects;
mod episodes;
mod eval;
mod memory;
mod news;
mod plot;
mod queries;
mod schedule;
mod senses;
mod store;
mod trace;
mod visit;
mod witnesses;

pub(crate) use beliefs::{Beliefs, Believed, Taught};
pub(crate) use budget::Budget;
pub(crate) use dice::{Dice, Lots, Purpose, lottery};
pub(crate) use effects::{Change, Luck, Writable, Writes, interpret};
pub(crate) use episodes::{Episodes, Phase};
pub(crate) use eval::{Any, AsKnownBy, Introspect, Truth, View, all_hold, binary, unary};
pub(crate) use memory::{Latest, Memory};
pub(crate) use news::{
    Basis, Belief, Gist, Learning, Notice, Origin, Supposed, Teaching, Turning, Voice, Word, credence, credence_after,
    is_belief, weight_of, with_self,
};
pub(crate) use plot::PlotProgress;
pub(crate) use queries::can_own;
pub(crate) use schedule::{Bar, Proposal, Question, RetakenTurn, Schedule, Sequel, Turn};
pub(crate) use senses::Sensed;
pub(crate) use store::{SavedStore, Store, Whereabouts, between};
pub(crate) use trace::{Causes, Writers, causes_behind, first_causes, slots_in, writers_behind};
pub(crate) use visit::{Nature, Visit, has_trait};
pub(crate) use witnesses::{Witnesses, is_among};

use crate::model::{CharacterId, Definition, EndingId, EventId, Kind, Scenario, Slot, Value};

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub scenario: Scenario,
    pub dice: Dice,
    /// How many have been begun.
    pub step: u32,
    pub store: Store,
    pub memory: Memory,
    pub beliefs: Beliefs,
    pub schedule: Schedule,
    pub episodes: Episodes,
    pub plot: PlotProgress,
    pub next_event: EventId,
    pub ending: Option<EndingId>,
}

impl State {
    pub fn new(scenario: &Scenario, dice: Dice) -> State {
        let definition = &scenario.0;
        let mut state = State {
            scenario: scenario.clone(),
            dice,
            step: 0,
            store: Store::new(definition, &mut dice.stream(Purpose::Life(None), 0, None)),
            memory: Memory::default(),
            beliefs: Beliefs::new(definition),
            schedule: Schedule::new(definition),
            episodes: Episodes::default(),
            plot: PlotProgress::new(definition),
            next_event: EventId(0),
            ending: None,
        };
        state.look_after(None);
        state
    }

    #[inline]
    pub fn definition(&self) -> &Definition {
        &self.scenario.0
    }

    #[inline]
    pub fn read(&self, slot: Slot) -> Value {
        self.store.get(slot).value
    }

    pub fn take_event_id(&mut self) -> EventId {
        let id = self.next_event;
        self.next_event = EventId::new(id.index() + 1);
        id
    }

    /// The store, if the story is a town.
    pub fn town(&self) -> Option<&Store> {
        self.definition().is_town().then_some(&self.store)
    }

    pub fn name(&self, who: CharacterId) -> &str {
        self.store.name_of(who)
    }

    /// The people who are present, in order.
    pub fn present(&self) -> impl Iterator<Item = CharacterId> + Clone {
        self.store.roll.people.iter().copied()
    }

    /// Everything of a kind that the file names and, for characters, those who have been made and are present.
    pub fn every(&self, kind: Kind) -> impl Iterator<Item = Value> + Clone {
        let written = self.definition().characters.len();
        let made = self.present().filter(move |who| kind == Kind::Character && who.index() >= written);
        self.definition().every(kind).chain(made.map(CharacterId::value))
    }

    /// The work of making a copy and changing it. It is a count, since sizes differ between platforms and stories may not.
    pub fn copying_cost(&self) -> u64 {
        (self.store.cells() + 100 * self.definition().characters.len()) as u64
    }

    /// Roughly the memory that a copy holds on to.
    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.memory.bytes() + self.beliefs.bytes() + self.schedule.bytes()
    }
}
