//! `lesson`, `measures` and character sheets.

mod typing;

use super::{Checker, Fields};
use crate::expr::{Expr, Type};
use crate::ids::CharacterId;
use crate::limits::{MAX_STATE_ENTRIES, MAX_WORDS};
use crate::scenario::{Lesson, SHEET, Sheet, Switch};
use crate::source::{Entry, Node};
use crate::text::spaced;

const KEYS: [&str; 8] = ["adult", "helpline", "typing", "switches", "aims", "timing", "questions", "disclosure"];
const MAX_MINUTES: f64 = 1440.0;

impl Checker<'_> {
    pub(super) fn declare_lesson(&mut self, node: Option<&Node>) {
        let Some(node) = node else { return };
        let fields = self.fields(node, "`lesson`", &KEYS);
        // These two are real people and services, whom no renaming of a character should reach.
        let [adult, helpline] = ["adult", "helpline"].map(|key| {
            fields
                .get(key)
                .filter(|node| !node.is_nothing())
                .and_then(|node| self.prose(node))
                .unwrap_or_default()
                .to_owned()
        });
        let [aims, questions, disclosure] = ["aims", "questions", "disclosure"].map(|key| self.notes(fields.get(key)));
        let switches = self.section(fields.get("switches"), "switches", (MAX_WORDS, "MAX_WORDS"));
        let switches = switches.iter().map(|entry| self.switch(entry)).collect();
        let timing = fields.get("timing").map_or(&[][..], Node::items).iter().filter_map(|node| {
            let fields = self.fields(node, "a part of the `timing`", &["minutes", "activity"]);
            let minutes = self
                .required(&fields, "minutes")
                .and_then(|node| self.whole_number(node, "minutes", 0.0..=MAX_MINUTES));
            let activity = self.required(&fields, "activity").and_then(|node| self.note(node));
            Some((minutes? as u32, activity?))
        });
        let timing = timing.collect();
        let typing = fields.get("typing").and_then(|node| self.flag(node)).unwrap_or(true);
        self.names.lesson = Some(Lesson { adult, helpline, typing, switches, aims, timing, questions, disclosure });
    }

    fn switch(&mut self, entry: &Entry) -> Switch {
        self.check_spelling(&entry.key, entry.key_span);
        let fields = self
            .fields(&entry.value, &format!("the switch `{}`", entry.key), &["label", "tags", "on"])
            .at(entry.key_span);
        let tags = self.required(&fields, "tags");
        Switch {
            name: entry.key.to_string(),
            label: self.label(&fields, "label", &entry.key),
            on: fields.get("on").and_then(|node| self.flag(node)).unwrap_or(true),
            tags: self.tags(tags),
        }
    }

    /// A misspelt tag would leave in the story what a teacher believes to be turned off.
    pub(super) fn check_switches(&mut self, lesson: Option<&Node>, tagged: [Option<&Node>; 4]) {
        let tags = |section| tags_in(section).filter_map(Node::text);
        let known: Vec<&str> = tagged.into_iter().flat_map(tags).collect();
        for node in tags_in(lesson.and_then(|lesson| lesson.get("switches"))) {
            node.text()
                .map(|tag| self.find(tag, node.span, "action, episode or advice with the tag", known.iter().copied()));
        }
    }

    pub(super) fn tags(&mut self, node: Option<&Node>) -> Vec<String> {
        let names =
            node.filter(|node| !node.items().is_empty()).map_or_else(Vec::new, |node| self.distinct_names(node, "tag"));
        names.into_iter().map(|(tag, _)| tag.to_owned()).collect()
    }

    pub(super) fn is_switched_off(&mut self, fields: &Fields) -> bool {
        let tags = self.tags(fields.get("tags"));
        self.names.lesson.as_ref().is_some_and(|lesson| lesson.bar(&tags).is_some())
    }

    /// The text under `key`, or else a `name` made readable.
    pub(super) fn label(&mut self, fields: &Fields, key: &str, name: &str) -> String {
        let given = fields.get(key).and_then(|node| self.note(node)).filter(|label| !label.is_empty());
        given.unwrap_or_else(|| crate::text::capitalised(&spaced(name)))
    }

    /// One plain text, or a list of them.
    pub(super) fn notes(&mut self, node: Option<&Node>) -> Vec<String> {
        let items = self.list(node, "items in this list", (MAX_WORDS, "MAX_WORDS"));
        items.iter().filter_map(|item| self.note(item)).collect()
    }

    pub(super) fn sheet(&mut self, who: CharacterId, node: Option<&Node>) -> Sheet {
        let Some(node) = node else { return Sheet::default() };
        let keys: Vec<&str> = SHEET.into_iter().chain(["ties"]).collect();
        let fields = self.fields(node, "a `sheet`", &keys);
        let ties = fields.get("ties").map_or(&[][..], |node| self.entries(node, "`ties`, by character,"));
        let ties =
            ties.iter().filter_map(|tie| self.other_character(who, &tie.key, tie.key_span).zip(self.note(&tie.value)));
        Sheet { ties: ties.collect(), parts: SHEET.map(|part| self.notes(fields.get(part))) }
    }

    pub(super) fn measures(&mut self, node: Option<&Node>) -> Vec<(String, Expr)> {
        let entries = self.section(node, "measures", (MAX_STATE_ENTRIES, "MAX_STATE_ENTRIES"));
        let measures = entries.iter().filter_map(|entry| {
            self.check_spelling(&entry.key, entry.key_span);
            let node = match entry.value.items() {
                [only] => only,
                _ => &entry.value,
            };
            let (clause, kind) = self.typed_clause(node, &[], &Type::Unknown)?;
            if matches!(kind, Type::Character | Type::Word(_)) {
                let message =
                    format!("a measure is a number, or true or false, but this is {}", kind.describe(&self.names));
                self.problems.error(node.span, message).hint("compare it with `==`");
            }
            Some((entry.key.to_string(), clause.expr))
        });
        measures.collect()
    }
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
