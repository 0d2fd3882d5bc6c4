//! A game loop as JSON messages, which `unscripted run --interactive` and the ES module both speak.

use serde::Serialize;
use unscripted_format::{Input, Source};
use unscripted_reports::Refusal;

use crate::event::Event;
use crate::model::Scenario;
use crate::sim::Step;
use crate::world::{Choice, World};

/// These shapes are documented in `docs/games.md`, and declared in `crates/wasm/js/messages.ts`.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Event(Box<Event>),
    Awaiting {
        step: u32,
        who: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        question: Option<String>,
        choices: Vec<Choice>,
    },
    Error {
        message: String,
    },
    End {
        step: u32,
        ending: Option<String>,
    },
}

pub struct Game {
    world: World,
    last_step: u32,
    /// Settings and changes of control for a step that still awaits its move.
    held: Vec<Input>,
    /// Whether the opening has been told ahead of its step, to a player who moves first.
    has_opened: bool,
}

impl Game {
    pub fn new(scenario: &Scenario, seed: u64, last_step: u32) -> Game {
        Game { world: World::new(scenario, seed), last_step, held: Vec::new(), has_opened: false }
    }

    pub fn steps(&self) -> u32 {
        self.world.steps()
    }

    /// Takes the next step, or says what it awaits. After a refusal the game is as it was.
    pub fn step(&mut self, inputs: &[Input]) -> Result<Vec<Message>, Refusal> {
        if self.is_over() {
            return Ok(vec![self.end()]);
        }
        let kept = self.held.iter().filter(|earlier| !inputs.iter().any(|input| input.replaces(earlier)));
        let inputs: Vec<Input> = kept.chain(inputs).cloned().collect();
        Ok(match self.world.step(&inputs)? {
            Step::Awaiting(who) => {
                let (choices, question) = (self.world.choices(&inputs)?, self.world.question(&inputs));
                self.held = inputs;
                let opening = self.world.opening().filter(|_| !self.has_opened);
                self.has_opened |= opening.is_some();
                let awaiting = Message::Awaiting { step: self.steps() + 1, who, question, choices };
                opening.map(Box::new).map(Message::Event).into_iter().chain([awaiting]).collect()
            }
            Step::Taken(events) => {
                self.held.clear();
                let told = usize::from(std::mem::take(&mut self.has_opened));
                let events = events.into_iter().skip(told).map(Box::new).map(Message::Event);
                events.chain(self.is_over().then(|| self.end())).collect()
            }
            Step::Ended => vec![self.end()],
        })
    }

    /// Takes the next step with inputs as JSON lines. If they are bad or refused, an error says why.
    pub fn answer(&mut self, lines: &[u8]) -> Vec<Message> {
        let outcome = self.read(lines).and_then(|inputs| self.step(&inputs).map_err(|refusal| refusal.to_string()));
        outcome.unwrap_or_else(|message| vec![Message::Error { message }])
    }

    pub fn end(&self) -> Message {
        Message::End { step: self.steps(), ending: self.world.ending().map(str::to_owned) }
    }

    fn is_over(&self) -> bool {
        self.world.ending().is_some() || self.world.calendar_steps() >= self.last_step
    }

    fn read(&self, lines: &[u8]) -> Result<Vec<Input>, String> {
        let text = str::from_utf8(lines).map_err(|_| "this line is not UTF-8")?;
        Input::read_lines(&Source::new("input", text), &self.world.0.scenario).map_err(|problems| {
            let parts = problems.iter().flat_map(|problem| [Some(&*problem.message), problem.hint.as_deref()]);
            parts.flatten().collect::<Vec<_>>().join("; ")
        })
    }
}
