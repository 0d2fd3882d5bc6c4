//! Every line that an audience could see, for a teacher to read beforehand.

mod switched;

use serde::{Deserialize, Serialize};

use super::decks::{rules_reached, story_decks};
use super::readable::Readable;
use crate::scenario::Scenario;
pub(super) use switched::Switched;

/// The lines of one action, episode or the like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Passage {
    pub source: Origin,
    /// An episode's title, an ending's or advice's label, or a name made readable. Empty for `Story` and `Talk`.
    pub title: String,
    /// One for each variant. Speech is in quotation marks, a role is shown as `‹recipient›`, a choice of words as
    /// `[this / that]`, and one of the `Words` passages by its title, as `[Bad name]`.
    pub lines: Vec<String>,
}

/// Where in the scenario a passage is from. Passages come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Origin {
    /// The title, the opening, and what is said of the cast and the places.
    Story,
    Episode,
    Action,
    Talk,
    Advice,
    /// A plot point, a direction or a trigger.
    Plot,
    Ending,
    /// A rule of the grammar.
    Words,
}

/// It leaves out what the lesson's switches have turned off, but nothing that is merely unlikely.
pub fn script(scenario: &Scenario) -> Vec<Passage> {
    let definition = &*scenario.0;
    let off = Switched::of(definition);
    let sources = story_decks(definition, Some(&off));
    let mut passages = Vec::new();
    for source in &sources {
        let readable = Readable::new(definition, &off, source.cast.clone());
        let mut lines = source.plain.clone();
        lines.extend(source.decks.iter().flat_map(|&(deck, is_speech)| readable.lines(deck, is_speech)));
        passages.push(Passage { source: source.origin, title: source.title.clone(), lines });
    }
    let decks = sources.iter().flat_map(|source| &source.decks).map(|&(deck, _)| deck).collect();
    let (reached, readable) = (rules_reached(decks, definition, Some(&off)), Readable::of_rules(definition, &off));
    for (id, rule) in
        definition.grammar.rules.iter().enumerate().filter(|&(id, rule)| reached[id] && !Readable::is_inlined(rule))
    {
        let lines = rule.versions().flat_map(|deck| readable.lines(deck, false)).collect();
        passages.push(Passage {
            source: Origin::Words,
            title: super::decks::titled(&definition.names.rules[id]),
            lines,
        });
    }
    for passage in &mut passages {
        let mut seen = std::collections::BTreeSet::new();
        passage.lines.retain(|line| !line.is_empty() && seen.insert(line.clone()));
    }
    passages.retain(|passage| !passage.lines.is_empty());
    passages
}
