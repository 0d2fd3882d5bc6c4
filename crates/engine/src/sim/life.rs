//! The scheduler of life events: the actions that come up at a rate, or follow from others.

use std::collections::VecDeque;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use unscripted_format::limits::{MAX_PENDING, MAX_STEP_WORK};
use unscripted_reports::Refusal;

use super::Simulation;
use super::actions::{Prompted, try_action};
use crate::casting::{Caster, finish_casting};
use crate::minds::{Offer, resident};
use crate::model::{Action, ActionId, Binding, CharacterId, EventId, NOBODY, Timing, instant_loop, loop_in_words};
use crate::state::{Budget, Purpose, Sequel, State};

/// The work of setting an action in motion.
const SEQUEL_COST: u64 = 50;

/// What the life events of one step share.
pub(super) struct Batch {
    pub rng: ChaCha8Rng,
    pub wording: Option<ChaCha8Rng>,
    /// The work left for lines, and for names. Neither may change what happens, so they have their own.
    pub line_work: u64,
    pub name_work: u64,
    /// What follows at once from what has just happened.
    sequels: VecDeque<Sequel>,
}

impl Batch {
    pub fn new(rng: ChaCha8Rng) -> Batch {
        Batch { rng, wording: None, line_work: MAX_STEP_WORK, name_work: MAX_STEP_WORK, sequels: VecDeque::new() }
    }

    pub fn set_in_motion(
        &mut self,
        state: &mut State,
        actions: &[ActionId],
        leader: &Offer,
        cause: Option<EventId>,
        budget: &Budget,
    ) -> Result<(), Refusal> {
        for &action in actions {
            let Action { name, timing, .. } = state.scenario.0.action(action);
            budget.spend(SEQUEL_COST, name)?;
            let sequel = Sequel { action, leader: leader.action, binding: leader.binding.clone(), cause };
            let [least, most] = timing.delay;
            let delay = if most > least { self.rng.random_range(least..most) } else { least };
            let steps = Timing::steps_later(delay, state.store.rules.calendar.steps);
            if steps == 0 {
                self.sequels.push_back(sequel);
                continue;
            }
            let due = state.time() + steps;
            state.schedule.pending.entry(due).or_default().push(sequel);
            state.schedule.waiting += 1;
            if state.schedule.waiting > MAX_PENDING {
                let reason =
                    format!("`{name}` took the actions that are waiting past the limit of {MAX_PENDING} (MAX_PENDING)");
                return Err(Refusal::new(state.step, reason));
            }
        }
        Ok(())
    }
}

/// What is due happens, and then each life event has its chances.
pub(super) fn live(world: &mut Simulation, budget: &Budget) -> Result<(), Refusal> {
    if world.definition().timed.is_empty() && world.schedule.waiting == 0 || world.schedule.visit.is_some() {
        return Ok(());
    }
    let (scenario, step) = (world.scenario.clone(), world.time());
    let mut batch = Batch::new(world.dice.stream(Purpose::Life(None), step, None));
    while let Some(due) = world.schedule.pending.first_entry().filter(|due| *due.key() <= step) {
        batch.sequels.extend(due.remove());
    }
    world.schedule.waiting -= batch.sequels.len();
    follow_up(world, &mut batch, budget)?;
    let is_founding = !std::mem::replace(&mut world.schedule.is_founded, true);
    for &id in &scenario.0.timed {
        let action = scenario.0.action(id);
        batch.rng = world.dice.stream(Purpose::Life(Some(id)), step, None);
        let times = action.timing.founding.as_ref().filter(|_| is_founding).map_or(0.0, |times| times.eval(world, &[]));
        for _ in 0..times as u64 {
            try_out(world, id, None, None, &mut batch, budget)?;
            follow_up(world, &mut batch, budget)?;
        }
        for subject in resident::subjects(world, action, &mut batch.rng, budget)? {
            try_out(world, id, subject, None, &mut batch, budget)?;
            follow_up(world, &mut batch, budget)?;
        }
    }
    Ok(())
}

pub(super) fn follow_up(world: &mut Simulation, batch: &mut Batch, budget: &Budget) -> Result<(), Refusal> {
    let before = budget.left();
    while let Some(sequel) = batch.sequels.pop_front() {
        let Err(refusal) = try_out(world, sequel.action, None, Some(&sequel), batch, budget) else { continue };
        let (actions, steps) = (&world.definition().actions, world.store.rules.calendar.steps);
        // A loop is to blame only if it is these sequels that have used up the step's work.
        let found = instant_loop(actions, steps, [sequel.leader.index()].into_iter(), &|_| true);
        let Some(found) = found.filter(|_| before - budget.left() > MAX_STEP_WORK / 2) else { return Err(refusal) };
        let reason = format!(
            "{}, and this went on past the step's limit of {MAX_STEP_WORK} units of work (MAX_STEP_WORK); {}",
            loop_in_words(&found, actions),
            say!("fix.end-loop")
        );
        return Err(Refusal::new(world.step, reason));
    }
    Ok(())
}

/// Casts an action that has come up, and tries each casting.
pub(super) fn try_out(
    world: &mut Simulation,
    id: ActionId,
    subject: Option<CharacterId>,
    sequel: Option<&Sequel>,
    batch: &mut Batch,
    budget: &Budget,
) -> Result<(), Refusal> {
    let action = world.definition().action(id);
    budget.spend(action.timing.cost, &action.name)?;
    let mut caster = Caster::new(world, id, &mut batch.rng, budget);
    (caster.subject, caster.sequel) = (subject, sequel);
    for (index, mut binding) in caster.find(Binding::from_elem(NOBODY, action.variables.len()))?.into_iter().enumerate()
    {
        let action = world.definition().action(id);
        let mut due = action.cast.parts.iter().flat_map(|part| &part.due);
        // Each of several castings may have been undone by those before it.
        let still_fits = index == 0
            || action.holders(&binding).all(|who| world.store.is_present(who))
                && due.all(|&clause| action.when[clause].expr.holds(world, &binding));
        if still_fits && finish_casting(world, id, &mut binding) {
            try_action(
                world,
                Offer::new(id, binding),
                Prompted::ByLife(sequel.and_then(|sequel| sequel.cause)),
                batch,
                budget,
            )?;
        }
    }
    Ok(())
}
