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
use readable::{Readable, rule_title};

/// A line that can come in no more scenes than this is listed under each of them.
const FEW_SCENES: usize = 2;

/// It leaves out what the lesson's switches have turned off, but nothing that is merely unlikely.
pub fn script(scenario: &Scenario) -> Vec<Passage> {
    let definition = &*scenario.0;
    let off = Switched::of(definition);
    let sources = story_texts(definition, Some(&off));
    let episodes = (0..off.episodes.len()).filter(|&at| !off.episodes[at]).map(|at| off.during(at));
    let scenes = Vec::from_iter(episodes.map(|scene| (scene.open_actions(definition), scene)));
    let mut passages: Vec<Passage> = Vec::new();
    for source in &sources {
        let lines_of = |off: &Switched| {
            let readable = Readable::new(definition, off, source.cast.clone());
            let written = source.texts.iter().flat_map(|&(text, is_speech)| readable.lines(text, is_speech));
            Vec::from_iter(source.plain.iter().cloned().chain(written))
        };
        let mut lines = lines_of(&off);
        if let Some(action) = source.action.filter(|_| scenes.len() > FEW_SCENES) {
            let open = scenes.iter().enumerate().filter(|(_, (open, _))| open[action]);
            let by_scene = Vec::from_iter(open.map(|(at, (_, scene))| (at, lines_of(scene))));
            lines.retain(|line| {
                let own = Vec::from_iter(by_scene.iter().filter(|(_, lines)| lines.contains(line)).map(|own| own.0));
                let is_particular = (1..=FEW_SCENES).contains(&own.len());
                // The episodes' passages come straight after the story's.
                own.iter().filter(|_| is_particular).for_each(|at| passages[1 + at].lines.push(line.clone()));
                !is_particular
            });
        }
        passages.push(Passage { source: source.origin, title: source.title.clone(), lines });
    }
    let texts = sources.iter().flat_map(|source| &source.texts).map(|&(text, _)| text).collect();
    let (reached, readable) = (rules_reached(texts, definition, Some(&off)), Readable::of_rules(definition, &off));
    for (id, rule) in
        definition.grammar.rules.iter().enumerate().filter(|&(id, rule)| reached[id] && !Readable::is_inlined(rule))
    {
        let lines = rule.versions().flat_map(|text| readable.lines(text, false)).collect();
        passages.push(Passage { source: Origin::Words, title: rule_title(definition, id), lines });
    }
    for passage in &mut passages {
        let mut seen = std::collections::BTreeSet::new();
        passage.lines.retain(|line| !line.is_empty() && seen.insert(line.clone()));
    }
    passages.retain(|passage| !passage.lines.is_empty());
    passages
}
