//! Endings, the stage, and who stands in for a player.

use super::{Checker, Fields, Sort};
use crate::directors::Policy;
use crate::expr::{Binary, Expr, Place, Scale, Type};
use crate::ids::{AdviceId, AttributeId, Value};
use crate::limits::{MAX_ENDINGS, MAX_STEP_WORK};
use crate::scenario::{Adviser, BACKDROPS, Domain, Ending, Prop, SHAPES, Stage};
use crate::source::Node;
use crate::world::Controller;

impl Checker<'_> {
    pub(super) fn endings(&mut self, top: &Fields) -> Vec<Ending> {
        let entries = self.section(top.get("endings"), "endings", (MAX_ENDINGS, "MAX_ENDINGS"));
        let endings = entries.iter().map(|entry| {
            self.check_spelling(&entry.key, entry.key_span);
            self.mention(Sort::Ending, &entry.key, entry.key_span);
            let what = format!("the ending `{}`", entry.key);
            let fields = self.fields(&entry.value, &what, &["when", "text", "label"]).at(entry.key_span);
            let when = self.required(&fields, "when");
            let label = self.label(&fields, "label", &entry.key);
            let text = self.required(&fields, "text").map(|node| self.narration(node)).unwrap_or_default();
            Ending { name: entry.key.to_string(), label, when: self.conditions(when, &[]), text }
        });
        endings.collect()
    }

    pub(super) fn stage(&mut self, node: Option<&Node>, scale: Scale) -> Stage {
        let mut stage = Stage { backdrop: BACKDROPS[0], sitting: self.usual_sitting(), ..Stage::default() };
        let Some(node) = node else { return stage };
        let fields = self.fields(node, "`stage`", &["backdrop", "table", "sitting", "props"]);
        stage.backdrop =
            BACKDROPS[fields.get("backdrop").and_then(|node| self.choice(node, "backdrop", &BACKDROPS)).unwrap_or(0)];
        stage.table = self.is_set(&fields, "table");
        match fields.get("sitting") {
            Some(node) => stage.sitting = self.about_self(node, &Type::Flag).into_iter().collect(),
            None if stage.table && stage.sitting.is_empty() => stage.sitting.push(Expr::Constant(1.0)),
            None => {}
        }
        let props = fields.get("props").map_or(&[][..], Node::items);
        stage.props = props.iter().filter_map(|node| self.prop(node)).collect();
        let props = stage.props.iter().flat_map(|prop| prop.held_by.iter().chain([&prop.amount]));
        let cost: u64 = stage.sitting.iter().chain(props).map(|expr| expr.cost(scale)).sum();
        if cost * scale.characters > MAX_STEP_WORK {
            self.problems.error(
                node.span,
                format!("the stage takes more than {MAX_STEP_WORK} units of work to draw (MAX_STEP_WORK)"),
            );
        }
        stage
    }

    /// A test for each attribute that can be the word `sitting`.
    fn usual_sitting(&self) -> Vec<Expr> {
        let Some(word) = self.names.words.get_index_of("sitting") else { return Vec::new() };
        let attributes = self.names.attributes.values().enumerate();
        let postures =
            attributes.filter(|(_, field)| matches!(&field.domain, Domain::Words(words) if words.contains(&word)));
        let read = |id| Expr::Read(Box::new(Place::Attribute(Expr::Variable(0), AttributeId::new(id))));
        postures.map(|(id, _)| Expr::binary(Binary::Equal, read(id), Expr::Constant(word as Value))).collect()
    }

    fn about_self(&mut self, node: &Node, wanted: &Type) -> Option<Expr> {
        let node = match node.items() {
            [only] => only,
            _ => node,
        };
        self.clause(node, &[("self".to_owned(), Type::Character)], wanted).map(|clause| clause.expr)
    }

    fn prop(&mut self, node: &Node) -> Option<Prop> {
        let fields = self.fields(node, "a prop", &["shape", "held_by", "amount"]);
        let shape = self.required(&fields, "shape").and_then(|node| self.choice(node, "shape", &SHAPES));
        let held_by = fields.get("held_by").and_then(|node| self.about_self(node, &Type::Flag));
        let amount = fields.get("amount").and_then(|node| self.about_self(node, &Type::Number));
        Some(Prop { shape: SHAPES[shape?], held_by, amount: amount.unwrap_or(Expr::Constant(1.0)) })
    }

    /// Who moves for a person, and who answers in a talk.
    pub(super) fn stand_in(
        &mut self,
        node: Option<&Node>,
        policies: &[Policy],
    ) -> Option<(Option<Controller>, Adviser)> {
        let policy = self.fields(node?, "`player`", &["policy"]).get("policy")?;
        self.mention(Sort::Advice, policy.text().unwrap_or_default(), policy.span);
        let advice = self.names.advice.clone();
        let known: Vec<&str> = Controller::POLICIES
            .iter()
            .map(|&(name, _)| name)
            .chain(advice.iter().map(String::as_str))
            .chain(policies.iter().map(|own| own.name.as_str()))
            .collect();
        let policy = self.choice(policy, "policy", &known)?;
        if let Some(own) = policy.checked_sub(known.len() - policies.len()) {
            return Some((Some(Controller::Policy(own)), Adviser::Silent));
        }
        Some(match Controller::POLICIES.get(policy) {
            Some((_, Controller::Random)) => (Some(Controller::Random), Adviser::Random),
            Some(&(_, controller)) => (Some(controller), Adviser::Silent),
            None => (None, Adviser::Always(AdviceId::new(policy - Controller::POLICIES.len()))),
        })
    }
}
