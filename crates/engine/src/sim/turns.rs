//! The schedulers of turns: whose it is, and what they or their controller make of it.

use rand::RngExt;
use unscripted_format::Input;
use unscripted_reports::Refusal;

use super::Simulation;
use super::episodes::Interlude;
use super::inputs::{Ordered, obey};
use super::playing::{Summons, summon};
use super::talk::{awaits_advice, interlude};
use super::visits::{Outing, is_closing, keep_time};
use crate::directors::Decision;
use crate::minds::{Offer, resident};
use crate::model::{CharacterId, Controller, HappeningId, Turns};
use crate::state::{Budget, Phase, Purpose, RetakenTurn, State, Turn};
use crate::{directors, minds};

/// What is done with a step's turn.
#[derive(Clone)]
pub(crate) enum Move {
    /// Nobody is there to take it.
    Nobody,
    Awaited(Turn),
    Passed(Turn),
    /// The character's controller chose, perhaps to do nothing.
    Chosen(Turn, Option<Offer>),
    Imposed(Turn, Offer),
    /// A director picked one of the character's own offers.
    Directed(Turn, Offer),
    /// A director called for a happening in place of anyone's action.
    Happening(HappeningId),
    Interlude(Interlude),
    /// A town asks a person something. They have agreed, or refused, or have yet to say.
    Summoned(Summons, Option<bool>),
    Outing(Outing),
}

impl Move {
    /// Whose it is, and what they do, if it is anyone's.
    pub fn turn(&self) -> Option<(&Turn, Option<&Offer>)> {
        match self {
            Move::Nobody | Move::Interlude(_) | Move::Happening(_) | Move::Summoned(..) | Move::Outing(_) => None,
            Move::Awaited(turn) | Move::Passed(turn) => Some((turn, None)),
            Move::Chosen(turn, offer) => Some((turn, offer.as_ref())),
            Move::Imposed(turn, offer) | Move::Directed(turn, offer) => Some((turn, Some(offer))),
        }
    }
}

/// Hears what each who has the turn in a step makes of it, before any director has a say.
pub(crate) type Onlooker<'o> = &'o mut dyn FnMut(&Simulation, &Move);

/// Starts a step and decides its move, without making it.
pub(crate) fn begin(world: &mut Simulation, inputs: &[Input], budget: &Budget) -> Result<Move, Refusal> {
    begin_watched(world, inputs, budget, &mut |_, _| {})
}

pub(super) fn begin_watched(
    world: &mut Simulation,
    inputs: &[Input],
    budget: &Budget,
    onlooker: Onlooker,
) -> Result<Move, Refusal> {
    let undirected = give_turn(world, inputs, budget, Some(onlooker))?;
    let Move::Chosen(turn, _) = &undirected else { return Ok(undirected) };
    if let Some(offer) = directors::ordered(world, turn, budget) {
        return Ok(Move::Chosen(turn.clone(), Some(offer)));
    }
    if world.retaken_turn().is_some() {
        return Ok(undirected);
    }
    Ok(match directors::direct(world, turn, budget)? {
        Some(Decision::Offer(turn, offer)) => Move::Directed(turn, offer),
        Some(Decision::Happening(id)) => Move::Happening(id),
        None => undirected,
    })
}

/// Whose turn it is never depends on the director, so a player moves at the same cadence under any.
pub(crate) fn begin_undirected(world: &mut Simulation, inputs: &[Input], budget: &Budget) -> Result<Move, Refusal> {
    give_turn(world, inputs, budget, Some(&mut |_, _| {}))
}

/// The same, if the step waits for a person's turn or their answer. Nobody else is troubled to decide.
pub(crate) fn await_person(world: &mut Simulation, inputs: &[Input], budget: &Budget) -> Option<Move> {
    give_turn(world, inputs, budget, None).ok().filter(|due| matches!(due, Move::Awaited(_) | Move::Summoned(_, None)))
}

/// With no `onlooker`, only a person's move is of interest.
fn give_turn(
    world: &mut Simulation,
    inputs: &[Input],
    budget: &Budget,
    mut onlooker: Option<Onlooker>,
) -> Result<Move, Refusal> {
    let ordered = obey(world, inputs)?;
    let outing = if let Some(Ordered::Visit(outing)) = &ordered { Some(outing) } else { None };
    if world.definition().is_town() && !keep_time(world, outing)? {
        world.store.clock = world.time();
        let State { beliefs, store, .. } = &mut world.now.state;
        beliefs.bury(store);
        resident::follow_routines(&mut world.now.state, &world.now.minds, budget)?;
    }
    minds::pass_time(world);
    if let Some(outing) = outing.cloned().or_else(|| (ordered.is_none() && is_closing(world)).then_some(Outing::End)) {
        return Ok(Move::Outing(outing));
    }
    if let Some((summons, answer)) = summon(world, ordered.as_ref()) {
        return Ok(Move::Summoned(summons, answer));
    }
    if let Some(interlude) = interlude(world, ordered.as_ref(), budget)? {
        return Ok(Move::Interlude(interlude));
    }
    let reply = minds::open_reply(world, budget)?;
    world.schedule.question = None;
    let retaken = world.retaken_turn();
    let due = match retaken {
        Some(RetakenTurn { actor, next, .. }) => {
            world.schedule.next = next;
            reply.filter(|reply| reply.actor == actor).or(Some(Turn { actor, answering: None }))
        }
        None => reply.or_else(|| usual_turn(world)),
    };
    let turn = match (due, &ordered) {
        (Some(turn), _) => turn,
        // Residents take no turns, but an input can give them one.
        (None, Some(Ordered::Action(_, holders))) if world.present().any(|who| world.is_on_stage(who)) => {
            Turn { actor: CharacterId(holders[0] as u32), answering: None }
        }
        (None, Some(Ordered::Action(..))) => return Err(Refusal::new(world.step, "nobody is present to act")),
        (None, _) => return Ok(Move::Nobody),
    };
    let is_playing = world.episodes.phase == Phase::Playing || world.schedule.visit.is_some();
    if onlooker.is_none() && !is_playing && world.controller(turn.actor) != Controller::Person {
        return Ok(Move::Nobody);
    }
    let mut onlooker = |world: &Simulation, taken: &Move| onlooker.iter_mut().for_each(|hear| hear(world, taken));
    if world.definition().is_town() && world.lives_by_calendar(turn.actor) && turn.answering.is_none() {
        let is_due = world.time() >= world.schedule.next_own_turn && world.holder_of(turn.actor) != Controller::Own;
        if is_due {
            world.schedule.next_own_turn = world.time() + world.store.rules.calendar.between_turns;
        }
        // A town does not stop for someone who can do nothing.
        if ordered.is_none() && minds::possibilities(world, &turn, 1, budget)?.is_empty() {
            return Ok(Move::Chosen(turn, None));
        }
    }
    let mut taken = decide(world, turn, ordered, budget)?;
    onlooker(world, &taken);
    // In an episode or a visit, someone with nothing to do hands the turn on, so that the scene keeps moving.
    let others = if is_playing && retaken.is_none() { world.turn_takers().count().saturating_sub(1) } else { 0 };
    for _ in 0..others {
        let Some(next) = matches!(taken, Move::Chosen(_, None)).then(|| next_turn(world)).flatten() else { break };
        taken = decide(world, next, None, budget)?;
        onlooker(world, &taken);
    }
    Ok(taken)
}

fn decide(world: &mut Simulation, turn: Turn, ordered: Option<Ordered>, budget: &Budget) -> Result<Move, Refusal> {
    if turn.answering.is_none() {
        minds::deliberate(world, turn.actor, budget)?;
    }
    Ok(match (ordered, world.controller(turn.actor)) {
        (Some(Ordered::Action(action, holders)), _) => {
            let (turn, offer) = minds::impose(world, action, &holders, turn, budget)?;
            Move::Imposed(turn, offer)
        }
        (Some(Ordered::Pass | Ordered::Advice(_) | Ordered::Visit(_)), _) => Move::Passed(turn),
        (None, Controller::Person) => Move::Awaited(turn),
        (None, controller) => {
            let offer = directors::pick(world, &turn, controller, budget)?;
            Move::Chosen(turn, offer)
        }
    })
}

/// Gives out the turn that comes in the story's order.
fn usual_turn(state: &mut State) -> Option<Turn> {
    if state.definition().turns != Turns::Random {
        return next_turn(state);
    }
    let count = state.turn_takers().count() as u32;
    let drawn = state.dice.stream(Purpose::Turn, state.step, None).random_range(0..count.max(1));
    let actor = state.turn_takers().nth(drawn as usize)?;
    state.schedule.next = actor.index() + 1;
    Some(Turn { actor, answering: None })
}

/// Gives the turn to whoever is declared next.
fn next_turn(state: &mut State) -> Option<Turn> {
    let actor =
        state.turn_takers().find(|who| who.index() >= state.schedule.next).or_else(|| state.turn_takers().next())?;
    state.schedule.next = actor.index() + 1;
    Some(Turn { actor, answering: None })
}

/// Whether any step could have to wait for a person.
pub(crate) fn has_people(state: &State) -> bool {
    let mut candidates = state.definition().cast().chain(state.schedule.control.keys().copied());
    awaits_advice(state) || candidates.any(|who| state.controller(who) == Controller::Person)
}

/// What the next step asks of a person and the world as that finds it, unless nothing is open to them.
pub(crate) fn person_due(mut world: Simulation, settings: &[Input]) -> Option<(Simulation, Move)> {
    let budget = Budget::new(world.step + 1);
    match await_person(&mut world, settings, &budget)? {
        Move::Awaited(turn) if minds::possibilities(&world, &turn, 1, &budget).ok()?.is_empty() => None,
        due => Some((world, due)),
    }
}
