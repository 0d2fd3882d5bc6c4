//! Endings, the stage, and who stands in for a player.

use unscripted_format::limits::MAX_STEP_WORK;
use unscripted_format::{Fields, Node, Sort};

use super::Checker;
use super::exprs::usual_amount;
use super::felt::read_audience;
use crate::model::{
    Address, AdviceId, Adviser, AttributeId, Audience, Binary, Controller, Domain, Ending, Expr, Policy, Prop, Scale,
    Script, Stage, Type, Value,
};

pub(super) fn read_endings(checker: &mut Checker, top: &Fields) -> Vec<Ending> {
    let entries = checker.file.entries_at(top, "endings");
    let endings = entries.iter().map(|entry| {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Ending, &entry.key, entry.key_span);
        let fields = checker.file.fields_of(entry, "ending");
        let label = checker.label(&fields, "label", &entry.key);
        let text = fields.get("text").map(|node| checker.narration(node)).unwrap_or_default();
        Ending {
            name: entry.key.to_string(),
            label,
            when: checker.conditions(fields.get("when"), &[]),
            script: Script { text, ..read_audience(checker, &fields, Some(&entry.key), Audience::Everyone) },
        }
    });
    endings.collect()
}

pub(super) fn read_stage(checker: &mut Checker, top: &Fields, scale: Scale) -> Stage {
    let fields = checker.file.fields_at(top, "stage");
    let backdrop = checker.file.word_at(&fields, "backdrop").unwrap_or_default();
    let mut stage = Stage { backdrop, sitting: usual_sitting(checker), ..Stage::default() };
    stage.table = checker.file.is_set(&fields, "table");
    match fields.get("sitting") {
        Some(node) => stage.sitting = read_about_self(checker, node, &Type::Flag).into_iter().collect(),
        None if stage.table && stage.sitting.is_empty() => stage.sitting.push(Expr::Constant(1.0)),
        None => {}
    }
    let props = fields.get("props").map_or(&[][..], Node::items);
    stage.props = props.iter().filter_map(|node| read_prop(checker, node)).collect();
    let props = stage.props.iter().flat_map(|prop| prop.held_by.iter().chain([&prop.amount]));
    let cost: u64 = stage.sitting.iter().chain(props).map(|expr| expr.cost(scale)).sum();
    if let Some(node) = top.get("stage").filter(|_| cost * scale.characters > MAX_STEP_WORK) {
        checker.file.error(node.span, say!("limit.stage-work", limit = MAX_STEP_WORK));
    }
    stage
}

/// A test for each attribute that can be the word `sitting`.
fn usual_sitting(checker: &Checker) -> Vec<Expr> {
    let Some(word) = checker.names.words.get_index_of("sitting") else { return Vec::new() };
    let attributes = checker.names.attributes.values().enumerate();
    let postures =
        attributes.filter(|(_, field)| matches!(&field.domain, Domain::Words(words) if words.contains(&word)));
    let read = |id| Expr::Read(Box::new(Address::Attribute(Expr::Variable(0), AttributeId::new(id))));
    postures.map(|(id, _)| Expr::binary(Binary::Equal, read(id), Expr::Constant(word as Value))).collect()
}

fn read_about_self(checker: &mut Checker, node: &Node, wanted: &Type) -> Option<Expr> {
    let node = match node.items() {
        [only] => only,
        _ => node,
    };
    checker.clause(node, &[("self".to_owned(), Type::Character)], wanted).map(|clause| clause.expr)
}

fn read_prop(checker: &mut Checker, node: &Node) -> Option<Prop> {
    let fields = checker.file.fields(node, "prop");
    let shape = checker.file.word_at(&fields, "shape");
    let held_by = fields.get("held_by").and_then(|node| read_about_self(checker, node, &Type::Flag));
    let amount = fields.get("amount").and_then(|node| read_about_self(checker, node, &Type::Number));
    Some(Prop { shape: shape?, held_by, amount: amount.unwrap_or_else(|| usual_amount(&fields, "amount")) })
}

/// Who moves for a person, and who answers in a talk.
pub(super) fn read_stand_in(
    checker: &mut Checker,
    node: Option<&Node>,
    policies: &[Policy],
) -> Option<(Option<Controller>, Adviser)> {
    let policy = checker.file.fields(node?, "player").get("policy")?;
    for sort in [Sort::Advice, Sort::Policy] {
        checker.mention(sort, policy.text().unwrap_or_default(), policy.span);
    }
    let advice = checker.names.advice.clone();
    let known: Vec<&str> = Controller::POLICIES
        .iter()
        .map(|&(name, _)| name)
        .chain(advice.iter().map(String::as_str))
        .chain(policies.iter().map(|own| own.name.as_str()))
        .collect();
    let policy = checker.file.choice(policy, "noun.policy", &known)?;
    if let Some(own) = policy.checked_sub(known.len() - policies.len()) {
        return Some((Some(Controller::Policy(own)), Adviser::Silent));
    }
    Some(match Controller::POLICIES.get(policy) {
        Some((_, Controller::Random)) => (Some(Controller::Random), Adviser::Random),
        Some(&(_, controller)) => (Some(controller), Adviser::Silent),
        None => (None, Adviser::Always(AdviceId::new(policy - Controller::POLICIES.len()))),
    })
}
