//! Those who matter most to one resident.

use unscripted_format::{descending, spaced};
use unscripted_reports::{Acquaintance, Circle};

use crate::model::{CharacterId, Domain, RelationId, Slot};
use crate::state::View;
use crate::workbench::run::Run;

/// The most friends, and the most rivals.
const CIRCLE: usize = 8;
/// How many of each are drawn round someone.
const DRAWN: [usize; 2] = [7, 5];
/// The share of the range of `liking` at which two others are joined.
const STRONG: f64 = 0.25;

impl Run {
    /// With no such resident, it is round whoever is played, or else whoever has the strongest feelings for and against.
    pub fn circle(&self, id: Option<usize>) -> Option<Circle> {
        let (world, town) = (&self.world, self.world.town()?);
        let (liking, full) = self.liking()?;
        let share = |from, to| world.read(Slot::Relation(liking, from, to)) / full;
        let range = |&who: &CharacterId| {
            let living = town.tied(liking, who).iter().filter(|&&other| town.is_present(other));
            let (low, high) = living
                .fold((0.0, 0.0), |(low, high), &other| (share(who, other).min(low), share(who, other).max(high)));
            descending(high - low)
        };
        let chosen = id.and_then(|id| self.inhabitant(id, true)).or_else(|| self.upcoming().played().next());
        let who = chosen.or_else(|| world.present().min_by_key(range))?;
        let sides = [1.0, -1.0].into_iter().zip(DRAWN);
        let people: Vec<Acquaintance> =
            sides.flat_map(|(sign, most)| self.acquaintances(who, sign).into_iter().take(most)).collect();
        let pairs = (0..people.len()).flat_map(|a| (0..a).map(move |b| [b, a]));
        let links = pairs.map(|pair| {
            let [a, b] = pair.map(|at| CharacterId::new(people[at].listing.id));
            (pair, (share(a, b) + share(b, a)) / 2.0)
        });
        Some(Circle { centre: self.listing(who), links: links.filter(|link| link.1.abs() >= STRONG).collect(), people })
    }

    /// The town's, with the furthest that it can be from 0.
    fn liking(&self) -> Option<(RelationId, f64)> {
        let id = self.world.store.rules.liking?;
        let Domain::Range(low, high) = self.world.definition().names.relations[id.index()].domain else { return None };
        Some((id, high.max(-low).max(f64::MIN_POSITIVE)))
    }

    /// Friends if `sign` is positive, and rivals if it is negative.
    pub(super) fn acquaintances(&self, who: CharacterId, sign: f64) -> Vec<Acquaintance> {
        let (world, town) = (&self.world, &self.world.store);
        let relations = &world.definition().names.relations;
        let Some((id, full)) = self.liking() else { return Vec::new() };
        let share = |from, to| world.read(Slot::Relation(id, from, to)) / full;
        let parting = self.history.partings.iter().find(|parting| parting.who == who && !town.is_present(who));
        let returned = |other| match parting {
            Some(parting) => parting.liked_by.iter().find(|known| known.0 == other).map(|known| known.1 / full),
            None => Some(share(other, who)),
        };
        let when = town.entity(who).left.unwrap_or(town.clock + 1);
        let was_there = |other: CharacterId| town.entity(other).left.is_none_or(|left| left >= when);
        let known =
            town.tied(id, who).iter().copied().filter(|&other| was_there(other) && town.archetype(other).is_person);
        let mut known: Vec<CharacterId> = known.filter(|&other| sign * share(who, other) > 0.0).collect();
        known.sort_by_cached_key(|&other| descending(sign * share(who, other)));
        let described = known.into_iter().take(CIRCLE).map(|other| {
            let holds = |index| world.read(Slot::Relation(RelationId::new(index), who, other)) != 0.0;
            let flags = relations
                .iter()
                .enumerate()
                .filter(|&(index, (_, field))| matches!(field.domain, Domain::Flag) && holds(index));
            Acquaintance {
                listing: self.listing(other),
                liking: share(who, other),
                returned: returned(other),
                ties: flags.map(|(_, (name, _))| spaced(name)).collect(),
            }
        });
        described.collect()
    }
}
