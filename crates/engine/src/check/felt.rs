//! `felt` and `tags`, by which any event can reach its witnesses' minds.

use std::collections::BTreeSet;
use std::sync::Arc;

use unscripted_format::{Fields, Node, as_flag};

use super::Checker;
use super::variants::Context;
use crate::model::{Audience, DeedId, Script};

/// The sections whose events are felt only if they say so.
const SECTIONS: [&str; 9] =
    ["opening", "endings", "episodes", "talk", "advice", "plot", "directions", "triggers", "actions"];
/// Those whose entries are events with names of their own.
const NAMED: [&str; 5] = ["endings", "advice", "plot", "directions", "triggers"];

fn is_felt(node: &Node) -> bool {
    node.get("felt").and_then(Node::text).and_then(as_flag) == Some(true)
}

fn find_tags(node: &Node, tags: &mut Vec<String>) {
    let own = node.get("tags").filter(|_| is_felt(node)).map_or(&[][..], Node::items);
    tags.extend(own.iter().filter_map(Node::text).map(str::to_owned));
    match (node.entries(), node.items()) {
        (Some(entries), _) => entries.iter().for_each(|entry| find_tags(&entry.value, tags)),
        (None, [only]) if std::ptr::eq(only, node) => {}
        (None, items) => items.iter().for_each(|item| find_tags(item, tags)),
    }
}

/// The name and the tags of an event that is felt are deeds, for reactions and `happened` to refer to. Gives the tags.
pub(super) fn declare_felt(checker: &mut Checker, top: &Fields) -> Vec<String> {
    let mut tags = Vec::new();
    SECTIONS.iter().filter_map(|key| top.get(key)).for_each(|section| find_tags(section, &mut tags));
    let named = NAMED.iter().filter_map(|key| top.get(key)?.entries()).flatten().filter(|entry| is_felt(&entry.value));
    checker.names.deeds.extend(named.map(|entry| entry.key.to_string()).chain(tags.iter().cloned()));
    checker.watched.resize(checker.names.deeds.len(), false);
    tags
}

/// A script with nothing in it but who witnesses it, and what it is to them.
pub(super) fn read_audience(checker: &mut Checker, fields: &Fields, name: Option<&str>, audience: Audience) -> Script {
    let (is_felt, cues) = (checker.file.is_set(fields, "felt"), read_cues(checker, fields));
    // Advice has tags for a lesson's switches too.
    if let Some(node) =
        fields.get("tags").filter(|_| !is_felt && !name.is_some_and(|name| checker.names.advice.contains(name)))
    {
        checker.file.warning(node.span, "event.tags-unfelt").hint("fix.add-felt");
    }
    if !is_felt {
        return Script { audience, cues, ..Script::default() };
    }
    let tags = checker.tags(fields);
    let deeds: BTreeSet<usize> =
        tags.iter().map(String::as_str).chain(name).filter_map(|deed| checker.names.deeds.get_index_of(deed)).collect();
    Script {
        audience,
        is_felt,
        cues,
        tags: tags.into(),
        deeds: deeds.into_iter().map(DeedId::new).collect(),
        ..Script::default()
    }
}

/// An event that is just a text, or else `{text: …, felt: true, tags: […]}`.
pub(super) fn read_narration(checker: &mut Checker, node: &Node, context: &Context, audience: Audience) -> Script {
    if node.get("felt").or(node.get("cues")).is_none() {
        return Script { text: checker.variants(node, context), audience, ..Script::default() };
    }
    let fields = checker.file.fields(node, "felt_text");
    let text = fields.get("text").map(|node| checker.variants(node, context)).unwrap_or_default();
    Script { text, ..read_audience(checker, &fields, None, audience) }
}

pub(super) fn read_cues(checker: &mut Checker, fields: &Fields) -> Option<Arc<serde_json::Value>> {
    let node = fields.get("cues")?;
    let entries = checker.file.entries_at(fields, "cues");
    entries.iter().for_each(|entry| _ = checker.file.word(&entry.value, "wanted.word"));
    (!entries.is_empty()).then(|| node.to_json().into())
}
