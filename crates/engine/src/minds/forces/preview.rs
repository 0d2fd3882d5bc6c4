//! What effects would do, worked out without touching the world.

use smallvec::SmallVec;

use super::ForcesView;
use crate::minds::offer::Offer;
use crate::model::{CharacterId, Claim, Effect, Slot, Value};
use crate::state::{
    Any, AsKnownBy, Sensed, Truth, View, Voice, Witnesses, Word, Writable, credence, credence_after, interpret,
    is_belief, weight_of, with_self,
};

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

/// How a teller expects a claim to move a listener's propositions, each with its value before and after.
pub(super) fn on_hearing(
    world: &ForcesView,
    teller: CharacterId,
    listener: CharacterId,
    claim: Claim,
) -> Vec<(usize, f64, f64)> {
    let (definition, known) = (world.definition(), AsKnownBy(teller, world));
    let word = Word {
        by: Voice::Person(teller),
        to: listener,
        weight: weight_of(&Any(&known), listener, teller, claim),
        is_denial: false,
    };
    let expected = credence_after(&known, claim, word);
    if credence(&known, listener, claim).is_some_and(is_belief) || !is_belief(expected) {
        return Vec::new();
    }
    let deed = Offer::new(definition.claimed_id(claim), definition.holders_of(claim));
    let mut preview = Preview::of(&definition.claimed(claim).news.believed, world, &with_self(&deed.binding, listener));
    for (slot, shift) in shifts(world, &deed, &[(listener, Sensed::Seen)].into_iter().collect()) {
        preview.write(slot, (preview.read(slot) + expected * shift).clamp(0.0, 1.0));
    }
    preview.shifts(listener).collect()
}
