//! One moment of a story.

mod actorless;
mod casting;
mod choices;
mod dice;
mod effects;
mod episodes;
mod input;
mod memory;
mod options;
mod order;
mod perform;
mod picks;
mod refusal;
mod respond;
mod schedule;
mod senses;
mod state;
mod step;
mod talk;
mod telling;
mod town;
mod trace;

use std::collections::BTreeMap;

pub(crate) use actorless::Known;
pub(crate) use casting::{Binding, Budget, Casting, Scorer};
pub use choices::Choice;
pub(crate) use dice::{Dice, Purpose, lottery};
pub(crate) use episodes::{Interlude, Phase};
pub use input::Input;
pub(crate) use input::Scalar;
pub use refusal::Refusal;
pub(crate) use schedule::{Controller, Turn};
pub(crate) use senses::Sensed;
pub(crate) use step::Move;
pub use step::Step;
pub(crate) use telling::first_causes;
pub(crate) use town::Town;
pub(crate) use trace::writers_behind;

use crate::directors;
use crate::directors::plot::Progress;
use crate::expr::View;
use crate::ids::{AttributeId, CharacterId, EndingId, EventId, Value};
use crate::minds::Minds;
use crate::scenario::{Definition, Scenario, Slot};
use crate::text::Wording;

/// The state of a story between two steps.
///
/// It is a value: a clone is a fork that has the same luck ahead of it, and costs the same however long the story has run.
#[derive(Clone, Debug)]
pub struct World {
    scenario: Scenario,
    pub(crate) dice: Dice,
    step: u32,
    state: state::State,
    pub(crate) minds: Minds,
    pub(crate) memory: memory::Memory,
    schedule: schedule::Schedule,
    pub(crate) programme: episodes::Programme,
    /// The scenario's, unless this world is for comparing directors.
    pub(crate) director: directors::Kind,
    pub(crate) user: directors::ddm::VirtualUser,
    /// Who moves for a person when there is no input.
    pub(crate) stand_in: Option<Controller>,
    /// Those whom an input has taken from their usual controller, or given back.
    pub(crate) control: BTreeMap<CharacterId, Controller>,
    /// `None` if no text is wanted.
    wording: Option<Wording>,
    pub(crate) plot: Progress,
    pub(crate) next_event: EventId,
    pub(crate) ending: Option<EndingId>,
    /// Why it can go no further, if a step ran out of work half-way.
    stuck: Option<Refusal>,
}

impl World {
    /// The world before the first step.
    pub fn new(scenario: &Scenario, seed: u64) -> World {
        let definition = &scenario.0;
        let mut world = World {
            scenario: scenario.clone(),
            dice: Dice::new(seed),
            step: 0,
            state: state::State::new(definition),
            minds: Minds::new(definition),
            memory: memory::Memory::default(),
            schedule: schedule::Schedule::default(),
            programme: episodes::Programme::default(),
            director: definition.director.kind,
            user: directors::ddm::VirtualUser::new(definition.director.user),
            stand_in: definition.stand_in,
            control: BTreeMap::new(),
            wording: Some(Wording::new(definition.grammar.cards)),
            plot: Progress::new(definition),
            next_event: EventId(0),
            ending: None,
            stuck: None,
        };
        world.look_after(None);
        world.take_bearings();
        world.found()
    }

    /// The same world, but faster, as its events will have no text.
    pub fn without_text(self) -> World {
        World { wording: None, ..self }
    }

    /// A copy for looking ahead. It writes no text, and has luck of its own, so it cannot tell how the real dice will
    /// fall. Copies made at one step with the same `branch` share their luck.
    pub(crate) fn imagine(&self, branch: u32) -> World {
        World { dice: self.dice.imagined(self.step, branch), wording: None, ..self.clone() }
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> u32 {
        self.step
    }

    /// The name of the ending that the story has reached, if it has.
    pub fn ending(&self) -> Option<&str> {
        self.ending.map(|id| self.definition().endings[id.index()].name.as_str())
    }

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(crate) fn definition(&self) -> &Definition {
        &self.scenario.0
    }

    /// The event that last changed it.
    pub(crate) fn writer(&self, slot: Slot) -> Option<EventId> {
        self.state.get(slot).writer
    }

    pub(crate) fn is_present(&self, who: CharacterId) -> bool {
        self.read(Slot::Attribute(who, AttributeId::PRESENT)) != 0.0
    }

    pub(crate) fn present(&self) -> impl Iterator<Item = CharacterId> + Clone {
        self.definition().cast().filter(|&who| self.is_present(who))
    }

    /// The others who could hold a role in what someone does, or witness it.
    pub(crate) fn company(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> + Clone {
        self.definition().cast().filter(move |&other| other != who && self.is_with(who, other))
    }

    /// By card, whether it has been told.
    pub(crate) fn cards_used(&self) -> impl Iterator<Item = bool> {
        self.wording.iter().flat_map(Wording::used)
    }

    /// The work of making a copy and changing it. It is a count, since sizes differ between platforms and stories may not.
    pub(crate) fn copying_cost(&self) -> u64 {
        (self.state.cells() + 100 * self.definition().characters.len()) as u64
    }

    /// Roughly the memory that a copy holds on to.
    pub(crate) fn bytes(&self) -> usize {
        let wording = self.wording.as_ref().map_or(0, Wording::bytes);
        size_of::<World>() + self.state.bytes() + self.minds.bytes() + self.memory.bytes() + self.plot.bytes() + wording
    }
}

impl View for World {
    fn world(&self) -> &World {
        self
    }

    #[inline]
    fn read(&self, slot: Slot) -> Value {
        self.state.get(slot).value
    }
}
