//! The rule that keeps the director's hand hidden: nothing appears or vanishes where the player has looked.

use crate::chronicle::Happening;
use crate::expr::View;
use crate::ids::{CharacterId, PropertyId, ThingId, Value};
use crate::minds::affect;
use crate::scenario::{Kind, Response, Slot};
use crate::world::{Budget, Refusal, Sensed, World};

/// The world after a response, unless the player could catch it out or it gives someone a goal that they cannot have.
pub(crate) fn rehearse(
    world: &World,
    what: Happening,
    (response, binding): (&Response, &[Value]),
    budget: &Budget,
) -> Result<Option<World>, Refusal> {
    budget.spend(response.cost, "directions")?;
    let is_understood = response.goals.iter().all(|(who, goal)| {
        let mind = who.character(world, binding).and_then(|who| affect::mind(world, who));
        mind.is_some_and(|(profile, _)| profile.goal(*goal).is_some())
    });
    let mut after = world.clone().without_text();
    after.respond(what, (response, binding), &[], Default::default());
    let explorer = world.definition().explorer();
    Ok((is_understood && explorer.is_none_or(|player| is_unnoticed(world, &after, player))).then_some(after))
}

fn is_unnoticed(before: &World, after: &World, player: CharacterId) -> bool {
    let (definition, atlas) = (before.definition(), before.definition().atlas());
    let is_out_of_sight =
        |world: &World, who| !world.is_present(who) || world.sense(player, world.place_of(who)) == Sensed::Nothing;
    let moves_fairly = |who: CharacterId| {
        let [from, to] = [before, after].map(|world| world.place_of(who));
        let walks = before.is_present(who) == after.is_present(who)
            && (from == to || who != player && atlas.distance(from, to) == 1);
        walks || who != player && is_out_of_sight(before, who) && is_out_of_sight(after, who)
    };
    let changes_unseen = |object: ThingId| {
        let whereabouts =
            |world: &World| match CharacterId::from_value(world.read(Slot::Property(object, PropertyId::HOLDER))) {
                Some(holder) => Ok(holder),
                None => Err(world.read(Slot::Property(object, PropertyId::PLACE))),
            };
        let is_hidden = |world: &World| match whereabouts(world) {
            Ok(holder) => is_out_of_sight(world, holder),
            Err(place) => place == atlas.nowhere() || before.read(Slot::Knows(player, ThingId(place as u32))) == 0.0,
        };
        whereabouts(before) == whereabouts(after) || is_hidden(before) && is_hidden(after)
    };
    definition.cast().all(moves_fairly) && atlas.all(Kind::Object).all(changes_unseen)
}
