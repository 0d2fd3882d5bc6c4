//! `lesson`, `measures` and character sheets.

mod typing;

pub(crate) use typing::english_typing;
pub(in crate::check) use typing::read_typing;

use unscripted_format::limits::{MAX_STATE_ENTRIES, MAX_WORDS};
use unscripted_format::{Entry, Fields, Lesson, Node, Reader, SHEET, Switch};

use super::Checker;
use crate::model::{CharacterId, Expr, Sheet, Type};

const KEYS: [&str; 8] = ["adult", "helpline", "typing", "switches", "aims", "timing", "questions", "disclosure"];
const MAX_MINUTES: f64 = 1440.0;

pub(super) fn declare_lesson(checker: &mut Checker, node: Option<&Node>) {
    let Some(node) = node else { return };
    let fields = checker.file.fields(node, "`lesson`", &KEYS);
    // These two are real people and services, whom no renaming of a character should reach.
    let [adult, helpline] = ["adult", "helpline"].map(|key| {
        fields
            .get(key)
            .filter(|node| !node.is_nothing())
            .and_then(|node| checker.file.prose(node))
            .unwrap_or_default()
            .to_owned()
    });
    let [aims, questions, disclosure] = ["aims", "questions", "disclosure"].map(|key| checker.notes(fields.get(key)));
    let switches = checker.file.section(fields.get("switches"), "switches", (MAX_WORDS, "MAX_WORDS"));
    let switches = switches.iter().map(|entry| read_switch(checker, entry)).collect();
    let timing = fields.get("timing").map_or(&[][..], Node::items).iter().filter_map(|node| {
        let fields = checker.file.fields(node, "a part of the `timing`", &["minutes", "activity"]);
        let minutes = checker
            .file
            .required(&fields, "minutes")
            .and_then(|node| checker.file.whole_number(node, "minutes", 0.0..=MAX_MINUTES));
        let activity = checker.file.required(&fields, "activity").and_then(|node| checker.note(node));
        Some((minutes? as u32, activity?))
    });
    let timing = timing.collect();
    let typing = fields.get("typing").and_then(|node| checker.file.flag(node)).unwrap_or(true);
    checker.names.lesson = Some(Lesson { adult, helpline, typing, switches, aims, timing, questions, disclosure });
}

fn read_switch(checker: &mut Checker, entry: &Entry) -> Switch {
    checker.file.check_spelling(&entry.key, entry.key_span);
    let fields = checker
        .file
        .fields(&entry.value, &format!("the switch `{}`", entry.key), &["label", "tags", "on"])
        .at(entry.key_span);
    let tags = checker.file.required(&fields, "tags");
    Switch {
        name: entry.key.to_string(),
        label: checker.label(&fields, "label", &entry.key),
        on: fields.get("on").and_then(|node| checker.file.flag(node)).unwrap_or(true),
        tags: checker.file.tags(tags),
    }
}

/// A misspelt tag would leave in the story what a teacher believes to be turned off.
pub(super) fn check_switches(file: &mut Reader, lesson: Option<&Node>, tagged: [Option<&Node>; 4]) {
    let tags = |section| tags_in(section).filter_map(Node::text);
    let known: Vec<&str> = tagged.into_iter().flat_map(tags).collect();
    for node in tags_in(lesson.and_then(|lesson| lesson.get("switches"))) {
        node.text()
            .map(|tag| file.find(tag, node.span, "action, episode or advice with the tag", known.iter().copied()));
    }
}

pub(super) fn is_switched_off(checker: &mut Checker, fields: &Fields) -> bool {
    let tags = checker.file.tags(fields.get("tags"));
    checker.names.lesson.as_ref().is_some_and(|lesson| lesson.bar(&tags).is_some())
}

pub(super) fn read_sheet(checker: &mut Checker, who: CharacterId, node: Option<&Node>) -> Sheet {
    let Some(node) = node else { return Sheet::default() };
    let keys: Vec<&str> = SHEET.into_iter().chain(["ties"]).collect();
    let fields = checker.file.fields(node, "a `sheet`", &keys);
    let ties = fields.get("ties").map_or(&[][..], |node| checker.file.entries(node, "`ties`, by character,"));
    let ties = ties
        .iter()
        .filter_map(|tie| checker.other_character(who, &tie.key, tie.key_span).zip(checker.note(&tie.value)));
    Sheet { ties: ties.collect(), parts: SHEET.map(|part| checker.notes(fields.get(part))) }
}

pub(super) fn read_measures(checker: &mut Checker, node: Option<&Node>) -> Vec<(String, Expr)> {
    let entries = checker.file.section(node, "measures", (MAX_STATE_ENTRIES, "MAX_STATE_ENTRIES"));
    let measures = entries.iter().filter_map(|entry| {
        checker.file.check_spelling(&entry.key, entry.key_span);
        let node = match entry.value.items() {
            [only] => only,
            _ => &entry.value,
        };
        let (clause, kind) = checker.typed_clause(node, &[], &Type::Unknown)?;
        if matches!(kind, Type::Character | Type::Word(_)) {
            let message =
                format!("a measure is a number, or true or false, but this is {}", kind.describe(&checker.names));
            checker.file.error(node.span, message).hint("compare it with `==`");
        }
        Some((entry.key.to_string(), clause.expr))
    });
    measures.collect()
}

/// The tags of every entry of a section.
fn tags_in(section: Option<&Node>) -> impl Iterator<Item = &Node> {
    section
        .and_then(Node::entries)
        .unwrap_or_default()
        .iter()
        .filter_map(|entry| entry.value.get("tags"))
        .flat_map(Node::items)
}
