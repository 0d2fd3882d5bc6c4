//! Reports on a town as it is at the cursor. A person or a place is known by an id, which is the same at every step.

mod directory;
mod export;
mod family;
mod life;
mod occasions;

use serde::{Deserialize, Serialize};

pub use directory::{Directory, Listing, Lookup};
pub use export::{Notation, Records};
pub use family::{FamilyTree, Relative};
pub use life::{Acquaintance, Life, Pastime, Premises, Spell};
pub use occasions::{Miscast, SceneOffer};

use super::Run;
use crate::ids::{CharacterId, Value};
use crate::text::spaced;
use crate::world::World;

/// What does not change about a town during a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Almanac {
    pub name: String,
    pub start: i32,
    /// How long it usually runs.
    pub years: u32,
    /// So the end of year `y` is step `(y + 1 - start) * steps_a_year`.
    pub steps_a_year: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TownReport {
    pub year: i32,
    /// The hour of the week that the step sampled, from midnight on Monday.
    pub hour: u32,
    pub population: usize,
    /// The population from step 0 to the frontier, at every `stride`th step, which is always the start of a year.
    pub curve: Vec<u32>,
    pub stride: u32,
    /// The least and the greatest `x` and `y` of the plots. The first place was built at 0, 0.
    pub bounds: [[i32; 2]; 2],
    pub plots: Vec<Lot>,
}

/// A plot, and what stands on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lot {
    pub x: i32,
    pub y: i32,
    pub id: usize,
    pub name: String,
    pub kind: String,
    /// The archetype that its kind inherits from, if that is not the root of them all; otherwise its kind.
    pub group: String,
    pub is_dwelling: bool,
    pub dwellers: usize,
    pub staff: usize,
    /// How many were there at the step's hour.
    pub crowd: usize,
    pub capacity: usize,
}

/// A word as text gives it.
fn word(world: &World, value: Value) -> String {
    spaced(&world.definition().names.words[value as usize])
}

impl Almanac {
    pub(super) fn of(world: &World) -> Option<Almanac> {
        let town = world.town()?;
        let calendar = town.charter.calendar;
        Some(Almanac {
            name: town.name.to_string(),
            start: calendar.start,
            years: calendar.years,
            steps_a_year: calendar.steps,
        })
    }
}

impl Run {
    /// The curve has at most `points` points. `None` unless the story is a town, like the other reports here.
    pub fn town(&self, points: u32) -> Option<TownReport> {
        let (world, town) = (&self.world, self.world.town()?);
        let plots = town.map().map(|((x, y), place)| {
            let (entity, kind) = (town.entity(place), town.archetype(place));
            let group = kind.lineage[usize::from(kind.lineage.len() > 2)];
            Lot {
                x,
                y,
                id: place.index(),
                name: town.name_of(place).to_string(),
                kind: word(world, kind.word),
                group: word(world, town.charter.kind(group).word),
                is_dwelling: kind.is_dwelling,
                dwellers: entity.dwellers.len(),
                staff: entity.staff.len(),
                crowd: town.company(place).iter().filter(|&&who| town.is_present(who)).count(),
                capacity: kind.capacity,
            }
        });
        let plots: Vec<Lot> = plots.collect();
        let corner =
            |pick: fn(i32, i32) -> i32| plots.iter().fold([0, 0], |[x, y], lot| [pick(x, lot.x), pick(y, lot.y)]);
        let stride = (self.frontier() + 1).div_ceil(points.max(1)).next_multiple_of(town.charter.calendar.steps);
        Some(TownReport {
            year: town.year(),
            hour: town.whereabouts.hour,
            population: town.residents.len(),
            curve: self.history.ticks.iter().step_by(stride as usize).map(|tick| tick.population).collect(),
            stride,
            bounds: [corner(i32::min), corner(i32::max)],
            plots,
        })
    }

    /// Those of these people who have been born or have come by now.
    pub fn residents(&self, ids: &[usize]) -> Vec<super::Named> {
        ids.iter().filter_map(|&id| self.inhabitant(id, true)).map(|who| self.name_in_town(who)).collect()
    }

    /// The person, or else the place, that has an id by now.
    fn inhabitant(&self, id: usize, is_person: bool) -> Option<CharacterId> {
        let town = self.world.town()?;
        town.all().nth(id).filter(|&who| town.archetype(who).is_resident == is_person)
    }

    fn name_in_town(&self, who: CharacterId) -> super::Named {
        self.named(who, self.world.the_town().name_of(who))
    }
}
