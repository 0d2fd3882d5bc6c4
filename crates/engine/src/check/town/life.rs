//! When a town's actions happen, and what follows from each.

use crate::check::signatures::Signature;
use crate::check::{Checker, Fields};
use crate::expr::{Expr, Scale, Scope, Type};
use crate::ids::{ActionId, DeedId};
use crate::limits::{MAX_ROLES, MAX_YEARS};
use crate::scenario::{
    Action, Archetype, Filling, HOURS_A_YEAR, LOOP_HINT, LifeEvent, Pool, Rate, instant_loop, loop_in_words,
};

/// A delay is out by up to a step. That matters for one of fewer steps than the first, and hardly at all from the second.
const SHORT_DELAY: f64 = 3.0;
const FINE_DELAY: f64 = 30.0;

pub(in crate::check) const ACTION_KEYS: [&str; 22] = [
    "roles",
    "tags",
    "when",
    "do",
    "text",
    "say",
    "lines",
    "label",
    "recalled",
    "pick",
    "only",
    "once",
    "cooldown",
    "rate",
    "founding",
    "after",
    "instead_of",
    "delay",
    "chance",
    "cast",
    "refuses",
    "quiet",
];

impl Checker<'_> {
    /// Adds the names under each `cast` that are not roles to the end of that action's binding.
    pub(in crate::check) fn declare_extras(&mut self, signatures: &mut [Signature]) {
        for signature in signatures {
            for entry in self.section(signature.fields.get("cast"), "cast", (2 * MAX_ROLES, "twice MAX_ROLES")) {
                self.check_spelling(&entry.key, entry.key_span);
                match self.declare_variable(&entry.key, entry.key_span, Type::Character) {
                    Some(variable) if !signature.roles.contains(&variable) => signature.inherited |= variable.bit(),
                    Some(_) => {}
                    None => signature.is_broken = true,
                }
            }
        }
    }

    pub(super) fn life_events(
        &mut self,
        actions: &[Action],
        signatures: &[Signature],
        kinds: &[Archetype],
        steps_a_year: u32,
    ) -> Vec<LifeEvent> {
        let sound: Vec<&Signature> = signatures.iter().filter(|signature| !signature.is_broken).collect();
        let mut events: Vec<LifeEvent> = actions
            .iter()
            .zip(&sound)
            .map(|(action, signature)| self.life_event(action, &signature.fields, kinds))
            .collect();
        for (index, signature) in sound.iter().enumerate() {
            for key in ["after", "instead_of"] {
                let Some(node) = signature.fields.get(key) else { continue };
                let named = self.distinct_names(node, "action or tag");
                let deeds: Vec<DeedId> =
                    named.into_iter().filter_map(|(name, span)| self.deed_named(name, span)).collect();
                let leaders =
                    actions.iter().enumerate().filter(|(_, other)| other.deeds.iter().any(|deed| deeds.contains(deed)));
                for (at, leader) in leaders {
                    let lacking = events[index].parts.iter().find_map(|part| match part.filling {
                        Filling::Was(variable) if part.is_role && !leader.variables.contains(&variable) => {
                            Some(variable)
                        }
                        _ => None,
                    });
                    if let Some(variable) = lacking {
                        let message =
                            format!("`{}` has no `{}` to hand on", leader.name, self.names.variable(variable));
                        self.problems.error(node.span, message).hint("say under `cast` who holds that role here");
                    }
                    let event = &mut events[at];
                    (if key == "after" { &mut event.followers } else { &mut event.substitutes })
                        .push(ActionId::new(index));
                }
            }
        }
        if !self.problems.has_errors() {
            self.check_timing(&events, actions, &sound, steps_a_year);
        }
        events
    }

    /// Warns of a loop that nothing can end, and of each delay that the calendar's steps are too long to keep.
    fn check_timing(&mut self, events: &[LifeEvent], actions: &[Action], signatures: &[&Signature], steps: u32) {
        let is_sure = |at: usize| {
            let event = &events[at];
            actions[at].when.is_empty()
                && event.chance.is_none()
                && event.refusals.is_empty()
                && LifeEvent::steps_later(event.delay[1], steps) == 0
                && event.parts.iter().all(|part| matches!(part.filling, Filling::Was(_)))
                && signatures[at].fields.get("instead_of").is_none()
        };
        if let Some(found) = instant_loop(events, steps, 0..events.len(), &is_sure) {
            let fields = &signatures[found[0]].fields;
            let message = format!("{}, so a step would never end", loop_in_words(&found, actions));
            self.problems.warning(fields.get("after").map_or(fields.span, |node| node.span), message).hint(LOOP_HINT);
        }
        for (event, signature) in events.iter().zip(signatures) {
            let years = (event.delay[0] + event.delay[1]) / 2.0;
            let is_short = years > 0.0 && years * f64::from(steps) < SHORT_DELAY;
            if let Some(node) = signature.fields.get("delay").filter(|_| is_short) {
                let message = format!(
                    "this delay is under {SHORT_DELAY} steps, at {steps} a year, and is rounded to a whole step, so results will depend on `calendar.steps`"
                );
                let fine = (FINE_DELAY / years).ceil();
                self.problems.warning(node.span, message).hint(match fine <= f64::from(HOURS_A_YEAR) {
                    true => format!("give the calendar {fine} `steps` or more"),
                    false => "make it longer, or leave it out".to_owned(),
                });
            }
        }
    }

    fn life_event(&mut self, action: &Action, fields: &Fields, kinds: &[Archetype]) -> LifeEvent {
        let declared = &self.names.variables;
        let scope: Vec<(String, Type)> = action
            .variables
            .iter()
            .map(|id| (declared.keys()[id.index()].clone(), declared[id.index()].clone()))
            .collect();
        let has = |keys: [&str; 2]| keys.into_iter().find_map(|key| fields.get(key));
        let (by_itself, by_another) = (has(["rate", "founding"]), has(["after", "instead_of"]));
        match (by_itself, by_another) {
            (Some(node), Some(_)) => {
                _ = self.problems.error(node.span, "an action that follows another has no rate of its own")
            }
            (None, None) => {
                self.problems
                    .warning(fields.span, format!("`{}` can never happen", action.name))
                    .hint("give it a `rate` or an `after`");
            }
            _ => {}
        }
        if let Some(node) = fields.get("delay").filter(|_| by_another.is_none()) {
            self.problems.error(node.span, "only an action that follows another has a `delay`");
        }
        let (parts, last) = self.parts(action, fields, &scope, kinds, by_another.is_some());
        let subject = parts.first().filter(|part| !matches!(part.filling, Filling::New(_)));
        if let Some((node, part)) = by_itself.zip(subject).filter(|_| by_another.is_none())
            && !matches!(&part.filling, Filling::From(search) if matches!(search.pool, Pool::Residents | Pool::Kind(_)))
        {
            let message = format!(
                "`{}` is cast first, so it has to be `new`, or `from` the residents or an archetype",
                scope[part.place].0
            );
            self.problems.error(node.span, message);
        }
        let subject: Vec<usize> = subject.map(|part| part.place).into_iter().collect();
        let rate = fields.get("rate").and_then(|node| match node.text() {
            Some("always") => Some(Rate::Always),
            _ => self.cast_so_far(Some(node), &scope, &Type::Number, &subject).map(Rate::Yearly),
        });
        let mut event = LifeEvent {
            rate,
            founding: self.cast_so_far(fields.get("founding"), &scope, &Type::Number, &[]),
            chance: fields.get("chance").and_then(|node| self.chance(node, &scope)),
            delay: self.stretch(fields.get("delay"), "delay", 0.0..=f64::from(MAX_YEARS)).unwrap_or_default(),
            is_quiet: self.is_set(fields, "quiet"),
            refusals: self.refusals(action, fields, &scope),
            parts,
            last,
            ..LifeEvent::default()
        };
        event.cost = action.cost + cost(&event);
        event
    }

    fn refusals(&mut self, action: &Action, fields: &Fields, scope: &Scope) -> Vec<(usize, Vec<crate::expr::Clause>)> {
        let entries = fields.get("refuses").map_or(&[][..], |node| self.entries(node, "`refuses`, by role,"));
        let refusals = entries.iter().filter_map(|entry| {
            let role = self.find(&entry.key, entry.key_span, "role", action.roles.iter().map(String::as_str))?;
            Some((role, self.conditions(Some(&entry.value), scope)))
        });
        refusals.collect()
    }
}

fn cost(event: &LifeEvent) -> u64 {
    let mut cost = event.parts.len() as u64;
    let mut add = |expr: &Expr| cost += expr.cost(Scale::default());
    if let Some(Rate::Yearly(rate)) = &event.rate {
        add(rate);
    }
    let refusals = event.refusals.iter().flat_map(|(_, when)| when).map(|clause| &clause.expr);
    refusals.chain(&event.chance).chain(&event.founding).for_each(&mut add);
    for part in &event.parts {
        match &part.filling {
            Filling::From(search) => {
                search.when.iter().map(|clause| &clause.expr).chain(&search.best).chain([&search.of]).for_each(&mut add)
            }
            Filling::Is(expr) => add(expr),
            Filling::Was(_) => {}
            Filling::New(new) => {
                new.parents.iter().chain(&new.like).chain(&new.owner).for_each(&mut add);
                new.set_up.iter().for_each(|effect| effect.expressions(&mut add));
            }
        }
    }
    cost
}
