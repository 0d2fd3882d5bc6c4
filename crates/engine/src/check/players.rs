//! `triggers` and `policies`: how a story answers its player, and who can stand in for one.

use super::advice::only_self;
use super::episodes::cost_of;
use super::responses::{LIMIT, Setting, with_response};
use super::signatures::Signature;
use super::{Checker, Fields, Sort};
use crate::directors::{Policy, Preference, Symptom, Trigger};
use crate::expr::{Expr, Scale};
use crate::ids::{DeedId, ThingId, VariableId};
use crate::scenario::{Domain, Kind};
use crate::source::{Entry, Node};
use crate::world::Controller;

const TRIGGER_KEYS: [&str; 8] = ["label", "on", "actions", "fact", "after", "times", "with", "when"];
const USUAL_PATIENCE: u32 = 3;

impl Checker<'_> {
    pub(super) fn triggers(&mut self, top: &Fields, setting: &Setting) -> Vec<Trigger> {
        self.section(top.get("triggers"), "triggers", LIMIT).iter().map(|entry| self.trigger(entry, setting)).collect()
    }

    fn trigger(&mut self, entry: &Entry, setting: &Setting) -> Trigger {
        self.check_spelling(&entry.key, entry.key_span);
        self.mention(super::Sort::Trigger, &entry.key, entry.key_span);
        let what = format!("the trigger `{}`", entry.key);
        let fields = self.fields(&entry.value, &what, &with_response(&TRIGGER_KEYS)).at(entry.key_span);
        let symptom =
            self.required(&fields, "on").and_then(|node| self.choice(node, "kind of trigger", &Symptom::NAMES));
        let symptom = symptom.map(|at| Symptom::ALL[at]);
        match symptom {
            Some(Symptom::Reckless | Symptom::OutOfRole) => _ = self.required(&fields, "actions"),
            Some(Symptom::Stuck) => _ = self.required(&fields, "fact"),
            Some(Symptom::WrongGoal) if fields.get("actions").is_none() => _ = self.required(&fields, "when"),
            Some(Symptom::Idle) if let Some(node) = fields.get("actions") => {
                self.problems.error(node.span, "an `idle` player does nothing, so there are no `actions` to count");
            }
            _ => {}
        }
        let named = fields.get("actions").map_or_else(Vec::new, |node| self.distinct_names(node, "action or tag"));
        let deeds = named.into_iter().filter_map(|(name, span)| {
            self.mention(Sort::Action, name, span);
            let found = self.names.deeds.get_index_of(name).map(DeedId::new);
            if found.is_none() {
                self.problems.unknown(span, "action or tag", name, self.names.deeds.iter().map(String::as_str));
            }
            found
        });
        let deeds: Vec<DeedId> = deeds.collect();
        let facts = Domain::Words(self.names.atlas.range(Kind::Fact).collect());
        let mut scope = only_self().to_vec();
        Trigger {
            name: entry.key.to_string(),
            label: self.label(&fields, "label", &entry.key),
            symptom: symptom.unwrap_or(Symptom::Idle),
            fact: fields.get("fact").and_then(|node| self.value(node, "fact", &facts)).and_then(ThingId::from_value),
            after: self.count(&fields, "after", 1).unwrap_or(if deeds.is_empty() { USUAL_PATIENCE } else { 1 }),
            times: self.count(&fields, "times", 1).unwrap_or(u32::MAX),
            deeds,
            wanted: self.cast_with(&fields, &mut scope, setting.scale),
            response: self.response(&fields, &scope, setting),
        }
    }

    /// A plot and triggers count the player's turns.
    pub(super) fn check_player(&mut self, top: &Fields, has_player: bool) {
        for key in ["plot", "triggers"] {
            if let Some(first) = top
                .get(key)
                .and_then(Node::entries)
                .and_then(<[_]>::first)
                .filter(|_| !has_player && !self.problems.has_errors())
            {
                self.problems
                    .error(first.key_span, format!("a story with `{key}` needs a player"))
                    .hint("give a character `mind: player`, or name one as `director.user`");
            }
        }
    }

    pub(super) fn policies(&mut self, top: &Fields, signatures: &[Signature], scale: Scale) -> Vec<Policy> {
        let policies = self.section(top.get("policies"), "policies", LIMIT).iter().map(|entry| {
            self.check_spelling(&entry.key, entry.key_span);
            let is_built_in =
                Controller::POLICIES.iter().any(|(name, _)| *name == &*entry.key) || &*entry.key == "person";
            if is_built_in || self.names.advice.contains(&*entry.key) {
                self.problems
                    .error(entry.key_span, format!("there is already a policy `{}`", entry.key))
                    .hint("use another name");
            }
            let fields = self.fields(&entry.value, &format!("the policy `{}`", entry.key), &["pass", "prefers"]);
            let pass = self.amount(&fields, "pass", &only_self());
            let preferences: Vec<Preference> =
                self.listed(&fields, "prefers").iter().map(|node| self.preference(node, signatures)).collect();
            let weights = preferences.iter().map(|liking| &liking.weight).chain(&pass);
            let tests = cost_of(preferences.iter().flat_map(|liking| &liking.when), [].iter(), scale);
            let cost = 1 + tests + weights.map(|weight| weight.cost(scale)).sum::<u64>();
            Policy { name: entry.key.to_string(), pass, preferences, cost }
        });
        policies.collect()
    }

    fn preference(&mut self, node: &Node, signatures: &[Signature]) -> Preference {
        let fields = self.fields(node, "a preference", &["action", "when", "weight"]);
        let action = fields.get("action").and_then(|node| self.action_in(node));
        let mut scope = self.shared_scope(action.map(|action| &signatures[action.index()]));
        if fields.get("action").is_none() {
            scope.truncate(VariableId::OWNER.index() + 1);
        }
        let weight = self.amount(&fields, "weight", &scope).unwrap_or(Expr::Constant(1.0));
        Preference { action, when: self.conditions(fields.get("when"), &scope), weight }
    }
}
