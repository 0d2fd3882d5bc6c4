//! Reports on a town as it is at the cursor. A person or a place is known by an id, which is the same at every step.

mod circle;
mod directory;
mod export;
mod family;
mod life;
mod living;
mod repute;
mod scenes;

pub(crate) use directory::looks;

use unscripted_format::spaced;
use unscripted_reports::{Almanac, Lot, Named, TownReport};

use super::run::Run;
use crate::model::{CharacterId, Value};
use crate::sim::Simulation;

/// A word as text gives it.
fn word(world: &Simulation, value: Value) -> String {
    spaced(&world.definition().names.words[value as usize])
}

pub(super) fn almanac_of(world: &Simulation) -> Option<Almanac> {
    let town = world.town()?;
    let calendar = town.rules.calendar;
    Some(Almanac {
        name: town.roll.name.to_string(),
        start: calendar.start,
        years: calendar.years,
        steps_a_year: calendar.steps,
        takes_newcomers: world.definition().newcomer.is_some(),
    })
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
                group: word(world, town.rules.kind(group).word),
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
        let ticks = (0..).zip(&self.history.ticks).filter(|&(step, _)| !self.history.is_paused(step));
        let stride = (self.frontier() + 1).div_ceil(points.max(1)).next_multiple_of(town.rules.calendar.steps);
        Some(TownReport {
            year: town.year(),
            hour: town.whereabouts.hour,
            population: town.roll.people.len(),
            curve: ticks.step_by(stride as usize).map(|(_, tick)| tick.population).collect(),
            stride,
            bounds: [corner(i32::min), corner(i32::max)],
            plots,
        })
    }

    /// Those of these people who have been born or have come by now.
    pub fn residents(&self, ids: &[usize]) -> Vec<Named> {
        ids.iter().filter_map(|&id| self.inhabitant(id, true)).map(|who| self.name_in_town(who)).collect()
    }

    /// The person, or else the place, that has an id by now.
    fn inhabitant(&self, id: usize, is_person: bool) -> Option<CharacterId> {
        let town = self.world.town()?;
        town.all().nth(id).filter(|&who| town.archetype(who).is_person == is_person)
    }

    fn name_in_town(&self, who: CharacterId) -> Named {
        self.named(who, self.world.store.name_of(who))
    }
}
