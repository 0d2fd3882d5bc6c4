//! Which tale comes up in a life event, where no mind scores them.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use smallvec::SmallVec;
use unscripted_format::descending;
use unscripted_reports::Refusal;

use super::caster::Caster;
use crate::model::{Binding, CharacterId, Claim, NOBODY, Pull, Slot, Stance, StateField, Value};
use crate::state::{Budget, State, Truth};

/// How much likelier a tale is that suits the teller's feeling for its actor, and how much less likely one that does not.
const PARTIALITY: f64 = 3.0;

/// Draws an order, by salience and by whom the teller likes.
pub(super) fn order_tales(state: &State, teller: CharacterId, tales: &mut [Value], rng: &mut ChaCha8Rng) {
    tales.sort_by_cached_key(|&tale| {
        let claim = Claim::from_value(tale);
        let belief = claim.and_then(|claim| state.beliefs.of_claim(teller, claim));
        let weight = belief.map_or(0.0, |belief| state.salience(belief))
            * claim
                .and_then(|claim| suits(state, teller, claim))
                .map_or(1.0, |suits| if suits { PARTIALITY } else { 1.0 / PARTIALITY });
        descending(libm::log(rng.random::<f64>()) / weight)
    });
}

/// For each life event that is news, a false claim that one of some people has done it, cast as it would be if they had.
pub(super) fn lies_about(
    world: Truth,
    liar: CharacterId,
    subjects: &[CharacterId],
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<SmallVec<[Value; 8]>, Refusal> {
    let (definition, mut lies) = (world.definition(), SmallVec::new());
    for &id in definition.news.iter().flat_map(|news| &news.code.actions) {
        let action = definition.action(id);
        let is_plain =
            action.timing.rate.is_some() && action.tale_role().is_none() && action.newcomers().next().is_none();
        for subject in subjects.iter().filter(|_| is_plain) {
            let (given, mut caster) = ([subject.value()], Caster::new(&world, id, rng, budget));
            (caster.given, caster.is_pretence) = (&given, true);
            let found = caster.find(Binding::from_elem(NOBODY, action.variables.len()))?;
            let claim = found.first().and_then(|binding| definition.claim(id, binding));
            lies.extend(claim.filter(|&claim| world.has_stance(liar, Stance::Lies, claim)).map(Claim::value));
        }
    }
    Ok(lies)
}

/// Whether it does credit to someone whom they like, or discredit to someone whom they dislike.
fn suits(state: &State, teller: CharacterId, claim: Claim) -> Option<bool> {
    let (definition, liking) = (state.definition(), state.store.rules.liking?);
    let mut levers = definition.news.as_ref()?.levers.of(StateField::Relation(liking)).iter();
    let lever = levers.find(|lever| lever.pull == Pull::Believing && lever.action == definition.claimed_id(claim))?;
    let liked = match definition.people_of(claim)[0]? {
        actor if actor == teller => 1.0,
        actor => state.read(Slot::Relation(liking, teller, actor)),
    };
    (liked != 0.0).then_some(lever.raises? == (liked > 0.0))
}
