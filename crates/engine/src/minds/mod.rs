//! What characters want. A mind offers actions, perceives events and has feelings; it never acts by itself.
//!
//! Each kind has a folder, and reads the state through a view. This file is the one place that knows them all.

pub(crate) mod affect;
pub(crate) mod forces;
mod offer;
mod options;
mod ranking;
pub(crate) mod resident;
mod view;

pub(crate) use offer::{Motive, Offer};
pub(crate) use options::{impose, moves, open_reply, options, possibilities};
pub(crate) use view::Percept;

use std::ops::{Deref, DerefMut};

use unscripted_reports::{Feeling, Refusal};

use crate::model::{CONFLICT, CharacterId, EMOTIONS, EventId, MindKind, NOBODY, Query, Slot, Value};
use crate::state::{Budget, Change, Introspect, Learning, Sensed, State, Truth, Turn, View, Witnesses};
use affect::{AffectMinds, Expectation};
use forces::Forces;
use view::MindView;

/// The changing state of every kind of mind.
#[derive(Clone, Debug)]
pub(crate) struct Minds {
    pub forces: Forces,
    pub affect: AffectMinds,
}

/// How things stand, and what everyone makes of it.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    pub state: State,
    pub minds: Minds,
}

impl Moment {
    pub fn new(state: State) -> Moment {
        let definition = state.definition();
        Moment {
            minds: Minds { forces: Forces::new(&definition.forces), affect: AffectMinds::new(&definition.affect) },
            state,
        }
    }

    #[inline]
    pub fn forces(&self) -> MindView<'_, Forces> {
        MindView { truth: self.truth(), own: &self.minds.forces }
    }

    pub fn affect(&self) -> MindView<'_, AffectMinds> {
        MindView { truth: self.truth(), own: &self.minds.affect }
    }

    /// Roughly the memory that a copy holds on to.
    pub fn bytes(&self) -> usize {
        self.state.bytes() + self.minds.forces.bytes() + self.minds.affect.bytes()
    }
}

impl Deref for Moment {
    type Target = State;

    #[inline]
    fn deref(&self) -> &State {
        &self.state
    }
}

impl DerefMut for Moment {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.state
    }
}

impl View for Moment {
    #[inline]
    fn truth(&self) -> Truth<'_> {
        Truth { state: &self.state, minds: &self.minds }
    }
}

impl Introspect for Minds {
    fn answer(&self, query: Query, who: CharacterId, towards: Option<Option<CharacterId>>, view: &dyn View) -> Value {
        let (truth, other) = (view.truth(), towards.flatten());
        let (forces, affect) = (MindView { truth, own: &self.forces }, MindView { truth, own: &self.affect });
        let sign = if matches!(query, Query::Rival | Query::Rivals) { 1.0 } else { -1.0 };
        match query {
            Query::Conflict => forces::conflict(view, who),
            Query::Rival | Query::Friend => {
                forces::strongest_bond(&forces, who, sign).map_or(NOBODY, CharacterId::value)
            }
            Query::Rivals | Query::Friends => {
                f64::from(other.is_some_and(|other| forces::are_bonded(&forces, who, other, sign)))
            }
            Query::Hostility => other.map_or(0.0, |other| self.hostility(truth, who, other)),
            _ => affect::answer(&affect, query, who, towards, view),
        }
    }
}

impl Minds {
    fn hostility(&self, truth: Truth, from: CharacterId, to: CharacterId) -> f64 {
        match truth.mind(from) {
            MindKind::Forces => forces::hostility(&MindView { truth, own: &self.forces }, from, to),
            MindKind::Affect => affect::hostility(&MindView { truth, own: &self.affect }, from, to),
            _ => 0.0,
        }
    }
}

/// Up to `count` offers, the favourite first, each of a different action. Asking changes nothing.
pub(crate) fn offers(now: &Moment, turn: &Turn, count: usize, budget: &Budget) -> Result<Vec<Offer>, Refusal> {
    match now.mind(turn.actor) {
        MindKind::Forces => forces::offers(&now.forces(), turn, count, budget),
        MindKind::Affect => affect::offers(&now.affect(), turn, count, budget),
        MindKind::Resident => resident::offers(now, turn, count, budget),
        MindKind::Player => Ok(Vec::new()),
    }
}

/// The earlier events that weigh most in the actor's wish to do this.
pub(crate) fn motives(now: &Moment, offer: &Offer) -> Vec<EventId> {
    match now.mind(offer.actor()) {
        _ if let Some(Motive::Order(event)) = offer.motive => vec![event],
        MindKind::Forces => forces::motives(&now.forces(), offer),
        MindKind::Affect => affect::motives(&now.affect(), offer),
        _ => Vec::new(),
    }
}

/// How much one holds against another. It is negative for goodwill.
pub(crate) fn hostility(now: &Moment, from: CharacterId, to: CharacterId) -> f64 {
    now.minds.hostility(now.truth(), from, to)
}

/// What someone's face shows, perhaps while they address someone else.
pub(crate) fn feeling(now: &Moment, who: CharacterId, facing: Option<CharacterId>) -> Feeling {
    match now.mind(who) {
        MindKind::Forces => forces::feeling(&now.forces(), who, facing),
        MindKind::Affect => affect::feeling(&now.affect(), who),
        _ => Feeling::default(),
    }
}

/// All that someone feels: the level of each emotion, and then their conflict.
pub(crate) fn feeling_levels(now: &Moment, who: CharacterId) -> [f64; CONFLICT + 1] {
    let mut levels = [0.0; CONFLICT + 1];
    if let Some((_, mind)) = affect::mind(&now.affect(), who) {
        levels.iter_mut().zip(EMOTIONS).for_each(|(level, (_, kind))| *level = mind.feelings.level(kind, None));
    }
    levels[CONFLICT] = forces::conflict(now, who);
    levels
}

pub(crate) fn mood(now: &Moment, who: CharacterId) -> f64 {
    affect::mind(&now.affect(), who).map_or(0.0, |(_, mind)| mind.feelings.mood)
}

pub(crate) fn set_mood(now: &mut Moment, who: CharacterId, mood: f64) {
    now.state.profile(who).into_iter().for_each(|profile| now.minds.affect.set_mood(profile, mood));
}

/// What the latest event has made each of its witnesses feel.
pub(crate) fn stirred(now: &Moment, event: EventId) -> Box<[(CharacterId, affect::Emotion)]> {
    let felt_by = |&who: &CharacterId| {
        let latest = now.minds.affect.mind(now.profile(who)?).latest.as_ref().filter(|latest| latest.event == event)?;
        Some(latest.felt.iter().filter(|felt| felt.intensity > 0.0).map(move |&felt| (who, felt)))
    };
    now.believers().iter().filter_map(felt_by).flatten().collect()
}

/// Moves on to the next step.
pub(crate) fn pass_time(now: &mut Moment) {
    now.minds.forces.fade();
    // Feelings fade between steps, so the first finds them as the author set them.
    now.minds.affect.fade(now.state.profiles(), u32::from(now.state.step > 1));
}

/// At the start of someone's turn, whoever controls them, they look around and think.
pub(crate) fn deliberate(now: &mut Moment, who: CharacterId, budget: &Budget) -> Result<(), Refusal> {
    now.look(who);
    let changed = affect::deliberate(&now.affect(), who, budget)?;
    now.minds.affect.store(changed);
    Ok(())
}

/// Before an event's effects: what its actor expects of them, and how far each witness's propositions will move.
pub(crate) fn anticipate(
    now: &Moment,
    percept: &Percept,
    witnesses: &Witnesses,
) -> (Vec<Expectation>, Vec<(Slot, f64)>) {
    let Some(offer) = percept.offer else { return Default::default() };
    let is_moving = percept.script.is_felt && !percept.has_failed();
    (
        affect::expectations(&now.affect(), offer),
        if is_moving { forces::shifts(&now.forces(), offer, witnesses) } else { Vec::new() },
    )
}

/// Straight after its effects, before the line that tells of them.
pub(crate) fn perceive_changes(now: &mut Moment, percept: &Percept, changes: &[Change]) {
    now.minds.forces.perceive(&now.state.definition().forces, percept, changes);
}

/// Once one witness's beliefs are up to date.
pub(crate) fn perceive_event(
    now: &mut Moment,
    who: CharacterId,
    percept: &Percept,
    expected: &[Expectation],
    budget: &Budget,
) -> Result<(), Refusal> {
    let perception = affect::perceive(&now.affect(), who, percept, expected, budget)?;
    now.minds.affect.absorb(who, perception, &now.state);
    Ok(())
}

/// What believing in a deed has done to someone's propositions is held against its actor, and not against the teller.
pub(crate) fn blame(now: &mut Moment, deed: &Percept, changes: &[Change]) {
    perceive_changes(now, deed, changes);
}

/// How far hearing of a deed moves someone's propositions.
pub(crate) fn shifts_on_hearing(now: &Moment, deed: &Offer, learning: &Learning) -> Vec<(Slot, f64)> {
    let shifts = forces::shifts(&now.forces(), deed, &[(learning.who, Sensed::Seen)].into_iter().collect());
    shifts.into_iter().map(|(slot, shift)| (slot, shift * learning.credence)).collect()
}

/// Someone has come to believe that a deed was done, without seeing it done, or has stopped believing it.
pub(crate) fn take_in(
    now: &mut Moment,
    percept: &Percept,
    learning: &Learning,
    budget: &Budget,
) -> Result<(), Refusal> {
    let changed = affect::take_in(&now.affect(), percept, learning, budget)?;
    now.minds.affect.store(changed);
    Ok(())
}

pub(crate) fn close_episode(now: &mut Moment) {
    for who in now.definition().cast() {
        let changed = affect::close_episode(&now.affect(), who);
        now.minds.affect.store(changed);
    }
}

/// Gives the guests of a visit their feelings, or takes those of the last one away.
pub(crate) fn seat_guests(now: &mut Moment) {
    now.minds.affect.seat(now.state.definition().affect.minds.len(), now.state.profiles());
}
