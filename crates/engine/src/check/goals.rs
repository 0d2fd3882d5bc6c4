//! The part of an `affect` mind that plans: its goals, whom it counts on, and what the planner cannot see.

use unscripted_format::limits::MAX_RULES;
use unscripted_format::{Entry, Fields, Node, Reader, UNIT, spaced};

use super::Checker;
use super::signatures::Signature;
use super::variants::only_self;
use crate::model::{Action, AffectModel, CharacterId, Goal, GoalId, Literal, Plannable, Reliance};

const KEYS: [&str; 7] = ["label", "importance", "succeed", "when", "fail", "rest", "protect"];
const USUAL_REST: u32 = 10;
const USUAL_CHANCE: f64 = 0.5;

pub(super) fn declare_goals(checker: &mut Checker, sheets: &[Fields]) {
    for entry in sheets.iter().filter_map(|sheet| sheet.get("goals")?.entries()).flatten() {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.names.goals.insert(entry.key.to_string());
    }
}

pub(super) fn read_goals(checker: &mut Checker, who: CharacterId, node: Option<&Node>) -> Vec<Goal> {
    checker
        .file
        .section(node, "goals", (MAX_RULES, "MAX_RULES"))
        .iter()
        .filter_map(|entry| read_goal(checker, who, entry))
        .collect()
}

fn read_goal(checker: &mut Checker, who: CharacterId, entry: &Entry) -> Option<Goal> {
    let fields = checker.file.fields(&entry.value, &format!("the goal `{}`", entry.key), &KEYS).at(entry.key_span);
    let (scope, protect) = (only_self(), fields.get("protect"));
    for key in ["succeed", "when", "fail", "rest"] {
        if let Some(node) = fields.get(key).filter(|_| protect.is_some()) {
            let message = format!("a goal that protects something is never pursued, so it has no `{key}`");
            checker.file.error(node.span, message).hint("make it two goals");
        }
    }
    let wanted = protect.or_else(|| checker.file.required(&fields, "succeed"));
    if let Some(empty) = wanted.filter(|node| node.items().is_empty()) {
        checker.file.error(empty.span, "there has to be at least one condition");
    }
    let importance =
        fields.get("importance").map(|node| checker.file.fields(node, "`importance`", &["success", "failure"]));
    let label = fields.get("label").and_then(|node| checker.note(node));
    Some(Goal {
        id: GoalId::new(checker.names.goals.get_index_of(&*entry.key)?),
        label: label.unwrap_or_else(|| spaced(&entry.key)),
        is_interest: protect.is_some(),
        literals: wanted.map_or_else(Vec::new, |node| read_literals(checker, who, node)),
        when: checker.conditions(fields.get("when"), &scope),
        fail: checker.conditions(fields.get("fail"), &scope),
        importance: ["success", "failure"].map(|key| checker.amount(importance.as_ref()?, key, &scope)),
        rest: checker.file.count(&fields, "rest", 0).unwrap_or(USUAL_REST),
    })
}

fn read_literals(checker: &mut Checker, who: CharacterId, node: &Node) -> Vec<Literal> {
    let mut literals = Vec::new();
    for clause in checker.conditions(Some(node), &only_self()) {
        let span = written(node, &clause.text).map_or(node.span, |item| item.span);
        for reading in Plannable::of(&clause.expr, 1) {
            match reading {
                Plannable::Need(test) => match test.ground(&[who.value()]) {
                    Some(literal) if literals.contains(&literal) => {}
                    Some(literal) => literals.push(literal),
                    None => _ = checker.file.error(span, "this is about nobody, or relates a character to themself"),
                },
                Plannable::Constraint(_) | Plannable::Tested(_) => checker
                    .file
                    .error(span, "the planner cannot work towards this: it needs one piece of state against a constant")
                    .hint("have an action set something, such as `world.told = true`, and ask for that"),
            }
        }
    }
    literals
}

pub(super) fn read_reliance(checker: &mut Checker, who: CharacterId, node: &Node) -> Option<Reliance> {
    let fields = checker.file.fields(node, "an entry of `counts_on`", &["action", "by", "chance"]);
    let by = fields.get("by").and_then(|node| {
        checker.file.word(node, "a character").and_then(|name| checker.other_character(who, name, node.span))
    });
    let chance =
        fields.get("chance").and_then(|node| checker.file.number(node, "chance", UNIT)).unwrap_or(USUAL_CHANCE);
    Some(Reliance {
        action: checker.file.required(&fields, "action").and_then(|node| checker.action_in(node))?,
        by,
        chance,
    })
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
                let message =
                    format!("the planner cannot bring this about, and will only test it when `{}` is due", action.name);
                file.warning(item.span, message)
                    .hint("compare one piece of state with a constant or, if this is meant, list it under `provided`");
            }
        }
    }
}

/// The item of a list of conditions that reads so.
fn written<'n>(list: &'n Node, text: &str) -> Option<&'n Node> {
    list.items().iter().find(|item| item.text() == Some(text))
}
