//! Reading the force model's parts of a scenario.

use super::{Checker, Fields, Sort, UNIT};
use crate::ids::CharacterId;
use crate::limits::{MAX_CELLS, MAX_FORCES_MINDS};
use crate::minds::forces::{Ideal, Mind, Model, Proposition};
use crate::scenario::{Domain, Field};
use crate::source::{Node, Span};

const KEYS: [&str; 9] =
    ["propositions", "themes", "subject", "friction", "witness", "choice", "ties", "repeat_penalty", "bond"];

impl Checker<'_> {
    /// Reads the `forces` key, and declares its propositions as attributes.
    pub(super) fn declare_forces(&mut self, node: Option<&Node>) -> Model {
        let mut model = Model { friction: 0.05, witness: 0.7, bond: 0.5, ..Model::default() };
        let Some(node) = node else { return model };
        let fields = self.fields(node, "`forces`", &KEYS);
        if let Some(propositions) = self.required(&fields, "propositions") {
            model.propositions = self.propositions(propositions);
        }
        if let Some(themes) = self.required(&fields, "themes") {
            for (name, span) in self.distinct_names(themes, "theme") {
                self.mention(Sort::Theme, name, span);
                model.themes.push(name.to_owned());
            }
        }
        if model.cells() > MAX_CELLS {
            self.over_limit(node.span, "themes times propositions", MAX_CELLS, "MAX_CELLS");
            model.themes.clear();
        }
        model.subject = fields.get("subject").and_then(|node| self.prose(node)).map(str::to_owned);
        let numbers = [
            ("friction", &mut model.friction, UNIT),
            ("witness", &mut model.witness, UNIT),
            ("repeat_penalty", &mut model.repeat_penalty, 0.0..=1000.0),
            ("bond", &mut model.bond, 0.0..=1000.0),
        ];
        for (key, place, range) in numbers {
            *place = fields.get(key).and_then(|node| self.number(node, key, range)).unwrap_or(*place);
        }
        let mut is_second = |key, words: [&str; 2]| {
            fields.get(key).and_then(|node| self.choice(node, &format!("setting of `{key}` called"), &words)) == Some(1)
        };
        model.greedy = is_second("choice", ["forces", "greedy"]);
        model.random_ties = is_second("ties", ["first", "random"]);
        model
    }

    fn propositions(&mut self, node: &Node) -> Vec<Proposition> {
        let mut declared: Vec<(&str, Span, Option<&Node>)> = Vec::new();
        // A list of names, a map from names to directions, or a list that mixes the two.
        for item in node.items() {
            match item.entries() {
                Some(entries) => {
                    declared.extend(entries.iter().map(|entry| (&*entry.key, entry.key_span, Some(&entry.value))))
                }
                None => declared.extend(self.word(item, "a proposition's name").map(|name| (name, item.span, None))),
            }
        }
        if declared.is_empty() {
            self.problems.error(node.span, "there has to be at least one proposition");
        }
        let mut propositions = Vec::new();
        for (name, span, directions) in declared {
            if !self.declare_attribute(name, span, Field { domain: Domain::Range(0.0, 1.0), start: 0.5 }) {
                continue;
            }
            let directions = directions.filter(|node| !node.is_nothing()).and_then(|node| {
                let fields = self.fields(node, "a proposition", &["more", "less"]);
                let [more, less] =
                    ["more", "less"].map(|key| self.required(&fields, key).and_then(|node| self.prose(node)));
                Some([more?.to_owned(), less?.to_owned()])
            });
            propositions.push(Proposition { name: name.to_owned(), directions });
        }
        propositions
    }

    /// Reads the `ideals` and `hostility` of a character with a `forces` mind, who is the `row`th to have one.
    pub(super) fn forces_mind(&mut self, who: CharacterId, row: usize, fields: &Fields, model: &Model) -> Mind {
        if row == MAX_FORCES_MINDS {
            self.over_limit(fields.span, "characters with `forces` minds", MAX_FORCES_MINDS, "MAX_FORCES_MINDS");
        }
        let mut mind = Mind { row, ideals: vec![None; model.cells()], starting_hostility: Vec::new() };
        // With no cells, `forces` itself has been reported.
        let ideals = fields.get("ideals").filter(|_| model.cells() > 0);
        for theme in ideals.map_or(&[][..], |node| self.entries(node, "`ideals`")) {
            let themes = model.themes.iter().map(String::as_str);
            if theme.value.text().is_some() && model.propositions.iter().any(|known| known.name == *theme.key) {
                let hint = format!("write `{{{}: {{{}: …}}}}`", model.themes[0], theme.key);
                self.problems
                    .error(theme.key_span, "ideals are grouped by theme, and this is a proposition")
                    .hint(hint);
                continue;
            }
            self.mention(Sort::Theme, &theme.key, theme.key_span);
            let column = self.find(&theme.key, theme.key_span, "theme", themes);
            for entry in self.entries(&theme.value, "a theme's ideals") {
                let propositions = model.propositions.iter().map(|proposition| proposition.name.as_str());
                self.mention(Sort::Attribute, &entry.key, entry.key_span);
                let proposition = self.find(&entry.key, entry.key_span, "proposition", propositions);
                if let (Some(ideal), Some(proposition), Some(column)) = (self.ideal(&entry.value), proposition, column)
                {
                    mind.ideals[proposition * model.themes.len() + column] = Some(ideal);
                }
            }
        }
        for entry in fields.get("hostility").map_or(&[][..], |node| self.entries(node, "`hostility`")) {
            let other = self.other_character(who, &entry.key, entry.key_span);
            mind.starting_hostility.extend(other.zip(self.number(&entry.value, "hostility", -1000.0..=1000.0)));
        }
        mind
    }

    fn ideal(&mut self, node: &Node) -> Option<Ideal> {
        if node.entries().is_none_or(<[_]>::is_empty) {
            return self.number(node, "an ideal", UNIT).map(|value| Ideal { low: value, high: value });
        }
        let fields = self.fields(node, "an ideal", &["at_least", "at_most"]);
        let mut end = |key, open| fields.get(key).map_or(Some(open), |node| self.number(node, key, UNIT));
        let (low, high) = (end("at_least", 0.0), end("at_most", 1.0));
        let (low, high) = low.zip(high)?;
        if low > high {
            self.problems.error(node.span, "`at_least` is more than `at_most`, so nothing could satisfy this ideal");
        }
        Some(Ideal { low, high })
    }
}
