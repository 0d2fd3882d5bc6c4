//! Why something never came about in a whole run.
//!
//! The run is told again while a [`Watch`] notes what stands in the thing's way. That leads to other things, such as the
//! actions which could have made a condition hold, and the run is told once more for those.

mod action;
mod chain;
mod goal;
mod scripted;
mod setters;
mod tally;
mod unplanned;

use unscripted_format::{Input, unknown};
use unscripted_reports::{Asked, Finding, Refusal, Topic};

use crate::directors::Story;
use crate::event::Event;
use crate::model::{ActionId, EndingId, EventKind, Scenario};
use crate::sim::{Move, Simulation};
use crate::workbench::run::Run;
use chain::{Chain, Lead, Subject};
use tally::Tally;

pub(in crate::workbench) use setters::{conjuncts, ways_to};

/// What is noted of one thing, in one telling.
trait Watch {
    /// Someone has decided what to do with a turn. A director may yet decide otherwise.
    fn turn(&mut self, _world: &Simulation, _decided: &Move) {}

    fn step(&mut self, world: &Simulation, events: &[Event]);

    /// Adds its findings under the link `at`. `world` is as the run left it.
    fn conclude(&self, world: &Simulation, chain: &mut Chain, at: usize);
}

/// It is worked on a step at a time.
pub struct Inquiry {
    start: Simulation,
    world: Simulation,
    inputs: Vec<Input>,
    steps: u32,
    chain: Chain,
    watches: Vec<(usize, Box<dyn Watch>)>,
}

/// The endings, the goals and then the actions, which are what an [`Inquiry`] can be about.
pub fn askable(scenario: &Scenario) -> Vec<(Topic, &String)> {
    let definition = &scenario.0;
    let endings = definition.endings.iter().map(|ending| (Topic::Ending, &ending.name));
    let goals = definition.names.goals.iter().map(|name| (Topic::Goal, name));
    endings.chain(goals).chain(definition.names.actions.keys().map(|name| (Topic::Action, name))).collect()
}

/// Why a name is none of those, with any that is near to it.
pub fn unaskable(scenario: &Scenario, name: &str) -> String {
    unknown("action, goal or ending", name, askable(scenario).into_iter().map(|(_, name)| name))
}

impl Inquiry {
    /// Over `steps` steps of a run, in which a person with no input passes. `None` if the story has no such thing.
    pub fn new(run: &Run, steps: u32, asked: &Asked) -> Option<Inquiry> {
        let (start, definition) = (run.start().fork(), &run.scenario().0);
        let mut chain = Chain::new(start.clone());
        if let Asked::Anything(name) | Asked::Ending(name) = asked
            && let Some(at) = definition.endings.iter().position(|ending| ending.name == *name)
        {
            chain.ask(Subject::Scripted(EventKind::Ending(EndingId::new(at))));
        }
        for &who in &definition.affect.minds {
            for (at, goal) in definition.affect.profile(who)?.goals.iter().enumerate() {
                if matches!(asked, Asked::Anything(name) if *name == definition.names.goals[goal.id.index()])
                    || matches!(asked, Asked::GoalsOf(name) if name == start.name(who))
                {
                    chain.ask(Subject::Goal(who, at));
                }
            }
        }
        if let Asked::Anything(name) | Asked::Action(name) = asked
            && let Some(at) = definition.names.actions.get_index_of(name)
        {
            chain.ask(Subject::action(definition, ActionId::new(at)));
        }
        if *asked == Asked::Until && definition.until.is_some() {
            chain.ask(Subject::Until);
        }
        let inputs = run.inputs().to_vec();
        let mut inquiry = Inquiry { world: start.clone(), start, inputs, steps, chain, watches: Vec::new() };
        inquiry.start_again();
        (!inquiry.watches.is_empty()).then_some(inquiry)
    }

    /// Does one step's work, and gives the findings once there is no more.
    pub fn step(&mut self) -> Result<Option<Vec<Finding>>, Refusal> {
        if self.world.step >= self.steps || self.world.ending.is_some() {
            self.watches.iter().for_each(|(at, watch)| watch.conclude(&self.world, &mut self.chain, *at));
            self.start_again();
            return Ok(self.watches.is_empty().then(|| self.chain.findings()));
        }
        let until = |step| self.inputs.partition_point(|input| input.step() <= step);
        let due = &self.inputs[until(self.world.step)..until(self.world.step + 1)];
        let events = self.world.step_watched(due, &mut |world, decided| {
            self.watches.iter_mut().for_each(|(_, watch)| watch.turn(world, decided))
        })?;
        self.watches.iter_mut().for_each(|(_, watch)| watch.step(&self.world, &events));
        Ok(None)
    }

    fn start_again(&mut self) {
        self.world = self.start.clone();
        let definition = self.start.definition();
        let watch = |Lead { subject, guard }| -> Box<dyn Watch> {
            match subject {
                Subject::Action(id, given) => Box::new(action::ActionWatch::new(definition, id, given, guard)),
                Subject::Goal(who, goal) => Box::new(goal::GoalWatch::new(definition, who, goal)),
                Subject::Scripted(what) => Box::new(scripted::ScriptedWatch::new(definition, what, guard.has_chance)),
                Subject::Until => Box::new(UntilWatch(Tally::new(&mut definition.until.iter(), 0))),
            }
        };
        self.watches = self.chain.take_leads().into_iter().map(|(at, lead)| (at, watch(lead))).collect();
    }
}

struct UntilWatch(Tally);

impl Watch for UntilWatch {
    fn step(&mut self, world: &Simulation, _: &[Event]) {
        self.0.observe(world, &[], 0);
    }

    fn conclude(&self, _: &Simulation, chain: &mut Chain, at: usize) {
        self.0.explain(chain, at);
    }
}

/// How often something has happened.
#[derive(Clone, Copy, Default)]
struct Count {
    times: u32,
    first: u32,
}

impl Count {
    fn note(&mut self, step: u32) {
        self.first = if self.times == 0 { step } else { self.first };
        self.times += 1;
    }
}
