//! The player as the plot director takes them to be.

use unscripted_format::descending;
use unscripted_reports::{Assumed, Habit, PlayerModel};

use super::interventions::shown;
use crate::model::{CharacterId, Kind, PropertyId, Slot, Value};
use crate::state::{Believed, View};
use crate::workbench::run::Run;
use crate::workbench::script::titled;

impl Run {
    pub(crate) fn player_model(&self, player: CharacterId) -> PlayerModel {
        let (world, definition) = (&self.world, self.world.definition());
        let (things, view) = (definition.things(), Believed::by(player, world));
        let known = |kind, is_known| {
            things.all(kind).filter(move |&thing| (world.read(Slot::Knows(player, thing)) != 0.0) == is_known)
        };
        let labels =
            |kind, is_known| known(kind, is_known).map(|thing| things.list[thing.index()].label.clone()).collect();
        let assumed = |label: &str, slot| {
            let [believed, real] =
                [view.read(slot), world.read(slot)].map(|place: Value| shown(&self.world, Kind::Place, place));
            Assumed { label: label.to_owned(), believed, real }
        };
        let others = world.present().filter(|&who| who != player);
        let people = others.filter_map(|who| Some(assumed(world.name(who), Slot::Attribute(who, definition.place?))));
        let things = known(Kind::Object, true)
            .map(|object| assumed(&things.list[object.index()].label, Slot::Property(object, PropertyId::PLACE)));
        let habits = world.directors.habits.weights().map(|((action, cue), weight)| Habit {
            action: action.map(|action| titled(&definition.action(action).name)),
            cue,
            weight,
        });
        let mut habits: Vec<Habit> = habits.collect();
        habits.sort_by_cached_key(|each| descending(each.weight));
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
