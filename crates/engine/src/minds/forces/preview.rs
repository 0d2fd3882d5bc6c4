//! What effects would do, worked out without touching the world.

use smallvec::SmallVec;

use super::ForcesView;
use crate::minds::offer::Offer;
use crate::model::{CharacterId, Effect, Slot, Value};
use crate::state::{Sensed, Truth, View, Witnesses, Writable, interpret};

pub(super) struct Preview<'w> {
    world: &'w ForcesView<'w>,
    written: SmallVec<[(Slot, Value); 4]>,
}

impl<'w> Preview<'w> {
    #[inline]
    pub fn of(effects: &[Effect], world: &'w ForcesView<'w>, binding: &[Value]) -> Self {
        let mut preview = Preview { world, written: SmallVec::new() };
        interpret(effects, binding, &mut preview);
        preview
    }

    /// Each proposition of someone's that was written, with its value before and after.
    #[inline]
    pub fn shifts(&self, who: CharacterId) -> impl Iterator<Item = (usize, f64, f64)> {
        let model = &self.world.definition().forces;
        self.written.iter().filter_map(move |&(slot, after)| {
            let (_, proposition) = model.proposition_in(slot).filter(|&(whose, _)| whose == who)?;
            Some((proposition, self.world.read(slot), after))
        })
    }
}

impl View for Preview<'_> {
    fn truth(&self) -> Truth<'_> {
        self.world.truth
    }

    #[inline]
    fn read(&self, slot: Slot) -> Value {
        let written = self.written.iter().find(|(other, _)| *other == slot);
        written.map_or_else(|| self.world.read(slot), |&(_, value)| value)
    }
}

impl Writable<'_> for Preview<'_> {
    #[inline]
    fn write(&mut self, slot: Slot, value: Value) {
        match self.written.iter_mut().find(|(other, _)| *other == slot) {
            Some(entry) => entry.1 = value,
            None => self.written.push((slot, value)),
        }
    }

    fn roll(&mut self, _chance: f64) -> bool {
        false
    }
}

/// How far each witness's values move. Each stands in the actor's place, in the world as it is before the action.
pub(crate) fn shifts(world: &ForcesView, offer: &Offer, witnesses: &Witnesses) -> Vec<(Slot, f64)> {
    let definition = world.definition();
    let plan = &definition.forces.plans[offer.action.index()];
    let (effects, scale) = (&plan.witnessed, world.own.witness);
    let mut binding = offer.binding.clone();
    let mut shifts = Vec::new();
    if effects.is_empty() || scale == 0.0 {
        return shifts;
    }
    let onlookers =
        witnesses.iter().filter(|&&(who, sensed)| sensed == Sensed::Seen && who.index() < definition.characters.len());
    for &(who, _) in onlookers.filter(|&&(who, _)| offer.holders(definition).all(|holder| holder != who)) {
        if let Some(roles) = &plan.nudges {
            shifts.extend(roles[0].iter().map(|&nudge| definition.forces.nudges[nudge]).map(|nudge| {
                let slot = Slot::Attribute(who, definition.forces.attribute(nudge.proposition));
                (slot, scale * (nudge.applied(world.read(slot)) - world.read(slot)))
            }));
            continue;
        }
        binding[0] = who.value();
        let written = Preview::of(effects, world, &binding).written;
        shifts.extend(written.into_iter().map(|(slot, after)| (slot, scale * (after - world.read(slot)))));
    }
    shifts
}
