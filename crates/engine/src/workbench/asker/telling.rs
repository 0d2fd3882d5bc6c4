//! A run that is watched for an outcome.

use std::collections::BTreeSet;

use unscripted_format::Input;
use unscripted_reports::asking::{Example, Manner, Ran};

use super::Quest;
use crate::directors::Story;
use crate::event::Event;
use crate::model::{CharacterId, EndingId, NOBODY, Scenario};
use crate::sift::Matcher;
use crate::sim::{Interlude, Move, Simulation, has_people, person_due};
use crate::state::{Phase, Store, all_hold};
use crate::workbench::run::{SiftedEvent, passes};

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Ending(EndingId),
    Pattern(usize),
    /// The definition's own.
    Until,
}

#[derive(Clone)]
pub(super) struct Telling {
    pub world: Simulation,
    pub goal: Option<Goal>,
    /// The step at which it first held.
    pub held_at: Option<u32>,
    /// The events of a pattern's latest match.
    pub matched: Vec<u32>,
    pub matcher: Option<Matcher>,
    /// The holders of each match of a pattern that has `when`, which is judged when the run is over.
    casts: BTreeSet<Vec<u32>>,
    steps: u32,
}

impl Telling {
    /// It has no text.
    pub fn new(scenario: &Scenario, seed: u64, goal: Option<Goal>, steps: u32) -> Telling {
        let patterns = &scenario.0.patterns;
        let matcher = match goal {
            Some(Goal::Pattern(at)) => Some(Matcher::new(patterns, |own| own.name == patterns.0[at].name)),
            _ => None,
        };
        let world = Simulation::new(scenario, seed).fork();
        Telling { world, goal, held_at: None, matched: Vec::new(), matcher, casts: BTreeSet::new(), steps }
    }

    /// Whether the run has stopped.
    pub fn is_over(&self) -> bool {
        self.world.ending.is_some() || self.world.time() >= self.steps
    }

    /// Whether it is known if the run has the outcome.
    pub fn is_settled(&self) -> bool {
        self.held_at.is_some() || self.is_over()
    }

    /// A person with no input passes. After an input is refused it is as it was.
    pub fn step(&mut self, inputs: &[Input]) -> Result<Vec<Event>, String> {
        let events = self.world.step_or_pass(inputs).map_err(|refusal| refusal.to_string())?;
        let holds = match self.goal.filter(|_| self.held_at.is_none()) {
            Some(Goal::Ending(id)) => self.world.ending == Some(id),
            Some(Goal::Until) => all_hold(self.world.definition().until.as_slice(), &self.world, &[]),
            Some(Goal::Pattern(at)) => self.sift(at, &events)?,
            None => false,
        };
        self.held_at = self.held_at.or(holds.then_some(self.world.step));
        Ok(events)
    }

    fn sift(&mut self, at: usize, events: &[Event]) -> Result<bool, String> {
        let (is_over, world) = (self.is_over(), &self.world);
        let (pattern, Some(matcher)) = (&world.definition().patterns.0[at], &mut self.matcher) else {
            return Ok(false);
        };
        let passed = if pattern.needs_state() { passes(world, events) } else { Vec::new() };
        let mut found = Vec::new();
        events.iter().for_each(|event| matcher.see(&SiftedEvent::new(event, &passed), &mut found));
        found.iter().take(1).for_each(|first| self.matched = first.events.to_vec());
        if pattern.when.is_empty() && !found.is_empty() {
            return Ok(true);
        }
        matcher.stopped().next().map_or(Ok(()), |cause| Err(cause.to_owned()))?;
        self.casts.extend(found.iter().map(|own| own.holders.to_vec()));
        let holder =
            |&holder: &u32| Store::find_ever(Some(&world.store), matcher.name(holder), &world.definition().names);
        let binding =
            |cast: &Vec<u32>| Vec::from_iter(cast.iter().map(|own| holder(own).map_or(NOBODY, CharacterId::value)));
        Ok(is_over && self.casts.iter().any(|cast| all_hold(&pattern.when, world, &binding(cast))))
    }

    /// Takes a step without whichever of its inputs are refused. Gives those that were taken.
    pub fn step_leniently(&mut self, inputs: &[Input]) -> Result<(Vec<Event>, Vec<Input>), String> {
        let settings: Vec<Input> = inputs.iter().filter_map(Input::without_turn).collect();
        for kept in [inputs, &settings].into_iter().filter(|kept| !kept.is_empty()) {
            let step = self.world.step;
            match self.step(kept) {
                Err(_) if self.world.step == step => {}
                events => return Ok((events?, kept.to_vec())),
            }
        }
        Ok((self.step(&[])?, Vec::new()))
    }

    /// What the next step asks of a person, and the world as that finds it. With `even_if_simulated`, a stand-in counts as one.
    pub fn prompt(&self, inputs: &[Input], even_if_simulated: bool) -> Option<(Simulation, Move)> {
        let (world, settings) = (&self.world, Vec::from_iter(inputs.iter().filter_map(Input::without_turn)));
        if matches!(world.episodes.phase, Phase::Talking { .. }) {
            let is_asked = even_if_simulated || world.definition().adviser.is_none();
            return is_asked.then(|| (world.fork(), Move::Interlude(Interlude::AdviceAwaited)));
        }
        let is_overridden = even_if_simulated && world.schedule.stand_in.is_some();
        let mut next = (is_overridden || has_people(world) || !settings.is_empty()).then(|| world.fork())?;
        next.schedule.stand_in.take_if(|_| is_overridden);
        person_due(next, &settings)
    }
}

/// Those of some inputs, which are in order of step, that are for a world's next step.
pub(super) fn due<'i>(inputs: &'i [Input], world: &Simulation) -> &'i [Input] {
    let until = |step| inputs.partition_point(|input| input.step() <= step);
    &inputs[until(world.step)..until(world.step + 1)]
}

impl Quest {
    pub fn tell(&self, seed: u64, inputs: &[Input], manner: Manner) -> Result<Ran, String> {
        let (mut telling, mut taken) = (self.begin(seed), Vec::new());
        while !telling.is_settled() {
            let mut given = due(inputs, &telling.world).to_vec();
            if manner == Manner::Strict {
                telling.step(&given)?;
                continue;
            }
            if manner == Manner::Attended && telling.prompt(&given, false).is_some() {
                let is_refused = |given: &[Input]| telling.world.fork().step_or_pass(given).is_err();
                if !given.iter().any(Input::takes_turn) || is_refused(&given) {
                    given = given.iter().filter_map(Input::without_turn).collect();
                    given.push(Input::pass(telling.world.step + 1));
                }
            }
            taken.extend(telling.step_leniently(&given)?.1);
        }
        let has_held = telling.held_at.is_some();
        let is_cut_short = !has_held && telling.world.ending.is_none() && self.scenario.has_ending();
        Ok(Ran { has_held, is_cut_short, example: Example { seed, step: telling.world.step, inputs: taken } })
    }
}
