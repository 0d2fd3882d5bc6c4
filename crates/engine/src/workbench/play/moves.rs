//! What a player with places to explore can do, each with what on the screen it is aimed at.

use unscripted_reports::Deed;

use crate::minds;
use crate::minds::Offer;
use crate::model::{Address, CharacterId, Effect, Expr, Kind};
use crate::sim::Simulation;
use crate::state::Budget;
use crate::text::action_label;
use crate::workbench::run::Run;

impl Run {
    pub(crate) fn moves(&self, player: CharacterId) -> Option<Vec<Deed>> {
        let (world, turn) = self.awaited().filter(|(_, turn)| turn.actor == player)?;
        let open = minds::options(&world, &turn, &Budget::new(world.step)).ok()?;
        Some(open.iter().map(|offer| deed_of(&world, offer)).collect())
    }
}

fn deed_of(world: &Simulation, offer: &Offer) -> Deed {
    let (definition, action) = (world.definition(), world.definition().action(offer.action));
    let role = |kinds: &[Kind]| (0..action.parts()).find(|&role| kinds.contains(&action.kind(role)));
    let (place, here) = (role(&[Kind::Way, Kind::Place]), world.place_of(offer.actor()));
    let goes = |effect: &Effect| match effect {
        Effect::Assign { place: Address::Attribute(Expr::Variable(0), id), value: Expr::Variable(to), .. } => {
            Some(*id) == definition.place && Some(*to) == place
        }
        _ => false,
    };
    Deed {
        label: action_label(world, offer.action, &offer.binding),
        input: offer.input(world),
        place: place.map(|role| offer.binding[role] as usize),
        thing: role(&[Kind::Object])
            .and_then(|role| world.objects_in(here).position(|thing| thing.value() == offer.binding[role])),
        to: offer.holders(definition).nth(1).map(CharacterId::index),
        goes: action.script.effects.iter().any(goes),
    }
}
