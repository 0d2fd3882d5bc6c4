//! The part of an `affect` mind that plans: its goals, whom it counts on, and what the planner cannot see.

use unscripted_format::{Entry, Fields, Node, Reader, Sort, Span, spaced};

use super::Checker;
use super::signatures::Signature;
use super::variants::only_self;
use crate::model::{Action, AffectModel, CharacterId, Goal, GoalId, Literal, Plannable, Reliance};

pub(super) fn declare_goals(checker: &mut Checker, sheets: &[Fields]) {
    for entry in sheets.iter().filter_map(|sheet| sheet.get("goals")?.entries()).flatten() {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Goal, &entry.key, entry.key_span);
        checker.names.goals.insert(entry.key.to_string());
    }
}

pub(super) fn read_goals(checker: &mut Checker, who: CharacterId, sheet: &Fields) -> Vec<Goal> {
    checker.file.entries_at(sheet, "goals").iter().filter_map(|entry| read_goal(checker, who, entry)).collect()
}

fn read_goal(checker: &mut Checker, who: CharacterId, entry: &Entry) -> Option<Goal> {
    let fields = checker.file.fields_of(entry, "goal");
    let (scope, protect) = (only_self(), fields.get("protect"));
    for key in ["succeed", "when", "fail", "rest"] {
        if let Some(node) = fields.get(key).filter(|_| protect.is_some()) {
            let message = say!("goal.protects-and-pursues", key = key);
            checker.file.error(node.span, message).hint("fix.two-goals");
        }
    }
    let wanted = protect.or_else(|| checker.file.required(&fields, "succeed"));
    if let Some(empty) = wanted.filter(|node| node.items().is_empty()) {
        checker.file.error(empty.span, "goal.no-conditions");
    }
    let importance = checker.file.fields_at(&fields, "importance");
    let label = fields.get("label").and_then(|node| checker.note(node));
    let (literals, spans) = wanted.map_or_else(Default::default, |node| read_literals(checker, who, node));
    Some(Goal {
        id: GoalId::new(checker.names.goals.get_index_of(&*entry.key)?),
        label: label.unwrap_or_else(|| spaced(&entry.key)),
        is_interest: protect.is_some(),
        literals,
        spans,
        when: checker.conditions(fields.get("when"), &scope),
        fail: checker.conditions(fields.get("fail"), &scope),
        importance: ["success", "failure"].map(|key| checker.amount(&importance, key, &scope)),
        rest: checker.file.setting(&fields, "rest") as u32,
    })
}

fn read_literals(checker: &mut Checker, who: CharacterId, node: &Node) -> (Vec<Literal>, Vec<Span>) {
    let (mut literals, mut spans) = (Vec::new(), Vec::new());
    for clause in checker.conditions(Some(node), &only_self()) {
        let span = clause.span.unwrap_or(node.span);
        for reading in Plannable::of(&clause.expr, 1) {
            match reading {
                Plannable::Need(test) => match test.ground(&[who.value()]) {
                    Some(literal) if literals.contains(&literal) => {}
                    Some(literal) => {
                        literals.push(literal);
                        spans.push(span);
                    }
                    None => _ = checker.file.error(span, "goal.about-nobody"),
                },
                Plannable::Constraint(_) | Plannable::Tested(_) => {
                    checker.file.error(span, "goal.unplannable").hint("fix.set-a-flag")
                }
            }
        }
    }
    (literals, spans)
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
