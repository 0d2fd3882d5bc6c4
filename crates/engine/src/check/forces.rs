//! Reading the force model's parts of a scenario.

use unscripted_format::limits::{MAX_CELLS, MAX_FORCES_MINDS};
use unscripted_format::{Fields, Node, Reader, Sort, Span};

use super::Checker;
use super::state::declare_attribute;
use crate::model::{CharacterId, Domain, Field, ForcesModel, ForcesProfile, Ideal, Proposition};

/// Reads the `forces` key, and declares its propositions as attributes.
pub(super) fn declare_forces(checker: &mut Checker, top: &Fields) -> ForcesModel {
    let (file, first) = (&mut checker.file, checker.names.attributes.len());
    let fields = file.fields_at(top, "forces");
    let mut model = ForcesModel {
        subject: file.text_at(&fields, "subject").map(str::to_owned),
        friction: file.setting(&fields, "friction"),
        witness: file.setting(&fields, "witness"),
        repeat_penalty: file.setting(&fields, "repeat_penalty"),
        bond: file.setting(&fields, "bond"),
        greedy: file.word_at(&fields, "choice") == Some("greedy"),
        random_ties: file.word_at(&fields, "ties") == Some("random"),
        first,
        ..ForcesModel::default()
    };
    if let Some(propositions) = fields.get("propositions") {
        model.propositions = read_propositions(checker, propositions);
    }
    if let Some(themes) = fields.get("themes") {
        for (name, span) in checker.file.distinct_names(themes, "noun.theme") {
            checker.mention(Sort::Theme, name, span);
            model.themes.push(name.to_owned());
        }
    }
    if model.cells() > MAX_CELLS {
        checker.file.over_limit(fields.span, "noun.cells", MAX_CELLS, "MAX_CELLS");
        model.themes.clear();
    }

    model
}

fn read_propositions(checker: &mut Checker, node: &Node) -> Vec<Proposition> {
    let mut declared: Vec<(&str, Span, Option<&Node>)> = Vec::new();
    // A list of names, a map from names to directions, or a list that mixes the two.
    for item in node.items() {
        match item.entries() {
            Some(entries) => {
                declared.extend(entries.iter().map(|entry| (&*entry.key, entry.key_span, Some(&entry.value))))
            }
            None => declared.extend(checker.file.word(item, "wanted.proposition").map(|name| (name, item.span, None))),
        }
    }
    if declared.is_empty() {
        checker.file.error(node.span, "forces.no-propositions");
    }
    let mut propositions = Vec::new();
    for (name, span, directions) in declared {
        if !declare_attribute(checker, name, span, Field { domain: Domain::Range(0.0, 1.0), start: 0.5 }) {
            continue;
        }
        let directions = directions.filter(|node| !node.is_nothing()).and_then(|node| {
            let fields = checker.file.fields(node, "proposition");
            let [more, less] = ["more", "less"].map(|key| checker.file.text_at(&fields, key));
            Some([more?.to_owned(), less?.to_owned()])
        });
        propositions.push(Proposition { name: name.to_owned(), directions });
    }
    propositions
}

/// Reads the `ideals` and `hostility` of a character with a `forces` mind, who is the `row`th to have one.
pub(super) fn read_forces_mind(
    checker: &mut Checker,
    who: CharacterId,
    row: usize,
    fields: &Fields,
    model: &ForcesModel,
) -> ForcesProfile {
    if row == MAX_FORCES_MINDS {
        checker.file.over_limit(fields.span, "noun.forces-minds", MAX_FORCES_MINDS, "MAX_FORCES_MINDS");
    }
    let mut mind = ForcesProfile { row, ideals: vec![None; model.cells()], starting_hostility: Vec::new() };
    // With no cells, `forces` itself has been reported.
    for theme in if model.cells() > 0 { checker.file.entries_at(fields, "ideals") } else { &[] } {
        let themes = model.themes.iter().map(String::as_str);
        if theme.value.text().is_some() && model.propositions.iter().any(|known| known.name == *theme.key) {
            let hint = say!("fix.group-ideals", theme = model.themes[0], proposition = theme.key);
            checker.file.error(theme.key_span, "ideals.no-theme").hint(hint);
            continue;
        }
        checker.mention(Sort::Theme, &theme.key, theme.key_span);
        let column = checker.file.find(&theme.key, theme.key_span, "noun.theme", themes);
        for entry in checker.file.entries(&theme.value, "noun.ideals") {
            let propositions = model.propositions.iter().map(|proposition| proposition.name.as_str());
            checker.mention(Sort::Attribute, &entry.key, entry.key_span);
            let proposition = checker.file.find(&entry.key, entry.key_span, "noun.proposition", propositions);
            if let (Some(ideal), Some(proposition), Some(column)) =
                (read_ideal(&mut checker.file, &entry.value, fields), proposition, column)
            {
                mind.ideals[proposition * model.themes.len() + column] = Some(ideal);
            }
        }
    }
    for entry in checker.file.entries_at(fields, "hostility") {
        let other = checker.other_character(who, &entry.key, entry.key_span);
        mind.starting_hostility.extend(other.zip(checker.file.number_for(&entry.value, fields.key("hostility"))));
    }
    mind
}

fn read_ideal(file: &mut Reader, node: &Node, character: &Fields) -> Option<Ideal> {
    if node.entries().is_none_or(<[_]>::is_empty) {
        return file
            .number(node, "noun.ideal", character.key("ideals").range())
            .map(|value| Ideal { low: value, high: value });
    }
    let fields = file.fields(node, "ideal");
    let (low, high) = (file.setting(&fields, "at_least"), file.setting(&fields, "at_most"));
    if low > high {
        file.error(node.span, "ideal.backwards");
    }
    Some(Ideal { low, high })
}
