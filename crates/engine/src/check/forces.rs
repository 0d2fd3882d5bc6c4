//! Reading the force model's parts of a scenario.

use unscripted_format::limits::{MAX_CELLS, MAX_FORCES_MINDS};
use unscripted_format::{Fields, Node, Reader, Sort, Span, UNIT};

use super::Checker;
use super::state::declare_attribute;
use crate::model::{CharacterId, Domain, Field, ForcesModel, ForcesProfile, Ideal, Proposition};

const KEYS: [&str; 9] =
    ["propositions", "themes", "subject", "friction", "witness", "choice", "ties", "repeat_penalty", "bond"];

/// Reads the `forces` key, and declares its propositions as attributes.
pub(super) fn declare_forces(checker: &mut Checker, node: Option<&Node>) -> ForcesModel {
    let mut model = ForcesModel {
        friction: 0.05,
        witness: 0.7,
        bond: 0.5,
        first: checker.names.attributes.len(),
        ..ForcesModel::default()
    };
    let Some(node) = node else { return model };
    let fields = checker.file.fields(node, "`forces`", &KEYS);
    if let Some(propositions) = checker.file.required(&fields, "propositions") {
        model.propositions = read_propositions(checker, propositions);
    }
    if let Some(themes) = checker.file.required(&fields, "themes") {
        for (name, span) in checker.file.distinct_names(themes, "theme") {
            checker.mention(Sort::Theme, name, span);
            model.themes.push(name.to_owned());
        }
    }
    if model.cells() > MAX_CELLS {
        checker.file.over_limit(node.span, "themes times propositions", MAX_CELLS, "MAX_CELLS");
        model.themes.clear();
    }
    model.subject = fields.get("subject").and_then(|node| checker.file.prose(node)).map(str::to_owned);
    let numbers = [
        ("friction", &mut model.friction, UNIT),
        ("witness", &mut model.witness, UNIT),
        ("repeat_penalty", &mut model.repeat_penalty, 0.0..=1000.0),
        ("bond", &mut model.bond, 0.0..=1000.0),
    ];
    for (key, place, range) in numbers {
        *place = fields.get(key).and_then(|node| checker.file.number(node, key, range)).unwrap_or(*place);
    }
    let mut is_second = |key, words: [&str; 2]| {
        fields.get(key).and_then(|node| checker.file.choice(node, &format!("setting of `{key}` called"), &words))
            == Some(1)
    };
    model.greedy = is_second("choice", ["forces", "greedy"]);
    model.random_ties = is_second("ties", ["first", "random"]);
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
            None => {
                declared.extend(checker.file.word(item, "a proposition's name").map(|name| (name, item.span, None)))
            }
        }
    }
    if declared.is_empty() {
        checker.file.error(node.span, "there has to be at least one proposition");
    }
    let mut propositions = Vec::new();
    for (name, span, directions) in declared {
        if !declare_attribute(checker, name, span, Field { domain: Domain::Range(0.0, 1.0), start: 0.5 }) {
            continue;
        }
        let directions = directions.filter(|node| !node.is_nothing()).and_then(|node| {
            let fields = checker.file.fields(node, "a proposition", &["more", "less"]);
            let [more, less] = ["more", "less"]
                .map(|key| checker.file.required(&fields, key).and_then(|node| checker.file.prose(node)));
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
        checker.file.over_limit(fields.span, "characters with `forces` minds", MAX_FORCES_MINDS, "MAX_FORCES_MINDS");
    }
    let mut mind = ForcesProfile { row, ideals: vec![None; model.cells()], starting_hostility: Vec::new() };
    // With no cells, `forces` itself has been reported.
    let ideals = fields.get("ideals").filter(|_| model.cells() > 0);
    for theme in ideals.map_or(&[][..], |node| checker.file.entries(node, "`ideals`")) {
        let themes = model.themes.iter().map(String::as_str);
        if theme.value.text().is_some() && model.propositions.iter().any(|known| known.name == *theme.key) {
            let hint = format!("write `{{{}: {{{}: …}}}}`", model.themes[0], theme.key);
            checker.file.error(theme.key_span, "ideals are grouped by theme, and this is a proposition").hint(hint);
            continue;
        }
        checker.mention(Sort::Theme, &theme.key, theme.key_span);
        let column = checker.file.find(&theme.key, theme.key_span, "theme", themes);
        for entry in checker.file.entries(&theme.value, "a theme's ideals") {
            let propositions = model.propositions.iter().map(|proposition| proposition.name.as_str());
            checker.mention(Sort::Attribute, &entry.key, entry.key_span);
            let proposition = checker.file.find(&entry.key, entry.key_span, "proposition", propositions);
            if let (Some(ideal), Some(proposition), Some(column)) =
                (read_ideal(&mut checker.file, &entry.value), proposition, column)
            {
                mind.ideals[proposition * model.themes.len() + column] = Some(ideal);
            }
        }
    }
    for entry in fields.get("hostility").map_or(&[][..], |node| checker.file.entries(node, "`hostility`")) {
        let other = checker.other_character(who, &entry.key, entry.key_span);
        mind.starting_hostility.extend(other.zip(checker.file.number(&entry.value, "hostility", -1000.0..=1000.0)));
    }
    mind
}

fn read_ideal(file: &mut Reader, node: &Node) -> Option<Ideal> {
    if node.entries().is_none_or(<[_]>::is_empty) {
        return file.number(node, "an ideal", UNIT).map(|value| Ideal { low: value, high: value });
    }
    let fields = file.fields(node, "an ideal", &["at_least", "at_most"]);
    let mut end = |key, open| fields.get(key).map_or(Some(open), |node| file.number(node, key, UNIT));
    let (low, high) = (end("at_least", 0.0), end("at_most", 1.0));
    let (low, high) = low.zip(high)?;
    if low > high {
        file.error(node.span, "`at_least` is more than `at_most`, so nothing could satisfy this ideal");
    }
    Some(Ideal { low, high })
}
