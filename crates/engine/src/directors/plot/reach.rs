//! The bounded search that tells the unlikely from the impossible.
//!
//! Each round does everything that anyone could, and keeps the old values beside the new, as a relaxed planning graph
//! does. So what it rules out cannot happen, though what it allows may not be able to either.

use std::cell::Cell;
use std::collections::BTreeMap;

use unscripted_format::limits::{MAX_FORECAST_WORK, MAX_ROLES, MAX_SEARCH_DEPTH};

use super::dead::Scrutiny;
use super::maybe::{ANY, Maybe};
use crate::model::{
    Action, Binding, CharacterId, Clause, Effect, Expr, GIVEN, Kind, NOBODY, Operation, PropertyId, Scenario, Script,
    Slot, ThingId, Value,
};
use crate::state::{Budget, Dice, State};

pub(crate) struct Reach<'w> {
    pub(super) world: &'w State,
    budget: &'w Budget,
    /// The slots that may come to differ.
    values: BTreeMap<Slot, Maybe>,
    /// By point, whether it has been or may be performed.
    pub(super) performed: Vec<bool>,
    pub(super) has_grown: bool,
    /// Only the checker's search has this.
    pub(super) scrutiny: Option<Scrutiny>,
    /// Whether it stopped at a limit, and so has ruled nothing out.
    is_cut_short: Cell<bool>,
}

impl<'w> Reach<'w> {
    /// What the characters and the plot could bring about, and the directions too if it is `directed`.
    pub fn of(world: &'w State, directed: bool, budget: &'w Budget) -> Reach<'w> {
        Reach::with(world, directed, budget, None)
    }

    pub(super) fn with(world: &'w State, directed: bool, budget: &'w Budget, scrutiny: Option<Scrutiny>) -> Reach<'w> {
        let performed =
            (0..world.definition().plot.points.len()).map(|point| world.plot.done(point).is_some()).collect();
        // It does not follow people who are made, or relations that change with others.
        let rules = &world.store.rules;
        let is_beyond =
            rules.has_archetypes || rules.relations.iter().any(|own| own.is_mutual || !own.bonus.is_empty());
        let mut reach = Reach {
            world,
            budget,
            values: BTreeMap::new(),
            performed,
            has_grown: true,
            scrutiny,
            is_cut_short: Cell::new(is_beyond),
        };
        for _ in 0..MAX_SEARCH_DEPTH {
            if std::mem::take(&mut reach.has_grown) && !reach.is_cut_short.get() {
                reach.round(directed);
            }
        }
        reach.is_cut_short.set(reach.is_cut_short.get() || reach.has_grown);
        reach
    }

    /// The conditions of a point that can never hold.
    pub fn blocked(&self, point: usize) -> Vec<usize> {
        let (clauses, binding) = (self.world.definition().plot.points[point].wanted.clauses(), self.variables());
        let blocked = clauses.enumerate().filter(|(_, clause)| !self.eval(&clause.expr, &binding).may_hold());
        blocked.map(|(index, _)| index).filter(|_| !self.is_cut_short.get()).collect()
    }

    pub fn may_perform(&self, point: usize) -> bool {
        self.performed[point] || self.is_cut_short.get()
    }

    /// False once the work has run out.
    pub(super) fn count(&self, work: usize) -> bool {
        self.is_cut_short.set(self.is_cut_short.get() || self.budget.spend(work as u64, "the search").is_err());
        !self.is_cut_short.get()
    }

    pub(super) fn get(&self, slot: Slot) -> Maybe {
        let definition = self.world.definition();
        match slot {
            // These change without any effect to say so.
            Slot::Knows(_, thing) if !definition.things().is(Kind::Fact, thing.value()) => Maybe::Any,
            Slot::Attribute(_, id) if Some(id) == definition.things().listening => Maybe::Any,
            _ if definition.forces.proposition_in(slot).is_some() => Maybe::Any,
            _ if !definition.episodes.is_empty() && definition.is_whereabouts(slot) => Maybe::Any,
            _ => self.values.get(&slot).cloned().unwrap_or_else(|| Maybe::just(self.world.read(slot))),
        }
    }

    fn add(&mut self, slot: Slot, more: &Maybe) {
        let old = self.get(slot);
        let new = old.clone().or(more);
        if new != old {
            self.values.insert(slot, new);
            self.has_grown = true;
        }
    }

    fn variables(&self) -> Binding {
        let (definition, plot) = (self.world.definition(), &self.world.definition().plot);
        let held = plot.binding(self.world).into_iter().zip(&plot.variables);
        held.map(|(value, &(id, _))| if value == definition.names.globals[id.index()].start { ANY } else { value })
            .collect()
    }

    fn may_all_hold<'c>(&self, clauses: impl IntoIterator<Item = &'c Clause>, binding: &[Value]) -> bool {
        let is_waived = |clause| self.scrutiny.as_ref().is_some_and(|scrutiny| scrutiny.waives(clause));
        clauses.into_iter().all(|clause| is_waived(clause) || self.eval(&clause.expr, binding).may_hold())
    }

    fn round(&mut self, directed: bool) {
        let (definition, unknown) = (self.world.definition(), [ANY; GIVEN.len() + MAX_ROLES]);
        for action in &definition.actions {
            let mut binding: Binding = action.variables.iter().map(|_| ANY).collect();
            for actor in definition.cast() {
                binding[0] = actor.value();
                self.act(action, action.roles.len(), &mut binding);
            }
        }
        for (index, point) in
            definition.plot.points.iter().enumerate().filter(|&(index, _)| self.world.plot.done(index).is_none())
        {
            let binding = self.variables();
            if point.after.iter().all(|&before| self.performed[before])
                && self.may_all_hold(point.wanted.clauses(), &binding)
            {
                self.has_grown |= !std::mem::replace(&mut self.performed[index], true);
                for &(place, _) in &point.wanted.variables {
                    self.add(Slot::Global(definition.plot.variables[place].0), &Maybe::just(binding[place]));
                }
                self.respond(&point.script, &binding);
            }
        }
        let directions = definition.plot.directions.iter().filter(|_| directed).map(|own| (&own.wanted, &own.script));
        for (wanted, script) in definition.triggers.iter().map(|own| (&own.wanted, &own.script)).chain(directions) {
            if self.may_all_hold(wanted.clauses(), &unknown) {
                self.respond(script, &unknown);
            }
        }
        // Anything at all may come to be believed.
        for action in definition.actions.iter().filter(|action| !action.news.believed.is_empty()) {
            self.apply(&action.news.believed, &vec![ANY; action.variables.len() + 1]);
        }
        if let Some(news) = &definition.news {
            self.apply(&news.disbelieved, &unknown);
            news.past.iter().for_each(|deed| self.apply(&definition.action(deed.action).script.effects, &deed.binding));
        }
        definition.unprompted().for_each(|script| self.apply(&script.effects, &unknown));
        self.carry();
    }

    /// Tries each thing in each role from `role` on. The characters other than the actor could be anyone.
    fn act(&mut self, action: &Action, role: usize, binding: &mut Binding) {
        if !self.count(1) || !self.may_all_hold(&action.when, binding) {
            return;
        }
        if role == action.parts() {
            self.apply(&action.script.effects, binding);
            self.teach(&action.script.teaches, binding);
            self.note_done(action);
            return;
        }
        if action.tale_role() == Some(role) {
            return self.act(action, role + 1, binding);
        }
        let (things, here) = (self.world.definition().things(), self.whereabouts(CharacterId(binding[0] as u32)));
        for thing in things.all(action.kind(role)) {
            let is_at_hand = match action.kind(role) {
                Kind::Way => here.may_be(|here| things.ways_from(here).contains(&thing)),
                Kind::Object => self
                    .get(Slot::Property(thing, PropertyId::PLACE))
                    .may_be(|lies| lies != things.nowhere() && here.may_be(|here| here == lies)),
                _ => true,
            };
            if self.count(1) && (is_at_hand || self.scrutiny.as_ref().is_some_and(|scrutiny| scrutiny.is_heedless)) {
                binding[role] = thing.value();
                self.act(action, role + 1, binding);
            }
        }
        binding[role] = ANY;
    }

    fn whereabouts(&self, who: CharacterId) -> Maybe {
        self.world.definition().place.map_or(Maybe::Any, |id| self.get(Slot::Attribute(who, id)))
    }

    fn respond(&mut self, script: &Script, binding: &[Value]) {
        self.apply(&script.effects, binding);
        self.teach(&script.teaches, binding);
        script.scene.iter().for_each(|line| self.teach(&line.script.teaches, binding));
    }

    fn teach(&mut self, facts: &[Expr], binding: &[Value]) {
        let definition = self.world.definition();
        for fact in facts {
            for fact in self.eval(fact, binding).indices(definition.things().subjects()) {
                if self.count(definition.characters.len()) {
                    definition.cast().for_each(|who| self.add(Slot::Knows(who, ThingId(fact)), &Maybe::just(1.0)));
                }
            }
        }
    }

    fn apply(&mut self, effects: &[Effect], binding: &[Value]) {
        for effect in effects {
            match effect {
                Effect::Assign { place, operator, value } => {
                    let value = self.eval(value, binding);
                    for slot in self.slots(place, &self.owners(place, binding)) {
                        let field = self.world.definition().names.field(slot);
                        let is_exact =
                            *operator == Operation::Set && !value.may_be(|value| field.clamp(value) != value);
                        let is_exact = self.note_effect(slot, *operator, &value) && is_exact;
                        self.add(slot, if is_exact { &value } else { &Maybe::Any });
                        if let Slot::Property(object, PropertyId::PLACE) = slot {
                            self.add(Slot::Property(object, PropertyId::HOLDER), &Maybe::just(NOBODY));
                        }
                    }
                }
                Effect::Block { when, effects, .. } if self.may_all_hold(when, binding) => self.apply(effects, binding),
                Effect::Block { .. } => {}
            }
        }
    }

    /// An object may be wherever its holder may.
    fn carry(&mut self) {
        let definition = self.world.definition();
        for object in definition.things().all(Kind::Object) {
            for holder in self.get(Slot::Property(object, PropertyId::HOLDER)).indices(definition.characters.len()) {
                if self.count(1) {
                    self.add(Slot::Property(object, PropertyId::PLACE), &self.whereabouts(CharacterId(holder)));
                }
            }
        }
    }
}

/// The first point on each branch that neither the characters nor the director could bring about, with a condition of its
/// that can never hold.
pub(super) fn unreachable_points(scenario: &Scenario) -> Vec<(usize, usize)> {
    let (start, budget) = (State::new(scenario, Dice::new(0)), Budget::of(0, MAX_FORECAST_WORK));
    let reach = Reach::of(&start, true, &budget);
    let points = scenario.0.plot.points.iter().enumerate();
    let first = points.filter(|(_, point)| point.after.iter().all(|&before| reach.may_perform(before)));
    first.filter_map(|(index, _)| Some((index, *reach.blocked(index).first()?))).collect()
}
