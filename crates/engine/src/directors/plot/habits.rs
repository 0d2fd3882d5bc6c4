//! The director's model of the player: how often they have taken each sort of option when it was open.
//!
//! It sees their choices and their beliefs, and nothing of what controls them. An option is taken in proportion to its
//! weight (Luce's choice rule), and each weight is a gamma posterior: times taken over times that it was to be expected.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unscripted_reports::{Lure, Refusal};

use crate::directors::policies::draw;
use crate::directors::story::Story;
use crate::minds;
use crate::minds::Offer;
use crate::model::{ActionId, AsPairs, CharacterId, Kind, PropertyId, Slot, ThingId, Value, kept};
use crate::state::{Believed, Budget, State, Turn, View};

/// What is left of the evidence after each turn, as people change their ways.
const RETAINED: f64 = 0.97;

/// No action is passing.
type SortOfOption = (Option<ActionId>, Lure);
const PASS: SortOfOption = (None, Lure::Pass);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Habits {
    /// How often each was taken, and how often a weight of 1 would have been.
    #[serde(with = "AsPairs")]
    evidence: BTreeMap<SortOfOption, [f64; 2]>,
    /// Each action with the character, or else the thing, that held its last role.
    #[serde(deserialize_with = "kept::<_, _, BTreeSet<_>, _>")]
    tried: BTreeSet<(ActionId, Result<CharacterId, ThingId>)>,
}

impl Habits {
    fn weight(&self, sort: SortOfOption) -> f64 {
        let [taken, expected] = self.evidence.get(&sort).copied().unwrap_or_default();
        (1.0 + taken) / (1.0 / prior(sort.1) + expected)
    }

    /// Each sort of option that has been open, with its weight.
    pub fn weights(&self) -> impl Iterator<Item = (SortOfOption, f64)> {
        self.evidence.keys().map(|&sort| (sort, self.weight(sort)))
    }

    pub fn bytes(&self) -> usize {
        (self.evidence.len() + self.tried.len()) * size_of::<(SortOfOption, [f64; 2])>()
    }
}

fn deed(world: &State, offer: &Offer) -> (ActionId, Result<CharacterId, ThingId>) {
    let action = world.definition().action(offer.action);
    let holder = offer.binding[action.parts() - 1] as u32;
    (offer.action, if action.things.is_empty() { Ok(CharacterId(holder)) } else { Err(ThingId(holder)) })
}

fn sort_of(world: &impl Story, offer: &Offer) -> SortOfOption {
    let (definition, me) = (world.definition(), offer.actor());
    let (action, view) = (definition.action(offer.action), Believed::by(me, world));
    let Some(way) = (0..action.parts()).find(|&role| action.kind(role) == Kind::Way).map(|role| offer.binding[role])
    else {
        let is_tried = world.directors().habits.tried.contains(&deed(world, offer));
        return (Some(offer.action), if is_tried { Lure::Again } else { Lure::Fresh });
    };
    let here = world.place_of(me);
    let light = |place: Value| {
        definition.things().brightness(view.read(Slot::Property(ThingId(place as u32), PropertyId::LIGHT)))
    };
    let is_there = |who| definition.place.is_some_and(|id| view.read(Slot::Attribute(who, id)) == way);
    let lure = match world.heard(me) {
        Some(heard) if definition.things().towards(here, heard.place.value()) == way => Lure::Sound,
        _ if light(way) > light(here) => Lure::Light,
        _ if definition.cast().any(is_there) => Lure::Company,
        _ if view.read(Slot::Knows(me, ThingId(way as u32))) == 0.0 => Lure::Unvisited,
        _ => Lure::Back,
    };
    (Some(offer.action), lure)
}

/// Learns from what the player is about to do. An imagined player is no evidence, but remembers what they have tried.
pub(crate) fn study(
    world: &mut impl Story,
    turn: &Turn,
    taken: Option<&Offer>,
    budget: &Budget,
) -> Result<(), Refusal> {
    if !world.directors().is_imagined {
        let open: Vec<SortOfOption> =
            minds::options(world, turn, budget)?.iter().map(|offer| sort_of(world, offer)).chain([PASS]).collect();
        let chosen = taken.map_or(PASS, |offer| sort_of(world, offer));
        let habits = Arc::make_mut(&mut world.directors_mut().habits);
        let total: f64 = open.iter().map(|&sort| habits.weight(sort)).sum();
        habits.evidence.values_mut().flatten().for_each(|count| *count *= RETAINED);
        open.into_iter().for_each(|sort| habits.evidence.entry(sort).or_default()[1] += 1.0 / total);
        habits.evidence.entry(chosen).or_default()[0] += 1.0;
    }
    if let Some(deed) =
        taken.map(|offer| deed(world, offer)).filter(|deed| !world.directors().habits.tried.contains(deed))
    {
        Arc::make_mut(&mut world.directors_mut().habits).tried.insert(deed);
    }
    Ok(())
}

/// What the model does with a turn.
pub(crate) fn as_modelled(world: &impl Story, turn: &Turn, budget: &Budget) -> Result<Option<Offer>, Refusal> {
    let habits = &world.directors().habits;
    let open =
        minds::options(world, turn, budget)?.into_iter().map(|offer| (habits.weight(sort_of(world, &offer)), offer));
    Ok(draw(world, turn.actor, open.collect(), habits.weight(PASS)))
}

/// A lure's weight for a player of whom nothing is known.
fn prior(lure: Lure) -> f64 {
    match lure {
        Lure::Again => 0.2,
        Lure::Pass | Lure::Back => 0.5,
        Lure::Fresh | Lure::Unvisited => 1.0,
        Lure::Company => 1.5,
        Lure::Light => 4.0,
        Lure::Sound => 8.0,
    }
}
