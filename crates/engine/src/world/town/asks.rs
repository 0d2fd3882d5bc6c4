//! The answers to a town's functions.

use super::Town;
use crate::expr::{Ask, View, all_hold};
use crate::ids::{AttributeId, CharacterId, KindId, NOBODY, Value};
use crate::minds::resident;
use crate::world::World;

/// The kinship of two people who have no forebear in common.
const UNRELATED: u8 = 99;

impl Ask {
    /// An argument that it does not take is `NOBODY`.
    pub(crate) fn answer(self, view: &impl View, [first, second]: [Value; 2]) -> Value {
        let world = view.world();
        let (town, someone) = (world.the_town(), |who: Option<CharacterId>| who.map_or(NOBODY, CharacterId::value));
        let (charter, who) = (&town.charter, CharacterId::from_value(first));
        let pair = who.zip(CharacterId::from_value(second));
        let count = |of: &dyn Fn(CharacterId) -> usize| who.map_or(0, of) as f64;
        let parents = |who| &town.entity(who).identity.parents;
        match self {
            Ask::Year => f64::from(town.year()),
            Ask::Month => {
                f64::from(town.step.saturating_sub(1) % charter.calendar.steps * 12 / charter.calendar.steps + 1)
            }
            Ask::Population => town.residents.len() as f64,
            Ask::Count(kind) => town.of_kind[kind.index()].len() as f64,
            Ask::IsA(kind) => f64::from(who.is_some_and(|who| town.archetype(who).lineage.contains(&kind))),
            Ask::Provider(service) => {
                someone(charter.providers[service].iter().find_map(|kind| town.of_kind[kind.index()].first().copied()))
            }
            Ask::Curve(curve) => along(&charter.curves[curve], first),
            Ask::Tied(id) => {
                let other =
                    who.and_then(|who| town.tied(id, who).iter().copied().find(|&other| town.is_present(other)));
                who.zip(other)
                    .and_then(|(who, other)| town.tie_writer(id, who, other))
                    .into_iter()
                    .for_each(|event| view.recall(event));
                someone(other)
            }
            Ask::Level => charter.occupation(first).map_or(0.0, |job| charter.occupations[job].level),
            Ask::Children => count(&|who| town.entity(who).children.len()),
            Ask::Dwellers => count(&|place| town.entity(place).dwellers.len()),
            Ask::Staff => count(&|place| town.entity(place).staff.len()),
            Ask::Room => count(&|place| town.room(place)),
            Ask::Outdated => f64::from(who.is_some_and(|who| town.is_outdated(town.kind_of(who)))),
            Ask::Kinship => f64::from(pair.map_or(UNRELATED, |(a, b)| town.kinship(a, b))),
            Ask::ChildOf => f64::from(pair.is_some_and(|(child, parent)| parents(child).contains(&parent))),
            Ask::Siblings => {
                f64::from(pair.is_some_and(|(a, b)| a != b && parents(a).iter().any(|one| parents(b).contains(one))))
            }
            Ask::Affinity => pair.map_or(0.0, |(a, b)| resident::affinity(town, a, b)),
            Ask::Chemistry => pair.map_or(0.0, |(a, b)| resident::chemistry(town, a, b)),
            Ask::Opening => pair.and_then(|(place, who)| opening(world, place, who)).unwrap_or(charter.no_job),
            Ask::CanOwn => f64::from(pair.is_some_and(|(who, place)| world.can_own(who, town.kind_of(place)))),
        }
    }
}

/// Straight between points, and level beyond the ends.
fn along(points: &[(f64, f64)], x: f64) -> f64 {
    let at = points.partition_point(|point| point.0 <= x);
    let ((x0, y0), (x1, y1)) = (points[at.saturating_sub(1)], points[at.min(points.len() - 1)]);
    if x1 > x0 { y0 + (y1 - y0) * ((x - x0) / (x1 - x0)) } else { y0 }
}

/// The best job at a place that someone is fit for, among those that are vacant or already theirs.
fn opening(world: &World, place: CharacterId, who: CharacterId) -> Option<Value> {
    let town = world.the_town();
    let held = (town.holder(who, AttributeId::WORK) == Some(place)).then(|| town.value(who, AttributeId::JOB));
    let posts = town.archetype(place).jobs.iter().zip(&town.entity(place).filled);
    let mut open = posts.map(|(&(job, posts), &filled)| (&town.charter.occupations[job], filled < posts));
    let best = open
        .find(|(job, is_vacant)| (*is_vacant || held == Some(job.word)) && all_hold(&job.when, world, &[who.value()]));
    best.map(|(job, _)| job.word)
}

impl World {
    pub(super) fn can_own(&self, who: CharacterId, kind: KindId) -> bool {
        let charter = &self.the_town().charter;
        charter.kind(kind).owner.is_none_or(|job| all_hold(&charter.occupations[job].when, self, &[who.value()]))
    }
}

impl Town {
    /// Whether its era will be over by the next step.
    pub(super) fn is_outdated(&self, kind: KindId) -> bool {
        f64::from(self.charter.calendar.year(self.step + 1)) > self.charter.kind(kind).era[1]
    }

    /// The births between two people by way of their nearest common forebear: 1 for a parent, and 4 for a cousin.
    fn kinship(&self, a: CharacterId, b: CharacterId) -> u8 {
        let [ours, theirs] = [a, b].map(|who| &self.entity(who).identity.ancestry);
        let shared = ours.iter().flat_map(|&(forebear, up)| {
            theirs.iter().filter(move |&&(other, _)| other == forebear).map(move |&(_, down)| up + down)
        });
        shared.min().unwrap_or(UNRELATED)
    }
}
