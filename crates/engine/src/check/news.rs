//! `news`, each action's part in it, and the characters' `past`.

use unscripted_format::{Fields, Node, Sort};

use super::expr::Scope;
use super::exprs::usual_amount;
use super::signatures::Signature;
use super::variants::Context;
use super::{Checker, mentions};
use crate::model::{
    Action, ActionId, ActionNews, Binding, CharacterId, Code, Effect, Expr, Kind, Levers, NOBODY, News, PastDeed,
    Suggestion, Telling, Type, VariableId,
};

/// Any of these in an action makes its story one with news.
const ACTION_KEYS: [&str; 9] =
    ["news", "believed", "seen", "hidden_from", "passes", "denies", "suggests", "looks_like", "aside"];

pub(super) fn declare_news(checker: &mut Checker, top: &Fields, signatures: &[Signature]) {
    let has_part = |signature: &Signature| {
        ACTION_KEYS.iter().any(|key| signature.fields.get(key).is_some())
            || signature.things.iter().any(|thing| matches!(thing.1, Kind::Tale(_)))
    };
    checker.names.has_news = top.get("news").is_some() || signatures.iter().any(has_part);
}

/// A claim keeps only the holders of its action, so whatever is read from one cannot name a pick.
pub(super) fn claim_scope(scope: &Scope, parts: usize) -> Vec<(String, Type)> {
    let named = |(place, (name, kind)): (usize, &(String, Type))| {
        (if place < parts { name.clone() } else { String::new() }, kind.clone())
    };
    scope.iter().enumerate().map(named).collect()
}

fn and_self(scope: &Scope) -> Vec<(String, Type)> {
    scope.iter().cloned().chain([("self".to_owned(), Type::Character)]).collect()
}

pub(super) fn read_action_news(
    checker: &mut Checker,
    (signature, all): (&Signature, &[Signature]),
    scope: &Scope,
    variables: &[VariableId],
) -> ActionNews {
    let (fields, parts) = (&signature.fields, signature.roles.len() + signature.things.len());
    let (worth, witnessed) = (checker.file.setting(fields, "news"), and_self(scope));
    if let Some(node) = fields.get("believed").filter(|_| worth == 0.0) {
        checker.file.error(node.span, say!("news.none", action = signature.name)).hint("fix.add-news");
    }
    let [passes, denies] =
        ["passes", "denies"].map(|key| fields.get(key).and_then(|node| role_in(checker, node, scope, &Type::Tale)));
    if let Some(node) = fields.get("denies").filter(|_| fields.get("passes").is_some()) {
        checker.file.error(node.span, "news.tells-and-denies");
    }
    let mut hidden_from = 0;
    for node in checker.file.items_at(fields, "hidden_from") {
        match role_in(checker, node, &scope[..signature.roles.len()], &Type::Character) {
            Some(0) => _ = checker.file.error(node.span, "news.hidden-actor"),
            role => hidden_from |= role.map_or(0, |role| 1 << role),
        }
    }
    let suggests = checker.file.items_at(fields, "suggests").iter();
    ActionNews {
        worth,
        hidden_from,
        believed: silent_effects(checker, fields.get("believed"), &and_self(&claim_scope(scope, parts))),
        seen: fields.get("seen").and_then(|node| checker.chance(node, &witnessed)),
        telling: passes.or(denies).map(|place| Telling { place, is_denial: passes.is_none() }),
        suggests: suggests.filter_map(|node| read_suggestion(checker, node, &witnessed, all)).collect(),
        looks_like: fields.get("looks_like").and_then(|node| checker.action_in(node)),
        aside: fields.get("aside").map(|node| checker.variants(node, &Context::of_action(scope, variables))),
    }
}

/// The place in the binding of the role that a node names.
fn role_in(checker: &mut Checker, node: &Node, scope: &Scope, kind: &Type) -> Option<usize> {
    let name = checker.file.word(node, "wanted.role")?;
    checker.mention(Sort::Role, name, node.span);
    let known = scope.iter().filter(|own| own.1 == *kind).map(|own| own.0.as_str());
    checker.file.find(name, node.span, if *kind == Type::Tale { "noun.tale-role" } else { "noun.role" }, known)?;
    scope.iter().position(|own| own.0 == name)
}

fn silent_effects(checker: &mut Checker, node: Option<&Node>, scope: &Scope) -> Vec<Effect> {
    fn has_text(effect: &Effect) -> bool {
        matches!(effect, Effect::Block { text, effects, .. } if text.is_some() || effects.iter().any(has_text))
    }
    let effects = checker.effects(node, &Context::of_direction(scope));
    if let Some(node) = node.filter(|_| effects.iter().any(has_text)) {
        checker.file.error(node.span, "news.text-in-believed");
    }
    effects
}

/// The action that a key names, if it leaves a claim.
fn newsworthy(checker: &mut Checker, fields: &Fields, all: &[Signature]) -> Option<ActionId> {
    let node = fields.get("action")?;
    let id = checker.action_in(node)?;
    let signature = &all[id.index()];
    if checker.file.setting(&signature.fields, "news") == 0.0 {
        checker.file.error(node.span, say!("news.none", action = signature.name)).hint("fix.add-news");
        return None;
    }
    Some(id).filter(|_| !signature.is_broken)
}

fn read_suggestion(checker: &mut Checker, node: &Node, scope: &Scope, all: &[Signature]) -> Option<Suggestion> {
    let fields = checker.file.fields(node, "suggestion");
    let action = newsworthy(checker, &fields, all)?;
    let Signature { roles, things, .. } = &all[action.index()];
    let parts = roles.iter().map(|&role| (role, Kind::Character)).chain(things.iter().copied());
    let parts: Vec<(String, Kind)> =
        parts.map(|(role, kind)| (checker.names.variable(role).to_owned(), kind)).collect();
    let given = checker.file.entries_at(&fields, "roles");
    for entry in given {
        checker.mention(Sort::Role, &entry.key, entry.key_span);
        checker.file.find(&entry.key, entry.key_span, "noun.role", parts.iter().map(|part| part.0.as_str()));
    }
    let holders = parts.iter().map(|(role, kind)| match given.iter().find(|entry| &*entry.key == role) {
        Some(entry) => Some(checker.clause(&entry.value, scope, &checker.names.things.type_of(*kind))?.expr),
        None if *kind == Kind::Character => Some(Expr::Constant(NOBODY)),
        None => {
            checker.file.error(fields.span, say!("news.no-holder", role = role));
            None
        }
    });
    let holders: Vec<Option<Expr>> = holders.collect();
    Some(Suggestion {
        action,
        weight: checker.amount(&fields, "weight", scope).unwrap_or_else(|| usual_amount(&fields, "weight")),
        when: checker.conditions(fields.get("when"), scope),
        holders: holders.into_iter().collect::<Option<_>>()?,
    })
}

pub(super) fn read_news(
    checker: &mut Checker,
    top: &Fields,
    sheets: &[Fields],
    actions: &[Action],
    signatures: &[Signature],
) -> Option<News> {
    let fields = checker.file.fields_at(top, "news");
    let mut past = Vec::new();
    for (who, sheet) in sheets.iter().enumerate() {
        let listed = checker.file.items_at(sheet, "past").iter();
        past.extend(listed.filter_map(|node| read_past_deed(checker, CharacterId::new(who), node, signatures)));
    }
    let people = (!checker.names.population.has_archetypes).then_some(sheets.len());
    let code = Code::new(actions, people, checker.names.things.list.len());
    if !checker.file.has_errors() {
        actions
            .iter()
            .zip(signatures)
            .for_each(|(action, own)| check_action(checker, action, &own.fields, actions, &code));
    }
    let scope = |people: &[&str]| {
        let people = people.iter().map(|&name| (name.to_owned(), Type::Character));
        people.chain([("tale".to_owned(), Type::Tale)]).collect::<Vec<_>>()
    };
    let fixed = mentions::Variables::Besides(&["listener", "teller", "tale"]);
    let news = checker.with_variables(fixed, |checker| News {
        code,
        credence: checker
            .amount(&fields, "credence", &scope(&["listener", "teller"]))
            .unwrap_or_else(|| usual_amount(&fields, "credence")),
        keep: checker.file.setting(&fields, "keep") as usize,
        mistakes: checker.file.setting(&fields, "mistakes"),
        fresh_for: checker.file.setting(&fields, "fresh_for"),
        matters: checker.amount(&fields, "matters", &scope(&["self"])),
        disbelieved: silent_effects(checker, fields.get("disbelieved"), &scope(&["self", "teller"])),
        past,
        levers: Levers::new(actions),
    });
    checker.names.has_news.then_some(news)
}

/// What can only be tested once all the actions are read.
fn check_action(checker: &mut Checker, action: &Action, fields: &Fields, all: &[Action], code: &Code) {
    let span = |key| fields.get(key).map_or(fields.span, |node| node.span);
    if action.news.worth > 0.0 && !code.has_room(action, all) {
        checker.file.error(span("news"), say!("news.too-wide", action = action.name)).hint("fix.fewer-holders");
    }
    if action.tale_role().is_some() && code.actions.is_empty() {
        checker.file.error(span("with"), "news.nothing-to-tell").hint("fix.add-news");
    }
    if let Some(other) = action.news.looks_like.map(|id| &all[id.index()])
        && (!action.variables.starts_with(&other.variables)
            || (other.roles.len(), other.parts(), other.picks.len())
                != (action.roles.len(), action.parts(), action.picks.len()))
    {
        checker.file.error(span("looks_like"), say!("news.unlike", action = other.name));
    }
}

fn read_past_deed(checker: &mut Checker, who: CharacterId, node: &Node, all: &[Signature]) -> Option<PastDeed> {
    let fields = checker.file.fields(node, "past_deed");
    let [to, seen_by] =
        ["to", "seen_by"].map(|key| fields.get(key).map_or_else(Vec::new, |node| checker.some_characters(node)));
    let action = newsworthy(checker, &fields, all)?;
    let Signature { name, roles, things, picks, inherited, .. } = &all[action.index()];
    if !things.is_empty() || !picks.is_empty() || *inherited != 0 {
        checker.file.error(fields.span, say!("news.past-things", action = *name));
        return None;
    }
    if fields.get("to").map_or(0, |node| node.items().len()) != roles.len() - 1 || to.contains(&who) {
        let needed = roles.len() - 1;
        checker.file.error(
            fields.get("to").map_or(fields.span, |node| node.span),
            say!("news.past-holders", action = *name, needed = needed),
        );
    }
    let scope: Vec<(String, Type)> =
        roles.iter().map(|&role| (checker.names.variable(role).to_owned(), Type::Character)).collect();
    let binding: Binding = [who].iter().chain(&to).map(|who| who.value()).collect();
    Some(PastDeed {
        action,
        text: fields.get("text").map(|node| checker.variants(node, &Context::of_action(&scope, roles))),
        seen_by: seen_by.into_iter().filter(|other| !binding.contains(&other.value())).collect(),
        binding,
    })
}
