//! Applying effects: to the state, or to a preview of it.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;

use super::State;
use super::dice::Purpose;
use super::eval::{Introspect, Truth, View, all_hold};
use crate::model::{
    CharacterId, Effect, EventId, Kind, NOBODY, Operation, PropertyId, Slot, Value, Variants, saturate,
};

/// Something that effects can be applied to: the world, or a preview of it.
pub(crate) trait Writable<'e>: View {
    fn write(&mut self, slot: Slot, value: Value);

    /// Whether a chance comes up.
    fn roll(&mut self, chance: f64) -> bool;

    /// Hears that the write which comes next is of a sum.
    fn add_to(&mut self, _slot: Slot) {}

    /// Hears the text of a block that was applied.
    fn tell(&mut self, _text: &'e Variants) {}
}

pub(crate) fn interpret<'e>(effects: &'e [Effect], binding: &[Value], target: &mut impl Writable<'e>) {
    for effect in effects {
        match effect {
            Effect::Assign { place, operator, value } => {
                let Some(slot) = place.slot(target, binding) else { continue };
                let (old, value) = (target.read(slot), value.eval(target, binding));
                let new = match operator {
                    Operation::Set => value,
                    Operation::Add => old + value,
                    Operation::Subtract => old - value,
                    Operation::Multiply => old * value,
                };
                let new = target.truth().definition().names.field(slot).clamp(saturate(new));
                if matches!(operator, Operation::Add | Operation::Subtract) {
                    target.add_to(slot);
                }
                target.write(slot, new);
            }
            Effect::Block { when, chance, effects, text, stops } => {
                if !all_hold(when, target, binding) {
                    continue;
                }
                let chance = chance.as_ref().map(|chance| chance.eval(target, binding));
                if chance.is_none_or(|chance| target.roll(chance)) {
                    text.iter().for_each(|text| target.tell(text));
                    interpret(effects, binding, target);
                    if *stops {
                        return;
                    }
                }
            }
        }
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

/// What one event has written so far.
#[derive(Default)]
pub(crate) struct Writes<'e> {
    /// The event that they are put down to.
    pub event: Option<EventId>,
    /// Whether there is no need to list them, as they belong to no event of their own.
    pub is_quiet: bool,
    /// The holders who do not know the action, and whom it therefore leaves as they were.
    pub unaware: SmallVec<[CharacterId; 2]>,
    /// In order.
    pub changes: Vec<Change>,
    /// Also those that were given the value that they had.
    pub written: Vec<Slot>,
    /// Those that were added to or taken from, in a story with news.
    pub summed: Vec<Slot>,
    /// The text of the blocks that were applied.
    pub outcomes: Vec<&'e Variants>,
}

/// Where the draws for chances come from.
pub(crate) enum Luck<'r> {
    /// A stream of the event's own, which is made only if it is needed.
    Keyed(Purpose, Option<CharacterId>),
    Shared(&'r mut ChaCha8Rng),
}

/// The state while effects are applied to it.
struct Applying<'w, 'e> {
    state: &'w mut State,
    minds: &'w dyn Introspect,
    writes: &'w mut Writes<'e>,
    luck: Luck<'w>,
    keyed: Option<Box<ChaCha8Rng>>,
}

impl View for Applying<'_, '_> {
    #[inline]
    fn truth(&self) -> Truth<'_> {
        Truth { state: self.state, minds: self.minds }
    }
}

impl<'e> Writable<'e> for Applying<'_, 'e> {
    #[inline]
    fn write(&mut self, slot: Slot, value: Value) {
        self.state.write(slot, value, self.writes);
    }

    fn roll(&mut self, chance: f64) -> bool {
        let rng = match &mut self.luck {
            Luck::Shared(rng) => &mut **rng,
            &mut Luck::Keyed(purpose, actor) => {
                self.keyed.get_or_insert_with(|| Box::new(self.state.dice.stream(purpose, self.state.step, actor)))
            }
        };
        rng.random::<f64>() < chance
    }

    #[inline]
    fn add_to(&mut self, slot: Slot) {
        if self.state.definition().news.is_some() {
            self.writes.summed.push(slot);
        }
    }

    fn tell(&mut self, text: &'e Variants) {
        self.writes.outcomes.push(text);
    }
}

impl State {
    /// Every effect that really happens is applied here.
    pub fn apply<'e>(
        &mut self,
        effects: &'e [Effect],
        binding: &[Value],
        minds: &dyn Introspect,
        luck: Luck,
        writes: &mut Writes<'e>,
    ) {
        let earlier = writes.changes.len();

        interpret(effects, binding, &mut Applying { state: self, minds, writes, luck, keyed: None });
        if self.definition().things().is_explored() {
            self.keep_together(writes, earlier);
        }
    }

    /// The store's rules may keep a value as it was.
    #[inline]
    pub fn write(&mut self, slot: Slot, value: Value, writes: &mut Writes) {
        if matches!(slot, Slot::Attribute(who, _) | Slot::Relation(_, who, _) if writes.unaware.contains(&who)) {
            return;
        }
        if writes.is_quiet {
            return self.store.set(slot, value, writes.event);
        }
        let before = self.read(slot);
        writes.written.push(slot);
        if before != value {
            self.store.set(slot, value, writes.event);
            writes.changes.push(Change { slot, before, after: self.read(slot) });
        }
    }

    /// An object goes with its holder unless it has been put somewhere, and someone who moves stops listening.
    fn keep_together(&mut self, writes: &mut Writes, earlier: usize) {
        let (definition, written, mut due) = (self.definition(), &writes.written, Vec::new());
        let things = definition.things();
        for object in things.all(Kind::Object) {
            let [place, holder] = [PropertyId::PLACE, PropertyId::HOLDER].map(|id| Slot::Property(object, id));
            match CharacterId::from_value(self.read(holder)) {
                Some(_) if written.contains(&place) && !written.contains(&holder) => due.push((holder, NOBODY)),
                Some(who) => due.push((place, self.place_of(who))),
                None => {}
            }
        }
        for change in &writes.changes[earlier..] {
            if let (Slot::Attribute(who, id), Some(listening)) = (change.slot, things.listening)
                && Some(id) == definition.place
                && !written.contains(&Slot::Attribute(who, listening))
            {
                due.push((Slot::Attribute(who, listening), things.nowhere()));
            }
        }
        for (slot, value) in due {
            if self.read(slot) != value {
                self.write(slot, value, writes);
            }
        }
    }
}
