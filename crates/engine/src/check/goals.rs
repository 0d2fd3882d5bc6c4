//! The part of an `affect` mind that plans: its goals, whom it counts on, and what the planner cannot see.

use super::advice::only_self;
use super::signatures::Signature;
use super::{Checker, Fields, UNIT};
use crate::ids::{CharacterId, GoalId};
use crate::limits::MAX_RULES;
use crate::minds::affect::planner::{Literal, Reading};
use crate::minds::affect::{Goal, Model, Reliance};
use crate::scenario::Action;
use crate::source::{Entry, Node};
use crate::text::spaced;

const KEYS: [&str; 7] = ["label", "importance", "succeed", "when", "fail", "rest", "protect"];
const USUAL_REST: u32 = 10;
const USUAL_CHANCE: f64 = 0.5;

impl Checker<'_> {
    pub(super) fn declare_goals(&mut self, sheets: &[Fields]) {
        for entry in sheets.iter().filter_map(|sheet| sheet.get("goals")?.entries()).flatten() {
            self.check_spelling(&entry.key, entry.key_span);
            self.names.goals.insert(entry.key.to_string());
        }
    }

    pub(super) fn goals(&mut self, who: CharacterId, node: Option<&Node>) -> Vec<Goal> {
        self.section(node, "goals", (MAX_RULES, "MAX_RULES")).iter().filter_map(|entry| self.goal(who, entry)).collect()
    }

    fn goal(&mut self, who: CharacterId, entry: &Entry) -> Option<Goal> {
        let fields = self.fields(&entry.value, &format!("the goal `{}`", entry.key), &KEYS).at(entry.key_span);
        let (scope, protect) = (only_self(), fields.get("protect"));
        for key in ["succeed", "when", "fail", "rest"] {
            if let Some(node) = fields.get(key).filter(|_| protect.is_some()) {
                let message = format!("a goal that protects something is never pursued, so it has no `{key}`");
                self.problems.error(node.span, message).hint("make it two goals");
            }
        }
        let wanted = protect.or_else(|| self.required(&fields, "succeed"));
        if let Some(empty) = wanted.filter(|node| node.items().is_empty()) {
            self.problems.error(empty.span, "there has to be at least one condition");
        }
        let importance =
            fields.get("importance").map(|node| self.fields(node, "`importance`", &["success", "failure"]));
        let label = fields.get("label").and_then(|node| self.note(node));
        Some(Goal {
            id: GoalId::new(self.names.goals.get_index_of(&*entry.key)?),
            label: label.unwrap_or_else(|| spaced(&entry.key)),
            is_interest: protect.is_some(),
            literals: wanted.map_or_else(Vec::new, |node| self.literals(who, node)),
            when: self.conditions(fields.get("when"), &scope),
            fail: self.conditions(fields.get("fail"), &scope),
            importance: ["success", "failure"].map(|key| self.amount(importance.as_ref()?, key, &scope)),
            rest: self.count(&fields, "rest", 0).unwrap_or(USUAL_REST),
        })
    }

    fn literals(&mut self, who: CharacterId, node: &Node) -> Vec<Literal> {
        let mut literals = Vec::new();
        for clause in self.conditions(Some(node), &only_self()) {
            let span = written(node, &clause.text).map_or(node.span, |item| item.span);
            for reading in Reading::of(&clause.expr, 1) {
                match reading {
                    Reading::Need(test) => match test.ground(&[who.value()]) {
                        Some(literal) if literals.contains(&literal) => {}
                        Some(literal) => literals.push(literal),
                        None => {
                            _ = self.problems.error(span, "this is about nobody, or relates a character to themself")
                        }
                    },
                    Reading::Constraint(_) | Reading::Tested(_) => self
                        .problems
                        .error(
                            span,
                            "the planner cannot work towards this: it needs one piece of state against a constant",
                        )
                        .hint("have an action set something, such as `world.told = true`, and ask for that"),
                }
            }
        }
        literals
    }

    pub(super) fn reliance(&mut self, who: CharacterId, node: &Node) -> Option<Reliance> {
        let fields = self.fields(node, "an entry of `counts_on`", &["action", "by", "chance"]);
        let by = fields.get("by").and_then(|node| {
            self.word(node, "a character").and_then(|name| self.other_character(who, name, node.span))
        });
        let chance = fields.get("chance").and_then(|node| self.number(node, "chance", UNIT)).unwrap_or(USUAL_CHANCE);
        Some(Reliance { action: self.required(&fields, "action").and_then(|node| self.action_in(node))?, by, chance })
    }

    /// Warns of each condition that a plan could run into without having seen it coming.
    pub(super) fn report_tested(&mut self, model: &Model, actions: &[Action], signatures: &[Signature]) {
        for id in model.means().into_iter().filter(|id| !actions[id.index()].is_reply) {
            let (action, listed) = (&actions[id.index()], signatures[id.index()].fields.get("when"));
            for clause in &action.when {
                let is_tested = Reading::of(&clause.expr, action.parts())
                    .iter()
                    .any(|reading| matches!(reading, Reading::Tested(_)));
                if let Some(item) = listed.and_then(|listed| written(listed, &clause.text)).filter(|_| is_tested) {
                    let message = format!(
                        "the planner cannot bring this about, and will only test it when `{}` is due",
                        action.name
                    );
                    self.problems.warning(item.span, message).hint(
                        "compare one piece of state with a constant or, if this is meant, list it under `provided`",
                    );
                }
            }
        }
    }
}

/// The item of a list of conditions that reads so.
fn written<'n>(list: &'n Node, text: &str) -> Option<&'n Node> {
    list.items().iter().find(|item| item.text() == Some(text))
}
