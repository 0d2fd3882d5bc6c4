//! Numbers that can be read from a world by name.

use unicode_normalization::UnicodeNormalization;

use crate::expr::View;
use crate::ids::{CharacterId, EndingId};
use crate::minds::forces;
use crate::scenario::{Definition, Domain, Slot, unknown};
use crate::world::World;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Measure {
    Conflict(CharacterId),
    Hostility(CharacterId, CharacterId),
    Ending(EndingId),
    State(Slot),
}

impl Measure {
    /// The columns of a table that asks for none.
    pub fn usual(definition: &Definition) -> Vec<(String, Measure)> {
        let minds = definition.cast().filter(|&who| definition.forces.mind(who).is_some());
        minds.map(|who| (format!("conflict.{}", definition.names.character(who)), Measure::Conflict(who))).collect()
    }

    pub fn named(name: &str, definition: &Definition) -> Result<Measure, String> {
        let (name, names) = (name.trim().nfc().collect::<String>(), &definition.names);
        let with_forces = |who| match definition.forces.mind(who) {
            Some(_) => Ok(who),
            None => Err(format!("{} has no `forces` mind, so there is no `{name}`", names.character(who))),
        };
        let (head, rest) = name.split_once('.').unwrap_or((&name, ""));
        let is_state = head == "world" || names.characters.contains(head) || names.relations.contains_key(head);
        match head {
            "conflict" if !is_state => names.find_character(rest).and_then(with_forces).map(Measure::Conflict),
            "hostility" if !is_state => {
                names.find_pair(rest).and_then(|(a, b)| Ok(Measure::Hostility(with_forces(a)?, b)))
            }
            "ending" if !is_state => {
                let known = definition.endings.iter().map(|ending| &ending.name);
                let found = known.clone().position(|name| name == rest).map(EndingId::new);
                found.map(Measure::Ending).ok_or_else(|| unknown("ending", rest, known))
            }
            _ => match names.find_slot(&name) {
                Ok(slot) if matches!(names.field(slot).domain, Domain::Words(_)) => {
                    Err(format!("`{name}` is a word, and a measure is a number"))
                }
                Err(_) if !is_state => Err(format!(
                    "no measure `{name}`; use `conflict.NAME`, `hostility.NAME.NAME`, `ending.NAME`, or a path such as `NAME.purse`"
                )),
                found => found.map(Measure::State),
            },
        }
    }

    pub fn read(self, world: &World) -> f64 {
        match self {
            Measure::Conflict(who) => forces::conflict(world, who),
            Measure::Hostility(from, to) => forces::hostility(world, from, to),
            Measure::Ending(id) => f64::from(world.ending == Some(id)),
            Measure::State(slot) => world.read(slot),
        }
    }
}

impl World {
    /// A number by its name: `conflict.Ada`, `hostility.Ada.Bram`, `ending.walkout`, or a piece of state such as
    /// `Ada.purse`, `trust.Ada.Bram` or `world.servings`. True is 1 and false is 0.
    pub fn measure(&self, name: &str) -> Result<f64, String> {
        Measure::named(name, self.definition()).map(|measure| measure.read(self))
    }
}
