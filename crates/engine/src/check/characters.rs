//! The cast.

use unscripted_format::{FEATURES, Fields, Node, Reader, Sort};

use super::Checker;
use super::forces::read_forces_mind;
use super::lesson::read_sheet;
use super::state::read_value;
use super::things::read_starting_knowledge;
use super::traits::read_traits;
use crate::model::{
    AttributeId, Character, CharacterId, Domain, ForcesModel, Language, MindKind, RelationId, Slot, Value,
};

/// In the order of the words of `mind`.
const MINDS: [MindKind; 4] = [MindKind::Forces, MindKind::Affect, MindKind::Player, MindKind::Resident];

/// Declares the names, and gives each character's keys. If the story has traits, `cast` is its characters with those.
pub(super) fn declare_characters<'n>(
    checker: &mut Checker,
    top: &Fields<'n>,
    cast: Option<&'n Node>,
) -> Vec<Fields<'n>> {
    let node = if checker.names.population.has_archetypes {
        top.get("characters")
    } else {
        checker.file.required(top, "characters")
    };
    if let Some(empty) = node.filter(|node| node.is_nothing() || node.entries().is_some_and(<[_]>::is_empty)) {
        checker.file.error(empty.span, "characters.none");
    }
    let entries = checker.file.section(cast.or(node), "characters", top.key("characters").most());
    let sheets = entries.iter().map(|entry| {
        checker.check_name(&entry.key, entry.key_span, "noun.character");
        checker.mention(Sort::Character, &entry.key, entry.key_span);
        checker.names.characters.insert(entry.key.to_string());
        checker.file.fields_of(entry, "character")
    });
    sheets.collect()
}

pub(super) fn read_characters(
    checker: &mut Checker,
    sheets: &[Fields],
    language: &Language,
    has_forces: bool,
    model: &mut ForcesModel,
) -> Vec<Character> {
    let mut rows = 0;
    let mut characters = Vec::new();
    for (who, sheet) in sheets.iter().enumerate().map(|(index, sheet)| (CharacterId::new(index), sheet)) {
        let mind = read_mind(&mut checker.file, sheet);
        if mind == Some(MindKind::Forces) && !has_forces && rows == 0 {
            let hint = "fix.add-forces";
            checker.file.error(sheet.span, "forces.no-settings").hint(hint);
        }
        let own = (mind == Some(MindKind::Forces)).then(|| read_forces_mind(checker, who, rows, sheet, model));
        rows += usize::from(own.is_some());
        model.minds.push(own);
        let pronouns = sheet.get("pronouns").and_then(|node| {
            // People write `she/her`.
            let set = checker.file.word(node, "wanted.pronouns")?;
            let set =
                set.split_once('/').filter(|_| !language.pronouns.contains_key(set)).map_or(set, |(first, _)| first);
            checker.file.find(set, node.span, "noun.pronouns", language.pronouns.keys().map(String::as_str))
        });
        let mut start = read_starting_attributes(checker, who, sheet, mind);
        start.extend(read_starting_relations(checker, who, sheet));
        start.extend(read_starting_knowledge(checker, who, sheet.get("knows")));
        characters.push(Character {
            mind: mind.unwrap_or(MindKind::Player),
            about: checker.optional_prose(sheet, "about"),
            pronouns: pronouns.unwrap_or(0),
            looks: read_looks(&mut checker.file, sheet),
            start,
            sheet: read_sheet(checker, who, sheet),
            traits: read_traits(checker, sheet),
        });
    }
    characters
}

fn read_mind(file: &mut Reader, sheet: &Fields) -> Option<MindKind> {
    let mind = MINDS[file.choice_at(sheet, "mind")?];

    for key in ["ideals", "hostility"] {
        if let Some(node) = sheet.get(key).filter(|_| mind != MindKind::Forces) {
            file.error(node.span, say!("character.needs-forces", key = key));
        }
    }
    for key in super::affect::OWN_KEYS {
        if let Some(node) = sheet.get(key).filter(|_| mind != MindKind::Affect) {
            file.error(node.span, say!("character.needs-affect", key = key));
        }
    }
    Some(mind)
}

pub(super) fn read_starting_attributes(
    checker: &mut Checker,
    who: CharacterId,
    sheet: &Fields,
    mind: Option<MindKind>,
) -> Vec<(Slot, Value)> {
    let mut start = Vec::new();
    for entry in checker.file.entries_at(sheet, "start") {
        checker.mention(Sort::Attribute, &entry.key, entry.key_span);
        let attributes = &checker.names.attributes;
        let Some((id, _, field)) = attributes.get_full(&*entry.key) else {
            // An `affect` mind reads its own starting mood.
            if (&*entry.key, mind) != ("mood", Some(MindKind::Affect)) {
                checker.file.unknown(
                    entry.key_span,
                    "noun.attribute",
                    &entry.key,
                    attributes.keys().map(String::as_str),
                );
            }
            continue;
        };
        let value = read_value(checker, &entry.value, &entry.key, &field.domain.clone());
        start.extend(value.map(|value| (Slot::Attribute(who, AttributeId::new(id)), value)));
    }
    start
}

fn read_starting_relations(checker: &mut Checker, who: CharacterId, sheet: &Fields) -> Vec<(Slot, Value)> {
    let mut start = Vec::new();
    for entry in checker.file.entries_at(sheet, "relations") {
        checker.mention(Sort::Relation, &entry.key, entry.key_span);
        let relations = &checker.names.relations;
        let Some((id, _, field)) = relations.get_full(&*entry.key) else {
            checker.file.unknown(entry.key_span, "noun.relation", &entry.key, relations.keys().map(String::as_str));
            continue;
        };
        let (slot, domain) = (|other| Slot::Relation(RelationId::new(id), who, other), field.domain.clone());
        if matches!(domain, Domain::Flag | Domain::Broken) && entry.value.entries().is_none() {
            for (name, span) in checker.file.distinct_names(&entry.value, "noun.character") {
                start.extend(checker.other_character(who, name, span).map(|other| (slot(other), 1.0)));
            }
            continue;
        }
        for pair in checker.file.entries(&entry.value, &say!("noun.by-character", key = entry.key)) {
            let other = checker.other_character(who, &pair.key, pair.key_span);
            start.extend(other.map(slot).zip(read_value(checker, &pair.value, &entry.key, &domain)));
        }
    }
    start
}

fn read_looks(file: &mut Reader, sheet: &Fields) -> [Option<usize>; FEATURES.len()] {
    let fields = file.fields_at(sheet, "looks");
    FEATURES.map(|feature| file.choice_at(&fields, feature.name))
}
