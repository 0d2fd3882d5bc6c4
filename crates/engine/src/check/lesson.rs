//! `lesson`, `measures` and character sheets.

mod typing;

pub(crate) use typing::built_in_typing;
pub(in crate::check) use typing::read_typing;

use unscripted_format::{Entry, Fields, Lesson, Node, Reader, SHEET, Sort, Switch};

use super::Checker;
use crate::model::{CharacterId, Expr, Sheet, Type};

pub(super) fn declare_lesson(checker: &mut Checker, node: Option<&Node>) {
    let Some(node) = node else { return };
    let fields = checker.file.fields(node, "lesson");
    // These two are real people and services, whom no renaming of a character should reach.
    let [adult, helpline] = ["adult", "helpline"].map(|key| {
        fields
            .get(key)
            .filter(|node| !node.is_nothing())
            .and_then(|node| checker.file.prose(node))
            .unwrap_or_default()
            .to_owned()
    });
    let [aims, questions, disclosure, worksheet, exit, letter] =
        ["aims", "questions", "disclosure", "worksheet", "exit", "letter"].map(|key| checker.notes(&fields, key));
    let switches = checker.file.entries_at(&fields, "switches");
    let switches = switches.iter().map(|entry| read_switch(checker, entry)).collect();
    let [timing, short] = ["timing", "short"].map(|key| read_parts(checker, fields.get(key)));
    let typing = checker.file.is_set(&fields, "typing");
    checker.names.lesson = Some(Lesson {
        adult,
        helpline,
        typing,
        switches,
        aims,
        timing,
        short,
        worksheet,
        exit,
        letter,
        questions,
        disclosure,
    });
}

fn read_parts(checker: &mut Checker, list: Option<&Node>) -> Vec<(u32, String)> {
    let parts = list.map_or(&[][..], Node::items).iter().filter_map(|node| {
        let fields = checker.file.fields(node, "lesson_part");
        let minutes = checker.file.number_at(&fields, "minutes");
        let activity = fields.get("activity").and_then(|node| checker.note(node));
        Some((minutes? as u32, activity?))
    });
    parts.collect()
}

fn read_switch(checker: &mut Checker, entry: &Entry) -> Switch {
    checker.file.check_spelling(&entry.key, entry.key_span);
    let fields = checker.file.fields_of(entry, "switch");
    Switch {
        name: entry.key.to_string(),
        label: checker.label(&fields, "label", &entry.key),
        on: checker.file.is_set(&fields, "on"),
        tags: checker.tags(&fields),
    }
}

/// A misspelt tag would leave in the story what a teacher believes to be turned off.
pub(super) fn check_switches(file: &mut Reader, lesson: Option<&Node>, tagged: [Option<&Node>; 4]) {
    let tags = |section| tags_in(section).filter_map(Node::text);
    let known: Vec<&str> = tagged.into_iter().flat_map(tags).collect();
    for node in tags_in(lesson.and_then(|lesson| lesson.get("switches"))) {
        node.text().map(|tag| file.find(tag, node.span, "noun.tagged", known.iter().copied()));
    }
}

pub(super) fn is_switched_off(checker: &mut Checker, fields: &Fields) -> bool {
    let tags = checker.tags(fields);
    checker.names.lesson.as_ref().is_some_and(|lesson| lesson.bar(&tags).is_some())
}

pub(super) fn read_sheet(checker: &mut Checker, who: CharacterId, character: &Fields) -> Sheet {
    let fields = checker.file.fields_at(character, "sheet");
    let ties = checker.file.entries_at(&fields, "ties");
    let ties = ties
        .iter()
        .filter_map(|tie| checker.other_character(who, &tie.key, tie.key_span).zip(checker.note(&tie.value)));
    Sheet { ties: ties.collect(), parts: SHEET.map(|part| checker.notes(&fields, part)) }
}

pub(super) fn read_measures(checker: &mut Checker, top: &Fields) -> Vec<(String, Expr)> {
    let entries = checker.file.entries_at(top, "measures");
    let measures = entries.iter().filter_map(|entry| {
        checker.file.check_spelling(&entry.key, entry.key_span);
        checker.mention(Sort::Measure, &entry.key, entry.key_span);
        let node = match entry.value.items() {
            [only] => only,
            _ => &entry.value,
        };
        let (clause, kind) = checker.typed_clause(node, &[], &Type::Unknown)?;
        if matches!(kind, Type::Character | Type::Word(_)) {
            let message = say!("measure.not-a-number", found = kind.describe(&checker.names));
            checker.file.error(node.span, message).hint("fix.compare");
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
