//! The cast.

use super::{Checker, Fields, Sort};
use crate::ids::{AttributeId, CharacterId, RelationId, Value};
use crate::limits::MAX_CHARACTERS;
use crate::minds::{MindKind, forces};
use crate::scenario::{Character, Domain, FEATURES, Slot};
use crate::source::Node;
use crate::text::Language;

const KEYS: [&str; 16] = [
    "mind",
    "about",
    "pronouns",
    "start",
    "relations",
    "ideals",
    "hostility",
    "grammar",
    "looks",
    "sheet",
    "dispositions",
    "reactions",
    "tendencies",
    "goals",
    "counts_on",
    "knows",
];
const MINDS: [(&str, MindKind); 4] = [
    ("forces", MindKind::Forces),
    ("affect", MindKind::Affect),
    ("player", MindKind::Player),
    ("resident", MindKind::Resident),
];

impl Checker<'_> {
    /// Declares the names, and gives each character's keys.
    pub(super) fn declare_characters<'n>(&mut self, top: &Fields<'n>) -> Vec<Fields<'n>> {
        let is_town = self.names.town.is_some();
        let node = if is_town { top.get("characters") } else { self.required(top, "characters") };
        if let Some(empty) = node.filter(|node| node.is_nothing() || node.entries().is_some_and(<[_]>::is_empty)) {
            self.problems.error(empty.span, "there has to be at least one character");
        }
        let entries = self.section(node, "characters", (MAX_CHARACTERS, "MAX_CHARACTERS"));
        let sheets = entries.iter().map(|entry| {
            self.check_name(&entry.key, entry.key_span, "character");
            self.mention(Sort::Character, &entry.key, entry.key_span);
            self.names.characters.insert(entry.key.to_string());
            self.fields(&entry.value, &format!("the character `{}`", entry.key), &KEYS).at(entry.key_span)
        });
        sheets.collect()
    }

    pub(super) fn characters(
        &mut self,
        sheets: &[Fields],
        language: &Language,
        has_forces: bool,
        model: &mut forces::Model,
    ) -> Vec<Character> {
        let mut rows = 0;
        let mut characters = Vec::new();
        for (who, sheet) in sheets.iter().enumerate().map(|(index, sheet)| (CharacterId::new(index), sheet)) {
            let mind = self.mind(sheet);
            if mind == Some(MindKind::Forces) && !has_forces && rows == 0 {
                let hint = "add `forces: {propositions: [Energy], themes: [Personal]}` to the scenario";
                self.problems.error(sheet.span, "a `forces` mind needs the scenario's `forces` settings").hint(hint);
            }
            let own = (mind == Some(MindKind::Forces)).then(|| self.forces_mind(who, rows, sheet, model));
            rows += usize::from(own.is_some());
            model.minds.push(own);
            let pronouns = sheet.get("pronouns").and_then(|node| {
                // People write `she/her`.
                let set = self.word(node, "a set of pronouns")?;
                let set = set
                    .split_once('/')
                    .filter(|_| !language.pronouns.contains_key(set))
                    .map_or(set, |(first, _)| first);
                self.find(set, node.span, "set of pronouns", language.pronouns.keys().map(String::as_str))
            });
            let mut start = self.starting_attributes(who, sheet.get("start"), mind);
            start.extend(self.starting_relations(who, sheet.get("relations")));
            start.extend(self.starting_knowledge(who, sheet.get("knows")));
            characters.push(Character {
                mind: mind.unwrap_or(MindKind::Player),
                about: self.optional_prose(sheet, "about"),
                pronouns: pronouns.unwrap_or(0),
                looks: self.looks(sheet.get("looks")),
                start,
                sheet: self.sheet(who, sheet.get("sheet")),
            });
        }
        characters
    }

    fn mind(&mut self, sheet: &Fields) -> Option<MindKind> {
        let node = self.required(sheet, "mind")?;
        let (_, mind) = MINDS[self.choice(node, "mind", &MINDS.map(|(name, _)| name))?];
        if (mind == MindKind::Resident) != self.names.town.is_some() {
            self.problems.error(node.span, "a town's characters have `mind: resident`, and no others do");
            return None;
        }
        for key in ["ideals", "hostility"] {
            if let Some(node) = sheet.get(key).filter(|_| mind != MindKind::Forces) {
                self.problems.error(node.span, format!("only a `forces` mind has `{key}`"));
            }
        }
        for key in super::affect::OWN_KEYS {
            if let Some(node) = sheet.get(key).filter(|_| mind != MindKind::Affect) {
                self.problems.error(node.span, format!("only an `affect` mind has `{key}`"));
            }
        }
        Some(mind)
    }

    fn starting_attributes(
        &mut self,
        who: CharacterId,
        node: Option<&Node>,
        mind: Option<MindKind>,
    ) -> Vec<(Slot, Value)> {
        let mut start = Vec::new();
        for entry in node.map_or(&[][..], |node| self.entries(node, "`start`")) {
            self.mention(Sort::Attribute, &entry.key, entry.key_span);
            let attributes = &self.names.attributes;
            let Some((id, _, field)) = attributes.get_full(&*entry.key) else {
                // An `affect` mind reads its own starting mood.
                if (&*entry.key, mind) != ("mood", Some(MindKind::Affect)) {
                    self.problems.unknown(
                        entry.key_span,
                        "attribute",
                        &entry.key,
                        attributes.keys().map(String::as_str),
                    );
                }
                continue;
            };
            let value = self.value(&entry.value, &entry.key, &field.domain.clone());
            start.extend(value.map(|value| (Slot::Attribute(who, AttributeId::new(id)), value)));
        }
        start
    }

    fn starting_relations(&mut self, who: CharacterId, node: Option<&Node>) -> Vec<(Slot, Value)> {
        let mut start = Vec::new();
        for entry in node.map_or(&[][..], |node| self.entries(node, "`relations`")) {
            self.mention(Sort::Relation, &entry.key, entry.key_span);
            let relations = &self.names.relations;
            let Some((id, _, field)) = relations.get_full(&*entry.key) else {
                self.problems.unknown(entry.key_span, "relation", &entry.key, relations.keys().map(String::as_str));
                continue;
            };
            let (slot, domain) = (|other| Slot::Relation(RelationId::new(id), who, other), field.domain.clone());
            if matches!(domain, Domain::Flag | Domain::Broken) && entry.value.entries().is_none() {
                for (name, span) in self.distinct_names(&entry.value, "character") {
                    start.extend(self.other_character(who, name, span).map(|other| (slot(other), 1.0)));
                }
                continue;
            }
            for pair in self.entries(&entry.value, &format!("`{}`, by character,", entry.key)) {
                let other = self.other_character(who, &pair.key, pair.key_span);
                start.extend(other.map(slot).zip(self.value(&pair.value, &entry.key, &domain)));
            }
        }
        start
    }

    fn looks(&mut self, node: Option<&Node>) -> [Option<usize>; FEATURES.len()] {
        let Some(node) = node else { return Default::default() };
        let fields = self.fields(node, "`looks`", &FEATURES.map(|feature| feature.name));
        FEATURES
            .map(|feature| self.choice(fields.get(feature.name)?, &format!("`{}` called", feature.name), feature.words))
    }
}
