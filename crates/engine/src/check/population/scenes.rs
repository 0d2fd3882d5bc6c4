//! `scenes`: the stories that residents can be lifted into, and how their lives carry over.

use unscripted_format::document::Value;
use unscripted_format::{Entry, Fields, Node, NodeKind, Reader, Sort, Span};

use super::read_own_conditions;
use crate::check::Checker;
use crate::check::expr::Scope;
use crate::check::mentions::Variables;
use crate::check::variants::Context;
use crate::model::{Expr, TownScene, Type, VariableId};

/// The one character with whom a scene's story is checked, in place of its cast.
pub(in crate::check) const STAND_IN: &str = "Each resident";

fn map(span: Span, entries: impl IntoIterator<Item = (&'static str, Node)>) -> Node {
    let entries = entries.into_iter().map(|(key, value)| Entry { key: key.into(), key_span: span, value });
    Node { span, kind: NodeKind::Map { entries: entries.collect() } }
}

fn word(span: Span, text: &str) -> Node {
    Node { span, kind: NodeKind::Scalar { text: text.into(), plain: false } }
}

/// A map of maps of expressions, with a number in place of each.
fn with_numbers(node: &Node) -> Node {
    let Some(entries) = node.entries() else { return word(node.span, "0.5") };
    let entries = entries.iter().map(|entry| Entry { value: with_numbers(&entry.value), ..entry.clone() });
    Node { span: node.span, kind: NodeKind::Map { entries: entries.collect() } }
}

pub(super) fn read_scenes(checker: &mut Checker, top: &Fields, english: &Node) -> Vec<TownScene> {
    checker.with_variables(Variables::Besides(&["other", "seat"]), |checker| {
        checker.file.entries_at(top, "scenes").iter().map(|entry| read_scene(checker, entry, english)).collect()
    })
}

fn read_scene(checker: &mut Checker, entry: &Entry, english: &Node) -> TownScene {
    checker.mention(Sort::Scene, &entry.key, entry.key_span);
    let fields = checker.file.fields_of(entry, "scene");
    let scope = [("self", Type::Character), ("other", Type::Character), ("seat", Type::Number)];
    let scope = scope.map(|(name, kind)| (name.to_owned(), kind));

    let themes = checker.file.entries_at(&fields, "ideals");
    let ideals = themes.iter().map(|theme| {
        let ideals = read_mapping(checker, Some(&theme.value), &scope, &Type::Number);
        (theme.key.to_string(), ideals.into_iter().map(|(name, expr, _)| (name, expr)).collect())
    });
    let ideals = ideals.collect();
    let story = fields.get("story");
    story.into_iter().for_each(|story| rehearse(&mut checker.file, story, &fields, english));
    let context = Context::of_action(&scope, &[VariableId::OWNER]);
    TownScene {
        name: entry.key.to_string(),
        label: checker.label(&fields, "label", &entry.key),
        about: checker.optional_prose(&fields, "about"),
        size: checker.file.span_at(&fields, "size").unwrap_or_default().map(|size| size as usize),
        when: read_own_conditions(checker, fields.get("when")),
        introduction: fields.get("introduction").map(|node| checker.variants(node, &context)).unwrap_or_default(),
        ideals,
        hostility: fields
            .get("hostility")
            .and_then(|node| checker.clause(node, &scope, &Type::Number))
            .map(|clause| clause.expr),
        start: read_mapping(checker, fields.get("start"), &scope, &Type::Unknown),
        relations: read_mapping(checker, fields.get("relations"), &scope, &Type::Unknown),
        story: story.map(Value::of).unwrap_or_default(),
    }
}

/// Names in the scene, each with the expression in the town that gives its value.
fn read_mapping(checker: &mut Checker, node: Option<&Node>, scope: &Scope, wanted: &Type) -> Vec<(String, Expr, Type)> {
    let mapped = node.map_or(&[][..], |node| checker.file.entries(node, "noun.this")).iter().filter_map(|entry| {
        let (clause, kind) = checker.typed_clause(&entry.value, scope, wanted)?;
        if kind == Type::Character {
            checker.file.error(entry.value.span, "scene.takes-no-character");
        }
        Some((entry.key.to_string(), clause.expr, kind))
    });
    mapped.collect()
}

/// Checks the story as a scenario of its own, with a stand-in for a cast.
fn rehearse(file: &mut Reader, story: &Node, fields: &Fields, english: &Node) {
    let span = fields.span;
    if let Some(node) = ["characters", "calendar", "archetypes", "scenes"].iter().find_map(|key| story.get(key)) {
        file.error(node.span, "scene.own-cast");
        return;
    }
    for (key, section) in [("start", "attributes"), ("relations", "relations")] {
        let declared = story.get(section).and_then(Node::entries).unwrap_or_default();
        for entry in fields.get(key).and_then(Node::entries).unwrap_or_default() {
            let what = say!("noun.scenes-entry", section = section);
            file.find(&entry.key, entry.key_span, &what, declared.iter().map(|known| &*known.key));
        }
    }
    let ideals = fields.get("ideals").map(|ideals| ("ideals", with_numbers(ideals)));
    let stand_in = map(span, [("mind", word(span, "forces"))].into_iter().chain(ideals));
    let frame = map(span, [("format", word(span, "1")), ("characters", map(span, [(STAND_IN, stand_in)]))]);
    if !file.entries_at(fields, "story").is_empty() {
        let mut inner = Checker::new(std::mem::replace(file, Reader::new(&[])), None);
        inner.definition(&frame.under(story), english);
        *file = inner.file;
    } else if story.entries().is_some() || story.is_nothing() {
        file.error(story.span, "scene.empty");
    }
}
