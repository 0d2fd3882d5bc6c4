//! What does not change during a run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ids::CharacterId;
use crate::scenario::deal_looks;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    pub title: String,
    pub about: String,
    pub language: String,
    pub right_to_left: bool,
    pub members: Vec<Member>,
    pub actions: usize,
    pub has_ending: bool,
    /// The opening, as step 1 will tell it if no input comes first.
    pub opening: Option<String>,
    pub qualities: Vec<Quality>,
    pub themes: Vec<String>,
    pub subject: Option<String>,
    /// The summed hostility at which a pair are rivals.
    pub bond: f64,
    pub is_greedy: bool,
    pub backdrop: String,
    pub table: bool,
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
        Cast {
            title: definition.title.clone(),
            about: definition.about.clone(),
            language: definition.language.code.clone(),
            right_to_left: definition.language.right_to_left,
            members: definition.cast().map(|who| Member::of(world, who)).collect(),
            actions: definition.actions.len(),
            has_ending: !definition.endings.is_empty(),
            opening: world.preview_opening(),
            qualities: model.propositions.iter().map(quality).collect(),
            themes: model.themes.clone(),
            subject: model.subject.clone(),
            bond: model.bond,
            is_greedy: model.greedy,
            backdrop: definition.stage.backdrop.to_owned(),
            table: definition.stage.table,
        }
    }
}

impl Member {
    fn of(world: &World, who: CharacterId) -> Member {
        let definition = world.definition();
        let (character, model) = (&definition.characters[who.index()], &definition.forces);
        let by_theme =
            |quality| model.ideals(who, quality).map(|(_, ideal)| ideal.map(|ideal| [ideal.low, ideal.high])).collect();
        Member {
            name: definition.names.character(who).to_owned(),
            about: character.about.clone(),
            looks: deal_looks(who, character, world.dice),
            pronouns: definition.language.pronouns.keys()[character.pronouns].clone(),
            ideals: model.mind(who).map(|_| (0..model.propositions.len()).map(by_theme).collect()),
        }
    }
}
