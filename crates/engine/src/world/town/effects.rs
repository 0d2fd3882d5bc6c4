//! Applying a life event's effects.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use crate::chronicle::Change;
use crate::expr::View;
use crate::ids::{CharacterId, EventId, Value};
use crate::scenario::{self, Effect, Slot, Writable};
use crate::text::Deck;
use crate::world::World;

/// A town while effects are applied to it.
struct Living<'w, 'e> {
    world: &'w mut World,
    rng: &'w mut ChaCha8Rng,
    record: &'w mut Record<'e>,
}

#[derive(Default)]
pub(super) struct Record<'e> {
    /// The event that writes are put down to.
    pub writer: Option<EventId>,
    pub is_quiet: bool,
    /// The holders who do not know the action, and whom it therefore leaves as they were.
    pub unaware: SmallVec<[CharacterId; 2]>,
    pub changes: Vec<Change>,
    pub outcomes: Vec<&'e Deck>,
}

impl View for Living<'_, '_> {
    fn world(&self) -> &World {
        self.world
    }

    #[inline]
    fn read(&self, slot: Slot) -> Value {
        self.world.read(slot)
    }
}

impl<'e> Writable<'e> for Living<'_, 'e> {
    fn write(&mut self, slot: Slot, value: Value) {
        if matches!(slot, Slot::Attribute(who, _) | Slot::Relation(_, who, _) if self.record.unaware.contains(&who)) {
            return;
        }
        if self.record.is_quiet {
            return self.world.state.set(slot, value, self.record.writer);
        }
        let before = self.read(slot);
        if before != value {
            self.world.state.set(slot, value, self.record.writer);
            self.record.changes.push(Change { slot, before, after: self.read(slot) });
        }
    }

    fn roll(&mut self, chance: f64) -> bool {
        self.rng.random::<f64>() < chance
    }

    fn tell(&mut self, text: &'e Deck) {
        self.record.outcomes.push(text);
    }
}

impl World {
    pub(super) fn bring_about<'e>(
        &mut self,
        effects: &'e [Effect],
        binding: &[Value],
        record: &mut Record<'e>,
        rng: &mut ChaCha8Rng,
    ) {
        scenario::apply(effects, binding, &mut Living { world: self, rng, record });
    }
}
