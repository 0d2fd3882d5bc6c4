//! `triggers` and `policies`: how a story answers its player, and who can stand in for one.

use unscripted_format::{Entry, Fields, Node, Reader, Sort, Symptom};

use super::Checker;
use super::affect::shared_scope;
use super::exprs::{cost_of, usual_amount};
use super::scripts::{Repertoire, read_cast_with, read_script};
use super::signatures::Signature;
use super::state::read_value;
use super::variants::only_self;
use crate::model::{Controller, DeedId, Domain, Kind, Policy, Preference, Scale, ThingId, Trigger, VariableId};

const USUAL_PATIENCE: u32 = 3;

pub(super) fn read_triggers(checker: &mut Checker, top: &Fields, repertoire: &Repertoire) -> Vec<Trigger> {
    checker.file.entries_at(top, "triggers").iter().map(|entry| read_trigger(checker, entry, repertoire)).collect()
}

fn read_trigger(checker: &mut Checker, entry: &Entry, repertoire: &Repertoire) -> Trigger {
    checker.file.check_spelling(&entry.key, entry.key_span);
    checker.mention(Sort::Trigger, &entry.key, entry.key_span);
    let fields = checker.file.fields_of(entry, "trigger");
    let symptom = checker.file.choice_at(&fields, "on").map(|at| Symptom::ALL[at]);
    match symptom {
        Some(Symptom::Reckless | Symptom::OutOfRole) => _ = checker.file.required(&fields, "actions"),
        Some(Symptom::Stuck) => _ = checker.file.required(&fields, "fact"),
        Some(Symptom::WrongGoal) if fields.get("actions").is_none() => _ = checker.file.required(&fields, "when"),
        Some(Symptom::Idle) if let Some(node) = fields.get("actions") => {
            checker.file.error(node.span, "trigger.idle-actions");
        }
        _ => {}
    }
    let named = fields.get("actions").map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.deed"));
    let deeds: Vec<DeedId> = named.into_iter().filter_map(|(name, span)| checker.deed_named(name, span)).collect();
    let facts = Domain::Words(checker.names.things.range(Kind::Fact).collect());
    let mut scope = only_self().to_vec();
    Trigger {
        name: entry.key.to_string(),
        label: checker.label(&fields, "label", &entry.key),
        symptom: symptom.unwrap_or(Symptom::Idle),
        fact: fields
            .get("fact")
            .and_then(|node| read_value(checker, node, "fact", &facts))
            .and_then(ThingId::from_value),
        after: checker
            .file
            .number_at(&fields, "after")
            .map_or(if deeds.is_empty() { USUAL_PATIENCE } else { 1 }, |turns| turns as u32),
        times: checker.file.number_at(&fields, "times").map_or(u32::MAX, |times| times as u32),
        deeds,
        wanted: read_cast_with(checker, &fields, &mut scope, repertoire.scale),
        script: read_script(checker, &entry.key, &fields, &scope, repertoire),
    }
}

/// A plot and triggers count the player's turns.
pub(super) fn check_player(file: &mut Reader, top: &Fields, has_player: bool) {
    for key in ["plot", "triggers"] {
        if let Some(first) =
            top.get(key).and_then(Node::entries).and_then(<[_]>::first).filter(|_| !has_player && !file.has_errors())
        {
            file.error(first.key_span, say!("player.missing", key = key)).hint("fix.add-player");
        }
    }
}

pub(super) fn read_policies(
    checker: &mut Checker,
    top: &Fields,
    signatures: &[Signature],
    scale: Scale,
) -> Vec<Policy> {
    let policies = checker.file.entries_at(top, "policies").iter().map(|entry| {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Policy, &entry.key, entry.key_span);
        let is_built_in = Controller::POLICIES.iter().any(|(name, _)| *name == &*entry.key) || &*entry.key == "person";
        if is_built_in || checker.names.advice.contains(&*entry.key) {
            checker
                .file
                .error(entry.key_span, say!("policy.name-taken", name = entry.key))
                .hint("fix.use-another-name");
        }
        let fields = checker.file.fields_of(entry, "policy");
        let pass = checker.amount(&fields, "pass", &only_self());
        let preferences: Vec<Preference> = checker
            .file
            .items_at(&fields, "prefers")
            .iter()
            .map(|node| read_preference(checker, node, signatures))
            .collect();
        let weights = preferences.iter().map(|liking| &liking.weight).chain(&pass);
        let tests = cost_of(preferences.iter().flat_map(|liking| &liking.when), [].iter(), scale);
        let cost = 1 + tests + weights.map(|weight| weight.cost(scale)).sum::<u64>();
        Policy { name: entry.key.to_string(), pass, preferences, cost }
    });
    policies.collect()
}

fn read_preference(checker: &mut Checker, node: &Node, signatures: &[Signature]) -> Preference {
    let fields = checker.file.fields(node, "preference");
    let action = fields.get("action").and_then(|node| checker.action_in(node));
    let mut scope = shared_scope(checker, action.map(|action| &signatures[action.index()]));
    if fields.get("action").is_none() {
        scope.truncate(VariableId::OWNER.index() + 1);
    }
    let weight = checker.amount(&fields, "weight", &scope).unwrap_or_else(|| usual_amount(&fields, "weight"));
    Preference { action, when: checker.conditions(fields.get("when"), &scope), weight }
}
