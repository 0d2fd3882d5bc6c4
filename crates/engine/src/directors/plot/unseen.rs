//! The rule that keeps the director's hand hidden: nothing appears or vanishes where the player has looked.

use unscripted_reports::Refusal;

use crate::directors::story::{Call, Story};
use crate::model::{Binding, CharacterId, EventKind, Kind, PropertyId, Slot, ThingId};
use crate::state::{Budget, Sensed, State};

pub(crate) fn rehearse<S: Story>(
    world: &S,
    what: EventKind,
    binding: &Binding,
    budget: &Budget,
) -> Result<Option<S>, Refusal> {
    let definition = world.definition();
    let Some(script) = definition.script(what) else { return Ok(None) };
    budget.spend(script.cost, "directions")?;
    let is_understood = script.goals.iter().all(|(who, goal)| {
        let profile = who.character(world, binding).and_then(|who| definition.affect.profile(who));
        profile.is_some_and(|profile| profile.goal(*goal).is_some())
    });
    let mut after = world.fork();
    after.stage(Call::new(what, binding.clone()), budget)?;
    Ok((is_understood && definition.explorer().is_none_or(|player| is_unnoticed(world, &after, player)))
        .then_some(after))
}

fn is_unnoticed(before: &State, after: &State, player: CharacterId) -> bool {
    let (definition, things) = (before.definition(), before.definition().things());
    let is_out_of_sight = |world: &State, who| {
        !world.store.is_present(who) || world.sense(player, world.place_of(who)) == Sensed::Nothing
    };
    let moves_fairly = |who: CharacterId| {
        let [from, to] = [before, after].map(|world| world.place_of(who));
        let walks = before.store.is_present(who) == after.store.is_present(who)
            && (from == to || who != player && things.distance(from, to) == 1);
        walks || who != player && is_out_of_sight(before, who) && is_out_of_sight(after, who)
    };
    let changes_unseen = |object: ThingId| {
        let whereabouts =
            |world: &State| match CharacterId::from_value(world.read(Slot::Property(object, PropertyId::HOLDER))) {
                Some(holder) => Ok(holder),
                None => Err(world.read(Slot::Property(object, PropertyId::PLACE))),
            };
        let is_hidden = |world: &State| match whereabouts(world) {
            Ok(holder) => is_out_of_sight(world, holder),
            Err(place) => place == things.nowhere() || before.read(Slot::Knows(player, ThingId(place as u32))) == 0.0,
        };
        whereabouts(before) == whereabouts(after) || is_hidden(before) && is_hidden(after)
    };
    definition.cast().all(moves_fairly) && things.all(Kind::Object).all(changes_unseen)
}
