//! Making steps out of actions: which could bring something about, who can hold their roles, and what they would do.

use smallvec::smallvec;

use super::Planner;
use super::learned::{Learned, Odds};
use super::plan::{Condition, PlanStep, Write};
use crate::model::{
    ActionId, Address, AttributeId, Binary, Binding, CharacterId, Expr, Kind, Literal, NOBODY, PropertyId, Slot,
    StateField, ThingId, Value, plain_slot,
};
use crate::state::View;

/// Its [`effects`], without those that a later one is sure to overwrite.
pub(crate) fn foresee(view: &impl View, learned: &Learned, action: ActionId, binding: &[Value]) -> Vec<Write> {
    let outcomes = &view.truth().definition().affect.operators[action.index()].outcomes;
    let mut writes: Vec<Write> = Vec::new();
    for write in effects(view, learned, action, binding) {
        if !write.is_sum && outcomes[write.outcome].guard.chances.is_empty() && write.needs.is_empty() {
            writes.retain(|earlier| earlier.slot != write.slot);
        }
        writes.push(write);
    }
    writes
}

/// The effects that an action is believed to have, in order, with its roles filled.
pub(super) fn effects(view: &impl View, learned: &Learned, action: ActionId, binding: &[Value]) -> Vec<Write> {
    let definition = view.truth().definition();
    let addressed =
        binding[..definition.action(action).roles.len()].get(1).and_then(|&who| CharacterId::from_value(who));
    let mut writes: Vec<Write> = Vec::new();
    for (number, outcome) in definition.affect.operators[action.index()].outcomes.iter().enumerate() {
        let guard = &outcome.guard;
        let needs: Option<Vec<Literal>> = guard.needs.iter().map(|need| need.ground(binding)).collect();
        let Some((slot, needs)) = plain_slot(&outcome.place, binding).zip(needs) else { continue };
        let given =
            || guard.chances.iter().fold(1.0, |product, chance| product * chance.eval(view, binding).clamp(0.0, 1.0));
        let chance = learned.chance(Odds::of_effect(action, number, addressed)).unwrap_or_else(given);
        if chance == 0.0 || !guard.others.iter().all(|other| other.holds(view, binding)) {
            continue;
        }
        let value = outcome.role.map_or(outcome.value, |role| binding[role]);
        let value = if outcome.is_sum { value } else { definition.names.field(slot).clamp(value) };
        writes.push(Write { outcome: number, slot, is_sum: outcome.is_sum, value, chance, needs });
    }
    writes
}

/// Binds the roles that make a place be a slot. False if it cannot be.
pub(super) fn unify(place: &Address, slot: Slot, binding: &mut [Value]) -> bool {
    place.owners().zip(slot.owners().into_iter().flatten()).all(|(owner, value)| match *owner {
        Expr::Variable(role) => bind(role, value, binding),
        Expr::Constant(named) => named == value,
        _ => false,
    })
}

/// False if the role has another holder.
fn bind(role: usize, holder: Value, binding: &mut [Value]) -> bool {
    if binding[role] == NOBODY {
        binding[role] = holder;
    }
    binding[role] == holder
}

impl Planner<'_> {
    /// A step with only its actor bound, if that is known, and for a reply the one who asks.
    pub(super) fn blank(&self, id: ActionId, reliance: Option<usize>) -> PlanStep {
        let (action, me) = (self.definition.action(id), self.beliefs.who);
        let mut binding: Binding = smallvec![NOBODY; action.variables.len()];
        let actor = reliance.map_or(Some(me), |reliance| self.profile.counts_on[reliance].by);
        binding[0] = actor.map_or(NOBODY, CharacterId::value);
        if action.is_reply && action.roles.len() > 1 {
            binding[1] = me.value();
        }
        PlanStep {
            action: id,
            binding,
            roles: action.parts(),
            people: action.roles.len(),
            reliance,
            chance: 1.0,
            needs: Vec::new(),
            writes: Vec::new(),
        }
    }

    /// Whether any action adds to it, so that no single link can vouch for it.
    pub(super) fn is_counted(&self, slot: Slot) -> bool {
        self.definition.affect.counted.contains(&StateField::of_slot(slot))
    }

    /// Who could be planned to do an action: they themselves (`None`), and each entry of `counts_on` that names it.
    pub(super) fn doers(&self, action: ActionId) -> impl Iterator<Item = Option<usize>> {
        let own = (!self.definition.action(action).is_reply).then_some(None);
        let others = self.profile.counts_on.iter().enumerate().filter(move |(_, reliance)| reliance.action == action);
        own.into_iter().chain(others.map(|(index, _)| Some(index)))
    }

    /// The role that says where an action's actor goes, if it is a walk. A step names where the whole walk ends.
    pub(super) fn walk_role(&self, id: ActionId) -> Option<usize> {
        let (action, place) = (self.definition.action(id), self.definition.place?);
        self.definition.affect.operators[id.index()].outcomes.iter().find_map(|outcome| match outcome.place {
            Address::Attribute(Expr::Variable(0), attribute) if attribute == place => {
                outcome.role.filter(|&role| action.kind(role) == Kind::Way)
            }
            _ => None,
        })
    }

    /// The walks that take nothing but a walker and a way.
    pub(super) fn walks(&self) -> impl Iterator<Item = ActionId> {
        let moving =
            self.definition.place.and_then(|id| self.definition.affect.writers.get(&StateField::Attribute(id)));
        self.count(moving.map_or(0, Vec::len));
        moving.into_iter().flatten().map(|&(id, _)| id).filter(|&id| {
            let action = self.definition.action(id);
            action.parts() == 2 && !action.is_reply && self.walk_role(id).is_some()
        })
    }

    /// The new steps that could help to make a literal true, each with the number of that effect.
    pub(super) fn producers(&self, literal: Literal) -> impl Iterator<Item = (PlanStep, usize)> {
        let model = &self.definition.affect;
        let writers = model.writers.get(&StateField::of_slot(literal.slot)).map_or(&[][..], Vec::as_slice);
        self.count(writers.len() * (1 + self.profile.counts_on.len()));
        writers.iter().flat_map(move |&(action, number)| {
            let outcome = &model.operators[action.index()].outcomes[number];
            let helps = match outcome.is_sum {
                true => literal.is_helped_by(outcome.value),
                false if outcome.role.is_some() => literal.comparison == Binary::Equal && literal.value != NOBODY,
                // A number may be set, and then added to.
                false => {
                    self.is_counted(literal.slot)
                        || literal.accepts(self.definition.names.field(literal.slot).clamp(outcome.value))
                }
            };
            self.doers(action).filter(move |_| helps).filter_map(move |reliance| {
                let mut step = self.blank(action, reliance);
                (unify(&outcome.place, literal.slot, &mut step.binding)
                    && outcome.role.is_none_or(|role| bind(role, literal.value, &mut step.binding)))
                .then(|| Some((self.settle(step)?, number)))?
            })
        })
    }

    /// Checks a step's binding constraints and, once all its roles are bound, works out what it needs and does.
    pub(super) fn settle(&self, mut step: PlanStep) -> Option<PlanStep> {
        let (action, me) = (self.definition.action(step.action), self.beliefs.who);
        let operator = &self.definition.affect.operators[step.action.index()];
        self.count(action.cost as usize);
        let holders = &step.binding[..step.roles];
        let bound = holders.iter().enumerate().fold(0, |bits, (role, &who)| bits | u8::from(who != NOBODY) << role);
        let is_doubled =
            holders.iter().enumerate().any(|(role, &held)| held != NOBODY && action.is_taken(role, held, holders));
        let is_miscast = (step.people..step.roles)
            .any(|role| holders[role] != NOBODY && !self.definition.things().is(action.kind(role), holders[role]));
        let mut due = operator.constraints.iter().filter(|(_, roles)| roles & !bound == 0);
        if is_doubled
            || is_miscast
            || self.beliefs.truth.is_barred(step.action, holders)
            || step.reliance.is_some() && holders[0] == me.value()
            || !due.all(|(expr, _)| expr.holds(self, &step.binding))
        {
            return None;
        }
        if step.unbound().is_some() {
            return Some(step);
        }
        // A test of a pair who are the same character has no slot. It is left for when the step's time comes.
        let mut needs: Vec<Literal> = operator.needs.iter().filter_map(|need| need.ground(&step.binding)).collect();
        let others = || step.holders().flatten().filter(|&who| who != me);
        needs.extend(others().map(|who| Literal::equal(Slot::Attribute(who, AttributeId::PRESENT), 1.0)));
        if let Some((place, host)) = self.definition.place.zip(others().next()) {
            let meeting = self.read(Slot::Attribute(host, place));
            needs.extend(step.holders().flatten().map(|who| Literal::equal(Slot::Attribute(who, place), meeting)));
        }
        for role in (step.people..step.roles).filter(|&role| action.kind(role) == Kind::Object) {
            let object = ThingId::from_value(step.binding[role])?;
            let [lies, holder] = [PropertyId::PLACE, PropertyId::HOLDER].map(|id| Slot::Property(object, id));
            // What the actor holds, or has to, is with them wherever they go.
            let is_held = Literal::equal(holder, step.binding[0]);
            if let Some(place) = self.definition.place
                && !needs.contains(&is_held)
                && !is_held.holds(self)
            {
                let actor = CharacterId::from_value(step.binding[0])?;
                needs.push(Literal::equal(Slot::Attribute(actor, place), self.read(lies)));
            }
        }
        step.needs =
            needs.into_iter().map(Condition::State).chain(action.is_reply.then_some(Condition::Asked)).collect();
        step.writes = foresee(self, self.learned, step.action, &step.binding);
        if let Some(reliance) = step.reliance {
            step.chance = self.learned.chance(step.doing()).unwrap_or(self.profile.counts_on[reliance].chance);
        }
        Some(step)
    }
}
