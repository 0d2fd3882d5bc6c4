//! The conditions that nothing in a story can make true, for the checker to warn of.
//!
//! The search here keeps more than the director's does, and so rules out more. It takes whatever an author has turned off
//! on purpose to be on, so that nothing is ruled out because of it.

use std::collections::BTreeMap;

use unscripted_format::Span;
use unscripted_format::limits::{MAX_FORECAST_WORK, MAX_SEARCHED_CAST};

use super::maybe::{ANY, Maybe};
use super::reach::{Reach, unreachable_points};
use crate::model::{
    Action, Address, AttributeId, Binary, Binding, Clause, Dead, DeadPart, Definition, Domain, Effect, Expr, Goal,
    Operation, PropertyId, Recall, Scenario, Script, Slot, StateField, Test, Unreachable, Value, compare,
};
use crate::state::{Budget, Dice, State};

#[derive(Default)]
pub(super) struct Scrutiny {
    /// The least and the most that each number may come to be, where that is not only its start.
    spans: BTreeMap<Slot, [Value; 2]>,
    /// By action, whether it may be done.
    done: Vec<bool>,
    /// Whether every condition on state is taken to hold, which shows what no effect at all could do.
    pub is_heedless: bool,
}

impl Scrutiny {
    /// Whether a condition is taken to hold, whatever it says.
    pub fn waives(&self, clause: &Clause) -> bool {
        self.is_heedless && !clause.expr.is_fixed(usize::MAX) || is_meant(clause)
    }
}

/// Whether it is a plain `false`, or depends on a lesson's switch.
fn is_meant(clause: &Clause) -> bool {
    matches!(clause.expr, Expr::Constant(_)) || clause.text.contains("lesson")
}

impl Reach<'_> {
    pub(super) fn note_done(&mut self, action: &Action) {
        let Some(scrutiny) = &mut self.scrutiny else { return };
        for deed in &action.script.deeds {
            self.has_grown |= scrutiny.done.get_mut(deed.index()).is_some_and(|done| !std::mem::replace(done, true));
        }
    }

    /// Hears of an effect on a slot. False if the slot may then have any value.
    pub(super) fn note_effect(&mut self, slot: Slot, operator: Operation, value: &Maybe) -> bool {
        if self.scrutiny.is_none() {
            return true;
        }
        let names = &self.world.definition().names;
        let Domain::Range(low, high) = names.field(slot).domain else {
            // A switch leaves no trace in an effect.
            return names.lesson.is_none() || !matches!(names.field(slot).domain, Domain::Flag);
        };
        let old = self.span(slot);
        let sign = if operator == Operation::Subtract { -1.0 } else { 1.0 };
        let widen = |[least, most]: [Value; 2], &value: &Value| match operator {
            Operation::Set => [least.min(value).max(low), most.max(value).min(high)],
            _ => [if sign * value < 0.0 { low } else { least }, if sign * value > 0.0 { high } else { most }],
        };
        let new = match value {
            Maybe::Among(values) if operator != Operation::Multiply => values.iter().fold(old, widen),
            _ => [low, high],
        };
        self.has_grown |= new != old;
        self.scrutiny.iter_mut().for_each(|scrutiny| _ = scrutiny.spans.insert(slot, new));
        true
    }

    fn span(&self, slot: Slot) -> [Value; 2] {
        if self.world.definition().forces.proposition_in(slot).is_some() {
            return [0.0, 1.0];
        }
        let known = self.scrutiny.as_ref().and_then(|scrutiny| scrutiny.spans.get(&slot));
        known.copied().unwrap_or([self.world.read(slot); 2])
    }

    /// What some slots of one field could give when they are compared with a value.
    fn compared(&self, slots: &[Slot], unowned: Option<Value>, comparison: Binary, value: Value) -> Maybe {
        let values =
            slots.iter().map(|&slot| match (self.get(slot), &self.world.definition().names.field(slot).domain) {
                (Maybe::Any, Domain::Range(..)) => {
                    let [least, most] = self.span(slot);
                    Maybe::of([least, most, value.clamp(least, most)].into_iter())
                }
                (values, _) => values,
            });
        let results = values.chain(unowned.map(Maybe::just)).map(|values| match values {
            Maybe::Among(values) => Maybe::of(values.iter().map(|&own| f64::from(compare(comparison, own, value)))),
            Maybe::Any => Maybe::Any,
        });
        results.reduce(|all, more| all.or(&more)).unwrap_or(Maybe::Any)
    }

    /// The slots that a place could be and, if it could be nobody's, the value that it would then have.
    fn readings(&self, place: &Address, binding: &[Value]) -> (Vec<Slot>, Option<Value>) {
        let owners = self.owners(place, binding);
        let may_be_unowned = owners.iter().any(|owner| owner.may_be(|who| who < 0.0));
        let usual = match StateField::of_place(place) {
            StateField::Attribute(AttributeId::PRESENT) => 0.0,
            field => self.world.definition().names.field(field.some_slot()).start,
        };
        (self.slots(place, &owners).to_vec(), may_be_unowned.then_some(usual))
    }

    /// An expression's values, if it is one of those of which this search knows more.
    pub(super) fn scrutinise(&self, expr: &Expr, binding: &[Value]) -> Option<Maybe> {
        let scrutiny = self.scrutiny.as_ref()?;
        match expr {
            Expr::Recall(recall, deed, _) if *recall != Recall::Since && self.world.definition().news.is_none() => {
                (scrutiny.done.get(deed.index()) == Some(&false)).then(|| Maybe::just(0.0))
            }
            Expr::Read(place) => {
                let (slots, unowned) = self.readings(place, binding);
                slots
                    .iter()
                    .map(|&slot| self.get(slot))
                    .chain(unowned.map(Maybe::just))
                    .reduce(|all, more| all.or(&more))
            }
            Expr::Binary(..) => {
                let test = Test::of(expr, 0)?;
                let (slots, unowned) = self.readings(&test.place, binding);
                Some(self.compared(&slots, unowned, test.comparison, test.value))
            }
            _ => None,
        }
    }

    /// Whether a condition is false in every one of some bindings, of which there is at least one.
    fn rules_out(&self, clause: &Clause, bindings: &[Binding]) -> bool {
        !is_meant(clause)
            && !bindings.is_empty()
            && bindings.iter().all(|binding| !self.eval(&clause.expr, binding).may_hold())
    }

    /// A binding for each who could be an action's actor, as far as its `only` and the like go.
    fn actors(&self, action: &Action) -> Vec<Binding> {
        let definition = self.world.definition();
        let bindings = definition.cast().map(|who| {
            let mut binding: Binding = action.variables.iter().map(|_| ANY).collect();
            binding[0] = who.value();
            binding
        });
        let fixed = || action.when.iter().filter(|clause| clause.expr.is_fixed(action.parts()) && !is_meant(clause));
        bindings.filter(|binding| fixed().all(|clause| self.eval(&clause.expr, binding).may_hold())).collect()
    }

    fn dead(&self) -> Vec<Dead> {
        let (definition, mut dead) = (self.world.definition(), Vec::new());
        let mut add = |of, name: &str, condition, span: Option<Span>| {
            dead.extend(span.map(|span| Dead { of, name: name.to_owned(), condition, span, is_second_hand: false }));
        };
        let actions = definition.actions.iter().map(|own| (DeadPart::Action, &own.name, &own.when, self.actors(own)));
        let endings =
            definition.endings.iter().map(|own| (DeadPart::Ending, &own.name, &own.when, vec![Binding::new()]));
        for (of, name, when, bindings) in actions.chain(endings) {
            let clauses = when.iter().filter(|clause| self.rules_out(clause, &bindings));
            clauses.for_each(|clause| add(of, name, clause.text.clone(), clause.span));
        }
        let goals = definition.affect.profiles.iter().flatten().flat_map(|profile| &profile.goals);
        for goal in goals.filter(|goal| !goal.is_interest) {
            let (name, mut is_dead) = (&definition.names.goals[goal.id.index()], false);
            for (literal, &span) in goal.literals.iter().zip(&goal.spans) {
                if !self.compared(&[literal.slot], None, literal.comparison, literal.value).may_hold() {
                    let condition = literal.written(&definition.names, |who| definition.names.character(who));
                    add(DeadPart::Goal, name, condition, Some(span));
                    is_dead = true;
                }
            }
            if !is_dead && !goal.is_schemed && self.count(definition.actions.len()) && !is_served(definition, goal) {
                add(DeadPart::UnservedGoal, name, String::new(), goal.spans.first().copied());
            }
        }
        // Once the work has run out, an expression may seem to have no value.
        if self.count(0) { dead } else { Vec::new() }
    }
}

/// Whether any action changes any of the state that a goal is about.
fn is_served(definition: &Definition, goal: &Goal) -> bool {
    fn changes(effects: &[Effect], field: StateField) -> bool {
        effects.iter().any(|effect| match effect {
            Effect::Assign { place, .. } => StateField::of_place(place) == field,
            Effect::Block { effects, .. } => changes(effects, field),
        })
    }
    goal.literals.iter().any(|literal| match StateField::of_slot(literal.slot) {
        // These follow from where people go, and from what they hold and hear.
        StateField::Knows | StateField::Property(PropertyId::PLACE | PropertyId::HOLDER) => true,
        field => definition.actions.iter().any(|action| changes(&action.script.effects, field)),
    })
}

/// By action, whether something that is no action has its name, as a tag or as its own, and so may count as it.
fn done_otherwise(definition: &Definition) -> Vec<bool> {
    let Definition { plot, triggers, opening, talk, actions, .. } = definition;
    let points = plot.points.iter().map(|own| &own.script);
    let called =
        points.chain(plot.directions.iter().map(|own| &own.script)).chain(triggers.iter().map(|own| &own.script));
    let others = definition.unprompted().chain(opening).chain(talk.iter().map(|talk| &talk.script));
    let mut pending: Vec<&Script> = called.chain(others).collect();
    pending.extend(actions.iter().filter_map(|action| action.script.sound.as_deref()));
    let mut done = vec![false; actions.len()];
    while let Some(script) = pending.pop() {
        pending.extend(script.scene.iter().map(|line| &line.script).chain(script.sound.as_deref()));
        script.deeds.iter().filter(|deed| deed.index() < actions.len()).for_each(|deed| done[deed.index()] = true);
    }
    done
}

/// It finds none in a story that makes people as it goes, or that is too large to search.
fn dead_conditions(scenario: &Scenario) -> Vec<Dead> {
    let definition = &scenario.0;
    if definition.population.has_archetypes || definition.is_town() || definition.characters.len() > MAX_SEARCHED_CAST {
        return Vec::new();
    }
    let start = State::new(scenario, Dice::new(0));
    let search = |is_heedless| {
        let scrutiny = Scrutiny { done: done_otherwise(definition), is_heedless, ..Scrutiny::default() };
        Reach::with(&start, true, &Budget::of(0, MAX_FORECAST_WORK), Some(scrutiny)).dead()
    };
    let mut dead = search(false);
    let first_hand = if dead.is_empty() { Vec::new() } else { search(true) };
    for own in dead.iter_mut().filter(|own| own.of != DeadPart::UnservedGoal) {
        own.is_second_hand = !first_hand.contains(own);
    }
    dead
}

/// All that the checker asks of the search.
pub(crate) fn unreachable(scenario: &Scenario) -> Unreachable {
    let points = if scenario.0.plot.points.is_empty() { Vec::new() } else { unreachable_points(scenario) };
    Unreachable { points, conditions: dead_conditions(scenario) }
}
