//! The stable face of a running story.

use serde::Serialize;
use unscripted_format::Input;
use unscripted_reports::Refusal;

use crate::directors::Story;
use crate::event::Event;
use crate::measure::{Measure, value_of};
use crate::minds;
use crate::minds::Offer;
use crate::model::{AdviceId, Scenario};
use crate::sim::{self, Interlude, Move, Simulation, Step, advice_on_offer, await_person, begin_undirected};
use crate::state::Budget;
use crate::text::action_label;

/// The state of a story between two steps.
///
/// It is a value: a clone is a fork that has the same luck ahead of it, and costs the same however long the story has run.
#[derive(Clone, Debug)]
pub struct World(pub(crate) Simulation);

/// A move or a kind of advice that is open to a person.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// Words for a button or a menu.
    pub label: String,
    /// What to give to [`World::step`] to take it.
    pub input: Input,
}

impl World {
    /// The world before the first step.
    pub fn new(scenario: &Scenario, seed: u64) -> World {
        World(Simulation::new(scenario, seed))
    }

    /// All that is needed to go on from here, as JSON. Its size does not grow with the number of steps.
    pub fn save(&self) -> String {
        sim::save(&self.0, Default::default()).to_string()
    }

    /// Goes on from a save, with a sentence for each thing that was lost because the story has been edited since.
    ///
    /// The error says why it cannot: the save is of another story, is damaged, or was made by a newer version.
    pub fn load(scenario: &Scenario, save: &str) -> Result<(World, Vec<String>), String> {
        sim::load(scenario, save).map(|loaded| (World(loaded.world), loaded.losses))
    }

    /// A [measure](World::measure) or the value of an expression. A flag is `true` or `false`, and a character or a word is text.
    pub fn get(&self, measure_or_expression: &str) -> Result<serde_json::Value, String> {
        value_of(measure_or_expression, &self.0)
    }

    /// The same world, but faster, as its events will have no text.
    pub fn without_text(self) -> World {
        World(self.0.fork())
    }

    /// How many steps have been taken.
    pub fn steps(&self) -> u32 {
        self.0.step
    }

    /// The name of the ending that the story has reached, if it has.
    pub fn ending(&self) -> Option<&str> {
        self.0.ending.map(|id| self.0.definition().endings[id.index()].name.as_str())
    }

    /// Takes the next step, with its inputs. If one of those is refused, or one is awaited, the world stays as it was.
    pub fn step(&mut self, inputs: &[Input]) -> Result<Step, Refusal> {
        self.0.advance(inputs, false)
    }

    /// Takes the next step as [`World::step`] does, but a person with no input passes.
    pub fn step_or_pass(&mut self, inputs: &[Input]) -> Result<Vec<Event>, Refusal> {
        self.0.step_or_pass(inputs)
    }

    /// Before the first step, the opening that its events will start with, to show to a player who moves first.
    pub fn opening(&self) -> Option<Event> {
        self.0.opening()
    }

    /// What is on offer if [`World::step`] would await a person after these same inputs, and otherwise nothing.
    ///
    /// The choices are in the author's order, with an action once for each person, place and object that it can be
    /// aimed at. There may be none, and [`Input::pass`] is always open too.
    pub fn choices(&self, inputs: &[Input]) -> Result<Vec<Choice>, Refusal> {
        if self.0.ending.is_some() {
            return Ok(Vec::new());
        }
        let (mut next, definition) = (self.0.fork(), self.0.definition());
        let taken = begin_undirected(&mut next, inputs, &Budget::new(self.steps() + 1))?;
        let of_move = |offer: Offer| Choice {
            label: action_label(&next, offer.action, &offer.binding),
            input: offer.input(&next),
        };
        let of_advice = |id: AdviceId| Choice {
            label: definition.advice[id.index()].label.clone(),
            input: Input::advice(next.step, &definition.names.advice[id.index()]),
        };
        Ok(match taken {
            Move::Awaited(turn) => minds::moves(&next, &turn, true)?.into_iter().map(of_move).collect(),
            Move::Summoned(summons, None) => {
                summons.answers(&next).into_iter().map(|(label, input)| Choice { label, input }).collect()
            }
            Move::Interlude(Interlude::AdviceAwaited) => advice_on_offer(&next).into_iter().map(of_advice).collect(),
            _ => Vec::new(),
        })
    }

    /// What a town has stopped to ask, if [`World::step`] would await the answer after these same inputs.
    pub fn question(&self, inputs: &[Input]) -> Option<String> {
        let mut next = self.0.definition().is_town().then(|| self.0.fork())?;
        let Move::Summoned(summons, _) = await_person(&mut next, inputs, &Budget::new(self.steps() + 1))? else {
            return None;
        };
        summons.question(&next)
    }

    /// How many of the steps have moved a town's calendar on. It waits during a visit.
    pub fn calendar_steps(&self) -> u32 {
        self.0.time()
    }

    /// A number by its name: `conflict.Ada`, `hostility.Ada.Bram`, `mood.Jo`, `fear.Jo`, `ending.walkout`, `director.level`, one of the
    /// scenario's own `measures`, or a piece of state such as
    /// `Ada.purse`, `trust.Ada.Bram` or `world.servings`. True is 1 and false is 0.
    pub fn measure(&self, name: &str) -> Result<f64, String> {
        Measure::named(name, self.0.definition()).map(|measure| measure.read(&self.0))
    }
}
