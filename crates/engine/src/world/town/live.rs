//! One step of a town: everyone goes where their routine says, what is due happens, and each life event has its chances.
//!
//! An action comes up as a Poisson process at its yearly rate, so how often it does is the same at any level of detail.

use std::collections::VecDeque;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::perform::Sequel;
use crate::chronicle::Event;
use crate::expr::Expr;
use crate::ids::{ActionId, CharacterId, NOBODY};
use crate::limits::MAX_STEP_WORK;
use crate::minds::resident;
use crate::scenario::{Charter, Definition, Filling, LOOP_HINT, Rate, instant_loop, loop_in_words};
use crate::world::{Binding, Budget, Purpose, Refusal, World};

/// What one step has to hand.
pub(super) struct Day<'d> {
    pub definition: &'d Definition,
    pub charter: &'d Charter,
    pub budget: &'d Budget,
    pub rng: ChaCha8Rng,
    pub wording: Option<ChaCha8Rng>,
    /// The work left for lines, and for names. Neither may change what happens, so they have their own.
    pub ink: [u64; 2],
    /// What follows at once from what has just happened.
    pub sequels: VecDeque<Sequel>,
    pub events: &'d mut Vec<Event>,
}

/// The hazard that has to build up before the next try.
fn wait(rng: &mut ChaCha8Rng) -> f64 {
    -libm::log(1.0 - rng.random::<f64>())
}

impl World {
    pub(in crate::world) fn live(&mut self, events: &mut Vec<Event>, budget: &Budget) -> Result<(), Refusal> {
        let (scenario, step) = (self.scenario.clone(), self.step);
        let charter = self.the_town().charter.clone();
        self.the_town_mut().step = step;
        resident::follow_routines(self, budget)?;
        let (rng, wording) = (self.dice.stream(Purpose::Life(None), step, None), self.wording_rng(None));
        let (definition, ink) = (&*scenario.0, [MAX_STEP_WORK; 2]);
        let mut day =
            Day { definition, charter: &charter, budget, rng, wording, ink, sequels: VecDeque::new(), events };
        let town = self.the_town_mut();
        day.sequels = town.pending.remove(&step).unwrap_or_default().into();
        town.waiting -= day.sequels.len();
        self.follow_up(&mut day)?;
        for (index, event) in charter.events.iter().enumerate() {
            let id = ActionId::new(index);
            let founding = event.founding.as_ref().filter(|_| step == 1);
            if event.rate.is_some() || founding.is_some() {
                day.rng = self.dice.stream(Purpose::Life(Some(id)), step, None);
            }
            for _ in 0..founding.map_or(0.0, |times| times.eval(self, &[])) as u64 {
                self.come_up(id, None, &mut day)?;
            }
            for subject in event.rate.as_ref().map_or(Ok(Vec::new()), |rate| self.subjects(id, rate, &mut day))? {
                self.come_up(id, subject, &mut day)?;
            }
        }
        Ok(())
    }

    /// Those for whom an action comes up in this step, as often as it does. `None` is the town itself.
    fn subjects(&self, id: ActionId, rate: &Rate, day: &mut Day) -> Result<Vec<Option<CharacterId>>, Refusal> {
        let (action, event) = (day.definition.action(id), &day.charter.events[id.index()]);
        let (first, slice) = (&event.parts[0], 1.0 / f64::from(day.charter.calendar.steps));
        let pool = match &first.filling {
            Filling::From(search) => Some(self.the_town().pool(&search.pool, None)),
            _ => None,
        };
        let count = pool.as_ref().map_or(1, |pool| pool.len());
        let subject = |index: usize| pool.as_ref().map(|pool| pool[index]);
        let Rate::Yearly(rate) = rate else { return Ok((0..count).map(subject).collect()) };
        let (mut due, mut left) = (Vec::new(), wait(&mut day.rng));
        if let Expr::Constant(rate) = rate {
            // Everyone has the same hazard, so those for whom nothing comes up can be leapt over.
            while left < rate * slice * count as f64 {
                day.budget.spend(event.cost, &action.name)?;
                due.push(subject(((left / (rate * slice)) as usize).min(count - 1)));
                left += wait(&mut day.rng);
            }
            return Ok(due);
        }
        day.budget.spend(event.cost * count as u64, &action.name)?;
        let mut binding = Binding::from_elem(NOBODY, action.variables.len());
        for index in 0..count {
            binding[first.place] = subject(index).map_or(NOBODY, CharacterId::value);
            left -= rate.eval(self, &binding).max(0.0) * slice;
            while left < 0.0 {
                day.budget.spend(event.cost, &action.name)?;
                due.push(subject(index));
                left += wait(&mut day.rng);
            }
        }
        Ok(due)
    }

    fn come_up(&mut self, id: ActionId, subject: Option<CharacterId>, day: &mut Day) -> Result<(), Refusal> {
        self.try_out(id, subject, None, day)?;
        self.follow_up(day)
    }

    fn follow_up(&mut self, day: &mut Day) -> Result<(), Refusal> {
        let before = day.budget.left();
        while let Some(sequel) = day.sequels.pop_front() {
            if let Err(refusal) = self.try_out(sequel.action, None, Some(&sequel), day) {
                let (events, steps) = (&day.charter.events, day.charter.calendar.steps);
                // A loop is to blame only if it is these sequels that have used up the step's work.
                let found = instant_loop(events, steps, [sequel.leader.index()].into_iter(), &|_| true)
                    .filter(|_| before - day.budget.left() > MAX_STEP_WORK / 2);
                return Err(found.map_or(refusal, |found| {
                    let reason = format!(
                        "{}, and this went on past the step's limit of {MAX_STEP_WORK} units of work (MAX_STEP_WORK); {LOOP_HINT}",
                        loop_in_words(&found, &day.definition.actions)
                    );
                    Refusal::new(self.step, reason)
                }));
            }
        }
        Ok(())
    }
}
