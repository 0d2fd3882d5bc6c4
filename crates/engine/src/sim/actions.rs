//! An action from its casting to its `commit`: chance, consent, newcomers, and what follows.

use rand::RngExt;
use unscripted_reports::Refusal;

use super::Simulation;
use super::commit::{Occurrence, commit};
use super::life::{Batch, follow_up};
use super::newcomers::{draw_kinds, make_newcomers};
use super::playing::{is_asked, propose};
use crate::casting::causes_of_casting;
use crate::minds;
use crate::minds::{Moment, Offer, resident};
use crate::model::{Action, CharacterId, Claim, EventId, EventKind, Filling, MindKind, Script};
use crate::state::{
    Budget, Causes, Luck, Purpose, State, Turn, Writers, Writes, all_hold, first_causes, slots_in, writers_behind,
};

/// The work of keeping a life event.
const EVENT_COST: u64 = 1000;

/// Why an action has come up.
#[derive(Clone, Copy)]
pub(super) enum Prompted<'p> {
    ByTurn(&'p Turn),
    /// By its rate, or by the event that it follows.
    ByLife(Option<EventId>),
}

impl Prompted<'_> {
    fn cause(self) -> Option<EventId> {
        if let Prompted::ByLife(cause) = self { cause } else { None }
    }
}

/// Someone's move. If nothing comes of it, it is told as an attempt.
pub(super) fn perform(world: &mut Simulation, turn: &Turn, offer: Offer, budget: &Budget) -> Result<(), Refusal> {
    let scenario = world.scenario.clone();
    let action = scenario.0.action(offer.action);
    budget.spend(action.cost * scenario.0.scale().characters, &action.name)?;
    let mut batch = Batch::new(world.dice.stream(Purpose::Life(Some(offer.action)), world.step, Some(turn.actor)));
    // A plan rests on beliefs, which may be out of date.
    let is_possible = offer.motive.is_none() || all_hold(&action.when, world, &offer.binding);
    if is_possible && try_action(world, offer.clone(), Prompted::ByTurn(turn), &mut batch, budget)? {
        return follow_up(world, &mut batch, budget);
    }
    // It changes nothing, but shows how things really are or, with news, as much of that as can be seen from there.
    let script = action.script.only_saying(action.fails.clone().unwrap_or_default());
    let causes = causes_of(world, &offer, Prompted::ByTurn(turn));
    let mut attempt = occurrence(world, EventKind::Attempt(offer.action), (action, &script), &offer, causes);
    let unmet = action.when.iter().map(|clause| &clause.expr).filter(|expr| !expr.holds(world, &offer.binding));
    (attempt.writes.written, attempt.question) = (slots_in(unmet, world, &offer.binding), turn.answering.as_ref());
    if scenario.0.news.is_some() {
        attempt.writes.written.retain(|&slot| world.is_in_sight(turn.actor, slot));
    }
    commit(world, attempt, budget).map(drop)
}

/// False if nothing comes of it: its chance fails, someone refuses and nothing takes its place, or nobody can be made.
pub(super) fn try_action(
    world: &mut Simulation,
    offer: Offer,
    prompted: Prompted,
    batch: &mut Batch,
    budget: &Budget,
) -> Result<bool, Refusal> {
    let scenario = world.scenario.clone();
    let (action, is_turn) = (scenario.0.action(offer.action), matches!(prompted, Prompted::ByTurn(_)));
    let timing = &action.timing;
    // The chance of a life event is part of how often it comes up, so someone who starts one is spared it.
    let chance = timing.chance.as_ref().filter(|_| !is_turn || timing.rate.is_none());
    if chance.is_some_and(|chance| batch.rng.random::<f64>() >= chance.eval(world, &offer.binding)) {
        return Ok(false);
    }
    // Nobody is turned down for something that they have yet to choose.
    if !is_turn && is_asked(world, &offer, 0) {
        return Ok(propose(world, &offer, prompted.cause(), 0));
    }
    seek_consent(world, offer, prompted, batch, budget)
}

/// Once the actor, if they are played, has chosen it.
pub(super) fn seek_consent(
    world: &mut Simulation,
    offer: Offer,
    prompted: Prompted,
    batch: &mut Batch,
    budget: &Budget,
) -> Result<bool, Refusal> {
    let scenario = world.scenario.clone();
    let (timing, is_turn) = (&scenario.0.action(offer.action).timing, matches!(prompted, Prompted::ByTurn(_)));
    let chooses = |role| (!is_turn || role == 0) && is_asked(world, &offer, role);
    if !resident::all_consent(world, offer.action, &offer.binding, &chooses) {
        batch.set_in_motion(world, &timing.substitutes, &offer, prompted.cause(), budget)?;
        return Ok(!timing.substitutes.is_empty());
    }
    if !is_turn && propose(world, &offer, prompted.cause(), 1) {
        return Ok(true);
    }
    carry_out(world, offer, prompted, batch, budget)
}

/// Once everyone has agreed. False if someone cannot be made.
pub(super) fn carry_out(
    world: &mut Simulation,
    mut offer: Offer,
    prompted: Prompted,
    batch: &mut Batch,
    budget: &Budget,
) -> Result<bool, Refusal> {
    let scenario = world.scenario.clone();
    let (action, cause) = (scenario.0.action(offer.action), prompted.cause());
    let timing = &action.timing;
    let Some(kinds) = draw_kinds(world, action, &offer.binding, &mut batch.rng, budget)? else { return Ok(false) };
    let (mut writes, mut causes) =
        (Writes { event: cause, is_quiet: timing.is_quiet, ..Writes::default() }, Causes::new());
    if !timing.is_quiet {
        budget.spend(if let Prompted::ByLife(_) = prompted { EVENT_COST } else { 0 }, &action.name)?;
        (causes, writes.event) = (causes_of(world, &offer, prompted), Some(world.take_event_id()));
    }
    make_newcomers(world, action, &kinds, &mut offer.binding, &mut writes, batch)?;
    let is_unaware = |&who: &CharacterId| world.store.archetype(who).unaware.get(offer.action.index()) == Some(&true);
    writes.unaware = action.holders(&offer.binding).filter(is_unaware).collect();
    let leader = writes.event;
    if timing.is_quiet {
        // It is no event, so there is nothing to witness or tell.
        let Moment { state, minds } = &mut world.now;
        state.apply(&action.script.effects, &offer.binding, minds, Luck::Shared(&mut batch.rng), &mut writes);
    } else {
        let mut event = Occurrence {
            writes,
            ..occurrence(world, EventKind::Action(offer.action), (action, &action.script), &offer, causes)
        };
        match prompted {
            Prompted::ByTurn(turn) => event.question = turn.answering.as_ref(),
            Prompted::ByLife(_) => event.batch = Some(batch),
        }
        commit(world, event, budget)?;
    }
    batch.set_in_motion(world, &timing.followers, &offer, leader, budget)?;
    Ok(true)
}

fn occurrence<'o>(
    state: &State,
    what: EventKind,
    (action, script): (&'o Action, &'o Script),
    offer: &'o Offer,
    causes: Causes,
) -> Occurrence<'o> {
    let (actor, place) = (Some(offer.actor()), Some(state.place_of(offer.actor())));
    Occurrence {
        actor,
        place,
        offer: Some(offer),
        action: Some(action),
        ..Occurrence::new(what, script, &offer.binding, causes)
    }
}

/// What it answers or follows, what made it possible, and what moved the actor or found the other holders.
fn causes_of(now: &Moment, offer: &Offer, prompted: Prompted) -> Causes {
    let (action, binding) = (now.definition().action(offer.action), &offer.binding);
    let found_by =
        action.cast.parts.iter().filter_map(|part| if let Filling::Is(who) = &part.filling { Some(who) } else { None });
    let read =
        action.when.iter().chain(&action.urge).map(|clause| &clause.expr).chain(found_by).chain(&action.timing.chance);
    let Writers { lasting, passing } = writers_behind(read, now, binding);
    let searched = action.cast.parts.iter().flat_map(|part| causes_of_casting(now, part, binding));
    let claim = action.news.telling.map(|telling| telling.place).or(action.tale_role());
    let claim = claim.and_then(|place| Claim::from_value(binding[place]));
    let heard = claim.and_then(|claim| now.beliefs.of_claim(offer.actor(), claim)).map(|belief| belief.event);
    match prompted {
        Prompted::ByLife(cause) => first_causes(cause.into_iter().chain(heard).chain(lasting).chain(searched)),
        Prompted::ByTurn(turn) => {
            let (answered, motives) =
                (turn.answering.iter().map(|question| question.event), minds::motives(now, offer));
            // A feeling or a piece of advice says more than what merely made the action possible.
            let (first, second) =
                if now.mind(turn.actor) == MindKind::Affect { (motives, lasting) } else { (lasting, motives) };
            first_causes(answered.chain(heard).chain(first).chain(second).chain(searched).chain(passing))
        }
    }
}
