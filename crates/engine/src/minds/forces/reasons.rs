//! An option's score, taken apart for causes and for "why?". It is the judge's own arithmetic.

use unscripted_format::descending;

use super::ForcesView;
use super::bonds::hostility;
use super::judge::Judge;
use crate::casting::Scorer;
use crate::minds::offer::Offer;
use crate::model::{CharacterId, EPSILON, EventId};

/// What one proposition adds to the actor's own term.
pub(crate) struct QualityPull {
    pub proposition: usize,
    pub shift: f64,
    pub score: f64,
}

/// What one other holder adds.
pub(crate) struct ForceOnHolder {
    pub holder: CharacterId,
    pub hostility: f64,
    pub score: f64,
    /// Whether `marks` are wrongs to repay, and not favours.
    pub is_grudge: bool,
    pub marks: Vec<(EventId, f64)>,
}

/// The score in three parts: for the actor, for the other holders, and the urge less any penalty.
pub(crate) fn scores(world: &ForcesView, offer: &Offer) -> [f64; 3] {
    let judge = Judge::new(world, offer.actor());
    let part = |part| judge.score(offer.action, part, &offer.binding);
    let roles = world.definition().action(offer.action).roles.len();
    [part(0), (1..roles).map(part).fold(0.0, |sum, score| sum + score), part(roles)]
}

/// The propositions that the option moves for the actor, the most welcome first.
pub(crate) fn pulls(world: &ForcesView, offer: &Offer) -> Vec<QualityPull> {
    let mut pulls: Vec<QualityPull> = Vec::new();
    Judge::new(world, offer.actor()).terms(offer.action, 0, &offer.binding, |term| {
        match pulls.last_mut().filter(|pull| pull.proposition == term.proposition) {
            Some(pull) => pull.score += term.score,
            None => pulls.push(QualityPull { proposition: term.proposition, shift: term.shift, score: term.score }),
        }
    });
    pulls.retain(|pull| pull.shift.abs() > EPSILON);
    pulls.sort_by_cached_key(|each| descending(each.score));
    pulls
}

/// The other holders, in role order.
pub(crate) fn ties(world: &ForcesView, offer: &Offer) -> Vec<ForceOnHolder> {
    let judge = Judge::new(world, offer.actor());
    let others = (1..world.definition().action(offer.action).roles.len())
        .filter_map(|role| Some((role, CharacterId::from_value(offer.binding[role])?)));
    let ties = others.map(|(role, holder)| {
        let (mut score, mut wanted) = (0.0, 0.0);
        judge.terms(offer.action, role, &offer.binding, |term| {
            score += term.score;
            wanted += if term.score > 0.0 { term.movement } else { 0.0 };
        });
        let hostility = hostility(world, offer.actor(), holder);
        let is_grudge = if score > EPSILON && wanted.abs() > EPSILON { wanted > 0.0 } else { hostility > 0.0 };
        let marks = world.own.marks(judge.row, holder, is_grudge);
        ForceOnHolder { holder, hostility, score, is_grudge, marks }
    });
    ties.collect()
}

/// The largest contributors to the forces that the option satisfies.
pub(crate) fn motives(world: &ForcesView, offer: &Offer) -> Vec<EventId> {
    let satisfied = ties(world, offer).into_iter().filter(|tie| tie.score > EPSILON);
    let mut marks: Vec<(EventId, f64)> = satisfied.flat_map(|tie| tie.marks).collect();
    marks.sort_by_cached_key(|each| descending(each.1));
    marks.into_iter().map(|(event, _)| event).collect()
}
