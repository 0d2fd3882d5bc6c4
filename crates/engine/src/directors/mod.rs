//! Whatever steers a story from outside its minds. Each kind of director has a folder.

mod controllers;
pub(crate) mod ddm;
pub(crate) mod double_appraisal;
mod foresight;
pub(crate) mod plot;
mod policies;
mod story;
mod triggers;

pub(crate) use controllers::pick;
pub(crate) use story::{Call, Story};

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_with::As;
use unscripted_format::DirectorKind;
use unscripted_reports::Refusal;

use crate::minds;
use crate::minds::{Moment, Motive, Offer};
use crate::model::{ActionId, ById, CharacterId, Controller, Definition, HappeningId, NOBODY, TriggerId, or_default};
use crate::state::{Budget, State, Turn};
use ddm::VirtualUser;
use plot::{DirectionsGiven, Forecast, Habits};
use triggers::Streak;

/// The changing state of every kind of director.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Directors {
    /// The scenario's, unless this run is for comparing directors.
    pub kind: DirectorKind,
    pub user: VirtualUser,
    pub habits: Arc<Habits>,
    #[serde(deserialize_with = "or_default")]
    pub forecast: Option<Arc<Forecast>>,
    pub given: Arc<DirectionsGiven>,
    /// By trigger.
    #[serde(with = "As::<ById<TriggerId>>")]
    streaks: Vec<Streak>,
    /// Who had the latest turn that was no reply, and how many running they have had.
    #[serde(deserialize_with = "or_default")]
    running: Option<(CharacterId, u32)>,
    /// Whether this is a future that the plot director is only imagining, in which it keeps its hands off.
    is_imagined: bool,
    /// In a copy that is made only to see how one character would feel, nobody else need perceive anything.
    #[serde(skip)]
    pub sole_perceiver: Option<CharacterId>,
}

impl Directors {
    pub fn new(definition: &Definition) -> Directors {
        Directors {
            kind: definition.director.kind,
            user: VirtualUser::new(definition.director.user),
            habits: Arc::default(),
            forecast: None,
            given: Arc::default(),
            streaks: vec![Streak::default(); definition.triggers.len()],
            running: None,
            is_imagined: false,
            sole_perceiver: None,
        }
    }

    /// After the story has been edited.
    pub fn refit(&mut self, state: &State) {
        let definition = state.definition();
        self.streaks.resize(definition.triggers.len(), Streak::default());
        self.forecast = None;
        if state.visit().is_none() {
            self.kind = definition.director.kind;
        }
        if self.user.who.is_none_or(|who| !state.schedule.control.contains_key(&who)) {
            self.user.who = definition.director.user;
        }
    }

    pub fn bytes(&self) -> usize {
        self.habits.bytes() + self.given.uses.len() * 32
    }
}

/// What a director wants done with a turn.
pub(crate) enum Decision {
    /// One of someone's own offers, perhaps out of turn.
    Offer(Turn, Offer),
    Happening(HappeningId),
}

/// What the player did with a turn.
#[derive(Clone, Copy)]
pub(crate) struct Conduct {
    pub action: Option<ActionId>,
    /// Whether they did nothing when they could have acted.
    pub was_idle: bool,
}

/// The one action that a character has been told to do. If it cannot be done on their next turn, it lapses.
pub(crate) fn ordered(now: &mut Moment, turn: &Turn, budget: &Budget) -> Option<Offer> {
    if turn.answering.is_some() || now.controller(turn.actor) != Controller::Own {
        return None;
    }
    let (id, holders, event) = now.schedule.orders.remove(&turn.actor)?;
    let action = now.definition().action(id);
    let is_miscast = |role: usize| holders[role] == NOBODY || action.is_taken(role, holders[role], &holders);
    if (0..holders.len()).any(is_miscast) {
        return None;
    }
    let (_, offer) = minds::impose(now, id, &holders, turn.clone(), budget).ok()?;
    Some(Offer { motive: Some(Motive::Order(event)), ..offer })
}

/// At the start of a visit and after its end. A visit is shaped to the guest who is played, or else to the first.
pub(crate) fn change_scene(world: &mut impl Story, kind: Option<DirectorKind>) {
    let (usual, guests) = (&world.definition().director, world.guests());
    let played = world.played().find(|who| guests.is_empty() || guests.contains(who));
    let (kind, who) = (kind.unwrap_or(usual.kind), played.or(guests.first().copied()).or(usual.user));
    let directors = world.directors_mut();
    (directors.kind, directors.user.who, directors.running) = (kind, who, None);
    ddm::take_bearings(world);
}

/// Lets the director have a turn that is no player's.
pub(crate) fn direct(world: &mut impl Story, turn: &Turn, budget: &Budget) -> Result<Option<Decision>, Refusal> {
    match world.directors().kind {
        _ if world.is_played(turn.actor) => Ok(None),
        DirectorKind::DoubleAppraisal => Ok(double_appraisal::direct(world, turn)),
        DirectorKind::Ddm => ddm::direct(world, turn, budget),
        DirectorKind::None | DirectorKind::Plot => Ok(None),
    }
}

/// Before a move is made. `None` unless it is the player's.
pub(crate) fn observe(
    world: &mut impl Story,
    turn: &Turn,
    offer: Option<&Offer>,
    budget: &Budget,
) -> Result<Option<Conduct>, Refusal> {
    // A player who lets their turn go by has not broken anyone's run.
    if turn.answering.is_none() && (offer.is_some() || !world.is_played(turn.actor)) {
        let before = |actor| world.directors().running.filter(|&(who, _)| who == actor).map_or(0, |(_, turns)| turns);
        world.directors_mut().running = offer.map(|offer| (offer.actor(), before(offer.actor()) + 1));
    }
    if world.definition().director.user != Some(turn.actor) {
        return Ok(None);
    }
    if world.directors().kind == DirectorKind::Plot {
        plot::study(world, turn, offer, budget)?;
    }
    world.plot.turns += 1;
    let is_watched = !world.definition().triggers.is_empty();
    let was_idle = is_watched && offer.is_none() && !minds::possibilities(world, turn, 1, budget)?.is_empty();
    Ok(Some(Conduct { action: offer.map(|offer| offer.action), was_idle }))
}

/// After it: any trigger, then any plot point that is due, then any direction.
pub(crate) fn follow(world: &mut impl Story, conduct: Option<Conduct>, budget: &Budget) -> Result<(), Refusal> {
    if let Some((player, conduct)) = world.definition().director.user.zip(conduct) {
        triggers::watch(world, player, conduct, budget)?;
    }
    if world.directors().kind != DirectorKind::Plot {
        return Ok(());
    }
    plot::perform_due(world, budget)?;
    if conduct.is_some() { plot::steer(world, budget) } else { Ok(()) }
}
