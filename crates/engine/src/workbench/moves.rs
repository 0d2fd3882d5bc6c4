//! What a player with places to explore can do, each with what on the screen it is aimed at.

use serde::{Deserialize, Serialize};

use super::Run;
use crate::expr::{Expr, Place};
use crate::ids::CharacterId;
use crate::minds::Offer;
use crate::scenario::{Effect, Kind};
use crate::world::{Budget, Input, World};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub label: String,
    pub input: Input,
    /// The place, the position in [`Sight::things`](super::Sight::things) and the character that it is aimed at.
    pub place: Option<usize>,
    pub thing: Option<usize>,
    pub to: Option<usize>,
    /// Whether it takes them to that place.
    pub goes: bool,
}

impl Run {
    pub(super) fn moves(&self, player: CharacterId) -> Option<Vec<Deed>> {
        let (world, turn) = self.awaited().filter(|(_, turn)| turn.actor == player)?;
        let open = world.options(&turn, &Budget::new(world.steps())).ok()?;
        Some(open.iter().map(|offer| Deed::of(&world, offer)).collect())
    }
}

impl Deed {
    fn of(world: &World, offer: &Offer) -> Deed {
        let (definition, action) = (world.definition(), world.definition().action(offer.action));
        let role = |kinds: &[Kind]| (0..action.parts()).find(|&role| kinds.contains(&action.kind(role)));
        let (place, here) = (role(&[Kind::Way, Kind::Place]), world.place_of(offer.actor()));
        let goes = |effect: &Effect| match effect {
            Effect::Assign { place: Place::Attribute(Expr::Variable(0), id), value: Expr::Variable(to), .. } => {
                Some(*id) == definition.place && Some(*to) == place
            }
            _ => false,
        };
        Deed {
            label: world.label(offer.action, &offer.binding),
            input: Input::of(world, offer),
            place: place.map(|role| offer.binding[role] as usize),
            thing: role(&[Kind::Object])
                .and_then(|role| world.objects_in(here).position(|thing| thing.value() == offer.binding[role])),
            to: offer.holders(definition).nth(1).map(CharacterId::index),
            goes: action.effects.iter().any(goes),
        }
    }
}
