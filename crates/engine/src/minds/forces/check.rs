//! Reading the force model's parts of a scenario.

use super::{Ideal, Mind, Model, Proposition};
use crate::check::{Checker, Fields, Sort, UNIT};
use crate::ids::CharacterId;
use crate::limits::{MAX_CELLS, MAX_FORCES_MINDS};
use crate::scenario::{Domain, Field};
use crate::source::{Node, Span};

const KEYS: [&str; 9] =
    ["propositions", "themes", "subject", "friction", "witness", "choice", "ties", "repeat_penalty", "bond"];

/// Reads the `forces` key, and declares its propositions as attributes.
pub(crate) fn check_settings(node: Option<&Node>, checker: &mut Checker) -> Model {
    let mut model = Model { friction: 0.05, witness: 0.7, bond: 0.5, ..Model::default() };
    let Some(node) = node else { return model };
    let fields = checker.fields(node, "`forces`", &KEYS);
    if let Some(propositions) = checker.required(&fields, "propositions") {
        model.propositions = check_propositions(propositions, checker);
    }
    if let Some(themes) = checker.required(&fields, "themes") {
        for (name, span) in checker.distinct_names(themes, "theme") {
            checker.mention(Sort::Theme, name, span);
            model.themes.push(name.to_owned());
        }
    }
    if model.cells() > MAX_CELLS {
        checker.over_limit(node.span, "themes times propositions", MAX_CELLS, "MAX_CELLS");
        model.themes.clear();
    }
    model.subject = fields.get("subject").and_then(|node| checker.prose(node)).map(str::to_owned);
    let numbers = [
        ("friction", &mut model.friction, UNIT),
        ("witness", &mut model.witness, UNIT),
        ("repeat_penalty", &mut model.repeat_penalty, 0.0..=1000.0),
        ("bond", &mut model.bond, 0.0..=1000.0),
    ];
    for (key, place, range) in numbers {
        *place = fields.get(key).and_then(|node| checker.number(node, key, range)).unwrap_or(*place);
    }
    let mut is_second = |key, words: [&str; 2]| {
        fields.get(key).and_then(|node| checker.choice(node, &format!("setting of `{key}` called"), &words)) == Some(1)
    };
    model.greedy = is_second("choice", ["forces", "greedy"]);
    model.random_ties = is_second("ties", ["first", "random"]);
    model
}

fn check_propositions(node: &Node, checker: &mut Checker) -> Vec<Proposition> {
    let mut declared: Vec<(&str, Span, Option<&Node>)> = Vec::new();
    // A list of names, a map from names to directions, or a list that mixes the two.
    for item in node.items() {
        match item.entries() {
            Some(entries) => {
                declared.extend(entries.iter().map(|entry| (&*entry.key, entry.key_span, Some(&entry.value))))
            }
            None => declared.extend(checker.word(item, "a proposition's name").map(|name| (name, item.span, None))),
        }
    }
    if declared.is_empty() {
        checker.problems.error(node.span, "there has to be at least one proposition");
    }
    let mut propositions = Vec::new();
    for (name, span, directions) in declared {
        if !checker.declare_attribute(name, span, Field { domain: Domain::Range(0.0, 1.0), start: 0.5 }) {
            continue;
        }
        let directions = directions.filter(|node| !node.is_nothing()).and_then(|node| {
            let fields = checker.fields(node, "a proposition", &["more", "less"]);
            let [more, less] =
                ["more", "less"].map(|key| checker.required(&fields, key).and_then(|node| checker.prose(node)));
            Some([more?.to_owned(), less?.to_owned()])
        });
        propositions.push(Proposition { name: name.to_owned(), directions });
    }
    propositions
}

/// Reads the `ideals` and `hostility` of a character with a `forces` mind, who is the `row`th to have one.
pub(crate) fn check_mind(who: CharacterId, row: usize, fields: &Fields, model: &Model, checker: &mut Checker) -> Mind {
    if row == MAX_FORCES_MINDS {
        checker.over_limit(fields.span, "characters with `forces` minds", MAX_FORCES_MINDS, "MAX_FORCES_MINDS");
    }
    let mut mind = Mind { row, ideals: vec![None; model.cells()], starting_hostility: Vec::new() };
    // With no cells, `forces` itself has been reported.
    let ideals = fields.get("ideals").filter(|_| model.cells() > 0);
    for theme in ideals.map_or(&[][..], |node| checker.entries(node, "`ideals`")) {
        let themes = model.themes.iter().map(String::as_str);
        if theme.value.text().is_some() && model.propositions.iter().any(|known| known.name == *theme.key) {
            let hint = format!("write `{{{}: {{{}: …}}}}`", model.themes[0], theme.key);
            checker.problems.error(theme.key_span, "ideals are grouped by theme, and this is a proposition").hint(hint);
            continue;
        }
        checker.mention(Sort::Theme, &theme.key, theme.key_span);
        let column = checker.find(&theme.key, theme.key_span, "theme", themes);
        for entry in checker.entries(&theme.value, "a theme's ideals") {
            let propositions = model.propositions.iter().map(|proposition| proposition.name.as_str());
            checker.mention(Sort::Attribute, &entry.key, entry.key_span);
            let proposition = checker.find(&entry.key, entry.key_span, "proposition", propositions);
            if let (Some(ideal), Some(proposition), Some(column)) =
                (check_ideal(&entry.value, checker), proposition, column)
            {
                mind.ideals[proposition * model.themes.len() + column] = Some(ideal);
            }
        }
    }
    for entry in fields.get("hostility").map_or(&[][..], |node| checker.entries(node, "`hostility`")) {
        let other = checker.other_character(who, &entry.key, entry.key_span);
        mind.starting_hostility.extend(other.zip(checker.number(&entry.value, "hostility", -1000.0..=1000.0)));
    }
    mind
}

fn check_ideal(node: &Node, checker: &mut Checker) -> Option<Ideal> {
    if node.entries().is_none_or(<[_]>::is_empty) {
        return checker.number(node, "an ideal", UNIT).map(|value| Ideal { low: value, high: value });
    }
    let fields = checker.fields(node, "an ideal", &["at_least", "at_most"]);
    let mut end = |key, open| fields.get(key).map_or(Some(open), |node| checker.number(node, key, UNIT));
    let (low, high) = (end("at_least", 0.0), end("at_most", 1.0));
    let (low, high) = low.zip(high)?;
    if low > high {
        checker.problems.error(node.span, "`at_least` is more than `at_most`, so nothing could satisfy this ideal");
    }
    Some(Ideal { low, high })
}
