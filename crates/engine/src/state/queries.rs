//! The answers to the functions that read more than one piece of state.

use unscripted_format::limits::MAX_STEPS;

use super::eval::{Truth, View, all_hold};
use super::news::Gist;
use super::store::UNRELATED;
use super::visit::has_trait;
use crate::model::{ArchetypeId, AttributeId, CharacterId, DeedId, Last, NOBODY, Query, Recall, TownQuery, Value};

/// Without news, everyone knows all that has happened.
fn knower(view: &dyn View) -> Option<CharacterId> {
    view.truth().definition().news.as_ref().and_then(|_| view.knower())
}

pub(super) fn last(part: Last, view: &dyn View) -> Value {
    let state = view.truth().state;
    let memory = match knower(view) {
        Some(who) => state.beliefs.noticed(who),
        None => Some(&state.memory),
    };
    let Some(last) = memory.and_then(|memory| memory.last) else { return NOBODY };
    view.recall(last.event);
    match part {
        Last::Action => state.definition().names.actions[last.action.index()] as f64,
        Last::Actor => last.actor.value(),
        Last::Target => last.target.map_or(NOBODY, CharacterId::value),
    }
}

/// At a deed by someone and to someone. `None` is anyone, and `Some(None)` is nobody.
pub(super) fn look_back(
    recall: Recall,
    deed: DeedId,
    [by, to]: [Option<Option<CharacterId>>; 2],
    view: &dyn View,
) -> Value {
    let (state, asks_of_nobody) = (view.truth().state, by == Some(None) || to == Some(None));
    let tally = match knower(view) {
        Some(who) => state.known_tally(who, Gist { deed, people: [by, to] }),
        None => state.memory.tally(deed, by.flatten(), to.flatten()).filter(|_| !asks_of_nobody),
    };
    match (recall, tally) {
        // A town counts in years, so that its level of detail changes nothing.
        (Recall::Since, Some(tally)) => {
            f64::from(state.time() - tally.step) / f64::from(state.store.rules.calendar.steps)
        }
        (Recall::Since, None) => f64::from(MAX_STEPS),
        (_, None) => 0.0,
        (Recall::Lately, Some(tally)) if tally.step < state.episodes.opened => 0.0,
        (_, Some(tally)) => {
            view.recall(tally.event);
            if recall == Recall::Times { f64::from(tally.count) } else { 1.0 }
        }
    }
}

impl Query {
    pub(super) fn answer(
        self,
        view: &dyn View,
        who: Option<CharacterId>,
        towards: Option<Option<CharacterId>>,
    ) -> Value {
        let Truth { state, minds } = view.truth();
        match (self, who) {
            (Query::During(id), _) => f64::from(state.episodes.latest == Some(id)),
            (Query::Played(id), _) => f64::from(state.episodes.played(id)),
            (Query::Elapsed, _) => f64::from(state.step - state.episodes.opened),
            (Query::Heard, _) => {
                let sound = who.and_then(|who| state.heard(who)).inspect(|sound| view.recall(sound.event));
                sound.map_or(state.definition().things().nowhere(), |sound| sound.place.value())
            }
            (Query::Done(point), _) => {
                f64::from(state.plot.done(point).inspect(|done| view.recall(done.event)).is_some())
            }
            (Query::Turns, _) => f64::from(state.plot.turns),
            (Query::Rival | Query::Friend, None) => NOBODY,
            (_, None) => 0.0,
            (Query::Is(at), Some(who)) => f64::from(has_trait(view, who, at)),
            (Query::HasGoal(id), Some(who)) => {
                f64::from(state.profile(who).is_some_and(|profile| profile.goal(id).is_some()))
            }
            (_, Some(who)) => minds.answer(self, who, towards, view),
        }
    }
}

impl TownQuery {
    /// An argument that it does not take is `NOBODY`.
    pub(crate) fn answer(self, view: &impl View, [first, second]: [Value; 2]) -> Value {
        let world = view.truth();
        let (store, someone) = (&world.store, |who: Option<CharacterId>| who.map_or(NOBODY, CharacterId::value));
        let (rules, who) = (&store.rules, CharacterId::from_value(first));
        let pair = who.zip(CharacterId::from_value(second));
        let count = |of: &dyn Fn(CharacterId) -> usize| who.map_or(0, of) as f64;
        let parents = |who| &store.entity(who).identity.parents;
        match self {
            TownQuery::Year => f64::from(store.year()),
            TownQuery::Month => {
                f64::from(store.clock.saturating_sub(1) % rules.calendar.steps * 12 / rules.calendar.steps + 1)
            }
            TownQuery::Population => store.roll.people.len() as f64,
            TownQuery::Count(kind) => store.roll.of_kind[kind.index()].len() as f64,
            TownQuery::IsA(kind) => f64::from(who.is_some_and(|who| store.archetype(who).lineage.contains(&kind))),
            TownQuery::Provider(service) => someone(
                rules.providers[service].iter().find_map(|kind| store.roll.of_kind[kind.index()].first().copied()),
            ),
            TownQuery::Curve(curve) => along(&rules.curves[curve], first),
            TownQuery::Tied(id) => {
                let other = who.and_then(|who| store.related(id, who).find(|&other| store.is_present(other)));
                who.zip(other)
                    .and_then(|(who, other)| store.tie_writer(id, who, other))
                    .into_iter()
                    .for_each(|event| view.recall(event));
                someone(other)
            }
            TownQuery::Level => rules.occupation(first).map_or(0.0, |job| rules.occupations[job].level),
            TownQuery::Children => count(&|who| store.entity(who).children.len()),
            TownQuery::Dwellers => count(&|place| store.entity(place).dwellers.len()),
            TownQuery::Staff => count(&|place| store.entity(place).staff.len()),
            TownQuery::Room => count(&|place| store.room(place)),
            TownQuery::Outdated => f64::from(who.is_some_and(|who| store.is_outdated(store.kind_of(who)))),
            TownQuery::Kinship => f64::from(pair.map_or(UNRELATED, |(a, b)| store.kinship(a, b))),
            TownQuery::ChildOf => f64::from(pair.is_some_and(|(child, parent)| parents(child).contains(&parent))),
            TownQuery::Siblings => {
                f64::from(pair.is_some_and(|(a, b)| a != b && parents(a).iter().any(|one| parents(b).contains(one))))
            }
            TownQuery::Affinity => pair.map_or(0.0, |(a, b)| store.affinity(a, b)),
            TownQuery::Chemistry => pair.map_or(0.0, |(a, b)| store.chemistry(a, b)),
            TownQuery::Opening => pair.and_then(|(place, who)| opening(world, place, who)).unwrap_or(rules.no_job),
            TownQuery::CanOwn => f64::from(pair.is_some_and(|(who, place)| can_own(world, who, store.kind_of(place)))),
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
fn opening(world: Truth, place: CharacterId, who: CharacterId) -> Option<Value> {
    let store = &world.store;
    let held = (store.holder(who, AttributeId::WORK) == Some(place)).then(|| store.value(who, AttributeId::JOB));
    let posts = store.archetype(place).jobs.iter().zip(&store.entity(place).filled);
    let mut open = posts.map(|(&(job, posts), &filled)| (&store.rules.occupations[job], filled < posts));
    let best = open
        .find(|(job, is_vacant)| (*is_vacant || held == Some(job.word)) && all_hold(&job.when, &world, &[who.value()]));
    best.map(|(job, _)| job.word)
}

pub(crate) fn can_own(world: Truth, who: CharacterId, kind: ArchetypeId) -> bool {
    let rules = &world.store.rules;
    rules.kind(kind).owner.is_none_or(|job| all_hold(&rules.occupations[job].when, &world, &[who.value()]))
}
