//! What in a story could make a condition hold.

use unscripted_reports::{Cause, Finding};

use super::action::barred;
use super::chain::{BRANCHES, Chain, Guard, Lead, Subject};
use super::scripted;
use super::tally::{filled, narrow, places};
use crate::model::{
    ActionId, Binary, Binding, DeedId, Effect, EpisodePart, EventKind, Expr, Kind, Literal, NOBODY, Operation,
    PropertyId, Pull, Query, Recall, Script, StateField, Test, Unary, Value, compare, constant,
};
use crate::state::{State, View};

/// Each side of an `and`.
pub(in crate::workbench) fn conjuncts(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Binary(Binary::And, sides) => sides.iter().flat_map(conjuncts).collect(),
        _ => vec![expr],
    }
}

/// Follows whatever could make a condition hold, leaving out the sides of its `and`, as bits, that have `held`.
pub(super) fn follow_condition(chain: &mut Chain, at: usize, expr: &Expr, held: u64, binding: &[Value]) {
    let (start, sides) = (chain.start.clone(), conjuncts(expr));
    // If each has held by itself, any may be to blame.
    let is_apart = held.trailing_ones() as usize >= sides.len();
    let mut all = Setters::new(&start);
    for (_, side) in sides.iter().take(64).enumerate().filter(|(side, _)| is_apart || held >> side & 1 == 0) {
        let mut own = Setters::new(&start);
        own.of_condition(side, binding);
        if own.leads.is_empty() && own.is_complete && !is_apart {
            return own.follow(chain, at);
        }
        all.is_complete &= own.is_complete;
        own.leads.into_iter().for_each(|lead| all.add(lead));
    }
    all.follow(chain, at);
}

/// For each thing that could make a condition hold, the holders that it needs and those of its own conditions that they settle.
pub(in crate::workbench) fn ways_to(start: &State, expr: &Expr, binding: &[Value]) -> Vec<(Binding, Vec<Expr>)> {
    let (definition, mut setters) = (start.definition(), Setters::new(start));
    setters.of_condition(expr, binding);
    let way = |Lead { subject, guard }| {
        let (given, own) = match subject {
            Subject::Action(id, given) => (given, definition.action(id).when.iter().collect()),
            Subject::Scripted(what) => (Binding::new(), scripted::conditions(definition, what)),
            Subject::Goal(..) | Subject::Until => Default::default(),
        };
        let is_settled = |expr: &&Expr| {
            let mut read = places(expr);
            expr.visit(&mut |part| read |= u128::from(matches!(part, Expr::Known(_))));
            read & !filled(&given) == 0
        };
        let all = own.into_iter().chain(&guard.when).flat_map(|clause| conjuncts(&clause.expr));
        let settled = all.filter(is_settled).cloned().collect();
        (given, settled)
    };
    setters.leads.into_iter().map(way).collect()
}

/// The sides of a condition's `and`, as bits, that hold now.
pub(super) fn sides_holding(expr: &Expr, view: &impl View, binding: &[Value]) -> u64 {
    let sides = conjuncts(expr).into_iter().take(64).enumerate();
    sides.fold(0, |held, (side, expr)| held | u64::from(expr.holds(view, binding)) << side)
}

/// A piece of state that has to change.
struct Wanted {
    field: StateField,
    /// Whose it is. `NOBODY` is anyone's.
    owners: [Value; 2],
    /// How it has to compare with a value, if that is plain.
    test: Option<(Binary, Value)>,
}

pub(super) struct Setters<'s> {
    start: &'s State,
    pub leads: Vec<Lead>,
    /// Whether nothing else could, short of an input.
    pub is_complete: bool,
    /// The state that has been looked into because an effect copies it. `None` if copies are not followed.
    copied: Option<Vec<StateField>>,
}

impl<'s> Setters<'s> {
    pub fn new(start: &'s State) -> Self {
        Setters { start, leads: Vec::new(), is_complete: true, copied: Some(Vec::new()) }
    }

    /// Says how many there are, and follows the first few.
    pub fn follow(mut self, chain: &mut Chain, at: usize) {
        // One that is for someone else is worth telling of only if there is no other.
        let is_open = |lead: &Lead| match &lead.subject {
            Subject::Action(id, given) => barred(&chain.start, *id, given).is_none(),
            _ => true,
        };
        if self.leads.iter().any(is_open) {
            self.leads.retain(is_open);
        }
        let heading = match self.leads.as_slice() {
            [] if !self.is_complete => return,
            [] => Finding { cause: Cause::NoSetter, ..Finding::default() },
            [only] if self.is_complete => Finding { cause: Cause::OneSetter, ..chain.named(&only.subject) },
            leads => {
                let (times, number) = (leads.len() as u32, leads.len().min(BRANCHES) as f64);
                Finding { cause: Cause::Setters, times, number, ..chain.named(&leads[0].subject) }
            }
        };
        let link = chain.add(at, heading).0;
        self.leads.into_iter().take(BRANCHES).for_each(|lead| chain.follow(link, lead));
    }

    /// Two ways in which one action could help are one lead.
    fn add(&mut self, lead: Lead) {
        let same = self.leads.iter_mut().find(|old| match (&old.subject, &lead.subject) {
            (Subject::Action(old, _), Subject::Action(new, _)) => old == new,
            (old, new) => old == new,
        });
        let Some(old) = same else { return self.leads.push(lead) };
        if let (Subject::Action(_, common), Subject::Action(_, new)) = (&mut old.subject, &lead.subject) {
            narrow(common, new);
        }
        old.guard = Guard { when: Vec::new(), has_chance: old.guard.has_chance && lead.guard.has_chance };
    }

    /// For a planner, which does not see through a copy.
    pub fn of_literal(&mut self, literal: Literal) {
        self.copied = None;
        let owners = literal.slot.owners().map(|owner| owner.unwrap_or(NOBODY));
        let test = Some((literal.comparison, literal.value));
        self.of_state(Wanted { field: StateField::of_slot(literal.slot), owners, test });
    }

    fn of_condition(&mut self, expr: &Expr, binding: &[Value]) {
        if let Expr::Binary(Binary::And | Binary::Or, sides) = expr {
            return sides.iter().for_each(|side| self.of_condition(side, binding));
        }
        let definition = self.start.definition();
        let known = |expr: &Expr| match *expr {
            Expr::Variable(place) => binding.get(place).copied().unwrap_or(NOBODY),
            _ => constant(expr).unwrap_or(NOBODY),
        };
        let test = Test::of(expr, 0).map(|test| (test.comparison, test.value));
        let wants_less = matches!(
            expr,
            Expr::Unary(Unary::Not, _) | Expr::Binary(Binary::Less | Binary::AtMost | Binary::NotEqual, _)
        );
        let wants_more = matches!(expr, Expr::Binary(Binary::Greater | Binary::AtLeast, _));
        expr.visit(&mut |part| match *part {
            Expr::Constant(_) | Expr::Variable(_) | Expr::Unary(..) | Expr::Binary(..) | Expr::If(_) => {}
            Expr::Read(ref place) => {
                let mut owners = [NOBODY; 2];
                owners.iter_mut().zip(place.owners()).for_each(|(owner, expr)| *owner = known(expr));
                self.of_state(Wanted { field: StateField::of_place(place), owners, test });
            }
            // Doing a deed adds to its count, and takes from the time since.
            Expr::Recall(recall, deed, ref people)
                if !if recall == Recall::Since { wants_more } else { wants_less } =>
            {
                self.of_deed(deed, people.each_ref().map(|who| who.as_ref().map_or(NOBODY, known)))
            }
            Expr::Query(query, ref people) if !wants_less => match query {
                Query::Witnessed(deed) => self.of_deed(deed, [NOBODY; 2]),
                Query::Wants(id) | Query::GaveUp(id) => {
                    let asked = people[0].as_ref().map_or(NOBODY, known);
                    for &who in definition.affect.minds.iter().filter(|who| [NOBODY, who.value()].contains(&asked)) {
                        let goal = definition.affect.profile(who).and_then(|profile| profile.goal(id));
                        goal.into_iter().for_each(|goal| self.add(Subject::Goal(who, goal).into()));
                    }
                }
                Query::During(id) | Query::Played(Some(id)) => {
                    self.add(Subject::Scripted(EventKind::Episode(id, EpisodePart::Opening)).into())
                }
                Query::Advised(advice) | Query::Record(advice, _) => {
                    self.is_complete &= matches!(query, Query::Advised(_));
                    self.add(Subject::Scripted(EventKind::Advice { advice, is_accepted: true }).into())
                }
                Query::Done(point) => self.add(Subject::Scripted(EventKind::Point(point)).into()),
                _ => self.is_complete = false,
            },
            _ => self.is_complete = false,
        });
    }

    /// Every script, as something to follow.
    fn scripts(&self) -> impl Iterator<Item = (Subject, &'s Script)> + use<'s> {
        let definition = self.start.definition();
        let actions = definition.actions.iter().enumerate();
        let actions = actions.map(|(id, action)| (Subject::action(definition, ActionId::new(id)), &action.script));
        actions.chain(scripted::all(definition).into_iter().map(|(what, script)| (Subject::Scripted(what), script)))
    }

    /// `people` are who does it, and to whom.
    fn of_deed(&mut self, deed: DeedId, people: [Value; 2]) {
        for (mut subject, _) in self.scripts().filter(|(_, script)| script.deeds.contains(&deed)) {
            if let Subject::Action(id, given) = &mut subject {
                let roles = self.start.definition().action(*id).roles.len().min(2);
                given[..roles].copy_from_slice(&people[..roles]);
            }
            self.add(subject.into());
        }
    }

    fn of_state(&mut self, mut wanted: Wanted) {
        if self.changes_unbidden(&wanted) {
            self.is_complete = false;
            // One person's effect may then change another's.
            if matches!(wanted.field, StateField::Relation(_)) || self.is_proposition(wanted.field) {
                wanted.owners = [NOBODY; 2];
            }
        }
        for (subject, script) in self.scripts() {
            let lines = script.scene.iter().map(|line| &line.script).chain(script.sound.as_deref());
            let mut taught = script.teaches.iter().chain(lines.flat_map(|part| &part.teaches));
            let is_fact = |fact: &Expr| constant(fact).is_none_or(|fact| [NOBODY, fact].contains(&wanted.owners[1]));
            let is_wanted = wanted.test.is_none_or(|(comparison, value)| compare(comparison, 1.0, value));
            if wanted.field == StateField::Knows && is_wanted && taught.any(is_fact) {
                self.add(subject.clone().into());
            }
            self.of_effects(&script.effects, &subject.into(), &wanted);
        }
    }

    fn of_effects(&mut self, effects: &[Effect], lead: &Lead, wanted: &Wanted) {
        for effect in effects {
            match effect {
                Effect::Block { when, chance, effects, .. } => {
                    let mut inner = lead.clone();
                    inner.guard.when.extend(when.iter().cloned());
                    inner.guard.has_chance |= chance.is_some();
                    self.of_effects(effects, &inner, wanted);
                }
                Effect::Assign { place, operator, value } => {
                    if StateField::of_place(place) != wanted.field || !self.helps(*operator, value, wanted) {
                        continue;
                    }
                    let (mut lead, mut none) = (lead.clone(), Binding::new());
                    let (given, roles) = match &mut lead.subject {
                        Subject::Action(id, given) => (given, self.start.definition().action(*id).parts()),
                        _ => (&mut none, 0),
                    };
                    let equal = wanted.test.filter(|test| test.0 == Binary::Equal && *operator == Operation::Set);
                    let held = equal.filter(|_| matches!(value, Expr::Variable(_))).map(|test| (value, test.1));
                    let fits = place.owners().zip(wanted.owners).chain(held).all(|(expr, holder)| match *expr {
                        _ if holder == NOBODY => true,
                        Expr::Variable(role) if role < roles => {
                            [NOBODY, holder].contains(&std::mem::replace(&mut given[role], holder))
                        }
                        Expr::Constant(named) => named == holder,
                        _ => true,
                    });
                    if fits {
                        self.of_copy(*operator, value, wanted);
                        self.add(lead);
                    }
                }
            }
        }
    }

    /// An effect that copies another piece of state helps only once that has changed.
    fn of_copy(&mut self, operator: Operation, value: &Expr, wanted: &Wanted) {
        let (Operation::Set, Expr::Read(source), Some(copied)) = (operator, value, &mut self.copied) else { return };
        let field = StateField::of_place(source);
        if field != wanted.field && !copied.contains(&field) && copied.len() < BRANCHES {
            copied.push(field);
            self.of_state(Wanted { field, owners: [NOBODY; 2], test: wanted.test });
        }
    }

    /// False only if an effect is sure to be no step towards what is wanted.
    fn helps(&self, operator: Operation, value: &Expr, wanted: &Wanted) -> bool {
        let Some(((comparison, target), amount)) = wanted.test.zip(constant(value)) else { return true };
        let literal = Literal { slot: wanted.field.some_slot(), comparison, value: target };
        match operator {
            Operation::Set => literal.accepts(self.start.definition().names.field(literal.slot).clamp(amount)),
            Operation::Add => literal.is_helped_by(amount),
            Operation::Subtract => literal.is_helped_by(-amount),
            Operation::Multiply => true,
        }
    }

    fn is_proposition(&self, field: StateField) -> bool {
        self.start.definition().forces.proposition_in(field.some_slot()).is_some()
    }

    /// Whether it can change with no effect to say so.
    fn changes_unbidden(&self, wanted: &Wanted) -> bool {
        let (definition, rules) = (self.start.definition(), &self.start.store.rules);
        let mut levers = definition.news.iter().flat_map(|news| news.levers.of(wanted.field));
        match wanted.field {
            _ if levers.any(|lever| lever.pull == Pull::Believing) => true,
            StateField::Global(id) => definition.plot.variables.iter().any(|variable| variable.0 == id),
            StateField::Knows => !definition.things().is(Kind::Fact, wanted.owners[1]),
            StateField::Property(id) => id == PropertyId::PLACE || id == PropertyId::HOLDER,
            _ if rules.has_archetypes => true,
            StateField::Relation(id) => {
                rules.relations.get(id.index()).is_some_and(|own| own.is_mutual || !own.bonus.is_empty())
            }
            StateField::Attribute(id) => {
                let slot = wanted.field.some_slot();
                self.is_proposition(wanted.field)
                    || Some(id) == definition.things().listening
                    || !definition.episodes.is_empty() && definition.is_whereabouts(slot)
            }
        }
    }
}
