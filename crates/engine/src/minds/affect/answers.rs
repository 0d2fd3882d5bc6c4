//! What an expression can ask of an `affect` mind.

use super::{AffectView, mind};
use crate::model::{CharacterId, Query, Value};
use crate::state::View;

/// `view` hears of the events behind the answer. It is 0 for someone who has no such mind.
pub(crate) fn answer(
    world: &AffectView,
    query: Query,
    who: CharacterId,
    towards: Option<Option<CharacterId>>,
    view: &dyn View,
) -> Value {
    let Some((profile, mind)) = mind(world, who) else { return 0.0 };
    match query {
        Query::Mood => mind.feelings.mood,
        Query::Feels(kind) if towards != Some(None) => {
            let strongest =
                mind.feelings.of(kind, towards.flatten()).max_by(|a, b| a.intensity.total_cmp(&b.intensity));
            strongest.and_then(|emotion| emotion.cause).into_iter().for_each(|cause| view.recall(cause));
            mind.feelings.level(kind, towards.flatten())
        }
        Query::Wants(id) => f64::from(mind.intentions.iter().any(|intention| profile.goals[intention.goal].id == id)),
        Query::GaveUp(id) => profile.goal(id).map_or(0.0, |goal| f64::from(mind.standings[goal].given_up)),
        Query::Witnessed(deed) => {
            mind.witnessed.get(&deed).inspect(|seen| view.recall(seen.1)).map_or(0.0, |seen| f64::from(seen.0))
        }
        Query::Advised(id) => f64::from(
            mind.advice
                .heeded
                .filter(|heeded| heeded.advice == id)
                .inspect(|heeded| view.recall(heeded.event))
                .is_some(),
        ),
        Query::Record(id, outcome) => f64::from(mind.advice.times(id, outcome)),
        _ => 0.0,
    }
}
