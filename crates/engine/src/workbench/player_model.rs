//! The player as the plot director takes them to be.

use serde::{Deserialize, Serialize};

use super::decks::titled;
use super::strings::shown;
use super::{Note, Run};
use crate::arrange::Arrange;
use crate::directors::plot::Cue;
use crate::expr::View;
use crate::ids::{CharacterId, PropertyId, Value};
use crate::minds::beliefs::Believed;
use crate::scenario::{Kind, Slot};

/// What the director thinks the player knows, and is like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerModel {
    pub facts: Vec<Note>,
    /// The labels of the others.
    pub unknown_facts: Vec<String>,
    /// The labels of places.
    pub visited: Vec<String>,
    pub people: Vec<Assumed>,
    /// Those that they have seen.
    pub things: Vec<Assumed>,
    /// The strongest first.
    pub habits: Vec<Habit>,
}

/// Where the player takes someone or something to be, and where it is, as the labels of places.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assumed {
    pub label: String,
    /// `None` if they have no idea.
    pub believed: Option<String>,
    /// `None` if it is nowhere.
    pub real: Option<String>,
}

/// A sort of option that has been open to the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    /// The action's name made readable. `None` is passing.
    pub action: Option<String>,
    pub cue: Cue,
    /// The model takes an option in proportion to this.
    pub weight: f64,
}

impl Run {
    pub(super) fn player_model(&self, player: CharacterId) -> PlayerModel {
        let (world, definition) = (&self.world, self.world.definition());
        let (atlas, view) = (definition.atlas(), Believed { world, who: player });
        let known = |kind, is_known| {
            atlas.all(kind).filter(move |&thing| (world.read(Slot::Knows(player, thing)) != 0.0) == is_known)
        };
        let labels =
            |kind, is_known| known(kind, is_known).map(|thing| atlas.things[thing.index()].label.clone()).collect();
        let assumed = |label: &str, slot| {
            let [believed, real] =
                [view.read(slot), world.read(slot)].map(|place: Value| shown(definition, Kind::Place, place));
            Assumed { label: label.to_owned(), believed, real }
        };
        let others = world.present().filter(|&who| who != player);
        let people = others
            .filter_map(|who| Some(assumed(definition.names.character(who), Slot::Attribute(who, definition.place?))));
        let things = known(Kind::Object, true)
            .map(|object| assumed(&atlas.things[object.index()].label, Slot::Property(object, PropertyId::PLACE)));
        let habits = world.plot.habits.weights().map(|((action, cue), weight)| Habit {
            action: action.map(|action| titled(&definition.action(action).name)),
            cue,
            weight,
        });
        let mut habits: Vec<Habit> = habits.collect();
        habits.greatest_first(|each| each.weight);
        PlayerModel {
            facts: self.notebook(player),
            unknown_facts: labels(Kind::Fact, false),
            visited: labels(Kind::Place, true),
            people: people.collect(),
            things: things.collect(),
            habits,
        }
    }
}
