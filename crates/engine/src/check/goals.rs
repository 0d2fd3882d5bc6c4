//! The part of an `affect` mind that plans: its goals, whom it counts on, and what the planner cannot see.

use unscripted_format::limits::MAX_ROLES;
use unscripted_format::{Entry, Fields, Node, Reader, Sort, Span, did_you_mean, spaced};

use super::Checker;
use super::signatures::Signature;
use super::variants::Context;
use crate::model::{Action, AffectModel, CharacterId, Goal, GoalId, Plannable, Reliance, Type};

pub(super) fn declare_goals(checker: &mut Checker, top: &Fields, sheets: &[Fields]) {
    for entry in sheets.iter().chain([top]).filter_map(|sheet| sheet.get("goals")?.entries()).flatten() {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Goal, &entry.key, entry.key_span);
        checker.names.goals.insert(entry.key.to_string());
    }
}

/// Reads each as it is written, whether or not anyone has it.
pub(super) fn check_standard_goals(checker: &mut Checker, top: &Fields) {
    for entry in checker.file.entries_at(top, "goals") {
        let fields = checker.file.fields_of(entry, "standard_goal");
        let roles = read_roles(checker, &fields);
        read_wish(checker, &entry.key, &fields, &roles, None);
    }
}

pub(super) fn read_roles<'n>(checker: &mut Checker, standard: &Fields<'n>) -> Vec<&'n str> {
    checker.file.items_at(standard, "roles");
    let roles = checker.names_at(standard, "roles", "noun.role").into_iter().take(MAX_ROLES);
    let declared = roles.inspect(|&(name, span)| {
        checker.check_name(name, span, "noun.role");
        checker.mention(Sort::Role, name, span);
    });
    declared.map(|(name, _)| name).collect()
}

pub(super) fn read_goals(checker: &mut Checker, who: CharacterId, top: &Fields, sheet: &Fields) -> Vec<Goal> {
    let standard = top.get("goals").and_then(Node::entries).unwrap_or_default();
    checker
        .file
        .entries_at(sheet, "goals")
        .iter()
        .filter_map(|entry| read_goal(checker, who, entry, standard))
        .collect()
}

fn read_goal(checker: &mut Checker, who: CharacterId, entry: &Entry, all: &[Entry]) -> Option<Goal> {
    let (name, own) = (&*entry.key, &entry.value);
    let is_short = own.entries().is_none() && !own.is_nothing();
    let named = if is_short { Some(own) } else { own.get("for") };
    let Some(standard) = all.iter().find(|standard| standard.key == entry.key) else {
        if named.is_some() && !(is_short && all.is_empty()) {
            let hint = did_you_mean(name, all.iter().map(|standard| &*standard.key));
            let hint = hint.unwrap_or_else(|| say!("fix.write-goal", sample = "{succeed: world.done}"));
            checker.file.error(entry.key_span, say!("goal.not-standard", name = name)).hint(hint);
            return None;
        }
        let fields = checker.file.fields_of(entry, "goal");
        return read_wish(checker, name, &fields, &[], Some(&[who]));
    };
    let fields = checker.file.fields_of(standard, "standard_goal");
    let roles = read_roles(checker, &fields);
    let names = named
        .filter(|node| !node.items().is_empty())
        .map_or_else(Vec::new, |node| checker.file.distinct_names(node, "noun.character"));
    if names.len() != roles.len() {
        let message = say!("goal.holders", name = name, needed = roles.len(), count = names.len());
        checker.file.error(named.map_or(entry.key_span, |node| node.span), message);
        return None;
    }
    let others = names.into_iter().map(|(name, span)| checker.other_character(who, name, span));
    let holders: Vec<Option<CharacterId>> = [Some(who)].into_iter().chain(others).collect();
    let shared = standard.value.without(&["roles"]);
    let merged = Entry { value: if own.entries().is_some() { shared.under(own) } else { shared }, ..entry.clone() };
    let fields = checker.file.fields_of(&merged, "goal");
    read_wish(checker, name, &fields, &roles, Some(&holders.into_iter().collect::<Option<Vec<_>>>()?))
}

/// `holders` are the one who has it, and then one for each of its `roles`. With none it is nobody's yet.
pub(super) fn read_wish(
    checker: &mut Checker,
    name: &str,
    fields: &Fields,
    roles: &[&str],
    holders: Option<&[CharacterId]>,
) -> Option<Goal> {
    let scope: Vec<(String, Type)> =
        ["self"].iter().chain(roles).map(|&role| (role.to_owned(), Type::Character)).collect();
    let protect = fields.get("protect");
    for key in ["succeed", "when", "fail", "rest"] {
        if let Some(node) = fields.get(key).filter(|_| protect.is_some()) {
            let message = say!("goal.protects-and-pursues", key = key);
            checker.file.error(node.span, message).hint("fix.two-goals");
        }
    }
    let wanted = protect.or_else(|| checker.file.required(fields, "succeed"));
    if let Some(empty) = wanted.filter(|node| node.items().is_empty()) {
        checker.file.error(empty.span, "goal.no-conditions");
    }
    let importance = checker.file.fields_at(fields, "importance");
    let label =
        fields.get("label").and_then(|node| checker.note(node)).unwrap_or_else(|| checker.lines.name(spaced(name)));
    let mut goal = Goal {
        id: GoalId::new(checker.names.goals.get_index_of(name)?),
        label,
        motive: fields.get("motive").map(|node| checker.variants(node, &Context::of_action(&scope, &[]))),
        binding: holders.into_iter().flatten().map(|who| who.value()).collect(),
        is_interest: protect.is_some(),
        is_schemed: false,
        conditions: checker.conditions(wanted, &scope),
        literals: Vec::new(),
        spans: Vec::new(),
        when: checker.conditions(fields.get("when"), &scope),
        fail: checker.conditions(fields.get("fail"), &scope),
        importance: ["success", "failure"].map(|key| checker.amount(&importance, key, &scope)),
        rest: if protect.is_some() { 0 } else { checker.file.setting(fields, "rest") as u32 },
    };
    if let Some(holders) = holders {
        goal.name_holders(roles.iter().zip(&holders[1..]).map(|(&role, &who)| (role, checker.names.character(who))));
        find_literals(checker, &mut goal, fields.span);
    }
    Some(goal)
}

/// With news, a condition that no whole plan can be made for is schemed for.
fn find_literals(checker: &mut Checker, goal: &mut Goal, whole: Span) {
    for clause in &goal.conditions {
        let span = clause.span.unwrap_or(whole);
        for reading in Plannable::of(&clause.expr, goal.binding.len()) {
            match reading {
                Plannable::Need(test) => match test.ground(&goal.binding) {
                    Some(literal) if goal.literals.contains(&literal) => {}
                    Some(literal) => {
                        goal.literals.push(literal);
                        goal.spans.push(span);
                    }
                    None => _ = checker.file.error(span, "goal.about-nobody"),
                },
                _ if checker.names.has_news => goal.is_schemed = true,
                Plannable::Constraint(_) | Plannable::Tested(_) => {
                    checker.file.error(span, "goal.unplannable").hint("fix.set-a-flag")
                }
            }
        }
    }
}

pub(super) fn read_reliance(checker: &mut Checker, who: CharacterId, node: &Node) -> Option<Reliance> {
    let fields = checker.file.fields(node, "reliance");
    let by = fields.get("by").and_then(|node| {
        checker.file.word(node, "wanted.character").and_then(|name| checker.other_character(who, name, node.span))
    });
    let chance = checker.file.setting(&fields, "chance");
    Some(Reliance { action: fields.get("action").and_then(|node| checker.action_in(node))?, by, chance })
}

/// Warns of each condition that a plan could run into without having seen it coming.
pub(super) fn report_tested(file: &mut Reader, model: &AffectModel, actions: &[Action], signatures: &[Signature]) {
    for id in model.means().into_iter().filter(|id| !actions[id.index()].is_reply) {
        let (action, listed) = (&actions[id.index()], signatures[id.index()].fields.get("when"));
        for clause in &action.when {
            let is_tested = Plannable::of(&clause.expr, action.parts())
                .iter()
                .any(|reading| matches!(reading, Plannable::Tested(_)));
            if let Some(item) = listed.and_then(|listed| written(listed, &clause.text)).filter(|_| is_tested) {
                let message = say!("plan.only-tested", action = action.name);
                file.warning(item.span, message).hint("fix.use-provided");
            }
        }
    }
}

/// The item of a list of conditions that reads so.
fn written<'n>(list: &'n Node, text: &str) -> Option<&'n Node> {
    list.items().iter().find(|item| item.text() == Some(text))
}
