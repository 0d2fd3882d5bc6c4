//! Endings, the stage, and who stands in for a player.

use unscripted_format::limits::{MAX_ENDINGS, MAX_STEP_WORK};
use unscripted_format::{BACKDROPS, Fields, Node, SHAPES, Sort};

use super::Checker;
use super::felt::read_audience;
use crate::model::{
    Address, AdviceId, Adviser, AttributeId, Audience, Binary, Controller, Domain, Ending, Expr, Policy, Prop, Scale,
    Script, Stage, Type, Value,
};

pub(super) fn read_endings(checker: &mut Checker, top: &Fields) -> Vec<Ending> {
    let entries = checker.file.section(top.get("endings"), "endings", (MAX_ENDINGS, "MAX_ENDINGS"));
    let endings = entries.iter().map(|entry| {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Ending, &entry.key, entry.key_span);
        let what = format!("the ending `{}`", entry.key);
        let fields =
            checker.file.fields(&entry.value, &what, &["when", "text", "label", "felt", "tags"]).at(entry.key_span);
        let when = checker.file.required(&fields, "when");
        let label = checker.label(&fields, "label", &entry.key);
        let text = checker.file.required(&fields, "text").map(|node| checker.narration(node)).unwrap_or_default();
        Ending {
            name: entry.key.to_string(),
            label,
            when: checker.conditions(when, &[]),
            script: Script { text, ..read_audience(checker, &fields, Some(&entry.key), Audience::Everyone) },
        }
    });
    endings.collect()
}

pub(super) fn read_stage(checker: &mut Checker, node: Option<&Node>, scale: Scale) -> Stage {
    let mut stage = Stage { backdrop: BACKDROPS[0], sitting: usual_sitting(checker), ..Stage::default() };
    let Some(node) = node else { return stage };
    let fields = checker.file.fields(node, "`stage`", &["backdrop", "table", "sitting", "props"]);
    stage.backdrop = BACKDROPS
        [fields.get("backdrop").and_then(|node| checker.file.choice(node, "backdrop", &BACKDROPS)).unwrap_or(0)];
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
    if cost * scale.characters > MAX_STEP_WORK {
        checker.file.error(
            node.span,
            format!("the stage takes more than {MAX_STEP_WORK} units of work to draw (MAX_STEP_WORK)"),
        );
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
    let fields = checker.file.fields(node, "a prop", &["shape", "held_by", "amount"]);
    let shape = checker.file.required(&fields, "shape").and_then(|node| checker.file.choice(node, "shape", &SHAPES));
    let held_by = fields.get("held_by").and_then(|node| read_about_self(checker, node, &Type::Flag));
    let amount = fields.get("amount").and_then(|node| read_about_self(checker, node, &Type::Number));
    Some(Prop { shape: SHAPES[shape?], held_by, amount: amount.unwrap_or(Expr::Constant(1.0)) })
}

/// Who moves for a person, and who answers in a talk.
pub(super) fn read_stand_in(
    checker: &mut Checker,
    node: Option<&Node>,
    policies: &[Policy],
) -> Option<(Option<Controller>, Adviser)> {
    let policy = checker.file.fields(node?, "`player`", &["policy"]).get("policy")?;
    checker.mention(Sort::Advice, policy.text().unwrap_or_default(), policy.span);
    let advice = checker.names.advice.clone();
    let known: Vec<&str> = Controller::POLICIES
        .iter()
        .map(|&(name, _)| name)
        .chain(advice.iter().map(String::as_str))
        .chain(policies.iter().map(|own| own.name.as_str()))
        .collect();
    let policy = checker.file.choice(policy, "policy", &known)?;
    if let Some(own) = policy.checked_sub(known.len() - policies.len()) {
        return Some((Some(Controller::Policy(own)), Adviser::Silent));
    }
    Some(match Controller::POLICIES.get(policy) {
        Some((_, Controller::Random)) => (Some(Controller::Random), Adviser::Random),
        Some(&(_, controller)) => (Some(controller), Adviser::Silent),
        None => (None, Adviser::Always(AdviceId::new(policy - Controller::POLICIES.len()))),
    })
}
