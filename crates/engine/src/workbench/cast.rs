//! What does not change during a run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Almanac;
use crate::ids::CharacterId;
use crate::scenario::{Lesson, SHEET, deal_looks};
use crate::world::{Controller, World};

/// The summed hostility at which a pair are rivals, in a story that has no `forces` to say.
const FELT_BOND: f64 = 0.4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub title: String,
    pub about: String,
    pub language: String,
    pub right_to_left: bool,
    pub members: Vec<Member>,
    pub actions: usize,
    pub has_ending: bool,
    /// Whether a person plays someone from the start.
    pub is_game: bool,
    /// Whether they have places to explore, and so perceive only what is near.
    pub is_explored: bool,
    /// The opening, as step 1 will tell it if no input comes first.
    pub opening: Option<String>,
    pub qualities: Vec<Quality>,
    pub themes: Vec<String>,
    pub subject: Option<String>,
    /// The summed hostility at which a pair are rivals.
    pub bond: f64,
    pub backdrop: String,
    pub table: bool,
    pub places: Vec<Place>,
    /// How many episodes are written. A run meets only some.
    pub episodes: usize,
    /// Who asks for advice.
    pub advisee: Option<usize>,
    /// Leaves out any that a switch has turned off.
    pub advice: Vec<AdviceKind>,
    pub lesson: Option<Lesson>,
    /// A town has this, and no `members`.
    pub town: Option<Almanac>,
    pub has_patterns: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub label: String,
    /// One of `vocabulary("backdrop")`.
    pub backdrop: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AdviceKind {
    /// For [`Input::advice`](crate::Input::advice).
    pub name: String,
    /// For its button.
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    pub about: String,
    pub looks: BTreeMap<String, String>,
    /// The name of their set of pronouns.
    pub pronouns: String,
    /// With a `forces` mind: by quality and then by theme, the values that satisfy them.
    pub ideals: Option<Vec<Vec<Option<[f64; 2]>>>>,
    pub has_affect: bool,
    /// The parts of their character sheet that are filled in, each by its name in `vocabulary("sheet")`.
    pub sheet: Vec<(String, Vec<String>)>,
    /// What their sheet says of other characters.
    pub ties: Vec<(usize, String)>,
}

/// A proposition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub name: String,
    /// The words for more of it and for less.
    pub directions: Option<[String; 2]>,
}

impl Cast {
    pub(super) fn of(world: &World) -> Cast {
        let definition = world.definition();
        let model = &definition.forces;
        let quality = |known: &crate::minds::forces::Proposition| Quality {
            name: known.name.clone(),
            directions: known.directions.clone(),
        };
        let advice = definition.names.advice.iter().zip(&definition.advice).filter(|(_, advice)| !advice.is_off);
        Cast {
            title: definition.title.clone(),
            about: definition.about.clone(),
            language: definition.language.code.clone(),
            right_to_left: definition.language.right_to_left,
            members: definition
                .cast()
                .filter(|_| definition.town.is_none())
                .map(|who| Member::of(world, who))
                .collect(),
            actions: definition.actions.len(),
            has_ending: !definition.endings.is_empty(),
            is_game: definition.cast().any(|who| world.controller(who) == Controller::Person),
            is_explored: definition.explorer().is_some(),
            opening: world.opening().map(|event| event.line.prose),
            qualities: model.propositions.iter().map(quality).collect(),
            themes: model.themes.clone(),
            subject: model.subject.clone(),
            bond: if model.cells() == 0 && !definition.affect.minds.is_empty() { FELT_BOND } else { model.bond },
            backdrop: definition.stage.backdrop.to_owned(),
            table: definition.stage.table,
            places: definition
                .places
                .iter()
                .map(|place| Place { label: place.label.clone(), backdrop: place.backdrop.to_owned() })
                .collect(),
            episodes: definition.episodes.len(),
            advisee: definition.talk.as_ref().map(|talk| talk.with.index()),
            advice: advice
                .map(|(name, advice)| AdviceKind { name: name.clone(), label: advice.label.clone() })
                .collect(),
            lesson: definition.names.lesson.clone(),
            town: Almanac::of(world),
            has_patterns: !definition.patterns.0.is_empty(),
        }
    }
}

impl Member {
    fn of(world: &World, who: CharacterId) -> Member {
        let definition = world.definition();
        let (character, model) = (&definition.characters[who.index()], &definition.forces);
        let by_theme =
            |quality| model.ideals(who, quality).map(|(_, ideal)| ideal.map(|ideal| [ideal.low, ideal.high])).collect();
        let parts = SHEET.into_iter().zip(&character.sheet.parts).filter(|(_, part)| !part.is_empty());
        Member {
            name: definition.names.character(who).to_owned(),
            about: character.about.clone(),
            looks: deal_looks(who, character, world.dice),
            pronouns: definition.language.pronouns.keys()[character.pronouns].clone(),
            ideals: model.mind(who).map(|_| (0..model.propositions.len()).map(by_theme).collect()),
            has_affect: definition.affect.profile(who).is_some(),
            sheet: parts.map(|(name, part)| (name.to_owned(), part.clone())).collect(),
            ties: character.sheet.ties.iter().map(|(other, tie)| (other.index(), tie.clone())).collect(),
        }
    }
}
