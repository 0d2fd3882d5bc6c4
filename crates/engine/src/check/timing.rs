//! When actions happen by themselves, and what follows from each.

use unscripted_format::limits::MAX_ROLES;
use unscripted_format::{Fields, Sort, Span};

use super::Checker;
use super::cast::{read_cast_list, read_cast_so_far};
use super::expr::Scope;
use super::signatures::{Signature, declare_role};
use super::variants::Context;
use crate::model::{
    Action, ActionId, Address, Archetype, AttributeId, Clause, DeedId, Effect, Expr, Filling, HOURS_A_YEAR, Pool,
    Population, Rate, Scale, Timing, Type, Variants, instant_loop, loop_in_words,
};

/// A delay is out by up to a step. That matters for one of fewer steps than the first, and hardly at all from the second.
const SHORT_DELAY: f64 = 3.0;
const FINE_DELAY: f64 = 30.0;

/// Adds the names under each `cast` that are not roles to the end of that action's binding.
pub(super) fn declare_extras(checker: &mut Checker, signatures: &mut [Signature]) {
    for signature in signatures {
        for entry in checker.file.section(signature.fields.get("cast"), "cast", (2 * MAX_ROLES, "twice MAX_ROLES")) {
            checker.file.check_spelling(&entry.key, entry.key_span);
            if signature.things.iter().any(|thing| checker.names.variable(thing.0) == &*entry.key) {
                checker.mention(Sort::Role, &entry.key, entry.key_span);
                continue;
            }
            match declare_role(checker, &entry.key, entry.key_span, Type::Character) {
                Some(variable) if !signature.roles.contains(&variable) => signature.inherited |= variable.bit(),
                Some(_) => {}
                None => signature.is_broken = true,
            }
        }
    }
}

/// Gives each action its cast and its timing. `has_turns` is whether anyone would choose one that has no rate.
pub(super) fn time_actions(
    checker: &mut Checker,
    actions: &mut [Action],
    signatures: &[Signature],
    population: &Population,
    has_turns: bool,
) {
    let sound: Vec<&Signature> = signatures.iter().filter(|signature| !signature.is_broken).collect();
    for (action, signature) in actions.iter_mut().zip(&sound) {
        time_action(checker, action, &signature.fields, &population.kinds, has_turns);
    }
    for (index, signature) in sound.iter().enumerate() {
        for key in ["after", "instead_of"] {
            let Some(node) = signature.fields.get(key) else { continue };
            let named = checker.file.distinct_names(node, "noun.deed");
            let deeds: Vec<DeedId> =
                named.into_iter().filter_map(|(name, span)| leading_deed(checker, name, span, signatures)).collect();
            for at in 0..actions.len() {
                let leader = &actions[at];
                if !leader.script.deeds.iter().any(|deed| deeds.contains(deed)) {
                    continue;
                }
                let lacking = actions[index].cast.parts.iter().find_map(|part| match part.filling {
                    Filling::Was(variable) if part.is_role && !leader.variables.contains(&variable) => Some(variable),
                    _ => None,
                });
                if let Some(variable) = lacking {
                    let message = say!("follow.no-role", action = leader.name, role = checker.names.variable(variable));
                    checker.file.error(node.span, message).hint("fix.cast-role");
                }
                let timing = &mut actions[at].timing;
                (if key == "after" { &mut timing.followers } else { &mut timing.substitutes })
                    .push(ActionId::new(index));
            }
        }
    }
    if !checker.file.has_errors() {
        check_timing(checker, actions, &sound, population.calendar.steps);
    }
}

fn leading_deed(checker: &mut Checker, name: &str, span: Span, signatures: &[Signature]) -> Option<DeedId> {
    let deed = checker.deed_named(name, span)?;
    if !signatures.iter().any(|signature| signature.deeds.contains(&deed)) {
        checker.file.error(span, say!("follow.not-an-action", name = name)).hint(say!("fix.use-rate", name = name));
    }
    Some(deed)
}

/// Warns of a loop that nothing can end, and of each delay that the calendar's steps are too long to keep.
fn check_timing(checker: &mut Checker, actions: &[Action], signatures: &[&Signature], steps: u32) {
    let is_sure = |at: usize| {
        let timing = &actions[at].timing;
        actions[at].when.is_empty()
            && timing.chance.is_none()
            && timing.refusals.is_empty()
            && Timing::steps_later(timing.delay[1], steps) == 0
            && actions[at].cast.parts.iter().all(|part| matches!(part.filling, Filling::Was(_)))
            && signatures[at].fields.get("instead_of").is_none()
    };
    if let Some(found) = instant_loop(actions, steps, 0..actions.len(), &is_sure) {
        let fields = &signatures[found[0]].fields;
        let message = say!("follow.endless", loop = loop_in_words(&found, actions));
        checker.file.warning(fields.get("after").map_or(fields.span, |node| node.span), message).hint("fix.end-loop");
    }
    for (Action { timing, .. }, signature) in actions.iter().zip(signatures) {
        let years = (timing.delay[0] + timing.delay[1]) / 2.0;
        let is_short = checker.names.population.is_town && years > 0.0 && years * f64::from(steps) < SHORT_DELAY;
        if let Some(node) = signature.fields.get("delay").filter(|_| is_short) {
            let message = say!("delay.short", least = SHORT_DELAY, steps = steps);
            let fine = (FINE_DELAY / years).ceil();
            checker.file.warning(node.span, message).hint(match fine <= f64::from(HOURS_A_YEAR) {
                true => say!("fix.more-steps", fine = fine),
                false => say!("fix.longer-delay"),
            });
        }
    }
}

fn time_action(checker: &mut Checker, action: &mut Action, fields: &Fields, kinds: &[Archetype], has_turns: bool) {
    let declared = &checker.names.variables;
    let scope: Vec<(String, Type)> =
        action.variables.iter().map(|id| (declared.keys()[id.index()].clone(), declared[id.index()].clone())).collect();
    let has = |keys: [&str; 2]| keys.into_iter().find_map(|key| fields.get(key));
    let (by_itself, by_another) = (has(["rate", "founding"]), has(["after", "instead_of"]));
    match (by_itself, by_another) {
        (Some(node), Some(_)) => _ = checker.file.error(node.span, "follow.has-rate"),
        (None, None) => {
            if let Some(node) = fields.get("quiet") {
                checker.file.error(node.span, "action.quiet-move");
            }
            if !has_turns && !action.is_reply {
                checker
                    .file
                    .warning(fields.span, say!("action.nobody-chooses", action = action.name))
                    .hint("fix.add-rate");
            }
        }
        (Some(node), None) | (None, Some(node)) if action.is_reply || !action.expects.is_empty() => {
            checker.file.error(node.span, "reply.by-itself").hint("fix.follow-with-answer");
        }
        _ => {}
    }
    if let Some(node) = fields.get("delay").filter(|_| by_another.is_none()) {
        checker.file.error(node.span, "delay.follows-nothing");
    }
    action.cast =
        read_cast_list(checker, action, fields, &scope, kinds, by_itself.or(by_another).map(|_| by_another.is_some()));
    let subject = action.cast.parts.first().filter(|part| !matches!(part.filling, Filling::New(_)));
    if let Some((node, part)) = by_itself.zip(subject).filter(|_| by_another.is_none())
        && !matches!(&part.filling, Filling::From(search) if matches!(search.pool, Pool::Residents | Pool::Kind(_)))
    {
        let message = say!("cast.first-role", role = scope[part.place].0);
        checker.file.error(node.span, message);
    }
    let subject: Vec<usize> = subject.map(|part| part.place).into_iter().collect();
    let rate = fields.get("rate").and_then(|node| match node.text() {
        Some("always") => Some(Rate::Always),
        _ => read_cast_so_far(checker, Some(node), &scope, &Type::Number, &subject).map(Rate::Yearly),
    });
    action.timing = Timing {
        rate,
        follows: by_another.is_some(),
        founding: read_cast_so_far(checker, fields.get("founding"), &scope, &Type::Number, &[]),
        chance: fields.get("chance").and_then(|node| checker.chance(node, &scope)),
        delay: checker.file.span_at(fields, "delay").unwrap_or_default(),
        is_quiet: checker.file.is_set(fields, "quiet"),
        refusals: read_refusals(checker, action, fields, &scope),
        asks: read_asks(checker, action, fields, &scope),
        ..Timing::default()
    };
    action.timing.cost = action.cost + cost(action);
}

fn read_refusals(checker: &mut Checker, action: &Action, fields: &Fields, scope: &Scope) -> Vec<(usize, Vec<Clause>)> {
    let entries = checker.file.entries_at(fields, "refuses");
    let refusals = entries.iter().filter_map(|entry| {
        checker.mention(Sort::Role, &entry.key, entry.key_span);
        let role =
            checker.file.find(&entry.key, entry.key_span, "noun.role", action.roles.iter().map(String::as_str))?;
        Some((role, checker.conditions(Some(&entry.value), scope)))
    });
    refusals.collect()
}

/// Unless the author says, every holder is asked, but nobody is asked whether to leave the story all alone.
fn read_asks(checker: &mut Checker, action: &Action, fields: &Fields, scope: &Scope) -> Vec<(usize, Option<Variants>)> {
    if fields.get("asks").is_none() {
        let goes = |effect: &Effect| {
            matches!(effect, Effect::Assign { place: Address::Attribute(Expr::Variable(0), AttributeId::PRESENT), .. })
        };
        let is_fate = action.roles.len() == 1 && action.script.effects.iter().any(goes);
        return (0..action.roles.len()).filter(|_| !is_fate).map(|role| (role, None)).collect();
    }
    let asks = checker.file.entries_at(fields, "asks").iter().filter_map(|entry| {
        checker.mention(Sort::Role, &entry.key, entry.key_span);
        let question = checker.variants(&entry.value, &Context::of_action(scope, &action.variables));
        let known = action.roles.iter().map(String::as_str);
        Some((checker.file.find(&entry.key, entry.key_span, "noun.role", known)?, Some(question)))
    });
    asks.collect()
}

fn cost(Action { cast, timing, .. }: &Action) -> u64 {
    let mut cost = cast.parts.len() as u64;
    let mut add = |expr: &Expr| cost += expr.cost(Scale::default());
    if let Some(Rate::Yearly(rate)) = &timing.rate {
        add(rate);
    }
    let refusals = timing.refusals.iter().flat_map(|(_, when)| when).map(|clause| &clause.expr);
    refusals.chain(&timing.chance).chain(&timing.founding).for_each(&mut add);
    for part in &cast.parts {
        match &part.filling {
            Filling::From(search) => {
                search.when.iter().map(|clause| &clause.expr).chain(&search.best).chain([&search.of]).for_each(&mut add)
            }
            Filling::Is(expr) => add(expr),
            Filling::Was(_) | Filling::AtHand(_) => {}
            Filling::New(new) => {
                new.parents.iter().chain(&new.like).chain(&new.owner).for_each(&mut add);
                new.set_up.iter().for_each(|effect| effect.expressions(&mut add));
            }
        }
    }
    cost
}
