//! Every line that an audience could see, for a teacher to read beforehand.

mod coverage;
mod passages;
mod readable;
mod samples;
mod switched;

pub use coverage::Survey;

pub(crate) use passages::titled;
pub(crate) use switched::Switched;

use unscripted_reports::{Origin, Passage};

use crate::model::Scenario;
use passages::{rules_reached, story_texts};
use readable::Readable;

/// It leaves out what the lesson's switches have turned off, but nothing that is merely unlikely.
pub fn script(scenario: &Scenario) -> Vec<Passage> {
    let definition = &*scenario.0;
    let off = Switched::of(definition);
    let sources = story_texts(definition, Some(&off));
    let mut passages = Vec::new();
    for source in &sources {
        let readable = Readable::new(definition, &off, source.cast.clone());
        let mut lines = source.plain.clone();
        lines.extend(source.texts.iter().flat_map(|&(text, is_speech)| readable.lines(text, is_speech)));
        passages.push(Passage { source: source.origin, title: source.title.clone(), lines });
    }
    let texts = sources.iter().flat_map(|source| &source.texts).map(|&(text, _)| text).collect();
    let (reached, readable) = (rules_reached(texts, definition, Some(&off)), Readable::of_rules(definition, &off));
    for (id, rule) in
        definition.grammar.rules.iter().enumerate().filter(|&(id, rule)| reached[id] && !Readable::is_inlined(rule))
    {
        let lines = rule.versions().flat_map(|text| readable.lines(text, false)).collect();
        passages.push(Passage { source: Origin::Words, title: titled(&definition.names.rules[id]), lines });
    }
    for passage in &mut passages {
        let mut seen = std::collections::BTreeSet::new();
        passage.lines.retain(|line| !line.is_empty() && seen.insert(line.clone()));
    }
    passages.retain(|passage| !passage.lines.is_empty());
    passages
}
