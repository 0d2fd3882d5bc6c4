//! Applying one event's effects to the world.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::{Purpose, World};
use crate::chronicle::Change;
use crate::expr::View;
use crate::ids::{CharacterId, EventId, Value};
use crate::scenario::{self, Effect, Slot, Writable};
use crate::text::Deck;

#[derive(Default)]
pub(super) struct Done<'e> {
    /// In order.
    pub changes: Vec<Change>,
    /// Also those that were given the value that they had.
    pub written: Vec<Slot>,
    /// The text of the blocks that were applied.
    pub outcomes: Vec<&'e Deck>,
}

/// The world while effects are applied to it.
struct Doing<'w, 'e> {
    world: &'w mut World,
    event: EventId,
    luck: (Purpose, Option<CharacterId>),
    rng: Option<ChaCha8Rng>,
    done: Done<'e>,
}

impl View for Doing<'_, '_> {
    fn world(&self) -> &World {
        self.world
    }

    fn read(&self, slot: Slot) -> Value {
        self.world.read(slot)
    }
}

impl<'e> Writable<'e> for Doing<'_, 'e> {
    fn write(&mut self, slot: Slot, after: Value) {
        self.done.written.push(slot);
        self.done.changes.extend(self.world.change(slot, after, self.event));
    }

    fn roll(&mut self, chance: f64) -> bool {
        let (world, (purpose, actor)) = (&*self.world, self.luck);
        let rng = self.rng.get_or_insert_with(|| world.dice.stream(purpose, world.step, actor));
        rng.random::<f64>() < chance
    }

    fn tell(&mut self, text: &'e Deck) {
        self.done.outcomes.push(text);
    }
}

impl World {
    /// `luck` keys the draws for any chances.
    pub(super) fn apply<'e>(
        &mut self,
        effects: &'e [Effect],
        binding: &[Value],
        event: EventId,
        luck: (Purpose, Option<CharacterId>),
    ) -> Done<'e> {
        let mut doing = Doing { world: self, event, luck, rng: None, done: Done::default() };
        scenario::apply(effects, binding, &mut doing);
        let mut done = doing.done;
        self.keep_together(&mut done, event);
        done
    }

    pub(super) fn change(&mut self, slot: Slot, after: Value, event: EventId) -> Option<Change> {
        let before = self.read(slot);
        (before != after).then(|| {
            self.state.set(slot, after, Some(event));
            Change { slot, before, after }
        })
    }
}
