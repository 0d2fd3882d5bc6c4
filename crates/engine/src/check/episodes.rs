//! `places` and `episodes`.

use super::decks::Context;
use super::{Checker, Fields, Sort};
use crate::expr::{Clause, Expr, Scale, Scope, Type};
use crate::ids::{AttributeId, Value};
use crate::limits::{MAX_CUES, MAX_EPISODES, MAX_STEPS, MAX_WORDS};
use crate::scenario::{BACKDROPS, Domain, Effect, Episode, Field, Location};
use crate::source::{Entry, Node};

const KEYS: [&str; 18] = [
    "title", "place", "cast", "when", "times", "priority", "weight", "tags", "pause", "do", "opening", "cues", "until",
    "steps", "then", "closing", "talk", "target",
];
const USUAL_STEPS: u32 = 20;

impl Checker<'_> {
    /// With any places, every character has the attribute `place`.
    pub(super) fn declare_places(&mut self, node: Option<&Node>) -> (Vec<Location>, Option<AttributeId>) {
        let entries = self.section(node, "places", (MAX_WORDS, "MAX_WORDS"));
        let places = entries.iter().map(|entry| {
            self.check_spelling(&entry.key, entry.key_span);
            let fields = self.fields(
                &entry.value,
                &format!("the place `{}`", entry.key),
                &["label", "backdrop", "name", "ways", "grid", "start"],
            );
            let backdrop = fields.get("backdrop").and_then(|node| self.choice(node, "backdrop", &BACKDROPS));
            let label = self.declare_thing(entry, &fields, "place");
            Location {
                name: entry.key.to_string(),
                label,
                backdrop: BACKDROPS[backdrop.unwrap_or(0)],
                word: self.names.words.get_index_of(&*entry.key).unwrap_or(0) as Value,
            }
        });
        let places: Vec<Location> = places.collect();
        self.names.atlas.places = self.names.atlas.things.len();
        let attribute = places.first().map(|first| {
            let domain = Domain::Words(places.iter().map(|place| place.word as usize).collect());
            AttributeId::new(self.names.attributes.insert_full("place".into(), Field { domain, start: first.word }).0)
        });
        (places, attribute)
    }

    pub(super) fn declare_episodes<'n>(&mut self, top: &Fields<'n>) -> &'n [Entry] {
        let entries = self.section(top.get("episodes"), "episodes", (MAX_EPISODES, "MAX_EPISODES"));
        for entry in entries {
            self.check_spelling(&entry.key, entry.key_span);
            self.mention(Sort::Episode, &entry.key, entry.key_span);
            self.names.episodes.insert(entry.key.to_string());
        }
        let lacks =
            |key| top.get(key).is_none_or(|node| node.is_nothing() || node.entries().is_some_and(<[_]>::is_empty));
        if let Some(first) = entries.first().filter(|_| lacks("endings")) {
            let message = "a story in episodes needs `endings`, for when no episode is left";
            self.problems.error(first.key_span, message).hint("add `endings: {done: {when: false, text: The end.}}`");
        }
        entries
    }

    pub(super) fn episode(&mut self, entry: &Entry, places: &[Location], scale: Scale) -> Episode {
        let fields = self.fields(&entry.value, &format!("the episode `{}`", entry.key), &KEYS).at(entry.key_span);
        let context = Context::of_narration();
        let [set_up, then] = ["do", "then"].map(|key| self.effects(fields.get(key), &context));
        let [opening, closing] =
            ["opening", "closing"].map(|key| fields.get(key).map(|node| self.narration(node)).unwrap_or_default());
        let [when, until] = ["when", "until"].map(|key| self.conditions(fields.get(key), &[]));
        let [priority, weight] = ["priority", "weight"].map(|key| self.amount(&fields, key, &[]));
        let cues = self.list(fields.get("cues"), "entries in `cues`", (MAX_CUES, "MAX_CUES"));
        let cues: Vec<Effect> = cues.iter().map(|node| self.block(node, &context)).collect();
        let cost = 1
            + scale.characters
            + cost_of(when.iter().chain(&until), set_up.iter().chain(&then).chain(&cues), scale)
            + priority.iter().chain(&weight).map(|expr| expr.cost(scale)).sum::<u64>()
            + cues.len() as u64 * scale.characters;
        Episode {
            title: self.label(&fields, "title", &entry.key),
            place: self.required(&fields, "place").and_then(|node| self.place(node, places)).unwrap_or(0),
            cast: self.required(&fields, "cast").map(|node| self.some_characters(node)).unwrap_or_default(),
            is_off: self.is_switched_off(&fields),
            times: self.count(&fields, "times", 1).unwrap_or(1),
            pause: self.count(&fields, "pause", 0).unwrap_or(0),
            steps: self.count(&fields, "steps", 1).unwrap_or(USUAL_STEPS),
            has_talk: fields.get("talk").and_then(|node| self.flag(node)).unwrap_or(true),
            when,
            priority,
            weight,
            set_up,
            opening,
            cues,
            until,
            then,
            closing,
            cost,
        }
    }

    pub(super) fn place(&mut self, node: &Node, places: &[Location]) -> Option<usize> {
        let name = self.word(node, "the name of a place")?;
        if places.is_empty() {
            let hint = format!("add `places: {{{name}: {{backdrop: room}}}}` to the scenario");
            self.problems.error(node.span, format!("no place `{name}`")).hint(hint);
            return None;
        }
        self.mention(Sort::Word, name, node.span);
        self.find(name, node.span, "place", places.iter().map(|place| place.name.as_str()))
    }

    /// A whole number of steps or times.
    pub(super) fn count(&mut self, fields: &Fields, key: &str, least: u32) -> Option<u32> {
        self.whole_number(fields.get(key)?, key, f64::from(least)..=f64::from(MAX_STEPS)).map(|count| count as u32)
    }

    /// A number or an expression.
    pub(super) fn amount(&mut self, fields: &Fields, key: &str, scope: &Scope) -> Option<Expr> {
        self.clause(fields.get(key)?, scope, &Type::Number).map(|clause| clause.expr)
    }
}

pub(super) fn cost_of<'e>(
    clauses: impl Iterator<Item = &'e Clause>,
    effects: impl Iterator<Item = &'e Effect>,
    scale: Scale,
) -> u64 {
    let mut cost = clauses.map(|clause| clause.expr.cost(scale)).sum();
    effects.for_each(|effect| effect.expressions(&mut |expr| cost += expr.cost(scale)));
    cost
}
