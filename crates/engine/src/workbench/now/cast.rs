//! What does not change during a run.

use std::collections::BTreeMap;

use rand::RngExt;
use unscripted_format::{DirectorKind, FEATURES, SHEET};
use unscripted_reports::{AdviceKind, Cast, Member, Place, Quality};

use crate::model::{Character, CharacterId, Controller, Proposition};
use crate::sim::Simulation;
use crate::state::{Dice, Purpose};
use crate::workbench::run::told_of;
use crate::workbench::town::{almanac_of, looks};

/// The summed hostility at which a pair are rivals, in a story that has no `forces` to say.
const FELT_BOND: f64 = 0.4;

pub(crate) fn cast_of(world: &Simulation) -> Cast {
    let definition = world.definition();
    let model = &definition.forces;
    let quality = |known: &Proposition| Quality { name: known.name.clone(), directions: known.directions.clone() };
    let advice = definition.names.advice.iter().zip(&definition.advice).filter(|(_, advice)| !advice.is_off);
    let (opening_lines, opening) = world.opening().map(|event| (told_of(&event).lines, event.line)).unzip();
    Cast {
        title: definition.title.clone(),
        about: definition.about.clone(),
        language: definition.language.code.clone(),
        right_to_left: definition.language.right_to_left,
        languages: definition.translation.languages.clone(),
        words: definition.translation.stage.clone(),
        members: definition.cast().filter(|_| !definition.is_town()).map(|who| member_of(world, who)).collect(),
        written: if definition.is_town() { 0 } else { definition.characters.len() },
        actions: definition.actions.len(),
        has_ending: !definition.endings.is_empty(),
        is_game: definition.cast().any(|who| world.controller(who) == Controller::Person),
        is_explored: definition.explorer().is_some(),
        opening: opening.as_ref().map(|line| line.without_aside().to_owned()),
        opening_lines: opening_lines.unwrap_or_default(),
        backstory: opening.map(|line| line.aside).unwrap_or_default(),
        qualities: model.propositions.iter().map(quality).collect(),
        themes: model.themes.clone(),
        subject: model.subject.clone(),
        bond: if model.cells() == 0 && !definition.affect.minds.is_empty() { FELT_BOND } else { model.bond },
        backdrop: definition.stage.backdrop.to_owned(),
        table: definition.stage.table,
        places: definition.things().list[..definition.things().places]
            .iter()
            .zip(&definition.names.words)
            .map(|(place, name)| Place {
                name: name.clone(),
                label: place.label.clone(),
                backdrop: place.backdrop.to_owned(),
            })
            .collect(),
        episodes: definition.episodes.len(),
        advisee: definition.talk.as_ref().map(|talk| talk.with.index()),
        advice: advice.map(|(name, advice)| AdviceKind { name: name.clone(), label: advice.label.clone() }).collect(),
        lesson: definition.names.lesson.clone(),
        town: almanac_of(world),
        has_news: definition.news.is_some(),
        is_directed: definition.director.kind != DirectorKind::None || definition.director.story.has_target(),
        has_patterns: !definition.patterns.0.is_empty(),
    }
}

/// Someone whom a story has made, or a guest in a town. The page treats them as one more of the cast.
pub(crate) fn newcomer_of(world: &Simulation, who: CharacterId) -> Member {
    let pronouns = world.definition().language.pronouns.keys()[world.store.entity(who).identity.pronouns].clone();
    let (name, has_affect) = (world.called(who).to_owned(), world.profile(who).is_some());
    Member { shown: name.clone(), name, looks: looks(world, who), pronouns, has_affect, ..Member::default() }
}

fn member_of(world: &Simulation, who: CharacterId) -> Member {
    let definition = world.definition();
    let (character, model) = (&definition.characters[who.index()], &definition.forces);
    let by_theme =
        |quality| model.ideals(who, quality).map(|(_, ideal)| ideal.map(|ideal| [ideal.low, ideal.high])).collect();
    let parts = SHEET.into_iter().zip(&character.sheet.parts).filter(|(_, part)| !part.is_empty());
    Member {
        name: definition.names.character(who).to_owned(),
        shown: world.store.shown(who).to_owned(),
        about: character.about.clone(),
        looks: deal_looks(who, character, world.dice),
        pronouns: definition.language.pronouns.keys()[character.pronouns].clone(),
        ideals: model.mind(who).map(|_| (0..model.propositions.len()).map(by_theme).collect()),
        has_affect: definition.affect.profile(who).is_some(),
        sheet: parts.map(|(name, part)| (name.to_owned(), part.clone())).collect(),
        ties: character.sheet.ties.iter().map(|(other, tie)| (other.index(), tie.clone())).collect(),
    }
}

pub(crate) fn deal_looks(id: CharacterId, character: &Character, dice: Dice) -> BTreeMap<String, String> {
    let mut rng = dice.stream(Purpose::Looks, 0, Some(id));
    let features = FEATURES.iter().zip(character.looks).map(|(feature, fixed)| {
        // Drawn even when fixed, so that fixing one feature leaves the others as they were.
        let dealt = rng.random_range(0..feature.dealt as u32) as usize;
        (feature.name.to_owned(), feature.words[fixed.unwrap_or(dealt)].to_owned())
    });
    features.collect()
}
