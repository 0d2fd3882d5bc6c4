//! The director's model of the player: how often they have taken each sort of option when it was open.
//!
//! It sees their choices and their beliefs, and nothing of what controls them. An option is taken in proportion to its
//! weight (Luce's choice rule), and each weight is a gamma posterior: times taken over times that it was to be expected.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::directors::policies::draw;
use crate::expr::View;
use crate::ids::{ActionId, PropertyId, ThingId, Value};
use crate::minds::Offer;
use crate::minds::beliefs::Believed;
use crate::scenario::{Kind, Slot};
use crate::world::{Budget, Refusal, Turn, World};

/// What is left of the evidence after each turn, as people change their ways.
const RETAINED: f64 = 0.97;

/// What there is about an option that might draw someone to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "public only through `workbench`")]
pub enum Cue {
    /// Doing nothing.
    Pass,
    /// Something that they have not tried.
    Fresh,
    Again,
    /// A way that leads towards a sound.
    Sound,
    /// A way to more light.
    Light,
    /// A way to where they think someone is.
    Company,
    Unvisited,
    /// Any other way.
    Back,
}

impl Cue {
    /// Its weight for a player of whom nothing is known.
    fn prior(self) -> f64 {
        match self {
            Cue::Again => 0.2,
            Cue::Pass | Cue::Back => 0.5,
            Cue::Fresh | Cue::Unvisited => 1.0,
            Cue::Company => 1.5,
            Cue::Light => 4.0,
            Cue::Sound => 8.0,
        }
    }
}

/// No action is passing.
type Sort = (Option<ActionId>, Cue);
const PASS: Sort = (None, Cue::Pass);

#[derive(Clone, Debug, Default)]
pub(crate) struct Habits {
    /// How often each was taken, and how often a weight of 1 would have been.
    evidence: BTreeMap<Sort, [f64; 2]>,
    /// Each action with the holder of its last role.
    tried: BTreeSet<(ActionId, u32)>,
}

impl Habits {
    fn weight(&self, sort: Sort) -> f64 {
        let [taken, expected] = self.evidence.get(&sort).copied().unwrap_or_default();
        (1.0 + taken) / (1.0 / sort.1.prior() + expected)
    }

    /// Each sort of option that has been open, with its weight.
    pub fn weights(&self) -> impl Iterator<Item = (Sort, f64)> {
        self.evidence.keys().map(|&sort| (sort, self.weight(sort)))
    }

    pub fn bytes(&self) -> usize {
        (self.evidence.len() + self.tried.len()) * size_of::<(Sort, [f64; 2])>()
    }
}

fn deed(world: &World, offer: &Offer) -> (ActionId, u32) {
    (offer.action, offer.binding[world.definition().action(offer.action).parts() - 1] as u32)
}

fn sort_of(world: &World, offer: &Offer) -> Sort {
    let (definition, me) = (world.definition(), offer.actor());
    let (action, view) = (definition.action(offer.action), Believed { world, who: me });
    let Some(way) = (0..action.parts()).find(|&role| action.kind(role) == Kind::Way).map(|role| offer.binding[role])
    else {
        let is_tried = world.plot.habits.tried.contains(&deed(world, offer));
        return (Some(offer.action), if is_tried { Cue::Again } else { Cue::Fresh });
    };
    let here = world.place_of(me);
    let light = |place: Value| {
        definition.atlas().brightness(view.read(Slot::Property(ThingId(place as u32), PropertyId::LIGHT)))
    };
    let is_there = |who| definition.place.is_some_and(|id| view.read(Slot::Attribute(who, id)) == way);
    let cue = match world.heard(me) {
        Some(heard) if definition.atlas().towards(here, heard.place) == way => Cue::Sound,
        _ if light(way) > light(here) => Cue::Light,
        _ if definition.cast().any(is_there) => Cue::Company,
        _ if view.read(Slot::Knows(me, ThingId(way as u32))) == 0.0 => Cue::Unvisited,
        _ => Cue::Back,
    };
    (Some(offer.action), cue)
}

/// Learns from what the player is about to do. An imagined player is no evidence, but remembers what they have tried.
pub(crate) fn study(world: &mut World, turn: &Turn, taken: Option<&Offer>, budget: &Budget) -> Result<(), Refusal> {
    if !world.plot.is_imagined {
        let open: Vec<Sort> =
            world.options(turn, budget)?.iter().map(|offer| sort_of(world, offer)).chain([PASS]).collect();
        let chosen = taken.map_or(PASS, |offer| sort_of(world, offer));
        let habits = Arc::make_mut(&mut world.plot.habits);
        let total: f64 = open.iter().map(|&sort| habits.weight(sort)).sum();
        habits.evidence.values_mut().flatten().for_each(|count| *count *= RETAINED);
        open.into_iter().for_each(|sort| habits.evidence.entry(sort).or_default()[1] += 1.0 / total);
        habits.evidence.entry(chosen).or_default()[0] += 1.0;
    }
    if let Some(deed) = taken.map(|offer| deed(world, offer)).filter(|deed| !world.plot.habits.tried.contains(deed)) {
        Arc::make_mut(&mut world.plot.habits).tried.insert(deed);
    }
    Ok(())
}

/// What the model does with a turn.
pub(crate) fn as_modelled(world: &World, turn: &Turn, budget: &Budget) -> Result<Option<Offer>, Refusal> {
    let habits = &world.plot.habits;
    let open = world.options(turn, budget)?.into_iter().map(|offer| (habits.weight(sort_of(world, &offer)), offer));
    Ok(draw(world, turn.actor, open.collect(), habits.weight(PASS)))
}
